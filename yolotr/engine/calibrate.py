"""Calibrating a detector on val, from the boxes that it finds there."""

from dataclasses import replace

import numpy as np

from yolotr.checkpoints.store import Checkpoint
from yolotr.config.options import ValOptions
from yolotr.data.image_store import ImageStore
from yolotr.engine.evaluate import predictions
from yolotr.engine.network import predictor_for
from yolotr.metadata import Calibration
from yolotr.metrics.calibration import fit_objectness, fit_temperature, kept_scores
from yolotr.metrics.matching import match
from yolotr.ops.boxes import pairwise_iou
from yolotr.ops.groups import evenly_spaced
from yolotr.ops.logits import max_logit_margin as standing

MOST_PICTURES = 5000


def calibrated(checkpoint: Checkpoint, val: ImageStore, options: ValOptions) -> Checkpoint:
    """A YOLOv5 head is left as it is, so that it gives what it would give in YOLOv5."""
    if not checkpoint.model.head.exclusive:
        return checkpoint
    predictor = predictor_for(replace(checkpoint, calibration=Calibration()), options, scoring=True)
    predictor.own_naming.keep_all = True
    chosen = evenly_spaced(len(val), MOST_PICTURES).tolist()
    columns = []
    for batch, detections, _ in predictions(predictor, val, options, chosen):
        for index, found in zip(batch, detections, strict=True):
            labels = val.samples[index].labels
            owner = match(pairwise_iou(found.boxes, labels.boxes), np.array([0.5]))[0]
            real = owner >= 0
            logits = np.log(np.maximum(found.top_probabilities[real], 1e-30))
            columns.append((found.objectness, real, logits, found.class_id[real] == labels.class_id[owner[real]]))
    objectness, real, logits, right = map(np.concatenate, zip(*columns, strict=True))
    temperature, _ = fit_temperature(logits, right)
    scores = kept_scores(standing(logits) / temperature)
    return replace(checkpoint, calibration=Calibration(temperature, 0.0, fit_objectness(objectness, real), scores))
