"""Fitting anchors to a data set's boxes."""

from collections.abc import Sequence

import numpy as np

from yolotr.ops.boxes import ANCHOR_REACH, sides, size_mismatch, within_reach
from yolotr.structures import Sample

GOOD_COVERAGE = 0.98
_MAX_BOXES = 20_000


def box_sizes(samples: Sequence[Sample], imgsz: int) -> np.ndarray:
    """(N, 2) the widths and heights that the network sees, of boxes large enough to learn from."""
    sizes = np.concatenate([sides(sample.labels.boxes) * imgsz / max(sample.size) for sample in samples])
    return sizes[sizes.max(1) >= 2]


def coverage(sizes: np.ndarray, anchors: np.ndarray, limit: float) -> float:
    """The share of boxes within a factor `limit` of some anchor, which are those that training can assign."""
    return float((size_mismatch(sizes, anchors.reshape(-1, 2)).min(1) < limit).sum() / max(len(sizes), 1))


def stretch_anchors(sizes: np.ndarray, anchors: np.ndarray) -> np.ndarray:
    """The anchors, with the largest one grown if too many boxes are beyond the reach of all."""
    flat = anchors.reshape(-1, 2).copy()
    if within_reach(sizes, flat).any(1).mean() < GOOD_COVERAGE:
        largest = flat.prod(1).argmax()
        flat[largest] = np.maximum(flat[largest], np.quantile(sizes, 0.995, axis=0) / (ANCHOR_REACH - 1))
    return flat.reshape(anchors.shape)


def fit_anchors(sizes: np.ndarray, strides: Sequence[int], per_level: int) -> np.ndarray:
    """(levels, per_level, 2): k-means on log sizes under the assignment's own distance, small anchors on fine maps."""
    count = len(strides) * per_level
    sizes = sizes[np.argsort(sizes.prod(1))][:: max(len(sizes) // _MAX_BOXES, 1)]
    anchors = sizes[np.linspace(0, len(sizes) - 1, count).round().astype(int)].astype(np.float64)
    for _ in range(50):
        nearest = size_mismatch(sizes, anchors).argmin(1)
        for i in np.unique(nearest):
            anchors[i] = np.exp(np.log(sizes[nearest == i]).mean(0))
    by_area = anchors[np.argsort(anchors.prod(1))].reshape(len(strides), per_level, 2)
    return by_area[np.argsort(np.argsort(strides))].astype(np.float32)
