"""The curves and the confusion matrix as pictures. Matplotlib would take longer over them than validation itself."""

import math
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw

from yolotr.io.images import write_image
from yolotr.metrics.detection import CONFIDENCE_POINTS, RECALL_POINTS, Scores, harmonic_mean
from yolotr.reporting.annotate import colour_of
from yolotr.reporting.fonts import default_font, legible, open_font

MOST_IN_LEGEND = 20
MOST_CURVES = 200
MOST_NAMED_ROWS = 200
MOST_MATRIX_ROWS = 1000
"""A larger confusion matrix is drawn with neighbouring classes merged."""

Colour = tuple[int, int, int]
_BLACK, _WHITE, _NAVY, _GREY, _GRID = (0, 0, 0), (255, 255, 255), (8, 48, 107), (190, 190, 190), (230, 230, 230)
_LEFT, _TOP, _WIDE, _HIGH = 80, 20, 760, 600


def _write(
    image: np.ndarray,
    text: str,
    place: tuple[float, float],
    anchor: str = "mm",
    size: int = 15,
    colour: Colour = _BLACK,
    font: str | None = None,
) -> None:
    """Text at (x, y), with Pillow's `anchor`. `image` may be a turned view."""
    face = open_font(font or default_font(), size)
    left, top, right, bottom = map(int, face.getbbox(text, anchor=anchor))
    x, y = round(place[0]), round(place[1])
    rows, columns = slice(max(y + top, 0), y + bottom + 1), slice(max(x + left, 0), x + right + 1)
    if image[rows, columns].size:
        part = Image.fromarray(image[rows, columns])
        ImageDraw.Draw(part).text((x - columns.start, y - rows.start), text, colour, face, anchor)
        image[rows, columns] = part


def _short(names: Sequence[str], class_id: int) -> tuple[str, str]:
    """The text to show for a class, and its font."""
    text, font = legible(names[class_id], class_id) if class_id >= 0 else ("background", default_font())
    return (text if len(text) <= 60 else f"{text[:59]}…"), font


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
    named = scores.class_ids.tolist() if len(precision) <= MOST_IN_LEGEND else []
    for name, x_title, y_title, x, curves, overall, note in plots:
        image = _axes(x_title, y_title)
        for row, curve in enumerate(curves[:: math.ceil(len(curves) / MOST_CURVES)]):
            _line(image, x, curve, colour_of(named[row]) if named else _GREY)
        _line(image, x, overall, _NAVY, 3)
        entries = [(f"all classes{note}", None, _NAVY), *((*_short(scores.names, i), colour_of(i)) for i in named)]
        for row, (text, font, colour) in enumerate(entries):
            _write(image, text, (_LEFT + _WIDE + 20, _TOP + 10 + 24 * row), "lm", 15, colour, font)
        write_image(folder / f"{name}_curve.png", image)


def _axes(x_title: str, y_title: str) -> np.ndarray:
    image = np.full((_TOP + _HIGH + 60, _LEFT + _WIDE + 380, 3), 255, np.uint8)
    for tick in np.linspace(0, 1, 6):
        _line(image, np.array([tick, tick]), np.array([0, 1]), _GRID)
        _line(image, np.array([0, 1]), np.array([tick, tick]), _GRID)
        _write(image, f"{tick:.1f}", (_LEFT + tick * _WIDE, _TOP + _HIGH + 16))
        _write(image, f"{tick:.1f}", (_LEFT - 8, _TOP + (1 - tick) * _HIGH), "rm")
    _write(image, x_title, (_LEFT + _WIDE / 2, _TOP + _HIGH + 42))
    _write(np.rot90(image, -1), y_title, (len(image) - _TOP - _HIGH / 2, 22))
    return image


def _line(image: np.ndarray, x: np.ndarray, y: np.ndarray, colour: Colour, thickness: int = 1) -> None:
    x, y = x[np.isfinite(y)], y[np.isfinite(y)]
    bends = np.ones(len(y), bool)
    bends[1:-1] = (y[1:-1] != y[:-2]) | (y[1:-1] != y[2:])
    points = np.column_stack([_LEFT + x * _WIDE, _TOP + (1 - y) * _HIGH])[bends]
    cv2.polylines(image, [points.round().astype(np.int32)], False, colour, thickness, cv2.LINE_AA)


def plot_confusion(path: Path, confusion: np.ndarray, names: Sequence[str]) -> None:
    """From `Scores.confusion`. Each column, a true class, sums to 1."""
    shown = np.setdiff1d(confusion[:, :2], [-1])
    merged = math.ceil(len(shown) / MOST_MATRIX_ROWS)
    size = math.ceil(len(shown) / merged) + 1
    predicted, true = (np.where(ids < 0, size - 1, np.searchsorted(shown, ids) // merged) for ids in confusion.T[:2])
    matrix = np.zeros((size, size))
    np.add.at(matrix, (predicted, true), confusion[:, 2])
    matrix /= np.maximum(matrix.sum(0), 1)

    labels = [_short(names, i) for i in (*shown.tolist(), -1)] if len(shown) <= MOST_NAMED_ROWS else []
    cell = max(min(840 // size, 80), 10) if labels else max(1200 // size, 1)
    side, letters = cell * size, min(cell - 1, 15)
    margin = 45 + round(max((open_font(font, letters).getlength(text) for text, font in labels), default=0))
    image = np.full((40 + side + margin, margin + side + 20, 3), 255, np.uint8)
    colours = (matrix[..., None] * _NAVY + (1 - matrix[..., None]) * (244, 248, 253)).astype(np.uint8)
    image[40 : 40 + side, margin : margin + side] = cv2.resize(colours, (side, side), interpolation=cv2.INTER_NEAREST)
    turned = np.rot90(image, -1)
    for index, (text, font) in enumerate(labels):
        _write(image, text, (margin - 5, 40 + (index + 0.5) * cell), "rm", letters, font=font)
        _write(turned, text, (margin - 5, margin + (index + 0.5) * cell), "rm", letters, font=font)
    _write(image, "Share of each true class, from 0 (pale) to 1", (margin + side / 2, 20))
    _write(image, "True", (margin + side / 2, len(image) - 18))
    _write(turned, "Predicted", (margin + side / 2, 18))
    for row, column in np.argwhere(matrix >= 0.005) if size <= MOST_IN_LEGEND + 1 else ():
        place, share = (margin + (column + 0.5) * cell, 40 + (row + 0.5) * cell), matrix[row, column]
        _write(image, f"{share:.2f}", place, size=12, colour=_WHITE if share > 0.5 else _BLACK)
    write_image(path, image)
