"""What every validation prints and writes, for a detector or MAA."""

import logging
from collections.abc import Sequence
from pathlib import Path

from yolotr.config.files import Document
from yolotr.config.options import ValOptions
from yolotr.metrics.detection import Scores
from yolotr.metrics.outcomes import Outcomes
from yolotr.reporting.confusion import plot_confusion, write_confusion
from yolotr.reporting.plots import plot_curves
from yolotr.reporting.report import write_report
from yolotr.reporting.tables import answer_summary, score_table, speed_line
from yolotr.system.files import write_json

log = logging.getLogger(__name__)


def write_results(
    folder: Path,
    summary: Document,
    outcomes: Outcomes,
    names: Sequence[str],
    paths: Sequence[Path],
    scores: Scores | None,
    options: ValOptions,
) -> None:
    """Print the scores, and write them with the confusion matrix and, unless `--noplots`, the plots and the report.

    Args:
        folder: the run folder.
        summary: the content of `metrics.json`.
        outcomes: what became of every object.
        names: the classes.
        paths: the images that `outcomes` numbers.
        scores: a detector's, or None for one label an image.
        options: those of the validation.
    """
    curves = plot_curves(folder, scores) if scores and not options.noplots else None
    write_json(folder / "metrics.json", summary, indent=1)
    log.info(score_table(summary, options.verbose))
    log.info(answer_summary(summary))
    if scores:
        log.info(speed_line(summary["ms_per_image"], summary["runtime"]))
    confusion = scores.confusion if scores else outcomes.confusion()
    write_confusion(folder / "confusion_matrix.csv", confusion, names)
    if not options.noplots:
        plot_confusion(folder / "confusion_matrix.png", confusion, names)
        write_report(folder / "report.html", summary, outcomes, names, paths, scores)
    if curves:
        curves.result()
    log.info(f"Results are in {folder}")
