"""The record of a training run: a line an epoch in the terminal, results.csv, its plot, and TensorBoard."""

import importlib.util
import logging
import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from yolotr.reporting.tables import METRIC_TITLES
from yolotr.system.files import write_text

if TYPE_CHECKING:
    import torch.utils.tensorboard

log = logging.getLogger(__name__)

_YOLOV5_SPELLING = {"map50": "mAP_0.5", "map50_95": "mAP_0.5:0.95"}


def metric_column(name: str) -> str:
    """A metric's column in results.csv, in YOLOv5's spelling: `map50` is `metrics/mAP_0.5`."""
    return f"metrics/{_YOLOV5_SPELLING.get(name, name)}"


class History:
    """Records a run's epochs in `folder`. `columns` are those of results.csv; `plots` asks for results.png.

    `suffix` ends the stems of those files, and the tags in TensorBoard.
    """

    def __init__(self, folder: Path, columns: Sequence[str], plots: bool, suffix: str = "") -> None:
        self.suffix = suffix
        self.folder = folder
        self.plots = plots
        self.columns = ("epoch", *columns, "x/images_per_second")
        self.printed = {c: c.removeprefix("train/").removesuffix("_loss") for c in columns if c.startswith("train/")}
        self.printed |= {
            metric_column(name): title for name, title in METRIC_TITLES.items() if metric_column(name) in columns
        }
        self.rows: Sequence[Mapping[str, float]] = []
        self.board: torch.utils.tensorboard.SummaryWriter | None = None
        if importlib.util.find_spec("tensorboard"):
            from torch.utils.tensorboard import SummaryWriter

            self.board = SummaryWriter(str(folder))

    def update(self, rows: Sequence[Mapping[str, float]], epochs: int) -> None:
        """Record the last of `rows`. The file is written whole, so it agrees with the checkpoint after a resume."""
        if not self.rows:
            log.info(f"{'Epoch':>9}" + "".join(f"{title:>9}" for title in (*self.printed.values(), "img/s")))
        self.rows = rows
        row = rows[-1]
        figures = "".join(f"{row[column]:9.4f}" if column in row else f"{'-':>9}" for column in self.printed)
        log.info(f"{f'{len(rows)}/{epochs}':>9}{figures}{row['x/images_per_second']:9.1f}")
        cells = [[f"{epoch[column]:.6g}" if column in epoch else "" for column in self.columns] for epoch in rows]
        text = "".join(",".join(line) + "\n" for line in (self.columns, *cells))
        _write_even_if_open(self.folder / f"results{self.suffix}.csv", lambda path: write_text(path, text))
        if self.board:
            for column in row.keys() - {"epoch"}:
                self.board.add_scalar(column + self.suffix, row[column], row["epoch"])
            self.board.flush()

    def close(self) -> None:
        """End the record, and draw its plot."""
        if self.board:
            self.board.close()
        if self.plots and self.rows:
            _write_even_if_open(
                self.folder / f"results{self.suffix}.png", lambda path: plot_history(path, self.rows, self.columns[1:])
            )


def _write_even_if_open(path: Path, write: Callable[[Path], None]) -> None:
    """Windows locks a file while a spreadsheet shows it. Until it is free, its content goes to NAME_latest."""
    spare = path.with_stem(f"{path.stem}_latest")
    try:
        write(path)
    except PermissionError:
        log.warning(f"{path} is open in another program, so {spare.name} takes its place for now")
        with suppress(PermissionError):
            write(spare)
    else:
        with suppress(PermissionError):
            spare.unlink(missing_ok=True)


def plot_history(path: Path, rows: Sequence[Mapping[str, float]], columns: Sequence[str]) -> None:
    """Draw a panel for every column of `rows` over the epochs, the losses first."""
    from matplotlib.figure import Figure  # made directly, so that pyplot's global state is never touched
    from matplotlib.ticker import MaxNLocator

    figure = Figure((16, 8), layout="tight")
    for number, column in enumerate(sorted(columns, key=lambda c: "loss" not in c), 1):
        axes = figure.add_subplot(math.ceil(len(columns) / 5), 5, number, title=column, xlabel="epoch")
        known = [row for row in rows if column in row]
        axes.plot([row["epoch"] for row in known], [row[column] for row in known], marker=".")
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True, min_n_ticks=1))
    figure.savefig(path, dpi=100)
