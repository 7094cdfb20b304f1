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

CLASS_CELLS_PER_OBJECT = 4
"""An exclusive head learns an object's class at this many of its cells. They see nearly the same box."""

COCO_CLASSES = 80
"""YOLOv5 scales its class loss by the number of classes over this."""


def complete_iou(a: Tensor, b: Tensor, eps: float = 1e-7) -> Tensor:
    """(N,) Complete IoU (Zheng et al., 2020) of paired (N, 4) xyxy boxes.

    CIoU = IoU - d^2 / c^2 - alpha v. d is the distance of the centres, c the diagonal of the enclosing box,
    v = (4 / pi^2) (atan(w_a / h_a) - atan(w_b / h_b))^2, and alpha = v / (1 - IoU + v), which has no gradient.
    torchvision's uses masks, which make a GPU wait.
    """
    a_sides = a[:, 2:] - a[:, :2]
    b_sides = b[:, 2:] - b[:, :2]
    shared_sides = (torch.minimum(a[:, 2:], b[:, 2:]) - torch.maximum(a[:, :2], b[:, :2])).clamp(min=0)
    intersection = shared_sides[:, 0] * shared_sides[:, 1]
    iou = intersection / (a_sides[:, 0] * a_sides[:, 1] + b_sides[:, 0] * b_sides[:, 1] - intersection + eps)
    enclosing_sides = torch.maximum(a[:, 2:], b[:, 2:]) - torch.minimum(a[:, :2], b[:, :2])
    centre_offset = (a[:, :2] + a[:, 2:] - b[:, :2] - b[:, 2:]) / 2
    distance = centre_offset.square().sum(1) / (enclosing_sides.square().sum(1) + eps)
    a_angle = torch.atan(a_sides[:, 0] / (a_sides[:, 1] + eps))
    b_angle = torch.atan(b_sides[:, 0] / (b_sides[:, 1] + eps))
    aspect = ((a_angle - b_angle) * (2 / math.pi)).square()
    return iou - distance - aspect * (aspect / (1 - iou + aspect + eps)).detach()


def distillation(logits: Tensor, teacher_logits: Tensor) -> Tensor:
    """Knowledge distillation with logit standardisation (Sun et al., 2024), averaged over (N, classes) logits.

    T^2 KL(softmax(z(teacher) / T) || softmax(z(student) / T)), where z gives a row mean 0 and variance 1. That keeps
    the teacher's ranking of the wrong classes, and drops its certainty.
    """

    def log_probabilities(rows: Tensor) -> Tensor:
        return F.layer_norm(rows, rows.shape[1:]).div(TEMPERATURE).log_softmax(1)

    student = log_probabilities(logits)
    teacher = log_probabilities(teacher_logits)
    return TEMPERATURE**2 * F.kl_div(student, teacher, reduction="batchmean", log_target=True)


def _sample_class_rows(object_index: np.ndarray) -> np.ndarray:
    """Ascending rows, `CLASS_CELLS_PER_OBJECT` an object, drawn by a generator that only the batch itself seeds."""
    order = np.random.default_rng(int(object_index.sum())).permutation(len(object_index))
    return np.sort(order[rank_within(object_index[order]) < CLASS_CELLS_PER_OBJECT])


class DetectionLoss:
    """Box, objectness and class losses for one image on average, in fp32, with YOLOv5's gains applied.

    The box loss is 1 - CIoU at the assigned cells. Objectness is binary cross-entropy at all cells, against the CIoU
    of the cell's box. Classes take cross-entropy in an exclusive head, and binary cross-entropy in YOLOv5's.

    Args:
        head: gives the anchors and the levels.
        hyp: gives the gains, `anchor_t`, `fl_gamma` and `label_smoothing`.
        imgsz: the training size in pixels, by whose square the objectness gain grows.
        adopt_misfits: give an object that fits no anchor to the nearest one.
    """

    def __init__(self, head: Head, hyp: Hyperparameters, imgsz: int, adopt_misfits: bool = False) -> None:
        self.hyp = hyp
        self.adopt_misfits = adopt_misfits
        self.anchors = head.anchors.cpu().numpy()
        levels = len(head.strides)
        balance = (4.0, 1.0, 0.4) if levels == 3 else (4.0, 1.0, 0.25, 0.06, *[0.02] * levels)
        self.level_gain = 3 / levels
        self.object_gains = [hyp.obj * (imgsz / 640) ** 2 * self.level_gain * share for share in balance[:levels]]

    def __call__(self, head: Head, output: HeadOutput, labels: Sequence[Labels]) -> dict[str, Tensor]:
        """The scalar losses under `LOSS_NAMES`, for a batch whose labels have xyxy boxes in pixels."""
        device = output.grids[0].device
        shapes = [grid.shape[1:3] for grid in output.grids]
        table, object_index = assign(labels, self.anchors, head.strides, shapes, self.hyp.anchor_t, self.adopt_misfits)
        objects = Labels.join(labels)
        cells = Cells(table, self.anchors.shape, device)
        # Each level's mean counts once, however many cells it was given.
        cell_weights = upload((self.level_gain / np.array(cells.level_counts)[table[:, 0]]).astype(np.float32), device)

        boxes, _ = head.decode(output, cells)
        ciou = complete_iou(boxes, upload(objects.boxes[object_index], device))
        box_loss = self.hyp.box * (cell_weights * (1 - ciou)).sum()
        object_loss = self._objectness_loss(output, cells, ciou.detach().clamp(min=0))

        class_rows = _sample_class_rows(object_index) if head.exclusive else np.arange(len(cells))
        logits = head.classify(output, cells.take(class_rows), boxes[upload(class_rows, device)])
        if logits.shape[1] == 1 or not len(cells):
            # Other processes may have objects, and wait for this one in the backward pass of a shared BatchNorm.
            class_loss = 0 * logits.sum()
        elif head.exclusive:
            class_loss = self._softmax_loss(logits, objects, object_index[class_rows])
        else:
            class_loss = self._sigmoid_loss(logits, upload(objects.class_id[object_index], device), cell_weights)
        return {"box_loss": box_loss, "obj_loss": object_loss, "cls_loss": self.hyp.cls * class_loss}

    def _objectness_loss(self, output: HeadOutput, cells: Cells, quality: Tensor) -> Tensor:
        """A slot's target is the best `quality` among its objects, or 0 if it has none."""
        loss = quality.new_zeros(())
        for level, level_quality in enumerate(quality.split(cells.level_counts)):
            grid = output.grids[level]
            logits = grid[..., 4].flatten()
            slots = cells.slot_indices(level, *grid.shape[1:3])
            target = torch.zeros_like(logits).scatter_reduce_(0, slots, level_quality, "amax")
            loss = loss + self.object_gains[level] * self._binary_cross_entropy(logits, target, self.hyp.obj_pw).mean()
        return loss

    def _softmax_loss(self, logits: Tensor, objects: Labels, object_index: np.ndarray) -> Tensor:
        class_ids = upload(objects.class_id[object_index], logits.device)
        cross_entropy = F.cross_entropy(logits, class_ids, label_smoothing=self.hyp.label_smoothing)
        loss = CROSS_ENTROPY_GAIN * self.hyp.cls_pw * cross_entropy
        if objects.teacher_logits is None:
            return loss
        teacher_logits = upload(objects.teacher_logits[object_index], logits.device).float()
        return loss + CROSS_ENTROPY_GAIN * self.hyp.distil * distillation(logits, teacher_logits)

    def _sigmoid_loss(self, logits: Tensor, class_ids: Tensor, cell_weights: Tensor) -> Tensor:
        smoothing = self.hyp.label_smoothing / 2
        target = torch.full_like(logits, smoothing).scatter_(1, class_ids[:, None], 1 - smoothing)
        return (cell_weights * self._binary_cross_entropy(logits, target, self.hyp.cls_pw).sum(1)).sum() / COCO_CLASSES

    def _binary_cross_entropy(self, logits: Tensor, target: Tensor, positive_weight: float) -> Tensor:
        """For every value. With `fl_gamma` it is the focal loss (Lin et al., 2017): alpha_t (1 - p_t)^gamma BCE."""
        weight = None if positive_weight == 1 else logits.new_full((1,), positive_weight)
        loss = F.binary_cross_entropy_with_logits(logits, target, pos_weight=weight, reduction="none")
        if not self.hyp.fl_gamma:
            return loss
        error_probability = torch.lerp(logits.sigmoid(), (-logits).sigmoid(), target)
        alpha = 0.75 - 0.5 * target  # 0.25 for a positive
        return loss * alpha * error_probability.clamp(min=1e-12) ** self.hyp.fl_gamma
