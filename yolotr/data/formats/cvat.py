"""CVAT's own XML: "for images", with the shapes of each image, and "for video", with tracks over frames."""

import bisect
import itertools
import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

from yolotr.data.annotations.annotated import NO_OUTLINE, Annotation, Mark, Size, dataset_of, fixed, joined
from yolotr.data.annotations.fields import as_class_name, as_name, as_number, as_whole, expecting, is_true, read_xml
from yolotr.data.annotations.image_index import ImageRef
from yolotr.data.annotations.listing import Format, Listing, glimpse
from yolotr.data.annotations.shapes import Box, Point, around_ellipse, around_points, around_turned_box
from yolotr.data.annotations.split_files import files_by_split, subset_prefix
from yolotr.data.annotations.split_names import split_within
from yolotr.data.dataset import Dataset
from yolotr.errors import DataError
from yolotr.io.problems import leave_out, skippable

MAX_XML_BYTES = 256 << 20
_OUTLINES = ("box", "polygon", "ellipse", "mask", "cuboid", "skeleton")
_OPEN_TYPES = ("tag", "points", "polyline")
_FRAME_KEYS = ("size", "start_frame", "stop_frame")


def find_cvat(listing: Listing) -> list[Path]:
    """The listing's XML files that CVAT wrote."""
    files = [file for file in listing.files(".xml") if file.stem not in listing.image_stems]
    return [file for file in files if re.search(rb"(?s)<annotations[\s>].*<(meta|image|track)[\s>]", glimpse(file))]


def open_cvat(listing: Listing, files: Sequence[Path]) -> Dataset:
    """Classes are in the order of the task's labels. An image's split is its subset."""
    names: dict[str, None] = {}
    annotations: list[Annotation] = []
    for file, split in files_by_split(listing, files).items():
        root = read_xml(file, MAX_XML_BYTES)
        names |= dict.fromkeys(_declared_names(root))
        for image in root.findall("image"):
            with skippable():
                annotations.append(_image(file, image, split))
        if root.find("track") is not None:
            annotations += _frames(listing, file, root, split)
    used = {mark.name for annotation in annotations for mark in annotation.marks((0, 0))}
    return dataset_of(listing, [*names, *sorted(used - names.keys())], annotations)


def _declared_names(root: Element) -> Iterator[str]:
    """Without the joints of skeletons, and the labels that no box can have."""
    for label in root.findall("meta//labels/label"):
        name = label.findtext("name", "").strip()
        if name and not label.findtext("parent", "").strip() and label.findtext("type", "").strip() not in _OPEN_TYPES:
            yield as_class_name(name)


def _image(file: Path, image: Element, split: str) -> Annotation:
    origin = f"{file}, image {image.get('name')!r}"
    with expecting(origin, "expected a `name`, and whole numbers as `width` and `height`"):
        name = as_name(image.get("name"))
        size = as_whole(image.get("height") or 0), as_whole(image.get("width") or 0)
    objects = defaultdict(list)
    for number, shape in enumerate(image, 1):
        with skippable():
            if mark := _mark(shape, shape.get("label"), f"{origin}, shape {number}"):
                group = shape.get("group_id", "0")
                objects[mark.name, mark.origin if group == "0" else group].append((shape.tag, mark))
    marks = []
    for tagged_marks in objects.values():
        members = [mark for _, mark in tagged_marks]
        # Grouped polygons are pieces of one object. Grouped boxes are objects that go together.
        marks += members if sum(tag == "box" for tag, _ in tagged_marks) > 1 else [joined(members)]
    subset = image.get("subset", "")
    names = (subset_prefix(file.parent, subset) + name,)
    return Annotation(ImageRef(file, names, split_within(subset) or split), origin, size, fixed(marks))


def _mark(shape: Element, label: str | None, origin: str) -> Mark | None:
    if shape.tag not in _OUTLINES:
        leave_out(NO_OUTLINE, origin)
        return None
    with expecting(origin, "expected a `label`, and numbers as coordinates"):
        return Mark(as_class_name(label), _box(shape), origin)


def _box(shape: Element) -> Box:
    def point(x: str, y: str) -> Point:
        return as_number(shape.get(x)), as_number(shape.get(y))

    angle = math.radians(as_number(shape.get("rotation") or 0))
    if shape.tag == "box":
        return around_turned_box(around_points([point("xtl", "ytl"), point("xbr", "ybr")]), angle)
    if shape.tag == "ellipse":
        return around_ellipse(point("cx", "cy"), *point("rx", "ry"), angle)
    if shape.tag == "mask":
        left, top = point("left", "top")
        width, height = point("width", "height")
        return left, top, left + width, top + height
    if shape.tag == "cuboid":
        corners = [corner + face for corner in ("tl", "tr", "bl", "br") for face in "12"]
        return around_points(point(f"x{corner}", f"y{corner}") for corner in corners)
    if shape.tag == "skeleton":
        joints = [corner for joint in shape.findall("points") if _is_shown(joint) for corner in _points(joint)]
        return around_points(joints or [(0, 0)])
    return around_points(_points(shape))


def _points(shape: Element) -> list[Point]:
    written = (pair.split(",") for pair in shape.get("points", "").split(";"))
    return [(as_number(x), as_number(y)) for x, y in written]


def _is_shown(shape: Element) -> bool:
    return not is_true(shape.get("outside"))


def _frames(listing: Listing, file: Path, root: Element, split: str) -> Iterator[Annotation]:
    """A frame that no track crosses is background."""
    size = _frame_size(file, root)
    subsets = defaultdict(list)
    for track in root.findall("track"):
        subsets[track.get("subset", "")].append(track)
    for subset, tracks in subsets.items():
        images = _frame_images(listing, file, root, file.parent / subset_prefix(file.parent, subset))
        frames = sorted(images)
        marks = defaultdict(list)
        for track in tracks:
            with skippable():
                for frame, mark in _track_marks(file, track, frames):
                    marks[frame].append(mark)
        for frame in sorted(images.keys() | marks.keys()):
            name = images[frame].relative_to(listing.root).as_posix() if frame in images else f"frame_{frame:06}"
            reference = ImageRef(file, (name,), split_within(subset) or split)
            yield Annotation(reference, f"{file}, frame {frame}", size, fixed(marks[frame]))


def _frame_images(listing: Listing, file: Path, root: Element, folder: Path) -> Mapping[int, Path]:
    """CVAT saves frame 7 as `frame_000007`. A task that was made of images numbers them in the order of names."""
    images = [image for image in listing.images if image.is_relative_to(folder)] or listing.images
    with expecting(file, "expected whole numbers as <size>, <start_frame> and <stop_frame>"):
        count, start, stop = (as_whole(root.findtext(f"meta/*/{key}") or 0) for key in _FRAME_KEYS)
    numbered = [(int(match[1]), image) for image in images if (match := re.fullmatch(r"frame_(\d+)", image.stem))]
    frames = dict(numbered)
    if len(frames) < len(numbered):
        raise DataError(f"{file}: {folder} has the frames of several videos; give each a folder with its own XML")
    if stop and start not in frames and stop + 1 in frames:
        raise DataError(f"{file}: counts frames from {start} to {stop}, but the pictures go up to {frames[stop + 1]}")
    if frames:
        return {frame: image for frame, image in frames.items() if not stop or start <= frame <= stop}
    if images and len(images) == count == stop - start + 1:
        return dict(enumerate(images, start))
    raise DataError(f"{file}: {folder} has no frames such as frame_000000.PNG; export from CVAT with 'Save images'")


def _frame_size(file: Path, root: Element) -> Size:
    with expecting(file, "expected whole numbers in <original_size>"):
        height, width = (as_whole(root.findtext(f"meta//original_size/{side}") or 0) for side in ("height", "width"))
    return (height, width) if root.find("meta/project") is None else (0, 0)


def _track_marks(file: Path, track: Element, frames: Sequence[int]) -> Iterator[tuple[int, Mark]]:
    """An `outside` shape ends the object's stay. Frames between two shapes get a box on the way."""
    origin = f"{file}, track {track.get('id')}"
    with expecting(origin, "expected a whole number as each `frame`"):
        shapes = {as_whole(shape.get("frame")): shape for shape in track if shape.tag != "attribute"}
    if any(shape.tag not in _OUTLINES for shape in shapes.values()):
        leave_out(NO_OUTLINE, origin)
        return
    shown = {}
    for frame, shape in shapes.items():
        if _is_shown(shape) and (mark := _mark(shape, track.get("label"), f"{origin}, frame {frame}")):
            shown[frame] = mark
    yield from shown.items()
    for before, after in itertools.pairwise(sorted(shapes)):
        if before not in shown:
            continue
        first = shown[before]
        last = shown.get(after, first)
        for frame in frames[bisect.bisect_right(frames, before) : bisect.bisect_left(frames, after)]:
            share = (frame - before) / (after - before)
            x1, y1, x2, y2 = (a + share * (b - a) for a, b in zip(first.box, last.box, strict=True))
            yield frame, first._replace(box=(x1, y1, x2, y2))


CVAT = Format("CVAT XML", find_cvat, open_cvat)
