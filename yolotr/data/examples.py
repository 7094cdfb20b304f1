"""What a classifier learns from: whole images with one label, or the boxes of a detection set."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from yolotr.data.dataset import Dataset
from yolotr.structures import Sample

NOTHING = -1
"""The class of a box on no object."""


@dataclass(frozen=True)
class Example:
    """An image, or the xyxy `box` in it, with its class and any words that came with it.

    A `jittered` box is seen as a detector would draw it, with its edges a little off.
    """

    path: Path
    class_id: int
    box: tuple[float, ...] | None = None
    words: tuple[str, ...] | None = None
    jittered: bool = False


def examples_of(dataset: Dataset, split: str) -> list[Example]:
    """One for each labelled image, or for each box of a detection set."""
    return examples_in(dataset.split(split), dataset.whole_images)


def examples_in(samples: Sequence[Sample], whole_images: bool = False) -> list[Example]:
    """One for each labelled object of `samples`. With `whole_images`, they have no box."""
    return [
        Example(sample.path, class_id, None if whole_images else tuple(box), sample.words)
        for sample in samples
        for box, class_id in zip(sample.labels.boxes.tolist(), sample.labels.class_id.tolist(), strict=True)
    ]
