"""What the curves and the confusion matrix show, read back from their pixels."""

import subprocess
import sys

import numpy as np
import pytest
from matplotlib.backends.backend_agg import RendererAgg

from tests.conftest import ROOT
from tests.helpers import detections
from yolotr.io.images import read_image
from yolotr.metrics.detection import DetectionEvaluator
from yolotr.reporting.annotate import colour_of
from yolotr.reporting.confusion import plot_confusion
from yolotr.reporting.fonts import legible
from yolotr.reporting.plots import plot_curves, preload
from yolotr.structures import Labels

NAVY = (8, 48, 107)
BOXES = [[20 * i, 0, 20 * i + 10, 10] for i in range(5)]
ODD_NAMES = ["$\\frac{$", "_Citroën", "比亚迪", "x" * 300]


def scores_for(names):
    """Of every class's four objects, two are found at confidence 0.8. One box at 0.4 is on nothing."""
    evaluator = DetectionEvaluator(names)
    for class_id in range(len(names)):
        predicted = detections(BOXES[2:], [class_id] * 3, [0.8, 0.8, 0.4], names)
        evaluator.process(predicted, Labels.of(BOXES[:4], [class_id] * 4))
    return evaluator.evaluate()


def thick_curve_at(image, x):
    """The value of the navy curve, or None where it has a gap."""
    rows = np.flatnonzero((image[:, round(81 + 756 * x)] == NAVY).all(1))
    return (618.8 - rows.mean()) / 598.4 * 1.01 if len(rows) else None


@pytest.mark.parametrize("class_count", [2, 250])
def test_every_plot_shows_its_curve_and_none_of_an_earlier_one(tmp_path, class_count):
    preload()
    plot_curves(tmp_path, scores_for([f"class {i}" for i in range(class_count)])).result()
    expected = {"PR": [1, 0, 0], "P": [2 / 3, 1, None], "R": [0.5, 0.5, 0], "F1": [4 / 7, 2 / 3, 0]}
    for name, values in expected.items():
        image = read_image(tmp_path / f"{name}_curve.png")
        assert [thick_curve_at(image, x) for x in (0.3, 0.7, 0.9)] == pytest.approx(values, abs=0.01), name


def test_names_are_drawn_as_text_beside_their_colours(tmp_path, monkeypatch):
    drawn = []
    draw_text = RendererAgg.draw_text

    def record(renderer, context, x, y, text, font, angle, ismath=False, mtext=None):
        drawn.append((text, ismath))
        draw_text(renderer, context, x, y, text, font, angle, ismath, mtext)

    monkeypatch.setattr(RendererAgg, "draw_text", record)
    plot_curves(tmp_path, scores_for(ODD_NAMES)).result()
    labels = [*ODD_NAMES[:2], legible(ODD_NAMES[2], 2).text, "x" * 59 + "…"]
    for text in (*labels, "all classes: mAP50 0.505", "Recall", "Confidence"):
        assert (text, False) in drawn
    legend = read_image(tmp_path / "PR_curve.png")[:, 850:].astype(int)
    assert (legend[:, -5:] == 255).all()
    for class_id in range(len(ODD_NAMES)):
        assert np.abs(legend - colour_of(class_id)).max(2).min() < 10


def test_a_plot_that_cannot_be_written_raises_in_the_caller(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OSError, match="PR_curve"):
        plot_curves(tmp_path / "file", scores_for(["a"])).result()


def test_matplotlib_is_imported_on_demand_and_without_pyplot():
    code = """
import sys
from yolotr.reporting import plots, results
assert "matplotlib" not in sys.modules
plots.preload()
plots._plot_thread().shutdown()
assert "matplotlib.figure" in sys.modules and "matplotlib.pyplot" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


@pytest.mark.parametrize(("class_count", "rows", "cell"), [(4, 5, 80), (1500, 751, 1)])
def test_the_confusion_matrix_has_a_column_for_every_true_class(tmp_path, class_count, rows, cell):
    """Every object is taken for class 0, except those of the last two classes, which are missed."""
    names = ODD_NAMES * (class_count // 4)
    confusion = np.array([[0, true, 3] for true in range(class_count - 2)] + [[-1, class_count - 1, 7]])
    confusion = np.vstack([confusion, [-1, class_count - 2, 7]])
    plot_confusion(tmp_path / "matrix.png", confusion, names)
    side = rows * cell
    corners = read_image(tmp_path / "matrix.png")[40 : 40 + side : cell, -20 - side : -20 : cell]
    missed_columns = 2 * (rows - 1) // class_count
    expected = np.zeros((rows, rows), bool)
    expected[0, : -1 - missed_columns] = True
    expected[-1, -1 - missed_columns : -1] = True
    assert np.array_equal((corners == NAVY).all(2), expected)
