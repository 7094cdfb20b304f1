"""Precision, recall, F1 and AP (the paper's equations 5 to 8), top-1 and top-5, and the confusion matrix."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from yolotr.metrics.matching import match
from yolotr.metrics.outcomes import NEAR_IOU, SHOWN, FalseBoxes, Outcomes
from yolotr.ops.boxes import pairwise_iou, share_inside
from yolotr.ops.groups import first_of_each
from yolotr.structures import Detections, Labels

IOU_THRESHOLDS = np.linspace(0.5, 0.95, 10)
RECALL_POINTS = np.linspace(0, 1, 101)
CONFIDENCE_POINTS = np.linspace(0, 1, 1001)
STRAY_CONFIDENCE = 0.25
"""A box on no object enters the confusion matrix from this confidence."""

METRIC_NAMES = ("precision", "recall", "f1", "map50", "map50_95", "top1", "top5")


def harmonic_mean(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return 2 * a * b / np.maximum(a + b, 1e-30)


@dataclass(frozen=True)
class Scores:
    """Row i of each array is about class `class_ids[i]`; only classes with objects have a row.

    Attributes:
        envelope: (classes, 10, 101) the best precision at each of `IOU_THRESHOLDS` and `RECALL_POINTS`.
        precision, recall: (classes, 1001) at IoU 0.5 and each of `CONFIDENCE_POINTS`.
        named: (classes, 2) objects whose box has their class first, and among its five.
        confusion: (N, 3) predicted class, true class and count, where -1 is the background.
    """

    names: Sequence[str]
    images: int
    class_ids: np.ndarray
    objects: np.ndarray
    envelope: np.ndarray
    precision: np.ndarray
    recall: np.ndarray
    named: np.ndarray
    confusion: np.ndarray
    outcomes: Outcomes
    false_boxes: FalseBoxes

    @property
    def f1(self) -> np.ndarray:
        """(1001,) F1 of the mean precision and the mean recall."""
        return harmonic_mean(self.precision.mean(0), self.recall.mean(0))

    def summary(self) -> dict[str, Any]:
        """The content of `metrics.json`. Precision, recall and F1 are taken at the confidence with the best F1."""
        best = int(self.f1.argmax())

        def figures(rows: slice) -> dict[str, Any]:
            precision, recall = self.precision[rows, best].mean(), self.recall[rows, best].mean()
            envelope, objects = self.envelope[rows], int(self.objects[rows].sum())
            values = precision, recall, harmonic_mean(precision, recall), envelope[:, 0].mean(), envelope.mean()
            top = self.named[rows].sum(0) / objects
            return {**dict(zip(METRIC_NAMES, map(float, (*values, *top)), strict=True)), "objects": objects}

        per_class = [
            {"class_id": class_id, "name": self.names[class_id], **figures(slice(i, i + 1))}
            for i, class_id in enumerate(self.class_ids.tolist())
        ]
        threshold = round(float(CONFIDENCE_POINTS[best]), 3)
        return {
            **figures(slice(None)),
            "false_boxes": len(self.false_boxes.boxes) / self.images,
            "images": self.images,
            "f1_confidence": threshold,
            "per_class": per_class,
        }


class DetectionEvaluator:
    """Give `process` each picture's detections and labels, in one numbering of `names`; then call `evaluate`.

    `records` has an entry a picture. Those of several evaluators can be put together.
    """

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self.reset()

    def reset(self) -> None:
        self.records: list[tuple[Any, ...]] = []

    def process(
        self,
        found: Detections,
        labels: Labels,
        crowds: Labels | None = None,
        difficult: Labels | None = None,
        picture: int = 0,
        shown: np.ndarray | None = None,
    ) -> None:
        """`picture` is the number that `Scores` gives this one. `shown` marks the boxes that detect.py would show."""
        order = np.argsort(-found.confidence, kind="stable")
        shown = (found.objectness > SHOWN if shown is None else shown)[order]
        found = found[order]
        overlaps, excused = pairwise_iou(found.boxes, labels.boxes), _excused(found, crowds, difficult)

        same_class = found.class_id[:, None] == labels.class_id
        correct = match(overlaps * same_class, IOU_THRESHOLDS).T >= 0
        counted = correct | (excused[:, None] < IOU_THRESHOLDS)

        # A box that is listed under several classes is one box, with the class of its best row.
        rows = first_of_each(found.boxes)
        false = rows[shown[rows] & (overlaps[rows] < NEAR_IOU).all(1)]
        false = false[_excused(found[false], crowds, difficult, any_class=True) < NEAR_IOU]
        owner = match(overlaps[rows], IOU_THRESHOLDS[:1])[0]
        judged = (owner >= 0) | (excused[rows] < IOU_THRESHOLDS[0])
        rows, owner = rows[judged], owner[judged]
        near = (overlaps[rows[(owner < 0) & shown[rows]]] >= NEAR_IOU).any(0)
        outcomes = Outcomes.of(picture, labels, found[rows], owner, near, shown[rows])
        strays = found.class_id[rows[(owner < 0) & (found.confidence[rows] >= STRAY_CONFIDENCE)]]
        false_boxes = FalseBoxes.of(picture, found[false])
        self.records.append((found.class_id, found.confidence, correct, counted, strays, outcomes, false_boxes))

    def evaluate(self) -> Scores:
        *columns, parts, false_parts = zip(*self.records, strict=True)
        class_id, confidence, correct, counted, strays = map(np.concatenate, columns)
        outcomes = Outcomes.join(parts)
        false_boxes = FalseBoxes(*map(np.concatenate, zip(*false_parts, strict=True)))
        answer, truth = outcomes.answer, outcomes.truth
        class_ids, objects = np.unique(truth, return_counts=True)
        order = np.lexsort((-confidence, class_id))
        own = [order[start:end] for start, end in np.searchsorted(class_id[order], [class_ids, class_ids + 1]).T]
        curves = [_curves(confidence[r], correct[r], counted[r], count) for r, count in zip(own, objects, strict=True)]
        envelope, precision, recall = (np.stack(column) for column in zip(*curves, strict=True))
        among_five = (answer == truth) | (outcomes.truth_probability > 0)
        named = np.stack([np.bincount(truth, right)[class_ids] for right in (answer == truth, among_five)], 1)
        pairs = np.concatenate([np.stack([answer, truth], 1), np.stack([strays, np.full_like(strays, -1)], 1)])
        confusion = np.column_stack(np.unique(pairs, axis=0, return_counts=True))
        return Scores(
            self.names,
            len(parts),
            class_ids,
            objects,
            envelope,
            precision,
            recall,
            named,
            confusion,
            outcomes,
            false_boxes,
        )


def _excused(found: Detections, crowds: Labels | None, difficult: Labels | None, any_class: bool = False) -> np.ndarray:
    """(N,) the IoU threshold up to which each box is not wrong: its share inside a crowd, its IoU with a difficult."""
    excused = np.zeros(len(found))
    for ignored, overlap in ((crowds, share_inside), (difficult, pairwise_iou)):
        if ignored:
            own = overlap(found.boxes, ignored.boxes) * (any_class | (found.class_id[:, None] == ignored.class_id))
            excused = np.maximum(excused, own.max(1))
    return excused


def _curves(confidence: np.ndarray, correct: np.ndarray, counted: np.ndarray, objects: int) -> tuple[np.ndarray, ...]:
    """One class's rows of `Scores`, from its (N,) descending confidences and (N, 10) matches."""
    found = correct.cumsum(0)
    recall, precision = found / objects, found / np.maximum(counted.cumsum(0), 1)
    best_beyond = np.vstack([np.maximum.accumulate(precision[::-1])[::-1], 0 * IOU_THRESHOLDS])
    envelope = [best_beyond[np.searchsorted(recall[:, t], RECALL_POINTS), t] for t in range(len(IOU_THRESHOLDS))]
    kept = np.searchsorted(-confidence, -CONFIDENCE_POINTS, side="right")
    return np.stack(envelope), np.append(0, precision[:, 0])[kept], np.append(0, recall[:, 0])[kept]
