"""Choosing how sure a fine-grained detector must be for the head to leave its answer alone."""

import logging
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from yolotr.checkpoints.store import Checkpoint, HeadCheckpoint
from yolotr.config.options import ValOptions
from yolotr.data.examples import Example
from yolotr.engine.maa.cache import TokenCache
from yolotr.engine.maa.parts import restore_embedder
from yolotr.engine.maa.tokens import CachedSplit
from yolotr.engine.network import predictor_for
from yolotr.io.images import read_image
from yolotr.metrics.matching import match
from yolotr.ops.boxes import pairwise_iou
from yolotr.structures import Sample
from yolotr.system.devices import DeviceConfig

log = logging.getLogger(__name__)

TOLERANCE = 0.002
"""The share of val objects that may be lost to save passes of the head."""


def choose_threshold(
    head: HeadCheckpoint, samples: Sequence[Sample], cache: TokenCache, options: ValOptions
) -> float | None:
    """From the detector's own boxes on val. None, for asking the head every time, if it finds no object there."""
    assert isinstance(head.detector, Checkpoint)
    detector = predictor_for(head.detector, replace(options, conf_thres=None))
    examples, probability, right = [], [], []
    for (sample, _), found in detector.stream(((s, read_image(s.path)) for s in samples), lambda pair: pair[1]):
        owners = match(pairwise_iou(found.boxes, sample.labels.boxes), np.array([0.5]))[0]
        for row in np.flatnonzero(owners >= 0):
            truth = int(sample.labels.class_id[owners[row]])
            examples.append(Example(sample.path, truth, tuple(found.boxes[row].tolist())))
            probability.append(found.top_probabilities[row, 0])
            right.append(found.class_names[found.class_id[row]] == head.names[truth])
    if not examples:
        return None
    runtime = DeviceConfig.select(options.device, options.precision)
    boxes = CachedSplit(examples, restore_embedder(head, runtime), cache, "the detector's boxes")
    head_right = boxes.logits(head.fusion).argmax(1).numpy() == boxes.class_id
    sure = lowest_threshold(np.array(probability), np.array(right), head_right)
    asked = np.array(probability) < sure
    log.info(
        f"The head will name boxes whose class probability is below {sure:.3f}: {asked.mean():.0%} of those on val. "
        f"Right: detector {np.mean(right):.3f}, head {head_right.mean():.3f}, "
        f"together {np.where(asked, head_right, right).mean():.3f}"
    )
    return sure


def lowest_threshold(probability: np.ndarray, detector_right: np.ndarray, head_right: np.ndarray) -> float:
    """The lowest probability below which to ask the head that is within `TOLERANCE` of the best accuracy."""
    thresholds = np.linspace(0.5, 1.01, 52)  # below 0.5 the detector doubts its own answer
    accuracy = np.array([np.where(probability < each, head_right, detector_right).mean() for each in thresholds])
    return float(thresholds[np.argmax(accuracy >= accuracy.max() - TOLERANCE)])
