"""From `--data` to a data set."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from yolotr.config.files import find_yaml, read_yaml
from yolotr.datasets.coco import coco_files, is_coco, open_coco
from yolotr.datasets.dataset import Dataset
from yolotr.datasets.examples import open_class_folders, open_split_file
from yolotr.datasets.levels import car_levels, read_levels
from yolotr.datasets.places import find_root
from yolotr.datasets.voc import is_voc, open_voc
from yolotr.datasets.yolo import open_yolo
from yolotr.errors import ConfigError, DataError
from yolotr.ops.download import unpack_zip
from yolotr.ops.files import absolute, cache_dir, is_hidden, list_files

SPLIT_FILE = "split_0.json"
LEVELS_FILE = "levels.yaml"


def open_dataset(name: str | None, single_class: bool = False) -> Dataset:
    if not name:
        raise ConfigError("--data is needed: a data set YAML such as stanford_cars.yaml, a COCO file or a folder")
    path = absolute(Path(name))
    if path.is_dir():
        dataset = _open_folder(path)
    elif path.suffix.lower() == ".zip":
        dataset = replace(_open_folder(_unpacked(path)), origin=path)
    elif path.suffix.lower() == ".json":
        dataset = open_coco(path) if is_coco(path) else open_split_file(path)
    elif path.suffix.lower() == ".xml":
        raise DataError(f"{name} is one picture's annotation; give the folder of the data set")
    else:
        dataset = _open_yaml(find_yaml(name, "data"))
    beside = (path if path.is_dir() else path.parent) / LEVELS_FILE
    if not dataset.levels and beside.is_file():
        dataset = _with_levels(dataset, read_yaml(beside, typed=False), beside)
    dataset = replace(dataset, levels=dataset.levels or car_levels(dataset.names)).with_val()
    return dataset.as_single_class() if single_class else dataset


def _open_folder(folder: Path) -> Dataset:
    if (folder / SPLIT_FILE).is_file():
        return open_split_file(folder / SPLIT_FILE)
    for name in ("data.yaml", "data.yml", "dataset.yaml"):
        if (folder / name).is_file():
            return _open_yaml(folder / name)
    if coco_files(folder):
        return open_coco(folder)
    if any(map(is_voc, annotations := list_files(folder, {".xml"}))):
        return open_voc(folder, annotations)
    return open_class_folders(folder)


def _unpacked(archive: Path) -> Path:
    """The archive's content in the cache, under a name that changes with it."""
    with archive.open("rb") as stream:
        folder = cache_dir() / "archives" / hashlib.file_digest(stream, "sha256").hexdigest()[:32]
    if not folder.is_dir():
        unpack_zip(archive, folder, archive)
    content = [path for path in folder.iterdir() if not is_hidden(path)]
    return content[0] if len(content) == 1 and content[0].is_dir() else folder


def _open_maa(file: Path, config: Mapping[str, Any]) -> Dataset:
    root = find_root(file, str(config.get("path", ".")))
    return replace(open_split_file(root / str(config.get("split", SPLIT_FILE))), origin=file)


def _open_stanford_cars(file: Path, config: Mapping[str, Any]) -> Dataset:
    from yolotr.datasets.stanford_cars import open_stanford_cars  # it brings SciPy, which is slow to import

    return open_stanford_cars(file, config)


def _open_yaml(file: Path) -> Dataset:
    formats = {"yolo": open_yolo, "stanford_cars": _open_stanford_cars, "maa": _open_maa}
    config = read_yaml(file, typed=False)
    kind = str(config.get("format", "yolo"))
    if kind not in formats:
        raise DataError(f"{file}: `format` must be one of {', '.join(formats)}, not {kind!r}")
    dataset = formats[kind](file, config)
    return _with_levels(dataset, config, file) if "levels" in config else dataset


def _with_levels(dataset: Dataset, config: Mapping[str, Any], file: Path) -> Dataset:
    return replace(dataset, levels=read_levels(config.get("levels", config), dataset.names, file))
