"""val.py: scoring a model on a split of a data set."""

from dataclasses import replace
from pathlib import Path

from yolotr.api import open_predictor
from yolotr.config.options import ValOptions
from yolotr.data.catalog import open_dataset
from yolotr.data.dataset import Dataset
from yolotr.engine.evaluation.detection import Evaluation
from yolotr.engine.evaluation.results import Summary, evaluate_and_report
from yolotr.engine.inference.predictor import Predictor
from yolotr.errors import DataError
from yolotr.reporting.folders import claim_folder
from yolotr.system.distributed import ProcessGroup


def val(options: ValOptions) -> Summary:
    """Score a checkpoint or an export, and return the content of the `metrics.json` that is written."""
    distributed = ProcessGroup.current()
    with distributed.initialized(options.device):
        with distributed.main_process_first():
            predictor = open_predictor(options.weights, options, scoring=True)
            dataset = open_dataset(options.data, options.single_cls)
        if dataset.whole_images:
            return _val_classes(predictor, dataset, options) if distributed.is_main_process else {}
        if not predictor.backend:
            raise DataError(
                f"{options.weights} names whole pictures, and {dataset.origin} has boxes; train with --refine"
            )
        if options.single_cls:
            options = replace(options, agnostic_nms=True)
        evaluation = Evaluation.of_dataset(predictor, dataset, options, distributed)
        folder = claim_folder(options, "val") if distributed.is_main_process else Path()
        return evaluate_and_report(evaluation, folder, dataset.category_ids)


def _val_classes(predictor: Predictor, dataset: Dataset, options: ValOptions) -> Summary:
    from yolotr.engine.maa.classifier import MAAClassifier
    from yolotr.engine.maa.evaluation import evaluate_classes

    if not isinstance(predictor.classifier, MAAClassifier):
        raise DataError(f"{dataset.origin} has one label a picture and no boxes, so it cannot score a detector")
    only = None if predictor.classes is None else [predictor.names[i] for i in predictor.classes]
    return evaluate_classes(predictor.classifier, dataset, options, lambda: claim_folder(options, "val"), only)
