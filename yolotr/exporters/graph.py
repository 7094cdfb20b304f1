"""A detector as one traceable graph, from uint8 pictures to named boxes. docs/export.md has its inputs and outputs."""

import io
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.engine.inference.backends.exported import INPUTS, OUTPUTS
from yolotr.models.cells import box_shares
from yolotr.structures import TOP_K
from yolotr.system.optional import require

OPSET = 17


def to_onnx(module: nn.Module, example: Mapping[str, Any], outputs: Sequence[str], axes: Mapping[str, Any]) -> Any:
    """`example` are the inputs by name, and `axes` the names of their variable dimensions.

    By tracing: torch.export takes ten times as long, and fixes the sizes that decide how a map is cut into windows.
    """
    onnx, file = require("onnx", "export"), io.BytesIO()
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")
        names: Any = {"input_names": list(example), "output_names": list(outputs), "dynamic_axes": axes}
        torch.onnx.export(module.eval(), tuple(example.values()), file, opset_version=OPSET, dynamo=False, **names)  # type: ignore[arg-type]
    model = onnx.load_from_string(file.getvalue())
    for index, node in reversed(list(enumerate(model.graph.node))):
        if node.op_type == "Constant":  # NNCF only follows constants that are initializers
            model.graph.initializer.append(node.attribute[0].t)
            model.graph.initializer[-1].name = node.output[0]
            del model.graph.node[index]
    return model


def detector_to_onnx(checkpoint: DetectorCheckpoint) -> Any:
    side = 2 * checkpoint.model.stride
    values = torch.zeros(2, side, side, 3, dtype=torch.uint8), torch.zeros(1), torch.ones(1), torch.tensor([2])
    axes = {INPUTS[0]: {0: "batch", 1: "height", 2: "width"}} | {name: {0: "found"} for name in OUTPUTS}
    return to_onnx(_Graph(checkpoint), dict(zip(INPUTS, values, strict=True)), OUTPUTS, axes)


class _Features(nn.Module):
    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, images: Tensor) -> list[Tensor]:
        return self.model.forward_features(images.permute(0, 3, 1, 2).float() / 255)


class _Graph(nn.Module):
    def __init__(self, checkpoint: DetectorCheckpoint) -> None:
        super().__init__()
        model = checkpoint.model.fuse(checkpoint.metadata.calibration)
        self.features, self.top = _Features(model), min(TOP_K, len(model.names))

    def forward(self, images: Tensor, least: Tensor, iou: Tensor, most: Tensor) -> tuple[Tensor, ...]:
        head = self.features.model.head
        output = head(self.features(images))
        slots = torch.cat([grid.flatten(1, 3) for grid in output.grids], 1)
        table = torch.cat([_table(level, grid) for level, grid in enumerate(output.grids)])
        boxes, objectness = head.boxes_of(slots, _Cells(table, table[:, 0]))
        chosen = _Suppress.apply(boxes, objectness[:, None], most, iou, least)
        chosen = torch.cat([torch.zeros(1, 3, dtype=torch.int64), chosen])  # runtimes cannot reshape no rows
        picture, slot = chosen[:, 0], chosen[:, 2]
        rows = picture * slots.shape[1] + slot
        boxes, objectness = boxes.flatten(0, 1)[rows], objectness.flatten()[rows]
        logits = head.classify(output, _Cells(table[slot], picture), boxes)
        probabilities, ids = (logits.softmax(1) if head.exclusive else logits.sigmoid()).topk(self.top)
        return tuple(column[1:] for column in (picture, boxes, objectness, logits, ids, probabilities))


def _table(level: int, grid: Tensor) -> Tensor:
    """(H * W * anchors, 4) the level, anchor, row and column of each slot of a (B, H, W, anchors, 5) grid."""
    row, column, anchor = torch.meshgrid(*(torch.arange(side) for side in grid.shape[1:4]), indexing="ij")
    return torch.stack([0 * row + level, anchor, row, column], 3).reshape(-1, 4)


class _Suppress(torch.autograd.Function):
    """ONNX's NonMaxSuppression: (N, 3) picture, 0 and slot. While tracing, only the shape of its result matters."""

    @staticmethod
    def forward(context: object, *inputs: Tensor) -> Tensor:
        return torch.zeros(2, 3, dtype=torch.int64)

    @staticmethod
    def symbolic(graph: Any, *inputs: Any) -> Any:
        return graph.op("NonMaxSuppression", *inputs)


class _Cells:
    """`Cells` for a graph, which cannot split its rows by their values: each takes every branch and keeps its own."""

    def __init__(self, table: Tensor, image: Tensor) -> None:
        self.level, self.anchor, self.row, self.column = (table[:, i] for i in range(4))
        self.image = image

    def by_level(self, layers: Iterable[Callable[[Tensor], Tensor]], maps: Sequence[Tensor]) -> Tensor:
        parts = [self._own(level, layer, grid) for level, (layer, grid) in enumerate(zip(layers, maps, strict=True))]
        return sum(parts[1:], parts[0])

    def by_anchor(self, layers: Iterable[tuple[Tensor, Tensor]], maps: Sequence[Tensor]) -> Tensor:
        def per_anchor(weight: Tensor, bias: Tensor) -> Callable[[Tensor], Tensor]:
            mine = [(self.anchor == anchor).float()[:, None] for anchor in range(len(bias))]
            return lambda rows: sum(F.linear(rows, w, b) * own for w, b, own in zip(weight, bias, mine, strict=True))  # type: ignore[return-value]

        return self.by_level([per_anchor(*layer) for layer in layers], maps)

    def means(self, grid: Tensor, boxes: Tensor) -> Tensor:
        mine = (self.image[:, None] == torch.arange(grid.shape[0])).float()
        shares = box_shares(boxes, *grid.shape[2:])[:, None] * mine[..., None]
        return shares.flatten(1) @ grid.permute(0, 2, 3, 1).flatten(0, 2)

    def _own(self, level: int, layer: Callable[[Tensor], Tensor], grid: Tensor) -> Tensor:
        mine = (self.level == level).long()
        places = ((self.image * grid.shape[2] + self.row) * grid.shape[3] + self.column) * mine
        return layer(grid.permute(0, 2, 3, 1).flatten(0, 2)[places]) * mine[:, None].float()
