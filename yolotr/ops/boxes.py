"""Box geometry on NumPy arrays of shape (N, 4)."""

import numpy as np

ANCHOR_REACH = 4


def to_centres(boxes: np.ndarray) -> np.ndarray:
    """xyxy to centre x, centre y, width, height."""
    return np.concatenate([(boxes[:, :2] + boxes[:, 2:]) / 2, sides(boxes)], 1)


def sides(boxes: np.ndarray) -> np.ndarray:
    """(N, 2) width and height."""
    return boxes[:, 2:] - boxes[:, :2]


def extent(size: tuple[int, int]) -> np.ndarray:
    """The (width, height, width, height) that turns fractions of a (height, width) image into pixels."""
    return np.array([size[1], size[0]] * 2, np.float32)


def clip(boxes: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Limit xyxy boxes to an image of (height, width) `size`."""
    return np.minimum(np.maximum(boxes, 0), extent(size))


def pairwise_iou(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """(len(a), len(b)) intersection over union of xyxy boxes, in float64; 0 if both are empty.

    Example:
        >>> pairwise_iou(np.array([[0, 0, 2, 2]]), np.array([[0, 0, 2, 1]]))
        array([[0.5]])
    """
    a = a.astype(np.float64)
    b = b.astype(np.float64)
    shared = _shared_areas(a, b)
    return shared / np.maximum(sides(a).prod(1)[:, None] + sides(b).prod(1) - shared, 1e-30)


def paired_iou(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """(N,) intersection over union of row i of `a` with row i of `b`; 0 if both are empty."""
    shared = np.maximum(np.minimum(a[:, 2:], b[:, 2:]) - np.maximum(a[:, :2], b[:, :2]), 0).prod(1)
    return shared / np.maximum(sides(a).prod(1) + sides(b).prod(1) - shared, 1e-30)


def share_inside(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """(len(a), len(b)) intersection over the area of the box of `a`, which is how COCO scores a box in a crowd."""
    a = a.astype(np.float64)
    b = b.astype(np.float64)
    return _shared_areas(a, b) / np.maximum(sides(a).prod(1)[:, None], 1e-30)


def _shared_areas(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    width = np.minimum(a[:, None, 2], b[:, 2]) - np.maximum(a[:, None, 0], b[:, 0])
    height = np.minimum(a[:, None, 3], b[:, 3]) - np.maximum(a[:, None, 1], b[:, 1])
    return np.maximum(width, 0) * np.maximum(height, 0)


def size_mismatch(box_sides: np.ndarray, anchors: np.ndarray) -> np.ndarray:
    """(N, A) the largest factor by which a side of each box differs from that side of each anchor; 1 is a match."""
    ratio = np.maximum(box_sides[:, None], 1e-6) / anchors
    return np.maximum(ratio, 1 / ratio).max(2)


def within_reach(box_sides: np.ndarray, anchors: np.ndarray) -> np.ndarray:
    """(N, A) whether each anchor can give each box: a predicted side is 0 to `ANCHOR_REACH` times the anchor's."""
    return (box_sides[:, None] < ANCHOR_REACH * anchors).all(2)
