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
        start, end = torch.minimum(start, edges[-1:] + 0.5), torch.maximum(end, start + 0.01).clamp(min=0.5)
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

    def places(self, level: int, height: int, width: int) -> Tensor:
        """Where the cells of one level are in its (B, H, W) grid, flattened."""
        rows = self._rows(level)
        return (self.image[rows] * height + self.row[rows]) * width + self.column[rows]

    def slots(self, level: int, height: int, width: int) -> Tensor:
        """Where the cells of one level are in its (B, H, W, anchors) grid, flattened."""
        return self.places(level, height, width) * self.counts.shape[1] + self.anchor[self._rows(level)]

    def by_level(self, layers: Iterable[Callable[[Tensor], Tensor]], maps: Sequence[Tensor]) -> Tensor:
        """(N, D) each cell's feature through the layer of its level."""
        return torch.cat([layer(rows) for layer, rows in zip(layers, self._features(maps), strict=True)])

    def by_anchor(self, layers: Iterable[tuple[Tensor, Tensor]], maps: Sequence[Tensor]) -> Tensor:
        """(N, D) each cell's feature through its anchor's part of its level's (A, D, C) weight and (A, D) bias."""
        return torch.cat(
            [
                F.linear(*own)
                for layer, rows, counts in zip(layers, self._features(maps), self.counts.tolist(), strict=True)
                for own in zip(rows.split(counts), *layer, strict=True)
            ]
        )

    def means(self, grid: Tensor, boxes: Tensor) -> Tensor:
        """(N, C) fp32: the mean of a (B, C, H, W) map, in each cell's picture, inside its box, which is in cells."""
        seats, most = self._seats
        seated = boxes.new_zeros(len(grid) * most, 4).index_copy_(0, seats, boxes)
        return box_means(grid, seated.unflatten(0, (len(grid), most))).flatten(0, 1).index_select(0, seats).float()

    def _features(self, maps: Sequence[Tensor]) -> list[Tensor]:
        """For each level's (B, C, H, W) map, the (n, C) fp32 features at its cells."""
        return [
            grid.permute(0, 2, 3, 1).flatten(0, 2).index_select(0, self.places(level, *grid.shape[2:])).float()
            for level, grid in enumerate(maps)
        ]

    def values(self, grids: Sequence[Tensor]) -> Tensor:
        """From each level's (B, H, W, anchors, K) grid, the (N, K) values at all cells."""
        return torch.cat(
            [
                grid.flatten(0, 3).index_select(0, self.slots(level, *grid.shape[1:3]))
                for level, grid in enumerate(grids)
            ]
        )

    @cached_property
    def _seats(self) -> tuple[Tensor, int]:
        """Each cell's row in a flattened (images, most) table that groups the cells by image, and `most`."""
        image = self.table[:, 2]
        rank = rank_within(image)
        most = int(rank.max(initial=0)) + 1
        return upload(image * most + rank, self.level.device), most

    def _rows(self, level: int) -> slice:
        start = sum(self.level_counts[:level])
        return slice(start, start + self.level_counts[level])
