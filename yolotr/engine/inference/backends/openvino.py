"""Running an XML file with OpenVINO."""

import json
import threading
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from yolotr.config.options import PredictOptions
from yolotr.engine.inference.backends.exported import METADATA_KEY, Session, requested_gpu
from yolotr.errors import ConfigError
from yolotr.system.forks import PerProcess
from yolotr.system.parallel import core_count
from yolotr.system.streams import MAX_STREAMS, in_stream
from yolotr.system.telemetry import without_telemetry

if TYPE_CHECKING:
    from openvino import CompiledModel

CALLS_BEFORE_FIXING = 24
MAX_FIXED_SHAPES = 16
"""OpenVINO is up to twice as fast once it is compiled for one input shape, which takes as long as a few dozen calls."""


class _Variant(NamedTuple):
    """What a model is compiled for. Without `shapes` it takes any."""

    on_stream: bool
    shapes: tuple[tuple[str, tuple[int, ...]], ...] = ()


class _ProcessState:
    """What holds threads, and so cannot cross a fork."""

    def __init__(self) -> None:
        self.core = without_telemetry("openvino").Core()
        self.compiled: dict[_Variant, CompiledModel] = {}
        self.calls: Counter[_Variant] = Counter()
        self.lock = threading.Lock()
        self.requests = threading.local()


class OpenVinoSession(Session):
    name = "OpenVINO, cpu"

    def __init__(self, path: Path, options: PredictOptions) -> None:
        if gpu := requested_gpu(options):
            raise ConfigError(f"--device {gpu}: an OpenVINO export runs on the CPU")
        # Its first call sets up NumPy's interface, and two threads that do so at once wait for each other for ever.
        without_telemetry("openvino").Type.f32.to_dtype()
        self.state = PerProcess(_ProcessState)
        self.precision = options.precision
        core = self.state().core
        supported = core.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
        if self.precision != "auto" and self.precision.upper() not in supported:
            raise ConfigError(f"--precision {self.precision}: OpenVINO cannot compute in it on this processor")
        self.model = core.read_model(path)
        has_metadata = self.model.has_rt_info(METADATA_KEY)
        self.stored = json.loads(self.model.get_rt_info(METADATA_KEY).astype(str)) if has_metadata else {}

    def __call__(self, inputs: Mapping[str, np.ndarray]) -> list[np.ndarray]:
        compiled = self._compiled_for(inputs)
        requests = vars(self.state().requests)
        key = str(id(compiled))
        if key not in requests:
            requests[key] = compiled.create_infer_request()
        return list(requests[key].infer(dict(inputs), share_inputs=True).to_tuple())

    def _compiled_for(self, inputs: Mapping[str, np.ndarray]) -> "CompiledModel":
        state = self.state()
        general = _Variant(in_stream())
        fixed = _Variant(in_stream(), tuple((name, values.shape) for name, values in inputs.items()))
        with state.lock:
            state.calls[fixed] += 1
            due = state.calls[fixed] == CALLS_BEFORE_FIXING and len(state.compiled) <= MAX_FIXED_SHAPES
            if general not in state.compiled:
                state.compiled[general] = self._compile(general)
        if due:  # meanwhile the other streams go on
            state.compiled[fixed] = self._compile(fixed)
        return state.compiled.get(fixed) or state.compiled[general]

    def _compile(self, variant: _Variant) -> "CompiledModel":
        model = self.model.clone()
        if variant.shapes:
            model.reshape({name: list(shape) for name, shape in variant.shapes})
        settings: dict[str, object] = {
            "NUM_STREAMS": min(core_count(), MAX_STREAMS) if variant.on_stream else 1,
            "INFERENCE_NUM_THREADS": core_count(),
            "ENABLE_HYPER_THREADING": True,
            "ENABLE_CPU_PINNING": False,
        }
        if self.precision != "auto":
            settings["INFERENCE_PRECISION_HINT"] = self.precision.replace("fp", "f")
        return self.state().core.compile_model(model, "CPU", settings)
