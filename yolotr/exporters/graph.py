"""A detector as one traceable graph, from uint8 images to labelled boxes. docs/export.md has its inputs and outputs."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Protocol, cast

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.engine.inference.backends.exported import INPUTS, OUTPUTS
from yolotr.errors import ConfigError
from yolotr.exporters.tracing import trace
from yolotr.models.cells import Cells, box_shares
from yolotr.models.detector import Detector
from yolotr.structures import TOP_K

if TYPE_CHECKING:
    from onnx import ModelProto


def detector_to_onnx(checkpoint: DetectorCheckpoint) -> "ModelProto":
    """The fused and calibrated detector with NMS inside, for any batch size and any multiple of its stride."""
    backbone = checkpoint.model.pretrained_backbone
    if backbone and not backbone.exportable:
        raise ConfigError(
            f"the backbone {backbone.name} cannot be exported for variable image sizes; "
            "predict with the checkpoint, or train with a convolutional or Swin backbone"
        )
    side = 2 * checkpoint.model.stride
    images, min_objectness, max_iou, max_boxes = INPUTS
    example = {
        images: torch.zeros(2, side, side, 3, dtype=torch.uint8),
        min_objectness: torch.zeros(1),
        max_iou: torch.ones(1),
        max_boxes: torch.tensor([2]),
    }
    dynamic_axes = {images: {0: "batch", 1: "height", 2: "width"}} | {name: {0: "found"} for name in OUTPUTS}
    return trace(_Graph(checkpoint.model.fuse(checkpoint.metadata.calibration)), example, OUTPUTS, dynamic_axes)


class _Features(nn.Module):
    def __init__(self, model: Detector) -> None:
        super().__init__()
        self.model = model

    def forward(self, images: Tensor) -> list[Tensor]:
        return self.model.forward_features(images.permute(0, 3, 1, 2).float() / 255)


class _Graph(nn.Module):
    def __init__(self, model: Detector) -> None:
        super().__init__()
        self.features = _Features(model)
        self.top_k = min(TOP_K, len(model.names))

    def forward(self, images: Tensor, min_objectness: Tensor, max_iou: Tensor, max_boxes: Tensor) -> tuple[Tensor, ...]:
        head = self.features.model.head
        output = head(self.features(images))
        slots = torch.cat([grid.flatten(1, 3) for grid in output.grids], 1)
        table = torch.cat([_slot_table(level, grid) for level, grid in enumerate(output.grids)])
        boxes, objectness = head.decode_logits(slots, cast(Cells, _TracedCells(table, table[:, 0])))

        kept = _NonMaxSuppression.apply(boxes, objectness[:, None], max_boxes, max_iou, min_objectness)
        kept = torch.cat([torch.zeros(1, 3, dtype=torch.int64), kept])  # runtimes cannot reshape no rows
        image = kept[:, 0]
        slot = kept[:, 2]
        rows = image * slots.shape[1] + slot
        boxes = boxes.flatten(0, 1)[rows]
        objectness = objectness.flatten()[rows]

        logits = head.classify(output, cast(Cells, _TracedCells(table[slot], image)), boxes)
        probabilities, class_ids = (logits.softmax(1) if head.exclusive else logits.sigmoid()).topk(self.top_k)
        return tuple(column[1:] for column in (image, boxes, objectness, logits, class_ids, probabilities))


def _slot_table(level: int, grid: Tensor) -> Tensor:
    """(H * W * anchors, 4) the level, anchor, row and column of each slot of a (B, H, W, anchors, 5) grid."""
    row, column, anchor = torch.meshgrid([torch.arange(side) for side in grid.shape[1:4]], indexing="ij")
    return torch.stack([0 * row + level, anchor, row, column], 3).reshape(-1, 4)


class _GraphBuilder(Protocol):
    def op(self, name: str, *inputs: torch.Value) -> torch.Value: ...


class _NonMaxSuppression(torch.autograd.Function):
    """ONNX's operator: (N, 3) image, 0 and slot. While tracing, only the shape of its result matters."""

    @staticmethod
    def forward(context: object, *inputs: Tensor) -> Tensor:
        return torch.zeros(2, 3, dtype=torch.int64)

    @staticmethod
    def symbolic(graph: _GraphBuilder, *inputs: torch.Value) -> torch.Value:
        return graph.op("NonMaxSuppression", *inputs)


class _TracedCells:
    """`Cells` for a graph, which cannot split its rows by their values: a row takes every branch, and keeps one."""

    def __init__(self, table: Tensor, image: Tensor) -> None:
        self.level, self.anchor, self.row, self.column = (table[:, i] for i in range(4))
        self.image = image

    def by_level(self, layers: Iterable[Callable[[Tensor], Tensor]], maps: Sequence[Tensor]) -> Tensor:
        terms = []
        for level, (layer, grid) in enumerate(zip(layers, maps, strict=True)):
            mask = (self.level == level).long()
            indices = ((self.image * grid.shape[2] + self.row) * grid.shape[3] + self.column) * mask
            terms.append(layer(grid.permute(0, 2, 3, 1).flatten(0, 2)[indices]) * mask[:, None].float())
        return sum(terms[1:], terms[0])

    def by_anchor(self, layers: Iterable[tuple[Tensor, Tensor]], maps: Sequence[Tensor]) -> Tensor:
        return self.by_level([partial(self._anchor_linear, weights, biases) for weights, biases in layers], maps)

    def means(self, grid: Tensor, boxes: Tensor) -> Tensor:
        mask = (self.image[:, None] == torch.arange(grid.shape[0])).float()
        shares = box_shares(boxes, *grid.shape[2:])[:, None] * mask[..., None]
        return shares.flatten(1) @ grid.permute(0, 2, 3, 1).flatten(0, 2)

    def _anchor_linear(self, weights: Tensor, biases: Tensor, features: Tensor) -> Tensor:
        terms = [
            F.linear(features, weight, bias) * (self.anchor == anchor).float()[:, None]
            for anchor, (weight, bias) in enumerate(zip(weights, biases, strict=True))
        ]
        return sum(terms[1:], terms[0])
