"""What every validation prints and writes, for a detector or an MAA head."""

import csv
import io
import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from yolotr.config.options import ValOptions
from yolotr.metrics.detection import Scores
from yolotr.metrics.outcomes import Outcomes
from yolotr.reporting.plots import plot_confusion, plot_curves
from yolotr.reporting.report import write_report
from yolotr.reporting.tables import answer_summary, score_table, speed_line
from yolotr.reporting.writers import as_text
from yolotr.system.files import write_json, write_text

log = logging.getLogger(__name__)

MOST_DENSE_CLASSES = 2500
"""With more, the confusion matrix is written as a list of its cells that are not 0."""


def write_results(
    folder: Path,
    summary: Mapping[str, Any],
    outcomes: Outcomes,
    names: Sequence[str],
    paths: Sequence[Path],
    scores: Scores | None,
    options: ValOptions,
) -> None:
    """`paths` are the pictures that `outcomes` numbers. There are no `scores` for one label a picture."""
    write_json(folder / "metrics.json", summary, indent=1)
    log.info(score_table(summary, options.verbose))
    log.info(answer_summary(summary))
    if scores:
        log.info(speed_line(summary["ms_per_image"], summary["runtime"]))
    pairs = np.unique(np.column_stack([outcomes.answer, outcomes.truth]), axis=0, return_counts=True)
    confusion = scores.confusion if scores else np.column_stack(pairs)
    write_confusion(folder / "confusion_matrix.csv", confusion, names)
    if not options.noplots:
        if scores:
            plot_curves(folder, scores)
        plot_confusion(folder / "confusion_matrix.png", confusion, names)
        write_report(folder / "report.html", summary, outcomes, names, paths, scores)
    log.info(f"Results are in {folder}")


def write_confusion(path: Path, confusion: np.ndarray, names: Sequence[str]) -> None:
    """A row for each answer and a column for each true class; the last of each is the background."""
    titles, text = [*map(as_text, names), "background"], io.StringIO()
    rows = csv.writer(text)
    if len(names) > MOST_DENSE_CLASSES:
        rows.writerow(["predicted", "true", "count"])
        rows.writerows([titles[answer], titles[truth], count] for answer, truth, count in confusion.tolist())
    else:
        matrix = np.zeros((len(titles), len(titles)), np.int64)
        matrix[confusion[:, 0], confusion[:, 1]] = confusion[:, 2]
        rows.writerow(["predicted \\ true", *titles])
        rows.writerows([title, *counts.tolist()] for title, counts in zip(titles, matrix, strict=True))
    write_text(path, text.getvalue())
