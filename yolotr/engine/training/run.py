"""The epochs of a training run: validating, saving and stopping, for the detector and for MAA alike."""

import copy
import logging
import math
import shlex
import time
from collections.abc import Generator, Iterable, Iterator, Mapping, Sized
from contextlib import closing, contextmanager
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from torch import nn
from tqdm import tqdm

from yolotr.checkpoints.container import Storable, save_checkpoint
from yolotr.checkpoints.migrations import Content
from yolotr.config.options import TrainOptions
from yolotr.engine.training.trainer import Losses, Trainer
from yolotr.errors import YolotrError
from yolotr.reporting.history import History
from yolotr.system.distributed import SINGLE_PROCESS, ProcessGroup
from yolotr.system.files import remove_partial_files

log = logging.getLogger(__name__)

M = TypeVar("M", bound=nn.Module)
B = TypeVar("B", bound=Sized)
Row = dict[str, float]
"""A line of results.csv."""


class Task(Protocol[M, B]):
    """What is being trained: a model `M`, on batches `B`.

    Attributes:
        options: those of the run, with every default resolved.
        columns: those of its results.csv.
        file_suffix: tells its results.csv and its periodic checkpoints from those of an earlier stage.
        backgrounds: the pictures of `--backgrounds` that passed the check, or drawn ones.
    """

    options: TrainOptions
    trainer: Trainer[M]
    example_count: int
    columns: tuple[str, ...]
    file_suffix: str
    backgrounds: list[Path]

    def batches(self, epochs: range, folder: Path) -> Generator[B, None, None]:
        """The batches of these epochs. Samples of them may be drawn into the run `folder`."""

    def losses(self, batch: B) -> Losses: ...

    def validate(self) -> Row:
        """The scores of the trainer's moving average."""

    def fitness(self, row: Mapping[str, float]) -> tuple[float, ...]:
        """Higher is better. A row that was not validated is worst."""

    def checkpoint(self, model: M, training: Content | None = None) -> Storable: ...

    def finish(self, folder: Path) -> None:
        """Calibrate the run's `best.pt`, and report on it."""


@contextmanager
def advice_on_resuming(folder: Path) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        if (last := folder / "weights/last.pt").exists():
            log.info(f"To go on: train.py --resume {shlex.quote(str(last))}")
        raise


class TrainingRun(Generic[M, B]):
    """Only the main process writes.

    Args:
        rows: those of the epochs that are done already, if the run is resumed.
    """

    def __init__(
        self, task: Task[M, B], folder: Path, rows: Iterable[Row] = (), distributed: ProcessGroup = SINGLE_PROCESS
    ) -> None:
        self.task = task
        self.folder = folder
        self.rows = list(rows)
        self.is_main_process = distributed.is_main_process
        self.schedule = task.trainer.schedule
        self._unsaved_best: M | None = None

    def fit(self, is_last_stage: bool = True) -> None:
        """Until the very end of the last stage, `last.pt` can be resumed."""
        last = self.folder / "weights/last.pt"
        log.info(f"Writing to {self.folder}")
        with advice_on_resuming(self.folder):
            if self.is_main_process:
                remove_partial_files(self.folder)
                # A later stage takes over last.pt before it overwrites the best.pt that the earlier one needs.
                starts_later_stage = bool(self.task.file_suffix) and not self.rows
                if starts_later_stage or not (last.exists() or self.task.options.nosave):
                    save_checkpoint(last, self._resumable())
            self._train()
            if self.is_main_process:
                log.info(f"{self.folder / 'weights/best.pt'} is from epoch {self._best_epoch() + 1}")
                self.task.finish(self.folder)
                if is_last_stage:
                    save_checkpoint(last, self.task.checkpoint(self.task.trainer.ema.module))

    def _train(self) -> None:
        task = self.task
        epochs = self.schedule.epochs
        history = None
        if self.is_main_process:
            history = History(self.folder, task.columns, not task.options.noplots, task.file_suffix)
        with closing(task.batches(range(len(self.rows), epochs), self.folder)) as batches:
            try:
                if history and self.rows:
                    history.update(self.rows, epochs)
                while not self._is_over():
                    self.rows.append(self._epoch(len(self.rows), islice(batches, self.schedule.steps_per_epoch)))
                    if history:
                        self._save(len(self.rows) - 1)
                        history.update(self.rows, epochs)
            finally:
                if history:
                    history.close()
        if len(self.rows) < epochs:
            log.info(f"Stopping early: no better score for {task.options.patience} epochs (--patience)")

    def _epoch(self, epoch: int, batches: Iterable[B]) -> Row:
        task = self.task
        start = time.perf_counter()
        label = f"Epoch {epoch + 1}/{self.schedule.epochs}"
        quiet = None if self.is_main_process else True
        bar = tqdm(batches, label, self.schedule.steps_per_epoch, leave=False, unit="batch", disable=quiet)
        losses = task.trainer.train_epoch(bar, task.losses)
        speed = task.example_count / (time.perf_counter() - start)
        if not (all(map(math.isfinite, losses.values())) and task.trainer.is_finite()):
            raise YolotrError(f"training diverged in epoch {epoch + 1}, which was not saved; lower lr0 with --hyp")
        row = {"epoch": epoch, **{f"train/{name}": loss for name, loss in losses.items()}}
        if not task.options.noval or epoch == self.schedule.epochs - 1:
            row |= task.validate()
        return row | {"x/lr0": task.trainer.learning_rate, "x/images_per_second": speed}

    def _is_over(self) -> bool:
        epochs_since_best = len(self.rows) - 1 - self._best_epoch() if self.rows else 0
        return len(self.rows) >= self.schedule.epochs or 0 < self.task.options.patience <= epochs_since_best

    def _best_epoch(self) -> int:
        """Of equals, the latest."""
        return max(range(len(self.rows)), key=lambda epoch: (self.task.fitness(self.rows[epoch]), epoch))

    def _resumable(self) -> Storable:
        task = self.task
        training = {
            "options": asdict(task.options),
            "hyp": asdict(self.schedule.hyp),
            "examples": task.example_count,
            "backgrounds": list(map(str, task.backgrounds)),
            "learner": task.trainer.state_dict(),
            "rows": self.rows,
        }
        return task.checkpoint(task.trainer.ema.module, training)

    def _save(self, epoch: int) -> None:
        options = self.task.options
        weights = self.folder / "weights"
        if self._best_epoch() == epoch:
            self._unsaved_best = copy.deepcopy(self.task.trainer.ema.module)
        if options.save_period > 0 and epoch % options.save_period == 0:
            save_checkpoint(weights / f"epoch{epoch}{self.task.file_suffix}.pt", self._resumable())
        if options.nosave and not self._is_over():
            return
        if self._unsaved_best is not None:
            save_checkpoint(weights / "best.pt", self.task.checkpoint(self._unsaved_best))
            self._unsaved_best = None
        save_checkpoint(weights / "last.pt", self._resumable())
