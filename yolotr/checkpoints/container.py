"""The checkpoint file, and the one way in for every kind. Each kind of model reads and writes its own part."""

import io
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Protocol, TypeVar

import torch

from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.checkpoints.migrations import FORMAT_VERSION, Content, migrated
from yolotr.checkpoints.official import find_weights
from yolotr.checkpoints.ultralytics import UltralyticsCheckpoint
from yolotr.checkpoints.unpickle import StandIn, read_inert, unwrapped
from yolotr.errors import CheckpointError
from yolotr.system.files import replacing

T = TypeVar("T")

AnyDetector = DetectorCheckpoint | UltralyticsCheckpoint
_DAMAGED = (KeyError, IndexError, TypeError, ValueError, AttributeError, RuntimeError)


class Storable(Protocol):
    def to_content(self) -> Content:
        """Tensors and plain values, with the model's `kind`. docs/models.md lists the keys."""


def save_checkpoint(path: Path, checkpoint: Storable) -> None:
    """Write a file that takes the place of `path` only once it is whole."""
    # In memory first: torch turns a full disk into an error about its archive.
    buffer = io.BytesIO()
    torch.save({"format": "yolotr", "format_version": FORMAT_VERSION, **checkpoint.to_content()}, buffer)
    with replacing(path) as file:
        file.write(buffer.getbuffer())


def load_checkpoint(weights: str | Path, readers: Mapping[str, Callable[[Content, Path], T]]) -> AnyDetector | T:
    """Open a checkpoint of ours, of YOLOv5 or of Ultralytics, on the CPU in fp32. No pickled code runs.

    Args:
        weights: a file, or the bare name of official weights, which are downloaded.
        readers: for each `kind` other than a detector that the caller can use, what builds it from the content.
    """
    path = find_weights(weights)
    content = read_inert(path)
    if not isinstance(content, dict):
        content = {"model": content}
    try:
        with torch.random.fork_rng(devices=[]):
            if content.get("format") == "yolotr":
                return _read_ours(content, path, readers)
            return _read_foreign(content, path)
    except _DAMAGED as error:
        cause = " ".join(str(error).split())[:200]
        raise CheckpointError(f"{path} is not a whole yolotr or YOLOv5 v6/v7 detector: {cause}") from None


def load_any_detector(weights: str | Path) -> AnyDetector:
    """A detector to predict with."""
    return load_checkpoint(weights, {})


def load_detector(weights: str | Path) -> DetectorCheckpoint:
    """A detector whose layers are ours, so that it can be trained and exported."""
    return require_own_layers(load_any_detector(weights), weights)


def require_own_layers(checkpoint: AnyDetector, origin: object) -> DetectorCheckpoint:
    if isinstance(checkpoint, UltralyticsCheckpoint):
        raise CheckpointError(
            f"{origin} is an Ultralytics model (YOLOv8, YOLOv5u or later): it can detect, be scored and stand before "
            "an MAA head, but it cannot be trained or exported here"
        )
    return checkpoint


def read_detector(content: Content, path: Path) -> AnyDetector:
    """The detector part of a checkpoint of ours."""
    if content["kind"] == "ultralytics":
        return UltralyticsCheckpoint.from_content(content)
    return DetectorCheckpoint.from_content(content, path)


def _read_ours(content: Content, path: Path, readers: Mapping[str, Callable[[Content, Path], T]]) -> AnyDetector | T:
    if content["format_version"] > FORMAT_VERSION:
        raise CheckpointError(
            f"{path} has format version {content['format_version']}, and this yolotr reads up to {FORMAT_VERSION}; "
            "upgrade yolotr"
        )
    content = migrated(content)
    if content["kind"] in ("detector", "ultralytics"):
        return read_detector(content, path)
    if content["kind"] not in readers:
        raise CheckpointError(f"{path} is an MAA head; --weights must be a plain detector here")
    return readers[content["kind"]](content, path)


def _read_foreign(content: Content, path: Path) -> AnyDetector:
    pickled = content.get("ema") or content.get("model")
    if not isinstance(pickled, StandIn):
        raise CheckpointError(f"{path} is not a yolotr or YOLOv5 checkpoint: it holds no model")
    pickled = unwrapped(pickled)
    if type(pickled).__module__.startswith("ultralytics."):
        return UltralyticsCheckpoint.from_pickle(pickled, content.get("train_args") or {}, path)
    return DetectorCheckpoint.from_yolov5(pickled, path)
