"""The record of a training run: a line an epoch in the terminal, results.csv, its plot, and TensorBoard."""

import importlib.util
import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from yolotr.ops.files import write_text
from yolotr.reporting.tables import METRIC_TITLES

log = logging.getLogger(__name__)

_YOLOV5_SPELLING = {"map50": "mAP_0.5", "map50_95": "mAP_0.5:0.95"}


def metric_column(name: str) -> str:
    return f"metrics/{_YOLOV5_SPELLING.get(name, name)}"


class History:
    def __init__(self, folder: Path, columns: Sequence[str], plots: bool) -> None:
        self.folder, self.plots, self.columns = folder, plots, ("epoch", *columns, "x/images_per_second")
        self.printed = {c: c.removeprefix("train/").removesuffix("_loss") for c in columns if c.startswith("train/")}
        self.printed |= {
            metric_column(name): title for name, title in METRIC_TITLES.items() if metric_column(name) in columns
        }
        self.rows: Sequence[Mapping[str, float]] = []
        self.board: Any = None
        if importlib.util.find_spec("tensorboard"):
            from torch.utils.tensorboard import SummaryWriter

            self.board = SummaryWriter(str(folder))

    def update(self, rows: Sequence[Mapping[str, float]], epochs: int) -> None:
        """Record the last of `rows`. The file is written whole, so it agrees with the checkpoint after a resume."""
        if not self.rows:
            log.info(f"{'Epoch':>9}" + "".join(f"{title:>9}" for title in (*self.printed.values(), "img/s")))
        self.rows, row = rows, rows[-1]
        figures = "".join(f"{row[column]:9.4f}" if column in row else f"{'-':>9}" for column in self.printed)
        log.info(f"{f'{len(rows)}/{epochs}':>9}{figures}{row['x/images_per_second']:9.1f}")
        lines = [self.columns, *([f"{each[c]:.6g}" if c in each else "" for c in self.columns] for each in rows)]
        write_text(self.folder / "results.csv", "".join(",".join(line) + "\n" for line in lines))
        if self.board:
            for column in row.keys() - {"epoch"}:
                self.board.add_scalar(column, row[column], row["epoch"])
            self.board.flush()

    def close(self) -> None:
        if self.board:
            self.board.close()
        if self.plots and self.rows:
            from yolotr.reporting.plots import plot_history

            plot_history(self.folder / "results.png", self.rows, self.columns[1:])
