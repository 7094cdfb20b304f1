"""From any checkpoint or export to the model that predicts with it."""

from pathlib import Path
from typing import Any

from yolotr.config.options import PredictOptions
from yolotr.engine.exported import ExportedNetwork, is_export, is_head_export
from yolotr.engine.finder import Finder
from yolotr.engine.predictor import Predictor


def open_finder(weights: str | Path, options: PredictOptions, scoring: bool = False) -> Finder:
    finder = _open(weights, options, scoring)
    finder.refuse_idle_thresholds(options)
    return finder


def _open(weights: str | Path, options: PredictOptions, scoring: bool) -> Finder:
    """An exported detector runs without importing torch, which takes longer than all else at the start."""
    if is_head_export(weights):
        from yolotr.engine.maa.exported import open_head_export

        return open_head_export(Path(weights), options, scoring)
    if is_export(weights):
        return Predictor(ExportedNetwork(Path(weights), options), options, scoring)
    from yolotr.checkpoints.store import load_model

    return finder_for(load_model(weights), options, scoring)


def finder_for(checkpoint: Any, options: PredictOptions, scoring: bool = False) -> Finder:
    from yolotr.checkpoints.store import Checkpoint
    from yolotr.engine.network import TorchNetwork, predictor_for

    if isinstance(checkpoint, Checkpoint):
        return predictor_for(checkpoint, options, scoring)
    from yolotr.engine.maa.predict import Classifier, Namer, Refiner

    namer = Namer.of(checkpoint, options)
    if not checkpoint.refine:
        return Classifier(namer, options)
    return Refiner(TorchNetwork(checkpoint.detector, options), namer, options, scoring)
