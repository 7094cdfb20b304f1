"""Calibrating a detector on val, from the boxes that it finds there."""

import numpy as np

from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.config.options import ValOptions
from yolotr.data.image_store import ImageStore
from yolotr.engine.evaluation.detection import Evaluation
from yolotr.engine.inference.backends.pytorch import TorchBackend
from yolotr.engine.inference.predictor import Predictor
from yolotr.metadata import Calibration
from yolotr.metrics.calibration import fit_objectness, fit_temperature, kept_scores
from yolotr.metrics.matching import match
from yolotr.ops.boxes import pairwise_iou
from yolotr.ops.groups import evenly_spaced
from yolotr.ops.logits import max_logit_margin

MAX_IMAGES = 5000


def match_objects(boxes: np.ndarray, objects: np.ndarray) -> np.ndarray:
    """(N,) for each box, best first, the object that it takes at an IoU of 0.5, or -1."""
    return match(pairwise_iou(boxes, objects), np.array([0.5]))[0]


def calibrated(checkpoint: DetectorCheckpoint, val: ImageStore, options: ValOptions) -> DetectorCheckpoint:
    """With temperature scaling for its classes, Platt scaling for its objectness, and the OOD scores of val.

    A YOLOv5 head is left as it is, so that it gives what it would give in YOLOv5.
    """
    if not checkpoint.metadata.exclusive:
        return checkpoint
    predictor = Predictor(TorchBackend(checkpoint.with_calibration(Calibration()), options), options, scoring=True)
    columns = []
    for batch in Evaluation.of_own_classes(predictor, val, options).batches(
        evenly_spaced(len(val), MAX_IMAGES).tolist()
    ):
        predictions = batch.predictions
        for index, rows in zip(batch.indices, predictions.rows_by_image(), strict=True):
            labels = val.samples[index].labels
            objects = match_objects(predictions.boxes[rows], labels.boxes)
            on_object = objects >= 0
            is_right = predictions.class_id[rows[on_object]] == labels.class_id[objects[on_object]]
            columns.append((predictions.objectness[rows], on_object, predictions.logits[rows[on_object]], is_right))
    objectness, on_object, logits, is_right = map(np.concatenate, zip(*columns, strict=True))
    temperature, _ = fit_temperature(logits, is_right)
    calibration = Calibration(
        temperature=temperature,
        objectness=fit_objectness(objectness, on_object),
        scores=kept_scores(max_logit_margin(logits) / temperature),
    )
    return checkpoint.with_calibration(calibration)
