"""Data sets in YOLOv5's layout: a YAML that names the classes, and folders or lists of pictures."""

import itertools
import logging
import os
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any

from yolotr.datasets.dataset import SPLIT_WORDS, Dataset
from yolotr.datasets.problems import skippable
from yolotr.datasets.yolo_labels import LabelFinder, label_path, read_labels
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
    written = {split: config[word] for word, split in SPLIT_WORDS.items() if config.get(word, "") not in NULLS}
    root = "" if root in NULLS else root
    if "roboflow" in config:  # it lists all three splits, even those that it did not export
        absent = [
            k for k, v in written.items() if isinstance(v, str) and not any(map(os.path.exists, _places(file, root, v)))
        ]
        written = {split: entries for split, entries in written.items() if split == "train" or split not in absent}
    readers = {
        split: partial(_read_split, file, root, split, entries, len(names)) for split, entries in written.items()
    }
    return Dataset(file, names, readers)


def _class_names(file: Path, config: Mapping[str, Any]) -> tuple[str, ...]:
    names = config.get("names")
    if isinstance(names, dict):
        by_id = {int(key): name for key, name in names.items() if key.isdecimal() and len(key) < 10}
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
        with skippable():
            found = _first_existing(_places(file, root, entry), f"{file}: `{split}: {entry}`")
            pictures += list_files(found, IMAGE_SUFFIXES) if found.is_dir() else read_path_list(found, file.parent)
    if not pictures:
        raise DataError(f"{file}: the {split} split has no pictures ({', '.join(sorted(IMAGE_SUFFIXES))})")

    samples, unlabelled, labels = [], 0, LabelFinder()
    for picture in dict.fromkeys(pictures):
        with skippable():
            size, label = read_size(picture), labels.find(picture)
            unlabelled += label is None
            samples.append(Sample(picture, size, read_labels(label, size, class_count) if label else Labels.of()))
    if samples and unlabelled == len(samples):
        raise DataError(f"{file}: the {split} split has no labels; expected files such as {label_path(pictures[0])}")
    if unlabelled:
        log.info(f"{split}: {unlabelled} of {len(samples)} pictures have no label file and count as background")
    return samples


def _places(file: Path, root: str, entry: str) -> Iterator[Path]:
    """Where an entry may be. The YAML's own folder comes first, so that a data set works from anywhere."""
    yield from (base / _path(root) / _path(entry) for base in (file.parent, Path()))
    if not root and _path(entry).parts[:1] == ("..",):  # as Roboflow writes it
        yield file.parent.joinpath(*_path(entry).parts[1:])
    if root and not any(map(os.path.isdir, (file.parent / _path(root), _path(root)))):  # it was moved or renamed
        yield from (file.parent / tail / _path(entry) for tail in (*_tails(root, 1), Path()))
    yield from (file.parent / tail for tail in _tails(entry, 2) if _is_absolute(entry))


def read_path_list(file: Path, root: Path = Path()) -> list[Path]:
    """The paths in a text file, one a line, relative to that file, to `root` or to the working folder."""
    if file.suffix.lower() != ".txt":
        raise DataError(f"{file}: expected a folder of pictures or a .txt list of them")
    paths = []
    for number, line in read_lines(file):
        text = line.strip('"')
        direct = (base / _path(text) for base in (file.parent, root, Path()))
        moved = (base / tail for tail in _tails(text, 2) for base in (file.parent, root))
        with skippable():
            paths.append(_first_existing(itertools.chain(direct, moved), f"{file}, line {number}"))
    return paths


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text.replace("\\", "/")))  # noqa: PTH111  # Path's raises for an unknown user


def _is_absolute(text: str) -> bool:
    return _path(text).is_absolute() or PureWindowsPath(text).is_absolute()


def _tails(text: str, least: int) -> Iterator[Path]:
    """What may be left of a path from another place or machine: its ends of `least` parts or more, longest first."""
    parts = _path(text).parts[-32:]
    return (Path(*parts[start:]) for start in range(1, len(parts) - least + 1))


def _first_existing(places: Iterable[Path], what: str) -> Path:
    tried: dict[str, None] = {}
    for place in map(absolute, places):
        if os.path.exists(place):  # noqa: PTH110  # Path's raises for a name that is too long
            return place
        tried[str(place)] = None
    raise DataError(f"{what} was not found; tried {', '.join(tried)}")
