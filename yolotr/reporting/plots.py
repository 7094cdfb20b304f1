"""Plots of a run's history and scores. Figures are made directly, so pyplot's global state is never touched."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.text import Text
from matplotlib.ticker import MaxNLocator

from yolotr.metrics.detection import CONFIDENCE_POINTS, RECALL_POINTS, Scores, harmonic_mean
from yolotr.reporting.fonts import legible

MOST_IN_LEGEND = 20
MOST_CURVES = 200
MOST_NAMED_ROWS = 200
MOST_MATRIX_ROWS = 1000
"""A larger confusion matrix is drawn with neighbouring classes merged."""


def plot_history(path: Path, rows: Sequence[Mapping[str, float]], columns: Sequence[str]) -> None:
    figure = Figure((16, 8), layout="tight")
    for number, column in enumerate(sorted(columns, key=lambda c: "loss" not in c), 1):
        axes = figure.add_subplot(math.ceil(len(columns) / 5), 5, number, title=column, xlabel="epoch")
        known = [row for row in rows if column in row]
        axes.plot([row["epoch"] for row in known], [row[column] for row in known], marker=".")
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True, min_n_ticks=1))
    figure.savefig(path, dpi=100)


def plot_curves(folder: Path, scores: Scores) -> None:
    precision, recall, at_half = scores.precision, scores.recall, scores.envelope[:, 0]
    # A class has no precision above its most confident detection.
    answered = np.where(precision.any(1, keepdims=True) & (recall == 0), np.nan, precision)
    mean_precision = np.ma.masked_invalid(answered).mean(0).filled(np.nan)
    best = scores.f1.argmax()
    peak = f": {scores.f1[best]:.3f} at {CONFIDENCE_POINTS[best]:.3f}"
    plots = [
        ("PR", "Recall", "Precision", RECALL_POINTS, at_half, at_half.mean(0), f": mAP50 {at_half.mean():.3f}"),
        ("P", "Confidence", "Precision", CONFIDENCE_POINTS, answered, mean_precision, " with detections"),
        ("R", "Confidence", "Recall", CONFIDENCE_POINTS, recall, recall.mean(0), ""),
        ("F1", "Confidence", "F1", CONFIDENCE_POINTS, harmonic_mean(precision, recall), scores.f1, peak),
    ]
    for name, x_title, y_title, x, curves, overall, note in plots:
        figure = Figure((9, 5.5), layout="constrained")
        axes = figure.add_subplot(xlabel=x_title, ylabel=y_title, xlim=(0, 1), ylim=(0, 1.01))
        named = scores.class_ids.tolist() if len(curves) <= MOST_IN_LEGEND else []
        style: dict[str, Any] = {} if named else {"color": "0.6", "alpha": 0.3}
        lines = axes.plot(x, curves[:: math.ceil(len(curves) / MOST_CURVES)].T, linewidth=0.8, **style)
        handles = [*lines[: len(named)], *axes.plot(x, overall, color="navy", linewidth=3)]
        legend = figure.legend(handles, [*map(str, named), f"all classes{note}"], loc="outside right upper")
        _name(legend.get_texts(), named, scores.names, 9)
        figure.savefig(folder / f"{name}_curve.png", dpi=130)


def plot_confusion(path: Path, confusion: np.ndarray, names: Sequence[str]) -> None:
    """From `Scores.confusion`. Each column, a true class, sums to 1."""
    shown = np.setdiff1d(confusion[:, :2], [-1])
    merged = math.ceil(len(shown) / MOST_MATRIX_ROWS)
    size = math.ceil(len(shown) / merged) + 1
    predicted, true = (np.where(ids < 0, size - 1, np.searchsorted(shown, ids) // merged) for ids in confusion.T[:2])
    matrix = np.zeros((size, size))
    np.add.at(matrix, (predicted, true), confusion[:, 2])
    matrix /= np.maximum(matrix.sum(0), 1)

    named = len(shown) <= MOST_NAMED_ROWS
    side = min(8 + size * 0.05, 18) if named else 12
    figure = Figure((side + 1, side))
    axes = figure.add_subplot(xlabel="True", ylabel="Predicted", title="Share of each true class")
    figure.colorbar(axes.imshow(matrix, cmap="Blues", vmin=0, vmax=1, interpolation="nearest"), shrink=0.5)
    if named:
        font_size = min(9, 48 * side / size)
        for axis, rotation in ((axes.xaxis, 90), (axes.yaxis, 0)):
            texts = [*(_short(names[i], i)[0] for i in shown.tolist()), "background"]
            axis.set_ticks(range(size), texts, rotation=rotation, fontsize=font_size, parse_math=False)
            _name(axis.get_ticklabels(), shown.tolist(), names, font_size)
    if size <= MOST_IN_LEGEND + 1:
        for row, column in np.argwhere(matrix >= 0.005):
            share = matrix[row, column]
            axes.text(column, row, f"{share:.2f}", ha="center", va="center", size=7, c="w" if share > 0.5 else "k")
    figure.savefig(path, dpi=130, bbox_inches="tight")


def _short(name: str, class_id: int) -> tuple[str, str]:
    text, font = legible(name, class_id)
    return (text if len(text) <= 60 else f"{text[:59]}…"), font


def _name(texts: Sequence[Text], class_ids: Sequence[int], names: Sequence[str], size: float) -> None:
    """Show class names as plain text, each in a font that has its characters."""
    for text, class_id in zip(texts, class_ids, strict=False):
        shown, font = _short(names[class_id], class_id)
        text.set(text=shown, fontproperties=FontProperties(fname=font, size=size), parse_math=False)
