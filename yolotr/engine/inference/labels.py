"""Label decoding: from logits to `Detections`, with their alternatives and groups. Every kind of model ends here."""

import difflib
from collections.abc import Sequence

import numpy as np

from yolotr.config.options import PredictOptions
from yolotr.engine.inference.predictions import RawPredictions
from yolotr.errors import ConfigError, some
from yolotr.metadata import ModelMetadata
from yolotr.structures import TOP_K, Detections
from yolotr.taxonomy import Taxonomy, Vocabulary, canonical, car_taxonomy, merge_taxonomies


def resolve_classes(classes: Sequence[int | str] | None, names: Sequence[str]) -> tuple[int, ...] | None:
    """The ids of `--classes`, which are ids or names. A name's letter case only counts where it has to."""
    if classes is None:
        return None
    return tuple(class_id for item in classes for class_id in _ids_of(item, names))


def _ids_of(item: int | str, names: Sequence[str]) -> list[int]:
    if not isinstance(item, str):
        if not 0 <= item < len(names):
            raise ConfigError(f"--classes {item} is out of range: the model has 0 to {len(names) - 1}")
        return [int(item)]
    exact = [i for i, name in enumerate(names) if name == item]
    if ids := exact or [i for i, name in enumerate(names) if canonical(name).casefold() == canonical(item).casefold()]:
        return ids
    close = difflib.get_close_matches(item, names)
    hint = f"did you mean {some(close)}?" if close else f"it has {some(names, 8)}"
    raise ConfigError(f"--classes: the model has no class {item!r}; {hint}")


def taxonomy_of(metadata: ModelMetadata) -> Taxonomy:
    """The stored one, or else the one that the class names spell out."""
    return metadata.taxonomy or car_taxonomy(metadata.names)


class LabelDecoder:
    """Gives each box its likeliest classes, and its likeliest group on each level of the taxonomy.

    Args:
        metadata: that of the model whose classes the logits are for.
        options: for the thresholds of answers.
        taxonomy: a data set's levels, which add to the model's.
    """

    def __init__(self, metadata: ModelMetadata, options: PredictOptions, taxonomy: Taxonomy | None = None) -> None:
        self.names = metadata.names
        self.vocabulary = Vocabulary(
            self.names,
            merge_taxonomies(taxonomy_of(metadata), taxonomy or {}),
            options.answer_thres,
            options.unknown_thres,
            metadata.category_ids,
        )
        group_ids = self.vocabulary.group_ids
        self._classes_by_group = np.argsort(group_ids, axis=1, kind="stable")
        self._group_starts = [np.unique(np.sort(ids), return_index=True)[1] for ids in group_ids]

    def __call__(self, predictions: RawPredictions) -> list[Detections]:
        """The detections of each image of the batch."""
        detections = self.decode(predictions)
        return [detections[rows] for rows in predictions.rows_by_image()]

    def decode(self, predictions: RawPredictions) -> Detections:
        """All rows together, whatever their images."""
        probabilities = predictions.probabilities()
        top_ids = _top_classes(probabilities)
        group_ids = np.empty((len(predictions), len(self._group_starts)), np.int64)
        group_probabilities = np.empty(group_ids.shape, np.float32)
        for level, starts in enumerate(self._group_starts):
            sums = np.add.reduceat(probabilities[:, self._classes_by_group[level]], starts, 1)
            group_ids[:, level] = sums.argmax(1)
            group_probabilities[:, level] = np.minimum(sums.max(1), 1)
        return Detections(
            boxes=predictions.boxes,
            confidence=predictions.confidence,
            class_id=predictions.class_id,
            objectness=predictions.objectness,
            top_ids=top_ids,
            top_probabilities=np.take_along_axis(probabilities, top_ids, 1),
            class_names=self.names,
            evidence=predictions.evidence,
            familiarity=predictions.familiarity,
            group_ids=group_ids,
            group_probabilities=group_probabilities,
            vocabulary=self.vocabulary,
        )


def _top_classes(probabilities: np.ndarray) -> np.ndarray:
    """(N, K) by repeated argmax, which is faster than partitioning, and puts the first of equals first."""
    rows = np.arange(len(probabilities))
    remaining = probabilities.copy()
    top_ids = np.empty((len(rows), min(TOP_K, probabilities.shape[1])), np.int64)
    for rank in range(top_ids.shape[1]):
        top_ids[:, rank] = remaining.argmax(1)
        remaining[rows, top_ids[:, rank]] = -1
    return top_ids
