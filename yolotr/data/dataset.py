"""A labelled data set, whatever format it came from."""

import hashlib
import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from typing import Self

import numpy as np

from yolotr.errors import DataError
from yolotr.io.problems import counting_notes, report
from yolotr.structures import Labels, Sample
from yolotr.taxonomy import Taxonomy

log = logging.getLogger(__name__)

SINGLE_CLASS = "item"
VAL_FRACTION = 0.1
MAX_CLASSES = 100_000
MAX_BOXES = 20_000
"""In one picture."""


@dataclass(frozen=True)
class Dataset:
    """Class names, and for each split a function that reads it, so that only the splits in use must exist.

    Attributes:
        whole_images: whether each picture has one label, whose box is the picture.
        category_ids: the classes' ids in a COCO file.
        uncarved: if val is carved out of train, reads the two as one.
    """

    origin: Path
    names: tuple[str, ...]
    readers: Mapping[str, Callable[[], list[Sample]]]
    whole_images: bool = False
    taxonomy: Taxonomy = field(default_factory=dict)
    category_ids: tuple[int, ...] | None = None
    uncarved: Callable[[], list[Sample]] | None = None

    def __post_init__(self) -> None:
        if len(self.names) > MAX_CLASSES:
            raise DataError(f"{self.origin} has {len(self.names):,} classes, more than the limit of {MAX_CLASSES:,}")

    def split(self, name: str) -> list[Sample]:
        """`all` is every split's pictures, once each."""
        if name == "all":
            carved = ("train", "val") if self.uncarved else ()
            parts = [self.uncarved()] if self.uncarved else []
            parts += [self.split(split) for split in self.readers if split not in carved]
            return list({sample.path: sample for part in parts for sample in part}.values())
        if name not in self.readers:
            raise DataError(f"{self.origin} has no labelled {name} split; it has {', '.join(self.readers) or 'none'}")
        with counting_notes():
            samples = self.readers[name]()
        if not any(len(sample.labels) for sample in samples):
            report(f"{self.origin}: the {name} split has no labelled objects")
        return samples

    def with_val(self) -> Self:
        """Without a val split, one is carved out of train: test is never used to pick a checkpoint."""
        if "val" in self.readers or "train" not in self.readers:
            return self

        @cache
        def carved() -> tuple[list[Sample], list[Sample]]:
            train, val = stratified_split(self.split("train"), VAL_FRACTION, 0)
            log.info(
                f"{self.origin} has no val split, so {len(val)} of its {len(train) + len(val)} pictures become one"
            )
            return train, val

        readers = {**self.readers, "train": lambda: carved()[0], "val": lambda: carved()[1]}
        return replace(self, readers=readers, uncarved=lambda: self.split("train"))

    def as_single_class(self) -> Self:
        def merged(sample: Sample) -> Sample:
            parts = {key: getattr(sample, key) for key in ("labels", "crowds", "difficult")}
            return replace(sample, **{key: Labels(p.boxes, 0 * p.class_id) for key, p in parts.items() if p})  # type: ignore[arg-type]

        def merging(read: Callable[[], list[Sample]]) -> Callable[[], list[Sample]]:
            return lambda: [merged(sample) for sample in read()]

        if len(self.names) == 1:
            return self
        readers = {name: merging(partial(self.split, name)) for name in self.readers}
        uncarved = merging(self.uncarved) if self.uncarved else None
        return type(self)(self.origin, (SINGLE_CLASS,), readers, self.whole_images, uncarved=uncarved)


def stratified_split(samples: Sequence[Sample], fraction: float, seed: int) -> tuple[list[Sample], list[Sample]]:
    """Split into (train, val), with `fraction` of each class in val. A picture counts as its rarest class.

    Copies of one file stay on the same side, and a class keeps a training picture if the set allows.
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
            queue.append((rank == len(members) - 1, (rank + 0.5) / len(members), rng.random_sample(), members[i]))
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
        groups[length, shared[length] > 1 and hashlib.sha256(path.read_bytes()).digest()].append(index)
    return list(groups.values())


def without_copies_of(paths: Sequence[Path], others: Sequence[Path]) -> list[Path]:
    """One of `paths` for each content that none of `others` has."""
    return [paths[group[0]] for group in copies([*paths, *others]) if group[-1] < len(paths)]
