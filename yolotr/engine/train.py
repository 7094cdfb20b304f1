"""Starting and resuming a training run."""

import logging
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import torch

from yolotr.checkpoints.store import Checkpoint, HeadCheckpoint, load_model, save_checkpoint
from yolotr.config.hyperparameters import Hyperparameters
from yolotr.config.maa import MAA_HYPERPARAMETERS
from yolotr.config.options import TrainOptions, flag_of
from yolotr.data.catalog import open_dataset
from yolotr.engine.detector_task import DetectorTask
from yolotr.engine.maa.task import HeadTask
from yolotr.engine.maa.teacher import training_samples
from yolotr.engine.run import Run, Task
from yolotr.errors import CheckpointError, ConfigError, DataError
from yolotr.reporting.folders import claim_folder, newest_checkpoint, write_yaml
from yolotr.system.distributed import ProcessGroup
from yolotr.system.files import absolute

log = logging.getLogger(__name__)

_PLACE_OPTIONS = ("device", "precision", "workers", "cache", "data", "compile", "noplots")
"""What a resumed run may change: where it runs, not what it learns."""
_FINDING_OPTIONS = ("resume", "project", "name", "exist_ok")
_LARGEST_STRIDE = 64


def train(options: TrainOptions) -> Path:
    """Train or resume, and return the run folder. All input is checked before that folder is made."""
    distributed = ProcessGroup.current()
    with torch.random.fork_rng(devices=[]), distributed.initialized(options.device):
        run = _resumed(options, distributed) if options.resume else _started(options, distributed)
        run.fit()
    return run.folder


def _started(options: TrainOptions, distributed: ProcessGroup) -> Run:
    if options.head and distributed.world_size > 1:
        raise ConfigError("--head trains on one device, in seconds once its tokens are cached")
    if options.noval and options.patience:
        options.refuse(["patience"], "with --noval no epoch has a score to stop by")
    with distributed.main_process_first():
        make = partial(HeadTask.start, options) if options.head else DetectorTask.prepare(options)
    task: Task = make()
    folder = claim_folder(options, "train") if distributed.is_main_process else Path()
    if distributed.is_main_process:
        write_yaml(folder / "opt.yaml", asdict(task.options))
        hyp = asdict(task.learner.schedule.hyp)
        write_yaml(folder / "hyp.yaml", {key: hyp[key] for key in MAA_HYPERPARAMETERS} if options.head else hyp)
    return Run(task, folder, distributed=distributed)


class UnfinishedRun(NamedTuple):
    """What `--resume` names. `options` are those that it goes on with, and `state` is its `training`."""

    path: Path
    checkpoint: Checkpoint | HeadCheckpoint
    options: TrainOptions
    state: dict[str, Any]


def unfinished_run(given: TrainOptions) -> UnfinishedRun:
    path = Path(str(given.resume)).expanduser()
    if given.resume == "latest":
        in_weights = given.weights and Path(given.weights).name == "last.pt"
        path = Path(str(given.weights)).expanduser() if in_weights else newest_checkpoint(given)
    path = path / "weights/last.pt" if path.is_dir() else path
    checkpoint = load_model(path)
    if not (state := checkpoint.training):
        raise CheckpointError(f"{path} is not from an unfinished yolotr run; to train on from it, use --weights {path}")
    started_with = TrainOptions(**state["options"])
    changed = {name: getattr(given, name) for name in _PLACE_OPTIONS if given.is_set(name)}
    for name in sorted(asdict(given).keys() - {*_PLACE_OPTIONS, *_FINDING_OPTIONS}):
        new, old = getattr(given, name), getattr(started_with, name)
        if given.is_set(name) and not _is_same(name, new, old, path):
            raise ConfigError(
                f"{flag_of(name)} cannot change in a resumed run, and {path} started with {old!r}; "
                "leave it out, or start a new run with --weights"
            )
    return UnfinishedRun(path, checkpoint, replace(started_with, **changed), state)


def _is_same(name: str, new: Any, old: Any, resumed: Path) -> bool:
    """A run stores its options resolved, and the command that started it may be given again with `--resume`."""
    if name == "imgsz" and old:
        return 0 <= old - new < _LARGEST_STRIDE
    if isinstance(new, str) and new != old:
        return absolute(Path(new)) in (absolute(Path(str(old))), absolute(resumed))
    return bool(new == old)


def _resumed(given: TrainOptions, distributed: ProcessGroup) -> Run:
    path, checkpoint, options, state = unfinished_run(given)
    hyp = Hyperparameters(**state["hyp"])
    dataset = open_dataset(options.data, options.single_cls)
    task: Task
    if isinstance(checkpoint, Checkpoint):
        task = DetectorTask(options, hyp, checkpoint.model, dataset, training_samples(dataset, options))
    else:
        task = HeadTask.resume(options, hyp, checkpoint, dataset)
    if dataset.names != checkpoint.names or task.examples != state["examples"]:
        raise DataError(f"{dataset.origin} has other classes or pictures than when {path} was saved; use --weights")
    task.learner.load_state_dict(state["learner"])
    log.info(f"Resuming {path} after epoch {len(state['rows'])}, with the options that it started with")
    in_place = absolute(path).parent.name == "weights"
    folder = (
        absolute(path).parent.parent if in_place or not distributed.is_main_process else claim_folder(given, "train")
    )
    if (
        distributed.is_main_process and state["rows"] and not (folder / "weights/best.pt").exists()
    ):  # only last.pt was kept
        save_checkpoint(folder / "weights/best.pt", replace(checkpoint, training=None))
    return Run(task, folder, state["rows"], distributed)
