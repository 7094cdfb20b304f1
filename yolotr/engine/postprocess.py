"""From a network's candidates to detections, in NumPy, for checkpoints and exports alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from yolotr.engine.naming import Naming
from yolotr.ops.boxes import pairwise_iou
from yolotr.ops.logits import max_logit_margin as standing
from yolotr.ops.logits import sigmoid, softmax
from yolotr.ops.nms import MOST_CANDIDATES, suppress
from yolotr.structures import Detections

SAME_OBJECT_IOU = 0.75
"""Boxes that overlap more than this, and more than `--iou-thres`, are on one object whatever their classes."""
FEWEST_LOOSE = 1200
RIVAL_OBJECTNESS = 0.5
RIVAL_ODDS = 50
"""A box that overlaps a better one less than that stays if it is this sure to be an object, and if each of the two
finds its own class this many times as likely as the other's. Look-alike classes never are."""


@dataclass(frozen=True)
class Selection:
    """Which boxes to keep.

    Attributes:
        objectness, confidence: a box must be above both. Confidence is never above objectness.
        agnostic: boxes suppress each other whatever their classes.
        every_class: list a box once for each class that passes, as YOLOv5 validates. Not for exclusive heads.
    """

    objectness: float
    confidence: float
    iou: float
    most: int
    classes: tuple[int, ...] | None = None
    agnostic: bool = False
    every_class: bool = False

    @property
    def loose_iou(self) -> float:
        """The overlap from which an exclusive head's boxes can be dropped before they are named."""
        return self.iou if self.agnostic else max(self.iou, SAME_OBJECT_IOU)

    @property
    def most_loose(self) -> int:
        """How many boxes may be left at `loose_iou`: several for each object, and all if their classes decide."""
        return MOST_CANDIDATES if self.classes is not None else max(4 * self.most, FEWEST_LOOSE)


class Candidates(NamedTuple):
    """A batch's (N,) picture numbers, (N, 4) boxes in the network's input, (N,) objectness and (N, classes) logits."""

    picture: np.ndarray
    boxes: np.ndarray
    objectness: np.ndarray
    logits: np.ndarray


def rows_by_picture(picture: np.ndarray, count: int) -> list[np.ndarray]:
    order = np.argsort(picture, kind="stable")
    ends = np.bincount(picture, minlength=count).cumsum().tolist()
    return [order[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def shortlist(boxes: np.ndarray, objectness: np.ndarray, rule: Selection) -> tuple[np.ndarray, np.ndarray]:
    """Of one picture's rows, those that are worth naming: the best box of each object, and the rivals of those."""
    apart = suppress(boxes, objectness, rule.loose_iou, most=rule.most_loose)
    most = rule.most if rule.classes is None else len(apart)
    best = np.zeros(len(apart), bool)
    best[suppress(boxes[apart], objectness[apart], rule.iou, most=most)] = True
    return apart[best], apart[~best & (objectness[apart] >= RIVAL_OBJECTNESS)]


def one_class_each(
    candidates: Candidates, lists: Sequence[tuple[np.ndarray, np.ndarray]], naming: Naming, rule: Selection
) -> list[Detections]:
    """Each picture's detections from an exclusive head. `lists` are the pictures' shortlists, in `candidates`."""
    kept = [_with_rivals(candidates, best, rivals, rule.iou) for best, rivals in lists]
    picture, boxes, objectness, logits = (column[np.concatenate(kept)] for column in candidates)
    found = naming(boxes, objectness, softmax(logits), naming.calibration.familiarity(standing(logits)))
    order = ranked(found, rule)
    return [found[order[rows[: rule.most]]] for rows in rows_by_picture(picture[order], len(lists))]


def ranked(found: Detections, rule: Selection) -> np.ndarray:
    """The rows that pass the rule's confidence and classes, best first."""
    wanted = found.confidence > rule.confidence
    if rule.classes is not None:
        wanted &= np.isin(found.class_id, rule.classes)
    order = np.argsort(-found.confidence, kind="stable")
    return order[wanted[order]]


def _with_rivals(candidates: Candidates, kept: np.ndarray, rivals: np.ndarray, iou: float) -> np.ndarray:
    _, boxes, _, logits = candidates
    for rival in rivals:
        near = logits[kept[pairwise_iou(boxes[rival, None], boxes[kept])[0] > iou]]
        own = logits[rival]
        leads = np.minimum(near.max(1) - near[:, own.argmax()], own.max() - own[near.argmax(1)])
        if (leads >= np.log(RIVAL_ODDS)).all():
            kept = np.append(kept, rival)
    return kept


def independent_classes(candidates: Candidates, rows: np.ndarray, naming: Naming, rule: Selection) -> Detections:
    """One picture's detections from a YOLOv5 head, whose classes are separate questions."""
    boxes, objectness, logits = (column[rows] for column in candidates[1:])
    if rule.every_class:
        least = np.clip(rule.confidence / objectness, 1e-30, 1 - 1e-7)
        rows, class_id = np.nonzero(logits > np.log(least / (1 - least))[:, None])
    else:
        rows, class_id = np.arange(len(logits)), logits.argmax(1)
    confidence = objectness[rows] * sigmoid(logits[rows, class_id])
    wanted = confidence > rule.confidence
    if rule.classes is not None:
        wanted &= np.isin(class_id, rule.classes)
    rows, class_id = rows[wanted], class_id[wanted]
    kept = suppress(boxes[rows], confidence[wanted], rule.iou, None if rule.agnostic else class_id, rule.most)
    return naming(boxes[rows[kept]], objectness[rows[kept]], sigmoid(logits[rows[kept]]), class_id=class_id[kept])
