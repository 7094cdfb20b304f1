"""The epochs of a training run: validating, saving and stopping, for the detector and the MAA head alike."""

import copy
import logging
import math
import shlex
import time
from collections.abc import Generator, Iterable, Mapping
from contextlib import closing
from dataclasses import asdict, dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Any, Protocol

from torch import Tensor
from tqdm import tqdm

from yolotr.checkpoints.store import Checkpoint, HeadCheckpoint, save_checkpoint
from yolotr.config.options import TrainOptions
from yolotr.engine.loop import Learner
from yolotr.errors import YolotrError
from yolotr.reporting.history import History
from yolotr.system.distributed import SINGLE_PROCESS, ProcessGroup
from yolotr.system.files import remove_partial_files

log = logging.getLogger(__name__)

Row = dict[str, float]


class Task(Protocol):
    """What is being trained."""

    options: TrainOptions
    learner: Learner[Any]
    examples: int
    loss_names: tuple[str, ...]
    columns: tuple[str, ...]

    def stream(self, epochs: range, folder: Path) -> Generator[Any, None, None]:
        """The batches of these epochs."""

    def losses(self, batch: Any) -> Tensor: ...

    def validate(self) -> Row:
        """Columns of results.csv for `learner.average`."""

    def fitness(self, row: Mapping[str, float]) -> tuple[float, ...]:
        """Higher is better. A row that was not validated is worst."""

    def checkpoint(self, model: Any) -> Checkpoint | HeadCheckpoint: ...

    def finish(self, folder: Path) -> None:
        """Calibrate the run's `best.pt`, and report on it."""


@dataclass
class Run:
    """`rows` are the lines of results.csv so far, one an epoch. Only the process that leads the `distributed` writes."""

    task: Task
    folder: Path
    rows: list[Row] = field(default_factory=list)
    distributed: ProcessGroup = SINGLE_PROCESS
    _unsaved_best: Any = None

    def fit(self) -> None:
        """Until the very end, `last.pt` can be resumed."""
        last = self.folder / "weights/last.pt"
        log.info(f"Writing to {self.folder}")
        try:
            if self.distributed.is_main_process:
                remove_partial_files(self.folder)
                if not (last.exists() or self.task.options.nosave):
                    save_checkpoint(last, self._latest())
            self._train()
            if self.distributed.is_main_process:
                log.info(f"{self.folder / 'weights/best.pt'} is from epoch {self._best_epoch() + 1}")
                self.task.finish(self.folder)
                save_checkpoint(last, self.task.checkpoint(self.task.learner.average))
        except KeyboardInterrupt:
            if last.exists():
                log.info(f"To go on: train.py --resume {shlex.quote(str(last))}")
            raise

    def _train(self) -> None:
        task, schedule = self.task, self.task.learner.schedule
        epochs = range(len(self.rows), schedule.epochs)
        history = (
            History(self.folder, task.columns, plots=not task.options.noplots)
            if self.distributed.is_main_process
            else None
        )
        with closing(task.stream(epochs, self.folder)) as stream:
            try:
                if history and self.rows:
                    history.update(self.rows, schedule.epochs)
                while not self._over():
                    self.rows.append(self._epoch(len(self.rows), islice(stream, schedule.steps_per_epoch)))
                    if history:
                        self._save(len(self.rows) - 1)
                        history.update(self.rows, schedule.epochs)
            finally:
                if history:
                    history.close()
        if len(self.rows) < schedule.epochs:
            log.info(f"Stopping early: no better score for {task.options.patience} epochs (--patience)")

    def _over(self) -> bool:
        stale = len(self.rows) - 1 - self._best_epoch() if self.rows else 0
        return len(self.rows) >= self.task.learner.schedule.epochs or 0 < self.task.options.patience <= stale

    def _epoch(self, epoch: int, batches: Iterable[Any]) -> Row:
        task, learner, schedule = self.task, self.task.learner, self.task.learner.schedule
        start = time.perf_counter()
        label, quiet = f"Epoch {epoch + 1}/{schedule.epochs}", None if self.distributed.is_main_process else True
        bar = tqdm(batches, label, schedule.steps_per_epoch, leave=False, unit="batch", disable=quiet)
        losses = learner.train_epoch(bar, task.losses)
        speed = task.examples / (time.perf_counter() - start)
        if not (all(map(math.isfinite, losses)) and learner.is_finite()):
            raise YolotrError(f"training diverged in epoch {epoch + 1}, which was not saved; lower lr0 with --hyp")
        row = {"epoch": epoch, **{f"train/{name}": loss for name, loss in zip(task.loss_names, losses, strict=True)}}
        if not task.options.noval or epoch == schedule.epochs - 1:
            row |= task.validate()
        return row | {"x/lr0": learner.optimizers[0].param_groups[0]["lr"], "x/images_per_second": speed}

    def _best_epoch(self) -> int:
        """Of equals, the latest."""
        return max(range(len(self.rows)), key=lambda epoch: (self.task.fitness(self.rows[epoch]), epoch))

    def _latest(self) -> Checkpoint | HeadCheckpoint:
        task = self.task
        state = {
            "options": asdict(task.options),
            "hyp": asdict(task.learner.schedule.hyp),
            "examples": task.examples,
            "learner": task.learner.state_dict(),
            "rows": self.rows,
        }
        return replace(task.checkpoint(task.learner.average), training=state)

    def _save(self, epoch: int) -> None:
        task, options, weights = self.task, self.task.options, self.folder / "weights"
        if self._best_epoch() == epoch:
            self._unsaved_best = copy.deepcopy(task.learner.average)
        if options.save_period > 0 and epoch % options.save_period == 0:
            save_checkpoint(weights / f"epoch{epoch}.pt", self._latest())
        if options.nosave and not self._over():
            return
        if self._unsaved_best is not None:
            save_checkpoint(weights / "best.pt", task.checkpoint(self._unsaved_best))
            self._unsaved_best = None
        save_checkpoint(weights / "last.pt", self._latest())
