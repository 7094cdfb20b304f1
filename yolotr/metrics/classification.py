"""Scores for one label a picture."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from yolotr.structures import TOP_K

CLASSIFICATION_METRICS = ("top1", "top5", "map", "map_paper")


def score_classes(probabilities: np.ndarray, truth: np.ndarray, names: Sequence[str]) -> dict[str, Any]:
    """The content of `metrics.json`, from (N, classes) scores and (N,) labels.

    `map` is the mean over classes of the average precision of ranking all pictures by that class's score. `map_paper`
    is what the MAA paper calls mAP: the reciprocal rank of the true class, averaged within and then over classes.
    """
    # A tie counts against the true class.
    rank = (probabilities >= probabilities[np.arange(len(truth)), truth, None]).sum(1)
    per_class = []
    for class_id in np.unique(truth).tolist():
        own, scores = truth == class_id, -probabilities[:, class_id]
        found, shown = (np.searchsorted(np.sort(among), scores[own], side="right") for among in (scores[own], scores))
        values = (rank[own] == 1).mean(), (rank[own] <= TOP_K).mean(), (found / shown).mean(), (1 / rank[own]).mean()
        figures = dict(zip(CLASSIFICATION_METRICS, map(float, values), strict=True))
        per_class.append({"class_id": class_id, "name": names[class_id], **figures, "images": int(own.sum())})
    return {
        "top1": float((rank == 1).mean()),
        "top5": float((rank <= TOP_K).mean()),
        **{name: float(np.mean([row[name] for row in per_class])) for name in ("map", "map_paper")},
        "images": len(truth),
        "per_class": per_class,
    }
