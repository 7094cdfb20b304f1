"""From `--data` to a data set."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from yolotr.config.files import find_yaml, read_yaml
from yolotr.datasets.dataset import Dataset
from yolotr.datasets.examples import open_class_folders, open_split_file
from yolotr.datasets.places import find_root
from yolotr.datasets.stanford_cars import open_stanford_cars
from yolotr.datasets.yolo import open_yolo
from yolotr.errors import ConfigError, DataError

SPLIT_FILE = "split_0.json"


def open_dataset(name: str | None, single_class: bool = False) -> Dataset:
    if not name:
        raise ConfigError("--data is needed: a data set YAML such as stanford_cars.yaml")
    path = Path(name).expanduser()
    if path.is_dir():
        dataset = _open_folder(path)
    elif path.suffix.lower() == ".json":
        dataset = open_split_file(path)
    else:
        dataset = _open_yaml(find_yaml(name, "data"))
    return dataset.as_single_class() if single_class else dataset


def _open_folder(folder: Path) -> Dataset:
    if (folder / SPLIT_FILE).is_file():
        return open_split_file(folder / SPLIT_FILE)
    return _open_yaml(folder / "data.yaml") if (folder / "data.yaml").is_file() else open_class_folders(folder)


def _open_maa(file: Path, config: Mapping[str, Any]) -> Dataset:
    root = find_root(file, str(config.get("path", ".")))
    return replace(open_split_file(root / str(config.get("split", SPLIT_FILE))), origin=file)


def _open_yaml(file: Path) -> Dataset:
    formats = {"yolo": open_yolo, "stanford_cars": open_stanford_cars, "maa": _open_maa}
    config = read_yaml(file, typed=False)
    kind = str(config.get("format", "yolo"))
    if kind not in formats:
        raise DataError(f"{file}: `format` must be one of {', '.join(formats)}, not {kind!r}")
    return formats[kind](file, config)
