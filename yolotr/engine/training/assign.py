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
    """The (N, 5) table of a `Cells`, and for each row the index, in the joined labels, of the object to find.

    An object goes to every anchor within a factor `limit` of its size: in the cell that holds its centre, and in the
    nearer neighbour along each axis. `shapes` are the levels' (rows, columns). With `adopt_misfits`, an object that
    fits no anchor goes to the nearest that can reach its size.
    """
    objects = Labels.join(labels)
    image = np.repeat(np.arange(len(labels)), [len(part) for part in labels])
    centres = (objects.boxes[:, :2] + objects.boxes[:, 2:]) / 2
    sizes, every_anchor = sides(objects.boxes), anchors.reshape(-1, 2)
    mismatch = size_mismatch(sizes, every_anchor)
    fitting = mismatch < limit
    if adopt_misfits:
        nearest = np.where(within_reach(sizes, every_anchor), mismatch, mismatch + 1e6).argmin(1)
        fitting[np.arange(len(sizes)), nearest] |= ~fitting.any(1)
    fitting = fitting.reshape(len(sizes), *anchors.shape[:2])
    tables, owners = [], []
    for level, (stride, (rows, columns)) in enumerate(zip(strides, shapes, strict=True)):
        position = centres / stride
        own = np.clip(position.astype(np.int64), 0, (columns - 1, rows - 1))
        step = np.sign(position - own - 0.5).astype(np.int64)
        cells = np.stack([own, own + step * (1, 0), own + step * (0, 1)], 1)
        usable = np.logical_and.reduce((cells >= 0) & (cells < (columns, rows)), 2)
        usable[:, 1:] &= step != 0
        anchor, owner, which = np.nonzero(fitting[:, level].T[:, :, None] & usable)
        column, row = cells[owner, which].T
        tables.append(np.stack([np.full_like(anchor, level), anchor, image[owner], row, column], 1))
        owners.append(owner)
    return np.concatenate(tables), np.concatenate(owners)
