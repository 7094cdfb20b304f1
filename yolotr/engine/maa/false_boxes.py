"""A detector's false boxes, from which the head behind it learns what is no object."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from yolotr.config.options import PredictOptions
from yolotr.data.examples import NOTHING, Example
from yolotr.engine.inference.backends.base import Backend
from yolotr.engine.inference.predictor import Predictor
from yolotr.io.images import read_size
from yolotr.ops.boxes import pairwise_iou, share_inside, sides
from yolotr.ops.groups import evenly_spaced
from yolotr.structures import Detections, Labels, Sample

NOTHING_SHARE = 0.25
"""False boxes for each object, in an epoch."""
MAX_IOU = 0.3
"""A box that overlaps an object more is neither a false box nor a good one."""
MAX_IMAGES = 5000
MAX_PER_IMAGE = 4
MIN_SIDE = 4


def false_box_count(objects: int) -> int:
    return max(round(NOTHING_SHARE * objects), 1)


def false_boxes(
    detector: Backend, samples: Sequence[Sample], backgrounds: Sequence[Path], options: PredictOptions
) -> list[Example]:
    """The most confident ones in the training `samples`, and as many again in the `backgrounds`."""
    predictor = Predictor(detector, options)
    count = false_box_count(sum(len(sample.labels) for sample in samples))
    samples = [samples[index] for index in evenly_spaced(len(samples), MAX_IMAGES)]
    empty = [Sample(path, read_size(path), Labels.of()) for path in backgrounds]
    return _ranked_false_boxes(predictor, samples)[:count] + _ranked_false_boxes(predictor, empty)[:count]


def _ranked_false_boxes(predictor: Predictor, samples: Sequence[Sample]) -> list[Example]:
    paths = tqdm([sample.path for sample in samples], "Finding false boxes", leave=False, disable=None)
    ranked = []
    for sample, (_, detections) in zip(samples, predictor.stream_files(paths), strict=True):
        detections = detections[sides(detections.boxes).min(1) >= MIN_SIDE]
        false = _off_objects(detections, sample)[:MAX_PER_IMAGE]
        for box, objectness in zip(false.boxes.tolist(), false.objectness.tolist(), strict=True):
            ranked.append((objectness, Example(sample.path, NOTHING, tuple(box), jittered=True)))
    ranked.sort(key=lambda pair: -pair[0])
    return [example for _, example in ranked]


def _off_objects(detections: Detections, sample: Sample) -> Detections:
    overlaps = [pairwise_iou(detections.boxes, sample.labels.boxes)]
    overlaps += [
        share_inside(detections.boxes, ignored.boxes) for ignored in (sample.crowds, sample.difficult) if ignored
    ]
    return detections[np.hstack(overlaps).max(1, initial=0) < MAX_IOU]
