"""From class probabilities to `Detections`, with their alternatives and groups. Every kind of model ends here."""

import difflib
from collections.abc import Sequence

import numpy as np

from yolotr.config.options import PredictOptions
from yolotr.errors import ConfigError, some
from yolotr.metadata import Calibration
from yolotr.structures import TOP_K, Detections
from yolotr.taxonomy import Taxonomy, Vocabulary, car_taxonomy, merge_taxonomies


def chosen_classes(chosen: Sequence[int | str] | None, names: Sequence[str]) -> tuple[int, ...] | None:
    """The ids of `--classes`, which are ids or names. A name's letter case only counts where it has to."""
    if chosen is None:
        return None
    ids = []
    for item in chosen:
        if isinstance(item, str):
            same = [i for i, name in enumerate(names) if name == item]
            same = same or [i for i, name in enumerate(names) if name.casefold() == item.casefold()]
            if not same:
                close = difflib.get_close_matches(item, names)
                hint = f"did you mean {some(close)}?" if close else f"it has {some(names, 8)}"
                raise ConfigError(f"--classes: the model has no class {item!r}; {hint}")
            ids += same
        elif 0 <= item < len(names):
            ids.append(int(item))
        else:
            raise ConfigError(f"--classes {item} is out of range: the model has 0 to {len(names) - 1}")
    return tuple(ids)


class Naming:
    """With `keep_all`, a detection carries the probability of every class, in the classes' order, not the best five."""

    def __init__(
        self,
        names: Sequence[str],
        levels: Taxonomy,
        calibration: Calibration,
        options: PredictOptions,
        category_ids: Sequence[int] | None = None,
    ) -> None:
        self.names, self.calibration, self.keep_all = tuple(names), calibration, False
        self._rest = options.answer_thres, options.unknown_thres, category_ids
        self.levels = car_taxonomy(names) if not levels else {}
        self.add_levels(levels)

    def add_levels(self, levels: Taxonomy) -> None:
        self.levels = merge_taxonomies(self.levels, levels)
        self.vocabulary = Vocabulary(self.names, self.levels, *self._rest)
        self._members = [
            (np.argsort(ids, kind="stable"), np.unique(np.sort(ids), return_index=True)[1])
            for ids in self.vocabulary.group_ids
        ]

    def __call__(
        self,
        boxes: np.ndarray,
        objectness: np.ndarray,
        probabilities: np.ndarray,
        familiarity: np.ndarray | None = None,
        class_id: np.ndarray | None = None,
    ) -> Detections:
        """`probabilities` is (N, classes). `class_id` is the likeliest class unless it is given."""
        rows, left = np.arange(len(boxes)), probabilities.copy()
        top_ids = np.empty((len(boxes), min(TOP_K, len(self.names))), np.int64)
        for place in range(top_ids.shape[1]):  # faster than partitioning, and of equals the first comes first
            top_ids[:, place] = left.argmax(1)
            left[rows, top_ids[:, place]] = -1
        class_id = top_ids[:, 0] if class_id is None else class_id
        if self.keep_all:
            top_ids = np.broadcast_to(np.arange(len(self.names)), probabilities.shape)
        group_ids = np.empty((len(boxes), len(self._members)), np.int64)
        group_probabilities = np.empty(group_ids.shape, np.float32)
        for level, (order, starts) in enumerate(self._members):
            sums = np.add.reduceat(probabilities[:, order], starts, 1)
            group_ids[:, level], group_probabilities[:, level] = sums.argmax(1), np.minimum(sums.max(1), 1)
        return Detections(
            boxes,
            objectness * probabilities[rows, class_id],
            class_id,
            objectness,
            top_ids,
            probabilities[rows[:, None], top_ids],
            self.names,
            familiarity=np.ones(len(boxes)) if familiarity is None else familiarity,
            group_ids=group_ids,
            group_probabilities=group_probabilities,
            vocabulary=self.vocabulary,
        )
