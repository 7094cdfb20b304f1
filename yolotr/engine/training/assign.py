"""YOLOv5's assignment of objects to anchors and cells. It needs no prediction, so it runs on the host."""

from collections.abc import Sequence

import numpy as np

from yolotr.ops.boxes import sides, size_mismatch, within_reach
from yolotr.structures import Labels


def assign(
    labels: Sequence[Labels],
    anchors: np.ndarray,
    strides: Sequence[int],
    shapes: Sequence[Sequence[int]],
    limit: float,
    adopt_misfits: bool = False,
) -> tuple[np.ndarray, np.ndarray]:
    """Choose the anchors and cells that learn every object.

    An object goes to every anchor within a factor `limit` of its size: in the cell that holds its centre, and in the
    nearer neighbour along each axis.

    Args:
        labels: of every image in the batch, with xyxy boxes in pixels.
        anchors: (levels, anchors, 2) widths and heights in pixels.
        strides: of the levels, in pixels.
        shapes: the levels' (rows, columns).
        limit: YOLOv5's `anchor_t`, the bound on max(w / w_a, w_a / w, h / h_a, h_a / h).
        adopt_misfits: give an object that fits no anchor to the nearest that can reach its size.

    Returns:
        The (N, 5) table of a `Cells`, and for each of its rows the object's index in the joined labels.

    Example:
        >>> table, _ = assign([Labels.of([[16, 28, 20, 32]], [0])], np.full((1, 1, 2), 10.0), [8], [(8, 8)], 4.0)
        >>> table[:, 3:].tolist()
        [[3, 2], [3, 1], [4, 2]]
    """
    objects = Labels.join(labels)
    image = np.repeat(np.arange(len(labels)), [len(image_labels) for image_labels in labels])
    centres = (objects.boxes[:, :2] + objects.boxes[:, 2:]) / 2
    matches = _match_anchors(sides(objects.boxes), anchors, limit, adopt_misfits)
    tables = []
    object_indices = []
    for level, (stride, (rows, columns)) in enumerate(zip(strides, shapes, strict=True)):
        cells, usable = _candidate_cells(centres / stride, rows, columns)
        anchor, object_index, candidate = np.nonzero(matches[:, level].T[:, :, None] & usable)
        column, row = cells[object_index, candidate].T
        tables.append(np.stack([np.full_like(anchor, level), anchor, image[object_index], row, column], 1))
        object_indices.append(object_index)
    return np.concatenate(tables), np.concatenate(object_indices)


def _match_anchors(sizes: np.ndarray, anchors: np.ndarray, limit: float, adopt_misfits: bool) -> np.ndarray:
    """(objects, levels, anchors) whether an anchor takes an object."""
    flat_anchors = anchors.reshape(-1, 2)
    mismatch = size_mismatch(sizes, flat_anchors)
    matches = mismatch < limit
    if adopt_misfits:
        nearest = np.where(within_reach(sizes, flat_anchors), mismatch, mismatch + 1e6).argmin(1)
        matches[np.arange(len(sizes)), nearest] |= ~matches.any(1)
    return matches.reshape(len(sizes), *anchors.shape[:2])


def _candidate_cells(centres: np.ndarray, rows: int, columns: int) -> tuple[np.ndarray, np.ndarray]:
    """For (N, 2) centres in cells: the (N, 3, 2) xy of their cell and of two neighbours, and (N, 3) which exist."""
    centre_cell = np.clip(centres.astype(np.int64), 0, (columns - 1, rows - 1))
    step = np.sign(centres - centre_cell - 0.5).astype(np.int64)
    cells = np.stack([centre_cell, centre_cell + step * (1, 0), centre_cell + step * (0, 1)], 1)
    usable = np.logical_and.reduce((cells >= 0) & (cells < (columns, rows)), 2)
    usable[:, 1:] &= step != 0
    return cells, usable
