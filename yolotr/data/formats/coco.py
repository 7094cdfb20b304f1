"""COCO's JSON, as published and as Roboflow, CVAT and Label Studio write it: one file, or one for each split."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from yolotr.data.annotations.annotated import Annotation, Mark, Role, Size, lazy_dataset
from yolotr.data.annotations.fields import (
    MISSHAPEN,
    Record,
    as_class_name,
    as_list,
    as_name,
    as_number,
    as_numbers,
    as_record,
    as_records,
    as_whole,
    expecting,
    is_true,
)
from yolotr.data.annotations.image_index import ImageRef
from yolotr.data.annotations.listing import Format, Listing
from yolotr.data.annotations.shapes import Box, around_points, around_turned_box, pairs
from yolotr.data.annotations.split_files import files_by_split, subset_prefix
from yolotr.data.annotations.split_names import split_within
from yolotr.data.dataset import Dataset
from yolotr.data.formats.masks import around_coco_mask
from yolotr.errors import DataError
from yolotr.io.problems import leave_out, report, skippable
from yolotr.system.files import read_json

SEARCH_DEPTH = 2
_OTHER_TASKS = ("captions_", "stuff_", "panoptic_", "image_info_")
_KEYPOINTS = "person_keypoints_"
_SECTIONS = {"images", "annotations", "categories"}
_FIELDS = {"file_name", "coco_url", "image_id", "category_id"}
_LABEL_STUDIO = {"from_name", "was_cancelled"}


def find_coco(listing: Listing) -> list[Path]:
    """The listing's COCO files that hold boxes."""

    def is_coco(file: Path) -> bool:
        keys = listing.json_keys(file)
        return bool(keys & _SECTIONS and keys & _FIELDS) and not keys & _LABEL_STUDIO

    near = [file for file in listing.files(".json") if len(listing.folder_names(file.parent)) <= SEARCH_DEPTH]
    files = [file for file in near if file == listing.origin or not file.name.startswith(_OTHER_TASKS)]
    files = [file for file in files if is_coco(file)]
    if listing.origin in files:
        return files
    # Files of keypoints repeat the boxes of the others.
    return [file for file in files if not file.name.startswith(_KEYPOINTS)] or files


def open_coco(listing: Listing, files: Sequence[Path]) -> Dataset:
    """The data set of these COCO files. The training split's categories are its classes."""
    splits = defaultdict(list)
    for file, split in files_by_split(listing, files).items():
        splits[split].append(file)
    # The files that name the classes are kept until their first use, since parsing one can take a minute.
    parsed = {file: read_json(file) for file in splits.get("train") or next(iter(splits.values()))}
    first, *others = (_categories(file, content) for file, content in parsed.items())
    added = dict.fromkeys(name for categories in others for name in categories.values() if name not in first.values())
    names = [*first.values(), *added]

    def load(split: str) -> list[Annotation]:
        annotations = []
        for file in splits[split]:
            content = parsed.pop(file) if file in parsed else read_json(file)
            annotations += _annotations(file, content, split, names)
        return annotations

    dataset = lazy_dataset(listing, names, {split: partial(load, split) for split in splits})
    return replace(dataset, category_ids=None if added else tuple(first))


def _categories(file: Path, content: Record) -> dict[int, str]:
    """Names by ascending id, without the category that Roboflow adds as the parent of all the others."""
    with expecting(file, "`categories` need an `id` and a `name`, and `annotations` a `category_id`"):
        rows = sorted(as_records(content["categories"]), key=lambda row: as_whole(row["id"]))
        used = {as_whole(row["category_id"]) for row in as_records(content.get("annotations"))}
        parents = [row.get("supercategory") for row in rows]
        names = {}
        for row in rows:
            category_id = as_whole(row["id"])
            if category_id in names:
                raise DataError(f"{file}: `categories` has the id {category_id} twice")
            if category_id in used or row.get("supercategory") != "none" or row["name"] not in parents:
                names[category_id] = as_class_name(row["name"])
    if not names:
        raise DataError(f"{file}: `categories` is empty")
    return names


def _annotations(file: Path, content: Record, split: str, names: Sequence[str]) -> list[Annotation]:
    class_ids = _class_ids(_categories(file, content), names)
    with expecting(file, "`images` must list pictures, each with an `id`"):
        listed = as_records(content["images"])
        images = {as_name(image["id"]): image for image in listed}
    if len(images) < len(listed):
        raise DataError(f"{file}: two of the `images` have the same id")

    objects: dict[str, list[tuple[object, Record]]] = {image_id: [] for image_id in images}
    for number, row in enumerate(as_records(content.get("annotations")), 1):
        row_id = row.get("id", number)
        try:
            objects[as_name(row.get("image_id"))].append((row_id, row))
        except (KeyError, ValueError):
            report(f"{file}, annotation {row_id}: no picture has the id {row.get('image_id')}")

    info = content.get("info")
    from_label_studio = isinstance(info, dict) and info.get("contributor") == "Label Studio"
    subset = file.stem.removeprefix("instances_")
    prefix = "" if split_within(subset) else subset_prefix(file.parent.parent, subset)
    annotations: list[Annotation] = []
    seen = set()
    for image_id, image in images.items():
        origin = f"{file}, image {image_id}"
        with skippable(), expecting(origin, "expected a `file_name`, and whole numbers as `width` and `height`"):
            name = as_name(image.get("file_name") or image["coco_url"])
            if from_label_studio and name in seen:  # it lists an image once for each annotator, the newest first
                leave_out("older annotations of a picture that has several", origin)
                continue
            seen.add(name)
            annotation = Annotation(
                ImageRef(file, (prefix + name, name) if prefix else (name,), split, uploaded=from_label_studio),
                origin,
                size=(as_whole(image.get("height") or 0), as_whole(image.get("width") or 0)),
                marks=partial(_marks, file, objects[image_id], class_ids),
                image_id=image["id"] if isinstance(image["id"], int | str) else image_id,
            )
            annotations.append(annotation)
    return annotations


def _class_ids(categories: Mapping[int, str], names: Sequence[str]) -> dict[int, int]:
    """Splits may number their categories differently, so names decide."""
    if list(categories.values()) == list(names):
        return {category_id: class_id for class_id, category_id in enumerate(categories)}
    by_name = {name: class_id for class_id, name in enumerate(names)}
    return {category_id: by_name[name] for category_id, name in categories.items() if name in by_name}


def _marks(file: Path, rows: Sequence[tuple[object, Record]], class_ids: Mapping[int, int], _: Size) -> list[Mark]:
    marks = []
    for row_id, row in rows:
        origin = f"{file}, annotation {row_id}"
        try:  # not `expecting`, whose cost adds up over a million rows
            if (class_id := class_ids.get(as_whole(row["category_id"]))) is None:
                raise DataError(f"{origin}: category {row['category_id']} is not among those of the training split")
            marks.append(Mark("", _box(row, origin), origin, _role(row), class_id))
        except MISSHAPEN:
            report(f"{origin}: `bbox` must be x, y, width and height in pixels")
        except DataError as error:
            report(str(error))
    return marks


def _role(row: Record) -> Role:
    """CVAT sets `iscrowd` on every object that was painted with a brush. Its rows are known by `occluded`."""
    if not row.get("iscrowd") or not is_true(row["iscrowd"]):
        return "labels"
    painted = isinstance(row.get("segmentation"), dict) and "occluded" in _attributes(row)
    return "labels" if painted else "crowds"


def _attributes(row: Record) -> Record:
    attributes = row.get("attributes")
    return attributes if isinstance(attributes, dict) else {}


def _box(row: Record, origin: str) -> Box:
    """CVAT gives a turned box as it was before the turn, with the degrees among its attributes."""
    values = as_numbers(row.get("bbox") or None)
    angle = math.radians(as_number(_attributes(row).get("rotation") or 0))
    if len(values) == 5 and not values[4]:
        values.pop()
    if row.get("segmentation") and (angle or len(values) != 4 or not any(values)):
        box = _around_segmentation(row["segmentation"])
    elif len(values) == 5:
        raise DataError(
            f"{origin}: `bbox` has an angle, which may be in degrees or radians, about the centre or a corner; "
            "give the corners as `segmentation`"
        )
    elif not values and row.get("keypoints"):
        points = as_numbers(row["keypoints"])
        box = around_points((x, y) for x, y, seen in zip(points[::3], points[1::3], points[2::3], strict=True) if seen)
    else:
        x, y, width, height = values
        box = around_turned_box((x, y, x + width, y + height), angle)
    if max(box) <= 1 and box[2] > box[0] and any(value % 1 for value in box):
        raise DataError(f"{origin}: `bbox` looks like fractions of the picture; COCO's are in pixels")
    return box


def _around_segmentation(segmentation: object) -> Box:
    if isinstance(segmentation, dict):
        return around_coco_mask(as_record(segmentation))
    polygons = as_list(segmentation)
    if not isinstance(polygons[0], list):
        polygons = [polygons]
    return around_points(point for polygon in polygons for point in pairs(as_numbers(polygon)))


COCO = Format("COCO JSON", find_coco, open_coco)
