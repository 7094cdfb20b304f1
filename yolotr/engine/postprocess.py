"""From a head's output to detections. No step has a time limit, so no result depends on the clock."""

import math
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torchvision.ops import batched_nms, nms

from yolotr.nn.cells import Cells
from yolotr.nn.heads import Head, HeadOutput
from yolotr.structures import TOP_K, Detections

MOST_CANDIDATES = 30_000
"""Of a picture's candidates, this many of the best enter NMS, as in YOLOv5."""
CELLS_PER_OBJECT = 20
"""About how many cells answer to one object. With one class a box, more candidates than that cannot be needed."""


@dataclass(frozen=True)
class Selection:
    """Which boxes to keep.

    Attributes:
        objectness, confidence: a box must be above both. Confidence is never above objectness.
        every_class: list a box once for each class that passes, as YOLOv5 validates. Not for exclusive heads.
    """

    objectness: float
    confidence: float
    iou: float
    most: int
    classes: tuple[int, ...] | None = None
    agnostic: bool = False
    every_class: bool = False


def find_objects(head: Head, output: HeadOutput, names: tuple[str, ...], rule: Selection) -> list[Detections]:
    """Each picture's detections, in the pixels of the network's input."""
    cells = _passing(output, rule.objectness)
    boxes, objectness = head.decode(output, cells)
    pictures = range(len(output.grids[0]))
    if head.exclusive:
        # Whether something is there does not depend on its class, so only the survivors are named.
        survivors, most = [], min(max(CELLS_PER_OBJECT * rule.most, 3000), MOST_CANDIDATES)
        for picture in pictures:
            rows = torch.from_numpy(np.flatnonzero(cells.table[:, 2] == picture)).to(boxes.device)
            survivors.append(rows[suppress(boxes[rows], objectness[rows], None, rule.iou, most)])
        kept = torch.cat(survivors).sort().values
        cells, boxes, objectness = cells.take(kept.cpu().numpy()), boxes[kept], objectness[kept]
        return _name_survivors(head.classify(output, cells, boxes), cells, boxes, objectness, names, rule, pictures)

    found = []
    for picture in pictures:
        own = np.flatnonzero(cells.table[:, 2] == picture)
        rows = torch.from_numpy(own).to(boxes.device)
        probabilities = head.classify(output, cells.take(own), boxes[rows]).sigmoid()
        found.append(_select_independent(probabilities, boxes[rows], objectness[rows], names, rule))
    return found


def suppress(boxes: Tensor, scores: Tensor, class_id: Tensor | None, iou: float, most: int = MOST_CANDIDATES) -> Tensor:
    """The rows that survive NMS, best first. With `class_id`, only boxes of one class suppress each other."""
    if len(scores) > most:
        best = scores.argsort(descending=True, stable=True)[:most]
        return best[suppress(boxes[best], scores[best], None if class_id is None else class_id[best], iou, most)]
    if class_id is None or not len(boxes):
        return nms(boxes, scores, iou)
    # batched_nms keeps classes apart by offsets, which needs coordinates from 0 and, with many classes, more digits.
    exact = torch.float32 if boxes.is_mps else torch.float64
    return batched_nms(boxes.to(exact) - boxes.min(), scores.to(exact), class_id, iou)


def _passing(output: HeadOutput, threshold: float) -> Cells:
    logit = math.log(threshold / (1 - threshold)) if 0 < threshold < 1 else math.copysign(math.inf, threshold - 0.5)
    tables = []
    for level, grid in enumerate(output.grids):
        slots = (grid[..., 4].permute(3, 0, 1, 2) > logit).nonzero().cpu().numpy()
        tables.append(np.column_stack([np.full(len(slots), level), slots]))
    return Cells(np.concatenate(tables), (len(output.grids), output.grids[0].shape[3]), output.grids[0].device)


def _name_survivors(
    logits: Tensor,
    cells: Cells,
    boxes: Tensor,
    objectness: Tensor,
    names: tuple[str, ...],
    rule: Selection,
    pictures: range,
) -> list[Detections]:
    probabilities = logits.softmax(1)
    found = detections_of(boxes, objectness, probabilities, probabilities.argmax(1), names)
    wanted = found.confidence > rule.confidence
    if rule.classes is not None:
        wanted &= np.isin(found.class_id, rule.classes)
    order = np.argsort(-found.confidence, kind="stable")
    order = order[wanted[order]]
    return [found[order[cells.table[order, 2] == picture][: rule.most]] for picture in pictures]


def _select_independent(
    probabilities: Tensor, boxes: Tensor, objectness: Tensor, names: tuple[str, ...], rule: Selection
) -> Detections:
    confidence = probabilities * objectness[:, None]
    if rule.every_class:
        rows, class_id = (confidence > rule.confidence).nonzero().unbind(1)
    else:
        best, class_id = confidence.max(1)
        rows = (best > rule.confidence).nonzero()[:, 0]
        class_id = class_id[rows]
    if rule.classes is not None:
        wanted = torch.isin(class_id, class_id.new_tensor(rule.classes))
        rows, class_id = rows[wanted], class_id[wanted]
    kept = suppress(boxes[rows], confidence[rows, class_id], None if rule.agnostic else class_id, rule.iou)
    rows, class_id = rows[kept[: rule.most]], class_id[kept[: rule.most]]
    return detections_of(boxes[rows], objectness[rows], probabilities[rows], class_id, names)


def detections_of(
    boxes: Tensor, objectness: Tensor, probabilities: Tensor, class_id: Tensor, names: tuple[str, ...]
) -> Detections:
    confidence = objectness * probabilities.gather(1, class_id[:, None])[:, 0]
    top_probabilities, top_ids = probabilities.topk(min(TOP_K, len(names)))
    columns = boxes, confidence, class_id, objectness, top_ids, top_probabilities
    return Detections(*(column.cpu().numpy() for column in columns), names)  # type: ignore[call-arg, arg-type]
