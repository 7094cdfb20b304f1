"""A validation run, from options to a run folder."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from yolotr.config.options import DEFAULT_VAL_MAX_DET, ValOptions
from yolotr.data.catalog import open_dataset
from yolotr.data.dataset import Dataset
from yolotr.data.image_store import ImageStore
from yolotr.engine.evaluate import evaluate
from yolotr.engine.loading import open_finder
from yolotr.engine.predictor import Predictor
from yolotr.errors import DataError
from yolotr.metrics.matching import match_names
from yolotr.reporting.coco import write_coco
from yolotr.reporting.folders import claim_folder
from yolotr.reporting.image_grids import GRID_IMAGES, write_validation_grids
from yolotr.reporting.names import output_names
from yolotr.reporting.results import write_results
from yolotr.reporting.writers import by_label_folder, write_yolo_rows
from yolotr.structures import Detections, Sample
from yolotr.system.distributed import SINGLE_PROCESS, ProcessGroup


def validate(options: ValOptions) -> dict[str, Any]:
    """Score a checkpoint or an export on a split, and return the content of the `metrics.json` that is written."""
    distributed = ProcessGroup.current()
    with distributed.initialized(options.device):
        if options.single_cls:
            options = replace(options, agnostic_nms=True)
        with distributed.main_process_first():
            finder = open_finder(options.weights, options, scoring=True)
            dataset = open_dataset(options.data, options.single_cls)
        namer = getattr(finder, "namer", None)
        if dataset.whole_images:
            if namer is None:
                raise DataError(f"{dataset.origin} has one label a picture and no boxes, so it cannot score a detector")
            from yolotr.engine.maa.validate import validate_classes

            if finder.classes is not None:  # behind a detector, ids count its classes first
                chosen = tuple(finder.names[i] for i in finder.classes if finder.names[i] in namer.names)
                options = replace(options, classes=chosen)
            return validate_classes(namer, dataset, options, options.task) if distributed.is_main_process else {}
        if not isinstance(finder, Predictor):
            raise DataError(
                f"{options.weights} names whole pictures, and {dataset.origin} has boxes; train with --refine"
            )
        pictures, names, class_ids = pictures_for(finder, dataset, options)
        folder = claim_folder(options, "val") if distributed.is_main_process else Path()
        return score_and_report(finder, pictures, names, class_ids, options, folder, dataset, distributed)


def with_room_for(options: ValOptions, samples: Sequence[Sample]) -> ValOptions:
    """Unless `--max-det` is given, enough boxes that the fullest picture can be scored whole."""
    fullest = max(len(sample.labels) for sample in samples)
    return replace(options, max_det=options.max_det or max(DEFAULT_VAL_MAX_DET, 2 * fullest))


def pictures_for(
    predictor: Predictor, dataset: Dataset, options: ValOptions
) -> tuple[ImageStore, list[str], np.ndarray]:
    """The split, the names to score by, and the id among those of each of the model's classes."""
    samples, refines = dataset.split(options.task), hasattr(predictor, "namer")
    predictor.configure(with_room_for(options, samples))
    if options.single_cls:
        class_ids, names = np.zeros(len(predictor.names), np.int64), list(dataset.names)
    else:
        labelled = () if options.open_set else {i for sample in samples for i in sample.labels.class_id.tolist()}
        class_ids, names = match_names(predictor.names, dataset.names, labelled)
        predictor.naming.add_levels(dataset.taxonomy)
        if refines:  # a general detector also finds people, which a set of cars does not label
            names = list(dataset.names)
    if predictor.classes is not None:  # the other classes' objects would count as missed
        wanted = class_ids[list(predictor.classes)]
        samples = [replace(s, labels=s.labels[np.isin(s.labels.class_id, wanted)]) for s in samples]
        if not any(sample.labels for sample in samples):
            raise DataError(f"{dataset.origin}: the {options.task} split has no object of --classes")
    # A head cuts its crops from the picture at full size.
    return ImageStore(samples, None if refines else predictor.limit), names, class_ids


def score_and_report(
    predictor: Predictor,
    pictures: ImageStore,
    names: Sequence[str],
    class_ids: np.ndarray,
    options: ValOptions,
    folder: Path,
    dataset: Dataset,
    distributed: ProcessGroup = SINGLE_PROCESS,
) -> dict[str, Any]:
    """Evaluate, print the table, and write the files that `options` ask for."""
    samples = pictures.samples
    shown = range(0, len(samples), max(len(samples) // GRID_IMAGES, 1))[:GRID_IMAGES]
    seen: list[tuple[int, Detections]] = []

    def observe(index: int, found: Detections) -> None:
        if options.save_json or options.save_txt or index in shown:
            seen.append((index, found))

    renumbered = None if tuple(names) == predictor.names else class_ids
    scores, _ = evaluate(
        predictor, pictures, names, options, class_ids=renumbered, observe=observe, distributed=distributed
    )
    kept = dict(distributed.gather(seen))
    summary = scores.summary() | scores.outcomes.summary(
        predictor.naming.vocabulary, class_ids, options.wanted_precision
    )
    summary |= {
        "ms_per_image": predictor.milliseconds(len(samples) // distributed.world_size),
        "runtime": predictor.where,
    }
    if options.single_cls:
        summary["levels"] = {}
    if not distributed.is_main_process:
        return summary

    if options.save_json or options.save_txt:
        files = output_names([sample.path for sample in samples])
    if options.save_json:
        write_coco(folder, samples, files, [kept[i] for i in range(len(samples))], names, dataset.category_ids)
    for index, found in kept.items() if options.save_txt else ():
        for name, part in by_label_folder(found).items():
            path = folder / name / files[index].with_suffix(".txt")
            write_yolo_rows(path, part, samples[index].size, confidence=options.save_conf)
    if not options.noplots:
        write_validation_grids(folder, [samples[i] for i in shown], [kept[i] for i in shown], names)
    write_results(folder, summary, scores.outcomes, names, [sample.path for sample in samples], scores, options)
    return summary
