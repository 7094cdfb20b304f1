"""A labelled data set, whatever format it came from."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np

from yolotr.errors import DataError
from yolotr.structures import Labels, Sample

SINGLE_CLASS = "item"


@dataclass(frozen=True)
class Dataset:
    """Class names, and for each split a function that reads it, so that only the splits in use must exist."""

    origin: Path
    names: tuple[str, ...]
    readers: Mapping[str, Callable[[], list[Sample]]]
    whole_pictures: bool = False
    """Whether each picture has one label, whose box is the picture."""

    def split(self, name: str) -> list[Sample]:
        if name not in self.readers:
            raise DataError(f"{self.origin} has no labelled {name} split; it has {', '.join(self.readers) or 'none'}")
        return self.readers[name]()

    def as_single_class(self) -> Self:
        def reader(name: str) -> Callable[[], list[Sample]]:
            return lambda: [replace(s, labels=Labels(s.labels.boxes, 0 * s.labels.class_id)) for s in self.split(name)]

        names = self.names if len(self.names) == 1 else (SINGLE_CLASS,)
        return replace(self, names=names, readers={name: reader(name) for name in self.readers})


def carve(samples: Sequence[Sample], fraction: float, seed: int) -> tuple[list[Sample], list[Sample]]:
    """Split into (train, val), with `fraction` of each class in val. A picture counts as its rarest class.

    Copies of one file stay on the same side, and a class keeps a training picture if the set allows.
    """
    groups = _copies(samples)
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
    held = {index for *_, group in sorted(queue)[:count] for index in group}
    return [s for i, s in enumerate(samples) if i not in held], [s for i, s in enumerate(samples) if i in held]


def _copies(samples: Sequence[Sample]) -> list[list[int]]:
    """Indices grouped by file content. Only files that share a length are read."""
    lengths = [sample.path.stat().st_size for sample in samples]
    shared = Counter(lengths)
    groups = defaultdict(list)
    for index, (sample, length) in enumerate(zip(samples, lengths, strict=True)):
        groups[length, shared[length] > 1 and hashlib.sha256(sample.path.read_bytes()).digest()].append(index)
    return list(groups.values())
