"""The cascade threshold: how sure a fine-grained detector must be for the head to leave its answer alone."""

import logging
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from yolotr.config.options import ValOptions
from yolotr.data.examples import Example
from yolotr.engine.inference.backends.base import Backend
from yolotr.engine.inference.predictor import Predictor
from yolotr.engine.maa.classifier import MAAClassifier
from yolotr.engine.maa.token_cache import TokenCache
from yolotr.engine.maa.token_split import TokenSplit
from yolotr.engine.training.calibration import match_objects
from yolotr.structures import Sample

log = logging.getLogger(__name__)

TOLERANCE = 0.002
"""The share of val objects that may be lost to save passes of the head."""


def choose_cascade_threshold(
    detector: Backend, classifier: MAAClassifier, samples: Sequence[Sample], options: ValOptions
) -> float | None:
    """From the detector's own boxes on val. None, for asking the head every time, if it finds no object there."""
    predictor = Predictor(detector, replace(options, conf_thres=None))
    examples = []
    probabilities = []
    detector_right = []
    for sample, (_, detections) in zip(samples, predictor.stream_files(s.path for s in samples), strict=True):
        objects = match_objects(detections.boxes, sample.labels.boxes)
        for row in np.flatnonzero(objects >= 0):
            class_id = int(sample.labels.class_id[objects[row]])
            examples.append(Example(sample.path, class_id, tuple(detections.boxes[row].tolist())))
            probabilities.append(detections.top_probabilities[row, 0])
            detector_right.append(predictor.names[detections.class_id[row]] == classifier.metadata.names[class_id])
    if not examples:
        return None
    boxes = TokenSplit(examples, "the detector's boxes").encoded(classifier.embedder, TokenCache.shared())
    logits, _ = boxes.scored(classifier.scorer, classifier.widths)
    maa_right = logits.argmax(1).numpy() == boxes.class_id
    threshold = lowest_threshold(np.array(probabilities), np.array(detector_right), maa_right)
    asked = np.array(probabilities) < threshold
    log.info(
        f"The head will name boxes whose class probability is below {threshold:.3f}: {asked.mean():.0%} of those on "
        f"val. Right: detector {np.mean(detector_right):.3f}, head {maa_right.mean():.3f}, "
        f"together {np.where(asked, maa_right, detector_right).mean():.3f}"
    )
    return threshold


def lowest_threshold(probabilities: np.ndarray, detector_right: np.ndarray, maa_right: np.ndarray) -> float:
    """The lowest probability below which to ask the head that is within `TOLERANCE` of the best accuracy."""
    thresholds = np.linspace(0.5, 1.01, 52)  # below 0.5 the detector doubts its own answer
    accuracy = np.where(probabilities < thresholds[:, None], maa_right, detector_right).mean(1)
    return float(thresholds[np.argmax(accuracy >= accuracy.max() - TOLERANCE)])
