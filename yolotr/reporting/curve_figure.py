"""A Matplotlib figure for curves in the unit square. It is made directly, so pyplot's global state is not touched."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.legend import Legend
from matplotlib.lines import Line2D

from yolotr.reporting.annotate import colour_of
from yolotr.reporting.fonts import Label, default_font

OVERALL_COLOUR = "#08306b"
UNNAMED_COLOUR = "#bebebe"
_MIN_WIDTH = 1220
"""In pixels. The image is wider only if its legend needs that."""


class CurveFigure:
    """Axes that are drawn once and then blitted under every plot, since ticks cost more than curves do."""

    def __init__(self) -> None:
        figure = Figure((18, 6.8), dpi=100, facecolor="white")
        self.canvas = FigureCanvasAgg(figure)
        self.axes = figure.add_axes((0.045, 0.09, 0.42, 0.88), xlim=(0, 1), ylim=(0, 1.01))
        self.axes.grid(color="0.9")
        self.axes.spines[["top", "right"]].set_visible(False)
        self.canvas.draw()
        self.background = self.canvas.copy_from_bbox(figure.bbox)

    def draw(
        self,
        x: np.ndarray,
        per_class: np.ndarray,
        overall: np.ndarray,
        *,
        x_title: str,
        y_title: str,
        overall_label: str,
        class_labels: Mapping[int, Label],
    ) -> np.ndarray:
        """Plot a thin curve for every class and a thick one for all, as an (H, W, 3) uint8 RGB image.

        Args:
            x: (N,) positions from 0 to 1.
            per_class: (classes, N) values from 0 to 1. NaN leaves a gap.
            overall: (N,) the values for all classes.
            x_title, y_title: of the axes.
            overall_label: the legend's first entry.
            class_labels: the further entries by class id, in the order of `per_class`. With none, curves are grey.
        """
        self.canvas.restore_region(self.background)
        colours = [to_hex(tuple(np.divide(colour_of(class_id), 255))) for class_id in class_labels]
        class_lines = [
            self._draw_line(x, values, colour, width=0.8)
            for values, colour in zip(per_class, colours or [UNNAMED_COLOUR] * len(per_class), strict=True)
        ]
        overall_line = self._draw_line(x, overall, OVERALL_COLOUR, width=2.5)
        for title in (self.axes.set_xlabel(x_title), self.axes.set_ylabel(y_title)):
            self.axes.draw_artist(title)
        lines = [overall_line, *class_lines[: len(class_labels)]]
        legend = self._legend(lines, [Label(overall_label, default_font()), *class_labels.values()])
        self.axes.draw_artist(legend)
        width = max(round(legend.legendPatch.get_window_extent().x1) + 10, _MIN_WIDTH)
        return np.asarray(self.canvas.buffer_rgba())[:, :width, :3].copy()

    def _draw_line(self, x: np.ndarray, y: np.ndarray, colour: str, width: float) -> Line2D:
        line = Line2D(x, y, color=colour, linewidth=width, transform=self.axes.transData)
        line.draw(self.canvas.get_renderer())
        return line

    def _legend(self, lines: Sequence[Line2D], labels: Sequence[Label]) -> Legend:
        # The texts are set afterwards, since Matplotlib may drop a label that starts with an underscore.
        legend = Legend(self.axes, lines, ["-"] * len(lines), loc="upper left", bbox_to_anchor=(1.01, 1), frameon=False)
        for text, label in zip(legend.get_texts(), labels, strict=True):
            font = FontProperties(fname=Path(label.font), size=10)
            text.set(text=label.text, fontproperties=font, parse_math=False, usetex=False)
        return legend
