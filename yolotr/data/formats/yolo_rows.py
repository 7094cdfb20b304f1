"""What the numbers of a YOLO label row mean. Past `class x y width height` one row cannot tell, but all of them can."""

import math
import re
from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from yolotr.data.annotations.shapes import Box, around_points, around_rectangle, pairs
from yolotr.errors import DataError
from yolotr.io.problems import note

PIXEL_LIMIT = 1.5
"""A value above this is in pixels. Below it, a box that sticks out of the image is clipped."""
LAST_VALUES = ("track_id", "confidence", "degrees", "radians")
ROW_KINDS = ("polygon", *LAST_VALUES)
_SAMPLED_ROWS = 200
_FEW_ROWS = 5
_FEW_TRACKS = 45


class Row(NamedTuple):
    """`values` follow the class. `ends_in_digits` is whether the last was written as a count is: `7`, not `7.0`."""

    file: Path
    line: int
    class_id: float
    values: Sequence[float]
    ends_in_digits: bool

    @property
    def origin(self) -> str:
        return f"{self.file}, line {self.line}"


@dataclass(frozen=True)
class RowLayout:
    """How to read the rows of a split.

    Attributes:
        keypoints: whether longer rows are a box and keypoints, and not polygons. None if that is not known yet.
        keypoint_values: how many values the keypoints have, if the YAML says so.
        last_value: which of `LAST_VALUES` is the one value too many.
        from_cvat: whether the set is laid out as CVAT's export, whose extra values are track ids.
    """

    keypoints: bool | None = None
    keypoint_values: int | None = None
    last_value: str | None = None
    from_cvat: bool = False


def parse_row(file: Path, line: int, text: str) -> Row:
    """The class and numbers in one line of a label file. `file` and `line` are for messages."""
    words = text.split()
    if "," in text or ";" in text or "#" in text:
        words = _words(text.partition("#")[0])
    try:
        numbers = array("d", map(float, words))
    except ValueError:
        numbers = array("d")
    if not numbers or not math.isfinite(sum(numbers)):
        raise DataError(f"{file}, line {line}: expected numbers, as in `0 0.5 0.5 0.2 0.3`, not {text[:60]!r}")
    return Row(file, line, numbers[0], numbers[1:], words[-1].isdecimal())


def _words(text: str) -> list[str]:
    # Commas separate values, unless blanks or semicolons already do: then they are decimal marks.
    words = [word for word in re.split(r",?[\s;]+", text.strip().rstrip(",")) if word]
    if len(words) < 5:
        words = [word for word in re.split(r"[\s;,]+", text) if word]
    return [word.replace(",", ".") for word in words]


def box_of(row: Row, layout: RowLayout, size: tuple[int, int]) -> Box:
    """The upright box, in fractions of a (height, width) image."""
    values = row.values
    count = len(values)
    if count < 4 or (layout.keypoint_values and count - 4 - layout.keypoint_values not in (0, 1) and count > 4):
        wanted = f"and the {layout.keypoint_values} values of `kpt_shape`" if layout.keypoint_values else "or a polygon"
        raise DataError(f"{row.origin}: expected `class x y width height` {wanted}, not {count + 1} values")
    is_box = count < 6 or layout.keypoints
    if not is_box and count % 2:
        is_track = layout.from_cvat and row.ends_in_digits
        if not (is_track or layout.last_value in ("track_id", "confidence") or _is_parallelogram(values[:-1])):
            raise DataError(f"{row.origin}: expected a polygon, or keypoints and `kpt_shape`, not {count + 1} values")
    coordinates = values[:4] if is_box else values[: count - count % 2]
    if max(coordinates) > PIXEL_LIMIT:
        raise DataError(
            f"{row.origin}: {max(coordinates):g} looks like pixels; divide by the picture's width and height"
        )
    box = _around_box(row, layout, size) if is_box else around_points(pairs(coordinates))
    if min(box[2:]) < 0 or max(box[:2]) > 1:
        raise DataError(f"{row.origin}: the box lies outside the picture")
    return box


def _around_box(row: Row, layout: RowLayout, size: tuple[int, int]) -> Box:
    x, y, width, height = row.values[:4]
    if min(width, height) < 0:
        raise DataError(f"{row.origin}: a width or a height is negative")
    if len(row.values) != 5 or layout.last_value not in ("degrees", "radians"):
        return x - width / 2, y - height / 2, x + width / 2, y + height / 2
    angle = math.radians(row.values[4]) if layout.last_value == "degrees" else row.values[4]
    aspect = size[1] / size[0]  # a box turns in pixels, which are square, and fractions are not
    x1, y1, x2, y2 = around_rectangle((x * aspect, y), width * aspect, height, angle)
    return x1 / aspect, y1, x2 / aspect, y2


def infer_layout(rows: Sequence[Row], stated: RowLayout) -> RowLayout:
    """Complete what the YAML states from all rows of a split, or refuse them as ambiguous."""
    layout = stated
    if stated.last_value is None and not stated.keypoints and (odd := [row for row in rows if len(row.values) == 5]):
        last_value = _last_value(odd, stated.from_cvat)
        if last_value != "track_id":
            note(f"The last value of rows with six is taken for an angle in {last_value}, as in", odd[0].origin)
        layout = replace(layout, last_value=last_value)
    if stated.keypoints is None and (long := [row for row in rows if len(row.values) > 5]):
        layout = replace(layout, keypoints=_have_keypoints(long))
        if layout.keypoints:
            note("Without `kpt_shape`, long rows are taken for a box and keypoints, as in", long[0].origin)
    return layout


def _last_value(rows: Sequence[Row], from_cvat: bool) -> str:
    values = {row.values[4] for row in rows}
    largest = max(map(abs, values))
    counts = all(row.ends_in_digits for row in rows)
    unique = len({(row.file, row.values[4]) for row in rows}) == len({(row.file, *row.values) for row in rows})
    consecutive = largest < _FEW_TRACKS and len(values) >= largest / 2
    if not largest or (counts and (from_cvat or largest > 360 or largest == 1 or (unique and consecutive))):
        return "track_id"
    if 2 * math.pi < largest <= 360 and not (counts and unique):
        return "degrees"
    if 1 < largest <= math.pi + 1e-3 and any(value % 1 for value in values):
        return "radians"
    row = max(rows, key=lambda row: abs(row.values[4]))
    raise DataError(
        f"{row.origin}: the sixth value, {row.values[4]:g}, could be a confidence, a track id or an angle; "
        f"say which in data.yaml, with `label_rows:` and one of {', '.join(LAST_VALUES)}"
    )


def _have_keypoints(rows: Sequence[Row]) -> bool:
    sample = rows[:: len(rows) // _SAMPLED_ROWS + 1]
    lengths = {len(row.values) for row in rows}
    if all(length % 3 == 1 for length in lengths):  # x, y and visibility
        flags = {flag for row in sample for flag in row.values[6::3]}
        if flags <= {0, 1, 2} and 2 in flags:
            return True
        if (flags <= {0, 1} or all(length % 2 for length in lengths)) and _share_inside(sample, 3) >= 0.8:
            return True
    if len(lengths) > 1 or len(rows[0].values) % 2 or _share_inside(sample, 2) < 0.8:
        return False

    # These rows could be either. As a corner, a box's (width, height) is far from its keypoints, or makes edges cross.
    distinct = list({tuple(row.values): row for row in sample}.values())
    signs: Counter[str] = Counter()
    for row in distinct:
        signs["crossed"] += _crosses_itself(row.values)
        signs["far"] += not _inside(row.values[:4], [(row.values[2], row.values[3])])
    if not signs.total() or all(_is_parallelogram(row.values) for row in distinct):
        return False
    if signs["crossed"] >= len(distinct) / 2 or (len(distinct) >= _FEW_ROWS and signs["far"] >= len(distinct) / 2):
        return True
    raise DataError(
        f"{rows[0].origin}: the rows could be polygons, or boxes with keypoints; "
        "say which in data.yaml, with `kpt_shape` or `label_rows: polygon`"
    )


def _share_inside(rows: Sequence[Row], step: int) -> float:
    """Of the rows that make sense as a box in the image with its keypoints. A hidden keypoint is at 0, 0."""
    count = 0
    for row in rows:
        x, y, width, height = box = row.values[:4]
        points = zip(row.values[4::step], row.values[5::step], strict=False)
        in_image = abs(x - 0.5) + width / 2 <= 0.52 and abs(y - 0.5) + height / 2 <= 0.52
        count += in_image and _inside(box, [point for point in points if max(point) > 0])
    return count / len(rows)


def _inside(box: Sequence[float], points: Sequence[tuple[float, float]]) -> bool:
    """Or nearly, since hands and feet stick out."""
    centre_x, centre_y, width, height = box
    return all(abs(x - centre_x) <= 0.6 * width and abs(y - centre_y) <= 0.6 * height for x, y in points)


def _crosses_itself(values: Sequence[float]) -> bool:
    """Whether two edges of the polygon cross, or most of its corners are repeats."""
    starts = np.array(values[:1000]).reshape(-1, 2)
    if 2 * len(np.unique(starts, axis=0)) <= len(starts):
        return True
    edges = np.roll(starts, -1, 0) - starts
    offsets = starts - starts[:, None]
    side = edges[:, None, 0] * offsets[..., 1] - edges[:, None, 1] * offsets[..., 0]
    straddles = side * np.roll(side, -1, 1) < -1e-12
    return bool((straddles & straddles.T).any())


def _is_parallelogram(values: Sequence[float]) -> bool:
    """A turned rectangle is one in fractions of any image."""
    return len(values) == 8 and all(abs(a - b + c - d) < 0.005 for a, b, c, d in (values[::2], values[1::2]))
