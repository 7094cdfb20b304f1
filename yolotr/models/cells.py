"""A sparse selection of the detector's output, so that boxes and classes are computed only where they are used."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from yolotr.ops.groups import rank_within
from yolotr.system.devices import upload


def box_shares(boxes: Tensor, height: int, width: int) -> Tensor:
    """(..., height * width) each cell's weight in the mean inside (..., 4) boxes, which are xyxy in cells.

    A cell counts by the share of it that the box covers. A box outside the map gets the nearest cells.
    """

    def shares(start: Tensor, end: Tensor, size: int) -> Tensor:
        edges = torch.arange(size, device=boxes.device).float()
        end = torch.maximum(end, start + 0.01).clamp(min=0.5)
        start = torch.minimum(start, edges[-1:] + 0.5)
        covered = (end - edges).clamp(0, 1) - (start - edges).clamp(0, 1)
        return covered / covered.sum(-1, keepdim=True)

    x1, y1, x2, y2 = boxes.split(1, -1)
    return (shares(y1, y2, height).unsqueeze(-1) * shares(x1, x2, width).unsqueeze(-2)).flatten(-2)


def box_means(grid: Tensor, boxes: Tensor) -> Tensor:
    """(B, K, C) the mean of a (B, C, H, W) map inside each of (B, K, 4) boxes, which are xyxy in cells."""
    return box_shares(boxes, *grid.shape[2:]).to(grid.dtype) @ grid.permute(0, 2, 3, 1).flatten(1, 2)


class Cells:
    """Chosen (level, anchor, image, row, column) slots, ordered by level and then by anchor.

    The table stays on the host, so that splitting it by level never waits for a GPU.

    Args:
        table: (N, 5) int64, with the columns in the order above.
        anchors_shape: the numbers of levels and of anchors on a level.
        device: where the attributes `level`, `anchor`, `image`, `row` and `column` are put, as (N,) tensors.

    Example:
        >>> cells = Cells(np.array([[0, 2, 0, 5, 7], [1, 0, 0, 2, 3]]), (3, 3), torch.device("cpu"))
        >>> cells.level_counts
        [1, 1, 0]
    """

    def __init__(self, table: np.ndarray, anchors_shape: Sequence[int], device: torch.device) -> None:
        self.table = table
        levels, anchors = anchors_shape[:2]
        self.counts = np.bincount(table[:, 0] * anchors + table[:, 1], minlength=levels * anchors).reshape(levels, -1)
        self.level_counts: list[int] = self.counts.sum(1).tolist()
        on_device = upload(table, device)
        self.level, self.anchor, self.image, self.row, self.column = on_device.unbind(1)

    def __len__(self) -> int:
        return len(self.table)

    def take(self, rows: np.ndarray) -> "Cells":
        """The cells at these ascending row numbers."""
        return Cells(self.table[rows], self.counts.shape, self.level.device)

    def cell_indices(self, level: int, height: int, width: int) -> Tensor:
        """Where the cells of one level are in its (B, H, W) grid, flattened."""
        rows = self._rows(level)
        return (self.image[rows] * height + self.row[rows]) * width + self.column[rows]

    def slot_indices(self, level: int, height: int, width: int) -> Tensor:
        """Where the cells of one level are in its (B, H, W, anchors) grid, flattened."""
        return self.cell_indices(level, height, width) * self.counts.shape[1] + self.anchor[self._rows(level)]

    def by_level(self, layers: Iterable[Callable[[Tensor], Tensor]], maps: Sequence[Tensor]) -> Tensor:
        """(N, D) each cell's feature through the layer of its level."""
        return torch.cat([layer(rows) for layer, rows in zip(layers, self._features(maps), strict=True)])

    def by_anchor(self, layers: Iterable[tuple[Tensor, Tensor]], maps: Sequence[Tensor]) -> Tensor:
        """(N, D) each cell's feature through its anchor's part of its level's (A, D, C) weight and (A, D) bias."""
        outputs = []
        for (weights, biases), features, counts in zip(layers, self._features(maps), self.counts.tolist(), strict=True):
            for rows, weight, bias in zip(features.split(counts), weights, biases, strict=True):
                outputs.append(F.linear(rows, weight, bias))
        return torch.cat(outputs)

    def means(self, grid: Tensor, boxes: Tensor) -> Tensor:
        """(N, C) fp32: the mean of a (B, C, H, W) map, in each cell's image, inside its box, which is in cells."""
        batch_size = len(grid)
        padded_rows, max_per_image = self._padded_layout
        padded_boxes = boxes.new_zeros(batch_size * max_per_image, 4).index_copy_(0, padded_rows, boxes)
        means = box_means(grid, padded_boxes.unflatten(0, (batch_size, max_per_image)))
        return means.flatten(0, 1).index_select(0, padded_rows).float()

    def _features(self, maps: Sequence[Tensor]) -> list[Tensor]:
        """For each level's (B, C, H, W) map, the (n, C) fp32 features at its cells."""
        return [
            grid.permute(0, 2, 3, 1).flatten(0, 2).index_select(0, self.cell_indices(level, *grid.shape[2:])).float()
            for level, grid in enumerate(maps)
        ]

    def values(self, grids: Sequence[Tensor]) -> Tensor:
        """From each level's (B, H, W, anchors, K) grid, the (N, K) values at all cells."""
        return torch.cat(
            [
                grid.flatten(0, 3).index_select(0, self.slot_indices(level, *grid.shape[1:3]))
                for level, grid in enumerate(grids)
            ]
        )

    @cached_property
    def _padded_layout(self) -> tuple[Tensor, int]:
        """Each cell's row in a flattened (B, max_per_image) table that groups them by image, and `max_per_image`."""
        image = self.table[:, 2]
        rank = rank_within(image)
        max_per_image = int(rank.max(initial=0)) + 1
        return upload(image * max_per_image + rank, self.level.device), max_per_image

    def _rows(self, level: int) -> slice:
        start = sum(self.level_counts[:level])
        return slice(start, start + self.level_counts[level])
