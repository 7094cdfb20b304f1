"""The detection loss: YOLOv5's, with cross-entropy for the classes where the head is exclusive."""

import math
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from yolotr.config.hyperparameters import Hyperparameters
from yolotr.engine.training.assign import assign
from yolotr.models.cells import Cells
from yolotr.models.heads import Head, HeadOutput
from yolotr.ops.groups import rank_within
from yolotr.structures import Labels
from yolotr.system.devices import upload

LOSS_NAMES = ("box_loss", "obj_loss", "cls_loss")

CROSS_ENTROPY_GAIN = 0.4
"""Puts cross-entropy on the scale at which YOLOv5's `cls` gains work."""

TEMPERATURE = 1.0
"""Of distillation, in standard deviations of the logits."""

NAMED_CELLS = 4
"""An exclusive head learns each object's class at this many of its cells. They see nearly the same box."""


def complete_iou(a: Tensor, b: Tensor, eps: float = 1e-7) -> Tensor:
    """CIoU (Zheng et al., 2020) of paired (N, 4) xyxy boxes. torchvision's uses masks, which make a GPU wait."""
    a_sides, b_sides = a[:, 2:] - a[:, :2], b[:, 2:] - b[:, :2]
    shared = (torch.minimum(a[:, 2:], b[:, 2:]) - torch.maximum(a[:, :2], b[:, :2])).clamp(min=0)
    overlap = shared[:, 0] * shared[:, 1]
    iou = overlap / (a_sides[:, 0] * a_sides[:, 1] + b_sides[:, 0] * b_sides[:, 1] - overlap + eps)
    hull = torch.maximum(a[:, 2:], b[:, 2:]) - torch.minimum(a[:, :2], b[:, :2])
    apart = ((a[:, :2] + a[:, 2:] - b[:, :2] - b[:, 2:]) / 2).square().sum(1) / (hull.square().sum(1) + eps)
    a_angle, b_angle = (torch.atan(s[:, 0] / (s[:, 1] + eps)) for s in (a_sides, b_sides))
    aspect = ((a_angle - b_angle) * (2 / math.pi)).square()
    return iou - apart - aspect * (aspect / (1 - iou + aspect + eps)).detach()


def distillation(logits: Tensor, taught: Tensor) -> Tensor:
    """The divergence of (N, classes) logits from a teacher's, both standardised (Sun et al., 2024).

    That leaves the teacher's ranking of the wrong classes, which is the lesson, and drops its certainty.
    """
    ours, theirs = (F.layer_norm(each, each.shape[1:]).div(TEMPERATURE).log_softmax(1) for each in (logits, taught))
    return TEMPERATURE**2 * F.kl_div(ours, theirs, reduction="batchmean", log_target=True)


def _some_of_each(owner: np.ndarray) -> np.ndarray:
    """Ascending rows, `NAMED_CELLS` of each object, drawn by a generator that only the batch itself seeds."""
    order = np.random.default_rng(int(owner.sum())).permutation(len(owner))
    return np.sort(order[rank_within(owner[order]) < NAMED_CELLS])


class DetectionLoss:
    """Box, objectness and class losses for one picture on average, in fp32, with YOLOv5's gains applied.

    With `adopt_misfits`, an object that fits no anchor goes to the nearest one.
    """

    def __init__(self, head: Head, hyp: Hyperparameters, imgsz: int, adopt_misfits: bool = False) -> None:
        self.hyp = hyp
        self.adopt_misfits = adopt_misfits
        self.anchors = head.anchors.cpu().numpy()
        levels = len(head.strides)
        balance = (4.0, 1.0, 0.4) if levels == 3 else (4.0, 1.0, 0.25, 0.06, *[0.02] * levels)
        self.level_gain = 3 / levels
        self.object_gains = [hyp.obj * (imgsz / 640) ** 2 * self.level_gain * share for share in balance[:levels]]

    def __call__(self, head: Head, output: HeadOutput, labels: Sequence[Labels]) -> Tensor:
        """(3,) in the order of `LOSS_NAMES`."""
        hyp, device = self.hyp, output.grids[0].device
        shapes = [grid.shape[1:3] for grid in output.grids]
        table, owner = assign(labels, self.anchors, head.strides, shapes, hyp.anchor_t, self.adopt_misfits)
        objects = Labels.join(labels)
        named = _some_of_each(owner) if head.exclusive else np.arange(len(owner))
        cells = Cells(table, self.anchors.shape, device)
        # Each level's mean counts once, however many cells it was given.
        level_share = (self.level_gain / np.array(cells.level_counts)[table[:, 0]]).astype(np.float32)
        wanted_boxes, wanted_class, share, named_rows = (
            upload(array, device)
            for array in (objects.boxes[owner], objects.class_id[owner[named]], level_share, named)
        )
        boxes, _ = head.decode(output, cells)
        overlap = complete_iou(boxes, wanted_boxes)
        box_loss = hyp.box * (share * (1 - overlap)).sum()

        object_loss = box_loss.new_zeros(())
        for level, quality in enumerate(overlap.detach().clamp(min=0).split(cells.level_counts)):
            logits = output.grids[level][..., 4].flatten()
            target = torch.zeros_like(logits).scatter_reduce_(0, cells.slots(level, *shapes[level]), quality, "amax")
            object_loss = object_loss + self.object_gains[level] * self._binary(logits, target, hyp.obj_pw).mean()

        logits = head.classify(output, cells.take(named), boxes[named_rows])
        classes = logits.shape[1]
        if classes == 1 or not len(cells):
            # Other processes may have objects, and wait for this one in the backward pass of a shared BatchNorm.
            class_loss = 0 * logits.sum()
        elif head.exclusive:
            cross_entropy = F.cross_entropy(logits, wanted_class, label_smoothing=hyp.label_smoothing)
            class_loss = CROSS_ENTROPY_GAIN * hyp.cls_pw * cross_entropy
            if objects.teacher_logits is not None:
                taught = upload(objects.teacher_logits[owner[named]], device)
                class_loss = class_loss + CROSS_ENTROPY_GAIN * hyp.distil * distillation(logits, taught.float())
        else:
            blur = hyp.label_smoothing / 2
            target = torch.full_like(logits, blur).scatter_(1, wanted_class[:, None], 1 - blur)
            class_loss = (share * self._binary(logits, target, hyp.cls_pw).sum(1)).sum() / 80
        return torch.stack([box_loss, object_loss, hyp.cls * class_loss])

    def _binary(self, logits: Tensor, target: Tensor, positive_weight: float) -> Tensor:
        """Binary cross-entropy for each value; the focal loss (alpha 0.25) if `fl_gamma` is set."""
        weight = None if positive_weight == 1 else logits.new_full((1,), positive_weight)
        loss = F.binary_cross_entropy_with_logits(logits, target, pos_weight=weight, reduction="none")
        if not self.hyp.fl_gamma:
            return loss
        wrong = torch.lerp(logits.sigmoid(), (-logits).sigmoid(), target)
        return loss * (0.75 - 0.5 * target) * wrong.clamp(min=1e-12) ** self.hyp.fl_gamma
