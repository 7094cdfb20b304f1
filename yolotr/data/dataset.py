"""A labelled data set, whatever format it came from."""

import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from typing import Self

import numpy as np

from yolotr.errors import DataError
from yolotr.io.problems import counting_notes, report
from yolotr.structures import Labels, Sample
from yolotr.system.files import file_sha256
from yolotr.taxonomy import Taxonomy

log = logging.getLogger(__name__)

SINGLE_CLASS = "item"
VAL_FRACTION = 0.1
FEWEST_FOR_VAL = 3
"""A class with this many images has one in val, which leaves it two to learn from."""
MAX_CLASSES = 100_000
MAX_BOXES = 20_000
"""In one image."""


@dataclass(frozen=True)
class Dataset:
    """Class names, and for each split a function that reads it, so that only the splits in use must exist.

    Attributes:
        whole_images: whether each image has one label, whose box is the image.
        category_ids: the classes' ids in a COCO file.
        train_and_val: if val is held out of train, reads the two as one.
    """

    origin: Path
    names: tuple[str, ...]
    readers: Mapping[str, Callable[[], list[Sample]]]
    whole_images: bool = False
    taxonomy: Taxonomy = field(default_factory=dict)
    category_ids: tuple[int, ...] | None = None
    train_and_val: Callable[[], list[Sample]] | None = None

    def __post_init__(self) -> None:
        if len(self.names) > MAX_CLASSES:
            raise DataError(f"{self.origin} has {len(self.names):,} classes, more than the limit of {MAX_CLASSES:,}")

    def split(self, name: str) -> list[Sample]:
        """Read the samples of `train`, `val` or `test`, or of `all`, which has every image once."""
        if name == "all":
            pooled = ("train", "val") if self.train_and_val else ()
            splits = [self.train_and_val()] if self.train_and_val else []
            splits += [self.split(split) for split in self.readers if split not in pooled]
            return list({sample.path: sample for members in splits for sample in members}.values())
        if name not in self.readers:
            raise DataError(f"{self.origin} has no labelled {name} split; it has {', '.join(self.readers) or 'none'}")
        with counting_notes():
            samples = self.readers[name]()
        if not any(len(sample.labels) for sample in samples):
            report(f"{self.origin}: the {name} split has no labelled objects")
        return samples

    def with_val(self) -> Self:
        """Without a val split, one is held out of train: test is never used to pick a checkpoint."""
        if "val" in self.readers or "train" not in self.readers:
            return self

        @cache
        def divided() -> tuple[list[Sample], list[Sample]]:
            train, val = stratified_split(self.split("train"), VAL_FRACTION, 0)
            log.info(
                f"{self.origin} has no val split, so {len(val)} of its {len(train) + len(val)} pictures become one"
            )
            return train, val

        readers = {**self.readers, "train": lambda: divided()[0], "val": lambda: divided()[1]}
        return replace(self, readers=readers, train_and_val=lambda: self.split("train"))

    def without_own_images(self, paths: Sequence[Path]) -> list[Path]:
        """One of `paths` for each content that no split has. An image of val or test must not be trained on."""
        own = []
        for split in self.readers:
            with suppress(DataError):  # a test split need not be there
                own += [sample.path for sample in self.split(split)]
        return without_copies_of(paths, own)

    def as_single_class(self) -> Self:
        """The same data set with all its classes merged into one."""

        def merged(sample: Sample) -> Sample:
            return replace(
                sample,
                labels=_as_class_zero(sample.labels),
                crowds=sample.crowds and _as_class_zero(sample.crowds),
                difficult=sample.difficult and _as_class_zero(sample.difficult),
            )

        def merging(read: Callable[[], list[Sample]]) -> Callable[[], list[Sample]]:
            return lambda: [merged(sample) for sample in read()]

        if len(self.names) == 1:
            return self
        readers = {name: merging(partial(self.split, name)) for name in self.readers}
        train_and_val = merging(self.train_and_val) if self.train_and_val else None
        return type(self)(self.origin, (SINGLE_CLASS,), readers, self.whole_images, train_and_val=train_and_val)


def _as_class_zero(labels: Labels) -> Labels:
    return Labels(labels.boxes, np.zeros_like(labels.class_id))


def stratified_split(samples: Sequence[Sample], fraction: float, seed: int) -> tuple[list[Sample], list[Sample]]:
    """Split into (train, val), with `fraction` of each class in val. An image counts as its rarest class.

    Copies of one file stay on the same side. As far as the size of val allows, a class keeps a training image, and
    one with `FEWEST_FOR_VAL` images has one in val.
    """
    groups = copies([sample.path for sample in samples])
    if len(groups) < 2:
        raise DataError("a validation split needs at least two different training pictures")
    frequency = Counter(c for sample in samples for c in sample.labels.class_id.tolist())
    strata = defaultdict(list)
    for group in groups:
        classes = samples[group[0]].labels.class_id.tolist()
        strata[min(classes, key=lambda c: (frequency[c], c), default=-1)].append(group)
    # The legacy generator's stream is frozen, so the split stays the same under every NumPy version.
    rng = np.random.RandomState(seed)
    queue = []
    for _, members in sorted(strata.items()):
        for rank, i in enumerate(rng.permutation(len(members))):
            is_last = rank == len(members) - 1
            can_wait = rank > 0 or len(members) < FEWEST_FOR_VAL
            queue.append((is_last, can_wait, (rank + 0.5) / len(members), rng.random_sample(), members[i]))
    count = min(max(round(fraction * len(groups)), 1), len(groups) - 1)
    queue.sort()
    # A val split of backgrounds alone could not be scored.
    queue.insert(0, queue.pop(next((i for i, (*_, group) in enumerate(queue) if samples[group[0]].labels), 0)))
    held = {index for *_, group in queue[:count] for index in group}
    return [s for i, s in enumerate(samples) if i not in held], [s for i, s in enumerate(samples) if i in held]


def copies(paths: Sequence[Path]) -> list[list[int]]:
    """Indices grouped by file content. Only files that share a length are read."""
    lengths = [path.stat().st_size for path in paths]
    shared = Counter(lengths)
    groups = defaultdict(list)
    for index, (path, length) in enumerate(zip(paths, lengths, strict=True)):
        groups[length, shared[length] > 1 and file_sha256(path)].append(index)
    return list(groups.values())


def without_copies_of(paths: Sequence[Path], others: Sequence[Path]) -> list[Path]:
    """One of `paths` for each content that none of `others` has."""
    return [paths[group[0]] for group in copies([*paths, *others]) if group[-1] < len(paths)]
