"""From `--data` to a data set."""

from yolotr.config.files import find_yaml, read_yaml
from yolotr.datasets.dataset import Dataset
from yolotr.datasets.stanford_cars import open_stanford_cars
from yolotr.datasets.yolo import open_yolo
from yolotr.errors import ConfigError, DataError

_FORMATS = {"yolo": open_yolo, "stanford_cars": open_stanford_cars}


def open_dataset(name: str | None, single_class: bool = False) -> Dataset:
    if not name:
        raise ConfigError("--data is needed: a data set YAML such as stanford_cars.yaml")
    file = find_yaml(name, "data")
    config = read_yaml(file, typed=False)
    kind = str(config.get("format", "yolo"))
    if kind not in _FORMATS:
        raise DataError(f"{file}: `format` must be one of {', '.join(_FORMATS)}, not {kind!r}")
    dataset = _FORMATS[kind](file, config)
    return dataset.as_single_class() if single_class else dataset
