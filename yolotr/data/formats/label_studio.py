"""Label Studio's JSON and JSON-MIN: tasks, each with an image's address and regions in per cent of the image."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

from yolotr.data.annotations.annotated import NO_OUTLINE, Annotation, Mark, Size, dataset_of
from yolotr.data.annotations.fields import (
    Record,
    as_class_name,
    as_list,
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
from yolotr.data.annotations.shapes import Box, around_ellipse, around_hinged_rectangle, around_points
from yolotr.data.annotations.split_files import files_by_split
from yolotr.data.dataset import Dataset
from yolotr.data.formats.masks import around_brush_mask
from yolotr.errors import DataError
from yolotr.io.images import IMAGE_SUFFIXES
from yolotr.io.problems import leave_out, skippable
from yolotr.system.files import read_json_value, suffix_of

_SIGNS = {"from_name", "was_cancelled", "rectanglelabels", "polygonlabels", "ellipselabels", "brushlabels"}
_OUTLINE_KEYS = ("height", "points", "radiusX", "rle")


class Submission(NamedTuple):
    """One person's work on a task. Each region has its geometry, its labels and the image's size."""

    regions: list[Record]
    ground_truth: bool
    time: str


class Task(NamedTuple):
    """Label Studio's unit of work: the `data` that was shown, and what was submitted for it."""

    data: Record
    submissions: list[Submission]


def find_label_studio(listing: Listing) -> list[Path]:
    """The listing's JSON files that Label Studio exported."""

    def is_export(keys: frozenset[str]) -> bool:
        return bool(keys & _SIGNS) or keys >= {"annotation_id", "annotator", "original_width"}

    return [file for file in listing.files(".json") if is_export(listing.json_keys(file))]


def open_label_studio(listing: Listing, files: Sequence[Path]) -> Dataset:
    """Classes are in alphabetical order, as in Label Studio's other exports."""
    names: set[str] = set()
    annotations = []
    for file, split in files_by_split(listing, files).items():
        for task_id, task in _tasks(file).items():
            origin = f"{file}, task {task_id}"
            if not task.submissions:
                leave_out("tasks that were skipped or not annotated", origin)
                continue
            if len(task.submissions) > 1:
                leave_out("other annotations than the ground truth or the newest, in tasks", origin)
            chosen = max(reversed(task.submissions), key=lambda submission: (submission.ground_truth, submission.time))
            with skippable(), expecting(origin, "expected a picture's address, and regions with a list of labels"):
                objects = list(_objects(chosen.regions, origin))
                names.update(name for name, _, _ in objects)
                reference = ImageRef(file, _image_names(task.data, chosen.regions, origin), split, uploaded=True)
                size = _stated_size(chosen.regions)
                annotations.append(Annotation(reference, origin, size, partial(_marks, objects), scales=True))
    return dataset_of(listing, sorted(names), annotations)


def _tasks(file: Path) -> dict[str, Task]:
    """By id. JSON-MIN has a row for each annotation, and so several for some tasks."""
    content = read_json_value(file)
    tasks: dict[str, Task] = {}
    for number, item in enumerate(content if isinstance(content, list) else [content], 1):
        with skippable(), expecting(f"{file}, item {number}", "expected a task with `data` and `annotations`"):
            row = as_record(item)
            if isinstance(row.get("task"), dict):  # one annotation, as it is written to a target storage
                row = {**as_record(row["task"]), "annotations": [row]}
            task = _full_task(row) if isinstance(row.get("data"), dict) else _minimal_task(row)
            task_id = str(row.get("id", number))
            if task_id in tasks and _addresses(tasks[task_id].data) != _addresses(task.data):
                task_id = f"{task_id} (item {number})"  # exports of several projects were joined
            tasks.setdefault(task_id, Task(task.data, [])).submissions.extend(task.submissions)
    return tasks


def _full_task(row: Record) -> Task:
    submissions = []
    for annotation in as_records(row.get("annotations", row.get("completions"))):
        if is_true(annotation.get("was_cancelled")) or is_true(annotation.get("skipped")):
            continue
        # A shape and its label are two results with one id, where the label is chosen apart from the tool.
        regions: dict[str, dict[str, object]] = defaultdict(dict)
        for number, result in enumerate(as_records(annotation.get("result"))):
            if "value" in result:
                regions[str(result.get("id") or number)].update({**result, **as_record(result["value"])})
        submissions.append(_submission(list(regions.values()), annotation))
    return Task({**as_record(row["data"]), "file_upload": row.get("file_upload")}, submissions)


def _minimal_task(row: Record) -> Task:
    lists = [value for value in row.values() if isinstance(value, list)]
    regions: list[Record] = [region for items in lists for region in items if isinstance(region, dict)]
    # Without ids, a bare shape and its labelled twin are known by their place.
    labelled = [region for region in regions if _labels(region)]
    geometries = {_geometry(region) for region in labelled}
    bare = [region for region in regions if not _labels(region) and _geometry(region) not in geometries]
    done = bool(regions or row.get("annotation_id"))
    return Task(row, [_submission(labelled + bare, row)] if done else [])


def _geometry(region: Record) -> str:
    return str([region.get(key) for key in ("x", "y", *_OUTLINE_KEYS)])


def _submission(regions: list[Record], annotation: Record) -> Submission:
    time = annotation.get("updated_at") or annotation.get("created_at") or ""
    return Submission(regions, is_true(annotation.get("ground_truth")), str(time))


def _labels(region: Record) -> list[str]:
    keys = [key for key in region if key.endswith("labels") and region[key]] or ["choices"]
    written = region.get(keys[0])
    return [as_class_name(label) for label in ([written] if isinstance(written, str) else as_list(written))]


def _objects(regions: Sequence[Record], task: str) -> Iterator[tuple[str, Record, str]]:
    """The name, the region and the origin of each object."""
    for number, region in enumerate(regions, 1):
        origin = f"{task}, region {number}"
        if all(region.get(key) is None for key in _OUTLINE_KEYS):
            leave_out(NO_OUTLINE, origin)
        elif labels := _labels(region):
            yield from ((label, region, origin) for label in labels)
        else:
            leave_out("regions without a label", origin)


def _stated_size(regions: Sequence[Record]) -> Size:
    """An image that had not loaded yet is stated as 1x1."""
    for region in regions:
        size = as_whole(region.get("original_height") or 0), as_whole(region.get("original_width") or 0)
        if min(size) > 1:
            return size
    return 0, 0


def _addresses(data: Record) -> dict[str, str]:
    """The paths of the images among a task's values, or else of whatever is under a usual key."""
    paths = {key: _path(value) for key, value in data.items() if isinstance(value, str) and key != "file_upload"}
    images = {key: path for key, path in paths.items() if suffix_of(path) in IMAGE_SUFFIXES}
    return images or {key: path for key, path in paths.items() if key in ("image", "img", "url", "$undefined$")}


def _path(address: str) -> str:
    """Of `/data/upload/1/NAME`, `/data/local-files/?d=PATH`, `s3://bucket/PATH` and the like."""
    if not re.match(r"/data/|\w\w+://[^\[\]]*$", address):
        return address
    url = urlsplit(address)
    return "/" + parse_qs(url.query.replace("+", "%2B")).get("d", [unquote(url.path)])[0].lstrip("/")


def _image_names(data: Record, regions: Sequence[Record], origin: str) -> tuple[str, ...]:
    targets = {(str(region["to_name"]), str(region.get("item_index"))) for region in regions if "to_name" in region}
    addresses = _addresses(data)
    keys = [key for key, _ in targets if key in addresses] or list(addresses)
    if len(keys) > 1 and "image" in keys and len(targets) < 2:
        keys = ["image"]
    if len(targets) > 1 or len({addresses[key] for key in keys}) > 1:
        raise DataError(f"{origin}: has several pictures, and only tasks of one picture can be read")
    upload = data.get("file_upload")
    is_image = isinstance(upload, str) and suffix_of(upload) in IMAGE_SUFFIXES
    return (addresses[keys[0]], str(upload)) if is_image else (addresses[keys[0]],)


def _marks(objects: Sequence[tuple[str, Record, str]], size: Size) -> list[Mark]:
    marks = []
    for name, region, origin in objects:
        with skippable(), expecting(origin, "expected numbers, in per cent of the picture"):
            marks.append(Mark(name, _box(region, size), origin))
    return marks


def _box(region: Record, size: Size) -> Box:
    """A rectangle turns about its top left corner, and does so in pixels, not in per cent."""
    height, width = size

    def pixels(x: object, y: object) -> tuple[float, float]:
        return as_number(x) * width / 100, as_number(y) * height / 100

    if region.get("rle"):
        mask_height, mask_width = _stated_size([region])
        if not mask_width:
            raise ValueError
        x1, y1, x2, y2 = around_brush_mask([as_whole(byte) for byte in as_list(region["rle"])], mask_width)
        return x1 * width / mask_width, y1 * height / mask_height, x2 * width / mask_width, y2 * height / mask_height
    if region.get("points") is not None:
        return around_points(pixels(x, y) for x, y in map(as_numbers, as_list(region["points"])))
    anchor = pixels(region["x"], region["y"])
    angle = math.radians(as_number(region.get("rotation") or 0))
    if "radiusX" in region:
        return around_ellipse(anchor, *pixels(region["radiusX"], region["radiusY"]), angle)
    return around_hinged_rectangle(anchor, *pixels(region["width"], region["height"]), angle)


LABEL_STUDIO = Format("Label Studio JSON", find_label_studio, open_label_studio)
