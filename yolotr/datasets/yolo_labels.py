"""YOLO label files: a row an object, `class x y w h` or `class x1 y1 x2 y2 x3 y3 ...`, in fractions of the picture."""

import math
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from yolotr.datasets.dataset import MAX_BOXES
from yolotr.datasets.problems import report
from yolotr.errors import DataError
from yolotr.ops.boxes import clip, extent, sides
from yolotr.ops.files import list_files, read_lines
from yolotr.structures import Labels

PIXEL_LIMIT = 1.5
"""A value above this is in pixels. Below it, a box that sticks out of the picture is clipped."""
MAX_LABEL_BYTES = 16 << 20


def label_path(image: Path) -> Path:
    """YOLOv5's rule: the last `images` folder becomes `labels`. Without one, the label is beside the picture."""
    return _label_folder(image.parent) / f"{image.stem}.txt"


def _label_folder(folder: Path) -> Path:
    parts = list(folder.parts)
    for index in reversed(range(len(parts))):
        if parts[index] in ("images", "Images"):
            parts[index] = "labels" if parts[index] == "images" else "Labels"
            break
    return Path(*parts)


class LabelFinder:
    """Finds pictures' label files, with `.txt` in any letter case, from one listing of each folder."""

    def __init__(self) -> None:
        self._listed: dict[Path, dict[str, Path]] = {}

    def find(self, image: Path) -> Path | None:
        folder = image.parent
        if folder not in self._listed:
            files = (file for place in (folder, _label_folder(folder)) for file in list_files(place, {".txt"}, 0))
            self._listed[folder] = {_composed(file.stem): file for file in files}
        return self._listed[folder].get(_composed(image.stem))


def _composed(name: str) -> str:
    """macOS stores `ë` as two characters."""
    return unicodedata.normalize("NFC", name)


def read_labels(path: Path, size: tuple[int, int], class_count: int) -> Labels:
    """The objects of a (height, width) picture. A repeated row counts once."""
    rows: dict[tuple[float, ...], None] = {}
    if len(lines := read_lines(path, MAX_LABEL_BYTES)) > MAX_BOXES:
        raise DataError(f"{path}: more than the limit of {MAX_BOXES:,} boxes a picture")
    for number, line in lines:
        try:
            rows[parse_row(line, class_count)] = None
        except ValueError as error:
            report(f"{path}, line {number}: {error}")
    boxes = clip(np.array([row[1:] for row in rows]).reshape(-1, 4) * extent(size), size)
    # A click without a drag in a labelling tool leaves a box with no area.
    real = (sides(boxes) > 0).all(1)
    return Labels.of(boxes[real], np.array([row[0] for row in rows])[real])


def parse_row(line: str, class_count: int) -> tuple[int, float, float, float, float]:
    """The class and the xyxy fractions of one row."""
    class_id, *values = _numbers(line.partition("#")[0])
    if len(values) != 4 and (len(values) < 6 or len(values) % 2):
        raise ValueError(f"expected `class x y width height` or a polygon, not {len(values) + 1} values")
    if not class_id.is_integer() or not 0 <= class_id < class_count:
        raise ValueError(f"class id {class_id:g} is out of range: the data set has classes 0 to {class_count - 1}")
    if max(values) > PIXEL_LIMIT:
        raise ValueError(f"{max(values):g} looks like pixels; divide by the picture's width and height")
    if len(values) == 4:
        x, y, width, height = values
        if min(width, height) < 0:
            raise ValueError("a width or a height is negative")
        values = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
    x1, y1, x2, y2 = min(values[::2]), min(values[1::2]), max(values[::2]), max(values[1::2])
    if min(x2, y2) < 0 or max(x1, y1) > 1:
        raise ValueError("the box lies outside the picture")
    return int(class_id), x1, y1, x2, y2


def _numbers(line: str) -> list[float]:
    # Commas separate values, unless blanks or semicolons already do: then they are decimal marks.
    words: Sequence[str] = [word for word in re.split(r",?[\s;]+", line.strip().rstrip(",")) if word]
    if len(words) < 5:
        words = [word for word in re.split(r"[\s;,]+", line) if word]
    try:
        numbers = [float(word.replace(",", ".")) for word in words]
    except ValueError:
        numbers = []
    if not numbers or not all(map(math.isfinite, numbers)):
        raise ValueError(f"expected numbers, as in `0 0.5 0.5 0.2 0.3`, not {line[:60]!r}")
    return numbers
