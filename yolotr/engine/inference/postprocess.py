"""From a network's candidates to the boxes that stay, in NumPy, for every backend alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from yolotr.config.options import DEFAULT_CONFIDENCE, DEFAULT_IOU, DEFAULT_MAX_DET, YOLOV5_VAL_IOU, PredictOptions
from yolotr.engine.inference.predictions import RawPredictions, rows_by_image
from yolotr.metadata import Calibration, ModelMetadata
from yolotr.ops.boxes import pairwise_iou
from yolotr.ops.logits import max_logit_margin, sigmoid
from yolotr.ops.nms import MOST_CANDIDATES, suppress

SAME_OBJECT_IOU = 0.75
"""Boxes that overlap more than this, and more than `--iou-thres`, are on one object whatever their classes."""
MIN_DISTINCT_BOXES = 1200
OVERLAPPING_OBJECTNESS = 0.5
OVERLAPPING_ODDS = 50
"""A box that overlaps a better one less than that stays if it is this sure to be an object, and if each of the two
finds its own class this many times as likely as the other's. Look-alike classes never are."""


@dataclass(frozen=True)
class NMSConfig:
    """Which boxes to keep.

    Attributes:
        min_objectness, min_confidence: a box must be above both. Confidence is never above objectness.
        iou: of two boxes that overlap by more, the weaker is dropped.
        max_det: the most boxes an image.
        classes: the ids to keep, or None for all.
        agnostic: boxes suppress each other whatever their classes.
        multi_label: list a box once for each class that passes, as YOLOv5 validates. Not for exclusive heads.
    """

    min_objectness: float
    min_confidence: float
    iou: float
    max_det: int
    classes: tuple[int, ...] | None = None
    agnostic: bool = False
    multi_label: bool = False

    @classmethod
    def of(cls, options: PredictOptions, classes: tuple[int, ...] | None, exclusive: bool, scoring: bool) -> Self:
        """With the defaults of this kind of head for the options that are not given."""
        threshold = DEFAULT_CONFIDENCE if options.conf_thres is None else options.conf_thres
        multi_label = scoring and not exclusive
        default_iou = YOLOV5_VAL_IOU if multi_label else DEFAULT_IOU
        return cls(
            min_objectness=threshold,
            # By default an object that is surely there is shown, even if look-alike classes share its probability.
            min_confidence=0.0 if options.conf_thres is None and exclusive else threshold,
            iou=default_iou if options.iou_thres is None else options.iou_thres,
            max_det=options.max_det or DEFAULT_MAX_DET,
            classes=classes,
            agnostic=options.agnostic_nms,
            multi_label=multi_label,
        )

    @property
    def duplicate_iou(self) -> float:
        """The overlap from which an exclusive head's boxes can be dropped before they are classified."""
        return self.iou if self.agnostic else max(self.iou, SAME_OBJECT_IOU)

    @property
    def max_distinct(self) -> int:
        """How many boxes may be left at `duplicate_iou`: several for each object, and all if their classes decide."""
        return MOST_CANDIDATES if self.classes is not None else max(4 * self.max_det, MIN_DISTINCT_BOXES)

    def accepts(self, confidence: np.ndarray, class_id: np.ndarray) -> np.ndarray:
        """(N,) which boxes pass `min_confidence` and `classes`."""
        confident = confidence > self.min_confidence
        return confident if self.classes is None else confident & np.isin(class_id, self.classes)


class Candidates(NamedTuple):
    """A batch's boxes before NMS: (N,) image numbers, (N, 4) pixel xyxy, (N,) objectness and (N, classes) logits."""

    image_index: np.ndarray
    boxes: np.ndarray
    objectness: np.ndarray
    logits: np.ndarray


class Shortlist(NamedTuple):
    """The rows of one image that are worth classifying: each object's best box, and sure boxes that overlap those."""

    best: np.ndarray
    overlapping: np.ndarray


def postprocess(candidates: Candidates, image_count: int, metadata: ModelMetadata, nms: NMSConfig) -> RawPredictions:
    """Apply NMS and the thresholds in the way that suits the model's head."""
    if not metadata.exclusive:
        return select_independent(candidates, image_count, nms)
    shortlists = shortlist(candidates.image_index, candidates.boxes, candidates.objectness, image_count, nms)
    return select_exclusive(candidates, shortlists, metadata.calibration, nms)


def shortlist(
    image_index: np.ndarray, boxes: np.ndarray, objectness: np.ndarray, image_count: int, nms: NMSConfig
) -> list[Shortlist]:
    """NMS by objectness alone, which needs no class logits, for each image of a batch."""
    shortlists = []
    for rows in rows_by_image(image_index, image_count):
        distinct = rows[suppress(boxes[rows], objectness[rows], nms.duplicate_iou, None, nms.max_distinct)]
        limit = nms.max_det if nms.classes is None else len(distinct)
        is_best = np.zeros(len(distinct), bool)
        is_best[suppress(boxes[distinct], objectness[distinct], nms.iou, None, limit)] = True
        is_sure = objectness[distinct] >= OVERLAPPING_OBJECTNESS
        shortlists.append(Shortlist(distinct[is_best], distinct[is_sure & ~is_best]))
    return shortlists


def select_exclusive(
    candidates: Candidates, shortlists: Sequence[Shortlist], calibration: Calibration, nms: NMSConfig
) -> RawPredictions:
    """One box and one class an object, from a softmax head. `shortlists` has the rows of each image."""
    rows = np.concatenate([_with_other_objects(candidates, listed, nms.iou) for listed in shortlists])
    logits = candidates.logits[rows]
    predictions = RawPredictions.from_softmax(
        image_count=len(shortlists),
        image_index=candidates.image_index[rows],
        boxes=candidates.boxes[rows],
        objectness=candidates.objectness[rows],
        logits=logits,
        familiarity=calibration.familiarity(max_logit_margin(logits)),
    )
    return predictions.best(nms.accepts(predictions.confidence, predictions.class_id), nms.max_det)


def _with_other_objects(candidates: Candidates, listed: Shortlist, iou: float) -> np.ndarray:
    """The best rows, and those of the overlapping candidates that are plainly other objects."""
    kept = listed.best
    for row in listed.overlapping:
        overlaps = pairwise_iou(candidates.boxes[row, None], candidates.boxes[kept])[0]
        neighbours = candidates.logits[kept[overlaps > iou]]
        logits = candidates.logits[row]
        neighbour_leads = neighbours.max(1) - neighbours[:, logits.argmax()]
        leads = logits.max() - logits[neighbours.argmax(1)]
        if (np.minimum(neighbour_leads, leads) >= np.log(OVERLAPPING_ODDS)).all():
            kept = np.append(kept, row)
    return kept


def select_independent(candidates: Candidates, image_count: int, nms: NMSConfig) -> RawPredictions:
    """YOLOv5's NMS by class, for a head whose classes are separate questions."""
    selected = [_select_in_image(candidates, rows, nms) for rows in rows_by_image(candidates.image_index, image_count)]
    rows, class_id, confidence = map(np.concatenate, zip(*selected, strict=True))
    return RawPredictions(
        image_count=image_count,
        image_index=candidates.image_index[rows],
        boxes=candidates.boxes[rows],
        objectness=candidates.objectness[rows],
        logits=candidates.logits[rows],
        exclusive=np.zeros(len(rows), bool),
        class_id=class_id,
        confidence=confidence,
        familiarity=np.ones(len(rows)),
        evidence=np.full(len(rows), None),
    )


def _select_in_image(candidates: Candidates, rows: np.ndarray, nms: NMSConfig) -> tuple[np.ndarray, ...]:
    """The rows that stay, best first, with their classes and confidences."""
    logits = candidates.logits[rows]
    if nms.multi_label:
        min_probability = np.clip(nms.min_confidence / candidates.objectness[rows], 1e-30, 1 - 1e-7)
        min_logit = np.log(min_probability / (1 - min_probability))
        passing, class_id = np.nonzero(logits > min_logit[:, None])
        rows = rows[passing]
    else:
        class_id = logits.argmax(1)
    confidence = candidates.objectness[rows] * sigmoid(candidates.logits[rows, class_id])
    accepted = np.flatnonzero(nms.accepts(confidence, class_id))
    groups = None if nms.agnostic else class_id[accepted]
    kept = accepted[suppress(candidates.boxes[rows[accepted]], confidence[accepted], nms.iou, groups, nms.max_det)]
    return rows[kept], class_id[kept], confidence[kept]
