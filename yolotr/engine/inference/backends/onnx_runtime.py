"""Running an ONNX file with ONNX Runtime."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from yolotr.config.options import PredictOptions
from yolotr.engine.inference.backends.exported import METADATA_KEY, Session, requested_gpu
from yolotr.errors import ConfigError
from yolotr.system.forks import PerProcess
from yolotr.system.parallel import core_count
from yolotr.system.streams import MAX_STREAMS, in_stream
from yolotr.system.telemetry import without_telemetry

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

Provider = str | tuple[str, dict[str, str]]


class OnnxSession(Session):
    def __init__(self, path: Path, options: PredictOptions) -> None:
        if options.precision not in ("auto", "fp32"):
            raise ConfigError(
                f"--precision {options.precision}: an ONNX file computes in fp32; use the OpenVINO export"
            )
        library = without_telemetry("onnxruntime")
        library.disable_telemetry_events()
        provider: Provider = "CPUExecutionProvider"
        if gpu := requested_gpu(options):
            options.refuse(["half"], "an ONNX file computes in fp32")
            if not (gpu.isdecimal() and "CUDAExecutionProvider" in library.get_available_providers()):
                raise ConfigError(f"--device {gpu}: an ONNX file runs on the CPU, or with onnxruntime-gpu on one GPU")
            provider = "CUDAExecutionProvider", {"device_id": gpu}
        self.on_cpu = not gpu
        self.name = f"ONNX Runtime, {'cuda' if gpu else 'cpu'}"
        self._alone = PerProcess(lambda: _start(path, provider, core_count()))
        self._on_stream = PerProcess(lambda: _start(path, provider, max(core_count() // MAX_STREAMS, 1)))
        self.stored = json.loads(self._alone().get_modelmeta().custom_metadata_map.get(METADATA_KEY, "{}"))

    def __call__(self, inputs: Mapping[str, np.ndarray]) -> list[np.ndarray]:
        session = self._on_stream() if in_stream() else self._alone()
        return session.run(None, inputs)


def _start(path: Path, provider: Provider, threads: int) -> "InferenceSession":
    library = without_telemetry("onnxruntime")
    settings = library.SessionOptions()
    settings.intra_op_num_threads = threads
    settings.log_severity_level = 4
    return library.InferenceSession(path, settings, [provider])
