"""Data sets in YOLOv5's layout: a YAML that names the classes, and folders or lists of pictures."""

import logging
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from yolotr.datasets.dataset import Dataset
from yolotr.datasets.yolo_labels import label_path, read_labels
from yolotr.errors import DataError
from yolotr.ops.files import absolute, list_files, read_lines
from yolotr.ops.images import IMAGE_SUFFIXES, read_size
from yolotr.structures import Labels, Sample

log = logging.getLogger(__name__)

NULLS = ("", "~", "null", "Null", "NULL")


def open_yolo(file: Path, config: Mapping[str, Any]) -> Dataset:
    names = _class_names(file, config)
    root = config.get("path", "")
    if not isinstance(root, str):
        raise DataError(f"{file}: `path` must be one folder")
    readers = {
        split: partial(_read_split, file, "" if root in NULLS else root, split, config[split], len(names))
        for split in ("train", "val", "test")
        if config.get(split, "") not in NULLS
    }
    return Dataset(file, names, readers)


def _class_names(file: Path, config: Mapping[str, Any]) -> tuple[str, ...]:
    names = config.get("names")
    if isinstance(names, dict):
        by_id = {int(key): name for key, name in names.items() if key.isdecimal()}
        if missing := [i for i in range(len(names)) if i not in by_id]:
            raise DataError(f"{file}: the ids in `names` must run from 0 to {len(names) - 1}; {missing[0]} is missing")
        names = [by_id[i] for i in range(len(names))]
    if not isinstance(names, list) or not names or not all(isinstance(name, str) and name for name in names):
        raise DataError(f"{file}: `names` must list the class names, or map class ids to them")
    if config.get("nc", "") not in (*NULLS, str(len(names))):
        raise DataError(f"{file}: `nc` is {config['nc']}, but `names` has {len(names)} classes")
    return tuple(names)


def _read_split(file: Path, root: str, split: str, entries: Any, class_count: int) -> list[Sample]:
    pictures: list[Path] = []
    for entry in entries if isinstance(entries, list) else [entries]:
        if not isinstance(entry, str):
            raise DataError(f"{file}: `{split}` must be a path or a list of paths")
        # The YAML's own folder comes first, so that a data set works from anywhere.
        places = [base / _path(root) / _path(entry) for base in (file.parent, Path())]
        if not root and entry.startswith("../"):  # as Roboflow writes it
            places.append(file.parent / entry[3:])
        found = _first_existing(places, f"{file}: `{split}: {entry}`")
        pictures += list_files(found, IMAGE_SUFFIXES) if found.is_dir() else read_path_list(found)
    if not pictures:
        raise DataError(f"{file}: the {split} split has no pictures ({', '.join(sorted(IMAGE_SUFFIXES))})")

    samples, unlabelled = [], 0
    for picture in dict.fromkeys(pictures):
        size = read_size(picture)
        label = next((p for p in (label_path(picture), picture.with_suffix(".txt")) if p.is_file()), None)
        unlabelled += label is None
        samples.append(Sample(picture, size, read_labels(label, size, class_count) if label else Labels.of()))
    if not any(len(sample.labels) for sample in samples):
        raise DataError(f"{file}: the {split} split has no labels; expected files such as {label_path(pictures[0])}")
    if unlabelled:
        log.info(f"{split}: {unlabelled} of {len(samples)} pictures have no label file and count as background")
    return samples


def read_path_list(file: Path) -> list[Path]:
    """The paths in a text file, one a line, relative to that file or else to the working folder."""
    if file.suffix.lower() != ".txt":
        raise DataError(f"{file}: expected a folder of pictures or a .txt list of them")
    return [
        _first_existing([base / _path(line.strip('"')) for base in (file.parent, Path())], f"{file}, line {number}")
        for number, line in read_lines(file)
    ]


def _path(text: str) -> Path:
    return Path(text.replace("\\", "/")).expanduser()


def _first_existing(places: Sequence[Path], what: str) -> Path:
    tried = dict.fromkeys(map(absolute, places))
    for place in tried:
        if place.exists():
            return place
    raise DataError(f"{what} was not found; tried {', '.join(map(str, tried))}")
