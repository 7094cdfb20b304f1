"""Starting and resuming a training run."""

import logging
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

import torch

from yolotr.checkpoints.store import Checkpoint, load_model, save_checkpoint
from yolotr.config.hyperparameters import Hyperparameters
from yolotr.config.options import TrainOptions
from yolotr.datasets.catalog import open_dataset
from yolotr.engine.detector_task import DetectorTask
from yolotr.engine.maa.task import HeadTask
from yolotr.engine.maa.teacher import training_samples
from yolotr.engine.run import Run, Task
from yolotr.errors import CheckpointError, ConfigError, DataError
from yolotr.ops.files import absolute
from yolotr.ops.team import Team
from yolotr.reporting.folders import claim_folder, newest_checkpoint, write_yaml

log = logging.getLogger(__name__)

_PLACE_OPTIONS = ("device", "precision", "workers", "cache", "data", "compile")
"""What a resumed run may change: where it runs, not what it learns."""


def train(options: TrainOptions) -> Path:
    """Train or resume, and return the run folder. All input is checked before that folder is made."""
    team = Team.current()
    with torch.random.fork_rng(devices=[]), team.joined(options.device):
        run = _resumed(options, team) if options.resume else _started(options, team)
        run.fit()
    return run.folder


def _started(options: TrainOptions, team: Team) -> Run:
    if options.head and team.size > 1:
        raise ConfigError("--head trains on one device, in seconds once its tokens are cached")
    with team.first_goes_first():
        make = partial(HeadTask.start, options) if options.head else DetectorTask.prepare(options)
    task: Task = make()
    folder = claim_folder(options, "train") if team.leads else Path()
    if team.leads:
        write_yaml(folder / "opt.yaml", asdict(task.options))
        write_yaml(folder / "hyp.yaml", asdict(task.learner.schedule.hyp))
    return Run(task, folder, team=team)


def _resumed(given: TrainOptions, team: Team) -> Run:
    path = newest_checkpoint(given) if given.resume == "latest" else Path(str(given.resume))
    path = path / "weights/last.pt" if path.is_dir() else path
    checkpoint = load_model(path)
    if not (state := checkpoint.training):
        raise CheckpointError(f"{path} is not from an unfinished yolotr run; to train on from it, use --weights {path}")
    changed = {
        name: getattr(given, name) for name in _PLACE_OPTIONS if getattr(given, name) != getattr(TrainOptions, name)
    }
    options, hyp = TrainOptions(**state["options"] | changed), Hyperparameters(**state["hyp"])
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
    folder = absolute(path).parent.parent if in_place or not team.leads else claim_folder(given, "train")
    if team.leads and state["rows"] and not (folder / "weights/best.pt").exists():  # only last.pt was kept
        save_checkpoint(folder / "weights/best.pt", replace(checkpoint, training=None))
    return Run(task, folder, state["rows"], team)
