"""The second stage: a crop classifier looks again at a detector's boxes, in the original image."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

import numpy as np

from yolotr.config.options import DEFAULT_MAX_DET, DEFAULT_VAL_MAX_DET, PredictOptions
from yolotr.engine.inference.labels import resolve_classes, taxonomy_of
from yolotr.engine.inference.postprocess import NMSConfig
from yolotr.engine.inference.predictions import RawPredictions
from yolotr.io.images import crop
from yolotr.metadata import ModelMetadata
from yolotr.taxonomy import merge_taxonomies

MIN_PRESENCE = 0.05
"""A box below this is not worth a pass of the classifier. Only val.py's low threshold lets such boxes through."""


class CropPredictions(NamedTuple):
    """What a classifier says of N crops.

    Attributes:
        logits: (N, classes), of a calibrated softmax.
        familiarity: (N,) as in `RawPredictions`.
        evidence: (N,) objects, or None.
        presence: (N,) the share of a box's objectness that it keeps; near 0 if the crop shows no object.
    """

    logits: np.ndarray
    familiarity: np.ndarray
    evidence: np.ndarray
    presence: np.ndarray


class StageWeights(NamedTuple):
    """How much each stage's class logits count in a box's answer. By default the classifier answers alone."""

    detector: float = 0.0
    classifier: float = 1.0

    def mix(self, detector_logits: np.ndarray, classifier_logits: np.ndarray) -> np.ndarray:
        return self.detector * detector_logits + self.classifier * classifier_logits


def log_shares(probabilities: np.ndarray) -> np.ndarray:
    """A detector's (N, classes) probabilities as softmax logits, with a floor, so that it can rule no class out."""
    return np.log(probabilities / np.maximum(probabilities.sum(1, keepdims=True), 1e-30) + 1e-4)


class CropClassifier(Protocol):
    """What a `Predictor` needs of its second stage. `str()` says what it runs on."""

    @property
    def metadata(self) -> ModelMetadata: ...

    @property
    def refine(self) -> tuple[str, ...]:
        """The detector's classes whose boxes it names. With none, it names whole images."""

    @property
    def cascade_threshold(self) -> float | None:
        """The class probability from which the detector's own answer stands; None asks it about every box."""

    @property
    def stage_weights(self) -> StageWeights:
        """The detector has a weight only if it knows all of the classifier's classes."""

    def classify(self, crops: Sequence[np.ndarray], explain: bool) -> CropPredictions:
        """Name (H, W, 3) uint8 RGB crops of any sizes. With `explain`, say what each answer rests on."""

    def attention(self, image: np.ndarray, boxes: np.ndarray) -> np.ndarray:
        """(N, h, w) heat maps over the image, for (N, 4) pixel xyxy boxes."""


def classify_whole_images(images: Sequence[np.ndarray], classifier: CropClassifier, nms: NMSConfig) -> RawPredictions:
    """One box for each image, which is the image, unless its class or its confidence is filtered out."""
    named = classifier.classify(images, explain=True)
    predictions = RawPredictions.from_softmax(
        image_count=len(images),
        image_index=np.arange(len(images)),
        boxes=np.array([[0, 0, image.shape[1], image.shape[0]] for image in images], np.float32),
        objectness=np.ones(len(images), np.float32),
        logits=named.logits,
        familiarity=named.familiarity,
    )
    predictions = replace(predictions, evidence=named.evidence)
    return predictions[nms.accepts(predictions.confidence, predictions.class_id)]


class Refinement:
    """Lets a classifier name a detector's boxes of the classes `classifier.refine`. Other boxes pass unchanged.

    Attributes:
        metadata: that of both stages together. The classifier's new classes follow the detector's.
        detector_nms: what the detector must let through, since the options apply to the final answers.
        classifier_ids: the classifier's classes among `metadata.names`.
        classes: the ids that `--classes` can let through, or None for all.
    """

    def __init__(
        self, detector: ModelMetadata, classifier: CropClassifier, options: PredictOptions, scoring: bool
    ) -> None:
        self.detector = detector
        self.classifier = classifier
        self.explain = not scoring
        self.unknown_threshold = options.unknown_thres
        self.metadata = _joined(detector, classifier.metadata)
        ids = {name: i for i, name in enumerate(self.metadata.names)}
        self.classifier_ids = np.array([ids[name] for name in classifier.metadata.names])
        self.is_refined = np.isin(detector.names, classifier.refine)
        # Such as `car`: its boxes come out under other classes.
        self.replaced_ids = np.setdiff1d(np.flatnonzero(self.is_refined), self.classifier_ids)
        # A vehicle that was boxed as a car and as a truck is one object to name.
        self.merges_classes = bool(len(self.replaced_ids)) or not detector.exclusive

        requested = resolve_classes(options.classes, self.metadata.names)
        nms = NMSConfig.of(options, requested, detector.exclusive, scoring)
        self.detector_nms = self._loosened(nms)
        self.nms = replace(nms, min_confidence=options.conf_thres or 0)
        self.classes = requested
        if requested is not None and np.isin(requested, self.replaced_ids).any():
            self.classes = (*requested, *self.classifier_ids.tolist())

    def __call__(self, images: Sequence[np.ndarray], detected: RawPredictions) -> RawPredictions:
        """`detected` has its boxes in the pixels of `images`."""
        if self.merges_classes:
            detected = detected[detected.survivors(self.is_refined[detected.class_id], self.nms.iou, by_class=False)]
        refined = self.is_refined[detected.class_id]
        probabilities = detected.probabilities()
        # The probability that a box is of any refined class is what the classifier shares out.
        objectness_says_all = self.detector.has_objectness and self.is_refined.all()
        share = 1 if objectness_says_all else np.minimum(probabilities[:, self.is_refined].sum(1), 1)
        presence = np.where(refined, detected.objectness * share, detected.confidence)
        present = self.detector.exclusive | (presence > self.nms.min_objectness)

        asked = refined & present & (presence >= MIN_PRESENCE)
        if (threshold := self.classifier.cascade_threshold) is not None:
            asked &= (probabilities.max(1) < threshold) | (detected.familiarity < self.unknown_threshold)
        if not self.detector.has_objectness:
            detected = replace(detected, objectness=np.where(refined, presence, detected.objectness))
        passed = detected[present & ~asked]
        passed = replace(passed, logits=self._widened(passed.logits, np.arange(len(self.detector.names))))
        named = self._classified(images, detected[asked], presence[asked])
        predictions = RawPredictions.join([named, passed])
        detected_class = np.concatenate([detected.class_id[asked], passed.class_id])

        # Two overlapping boxes that the detector told apart are one object if they now have one name.
        kept = predictions.survivors(self.is_refined[detected_class], self.nms.iou, by_class=True)
        wanted = self.nms.accepts(predictions.confidence, predictions.class_id)
        wanted |= self.nms.accepts(predictions.confidence, detected_class) & np.isin(detected_class, self.replaced_ids)
        wanted[: len(named)] &= named.objectness > self.nms.min_objectness  # the classifier may have found nothing
        return predictions.best(kept & wanted, self.nms.max_det)

    def _classified(self, images: Sequence[np.ndarray], asked: RawPredictions, presence: np.ndarray) -> RawPredictions:
        crops = [crop(images[index], box) for index, box in zip(asked.image_index, asked.boxes, strict=True)]
        named = self.classifier.classify(crops, self.explain)
        logits = named.logits
        if (weights := self.classifier.stage_weights) != StageWeights():
            logits = weights.mix(log_shares(asked.probabilities()[:, self.classifier_ids]), logits)
        predictions = RawPredictions.from_softmax(
            image_count=asked.image_count,
            image_index=asked.image_index,
            boxes=asked.boxes,
            objectness=presence * named.presence,
            logits=self._widened(logits, self.classifier_ids),
            familiarity=named.familiarity,
        )
        return replace(predictions, evidence=named.evidence)

    def _widened(self, logits: np.ndarray, class_ids: np.ndarray) -> np.ndarray:
        """One stage's logits among the classes of both."""
        wide = np.full((len(logits), len(self.metadata.names)), -np.inf, np.float32)
        wide[:, class_ids] = logits
        return wide

    def _loosened(self, nms: NMSConfig) -> NMSConfig:
        if self.detector.exclusive:
            nms = replace(nms, min_confidence=0)
        elif not nms.multi_label:  # the refined classes count together, so each may have only its part
            nms = replace(nms, min_confidence=nms.min_confidence / self.is_refined.sum())
        if self.merges_classes:
            nms = replace(nms, max_det=max(nms.max_det, DEFAULT_VAL_MAX_DET))
        if nms.classes is None:
            return nms
        classes = nms.classes
        if np.isin(classes, [*self.replaced_ids, *self.classifier_ids]).any():
            classes += tuple(np.flatnonzero(self.is_refined).tolist())
        return replace(nms, classes=classes, max_det=max(nms.max_det, DEFAULT_MAX_DET))


def _joined(detector: ModelMetadata, classifier: ModelMetadata) -> ModelMetadata:
    known = set(detector.names)
    added = tuple(name for name in classifier.names if name not in known)
    return replace(
        detector,
        names=detector.names + added,
        taxonomy=merge_taxonomies(taxonomy_of(detector), taxonomy_of(classifier)),
        calibration=classifier.calibration if classifier.calibration.scores else detector.calibration,
        category_ids=None if added else detector.category_ids,
    )
