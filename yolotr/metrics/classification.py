"""Scores for one label an image."""

from collections.abc import Sequence

import numpy as np

from yolotr.config.files import Document
from yolotr.metrics.detection import harmonic_mean
from yolotr.structures import TOP_K

CLASSIFICATION_METRICS = ("top1", "top5", "map", "map_paper")


def score_classes(probabilities: np.ndarray, truth: np.ndarray, names: Sequence[str]) -> Document:
    """The content of `metrics.json`, from (N, classes) scores and (N,) labels.

    `map` is the mean over classes of the average precision of ranking all images by that class's score. `map_paper`
    is what the MAA paper calls mAP: the reciprocal rank of the true class, averaged within and then over classes.
    Precision and recall are of each image's best class, and are means over classes, as a detector's are.
    """
    # A tie counts against the true class.
    rank = (probabilities >= probabilities[np.arange(len(truth)), truth, None]).sum(1)
    answer_counts = np.bincount(probabilities.argmax(1), minlength=len(names))
    per_class = []
    for class_id in np.unique(truth).tolist():
        positives = truth == class_id
        ranks = rank[positives]
        hits = (ranks == 1).sum()
        per_class.append(
            {
                "class_id": class_id,
                "name": names[class_id],
                **_with_f1(hits / max(answer_counts[class_id], 1), hits / len(ranks)),
                "top1": float(hits / len(ranks)),
                "top5": float((ranks <= TOP_K).mean()),
                "map": _average_precision(probabilities[:, class_id], positives),
                "map_paper": float((1 / ranks).mean()),
                "images": len(ranks),
            }
        )
    means = {key: np.mean([row[key] for row in per_class]) for key in ("precision", "recall", "map", "map_paper")}
    return {
        **_with_f1(means["precision"], means["recall"]),
        "top1": float((rank == 1).mean()),
        "top5": float((rank <= TOP_K).mean()),
        "map": float(means["map"]),
        "map_paper": float(means["map_paper"]),
        "images": len(truth),
        "per_class": per_class,
    }


def _with_f1(precision: np.ndarray, recall: np.ndarray) -> dict[str, float]:
    return {"precision": float(precision), "recall": float(recall), "f1": float(harmonic_mean(precision, recall))}


def _average_precision(scores: np.ndarray, positives: np.ndarray) -> float:
    """The mean, over the positives, of the precision among all that score at least as high."""
    thresholds = -scores[positives]
    true_positives = np.searchsorted(np.sort(thresholds), thresholds, side="right")
    retrieved = np.searchsorted(np.sort(-scores), thresholds, side="right")
    return float((true_positives / retrieved).mean())
