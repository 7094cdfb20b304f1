"""How a head shares the answer with a detector of the same classes. Val decides, from that detector's own boxes."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from yolotr.config.options import DEFAULT_CONFIDENCE, ValOptions
from yolotr.data.examples import NOTHING, Example
from yolotr.engine.inference.backends.base import Backend
from yolotr.engine.inference.backends.registry import backend_for
from yolotr.engine.inference.crops import MIN_PRESENCE, StageWeights, log_shares
from yolotr.engine.inference.predictor import Predictor
from yolotr.engine.maa.checkpoint import MAACheckpoint
from yolotr.engine.maa.classifier import MAAClassifier
from yolotr.engine.maa.token_cache import TokenCache
from yolotr.engine.maa.token_split import TokenSplit
from yolotr.engine.training.calibration import match_objects
from yolotr.io.images import read_image
from yolotr.metrics.calibration import fit_logit_weights, fit_presence
from yolotr.ops.groups import evenly_spaced
from yolotr.structures import Sample

log = logging.getLogger(__name__)

TOLERANCE = 0.002
"""The share of val objects that may be lost to save passes of the head."""
MAX_IMAGES = 2000


class _Boxes(NamedTuple):
    """A detector's boxes, under the class of their objects or `NOTHING`; and its (N, head's classes) probabilities."""

    examples: list[Example]
    objectness: np.ndarray
    probabilities: np.ndarray


def fitted_to_detector(checkpoint: MAACheckpoint, val: Sequence[Sample], options: ValOptions) -> MAACheckpoint:
    """With its stage weights, the scale of its presence and its cascade threshold, if val has a box on an object."""
    assert checkpoint.detector
    samples = [val[index] for index in evenly_spaced(len(val), MAX_IMAGES)]
    boxes = _boxes_of(backend_for(checkpoint.detector, options), samples, checkpoint.metadata.names, options)
    split = TokenSplit(boxes.examples, "the detector's boxes")
    on_object = split.class_id != NOTHING
    if not on_object.any():
        return checkpoint
    classifier = MAAClassifier.of(checkpoint, options)
    cache = TokenCache() if classifier.embedder.tuned else TokenCache.shared()
    scores = split.encoded(classifier.embedder, cache).scored(classifier.scorer, classifier.widths)
    calibration = checkpoint.metadata.calibration
    if checkpoint.fusion.presence:
        calibration = replace(
            calibration, objectness=fit_presence(scores.presence.numpy(), boxes.objectness, on_object)
        )

    class_id = split.class_id[on_object]
    probabilities = boxes.probabilities[on_object]
    detector_logits = log_shares(probabilities)
    head_logits = scores.logits.numpy()[on_object]
    weights = stage_weights(detector_logits, head_logits, class_id)
    detector_right = detector_logits.argmax(1) == class_id
    mixed_right = weights.mix(detector_logits, head_logits).argmax(1) == class_id
    threshold = None
    if checkpoint.config.cascade and (shown := boxes.objectness[on_object] > DEFAULT_CONFIDENCE).any():
        top = probabilities[shown].max(1)
        threshold = lowest_threshold(top, detector_right[shown], mixed_right[shown])
        log.info(
            f"The head will name boxes whose class probability is below {threshold:.3f}: "
            f"{(top < threshold).mean():.0%} of those on val"
        )
    metadata = replace(checkpoint.metadata, calibration=calibration)
    return replace(checkpoint, metadata=metadata, stage_weights=weights, cascade_threshold=threshold)


def stage_weights(detector_logits: np.ndarray, head_logits: np.ndarray, class_id: np.ndarray) -> StageWeights:
    """The likeliest mix of the (N, classes) logits, if it beats the head alone by more than one standard error.

    The detector hardly learns a rare class, so its vote overrules a head that has. Val seldom holds the pictures that
    show this, and a mix that merely ties there loses those classes.
    """
    weights = StageWeights(*fit_logit_weights(detector_logits, head_logits, class_id))
    detector_right, head_right, mixed_right = (
        logits.argmax(1) == class_id
        for logits in (detector_logits, head_logits, weights.mix(detector_logits, head_logits))
    )
    gain = mixed_right.sum() - head_right.sum()
    standard_error = np.sqrt((mixed_right != head_right).sum())  # as in McNemar's test
    mixes = gain > standard_error
    log.info(
        f"Of the detector's boxes on val's objects, it names {detector_right.mean():.3f}, the head "
        f"{head_right.mean():.3f}, and their mix of {weights.detector:.2f} to {weights.classifier:.2f} "
        f"{mixed_right.mean():.3f}; so {'the mix' if mixes else 'the head'} answers"
    )
    return weights if mixes else StageWeights()


def _boxes_of(detector: Backend, samples: Sequence[Sample], names: Sequence[str], options: ValOptions) -> _Boxes:
    """Those that the head would be asked about."""
    predictor = Predictor(detector, replace(options, agnostic_nms=not detector.metadata.exclusive))
    columns = [predictor.names.index(name) for name in names]
    examples = []
    objectness = []
    probabilities = []
    for sample in samples:
        predictions = predictor.forward([read_image(sample.path)], [predictor.letterbox(sample.size)])
        if not detector.metadata.has_objectness:
            predictions = replace(predictions, objectness=predictions.confidence)
        predictions = predictions[predictions.objectness >= MIN_PRESENCE]
        class_ids = np.append(sample.labels.class_id, NOTHING)[match_objects(predictions.boxes, sample.labels.boxes)]
        for box, class_id in zip(predictions.boxes.tolist(), class_ids.tolist(), strict=True):
            examples.append(Example(sample.path, class_id, tuple(box)))
        objectness.append(predictions.objectness)
        probabilities.append(predictions.probabilities()[:, columns])
    return _Boxes(examples, np.concatenate(objectness), np.concatenate(probabilities))


def lowest_threshold(probabilities: np.ndarray, detector_right: np.ndarray, maa_right: np.ndarray) -> float:
    """The lowest probability below which to ask the head that is within `TOLERANCE` of the best accuracy."""
    thresholds = np.linspace(0.5, 1.01, 52)  # below 0.5 the detector doubts its own answer
    accuracy = np.where(probabilities < thresholds[:, None], maa_right, detector_right).mean(1)
    return float(thresholds[np.argmax(accuracy >= accuracy.max() - TOLERANCE)])
