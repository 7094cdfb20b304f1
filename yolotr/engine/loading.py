"""From any checkpoint to the model that predicts with it."""

from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from yolotr.checkpoints.store import Checkpoint, HeadCheckpoint, load_model
from yolotr.config.options import PredictOptions
from yolotr.engine.finder import Finder
from yolotr.engine.maa.predict import Classifier, Refiner
from yolotr.engine.predictor import Predictor


def finder_for(checkpoint: Checkpoint | HeadCheckpoint, options: PredictOptions) -> Finder:
    if isinstance(checkpoint, Checkpoint):
        return Predictor(checkpoint, options)
    return Refiner(checkpoint, options) if checkpoint.refine else Classifier(checkpoint, options)


def load(weights: str | PathLike[str], **options: Any) -> Finder:
    """The model in a checkpoint of ours, with or without an MAA head, or of YOLOv5's.

    Options are detect.py's, with the same defaults: `imgsz`, `conf_thres`, `iou_thres`, `max_det`, `classes`,
    `agnostic_nms`, `augment`, `device`, `precision` and `half`.
    """
    for name in ("imgsz", "classes"):
        if options.get(name) is not None:
            options[name] = tuple(np.ravel(options[name]).tolist())
    options["device"] = str(options.get("device", ""))
    return finder_for(load_model(Path(weights)), PredictOptions(**options))
