"""Running an ONNX file with ONNX Runtime, or an XML file with OpenVINO. Neither sends telemetry from here."""

import json
import os
import sys
import threading
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from yolotr.errors import CheckpointError, ConfigError
from yolotr.system.forks import PerProcess
from yolotr.system.optional import require
from yolotr.system.parallel import core_count
from yolotr.system.streams import MAX_STREAMS, in_stream

KEY = "yolotr"
"""Of the JSON in a file's metadata."""
CALLS_BEFORE_FIXING = 24
MOST_FIXED_SHAPES = 16
"""OpenVINO is up to twice as fast once it is compiled for one input shape, which takes as long as a few dozen calls."""


def without_telemetry(module: str, extra: str = "export") -> Any:
    """ONNX Runtime, OpenVINO or NNCF. Each reports its use from its import on, so a later call would come too late."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
    return require(module, extra)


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
        return _OpenVino(path, gpu, precision) if path.suffix.lower() == ".xml" else _OnnxRuntime(path, gpu, precision)
    except ConfigError:
        raise
    except Exception as error:  # ONNX Runtime's errors share no other class
        raise CheckpointError(f"{path} is not a whole export: {str(error).strip().splitlines()[-1][:200]}") from None


class _OnnxRuntime(Program):
    def __init__(self, path: Path, gpu: str, precision: str) -> None:
        if precision not in ("auto", "fp32"):
            raise ConfigError(f"--precision {precision}: an ONNX file computes in fp32; use the OpenVINO export")
        library = without_telemetry("onnxruntime")
        self.on_cpu = not gpu
        library.disable_telemetry_events()
        if gpu and not (gpu.isdecimal() and "CUDAExecutionProvider" in library.get_available_providers()):
            raise ConfigError(f"--device {gpu}: an ONNX file runs on the CPU, or with onnxruntime-gpu on one GPU")
        providers: list[Any] = [("CUDAExecutionProvider", {"device_id": gpu})] if gpu else ["CPUExecutionProvider"]
        self.name = f"ONNX Runtime, {'cuda' if gpu else 'cpu'}"
        self.alone = PerProcess(lambda: _session(path, providers, core_count()))
        self.on_lane = PerProcess(lambda: _session(path, providers, max(core_count() // MAX_STREAMS, 1)))
        self.metadata = json.loads(self.alone().get_modelmeta().custom_metadata_map.get(KEY, "{}"))

    def __call__(self, inputs: Mapping[str, np.ndarray]) -> list[np.ndarray]:
        session = self.on_lane() if in_stream() else self.alone()
        return session.run(None, inputs)


def _session(path: Path, providers: list[Any], threads: int) -> Any:
    library = without_telemetry("onnxruntime")
    settings = library.SessionOptions()
    settings.intra_op_num_threads = threads
    settings.log_severity_level = 4
    return library.InferenceSession(path, settings, providers)


class _OpenVinoState:
    """What holds threads, and so cannot cross a fork."""

    def __init__(self) -> None:
        self.core = without_telemetry("openvino").Core()
        self.compiled: dict[tuple[bool, Any], Any] = {}
        self.calls: Counter[tuple[bool, Any]] = Counter()
        self.lock = threading.Lock()
        self.requests = threading.local()


class _OpenVino(Program):
    name = "OpenVINO, cpu"

    def __init__(self, path: Path, gpu: str, precision: str) -> None:
        if gpu:
            raise ConfigError(f"--device {gpu}: an OpenVINO export runs on the CPU")
        # Its first call sets up NumPy's interface, and two threads that do so at once wait for each other for ever.
        without_telemetry("openvino").Type.f32.to_dtype()
        self.state = PerProcess(_OpenVinoState)
        core = self.state().core
        if precision != "auto" and precision.upper() not in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES"):
            raise ConfigError(f"--precision {precision}: OpenVINO cannot compute in it on this processor")
        self.hint = {} if precision == "auto" else {"INFERENCE_PRECISION_HINT": precision.replace("fp", "f")}
        self.model = core.read_model(path)
        self.metadata = json.loads(self.model.get_rt_info(KEY).astype(str) if self.model.has_rt_info(KEY) else "{}")

    def __call__(self, inputs: Mapping[str, np.ndarray]) -> list[np.ndarray]:
        state = self.state()
        key = in_stream(), tuple((name, value.shape) for name, value in inputs.items())
        with state.lock:
            state.calls[key] += 1
            due = state.calls[key] == CALLS_BEFORE_FIXING and len(state.compiled) <= MOST_FIXED_SHAPES
            if (general := (key[0], None)) not in state.compiled:
                state.compiled[general] = self._compile(*general)
        if due:  # meanwhile the other lanes go on
            state.compiled[key] = self._compile(*key)
        compiled, requests = state.compiled.get(key) or state.compiled[general], vars(state.requests)
        if (name := str(id(compiled))) not in requests:
            requests[name] = compiled.create_infer_request()
        return list(requests[name].infer(dict(inputs), share_inputs=True).to_tuple())

    def _compile(self, shared: bool, shapes: Any) -> Any:
        model = self.model.clone()
        if shapes:
            model.reshape({name: list(shape) for name, shape in shapes})
        settings: dict[str, Any] = {"NUM_STREAMS": min(core_count(), MAX_STREAMS) if shared else 1}
        settings |= {"INFERENCE_NUM_THREADS": core_count(), "ENABLE_HYPER_THREADING": True, "ENABLE_CPU_PINNING": False}
        return self.state().core.compile_model(model, "CPU", settings | self.hint)
