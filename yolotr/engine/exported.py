"""An exported detector: its metadata and inputs, and running it, which does not need torch."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from yolotr.config.options import RuntimeOptions
from yolotr.engine.postprocess import Candidates, Selection
from yolotr.engine.predictor import Description, Look
from yolotr.errors import CheckpointError
from yolotr.metadata import Calibration
from yolotr.ops.nms import MOST_CANDIDATES
from yolotr.ops.programs import open_program
from yolotr.system.forks import PerProcess
from yolotr.system.parallel import core_count
from yolotr.system.streams import InferenceStreams

EXPORT_VERSION = 1
HEAD_FILE = "head.json"
INPUTS = ("images", "min_objectness", "max_iou", "max_boxes")
OUTPUTS = ("picture", "boxes", "objectness", "logits", "top_ids", "top_probabilities")
PREPROCESSING = "RGB uint8; longest side scaled to imgsz, bilinear; centred on 114 grey, to a multiple of stride"


def is_export(weights: str | Path) -> bool:
    path = Path(weights).expanduser()
    return path.suffix.lower() in (".onnx", ".xml") or (path.is_dir() and any(path.glob("*.xml")))


def is_head_export(weights: str | Path) -> bool:
    return (Path(weights).expanduser() / HEAD_FILE).is_file()


def to_metadata(about: Description) -> dict[str, Any]:
    return {"version": EXPORT_VERSION, **asdict(about), "preprocessing": PREPROCESSING}


def check_version(metadata: Mapping[str, Any], origin: object) -> None:
    if "version" not in metadata:
        raise CheckpointError(f"{origin} was not written by yolotr's export.py; export the checkpoint again with that")
    if metadata["version"] > EXPORT_VERSION:
        raise CheckpointError(f"{origin} has export version {metadata['version']}; upgrade yolotr")


_lanes = PerProcess(lambda: InferenceStreams(core_count()))


class ExportedNetwork:
    """An exported detector, as the network behind a `Predictor`."""

    def __init__(self, path: Path, options: RuntimeOptions) -> None:
        path = path.expanduser()
        file = min(path.glob("*.xml")) if path.is_dir() else path
        self.program = open_program(file, options.device, options.precision)
        if not self.program.on_cpu:
            options.refuse(["half"], "an ONNX file computes in fp32")
        given = self.program.metadata
        check_version(given, path)
        sizes = given["imgsz"], given["stride"], given["exclusive"]
        calibration, ids = Calibration(**given["calibration"]), given["category_ids"]
        self.about = Description(tuple(given["names"]), *sizes, given["levels"], calibration, ids and tuple(ids))
        self.on_cpu = self.program.on_cpu
        self.lanes = _lanes if self.on_cpu else None

    def __str__(self) -> str:
        return self.program.name

    def look(self, canvases: np.ndarray, rule: Selection) -> Look:
        return Look(Candidates(*self.program(graph_inputs(canvases, rule, self.about.exclusive))[:4]))


def graph_inputs(canvases: np.ndarray, rule: Selection, exclusive: bool) -> dict[str, np.ndarray]:
    """A YOLOv5 head's boxes suppress each other by class, so its graph is asked for all of them."""
    iou, most = (rule.loose_iou, rule.most_loose) if exclusive else (1, MOST_CANDIDATES)
    values = canvases, np.array([rule.objectness], np.float32), np.array([iou], np.float32), np.array([most], np.int64)
    return dict(zip(INPUTS, values, strict=True))
