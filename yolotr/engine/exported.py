"""Running exports with ONNX Runtime or OpenVINO. Neither sends telemetry from here, and neither needs torch."""

import json
import sys
import threading
from collections.abc import Callable, Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from yolotr.config.options import RuntimeOptions
from yolotr.engine.postprocess import Candidates, Selection
from yolotr.engine.predictor import Description, Look
from yolotr.errors import CheckpointError, ConfigError
from yolotr.metrics.calibration import Calibration
from yolotr.ops.lanes import MOST_LANES, Lanes, in_lane
from yolotr.ops.nms import MOST_CANDIDATES
from yolotr.ops.optional import require
from yolotr.ops.parallel import core_count

EXPORT_VERSION = 1
KEY = "yolotr"
"""Of the JSON in an export's metadata."""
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


def without_telemetry(module: str) -> Any:
    """OpenVINO or NNCF. Each reports its use through one package, from its import on, and does without if it fails."""
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
    return require(module, "export")


class Program:
    """An ONNX file, or OpenVINO's XML. Call it with its inputs by name, from any thread."""

    def __init__(self, path: Path, options: RuntimeOptions) -> None:
        if not path.is_file():
            raise CheckpointError(f"{path}: no such file")
        self.device = "" if options.device.lower() == "cpu" else options.device.lower().removeprefix("cuda:")
        self._runners: dict[bool, Callable[[Mapping[str, Any]], list[np.ndarray]]] = {}
        self._lock = threading.Lock()
        try:
            self._make, text = self._openvino(path, options) if path.suffix.lower() == ".xml" else self._onnx(path)
            self.metadata: dict[str, Any] = json.loads(text)
        except ConfigError:
            raise
        except Exception as error:  # ONNX Runtime's errors share no other class
            raise CheckpointError(
                f"{path} is not a whole export: {str(error).strip().splitlines()[-1][:200]}"
            ) from None

    def __call__(self, inputs: Mapping[str, Any]) -> list[np.ndarray]:
        """On a lane it takes that lane's share of the cores, and elsewhere all of them."""
        with self._lock:
            if (shared := in_lane()) not in self._runners:
                self._runners[shared] = self._make(shared)
        return self._runners[shared](inputs)

    def _onnx(self, path: Path) -> tuple[Callable[[bool], Any], str]:
        runtime = require("onnxruntime", "export")
        runtime.disable_telemetry_events()
        if self.device and not (
            self.device.isdecimal() and "CUDAExecutionProvider" in runtime.get_available_providers()
        ):
            raise ConfigError(
                f"--device {self.device}: an ONNX file runs on the CPU, or with onnxruntime-gpu on one GPU"
            )
        providers = [("CUDAExecutionProvider", {"device_id": self.device})] if self.device else ["CPUExecutionProvider"]
        self.name = f"ONNX Runtime, {'cuda' if self.device else 'cpu'}"

        @cache
        def session(shared: bool) -> Any:
            settings = runtime.SessionOptions()
            settings.intra_op_num_threads = max(core_count() // MOST_LANES, 1) if shared else core_count()
            settings.log_severity_level = 4
            return runtime.InferenceSession(path, settings, providers)

        text = session(False).get_modelmeta().custom_metadata_map.get(KEY, "{}")
        return lambda shared: lambda inputs: session(shared).run(None, inputs), text

    def _openvino(self, path: Path, options: RuntimeOptions) -> tuple[Callable[[bool], Any], str]:
        if self.device:
            raise ConfigError(f"--device {self.device}: an OpenVINO export runs on the CPU")
        core = without_telemetry("openvino").Core()
        model, self.name = core.read_model(path), "OpenVINO, cpu"

        def make(shared: bool) -> Callable[[Mapping[str, Any]], list[np.ndarray]]:
            settings = {"NUM_STREAMS": min(core_count(), MOST_LANES) if shared else 1, "ENABLE_CPU_PINNING": False}
            settings |= {"INFERENCE_NUM_THREADS": core_count(), "ENABLE_HYPER_THREADING": True}
            exact = {"INFERENCE_PRECISION_HINT": "f32"} if options.precision == "fp32" else {}
            compiled, own = core.compile_model(model, "CPU", settings | exact), threading.local()

            def run(inputs: Mapping[str, Any]) -> list[np.ndarray]:
                if not hasattr(own, "request"):
                    own.request = compiled.create_infer_request()
                return list(own.request.infer(dict(inputs), share_inputs=True).to_tuple())

            return run

        return make, model.get_rt_info(KEY).astype(str) if model.has_rt_info(KEY) else "{}"


@cache
def _lanes() -> Lanes:
    return Lanes(core_count())


class ExportedNetwork:
    """An exported detector, as the network behind a `Predictor`."""

    def __init__(self, path: Path, options: RuntimeOptions) -> None:
        path = path.expanduser()
        self.program = Program(min(path.glob("*.xml")) if path.is_dir() else path, options)
        given = self.program.metadata
        check_version(given, path)
        sizes = given["imgsz"], given["stride"], given["exclusive"]
        calibration, ids = Calibration(**given["calibration"]), given["category_ids"]
        self.about = Description(tuple(given["names"]), *sizes, given["levels"], calibration, ids and tuple(ids))
        self.on_cpu = not self.program.device
        self.lanes = _lanes if self.on_cpu else None

    def __str__(self) -> str:
        return self.program.name

    def look(self, canvases: np.ndarray, rule: Selection) -> Look:
        return Look(Candidates(*self.program(graph_inputs(canvases, rule, self.about.exclusive))[:4]))


def graph_inputs(canvases: np.ndarray, rule: Selection, exclusive: bool) -> dict[str, np.ndarray]:
    """A YOLOv5 head's boxes suppress each other by class, so its graph is asked for all of them."""
    iou, most = (rule.loose_iou, 4 * rule.most) if exclusive else (1, MOST_CANDIDATES)
    values = canvases, np.array([rule.objectness], np.float32), np.array([iou], np.float32), np.array([most], np.int64)
    return dict(zip(INPUTS, values, strict=True))
