"""Pairing detections with labelled objects, and a model's classes with a data set's."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np

from yolotr.errors import DataError, some
from yolotr.system.files import safe_name
from yolotr.taxonomy import canonical


def match(overlaps: np.ndarray, thresholds: np.ndarray) -> np.ndarray:
    """COCO's greedy rule: each detection in turn takes the free object that it overlaps most.

    Args:
        overlaps: (detections, objects) IoU, the best-scoring detection first.
        thresholds: (T,) the least IoU for a pair; each is matched on its own.

    Returns:
        (T, detections) the object's index, or -1.
    """
    count, objects = overlaps.shape
    taken_by = np.full((len(thresholds), count), -1)
    free = np.ones((len(thresholds), objects), bool)
    every = np.arange(len(thresholds))
    for detection in np.flatnonzero((overlaps >= thresholds.min()).any(1)):
        if not free.any():
            break
        offers = np.where(free, overlaps[detection], -1)
        best = objects - 1 - offers[:, ::-1].argmax(1)  # of equals the last, as in pycocotools
        paired = offers[every, best] >= thresholds
        taken_by[paired, detection] = best[paired]
        free[paired, best[paired]] = False
    return taken_by


def match_names(model: Sequence[str], data: Sequence[str], labelled: Collection[int]) -> tuple[np.ndarray, list[str]]:
    """For each model class its id in the data set, and the data set's names followed by those only the model has.

    `labelled` are the data set's ids that have objects: the model must know all of those.
    """
    if list(model) == list(data):
        return np.arange(len(data)), list(data)
    # A class that came from a folder name cannot hold a slash: `Ram C-V` is `Ram C/V`.
    spelled = {safe_name(canonical(name)): name for name in data}
    counts = Counter(data)
    model = [name if name in counts else spelled.get(safe_name(canonical(name)), name) for name in model]
    known = set(model)
    if repeated := [name for name, count in counts.items() if name in known and count > 1]:
        raise DataError(f"classes are matched by name, and the data set has several called {some(repeated)}")
    if unknown := [data[i] for i in sorted(labelled) if data[i] not in known]:
        raise DataError(f"classes are matched by name, and the model has no {some(unknown)}; it has {some(model)}")
    names = [*data, *(name for name in dict.fromkeys(model) if name not in counts)]
    ids = {name: i for i, name in enumerate(names)}
    return np.array([ids[name] for name in model]), names
