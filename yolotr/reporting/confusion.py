"""The confusion matrix as a table and as an image.

Both take (N, 3) rows of predicted class, true class and count, where the class -1 is the background.
"""

import csv
import io
import math
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw

from yolotr.io.images import write_image
from yolotr.reporting.fonts import Label, default_font, open_font, plot_label
from yolotr.reporting.writers import as_text
from yolotr.system.files import write_text

MAX_DENSE_CLASSES = 2500
"""With more, the table is a list of its cells that are not 0."""
MAX_NUMBERED_ROWS = 21
MAX_NAMED_ROWS = 200
MAX_MATRIX_ROWS = 1000
"""A larger matrix is drawn with neighbouring classes merged."""

_EMPTY_COLOUR = (244, 248, 253)
_FULL_COLOUR = (8, 48, 107)
_TOP = 40


def write_confusion(path: Path, confusion: np.ndarray, names: Sequence[str]) -> None:
    """Write a CSV with a row for each predicted class and a column for each true one. The background comes last."""
    titles = [*map(as_text, names), "background"]
    text = io.StringIO()
    rows = csv.writer(text)
    if len(names) > MAX_DENSE_CLASSES:
        rows.writerow(["predicted", "true", "count"])
        rows.writerows([titles[answer], titles[truth], count] for answer, truth, count in confusion.tolist())
    else:
        matrix = np.zeros((len(titles), len(titles)), np.int64)
        matrix[confusion[:, 0], confusion[:, 1]] = confusion[:, 2]
        rows.writerow(["predicted \\ true", *titles])
        rows.writerows([title, *counts.tolist()] for title, counts in zip(titles, matrix, strict=True))
    write_text(path, text.getvalue())


def plot_confusion(path: Path, confusion: np.ndarray, names: Sequence[str]) -> None:
    """Draw the classes that occur, with every true class's column summing to 1.

    Pillow draws the names: Matplotlib takes several times as long over hundreds of tick labels.
    """
    class_ids = np.setdiff1d(confusion[:, :2], [-1])
    matrix = _normalised_matrix(confusion, class_ids)
    size = len(matrix)
    labels = []
    if len(class_ids) <= MAX_NAMED_ROWS:
        labels = [plot_label(names, class_id) for class_id in (*class_ids.tolist(), -1)]
    cell = max(min(840 // size, 80), 10) if labels else max(1200 // size, 1)
    side = cell * size
    font_size = min(cell - 1, 15)
    margin = 45 + round(max((open_font(font, font_size).getlength(text) for text, font in labels), default=0))

    image = np.full((_TOP + side + margin, margin + side + 20, 3), 255, np.uint8)
    colours = (matrix[..., None] * _FULL_COLOUR + (1 - matrix[..., None]) * _EMPTY_COLOUR).astype(np.uint8)
    cells = cv2.resize(colours, (side, side), interpolation=cv2.INTER_NEAREST)
    image[_TOP : _TOP + side, margin : margin + side] = cells
    rotated = np.rot90(image, -1)
    for index, label in enumerate(labels):
        offset = (index + 0.5) * cell
        _draw_text(image, label, (margin - 5, _TOP + offset), font_size, anchor="rm")
        _draw_text(rotated, label, (margin - 5, margin + offset), font_size, anchor="rm")
    font = default_font()
    middle = margin + side / 2
    _draw_text(image, Label("Share of each true class, from 0 (pale) to 1", font), (middle, 20))
    _draw_text(image, Label("True", font), (middle, len(image) - 18))
    _draw_text(rotated, Label("Predicted", font), (middle, 18))
    if size <= MAX_NUMBERED_ROWS:
        for row, column in np.argwhere(matrix >= 0.005):
            share = matrix[row, column]
            centre = (margin + (column + 0.5) * cell, _TOP + (row + 0.5) * cell)
            _draw_text(image, Label(f"{share:.2f}", font), centre, 12, colour="white" if share > 0.5 else "black")
    write_image(path, image)


def _normalised_matrix(confusion: np.ndarray, class_ids: np.ndarray) -> np.ndarray:
    classes_per_row = math.ceil(len(class_ids) / MAX_MATRIX_ROWS)
    background = math.ceil(len(class_ids) / classes_per_row)
    pairs = confusion[:, :2]
    predicted, true = np.where(pairs < 0, background, np.searchsorted(class_ids, pairs) // classes_per_row).T
    matrix = np.zeros((background + 1, background + 1))
    np.add.at(matrix, (predicted, true), confusion[:, 2])
    return matrix / np.maximum(matrix.sum(0), 1)


def _draw_text(
    image: np.ndarray,
    label: Label,
    position: tuple[float, float],
    size: int = 15,
    anchor: str = "mm",
    colour: str = "black",
) -> None:
    """Text at (x, y), with Pillow's `anchor`. `image` may be a rotated view."""
    font = open_font(label.font, size)
    left, top, right, bottom = map(int, font.getbbox(label.text, anchor=anchor))
    x, y = map(round, position)
    rows = slice(max(y + top, 0), y + bottom + 1)
    columns = slice(max(x + left, 0), x + right + 1)
    if image[rows, columns].size:
        patch = Image.fromarray(image[rows, columns])
        ImageDraw.Draw(patch).text((x - columns.start, y - rows.start), label.text, colour, font, anchor)
        image[rows, columns] = patch
