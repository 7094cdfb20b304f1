"""What COCO, VOC, CVAT, LabelMe and Label Studio share: they name their images loosely, and draw in pixels."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from yolotr.data.annotations.image_index import ImageRef
from yolotr.data.annotations.image_matching import ImagePaths, match_images
from yolotr.data.annotations.listing import Listing
from yolotr.data.annotations.shapes import Box, around_boxes
from yolotr.data.annotations.split_names import SPLITS
from yolotr.data.dataset import MAX_BOXES, Dataset
from yolotr.errors import DataError
from yolotr.io.images import read_header
from yolotr.io.problems import leave_out, listing_findings, report, skippable
from yolotr.ops.boxes import clip
from yolotr.structures import Labels, Sample

Size = tuple[int, int]
"""Height, width."""
Role = Literal["labels", "crowds", "difficult"]
NO_AREA = "boxes with no area"
REPEATED = "repeated boxes"
NO_OUTLINE = "points, lines and tags, which outline no object"


class Mark(NamedTuple):
    """An annotated object. `role` is the attribute of `Sample` that it goes to, and `origin` is for messages."""

    name: str
    box: Box
    origin: str
    role: Role = "labels"
    class_id: int | None = None
    """Where two classes may have one name."""


@dataclass(frozen=True)
class Annotation:
    """What a file says about one image.

    Attributes:
        size: the image's as stated, or zeros.
        marks: the objects, in an image of the size that it is given.
        scales: whether the marks hold for the image at any resolution.
        embedded: makes a file of the image that is stored inside the annotation.
    """

    image: ImageRef
    origin: str
    size: Size
    marks: Callable[[Size], Sequence[Mark]]
    scales: bool = False
    embedded: Callable[[], Path] | None = None
    image_id: int | str | None = None


def fixed(marks: Sequence[Mark]) -> Callable[[Size], Sequence[Mark]]:
    """`Annotation.marks` for marks that are in pixels already."""
    return lambda _: marks


def joined(shapes: Sequence[Mark]) -> Mark:
    """One object that was drawn in several shapes."""
    return shapes[0]._replace(box=around_boxes(shape.box for shape in shapes))


def dataset_of(listing: Listing, names: Sequence[str], annotations: Iterable[Annotation]) -> Dataset:
    """From annotations that are all in memory."""
    splits = defaultdict(list)
    for annotation in annotations:
        splits[annotation.image.split].append(annotation)
    return lazy_dataset(listing, names, {split: members.copy for split, members in splits.items()})


def lazy_dataset(
    listing: Listing, names: Sequence[str], loaders: Mapping[str, Callable[[], Sequence[Annotation]]]
) -> Dataset:
    """From a function for each split that loads its annotations."""
    if not names or not loaders:
        raise DataError(f"{listing.origin}: its annotations have no object with a box")
    reader = _SplitReader(listing, names, loaders)
    readers = {split: partial(reader.read, split) for split in SPLITS if split in loaders}
    return Dataset(listing.origin, tuple(names), readers)


class _SplitReader:
    def __init__(
        self, listing: Listing, names: Sequence[str], loaders: Mapping[str, Callable[[], Sequence[Annotation]]]
    ) -> None:
        self.listing = listing
        self.class_ids = {name: class_id for class_id, name in enumerate(names)}
        self.loaders = loaders
        self.paths: ImagePaths | None = None

    def read(self, split: str) -> list[Sample]:
        annotations = self.loaders[split]()
        self.paths = self.paths or self._match_all(split, annotations)
        images_a_file = Counter(annotation.image.file for annotation in annotations)
        done: dict[Path, tuple[Annotation, Sample]] = {}
        for annotation in annotations:
            with skippable():
                sample = self._sample(annotation, _path_of(annotation, self.paths))
                first, kept = done.setdefault(sample.path, (annotation, sample))
                if first is annotation:
                    continue
                overlap = first.image.file != annotation.image.file and images_a_file[annotation.image.file] > 1
                if overlap or not _same(kept.labels, sample.labels):
                    raise DataError(
                        f"{annotation.origin}: {sample.path} is also annotated by {first.origin}; "
                        "remove one of them, or give one annotation file as --data"
                    )
                leave_out("repeated annotations of a picture", annotation.origin)
        return [sample for _, sample in done.values()]

    def _match_all(self, split: str, annotations: Sequence[Annotation]) -> ImagePaths:
        """The other splits show which images are taken. What is wrong with them is told when they are read."""
        references = [annotation.image for annotation in annotations]
        for other in SPLITS:
            if other != split and other in self.loaders:
                with listing_findings():
                    references += [annotation.image for annotation in self.loaders[other]()]
        paths = match_images(self.listing, references)
        self.listing.name_unused(set(paths.matched.values()))
        return paths

    def _sample(self, annotation: Annotation, path: Path) -> Sample:
        size, orientation = read_header(path)
        as_stored = not _fits(annotation, size)
        if as_stored and (orientation < 5 or not _fits(annotation, size[::-1])):
            height, width = annotation.size
            raise DataError(f"{annotation.origin}: says {width}x{height}, but {path} is {size[1]}x{size[0]}")
        marks = _without_repeats(annotation.marks(size[::-1] if as_stored else size))
        if len(marks) > MAX_BOXES:
            raise DataError(f"{annotation.origin}: more than the limit of {MAX_BOXES:,} boxes a picture")
        if as_stored:
            marks = [mark._replace(box=_turned(mark.box, orientation, size)) for mark in marks]
        by_role = defaultdict(list)
        for mark in marks:
            if _is_visible(mark, size):
                by_role[mark.role].append(mark)
        labels = {role: self._labels(members, size) for role, members in by_role.items()}
        return Sample(
            path,
            size,
            labels.get("labels") or Labels.of(),
            crowds=labels.get("crowds"),
            difficult=labels.get("difficult"),
            image_id=annotation.image_id,
        )

    def _labels(self, marks: Sequence[Mark], size: Size) -> Labels:
        class_ids = [self.class_ids[mark.name] if mark.class_id is None else mark.class_id for mark in marks]
        return Labels.of(clip(np.array([mark.box for mark in marks], np.float64), size), class_ids)


def _is_visible(mark: Mark, size: Size) -> bool:
    """One that is not is left out or reported."""
    x1, y1, x2, y2 = mark.box
    height, width = size
    if x1 < x2 and y1 < y2 and x1 < width and y1 < height and x2 > 0 and y2 > 0:
        return True
    if min(x2 - x1, y2 - y1) == 0:
        leave_out(NO_AREA, mark.origin)
    else:
        report(f"{mark.origin}: the box is inside out, or outside the {width}x{height} picture")
    return False


def _path_of(annotation: Annotation, paths: ImagePaths) -> Path:
    if path := paths.matched.get(annotation.image):
        return path
    if annotation.embedded:
        return annotation.embedded()
    raise DataError(f"{annotation.origin}: {paths.failures.get(annotation.image, 'changed while it was read')}")


def _fits(annotation: Annotation, size: Size) -> bool:
    height, width = annotation.size
    if not (height and width) or annotation.size == size:
        return True
    return annotation.scales and math.isclose(height / width, size[0] / size[1], rel_tol=0.01)


def _without_repeats(marks: Sequence[Mark]) -> list[Mark]:
    unique: dict[object, Mark] = {}
    for mark in marks:
        if unique.setdefault((mark.name, mark.class_id, mark.box, mark.role), mark) is not mark:
            leave_out(REPEATED, mark.origin)
    return list(unique.values())


def _same(first: Labels, second: Labels) -> bool:
    return np.array_equal(first.boxes, second.boxes) and np.array_equal(first.class_id, second.class_id)


def _turned(box: Box, orientation: int, upright: Size) -> Box:
    """A box in the stored image to the upright one, for EXIF orientations 5 to 8."""
    y1, x1, y2, x2 = box
    height, width = upright
    if orientation in (6, 7):
        x1, x2 = width - x2, width - x1
    if orientation in (7, 8):
        y1, y2 = height - y2, height - y1
    return x1, y1, x2, y2
