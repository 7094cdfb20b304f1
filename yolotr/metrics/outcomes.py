"""What became of each labelled object, and the figures that follow from that, for detectors and MAA alike."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import NamedTuple, Self

import numpy as np

from yolotr.config.files import Document
from yolotr.metrics.calibration import calibration_error
from yolotr.structures import Detections, Labels
from yolotr.taxonomy import Vocabulary

SHOWN = 0.25
"""A box counts as shown above this objectness, as it is in detect.py."""
NEAR_IOU = 0.1
KINDS = ("right", "misnamed", "misplaced", "missed")
RIGHT, MISNAMED, MISPLACED, MISSED = range(len(KINDS))


class FalseBoxes(NamedTuple):
    """The boxes that detect.py would show, and that overlap no labelled object by `NEAR_IOU`; a row each."""

    picture: np.ndarray
    boxes: np.ndarray
    class_id: np.ndarray
    confidence: np.ndarray

    @classmethod
    def of(cls, picture: int, detections: Detections) -> Self:
        """All these detections, of the image with this number."""
        return cls(np.full(len(detections), picture), detections.boxes, detections.class_id, detections.confidence)

    @classmethod
    def join(cls, tables: Sequence[Self]) -> Self:
        """The rows of several, in order."""
        return cls._make(np.concatenate(column) for column in zip(*tables, strict=True))


@dataclass(frozen=True)
class Outcomes:
    """A row for each labelled object. The last two attributes have a row for each box instead.

    Attributes:
        picture, boxes, truth: the object.
        answer: the class of its box, or -1 if it has none.
        probability, truth_probability: of that answer, and of the true class if that is among the five.
        confidence, familiarity, group_ids: of its box.
        shown, near: whether detect.py would show that box; and whether it would show another that touches the object.
        box_confidence, box_right: whether each box is on an object and names it.
    """

    picture: np.ndarray
    boxes: np.ndarray
    truth: np.ndarray
    answer: np.ndarray
    probability: np.ndarray
    truth_probability: np.ndarray
    confidence: np.ndarray
    familiarity: np.ndarray
    group_ids: np.ndarray
    shown: np.ndarray
    near: np.ndarray
    box_confidence: np.ndarray
    box_right: np.ndarray

    @classmethod
    def of(
        cls,
        picture: int | np.ndarray,
        labels: Labels,
        detections: Detections,
        object_index: np.ndarray,
        near: bool | np.ndarray = False,
        shown: bool | np.ndarray = True,
    ) -> Self:
        """Pair objects with boxes.

        Args:
            picture: the image's number, or (objects,) one for every object.
            labels: the objects.
            detections: the boxes.
            object_index: (boxes,) the index in `labels` of a box's object, or -1.
            near: (objects,) as the attribute.
            shown: (boxes,) whether detect.py would show a box.
        """
        rows = np.flatnonzero(object_index >= 0)
        objects = object_index[rows]

        def per_object(values: np.ndarray, fill: int = 0) -> np.ndarray:
            spread = np.full((len(labels), *values.shape[1:]), fill, values.dtype)
            spread[objects] = values
            return spread

        truth = labels.class_id[objects]
        top_probabilities = detections.top_probabilities[rows]
        is_truth = detections.top_ids[rows] == truth[:, None]
        box_right = np.zeros(len(detections), bool)
        box_right[rows] = detections.class_id[rows] == truth
        return cls(
            picture=np.full(len(labels), picture),
            boxes=labels.boxes,
            truth=labels.class_id,
            answer=per_object(detections.class_id[rows], -1),
            probability=per_object(top_probabilities[:, 0]),
            truth_probability=per_object((top_probabilities * is_truth).sum(1)),
            confidence=per_object(detections.confidence[rows]),
            familiarity=per_object(detections.familiarity[rows]),
            group_ids=per_object(detections.group_ids[rows], -1),
            shown=per_object(np.broadcast_to(shown, len(detections))[rows]),
            near=np.full(len(labels), near),
            box_confidence=detections.confidence,
            box_right=box_right,
        )

    @classmethod
    def join(cls, tables: Sequence[Self]) -> Self:
        """The rows of several, in order."""
        names = [column.name for column in fields(cls)]
        return cls(**{name: np.concatenate([getattr(table, name) for table in tables]) for name in names})

    @property
    def kind(self) -> np.ndarray:
        """Indices into `KINDS`."""
        return np.where(self.shown, self.answer != self.truth, np.where(self.near, MISPLACED, MISSED))

    def summary(self, vocabulary: Vocabulary, class_ids: np.ndarray, wanted_precision: float) -> Document:
        """Keys of `metrics.json`. `class_ids` gives each class of the model, and of `vocabulary`, its label."""
        model_class = np.full(max(self.truth.max(), class_ids.max()) + 1, -1)
        model_class[class_ids] = np.arange(len(class_ids))
        known = model_class[self.truth] >= 0
        has_box = self.answer >= 0
        in_group = self.group_ids[known] == vocabulary.group_ids.T[model_class[self.truth[known]]]
        right = self.answer == self.truth
        summary = {
            "ece": calibration_error(self.probability[known & has_box], right[known & has_box]),
            "threshold": self._threshold(wanted_precision),
            "levels": {
                name: _share(hits) for name, hits in zip(vocabulary.levels, in_group.T, strict=True) if known.any()
            },
            "errors": {name: _share(self.kind == kind) for kind, name in enumerate(KINDS) if kind != RIGHT},
            "known_called_unknown": _share(self.familiarity[known & self.shown] < vocabulary.unknown_threshold),
        }
        if not known.all():
            known_scores = self.familiarity[known & has_box]
            unknown_scores = self.familiarity[~known & has_box]
            summary["unknown"] = {
                "auroc": auroc(known_scores, unknown_scores),
                "called_unknown": _share(self.familiarity[~known & self.shown] < vocabulary.unknown_threshold),
                "known_called_unknown": summary["known_called_unknown"],
                "known_top1": _share(right[known]),
            }
        return summary

    def _threshold(self, wanted: float) -> dict[str, float | None]:
        """The lowest `--conf-thres` with the `wanted` precision, and the share of objects that then have a box."""
        order = np.argsort(-self.box_confidence, kind="stable")
        confidence = self.box_confidence[order].astype(np.float64)
        below = np.append(confidence[1:], 0)
        precise = self.box_right[order].cumsum() >= wanted * np.arange(1, len(order) + 1)
        cuts = np.flatnonzero(precise & (confidence > below))
        if not len(cuts):
            return {"precision": wanted, "confidence": None, "answered": 0.0}
        threshold = float(confidence[cuts[-1]] + below[cuts[-1]]) / 2
        return {"precision": wanted, "confidence": threshold, "answered": _share(self.confidence > threshold)}

    def confusion(self, stray_class_id: np.ndarray | None = None) -> np.ndarray:
        """(N, 3) predicted class, true class and count; -1 is the background, which the stray boxes lie on."""
        pairs = np.column_stack([self.answer, self.truth])
        if stray_class_id is not None:
            pairs = np.vstack([pairs, np.column_stack([stray_class_id, np.full_like(stray_class_id, -1)])])
        return np.column_stack(np.unique(pairs, axis=0, return_counts=True))

    def confused_pairs(self) -> np.ndarray:
        """(N, 3) two classes and how often either was called the other, most often first."""
        wrong = self.kind == MISNAMED
        pairs, counts = np.unique(np.sort([self.truth[wrong], self.answer[wrong]], 0).T, axis=0, return_counts=True)
        return np.column_stack([pairs, counts])[np.argsort(-counts, kind="stable")]

    def suspects(self) -> np.ndarray:
        """Rows whose label is likely wrong: the model is confident of another class. The likeliest come first."""
        margin = self.probability - self.truth_probability
        rows = np.flatnonzero((self.kind == MISNAMED) & (margin > 0.5))
        return rows[np.argsort(-margin[rows], kind="stable")]


def auroc(high: np.ndarray, low: np.ndarray) -> float | None:
    """Area under the ROC curve, by the Mann-Whitney statistic: P(high > low) + P(high = low) / 2. None if empty."""
    if not (len(high) and len(low)):
        return None
    ordered = np.sort(low)
    return float((np.searchsorted(ordered, high) + np.searchsorted(ordered, high, "right")).mean() / 2 / len(low))


def _share(mask: np.ndarray) -> float:
    return float(mask.mean()) if len(mask) else 0.0
