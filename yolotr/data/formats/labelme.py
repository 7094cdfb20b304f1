"""LabelMe's JSON, which AnyLabeling writes too: a file for each image, which may hold the image itself."""

import base64
import hashlib
import io
import math
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PIL import Image

from yolotr.data.annotations.annotated import NO_OUTLINE, Annotation, Mark, dataset_of, fixed, joined
from yolotr.data.annotations.fields import (
    Record,
    as_class_name,
    as_list,
    as_name,
    as_numbers,
    as_records,
    as_whole,
    expecting,
    is_true,
)
from yolotr.data.annotations.image_index import ImageRef
from yolotr.data.annotations.listing import Format, Listing
from yolotr.data.annotations.shapes import Box, Point, around_ellipse, around_points
from yolotr.data.dataset import Dataset
from yolotr.io.images import IMAGE_SUFFIXES
from yolotr.io.problems import leave_out, skippable
from yolotr.system.files import cache_dir, read_json, replacing, suffix_of

_FIELDS = {"imagePath", "imageHeight", "shape_type"}
_OPEN_SHAPES = ("point", "points", "line", "linestrip")
_NOT_CLASSES = ("__ignore__", "_background_")


def find_labelme(listing: Listing) -> list[Path]:
    """Once there is one, any JSON with an image's name counts, so that a damaged one is reported."""
    files = listing.files(".json")
    certain = {file for file in files if "shapes" in (keys := listing.json_keys(file)) and keys & _FIELDS}
    return [file for file in files if file in certain or file.stem in listing.image_stems] if certain else []


def open_labelme(listing: Listing, files: Sequence[Path]) -> Dataset:
    """Splits come from the names of the folders. Classes are in alphabetical order."""
    annotations = []
    for file in files:
        with skippable():
            content = read_json(file)
            if "shapes" in content:
                annotations.append(_annotation(file, content, listing.split_of(file) or "train"))
            else:
                leave_out("JSON files that are not LabelMe's", file)
    names = sorted({mark.name for annotation in annotations for mark in annotation.marks((0, 0))})
    return dataset_of(listing, names, annotations)


def _annotation(file: Path, content: Record, split: str) -> Annotation:
    with expecting(file, "expected a list of `shapes`, and whole numbers as `imageWidth` and `imageHeight`"):
        shapes = as_records(content["shapes"])
        size = as_whole(content.get("imageHeight") or 0), as_whole(content.get("imageWidth") or 0)
    # Files get renamed together, and the name inside is left as it was.
    written = str(content.get("imagePath") or file.stem).replace("\\", "/")
    folders, slash, name = written.rpartition("/")
    suffix = name[name.rfind(".") :] if suffix_of(name) in IMAGE_SUFFIXES else ""
    names = (folders + slash + file.stem + suffix, written)
    embedded = partial(_extract_image, file) if content.get("imageData") else None
    return Annotation(ImageRef(file, names, split), str(file), size, fixed(_marks(file, shapes)), embedded=embedded)


def _marks(file: Path, shapes: Sequence[Record]) -> list[Mark]:
    """Shapes with one label and one `group_id` are parts of one object."""
    objects = defaultdict(list)
    for number, shape in enumerate(shapes, 1):
        origin = f"{file}, shape {number}"
        with skippable(), expecting(origin, "expected a `label`, and `points` as pairs of x and y"):
            name = as_class_name(shape["label"])
            if shape.get("shape_type") in _OPEN_SHAPES:
                leave_out(NO_OUTLINE, origin)
            elif name in _NOT_CLASSES:
                leave_out(f"shapes that are labelled {name}", origin)
            else:
                group = shape.get("group_id")
                mark = Mark(name, _box(shape), origin, "difficult" if is_true(shape.get("difficult")) else "labels")
                objects[name, origin if group in (None, "") else as_name(group)].append(mark)
    return [joined(marks) for marks in objects.values()]


def _box(shape: Record) -> Box:
    """Rectangles, upright or not, and polygons are their corners."""
    points = [(x, y) for x, y in map(as_numbers, as_list(shape["points"]))]
    if shape.get("shape_type") == "circle":
        centre, rim = points
        radius = math.dist(centre, rim)
        return around_ellipse(centre, radius, radius)
    if shape.get("shape_type") == "mask" and shape.get("mask"):
        return _around_mask(as_name(shape["mask"]), around_points(points)[:2])
    return around_points(points)


def _around_mask(encoded: str, corner: Point) -> Box:
    try:
        mask = Image.open(io.BytesIO(base64.b64decode(encoded)), formats=["PNG"])
        x1, y1, x2, y2 = mask.getbbox() or (0, 0, 0, 0)
    except (OSError, SyntaxError, Image.DecompressionBombError):
        raise ValueError from None
    left, top = corner
    return left + x1, top + y1, left + x2, top + y2


def _extract_image(file: Path) -> Path:
    """Into the cache, since nothing is written beside the user's files."""
    with expecting(file, "its picture is missing, and `imageData` is not base64"):
        content = base64.b64decode(as_name(read_json(file)["imageData"]))
    suffix = ".png" if content.startswith(b"\x89PNG") else ".jpg"
    path = cache_dir() / "labelme" / hashlib.sha256(content).hexdigest()[:32] / (file.stem + suffix)
    if not path.is_file():
        with replacing(path) as stream:
            stream.write(content)
    return path


LABELME = Format("LabelMe JSON", find_labelme, open_labelme, per_image=True)
