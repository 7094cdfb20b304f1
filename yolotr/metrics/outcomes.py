"""What became of each labelled object, and the figures that follow from that, for detectors and MAA heads alike."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, NamedTuple, Self

import numpy as np

from yolotr.metrics.calibration import calibration_error
from yolotr.structures import Detections, Labels
from yolotr.taxonomy import Vocabulary

SHOWN = 0.25
"""A box counts as shown above this objectness, as it is in detect.py."""
NEAR_IOU = 0.1
KINDS = ("right", "misnamed", "misplaced", "missed")


class FalseBoxes(NamedTuple):
    """The boxes that detect.py would show, and that overlap no labelled object by `NEAR_IOU`; a row each."""

    picture: np.ndarray
    boxes: np.ndarray
    class_id: np.ndarray
    confidence: np.ndarray

    @classmethod
    def of(cls, picture: int, found: Detections) -> Self:
        return cls(np.full(len(found), picture), found.boxes, found.class_id, found.confidence)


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
        cls, picture: Any, labels: Labels, found: Detections, owner: np.ndarray, near: Any = False, shown: Any = True
    ) -> Self:
        """`owner` is the index in `labels` of each box's object, or -1."""
        rows = np.flatnonzero(owner >= 0)
        objects = owner[rows]

        def column(values: np.ndarray, fill: Any = 0) -> np.ndarray:
            spread = np.full((len(labels), *values.shape[1:]), fill, values.dtype)
            spread[objects] = values
            return spread

        truth, top = labels.class_id[objects], found.top_probabilities[rows]
        right = np.zeros(len(found), bool)
        right[rows] = found.class_id[rows] == truth
        return cls(
            np.full(len(labels), picture),
            labels.boxes,
            labels.class_id,
            column(found.class_id[rows], -1),
            column(top[:, 0]),
            column((top * (found.top_ids[rows] == truth[:, None])).sum(1)),
            column(found.confidence[rows]),
            column(found.familiarity[rows]),
            column(found.group_ids[rows], -1),
            column(np.broadcast_to(shown, len(found))[rows]),
            np.full(len(labels), near),
            found.confidence,
            right,
        )

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate([getattr(part, f.name) for part in parts]) for f in fields(cls)))

    @property
    def kind(self) -> np.ndarray:
        """Indices into `KINDS`."""
        return np.where(self.shown, self.answer != self.truth, np.where(self.near, 2, 3))

    def summary(self, vocabulary: Vocabulary, class_ids: np.ndarray, wanted_precision: float) -> dict[str, Any]:
        """Keys of `metrics.json`. `class_ids` gives each class of the model, and of `vocabulary`, its label."""
        own = np.full(max(self.truth.max(), class_ids.max()) + 1, -1)
        own[class_ids] = np.arange(len(class_ids))
        known, found = own[self.truth] >= 0, self.answer >= 0
        in_group = self.group_ids[known] == vocabulary.group_ids.T[own[self.truth[known]]]
        right = self.answer == self.truth
        summary = {
            "ece": calibration_error(self.probability[known & found], right[known & found]),
            "threshold": self._threshold(wanted_precision),
            "levels": {
                name: _share(each) for name, each in zip(vocabulary.levels, in_group.T, strict=True) if known.any()
            },
            "errors": {name: _share(self.kind == kind) for kind, name in enumerate(KINDS) if kind},
            "known_called_unknown": _share(self.familiarity[known & self.shown] < vocabulary.unknown_threshold),
        }
        if not known.all():
            old, new = self.familiarity[known & found], self.familiarity[~known & found]
            summary["unknown"] = {
                "auroc": auroc(old, new),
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

    def confused_pairs(self) -> np.ndarray:
        """(N, 3) two classes and how often either was called the other, most often first."""
        wrong = self.kind == 1
        pairs, counts = np.unique(np.sort([self.truth[wrong], self.answer[wrong]], 0).T, axis=0, return_counts=True)
        return np.column_stack([pairs, counts])[np.argsort(-counts, kind="stable")]

    def suspects(self) -> np.ndarray:
        """Rows whose label is likely wrong: the model is sure of another class. The surest come first."""
        lead = self.probability - self.truth_probability
        rows = np.flatnonzero((self.kind == 1) & (lead > 0.5))
        return rows[np.argsort(-lead[rows], kind="stable")]


def auroc(high: np.ndarray, low: np.ndarray) -> float | None:
    """The chance that a value of `high` is above one of `low`, a tie counting half."""
    if not (len(high) and len(low)):
        return None
    ordered = np.sort(low)
    return float((np.searchsorted(ordered, high) + np.searchsorted(ordered, high, "right")).mean() / 2 / len(low))


def _share(mask: np.ndarray) -> float:
    return float(mask.mean()) if len(mask) else 0.0
