"""Sliced inference (Akyon et al., 2022), for `--tile`: overlapping tiles beside the whole image."""

import math
from dataclasses import replace

import numpy as np

from yolotr.engine.inference.postprocess import NMSConfig
from yolotr.engine.inference.predictions import RawPredictions
from yolotr.errors import ConfigError
from yolotr.ops.boxes import extent, paired_iou, sides

MIN_OVERLAP = 0.2
"""Of a tile's side. An object that is smaller lies whole in some tile."""
MAX_TILES = 4096
SEAM_MARGIN = 0.01
"""A box that ends within this share of a tile's side from a seam is taken to be cut by it."""
CUT_WEIGHT = 0.5
"""A cut box speaks for its object only if it is twice as confident as a whole one."""


def tile_regions(size: tuple[int, int], side: int) -> np.ndarray:
    """(N, 4) xyxy tiles of one shape, evenly spread over a (height, width) image; none if one would hold it all.

    Example:
        >>> tile_regions((100, 250), 100).tolist()
        [[0, 0, 100, 100], [75, 0, 175, 100], [150, 0, 250, 100]]
    """
    if max(size) <= side:
        return np.empty((0, 4), int)
    slack = [max(length - side, 0) for length in size]
    counts = [math.ceil(length / (side * (1 - MIN_OVERLAP))) + 1 for length in slack]
    if math.prod(counts) > MAX_TILES:
        raise ConfigError(f"--tile {side} cuts {size[1]}x{size[0]} into more than the limit of {MAX_TILES:,} tiles")
    rows, columns = (np.linspace(0, length, count).round() for length, count in zip(slack, counts, strict=True))
    corners = np.stack(np.meshgrid(columns, rows), -1).reshape(-1, 2).astype(int)
    return np.hstack([corners, corners + np.minimum(side, size[::-1])])


def merge_views(
    predictions: RawPredictions, regions: np.ndarray, size: tuple[int, int], nms: NMSConfig, by_class: bool
) -> RawPredictions:
    """One box an object, from all views of one image.

    Two views' boxes are on one object if they agree inside the region that both views see. The best of them stays. If
    a seam cuts it, it grows to hold the other pieces.

    Args:
        predictions: in the image's pixels.
        regions: (N, 4) the view that each row comes from.
        by_class: whole boxes of different classes both stay.
    """
    is_cut = _is_cut(predictions.boxes, regions, size)
    order = np.argsort(-predictions.confidence * np.where(is_cut, CUT_WEIGHT, 1), kind="stable")
    boxes = predictions.boxes.copy()
    is_free = np.ones(len(boxes), bool)
    kept: list[int] = []
    for row in order:
        if not is_free[row]:
            continue
        is_free[row] = False
        may_join = (regions != regions[row]).any(1)
        if by_class:
            may_join &= is_cut | (predictions.class_id == predictions.class_id[row])
        seen = regions[row]
        while True:
            others = np.flatnonzero(is_free & may_join & _touches(boxes, boxes[row]))
            same = others[_shared_iou(boxes[row], seen, boxes[others], regions[others]) > nms.iou]
            is_free[same] = False
            pieces = same[predictions.confidence[same] >= CUT_WEIGHT * predictions.confidence[row]]
            if not (is_cut[row] and len(pieces)):
                break
            boxes[row] = _hull(boxes[[row, *pieces]])
            seen = _hull(np.vstack([seen, regions[pieces]]))
        kept.append(row)
        if len(kept) == nms.max_det:
            break
    return replace(predictions, boxes=boxes)[np.array(kept, int)]


def _is_cut(boxes: np.ndarray, regions: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    is_seam = regions != extent(size) * (0, 0, 1, 1)
    margin = np.maximum(SEAM_MARGIN * sides(regions).max(1, keepdims=True), 2)
    return (is_seam & (np.abs(boxes - regions) <= margin)).any(1)


def _touches(boxes: np.ndarray, box: np.ndarray) -> np.ndarray:
    return (boxes[:, 0] < box[2]) & (boxes[:, 1] < box[3]) & (boxes[:, 2] > box[0]) & (boxes[:, 3] > box[1])


def _shared_iou(box: np.ndarray, region: np.ndarray, boxes: np.ndarray, regions: np.ndarray) -> np.ndarray:
    """(N,) the IoU of `box` with each of `boxes`, both clipped to where their regions overlap."""
    low = np.tile(np.maximum(region[:2], regions[:, :2]), 2)
    high = np.tile(np.minimum(region[2:], regions[:, 2:]), 2)
    return paired_iou(np.clip(box, low, high), np.clip(boxes, low, high))


def _hull(boxes: np.ndarray) -> np.ndarray:
    return np.concatenate([boxes[:, :2].min(0), boxes[:, 2:].max(0)])
