"""Data sets in COCO's JSON: one file, or one for each split."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from yolotr.datasets.annotated import Mark, PictureIndex, sample_of, split_named
from yolotr.datasets.dataset import Dataset
from yolotr.datasets.problems import skippable
from yolotr.errors import DataError, some
from yolotr.ops.files import list_files, read_json
from yolotr.structures import Sample

_OTHER_TASKS = ("captions_", "person_keypoints_", "stuff_", "panoptic_", "image_info_")
_MISSHAPEN = (KeyError, TypeError, ValueError, AttributeError, OverflowError)


def is_coco(file: Path) -> bool:
    """From the file's two ends, since it may be huge."""
    with file.open("rb") as stream:
        start = stream.read(1 << 16)
        stream.seek(max(file.stat().st_size - (1 << 16), 0))
        ends = start + stream.read()
    return any(key in ends for key in (b'"images"', b'"annotations"', b'"categories"'))


def coco_files(folder: Path) -> list[Path]:
    return [
        file for file in list_files(folder, {".json"}, 2) if not file.name.startswith(_OTHER_TASKS) and is_coco(file)
    ]


def open_coco(origin: Path) -> Dataset:
    """A folder that has the files, or one file. That brings those whose names differ from it only by the split."""
    if origin.is_dir():
        root, files = origin, coco_files(origin)
    else:
        inner = origin.parent.name.lower() == "annotations" or _is_split_folder(origin.parent)
        root = origin.parent.parent if inner else origin.parent
        named = _split_of(origin)
        files = [origin, *(f for f in coco_files(root) if named and f != origin and _pattern(f) == _pattern(origin))]
    splits = defaultdict(list)
    for file in files:
        splits[_split_of(file) or "train"].append(file)
    if crowded := next((own for own in splits.values() if len(own) > 1), None):
        raise DataError(f"{origin} has several COCO files for one split, {some(crowded)}; give one of them as --data")
    content = cache(read_json)
    first = splits.get("train", files)[0]
    categories = _categories(first, content(first))
    index = cache(lambda: PictureIndex(root))

    def read(file: Path) -> list[Sample]:
        samples = _samples(file, content(file), list(categories.values()), index())
        content.cache_clear()
        return samples

    readers = {split: partial(read, own[0]) for split, own in splits.items()}
    return Dataset(origin, tuple(categories.values()), readers, category_ids=tuple(categories))


def _is_split_folder(folder: Path) -> bool:
    return bool(split_named(folder.name)) and folder.name.rstrip("0123456789").isalpha()


def _split_of(file: Path) -> str | None:
    return split_named(file.stem) or (split_named(file.parent.name) if _is_split_folder(file.parent) else None)


def _pattern(file: Path) -> list[str]:
    words = "".join(c if c.isalnum() else " " for c in file.stem).split()
    return ["".join(filter(str.isdigit, word)) if split_named(word) else word for word in words]


def _categories(file: Path, content: Mapping[str, Any]) -> dict[int, str]:
    """Names by ascending id, without the category that Roboflow adds as the parent of all the others."""
    try:
        rows = sorted(content["categories"], key=lambda row: _whole(row["id"]))
        used = {_whole(row["category_id"]) for row in content.get("annotations", ())}
        parents = {row.get("supercategory") for row in rows}
        kept = [r for r in rows if r["id"] in used or r.get("supercategory") != "none" or r["name"] not in parents]
        names = {_whole(row["id"]): str(row["name"]).strip() for row in kept if row["name"] is not None}
    except _MISSHAPEN:
        raise DataError(f"{file}: `categories` need an `id` and a `name`, and `annotations` a `category_id`") from None
    if not names or len(names) < len(kept) or not all(names.values()):
        raise DataError(f"{file}: `categories` is empty, or has an id twice, or one without a name")
    return names


def _samples(file: Path, content: Mapping[str, Any], names: Sequence[str], index: PictureIndex) -> list[Sample]:
    own = _categories(file, content)
    # Splits may number their categories differently, so names decide.
    by_name = {name: i for i, name in enumerate(names)}
    same = list(own.values()) == list(names)
    class_ids = {key: i if same else by_name.get(name) for i, (key, name) in enumerate(own.items())}
    try:
        images = {str(row["id"]): row for row in content["images"]}
        if len(images) < len(content["images"]):
            raise DataError(f"{file}: two of the `images` have the same id")
    except _MISSHAPEN:
        raise DataError(f"{file}: `images` must list pictures, each with an `id`") from None

    marks, samples = defaultdict(list), []
    for number, row in enumerate(content.get("annotations", ()), 1):
        with skippable():
            what = f"{file}, annotation {row.get('id', number)}"
            if str(row.get("image_id")) not in images:
                raise DataError(f"{what}: no picture has the id {row.get('image_id')}")
            if (class_id := class_ids.get(_whole(row["category_id"]))) is None:
                raise DataError(f"{what}: category {row['category_id']} is not among those of the training split")
            role = "crowds" if row.get("iscrowd") in (1, "1") else "labels"
            marks[str(row["image_id"])].append(Mark(class_id, _box(row, what), role, what))
    for key, row in images.items():
        with skippable():
            what = f"{file}, image {key}"
            try:
                name = str(row.get("file_name") or row["coco_url"])
                stated = _whole(row.get("height") or 0), _whole(row.get("width") or 0)
            except _MISSHAPEN:
                raise DataError(f"{what}: expected a `file_name`, and whole numbers as `width` and `height`") from None
            sample = sample_of(index.find([name], file, what), stated, marks[key], what)
            samples.append(replace(sample, image_id=row["id"]))
    return samples


def _box(row: Mapping[str, Any], what: str) -> tuple[float, float, float, float]:
    try:
        if row.get("bbox"):
            x, y, width, height = map(float, row["bbox"])
            box = x, y, x + width, y + height
        else:
            xs, ys = ([float(v) for polygon in row["segmentation"] for v in polygon[axis::2]] for axis in (0, 1))
            box = min(xs), min(ys), max(xs), max(ys)
        if not all(map(math.isfinite, box)):
            raise ValueError
    except _MISSHAPEN:
        raise DataError(f"{what}: `bbox` must be x, y, width and height in pixels") from None
    if max(box) <= 1 and box[2] > box[0] and not all(value.is_integer() for value in box):
        raise DataError(f"{what}: `bbox` looks like fractions of the picture; COCO's are in pixels")
    return box


def _whole(value: Any) -> int:
    if not float(value).is_integer():
        raise ValueError
    return value if isinstance(value, int) else int(float(value))
