"""Running an ONNX file with ONNX Runtime, or an XML file with OpenVINO. Neither sends telemetry from here."""

import json
import sys
import threading
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from yolotr.errors import CheckpointError, ConfigError
from yolotr.ops.lanes import MOST_LANES, in_lane
from yolotr.ops.optional import require
from yolotr.ops.parallel import core_count

KEY = "yolotr"
"""Of the JSON in a file's metadata."""
CALLS_BEFORE_FIXING = 24
MOST_FIXED_SHAPES = 16
"""OpenVINO is up to twice as fast once it is compiled for one input shape, which takes as long as a few dozen calls."""


def without_telemetry(module: str) -> Any:
    """OpenVINO or NNCF. Each reports its use through one package, from its import on, and does without if it fails."""
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
    return require(module, "export")


class Program:
    """Call it with its inputs by name, from any thread. On a lane it takes that lane's share of the cores."""

    name: str
    metadata: dict[str, Any]
    on_cpu = True

    def __call__(self, inputs: Mapping[str, np.ndarray]) -> list[np.ndarray]:
        raise NotImplementedError


def open_program(path: Path, device: str, precision: str) -> Program:
    if not path.is_file():
        raise CheckpointError(f"{path}: no such file")
    gpu = "" if device.lower() == "cpu" else device.lower().removeprefix("cuda:")
    try:
        return _OpenVino(path, gpu, precision) if path.suffix.lower() == ".xml" else _OnnxRuntime(path, gpu)
    except ConfigError:
        raise
    except Exception as error:  # ONNX Runtime's errors share no other class
        raise CheckpointError(f"{path} is not a whole export: {str(error).strip().splitlines()[-1][:200]}") from None


class _OnnxRuntime(Program):
    def __init__(self, path: Path, gpu: str) -> None:
        self.library, self.path, self.on_cpu = require("onnxruntime", "export"), path, not gpu
        self.library.disable_telemetry_events()
        if gpu and not (gpu.isdecimal() and "CUDAExecutionProvider" in self.library.get_available_providers()):
            raise ConfigError(f"--device {gpu}: an ONNX file runs on the CPU, or with onnxruntime-gpu on one GPU")
        self.providers = [("CUDAExecutionProvider", {"device_id": gpu})] if gpu else ["CPUExecutionProvider"]
        self.name = f"ONNX Runtime, {'cuda' if gpu else 'cpu'}"
        self.sessions: dict[bool, Any] = {}
        self.lock = threading.Lock()
        self.metadata = json.loads(self._session(False).get_modelmeta().custom_metadata_map.get(KEY, "{}"))

    def __call__(self, inputs: Mapping[str, np.ndarray]) -> list[np.ndarray]:
        return self._session(in_lane()).run(None, inputs)

    def _session(self, shared: bool) -> Any:
        with self.lock:
            if shared not in self.sessions:
                settings = self.library.SessionOptions()
                settings.intra_op_num_threads = max(core_count() // MOST_LANES, 1) if shared else core_count()
                settings.log_severity_level = 4
                self.sessions[shared] = self.library.InferenceSession(self.path, settings, self.providers)
            return self.sessions[shared]


class _OpenVino(Program):
    name = "OpenVINO, cpu"

    def __init__(self, path: Path, gpu: str, precision: str) -> None:
        if gpu:
            raise ConfigError(f"--device {gpu}: an OpenVINO export runs on the CPU")
        self.core = without_telemetry("openvino").Core()
        self.model, self.exact = self.core.read_model(path), precision == "fp32"
        self.metadata = json.loads(self.model.get_rt_info(KEY).astype(str) if self.model.has_rt_info(KEY) else "{}")
        self.compiled: dict[tuple[bool, Any], Any] = {}
        self.calls: Counter[tuple[bool, Any]] = Counter()
        self.lock, self.own = threading.Lock(), threading.local()

    def __call__(self, inputs: Mapping[str, np.ndarray]) -> list[np.ndarray]:
        key = in_lane(), tuple((name, value.shape) for name, value in inputs.items())
        with self.lock:
            self.calls[key] += 1
            due = self.calls[key] == CALLS_BEFORE_FIXING and len(self.compiled) <= MOST_FIXED_SHAPES
            if (general := (key[0], None)) not in self.compiled:
                self.compiled[general] = self._compile(*general)
        if due:  # meanwhile the other lanes go on
            self.compiled[key] = self._compile(*key)
        compiled, requests = self.compiled.get(key) or self.compiled[general], vars(self.own)
        if (name := str(id(compiled))) not in requests:
            requests[name] = compiled.create_infer_request()
        return list(requests[name].infer(dict(inputs), share_inputs=True).to_tuple())

    def _compile(self, shared: bool, shapes: Any) -> Any:
        model = self.model.clone()
        if shapes:
            model.reshape({name: list(shape) for name, shape in shapes})
        settings: dict[str, Any] = {"NUM_STREAMS": min(core_count(), MOST_LANES) if shared else 1}
        settings |= {"INFERENCE_NUM_THREADS": core_count(), "ENABLE_HYPER_THREADING": True, "ENABLE_CPU_PINNING": False}
        return self.core.compile_model(
            model, "CPU", settings | ({"INFERENCE_PRECISION_HINT": "f32"} if self.exact else {})
        )
