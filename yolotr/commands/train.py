"""train.py: starting and resuming a training run."""

import logging
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, NamedTuple

import torch

from yolotr.checkpoints.container import load_detector, save_checkpoint
from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.checkpoints.migrations import Content
from yolotr.checkpoints.ultralytics import UltralyticsCheckpoint
from yolotr.config.hyperparameters import Hyperparameters
from yolotr.config.maa import MAA_HYPERPARAMETERS
from yolotr.config.options import TrainOptions, flag_of
from yolotr.data.catalog import open_dataset
from yolotr.data.dataset import Dataset
from yolotr.data.drawings import drawn_backgrounds
from yolotr.engine.maa.checkpoint import MAACheckpoint, load_any_checkpoint
from yolotr.engine.maa.distillation import training_samples
from yolotr.engine.maa.setup import MAASetup, check_head
from yolotr.engine.maa.training import MAATask
from yolotr.engine.training.detector import DetectorSetup, DetectorTask
from yolotr.engine.training.run import Task, TrainingRun, advice_on_resuming
from yolotr.errors import CheckpointError, ConfigError, DataError
from yolotr.reporting.folders import claim_folder, newest_checkpoint, write_yaml
from yolotr.system.distributed import ProcessGroup
from yolotr.system.files import absolute
from yolotr.taxonomy import canonical

log = logging.getLogger(__name__)

_CHANGEABLE_OPTIONS = ("device", "precision", "workers", "cache", "data", "compile", "noplots")
"""What a resumed run may change: where it runs, not what it learns."""
_LOCATING_OPTIONS = ("resume", "project", "name", "exist_ok")
_LARGEST_STRIDE = 64


class UnfinishedRun(NamedTuple):
    """What `--resume` names. `options` are those that it goes on with, and `state` is the checkpoint's `training`."""

    path: Path
    checkpoint: DetectorCheckpoint | MAACheckpoint
    options: TrainOptions
    state: Content


def train(options: TrainOptions) -> Path:
    """Train or resume, and return the run folder. All input is checked before that folder is made."""
    distributed = ProcessGroup.current()
    with torch.random.fork_rng(devices=[]):
        with distributed.initialized(options.device):
            run = _resumed(options, distributed) if options.resume else _started(options, distributed)
            if run is None:
                return Path()
            task = run.task
            head_follows = isinstance(task, DetectorTask) and task.options.two_stages
            run.fit(is_last_stage=not head_follows)
        if isinstance(task, DetectorTask) and head_follows and distributed.is_main_process:
            log.info("The detector is trained; the head comes next")
            with advice_on_resuming(run.folder):
                setup = MAASetup.after(task, load_detector(run.folder / "weights/best.pt"))
            TrainingRun(MAATask(setup), run.folder).fit()
    return run.folder


def _started(options: TrainOptions, distributed: ProcessGroup) -> TrainingRun:
    if options.noval and options.patience:
        options.refuse(["patience"], "with --noval no epoch has a score to stop by")
    task: Task[Any, Any]
    if options.head and not options.two_stages:
        if distributed.world_size > 1:
            raise ConfigError("--head trains on one device")
        task = MAATask(MAASetup.of(options))
    else:
        with distributed.main_process_first():
            setup = DetectorSetup.of(options, training_samples)
            if options.two_stages:
                setup = replace(setup, options=check_head(setup.options, setup.samples))
        task = DetectorTask(setup, distributed)
    if not distributed.is_main_process:
        return TrainingRun(task, Path(), distributed=distributed)
    folder = claim_folder(options, "train")
    hyp = asdict(task.trainer.schedule.hyp)
    write_yaml(folder / "opt.yaml", asdict(task.options))
    write_yaml(
        folder / "hyp.yaml", {key: hyp[key] for key in MAA_HYPERPARAMETERS} if isinstance(task, MAATask) else hyp
    )
    return TrainingRun(task, folder, distributed=distributed)


def _resumed(given: TrainOptions, distributed: ProcessGroup) -> TrainingRun | None:
    """None for a process that has no part in it, since a head trains on one device."""
    path, checkpoint, options, state = unfinished_run(given)
    if isinstance(checkpoint, MAACheckpoint) and not distributed.is_main_process:
        return None
    hyp = Hyperparameters(**state["hyp"])
    dataset = open_dataset(options.data, options.single_cls)
    stored = state["backgrounds"]
    backgrounds = list(map(Path, stored)) if options.backgrounds else drawn_backgrounds(len(stored))
    task = _resumed_task(checkpoint, options, hyp, dataset, backgrounds, distributed)
    same_classes = list(map(canonical, dataset.names)) == list(map(canonical, checkpoint.metadata.names))
    if not same_classes or task.example_count != state["examples"]:
        raise DataError(f"{dataset.origin} has other classes or pictures than when {path} was saved; use --weights")
    task.trainer.load_state_dict(state["learner"])
    log.info(f"Resuming {path} after epoch {len(state['rows'])}, with the options that it started with")

    folder = absolute(path).parent.parent
    if distributed.is_main_process:
        if absolute(path).parent.name != "weights":
            folder = claim_folder(given, "train")
        best = folder / "weights/best.pt"
        if state["rows"] and not best.exists():  # only last.pt was kept
            save_checkpoint(best, task.checkpoint(task.trainer.ema.module))
    return TrainingRun(task, folder, state["rows"], distributed)


def _resumed_task(
    checkpoint: DetectorCheckpoint | MAACheckpoint,
    options: TrainOptions,
    hyp: Hyperparameters,
    dataset: Dataset,
    backgrounds: list[Path],
    distributed: ProcessGroup,
) -> Task[Any, Any]:
    if isinstance(checkpoint, MAACheckpoint):
        return MAATask(MAASetup.resumed(options, hyp, checkpoint, dataset, backgrounds))
    setup = DetectorSetup(options, hyp, checkpoint.model, dataset, training_samples(dataset, options), backgrounds)
    return DetectorTask(setup, distributed)


def unfinished_run(given: TrainOptions) -> UnfinishedRun:
    path = _resumed_path(given)
    checkpoint = load_any_checkpoint(path)
    if isinstance(checkpoint, UltralyticsCheckpoint) or not checkpoint.training:
        raise CheckpointError(f"{path} is not from an unfinished yolotr run; to train on from it, use --weights {path}")
    stored = TrainOptions(**checkpoint.training["options"])
    for name in sorted(asdict(given).keys() - {*_CHANGEABLE_OPTIONS, *_LOCATING_OPTIONS}):
        if given.is_given(name) and not _is_same(name, given, stored, path):
            raise ConfigError(
                f"{flag_of(name)} cannot change in a resumed run, and {path} started with {getattr(stored, name)!r}; "
                "leave it out, or start a new run with --weights"
            )
    changed = {name: getattr(given, name) for name in _CHANGEABLE_OPTIONS if given.is_given(name)}
    return UnfinishedRun(path, checkpoint, replace(stored, **changed), checkpoint.training)


def _resumed_path(given: TrainOptions) -> Path:
    if given.resume != "latest":
        path = Path(str(given.resume)).expanduser()
        return path / "weights/last.pt" if path.is_dir() else path
    if given.weights and Path(given.weights).name == "last.pt":
        return Path(given.weights).expanduser()
    return newest_checkpoint(given)


def _is_same(name: str, given: TrainOptions, stored: TrainOptions, resumed: Path) -> bool:
    """A run stores its options resolved, and the command that started it may be given again with `--resume`."""
    new = getattr(given, name)
    old = getattr(stored, name)
    if name == "imgsz" and old:
        return 0 <= old - new < _LARGEST_STRIDE
    if isinstance(new, str) and new != old:
        return absolute(Path(new)) in (absolute(Path(str(old))), absolute(resumed))
    return bool(new == old)
