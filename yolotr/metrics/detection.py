"""Precision, recall, F1 and AP (the paper's equations 5 to 8), top-1 and top-5, and the confusion matrix."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from yolotr.metrics.matching import match
from yolotr.ops.boxes import pairwise_iou
from yolotr.ops.groups import first_of_each, rank_within
from yolotr.structures import Detections, Labels

IOU_THRESHOLDS = np.linspace(0.5, 0.95, 10)
RECALL_POINTS = np.linspace(0, 1, 101)
CONFIDENCE_POINTS = np.linspace(0, 1, 1001)
MOST_PER_CLASS = 100
"""COCO scores this many detections of each class in a picture."""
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
        return {**figures(slice(None)), "images": self.images, "f1_confidence": threshold, "per_class": per_class}


class DetectionEvaluator:
    """Give `process` each picture's detections and labels, in one numbering of `names`; then call `evaluate`."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self.reset()

    def reset(self) -> None:
        self._ranked: list[tuple[np.ndarray, np.ndarray, np.ndarray]] = []
        self._objects: list[np.ndarray] = []
        self._strays: list[np.ndarray] = []

    def process(self, found: Detections, labels: Labels) -> None:
        found = found[np.argsort(-found.confidence, kind="stable")]
        overlaps = pairwise_iou(found.boxes, labels.boxes)

        scored = rank_within(found.class_id) < MOST_PER_CLASS
        same_class = found.class_id[scored, None] == labels.class_id
        correct = match(overlaps[scored] * same_class, IOU_THRESHOLDS) >= 0
        self._ranked.append((found.class_id[scored], found.confidence[scored], correct.T))

        # A box that is listed under several classes is one box, with the class of its best row.
        boxes = first_of_each(found.boxes)
        owner = match(overlaps[boxes], IOU_THRESHOLDS[:1])[0]
        hits, owners = boxes[owner >= 0], owner[owner >= 0]
        answer, among_five = np.full(len(labels), -1), np.zeros(len(labels), np.int64)
        answer[owners] = found.class_id[hits]
        among_five[owners] = (found.top_ids[hits] == labels.class_id[owners, None]).any(1)
        among_five |= answer == labels.class_id
        self._objects.append(np.stack([answer, labels.class_id, among_five], 1))
        strays = boxes[owner < 0]
        self._strays.append(found.class_id[strays[found.confidence[strays] >= STRAY_CONFIDENCE]])

    def evaluate(self) -> Scores:
        class_id, confidence, correct = (np.concatenate(column) for column in zip(*self._ranked, strict=True))
        answer, truth, among_five = np.concatenate(self._objects).T
        class_ids, objects = np.unique(truth, return_counts=True)
        order = np.lexsort((-confidence, class_id))
        bounds = np.searchsorted(class_id[order], [class_ids, class_ids + 1]).T
        curves = [
            _curves(confidence[order[start:end]], correct[order[start:end]], count)
            for (start, end), count in zip(bounds, objects, strict=True)
        ]
        envelope, precision, recall = (np.stack(column) for column in zip(*curves, strict=True))
        named = np.stack([np.bincount(truth, right)[class_ids] for right in (answer == truth, among_five)], 1)
        strays = np.concatenate(self._strays)
        pairs = np.concatenate([np.stack([answer, truth], 1), np.stack([strays, np.full_like(strays, -1)], 1)])
        confusion = np.column_stack(np.unique(pairs, axis=0, return_counts=True))
        return Scores(self.names, len(self._objects), class_ids, objects, envelope, precision, recall, named, confusion)


def _curves(confidence: np.ndarray, correct: np.ndarray, objects: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """One class's rows of `Scores`, from its (N,) descending confidences and (N, 10) matches."""
    found = correct.cumsum(0)
    recall, precision = found / objects, found / np.arange(1, len(found) + 1)[:, None]
    best_beyond = np.pad(np.maximum.accumulate(precision[::-1])[::-1], ((0, 1), (0, 0)))
    envelope = [best_beyond[np.searchsorted(recall[:, t], RECALL_POINTS), t] for t in range(len(IOU_THRESHOLDS))]
    kept = np.searchsorted(-confidence, -CONFIDENCE_POINTS, side="right")
    return np.stack(envelope), np.append(0, precision[:, 0])[kept], np.append(0, recall[:, 0])[kept]
