"""The upright box around each shape that labelling tools draw. Angles are clockwise, in radians."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""x1, y1, x2, y2."""


def pairs(values: Sequence[float]) -> list[Point]:
    """`x1, y1, x2, y2, ...` as points."""
    return list(zip(values[::2], values[1::2], strict=True))


def around_points(points: Iterable[Point]) -> Box:
    """The smallest xyxy box that holds the (x, y) points."""
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def around_boxes(boxes: Iterable[Box]) -> Box:
    """The smallest xyxy box that holds the boxes."""
    return around_points(corner for box in boxes for corner in pairs(box))


def around_rectangle(centre: Point, width: float, height: float, angle: float = 0.0) -> Box:
    """Of a rectangle turned about its centre."""
    cos = abs(math.cos(angle))
    sin = abs(math.sin(angle))
    return _centred(centre, (width * cos + height * sin) / 2, (width * sin + height * cos) / 2)


def around_turned_box(box: Box, angle: float) -> Box:
    """Of a box turned about its centre."""
    if not angle:
        return box
    x1, y1, x2, y2 = box
    return around_rectangle(((x1 + x2) / 2, (y1 + y2) / 2), x2 - x1, y2 - y1, angle)


def around_hinged_rectangle(corner: Point, width: float, height: float, angle: float) -> Box:
    """Of a rectangle turned about its top left corner."""
    x = corner[0] + (width * math.cos(angle) - height * math.sin(angle)) / 2
    y = corner[1] + (width * math.sin(angle) + height * math.cos(angle)) / 2
    return around_rectangle((x, y), abs(width), abs(height), angle)


def around_ellipse(centre: Point, radius_x: float, radius_y: float, angle: float = 0.0) -> Box:
    """The smallest xyxy box that holds an ellipse, which is turned by `angle` radians."""
    cos = math.cos(angle)
    sin = math.sin(angle)
    return _centred(centre, math.hypot(radius_x * cos, radius_y * sin), math.hypot(radius_x * sin, radius_y * cos))


def around_runs(starts: np.ndarray, ends: np.ndarray, line_length: int) -> Box:
    """Of the pixels numbered from each start to before its end, in lines of `line_length`. x is along a line."""
    filled = ends > starts
    if line_length < 1 or not filled.any():
        return 0, 0, 0, 0
    first_line, first = np.divmod(starts[filled], line_length)
    last_line, last = np.divmod(ends[filled] - 1, line_length)
    if (last_line > first_line).any():  # a run that wraps around touches both edges
        return 0, float(first_line.min()), line_length, float(last_line.max() + 1)
    return float(first.min()), float(first_line.min()), float(last.max() + 1), float(last_line.max() + 1)


def _centred(centre: Point, half_width: float, half_height: float) -> Box:
    x, y = centre
    return x - half_width, y - half_height, x + half_width, y + half_height
