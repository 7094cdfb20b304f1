"""A sparse selection of the detector's output, so that boxes and classes are computed only where they are used."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from yolotr.ops.groups import rank_within


class Cells:
    """Chosen (level, anchor, image, row, column) slots, ordered by level and then by anchor.

    The table stays on the host, so that splitting it by level never waits for a GPU.
    """

    def __init__(self, table: np.ndarray, anchors_shape: Sequence[int], device: torch.device) -> None:
        self.table = table
        levels, anchors = anchors_shape[:2]
        self.counts = np.bincount(table[:, 0] * anchors + table[:, 1], minlength=levels * anchors).reshape(levels, -1)
        self.level_counts: list[int] = self.counts.sum(1).tolist()
        on_device = torch.from_numpy(table).to(device, non_blocking=True)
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

    def features(self, maps: Sequence[Tensor]) -> list[Tensor]:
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

    def seats(self) -> tuple[Tensor, int]:
        """Each cell's row in a flattened (images, most) table that groups the cells by image, and `most`."""
        image = self.table[:, 2]
        rank = rank_within(image)
        most = int(rank.max(initial=0)) + 1
        return torch.from_numpy(image * most + rank).to(self.level.device, non_blocking=True), most

    def _rows(self, level: int) -> slice:
        start = sum(self.level_counts[:level])
        return slice(start, start + self.level_counts[level])
