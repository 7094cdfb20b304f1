"""An evaluation with everything that it prints and writes, for val.py and for the end of training."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from yolotr.engine.evaluation.detection import Evaluation, ScoredImage
from yolotr.metrics.detection import METRIC_NAMES
from yolotr.reporting import plots
from yolotr.reporting.coco import coco_summary, write_coco
from yolotr.reporting.image_grids import GRID_IMAGES, write_validation_grids
from yolotr.reporting.names import output_names
from yolotr.reporting.results import write_results
from yolotr.reporting.writers import by_label_folder, write_yolo_rows

Summary = dict[str, Any]
"""The content of `metrics.json`; docs/validation.md lists the keys."""
_STAGE_METRICS = (*METRIC_NAMES, "false_boxes")


def evaluate_and_report(
    evaluation: Evaluation, folder: Path, category_ids: Sequence[int] | None, detector_alone: Summary | None = None
) -> Summary:
    """Score, print the table, and write the files that the evaluation's options ask for into `folder`.

    With the scores of the `detector_alone`, the results also show what the head adds.
    """
    options = evaluation.options
    predictor = evaluation.predictor
    samples = evaluation.images.samples
    in_grids = range(0, len(samples), max(len(samples) // GRID_IMAGES, 1))[:GRID_IMAGES]
    kept: list[ScoredImage] = []

    def keep(image: ScoredImage) -> None:
        if options.save_json or options.save_txt or image.number in in_grids:
            kept.append(image)

    if evaluation.distributed.is_main_process and not options.noplots:
        plots.preload()
    scores = evaluation.run(on_image=keep)
    scored = sorted(evaluation.distributed.gather(kept), key=lambda image: image.number)
    summary = scores.summary()
    summary |= scores.outcomes.summary(predictor.decoder.vocabulary, evaluation.class_ids, options.wanted_precision)
    summary["ms_per_image"] = predictor.timer.milliseconds(len(samples) // evaluation.distributed.world_size)
    summary["runtime"] = predictor.runs_on
    if detector_alone:
        stages = {"detector": detector_alone, "detector and head": summary}
        summary["stages"] = {name: {key: stage[key] for key in _STAGE_METRICS} for name, stage in stages.items()}
    if options.single_cls:
        summary["levels"] = {}
    if not evaluation.distributed.is_main_process:
        return summary

    paths = [sample.path for sample in samples]
    if options.save_json:
        detections = [image.detections for image in scored]
        write_coco(folder, samples, output_names(paths), detections, evaluation.names, category_ids)
        summary["coco"] = coco_summary(folder)
    if options.save_txt:
        for image, sample, name in zip(scored, samples, output_names(paths), strict=True):
            for subfolder, rows in by_label_folder(image.detections).items():
                write_yolo_rows(folder / subfolder / name.with_suffix(".txt"), rows, sample.size, options.save_conf)
    if not options.noplots:
        shown = [image.detections[image.shown] for image in scored if image.number in in_grids]
        write_validation_grids(folder, [samples[index] for index in in_grids], shown, evaluation.names)
    write_results(folder, summary, scores.outcomes, evaluation.names, paths, scores, options)
    return summary
