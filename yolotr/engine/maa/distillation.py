"""An MAA head as a detector's teacher. It looks at each training object once, through the token cache."""

import logging
from dataclasses import replace
from pathlib import Path

import numpy as np
from tqdm import tqdm

from yolotr.config.options import PredictOptions, TrainOptions
from yolotr.data.dataset import Dataset
from yolotr.data.examples import examples_in
from yolotr.engine.inference.backends.registry import backend_for
from yolotr.engine.inference.predictor import Predictor
from yolotr.engine.maa.checkpoint import MAACheckpoint, load_maa
from yolotr.engine.maa.classifier import MAAClassifier
from yolotr.engine.maa.token_cache import TokenCache
from yolotr.engine.maa.token_split import TokenSplit
from yolotr.errors import CheckpointError, DataError
from yolotr.io.images import IMAGE_SUFFIXES
from yolotr.metrics.matching import match_names
from yolotr.structures import Labels, Sample
from yolotr.system.files import absolute, list_files

log = logging.getLogger(__name__)


def training_samples(dataset: Dataset, options: TrainOptions) -> list[Sample]:
    """The train split. With `--teacher`, each object has its logits, and the `--unlabelled` images follow."""
    labelled = dataset.split("train")
    if not options.teacher:
        return labelled
    teacher = load_maa(options.teacher, "--teacher takes the result of train.py --head")
    class_ids, _ = match_names(teacher.metadata.names, dataset.names, range(len(dataset.names)))
    columns = np.argsort(class_ids, kind="stable")[: len(dataset.names)]
    device_options = PredictOptions(device=options.device, precision=options.precision)
    samples = labelled + (_model_boxed(teacher, dataset, options, device_options) if options.unlabelled else [])

    classifier = MAAClassifier.of(teacher, device_options)
    split = TokenSplit(examples_in(samples), "for the teacher").encoded(classifier.embedder, TokenCache.shared())
    logits = split.scored(classifier.scorer, classifier.widths).logits.numpy()[:, columns].astype(np.float16)
    labelled_objects = sum(len(sample.labels) for sample in labelled)
    agreement = (logits.argmax(1) == split.class_id)[:labelled_objects].mean()
    log.info(f"The teacher agrees with {agreement:.1%} of the labels")

    by_sample = np.split(logits, np.cumsum([len(sample.labels) for sample in samples])[:-1])
    taught = []
    for index, (sample, teacher_logits) in enumerate(zip(samples, by_sample, strict=True)):
        class_id = sample.labels.class_id if index < len(labelled) else teacher_logits.argmax(1)
        taught.append(replace(sample, labels=Labels(sample.labels.boxes, class_id, teacher_logits)))
    return taught


def _model_boxed(
    teacher: MAACheckpoint, dataset: Dataset, options: TrainOptions, device_options: PredictOptions
) -> list[Sample]:
    """The unlabelled images in which the teacher's detector finds something for the head to name."""
    if not (teacher.refine and teacher.detector):
        raise CheckpointError(f"{options.teacher} names whole pictures; for --unlabelled, train it with --refine")
    offered = list_files(absolute(Path(str(options.unlabelled))), IMAGE_SUFFIXES)
    paths = dataset.without_own_images(offered)
    if not paths:
        raise DataError(f"--unlabelled {options.unlabelled}: no pictures there that are not in the data set")

    detector_options = replace(device_options, classes=teacher.refine, agnostic_nms=True)
    predictor = Predictor(backend_for(teacher.detector, detector_options), detector_options)
    predicted = predictor.stream_files(tqdm(paths, "Finding objects", leave=False, disable=None))
    samples = [
        Sample(path, image.shape[:2], Labels.of(detections.boxes, np.zeros(len(detections))))
        for path, (image, detections) in zip(paths, predicted, strict=True)
        if len(detections)
    ]
    log.info(f"Adding {len(samples)} of {len(offered)} unlabelled pictures, model-labelled by the teacher")
    return samples
