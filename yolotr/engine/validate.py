"""A validation run, from options to a run folder."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from yolotr.checkpoints.store import Checkpoint, load_model
from yolotr.config.options import ValOptions
from yolotr.datasets.catalog import open_dataset
from yolotr.datasets.pictures import Pictures
from yolotr.engine.evaluate import evaluate
from yolotr.engine.maa.predict import Refiner
from yolotr.engine.maa.validate import validate_classes
from yolotr.engine.predictor import Predictor
from yolotr.errors import DataError
from yolotr.metrics.detection import METRIC_NAMES
from yolotr.metrics.matching import match_names
from yolotr.ops.files import write_json
from yolotr.reporting.coco import write_coco
from yolotr.reporting.folders import claim_folder, output_names
from yolotr.reporting.sheets import SHEET_PICTURES, write_validation_sheets
from yolotr.reporting.tables import score_table, speed_line
from yolotr.reporting.writers import write_yolo_rows
from yolotr.structures import Detections

log = logging.getLogger(__name__)


def validate(options: ValOptions) -> dict[str, Any]:
    """Score a checkpoint on a split, and return the content of the `metrics.json` that is written."""
    checkpoint = load_model(options.weights)
    dataset = open_dataset(options.data, options.single_cls)
    if options.single_cls:
        options = replace(options, agnostic_nms=True)
    if isinstance(checkpoint, Checkpoint):
        if dataset.whole_pictures:
            raise DataError(f"{dataset.origin} has one label a picture and no boxes, so it cannot score a detector")
        predictor = Predictor(checkpoint, options, scoring=True)
    elif dataset.whole_pictures:
        return validate_classes(checkpoint, dataset, options)
    elif checkpoint.refine:
        predictor = Refiner(checkpoint, options, scoring=True)
    else:
        raise DataError(f"{options.weights} names whole pictures, and {dataset.origin} has boxes; train with --refine")
    samples = dataset.split(options.task)
    if options.single_cls:
        class_ids, names = np.zeros(len(predictor.names), np.int64), list(dataset.names)
    else:
        labelled = {class_id for sample in samples for class_id in sample.labels.class_id.tolist()}
        class_ids, names = match_names(predictor.names, dataset.names, labelled)
        if isinstance(predictor, Refiner):  # a general detector also finds people, which a set of cars does not label
            names = list(dataset.names)
    # A head cuts its crops from the picture at full size.
    pictures = Pictures(samples, None if isinstance(predictor, Refiner) else predictor.limit)
    return score_and_report(predictor, pictures, names, class_ids, options, claim_folder(options, "val"))


def score_and_report(
    predictor: Predictor,
    pictures: Pictures,
    names: Sequence[str],
    class_ids: np.ndarray | None,
    options: ValOptions,
    folder: Path,
) -> dict[str, Any]:
    """Evaluate, print the table, and write the files that `options` ask for."""
    samples = pictures.samples
    shown = range(0, len(samples), max(len(samples) // SHEET_PICTURES, 1))[:SHEET_PICTURES]
    kept: dict[int, Detections] = {}

    def observe(index: int, found: Detections) -> None:
        if options.save_json or options.save_txt or index in shown:
            kept[index] = found

    scores, _ = evaluate(predictor, pictures, names, options, class_ids=class_ids, observe=observe)
    summary = scores.summary() | {"ms_per_image": predictor.milliseconds(len(samples))}
    write_json(folder / "metrics.json", summary, indent=1)
    log.info(score_table(summary, METRIC_NAMES, "objects", options.verbose))
    log.info(speed_line(summary["ms_per_image"], predictor.runtime))

    files = output_names([sample.path for sample in samples])
    if options.save_json:
        write_coco(folder, samples, files, [kept[i] for i in range(len(samples))], names)
    if options.save_txt:
        for index, found in kept.items():
            path = folder / "labels" / files[index].with_suffix(".txt")
            write_yolo_rows(path, found, samples[index].size, confidence=options.save_conf)
    if not options.noplots:
        from yolotr.reporting.plots import plot_scores

        plot_scores(folder, scores)
        write_validation_sheets(folder, [samples[i] for i in shown], [kept[i] for i in shown], names)
    log.info(f"Results are in {folder}")
    return summary
