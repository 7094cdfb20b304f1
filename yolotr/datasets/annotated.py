"""What COCO's and VOC's annotations share: they name their picture loosely, and give boxes in pixels."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import numpy as np

from yolotr.datasets.dataset import MAX_BOXES, SPLIT_WORDS
from yolotr.errors import DataError, some
from yolotr.ops.boxes import clip, sides
from yolotr.ops.files import list_files
from yolotr.ops.images import IMAGE_SUFFIXES, read_header
from yolotr.structures import Labels, Sample

_SPLIT = re.compile(rf"(?<![a-z])({'|'.join(SPLIT_WORDS)})(?![a-z])")


class Mark(NamedTuple):
    """An annotated object. `role` is the attribute of `Sample` that it goes to, and `origin` is for messages."""

    class_id: int
    box: tuple[float, float, float, float]
    role: str
    origin: str


def split_named(text: str) -> str | None:
    """The split in a name such as `instances_val2017` or `valid`."""
    return SPLIT_WORDS[match[1]] if (match := _SPLIT.search(text.lower())) else None


class PictureIndex:
    """The pictures under a folder, found by whatever is left of their path in an annotation."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.by_stem: dict[str, list[Path]] = defaultdict(list)
        for path in list_files(root, IMAGE_SUFFIXES):
            self.by_stem[path.stem.casefold()].append(path)

    def find(self, names: Iterable[str], annotation: Path, what: str) -> Path:
        """The first of `names` that any picture has. Of several pictures, the one whose path fits best."""
        written = [PurePosixPath(name.replace("\\", "/")) for name in names]
        for name in written:
            found = self.by_stem.get(name.stem.casefold(), [])
            if len(found) > 1:
                fits = [self._fit(path, name, annotation) for path in found]
                found = [path for path, fit in zip(found, fits, strict=True) if fit == max(fits)]
            if len(found) > 1:
                raise DataError(f"{what}: {name} could be any of {some(found)}")
            if found:
                return found[0]
        raise DataError(f"{what}: there is no picture {written[0].name!r} in {self.root} or its folders")

    def _fit(self, path: Path, name: PurePosixPath, annotation: Path) -> tuple[int, ...]:
        tail = zip(reversed(path.parts), reversed(name.parts), strict=False)
        shared = next((i for i, (a, b) in enumerate(tail) if a != b), len(name.parts))
        own, theirs = (each.relative_to(self.root) for each in (path.parent, annotation))
        same_split = split_named(str(own)) == split_named(str(theirs))
        return shared, same_split, len(set(own.parts) & set(theirs.parts)), -len(own.parts)


def sample_of(path: Path, stated: tuple[int, int], marks: Sequence[Mark], what: str) -> Sample:
    """`stated` is the (height, width) that the annotation gives, or zeros."""
    if len(marks) > MAX_BOXES:
        raise DataError(f"{what}: more than the limit of {MAX_BOXES:,} boxes a picture")
    size, orientation = read_header(path)
    marks = list({mark[:3]: mark for mark in marks}.values())
    boxes = np.array([mark.box for mark in marks], np.float64).reshape(-1, 4)
    if all(stated) and stated != size:
        if orientation < 5 or stated != size[::-1]:
            raise DataError(f"{what}: says {stated[1]}x{stated[0]}, but {path} is {size[1]}x{size[0]}")
        boxes = _turned(boxes, orientation, size)  # it was labelled as it is stored, not as it is shown
    inside = clip(boxes, size)
    drawn, visible = (sides(boxes) > 0).all(1), (sides(inside) > 0).all(1)
    for row in np.flatnonzero((sides(boxes) < 0).any(1) | (drawn & ~visible)):
        raise DataError(f"{marks[row].origin}: the box is inside out, or outside the {size[1]}x{size[0]} picture")
    every = Labels.of(inside, [mark.class_id for mark in marks])
    roles = np.array([mark.role for mark in marks], str)
    labels, crowds, difficult = (every[visible & (roles == role)] for role in ("labels", "crowds", "difficult"))
    return Sample(path, size, labels, crowds=crowds or None, difficult=difficult or None)


def _turned(boxes: np.ndarray, orientation: int, upright: tuple[int, int]) -> np.ndarray:
    """Boxes in the stored picture to the upright one, for EXIF orientations 5 to 8."""
    boxes = boxes[:, [1, 0, 3, 2]]
    if orientation in (6, 7):
        boxes[:, [0, 2]] = upright[1] - boxes[:, [2, 0]]
    if orientation in (7, 8):
        boxes[:, [1, 3]] = upright[0] - boxes[:, [3, 1]]
    return boxes
