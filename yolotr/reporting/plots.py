"""The PR, P, R and F1 curves. Matplotlib draws them on a thread, so that validation need not wait for it."""

import math
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from yolotr.io.images import write_image
from yolotr.metrics.detection import CONFIDENCE_POINTS, RECALL_POINTS, Scores, harmonic_mean
from yolotr.reporting.fonts import plot_label
from yolotr.system.forks import PerProcess

if TYPE_CHECKING:
    from yolotr.reporting.curve_figure import CurveFigure

MAX_LEGEND_CLASSES = 20
MAX_CURVES = 200

_plot_thread = PerProcess(lambda: ThreadPoolExecutor(1, "yolotr-plots"))
"""The only thread that touches the figure."""


@dataclass(frozen=True)
class _Plot:
    """The content of `NAME_curve.png`: at (N,) points `x`, (classes, N) values `per_class` and (N,) `overall`."""

    name: str
    x_title: str
    y_title: str
    x: np.ndarray
    per_class: np.ndarray
    overall: np.ndarray
    overall_label: str


def preload() -> None:
    """Start to import Matplotlib and to draw the empty axes, and return at once. Call it before an evaluation."""
    _plot_thread().submit(_figure)


def plot_curves(folder: Path, scores: Scores) -> Future[None]:
    """Start to write `PR_curve.png`, `P_curve.png`, `R_curve.png` and `F1_curve.png` into `folder`.

    Returns:
        A future whose `result()` waits for the files, and raises what went wrong.
    """
    return _plot_thread().submit(_write_curves, folder, scores)


@cache
def _figure() -> "CurveFigure":
    from yolotr.reporting.curve_figure import CurveFigure

    return CurveFigure()


def _write_curves(folder: Path, scores: Scores) -> None:
    class_count = len(scores.class_ids)
    step = math.ceil(class_count / MAX_CURVES)
    legend = {}
    if class_count <= MAX_LEGEND_CLASSES:
        legend = {class_id: plot_label(scores.names, class_id) for class_id in scores.class_ids.tolist()}
    for plot in _plots(scores):
        image = _figure().draw(
            plot.x,
            plot.per_class[::step],
            plot.overall,
            x_title=plot.x_title,
            y_title=plot.y_title,
            overall_label=plot.overall_label,
            class_labels=legend,
        )
        write_image(folder / f"{plot.name}_curve.png", image)


def _plots(scores: Scores) -> Sequence[_Plot]:
    envelope = scores.envelope[:, 0]
    # A class has no precision above its most confident detection.
    undefined = scores.precision.any(1, keepdims=True) & (scores.recall == 0)
    precision = np.where(undefined, np.nan, scores.precision)
    mean_precision = np.ma.masked_invalid(precision).mean(0).filled(np.nan)
    f1 = harmonic_mean(scores.precision, scores.recall)
    best = scores.f1.argmax()
    map_label = f"all classes: mAP50 {envelope.mean():.3f}"
    f1_label = f"all classes: {scores.f1[best]:.3f} at {CONFIDENCE_POINTS[best]:.3f}"
    precision_label = "all classes with detections"
    return [
        _Plot("PR", "Recall", "Precision", RECALL_POINTS, envelope, envelope.mean(0), map_label),
        _Plot("P", "Confidence", "Precision", CONFIDENCE_POINTS, precision, mean_precision, precision_label),
        _Plot("R", "Confidence", "Recall", CONFIDENCE_POINTS, scores.recall, scores.recall.mean(0), "all classes"),
        _Plot("F1", "Confidence", "F1", CONFIDENCE_POINTS, f1, scores.f1, f1_label),
    ]
