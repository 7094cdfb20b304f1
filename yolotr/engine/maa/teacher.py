"""An MAA head as a detector's teacher. It looks at each training object once, through the token cache."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
from tqdm import tqdm

from yolotr.checkpoints.store import Checkpoint, HeadCheckpoint, load_model
from yolotr.config.options import PredictOptions, TrainOptions
from yolotr.data.dataset import Dataset, without_copies_of
from yolotr.data.examples import examples_in
from yolotr.engine.maa.parts import open_cache
from yolotr.engine.maa.predict import Namer
from yolotr.engine.maa.tokens import CachedSplit
from yolotr.engine.network import predictor_for
from yolotr.errors import CheckpointError, DataError
from yolotr.io.images import IMAGE_SUFFIXES, read_image
from yolotr.metrics.matching import match_names
from yolotr.structures import Labels, Sample
from yolotr.system.files import absolute, list_files

log = logging.getLogger(__name__)


def training_samples(dataset: Dataset, options: TrainOptions) -> list[Sample]:
    """The train split. With `--teacher`, each object has its logits, and the `--unlabelled` pictures follow."""
    labelled = dataset.split("train")
    if not options.teacher:
        return labelled
    head = load_model(options.teacher)
    if not isinstance(head, HeadCheckpoint):
        raise CheckpointError(f"{options.teacher} is a plain detector; --teacher takes the result of train.py --head")
    ids, _ = match_names(head.names, dataset.names, range(len(dataset.names)))
    columns = np.argsort(ids, kind="stable")[: len(dataset.names)]
    boxed = _boxed(head, dataset, options) if options.unlabelled else []

    namer = Namer.of(head, PredictOptions(device=options.device, precision=options.precision))
    split = CachedSplit(examples_in(labelled + boxed), namer.embedder, open_cache(), "for the teacher")
    logits = split.judged(namer.judge, namer.widths)[0].numpy()[:, columns].astype(np.float16)
    lessons = np.split(logits, np.cumsum([len(sample.labels) for sample in labelled + boxed])[:-1])
    known = sum(len(sample.labels) for sample in labelled)
    log.info(f"The teacher agrees with {(logits.argmax(1) == split.class_id)[:known].mean():.1%} of the labels")
    return [
        replace(s, labels=Labels(s.labels.boxes, s.labels.class_id if i < len(labelled) else own.argmax(1), own))
        for i, (s, own) in enumerate(zip(labelled + boxed, lessons, strict=True))
    ]


def _boxed(head: HeadCheckpoint, dataset: Dataset, options: TrainOptions) -> list[Sample]:
    """The unlabelled pictures in which the teacher's detector finds something for the head to name."""
    if not (head.refine and isinstance(head.detector, Checkpoint)):
        raise CheckpointError(f"{options.teacher} names whole pictures; for --unlabelled, train it with --refine")
    found = list_files(absolute(Path(str(options.unlabelled))), IMAGE_SUFFIXES)
    # A picture of val or test would otherwise be trained on.
    taken = []
    for name in dataset.readers:
        with suppress(DataError):  # a test split need not be there
            taken += [sample.path for sample in dataset.split(name)]
    paths = without_copies_of(found, taken)
    if not paths:
        raise DataError(f"--unlabelled {options.unlabelled}: no pictures there that are not in the data set")
    samples = _find_objects(head.detector, head.refine, paths, options)
    log.info(f"Adding {len(samples)} of {len(found)} unlabelled pictures, model-labelled by the teacher")
    return samples


def _find_objects(detector: Checkpoint, classes: Sequence[str], paths: list[Path], given: TrainOptions) -> list[Sample]:
    ids = tuple(i for i, name in enumerate(detector.names) if name in classes)
    options = PredictOptions(device=given.device, precision=given.precision, classes=ids, agnostic_nms=True)
    pictures = ((path, read_image(path)) for path in tqdm(paths, "Finding objects", leave=False, disable=None))
    return [
        Sample(path, image.shape[:2], Labels.of(found.boxes, 0 * found.class_id))
        for (path, image), found in predictor_for(detector, options).stream(pictures, lambda pair: pair[1])
        if len(found)
    ]
