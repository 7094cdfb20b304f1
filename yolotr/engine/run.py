"""The epochs of a training run: validating, saving and stopping, for the detector and the MAA head alike."""

import copy
import logging
import math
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
        """Report on the run's `best.pt`."""


@dataclass
class Run:
    """`rows` are the lines of results.csv so far, one an epoch."""

    task: Task
    folder: Path
    rows: list[Row] = field(default_factory=list)
    _unsaved_best: Any = None

    def fit(self) -> None:
        task, options, schedule = self.task, self.task.options, self.task.learner.schedule
        log.info(f"Writing to {self.folder}")
        epochs = range(len(self.rows), schedule.epochs)
        history = History(self.folder, task.columns, plots=not options.noplots)
        try:
            with closing(task.stream(epochs, self.folder)) as stream, closing(history):
                for epoch in epochs:
                    self.rows.append(self._epoch(epoch, islice(stream, schedule.steps_per_epoch)))
                    stop = 0 < options.patience <= epoch - self._best_epoch()
                    self._save(epoch, final=stop or epoch == epochs[-1])
                    history.update(self.rows, schedule.epochs)
                    if stop:
                        log.info(f"Stopping early: no better score for {options.patience} epochs (--patience)")
                        break
        except KeyboardInterrupt:
            if self.rows and not options.nosave:
                log.info(f"To go on after epoch {len(self.rows)}: --resume {self.folder / 'weights/last.pt'}")
            raise
        log.info(f"{self.folder / 'weights/best.pt'} is from epoch {self._best_epoch() + 1}")
        task.finish(self.folder)

    def _epoch(self, epoch: int, batches: Iterable[Any]) -> Row:
        task, learner, schedule = self.task, self.task.learner, self.task.learner.schedule
        start = time.perf_counter()
        label = f"Epoch {epoch + 1}/{schedule.epochs}"
        bar = tqdm(batches, label, schedule.steps_per_epoch, leave=False, unit="batch", disable=None)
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

    def _save(self, epoch: int, final: bool) -> None:
        task, options, weights = self.task, self.task.options, self.folder / "weights"
        if self._best_epoch() == epoch:
            self._unsaved_best = copy.deepcopy(task.learner.average)
        if options.nosave and not final:
            return
        if self._unsaved_best is not None:
            save_checkpoint(weights / "best.pt", task.checkpoint(self._unsaved_best))
            self._unsaved_best = None
        state = {
            "options": asdict(options),
            "hyp": asdict(task.learner.schedule.hyp),
            "examples": task.examples,
            "learner": task.learner.state_dict(),
            "rows": self.rows,
        }
        latest = replace(task.checkpoint(task.learner.average), training=None if final else state)
        if options.save_period > 0 and epoch % options.save_period == 0:
            save_checkpoint(weights / f"epoch{epoch}.pt", latest)
        save_checkpoint(weights / "last.pt", latest)
