"""Starting and resuming a training run."""

import logging
from dataclasses import asdict
from pathlib import Path

import torch

from yolotr.checkpoints.store import Checkpoint, load_model
from yolotr.config.hyperparameters import Hyperparameters
from yolotr.config.options import TrainOptions
from yolotr.datasets.catalog import open_dataset
from yolotr.engine.detector_task import DetectorTask
from yolotr.engine.maa.task import HeadTask
from yolotr.engine.run import Run, Task
from yolotr.errors import CheckpointError, DataError
from yolotr.ops.files import absolute
from yolotr.reporting.folders import claim_folder, newest_checkpoint, write_yaml

log = logging.getLogger(__name__)

_PLACE_OPTIONS = ("device", "precision", "workers", "cache", "data")
"""What a resumed run may change: where it runs, not what it learns."""


def train(options: TrainOptions) -> Path:
    """Train or resume, and return the run folder. All input is checked before that folder is made."""
    with torch.random.fork_rng(devices=[]):
        run = _resumed(options) if options.resume else _started(options)
        run.fit()
    return run.folder


def _started(options: TrainOptions) -> Run:
    task: Task = HeadTask.start(options) if options.head else DetectorTask.start(options)
    folder = claim_folder(options, "train")
    write_yaml(folder / "opt.yaml", asdict(task.options))
    write_yaml(folder / "hyp.yaml", asdict(task.learner.schedule.hyp))
    return Run(task, folder)


def _resumed(given: TrainOptions) -> Run:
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
        task = DetectorTask(options, hyp, checkpoint.model, dataset.split("train"), dataset.split("val"))
    else:
        task = HeadTask.resume(options, hyp, checkpoint, dataset)
    if dataset.names != checkpoint.names or task.examples != state["examples"]:
        raise DataError(f"{dataset.origin} has other classes or pictures than when {path} was saved; use --weights")
    task.learner.load_state_dict(state["learner"])
    log.info(f"Resuming {path} after epoch {len(state['rows'])}, with the options that it started with")
    folder = absolute(path).parent.parent if absolute(path).parent.name == "weights" else claim_folder(given, "train")
    return Run(task, folder, state["rows"])
