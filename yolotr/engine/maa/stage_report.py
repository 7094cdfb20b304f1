"""The report of a run of two stages: the whole model's scores, beside those of its detector alone."""

from pathlib import Path

from yolotr.config.options import ValOptions
from yolotr.data.dataset import Dataset
from yolotr.engine.evaluation.detection import Evaluation
from yolotr.engine.evaluation.results import evaluate_and_report
from yolotr.engine.inference.backends.registry import backend_for
from yolotr.engine.inference.predictor import Predictor
from yolotr.engine.maa.checkpoint import MAACheckpoint
from yolotr.engine.maa.classifier import MAAClassifier


def report_stages(checkpoint: MAACheckpoint, dataset: Dataset, options: ValOptions, folder: Path) -> None:
    assert checkpoint.detector
    backend = backend_for(checkpoint.detector, options)
    alone = Evaluation.of_dataset(Predictor(backend, options, scoring=True), dataset, options)
    predictor = Predictor(backend, options, MAAClassifier.of(checkpoint, options), scoring=True)
    both = Evaluation.of_dataset(predictor, dataset, options)
    evaluate_and_report(both, folder, dataset.category_ids, detector_alone=alone.run().summary())
