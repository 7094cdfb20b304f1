"""An exported detector: its metadata, its inputs and outputs, and running it. docs/export.md has the format."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

import numpy as np

from yolotr.config.options import PredictOptions
from yolotr.engine.inference.backends.base import Backend
from yolotr.engine.inference.postprocess import Candidates, NMSConfig, postprocess
from yolotr.engine.inference.predictions import RawPredictions
from yolotr.errors import CheckpointError
from yolotr.metadata import ModelMetadata
from yolotr.ops.nms import MAX_CANDIDATES
from yolotr.system.forks import PerProcess
from yolotr.system.parallel import core_count
from yolotr.system.streams import InferenceStreams

EXPORT_VERSION = 2
"""The newest, which an MAA head's folder has."""
_DETECTOR_VERSION = 1
METADATA_KEY = "yolotr"
"""Of the JSON in a file's metadata."""
MAA_FILE = "head.json"
"""Marks the folder of an exported MAA head."""
INPUTS = ("images", "min_objectness", "max_iou", "max_boxes")
OUTPUTS = ("picture", "boxes", "objectness", "logits", "top_ids", "top_probabilities")
PREPROCESSING = "RGB uint8; longest side scaled to imgsz, bilinear; centred on 114 grey, to a multiple of stride"

_streams = PerProcess(lambda: InferenceStreams(core_count()))


class Session(ABC):
    """An exported graph in the library that runs it. A subclass is made from a path and `PredictOptions`.

    Attributes:
        name: the library and the device, for people.
        stored: the JSON under `METADATA_KEY` in the file.
    """

    name: str
    stored: dict[str, Any]
    on_cpu = True

    @abstractmethod
    def __call__(self, inputs: Mapping[str, np.ndarray]) -> list[np.ndarray]:
        """Run it, from any thread. On an inference stream it takes that stream's share of the cores."""


def requested_gpu(options: PredictOptions) -> str:
    """`--device` without `cuda:`, and empty for the CPU, which is an export's default."""
    device = options.device.lower()
    return "" if device == "cpu" else device.removeprefix("cuda:")


def export_metadata(metadata: ModelMetadata) -> dict[str, Any]:
    return {"version": _DETECTOR_VERSION, **metadata.to_stored(), "preprocessing": PREPROCESSING}


def check_version(stored: Mapping[str, Any], origin: object) -> None:
    if "version" not in stored:
        raise CheckpointError(f"{origin} was not written by yolotr's export.py; export the checkpoint again with that")
    if stored["version"] > EXPORT_VERSION:
        raise CheckpointError(f"{origin} has export version {stored['version']}; upgrade yolotr")


def graph_inputs(canvases: np.ndarray, min_objectness: float, max_iou: float, max_boxes: int) -> dict[str, np.ndarray]:
    return {
        "images": canvases,
        "min_objectness": np.array([min_objectness], np.float32),
        "max_iou": np.array([max_iou], np.float32),
        "max_boxes": np.array([max_boxes], np.int64),
    }


class ExportedBackend(Backend):
    """The graph holds NMS by objectness. What depends on the classes is worked out from its logits."""

    def __init__(self, session: Session, origin: object) -> None:
        check_version(session.stored, origin)
        self.session = session
        self.metadata = ModelMetadata.from_stored(session.stored)
        self.on_cpu = session.on_cpu

    def __str__(self) -> str:
        return self.session.name

    def forward(self, canvases: np.ndarray, nms: NMSConfig) -> RawPredictions:
        if self.metadata.exclusive:
            inputs = graph_inputs(canvases, nms.min_objectness, nms.duplicate_iou, nms.max_distinct)
        else:  # its boxes suppress each other by class, so all of them are needed
            inputs = graph_inputs(canvases, nms.min_objectness, 1, MAX_CANDIDATES)
        return postprocess(Candidates(*self.session(inputs)[:4]), len(canvases), self.metadata, nms)

    def streams(self) -> InferenceStreams | None:
        return _streams() if self.on_cpu else None
