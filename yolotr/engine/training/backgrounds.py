"""`--backgrounds`: photos with none of the classes, less those in which the initial weights see the trained kind."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.config.options import PredictOptions, TrainOptions
from yolotr.data.dataset import Dataset
from yolotr.engine.inference.backends.pytorch import TorchBackend
from yolotr.engine.inference.predictor import Predictor
from yolotr.engine.training.calibration import match_objects
from yolotr.errors import DataError, some
from yolotr.io.sources import still_images
from yolotr.ops.groups import evenly_spaced
from yolotr.structures import Sample
from yolotr.system.files import absolute

log = logging.getLogger(__name__)

SAMPLED_IMAGES = 128
KIND_SHARE = 0.03
"""A class of the initial weights is of the trained kind if they give it to this share of the training objects."""
MIN_CONFIDENCE = 0.25
MIN_FINE_CONFIDENCE = 0.7
"""For a -tr model. Its weak boxes on unrelated things are the very reason to add backgrounds."""


def choose_backgrounds(
    options: TrainOptions, dataset: Dataset, samples: Sequence[Sample], initial: DetectorCheckpoint | None
) -> list[Path]:
    """The pictures of `--backgrounds` to train on, beside the training `samples`."""
    offered = list(map(absolute, still_images(str(options.backgrounds))))
    paths = dataset.without_own_images(offered)
    if copies := len(offered) - len(paths):
        log.info(f"Leaving out {copies} backgrounds that are in the data set, or are there twice")
    if initial is None:
        log.warning("With no initial weights, the backgrounds cannot be checked for objects")
    else:
        paths = _without_the_kind(paths, dataset, samples, initial, options)
    if not paths:
        raise DataError(f"--backgrounds {options.backgrounds}: none of its {len(offered)} pictures can serve as one")
    log.info(f"Adding {len(paths)} of {len(offered)} backgrounds")
    return paths


def _without_the_kind(
    paths: Sequence[Path],
    dataset: Dataset,
    samples: Sequence[Sample],
    initial: DetectorCheckpoint,
    options: TrainOptions,
) -> list[Path]:
    confidence = MIN_FINE_CONFIDENCE if initial.metadata.exclusive else MIN_CONFIDENCE
    settings = PredictOptions(device=options.device, precision=options.precision, conf_thres=confidence)
    predictor = Predictor(TorchBackend(initial, settings), settings)
    kind = _trained_kind(predictor, samples) | (set(predictor.names) & set(dataset.names))
    if not kind:
        log.warning("The initial weights see nothing of the trained kind, so the backgrounds cannot be checked")
        return list(paths)
    predictor = predictor.with_options(replace(settings, classes=tuple(kind)))
    predicted = predictor.stream_files(tqdm(paths, "Checking backgrounds", leave=False, disable=None))
    kept = [path for path, (_, detections) in zip(paths, predicted, strict=True) if detections.unknown.all()]
    log.info(f"Leaving out {len(paths) - len(kept)} backgrounds in which the initial weights see {some(sorted(kind))}")
    return kept


def _trained_kind(predictor: Predictor, samples: Sequence[Sample]) -> set[str]:
    """What the initial weights call the training objects, such as `car` and `truck`."""
    chosen = [samples[index] for index in evenly_spaced(len(samples), SAMPLED_IMAGES)]
    counts: Counter[str] = Counter()
    for sample, (_, detections) in zip(chosen, predictor.stream_files(s.path for s in chosen), strict=True):
        counts.update(detections[match_objects(detections.boxes, sample.labels.boxes) >= 0].names)
    objects = sum(len(sample.labels) for sample in chosen)
    return {name for name, count in counts.items() if count >= KIND_SHARE * objects}
