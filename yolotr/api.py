"""The Python interface: `load` gives a `Model`."""

import difflib
from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from os import PathLike
from pathlib import Path
from typing import Any, overload

import numpy as np

from yolotr.config.options import PredictOptions
from yolotr.engine.finder import Finder, Picture
from yolotr.engine.loading import open_finder
from yolotr.errors import ConfigError
from yolotr.structures import Detections

_OPTIONS = tuple(option.name for option in fields(PredictOptions))
_FIXED_BY_LOADING = ("device", "precision", "half")
_YOLOV5_NAMES = {"conf": "conf_thres", "iou": "iou_thres", "agnostic": "agnostic_nms"}


class Model:
    """A loaded model. Call it on a picture or a list of pictures, and set its options as attributes.

    Example:
        >>> model = load("yolov5n.pt")
        >>> model.conf = 0.7
        >>> model.classes = ["car", "truck"]
        >>> model("street.jpg").names
    """

    _finder: Finder
    _options: PredictOptions

    def __init__(self, finder: Finder, options: PredictOptions) -> None:
        vars(self).update(_finder=finder, _options=options)

    @property
    def names(self) -> tuple[str, ...]:
        """The classes, by id."""
        return self._finder.names

    @overload
    def __call__(self, images: Picture) -> Detections: ...

    @overload
    def __call__(self, images: list[Any] | tuple[Any, ...]) -> list[Detections]: ...

    def __call__(self, images: Any, *more: object, **keywords: object) -> Detections | list[Detections]:
        """A picture is a path, a PIL image or an (H, W, 3) uint8 array in RGB order."""
        if more or keywords:
            raise ConfigError(
                "a model is called with pictures alone; give options to load(), or as in model.imgsz = 320"
            )
        return self._finder(images)

    def attention(self, picture: Picture, found: Detections) -> np.ndarray:
        """(N, h, w) where the model looked for each of the picture's detections. 1 is an even share of attention."""
        return self._finder.attention(picture, found)

    def __getattr__(self, name: str) -> Any:
        if (option := _YOLOV5_NAMES.get(name, name)) not in _OPTIONS:
            raise AttributeError(f"a model has no attribute {name!r}")
        return getattr(self._options, option)

    def __setattr__(self, name: str, value: object) -> None:
        if name in _FIXED_BY_LOADING:
            raise ConfigError(f"{name} cannot change in a loaded model; give it to load()")
        options = _changed(self._options, {name: value})
        self._finder.refuse_idle_thresholds(options)
        self._finder.configure(options)
        vars(self).update(_options=options)


def load(weights: str | PathLike[str], **options: Any) -> Model:
    """The model in a checkpoint or an export of ours, with or without an MAA head, or in a checkpoint of YOLOv5's.

    Options are detect.py's, with the same defaults: `imgsz`, `conf_thres`, `iou_thres`, `max_det`, `classes`,
    `agnostic_nms`, `answer_thres`, `unknown_thres`, `augment`, `device`, `precision` and `half`.
    """
    if not isinstance(weights, str | PathLike):
        raise ConfigError(f"weights must be a path, not {weights!r}")
    given = _changed(PredictOptions(), options)
    return Model(open_finder(Path(weights), given), given)


def _changed(options: PredictOptions, keywords: Mapping[str, Any]) -> PredictOptions:
    values = {}
    for keyword, value in keywords.items():
        name = _YOLOV5_NAMES.get(keyword, keyword)
        if name not in _OPTIONS:
            hint = "".join(f" (did you mean {close}?)" for close in difflib.get_close_matches(name, _OPTIONS, 1))
            raise ConfigError(f"unknown option {keyword!r}{hint}; the options are {', '.join(_OPTIONS)}")
        if name in values:
            raise ConfigError(f"{name} is given twice")
        values[name] = _plain(name, value)
    return replace(options, **values)


def _plain(name: str, value: Any) -> Any:
    """In the form that a flag has."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if name == "device":
        return "" if value is None else str(value)
    if name in ("imgsz", "classes") and value is not None:
        return tuple(value) if isinstance(value, Iterable) and not isinstance(value, str) else (value,)
    return value
