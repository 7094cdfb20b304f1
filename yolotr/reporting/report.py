"""report.html: one page that needs no other file. It gets its figures as JSON, and shows all names as text."""

import base64
import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np

from yolotr.config.files import Document
from yolotr.io.images import crop, read_image
from yolotr.metrics.calibration import reliability
from yolotr.metrics.detection import CONFIDENCE_POINTS, RECALL_POINTS, Scores
from yolotr.metrics.outcomes import KINDS, MISNAMED, RIGHT, FalseBoxes, Outcomes
from yolotr.ops.letterbox import fit_within
from yolotr.reporting.tables import METRIC_TITLES
from yolotr.system.files import write_text
from yolotr.system.parallel import core_count, map_ahead

MAX_PAIRS = 20
CROPS_A_SIDE = 3
MAX_SUSPECTS = 24
MAX_LOST = 12
MAX_FALSE_BOXES = 24
THUMBNAIL = (112, 150)


def write_report(
    path: Path,
    summary: Document,
    outcomes: Outcomes,
    names: Sequence[str],
    paths: Sequence[Path],
    scores: Scores | None,
) -> None:
    """Write the page. The arguments after `path` are those of `write_results`."""
    kind = outcomes.kind
    truth = outcomes.truth
    answer = outcomes.answer

    def side(true_class: int, other_class: int) -> Document:
        mistaken = (truth == true_class) & (answer == other_class) & (kind == MISNAMED)
        rows = np.concatenate([np.flatnonzero(mistaken), np.flatnonzero((truth == true_class) & (kind == RIGHT))])
        return {"class": true_class, "count": int(mistaken.sum()), "rows": rows[:CROPS_A_SIDE].tolist()}

    pairs = [[side(a, b), side(b, a)] for a, b, _ in outcomes.confused_pairs()[:MAX_PAIRS].tolist()]
    galleries = {name: np.flatnonzero(kind == KINDS.index(name))[:MAX_LOST].tolist() for name in KINDS[2:]}
    galleries["suspects"] = outcomes.suspects()[:MAX_SUSPECTS].tolist()
    illustrated = {row for rows in (*galleries.values(), *(s["rows"] for pair in pairs for s in pair)) for row in rows}
    counts = np.zeros((len(names), len(KINDS)), np.int64)
    np.add.at(counts, (truth, kind), 1)
    mistaken_for: dict[int, int] = {}
    for a, b in _pairs_by_frequency(truth[kind == MISNAMED], answer[kind == MISNAMED]):
        mistaken_for.setdefault(a, b)
    has_box = answer >= 0
    content = {
        "summary": summary,
        "titles": {name: title for name, title in METRIC_TITLES.items() if name in summary},
        "names": list(names),
        "kinds": KINDS if scores else KINDS[:2],
        "counts": counts.tolist(),
        "mistakenFor": mistaken_for,
        "pairs": pairs,
        "galleries": galleries,
        "objects": _objects(outcomes, sorted(illustrated, key=lambda row: outcomes.picture[row]), paths),
        "falseBoxes": _false_boxes(scores.false_boxes, paths) if scores else [],
        "reliability": reliability(outcomes.probability[has_box], (answer == truth)[has_box]),
        "curves": _curves(outcomes, scores),
    }
    data = json.dumps(content).replace("<", "\\u003c")  # so that no name can end the script element
    write_text(path, Path(__file__).with_suffix(".html").read_text(encoding="utf-8").replace('"DATA"', data))


def _pairs_by_frequency(first: np.ndarray, second: np.ndarray) -> list[list[int]]:
    pairs, counts = np.unique(np.column_stack([first, second]), axis=0, return_counts=True)
    return pairs[np.argsort(-counts, kind="stable")].tolist()


def _objects(outcomes: Outcomes, rows: Sequence[int], paths: Sequence[Path]) -> dict[int, Document]:
    read = lru_cache(core_count())(read_image)

    def describe(row: int) -> Document:
        path = paths[outcomes.picture[row]]
        return {
            **_thumbnail(path, read(path), outcomes.boxes[row]),
            "truth": int(outcomes.truth[row]),
            "answer": int(outcomes.answer[row]) if outcomes.shown[row] else -1,
            "probability": float(outcomes.probability[row]),
        }

    return dict(zip(rows, map_ahead(describe, rows, core_count()), strict=True))


def _false_boxes(false: FalseBoxes, paths: Sequence[Path]) -> list[Document]:
    """The most confident ones."""

    def describe(row: int) -> Document:
        path = paths[false.picture[row]]
        thumbnail = _thumbnail(path, read_image(path), false.boxes[row])
        return thumbnail | {"answer": int(false.class_id[row]), "confidence": float(false.confidence[row])}

    rows = np.argsort(-false.confidence, kind="stable")[:MAX_FALSE_BOXES]
    return list(map_ahead(describe, rows.tolist(), core_count()))


def _thumbnail(path: Path, image: np.ndarray, box: np.ndarray) -> Document:
    region = crop(image, box)
    small = cv2.resize(region, fit_within(region.shape[:2], THUMBNAIL)[::-1], interpolation=cv2.INTER_AREA)
    _, jpeg = cv2.imencode(".jpg", cv2.cvtColor(small, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, 80])
    return {"file": "/".join(path.parts[-2:]), "jpeg": base64.b64encode(jpeg.tobytes()).decode()}


def _curves(outcomes: Outcomes, scores: Scores | None) -> list[Document]:
    def curve(x: str, y: str, xs: np.ndarray, ys: np.ndarray) -> Document:
        step = max(len(xs) // 200, 1)
        return {"x": x, "y": y, "points": np.column_stack([xs, ys])[::step].round(4).tolist()}

    right = outcomes.box_right[np.argsort(-outcomes.box_confidence, kind="stable")][: len(outcomes.truth)]
    taken = np.arange(1, len(right) + 1)
    curves = [
        curve("Answers given, as a share of objects", "Precision", taken / len(outcomes.truth), right.cumsum() / taken)
    ]
    if scores:
        curves.append(curve("Recall", "Precision at IoU 0.5", RECALL_POINTS, scores.envelope[:, 0].mean(0)))
        curves.append(curve("Confidence", "F1", CONFIDENCE_POINTS, scores.f1))
    return curves
