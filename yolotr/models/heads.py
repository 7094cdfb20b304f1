"""Detection heads. Boxes and objectness are dense; classes are computed at chosen cells only. All of it is fp32."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from yolotr.metadata import Calibration
from yolotr.models.cells import Cells


@dataclass(frozen=True)
class HeadOutput:
    """The dense output of a detection head.

    Attributes:
        grids: for every level (B, H, W, anchors, 5) logits: the box's x, y, width and height, and objectness.
        maps: the head's (B, C, H, W) inputs, which `Head.classify` reads.
    """

    grids: list[Tensor]
    maps: list[Tensor]


class Head(nn.Module):
    """The anchor-based boxes and objectness of YOLOv5. Subclasses say which class a box has.

    Args:
        widths: the channels of the input maps, the levels first.
        strides: of those maps, in pixels.
        anchors: (levels, anchors, 2) widths and heights in pixels.
    """

    exclusive: bool
    """Whether an object has exactly one class (softmax), or every class is a separate question (sigmoid)."""

    anchors: Tensor
    level_strides: Tensor

    def __init__(self, widths: Sequence[int], strides: Sequence[int], anchors: Tensor) -> None:
        super().__init__()
        levels, count = anchors.shape[:2]
        self.strides = tuple(strides[:levels])
        self.register_buffer("anchors", anchors)
        self.register_buffer("level_strides", torch.tensor(self.strides, dtype=torch.float32), persistent=False)
        layers = [nn.Linear(width, count * 5) for width in widths[:levels]]
        for layer, stride in zip(layers, self.strides, strict=True):
            layer.bias.data[4::5] += math.log(8 * (stride / 640) ** 2)  # expect 8 objects in 640x640
        self.box = nn.ModuleList(layers)

    def forward(self, maps: list[Tensor]) -> HeadOutput:
        with torch.autocast(maps[0].device.type, enabled=False):
            grids = [
                layer(grid.permute(0, 2, 3, 1).float()).reshape(-1, *grid.shape[2:], self.anchors.shape[1], 5)
                for layer, grid in zip(self.box, maps, strict=False)
            ]
        return HeadOutput(grids, maps)

    def decode(self, output: HeadOutput, cells: Cells) -> tuple[Tensor, Tensor]:
        """(N, 4) pixel xyxy boxes and (N,) objectness at `cells`."""
        return self.decode_logits(cells.values(output.grids), cells)

    def decode_logits(self, values: Tensor, cells: Cells) -> tuple[Tensor, Tensor]:
        """`decode`, from the cells' (..., N, 5) logits t, by YOLOv5's formulas.

        centre = (cell + 2 sigmoid(t_xy) - 0.5) stride, and size = (2 sigmoid(t_wh))^2 anchor.
        """
        offset, size, objectness = values.sigmoid().split([2, 2, 1], -1)
        corner = torch.stack([cells.column, cells.row], 1)
        centre = (corner + 2 * offset - 0.5) * self.level_strides[cells.level][:, None]
        half = 2 * size.square() * self.anchors.flatten(0, 1)[cells.level * self.anchors.shape[1] + cells.anchor]
        return torch.cat([centre - half, centre + half], -1), objectness[..., 0]

    def classify(self, output: HeadOutput, cells: Cells, boxes: Tensor) -> Tensor:
        """(N, classes) logits at `cells`, whose decoded `boxes` are given."""
        raise NotImplementedError

    def class_rows(self) -> dict[str, int]:
        """The parameters that have one row a class, and the dimension of those rows."""
        raise NotImplementedError

    def fuse(self, calibration: Calibration) -> None:
        """Move the calibration into the weights: Platt scaling of objectness, and the temperature of the classes."""
        gain, offset = calibration.objectness
        for name, parameter in self.box.named_parameters():
            parameter[4::5] = gain * parameter[4::5] + offset * name.endswith("bias")
        for name in self.class_rows():
            self.get_parameter(name).div_(calibration.temperature)

    def output_parameters(self) -> list[nn.Parameter]:
        """The parameters of the layers that give boxes, objectness and class logits."""
        return [*self.box.parameters(), *map(self.get_parameter, self.class_rows())]


class RowNorm(nn.BatchNorm1d):
    """BatchNorm for any number of rows. Fewer than two have no statistics, and get the running ones."""

    def forward(self, x: Tensor) -> Tensor:
        if self.training and len(x) > 1:
            return super().forward(x)
        return F.batch_norm(x, self.running_mean, self.running_var, self.weight, self.bias, eps=self.eps)


class _AnchorClassifier(nn.Module):
    """One linear classifier for each anchor of a level. The bias starts at YOLOv5's prior, 0.6 over all classes."""

    def __init__(self, width: int, anchors: int, classes: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.empty(anchors, classes, width).uniform_(-1, 1) / math.sqrt(width))
        self.bias = nn.Parameter(torch.full((anchors, classes), math.log(0.6 / (classes - 0.99999))))


class Detect(Head):
    """YOLOv5's head: independent class scores, linear in the cell's feature."""

    exclusive = False

    def __init__(self, widths: Sequence[int], strides: Sequence[int], classes: int, anchors: Tensor) -> None:
        if len(widths) != len(anchors):
            raise ValueError(f"{len(widths)} inputs need as many rows of anchors, not {len(anchors)}")
        super().__init__(widths, strides, anchors)
        self.classes = nn.ModuleList(_AnchorClassifier(width, anchors.shape[1], classes) for width in widths)

    def classify(self, output: HeadOutput, cells: Cells, boxes: Tensor) -> Tensor:
        layers = [(layer.get_parameter("weight"), layer.get_parameter("bias")) for layer in self.classes]
        return cells.by_anchor(layers, output.maps[: len(self.box)])

    def class_rows(self) -> dict[str, int]:
        return {f"classes.{name}": 1 for name, _ in self.classes.named_parameters()}


class FineDetect(Detect):
    """The head for look-alike classes: one softmax classifier, shared by the levels, that sees the whole object.

    Inputs after the levels are context maps, which are averaged inside the box. Those averages and the cell's feature
    are projected, summed and normalised; the classifier reads that.

    Args:
        widths, strides, anchors: as for `Head`.
        classes: their number.
        hidden: the width of the projection.
        anchored: start the classifier at zero and add it to YOLOv5's class scores, so that a model keeps the classes
            which its initial weights know.
    """

    exclusive = True

    def __init__(
        self,
        widths: Sequence[int],
        strides: Sequence[int],
        classes: int,
        anchors: Tensor,
        *,
        hidden: int = 512,
        anchored: bool = False,
    ) -> None:
        levels = len(anchors)
        if len(widths) < levels:
            raise ValueError(f"{levels} rows of anchors need as many inputs, not {len(widths)}")
        super().__init__(widths[:levels], strides, classes, anchors)
        self.context_strides = tuple(strides[levels:])
        self.from_cell = nn.ModuleList(nn.Linear(width, hidden, bias=False) for width in widths[:levels])
        self.from_box = nn.ModuleList(nn.Linear(width, hidden, bias=False) for width in widths[levels:])
        self.norm = RowNorm(hidden, momentum=0.03)
        self.classifier = nn.Linear(hidden, classes)
        if anchored:
            for parameter in self.classifier.parameters():
                nn.init.zeros_(parameter)
        else:
            self.classes = nn.ModuleList()

    def classify(self, output: HeadOutput, cells: Cells, boxes: Tensor) -> Tensor:
        levels = len(self.box)
        hidden = cells.by_level(self.from_cell, output.maps[:levels])
        for layer, grid, stride in zip(self.from_box, output.maps[levels:], self.context_strides, strict=True):
            hidden = hidden + layer(cells.means(grid, boxes.detach() / stride))
        logits = self.classifier(self.norm(hidden))
        return logits + super().classify(output, cells, boxes) if self.classes else logits

    def class_rows(self) -> dict[str, int]:
        return {"classifier.weight": 0, "classifier.bias": 0, **super().class_rows()}
