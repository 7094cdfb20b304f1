"""Data sets that a YAML describes. Its `format` key chooses the reader."""

import difflib
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from yolotr.config.files import read_yaml
from yolotr.data.annotations.fields import Record
from yolotr.data.dataset import Dataset
from yolotr.data.formats.maa_split import open_maa_yaml
from yolotr.data.formats.stanford_cars import open_stanford_cars
from yolotr.data.formats.yolo import YOLO_KEYS, open_yolo
from yolotr.data.taxonomy_files import read_taxonomy
from yolotr.errors import DataError

READERS: dict[str, tuple[Callable[[Path, Record], Dataset], tuple[str, ...]]] = {
    "yolo": (open_yolo, YOLO_KEYS),
    "stanford_cars": (open_stanford_cars, ("path", "url", "val_fraction", "val_seed")),
    "maa": (open_maa_yaml, ("path", "split")),
}
"""Each with the keys that it reads."""


def open_yaml(file: Path) -> Dataset:
    """The data set that a YAML file describes, with the taxonomy of its `levels`."""
    config = read_yaml(file, typed=False)
    kind = str(config.get("format", "yolo"))
    if kind not in READERS:
        raise DataError(f"{file}: `format` must be one of {', '.join(READERS)}, not {kind!r}")
    reader, keys = READERS[kind]
    known = (*keys, "format", "levels")
    config = {key.lower() if key.lower() in known else key: value for key, value in config.items()}
    absent = [key for key in known if key not in config]
    for key in config:
        if key not in known and (meant := difflib.get_close_matches(key.lower(), absent, 1, 0.82)):
            raise DataError(f"{file}: `{key}` is not a key of a data set; did you mean `{meant[0]}`?")
    dataset = reader(file, config)
    if "levels" in config:
        return replace(dataset, taxonomy=read_taxonomy(config["levels"], dataset.names, file))
    return dataset
