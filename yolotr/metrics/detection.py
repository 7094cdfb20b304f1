"""Precision, recall, F1 and AP (the paper's equations 5 to 8), top-1 and top-5, and the confusion matrix."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from yolotr.config.files import Document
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
    """2ab / (a + b), which is F1 for a precision and a recall; 0 where both are 0."""
    return 2 * a * b / np.maximum(a + b, 1e-30)


@dataclass(frozen=True)
class Scores:
    """Row i of each array is about class `class_ids[i]`; only classes with objects have a row.

    Attributes:
        envelope: (classes, 10, 101) the best precision at each of `IOU_THRESHOLDS` and `RECALL_POINTS`.
        precision, recall: (classes, 1001) at IoU 0.5 and each of `CONFIDENCE_POINTS`.
        top_k_hits: (classes, 2) objects whose box has their class first, and among its five.
        confusion: (N, 3) predicted class, true class and count, where -1 is the background.
    """

    names: Sequence[str]
    images: int
    class_ids: np.ndarray
    objects: np.ndarray
    envelope: np.ndarray
    precision: np.ndarray
    recall: np.ndarray
    top_k_hits: np.ndarray
    confusion: np.ndarray
    outcomes: Outcomes
    false_boxes: FalseBoxes

    @property
    def f1(self) -> np.ndarray:
        """(1001,) F1 of the mean precision and the mean recall."""
        return harmonic_mean(self.precision.mean(0), self.recall.mean(0))

    def summary(self) -> Document:
        """The content of `metrics.json`. Precision, recall and F1 are taken at the confidence with the best F1."""
        best = int(self.f1.argmax())

        def figures(rows: slice) -> Document:
            precision = self.precision[rows, best].mean()
            recall = self.recall[rows, best].mean()
            objects = int(self.objects[rows].sum())
            top1, top5 = self.top_k_hits[rows].sum(0) / objects
            return {
                "precision": float(precision),
                "recall": float(recall),
                "f1": float(harmonic_mean(precision, recall)),
                "map50": float(self.envelope[rows, 0].mean()),
                "map50_95": float(self.envelope[rows].mean()),
                "top1": float(top1),
                "top5": float(top5),
                "objects": objects,
            }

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


class ImageRecord(NamedTuple):
    """What `DetectionEvaluator` keeps of one image.

    Attributes:
        class_id, confidence: (N,) of its detections, best first.
        true_positive: (N, 10) whether a detection has an object at each of `IOU_THRESHOLDS`.
        counted: (N, 10) whether it counts towards precision, which one on an ignored object does not.
        stray_class_id: the classes of the confident boxes on no object, for the confusion matrix.
    """

    class_id: np.ndarray
    confidence: np.ndarray
    true_positive: np.ndarray
    counted: np.ndarray
    stray_class_id: np.ndarray
    outcomes: Outcomes
    false_boxes: FalseBoxes


class DetectionEvaluator:
    """Scores detections against labels. AP is COCO's (Lin et al., 2014): the mean precision envelope at 101 recalls.

    `records` has an entry an image. Those of several evaluators can be put together.

    Example:
        evaluator = DetectionEvaluator(names)
        for sample in samples:
            evaluator.process(model(sample.path), sample.labels)
        print(evaluator.evaluate().summary()["map50"])
    """

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self.reset()

    def reset(self) -> None:
        """Forget every image."""
        self.records: list[ImageRecord] = []

    def process(
        self,
        detections: Detections,
        labels: Labels,
        crowds: Labels | None = None,
        difficult: Labels | None = None,
        picture: int = 0,
        shown: np.ndarray | None = None,
    ) -> None:
        """Add one image. All class ids index `names`, and all boxes are in the same pixels.

        Args:
            detections: in any order.
            labels: its objects.
            crowds, difficult: ignored objects. A box on one is neither right nor wrong.
            picture: the number that `Scores` gives this image.
            shown: (N,) the boxes that detect.py would show; by default those with an objectness above `SHOWN`.
        """
        if shown is None:
            shown = detections.objectness > SHOWN
        order = np.argsort(-detections.confidence, kind="stable")
        shown = shown[order]
        detections = detections[order]
        overlaps = pairwise_iou(detections.boxes, labels.boxes)
        ignored_overlap = _ignored_overlap(detections, crowds, difficult)

        same_class = detections.class_id[:, None] == labels.class_id
        true_positive = match(overlaps * same_class, IOU_THRESHOLDS).T >= 0
        counted = true_positive | (ignored_overlap[:, None] < IOU_THRESHOLDS)

        # A box that is listed under several classes is one box, with the class of its best row.
        rows = first_of_each(detections.boxes)
        false_rows = rows[shown[rows] & (overlaps[rows] < NEAR_IOU).all(1)]
        false_rows = false_rows[_ignored_overlap(detections[false_rows], crowds, difficult, any_class=True) < NEAR_IOU]

        object_index = match(overlaps[rows], IOU_THRESHOLDS[:1])[0]
        judged = (object_index >= 0) | (ignored_overlap[rows] < IOU_THRESHOLDS[0])
        rows = rows[judged]
        object_index = object_index[judged]
        unmatched = rows[object_index < 0]
        near = (overlaps[unmatched[shown[unmatched]]] >= NEAR_IOU).any(0)
        strays = unmatched[detections.confidence[unmatched] >= STRAY_CONFIDENCE]
        self.records.append(
            ImageRecord(
                class_id=detections.class_id,
                confidence=detections.confidence,
                true_positive=true_positive,
                counted=counted,
                stray_class_id=detections.class_id[strays],
                outcomes=Outcomes.of(picture, labels, detections[rows], object_index, near, shown[rows]),
                false_boxes=FalseBoxes.of(picture, detections[false_rows]),
            )
        )

    def evaluate(self) -> Scores:
        """The scores of all images so far, of which one at least must have an object."""
        outcomes = Outcomes.join([record.outcomes for record in self.records])
        class_ids, objects = np.unique(outcomes.truth, return_counts=True)
        curves = self._class_curves(class_ids, objects)
        in_top1 = outcomes.answer == outcomes.truth
        in_top5 = in_top1 | (outcomes.truth_probability > 0)
        return Scores(
            names=self.names,
            images=len(self.records),
            class_ids=class_ids,
            objects=objects,
            envelope=np.stack([curve.envelope for curve in curves]),
            precision=np.stack([curve.precision for curve in curves]),
            recall=np.stack([curve.recall for curve in curves]),
            top_k_hits=np.stack([np.bincount(outcomes.truth, hits)[class_ids] for hits in (in_top1, in_top5)], 1),
            confusion=outcomes.confusion(np.concatenate([record.stray_class_id for record in self.records])),
            outcomes=outcomes,
            false_boxes=FalseBoxes.join([record.false_boxes for record in self.records]),
        )

    def _class_curves(self, class_ids: np.ndarray, objects: np.ndarray) -> list["_Curves"]:
        class_id = np.concatenate([record.class_id for record in self.records])
        confidence = np.concatenate([record.confidence for record in self.records])
        true_positive = np.concatenate([record.true_positive for record in self.records])
        counted = np.concatenate([record.counted for record in self.records])
        order = np.lexsort((-confidence, class_id))
        starts, ends = np.searchsorted(class_id[order], [class_ids, class_ids + 1])
        curves = []
        for start, end, count in zip(starts, ends, objects, strict=True):
            rows = order[start:end]
            curves.append(_curves(confidence[rows], true_positive[rows], counted[rows], count))
        return curves


def _ignored_overlap(
    detections: Detections, crowds: Labels | None, difficult: Labels | None, any_class: bool = False
) -> np.ndarray:
    """(N,) the IoU threshold up to which a box is not wrong: its share inside a crowd, its IoU with a difficult."""
    largest = np.zeros(len(detections))
    for ignored, overlap in ((crowds, share_inside), (difficult, pairwise_iou)):
        if ignored:
            applies = any_class | (detections.class_id[:, None] == ignored.class_id)
            largest = np.maximum(largest, (overlap(detections.boxes, ignored.boxes) * applies).max(1))
    return largest


class _Curves(NamedTuple):
    """One class's rows of `Scores`."""

    envelope: np.ndarray
    precision: np.ndarray
    recall: np.ndarray


def _curves(confidence: np.ndarray, true_positive: np.ndarray, counted: np.ndarray, objects: int) -> _Curves:
    """From a class's (N,) descending confidences and (N, 10) matches: P = TP / (TP + FP), and R = TP / objects."""
    hits = true_positive.cumsum(0)
    recall = hits / objects
    precision = hits / np.maximum(counted.cumsum(0), 1)
    best_beyond = np.vstack([np.maximum.accumulate(precision[::-1])[::-1], 0 * IOU_THRESHOLDS])
    envelope = [best_beyond[np.searchsorted(recall[:, t], RECALL_POINTS), t] for t in range(len(IOU_THRESHOLDS))]
    kept = np.searchsorted(-confidence, -CONFIDENCE_POINTS, side="right")
    return _Curves(np.stack(envelope), np.append(0, precision[:, 0])[kept], np.append(0, recall[:, 0])[kept])
