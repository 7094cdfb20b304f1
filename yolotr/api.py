"""The Python interface, and the only place that joins a detector to a crop classifier."""

import difflib
from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from os import PathLike
from pathlib import Path
from typing import Any, overload

import numpy as np
from PIL import Image

from yolotr.config.options import PredictOptions
from yolotr.engine.inference.backends.base import Backend
from yolotr.engine.inference.backends.exported import MAA_FILE
from yolotr.engine.inference.backends.registry import backend_for, exported_file, open_export
from yolotr.engine.inference.crops import CropClassifier
from yolotr.engine.inference.predictor import Predictor
from yolotr.errors import ConfigError, DataError
from yolotr.io.images import read_image, to_rgb
from yolotr.structures import Detections
from yolotr.system.parallel import core_count, map_ahead

ImageLike = str | PathLike[str] | np.ndarray | Image.Image
"""A path, a PIL image, or an (H, W, 3) array in RGB order."""

_OPTIONS = tuple(option.name for option in fields(PredictOptions))
_FIXED_BY_LOADING = ("device", "precision", "half")
_YOLOV5_NAMES = {"conf": "conf_thres", "iou": "iou_thres", "agnostic": "agnostic_nms"}


class Model:
    """A loaded model. Call it on an image or a list of images, and set its options as attributes.

    Example:
        >>> model = load("yolov5n.pt")
        >>> model.conf = 0.7
        >>> model.classes = ["car", "truck"]
        >>> model("street.jpg").names
    """

    predictor: Predictor

    def __init__(self, predictor: Predictor) -> None:
        vars(self)["predictor"] = predictor

    @property
    def names(self) -> tuple[str, ...]:
        """The classes, by id."""
        return self.predictor.names

    @overload
    def __call__(self, images: ImageLike) -> Detections: ...

    @overload
    def __call__(self, images: list[Any] | tuple[ImageLike, ...]) -> list[Detections]: ...

    def __call__(self, images: Any, *more: object, **keywords: object) -> Detections | list[Detections]:
        """The detections of an image, with boxes in its pixels; or for a list of images, a list of those."""
        if more or keywords:
            raise ConfigError(
                "a model is called with pictures alone; give options to load(), or as in model.imgsz = 320"
            )
        if not isinstance(images, list | tuple):
            return self.predictor.predict([_as_array(images)])[0]
        arrays = map_ahead(_as_array, images, core_count())
        return [detections for _, detections in self.predictor.stream(arrays, lambda image: image)]

    def attention(self, picture: ImageLike, found: Detections) -> np.ndarray:
        """(N, h, w) where the model looked for each of an image's detections. 1 is an even share of attention."""
        return self.predictor.attention(_as_array(picture), found.boxes)

    def __getattr__(self, name: str) -> Any:
        if (option := _YOLOV5_NAMES.get(name, name)) not in _OPTIONS:
            raise AttributeError(f"a model has no attribute {name!r}")
        return getattr(self.predictor.options, option)

    def __setattr__(self, name: str, value: object) -> None:
        if name in _FIXED_BY_LOADING:
            raise ConfigError(f"{name} cannot change in a loaded model; give it to load()")
        options = _changed(self.predictor.options, {name: value})
        vars(self)["predictor"] = _checked(self.predictor.with_options(options))


def load(weights: str | PathLike[str], **options: Any) -> Model:
    """Open a model for prediction.

    Args:
        weights: a checkpoint or an export of ours, with or without an MAA head; a YOLOv5 or Ultralytics detector; or
            the name of official YOLOv5 weights, which are downloaded.
        options: detect.py's, with the same defaults: `imgsz` in pixels, `conf_thres`, `iou_thres`, `max_det`,
            `classes`, `agnostic_nms`, `answer_thres`, `unknown_thres`, `augment`, `tile` in pixels, `device`,
            `precision` and `half`.

    Raises:
        YolotrError: with the cause, for a file or an option that cannot be used.

    Example:
        >>> detections = load("runs/train/exp/weights/best.pt", conf_thres=0.5)("car.jpg")
        >>> detections.names, detections.confidence, detections.boxes
    """
    if not isinstance(weights, str | PathLike):
        raise ConfigError(f"weights must be a path, not {weights!r}")
    return Model(open_predictor(Path(weights), _changed(PredictOptions(), options)))


def open_predictor(weights: str | Path, options: PredictOptions, scoring: bool = False) -> Predictor:
    """The predictor for any `weights` that `load` takes."""
    backend, classifier = _open_stages(weights, options)
    if classifier and not classifier.refine:
        backend = None  # its detector only proposes crops
    return _checked(Predictor(backend, options, classifier, scoring))


def _open_stages(weights: str | Path, options: PredictOptions) -> tuple[Backend | None, CropClassifier | None]:
    """Imports wait until they are needed: an exported detector runs without torch, which is slow to start."""
    path = Path(weights).expanduser()
    if (path / MAA_FILE).is_file():
        from yolotr.engine.maa.exported import open_maa_export

        exported = open_maa_export(path, options)
        return exported.detector, exported.classifier
    if exported_file(path):
        return open_export(path, options), None

    from yolotr.engine.maa.checkpoint import MAACheckpoint, load_any_checkpoint

    checkpoint = load_any_checkpoint(weights)
    if not isinstance(checkpoint, MAACheckpoint):
        return backend_for(checkpoint, options), None

    from yolotr.engine.maa.classifier import MAAClassifier

    backend = backend_for(checkpoint.detector, options) if checkpoint.detector and checkpoint.refine else None
    return backend, MAAClassifier.of(checkpoint, options)


def _checked(predictor: Predictor) -> Predictor:
    """Refuse a threshold that the model cannot follow. 0 turns one off, which every model can do."""
    options = predictor.options
    if options.answer_thres and not predictor.decoder.vocabulary.level_names:
        options.refuse(["answer_thres"], "this model's classes have no hierarchy")
    if options.unknown_thres and not predictor.metadata.calibration.scores:
        options.refuse(["unknown_thres"], "only the best.pt of a -tr model or of a head tells unknown objects")
    return predictor


def _as_array(image: ImageLike) -> np.ndarray:
    if isinstance(image, str | PathLike):
        return read_image(Path(image).expanduser())
    if isinstance(image, np.ndarray | Image.Image):
        return to_rgb(image)
    raise DataError(f"a picture is a path, an array or a PIL image, not a {type(image).__name__}")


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
