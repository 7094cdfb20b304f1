"""Which backend runs which model. Each is imported only when it is used, so an export needs no torch."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from yolotr.config.options import PredictOptions
from yolotr.engine.inference.backends.base import Backend
from yolotr.engine.inference.backends.exported import ExportedBackend, Session
from yolotr.errors import CheckpointError, YolotrError

if TYPE_CHECKING:
    from yolotr.checkpoints.container import AnyDetector

SESSIONS = {
    ".onnx": "yolotr.engine.inference.backends.onnx_runtime.OnnxSession",
    ".xml": "yolotr.engine.inference.backends.openvino.OpenVinoSession",
}
"""For the suffix of an exported file, the `Session` that runs it."""
CHECKPOINT_BACKENDS = {
    "DetectorCheckpoint": "yolotr.engine.inference.backends.pytorch.TorchBackend",
    "UltralyticsCheckpoint": "yolotr.engine.inference.backends.ultralytics.UltralyticsBackend",
}
"""For the class of a checkpoint, its `Backend`."""


def exported_file(path: Path) -> Path | None:
    """The path itself if it is an export, or the one in the folder that export.py made for it."""
    if path.is_dir():
        return min((file for file in path.iterdir() if file.suffix in SESSIONS), default=None)
    return path if path.suffix.lower() in SESSIONS else None


def open_session(path: Path, options: PredictOptions) -> Session:
    if not path.is_file():
        raise CheckpointError(f"{path}: no such file")
    try:
        return _imported(SESSIONS[path.suffix.lower()])(path, options)
    except YolotrError:
        raise
    except Exception as error:  # ONNX Runtime's errors share no other class
        raise CheckpointError(f"{path} is not a whole export: {str(error).strip().splitlines()[-1][:200]}") from None


def open_export(path: Path, options: PredictOptions) -> ExportedBackend:
    """An exported detector, from its file or its folder."""
    return ExportedBackend(open_session(exported_file(path) or path, options), path)


def backend_for(checkpoint: "AnyDetector", options: PredictOptions) -> Backend:
    """A checkpoint's detector, on the device and in the precision of `options`."""
    return _imported(CHECKPOINT_BACKENDS[type(checkpoint).__name__])(checkpoint, options)


def _imported(name: str) -> type:
    module, _, attribute = name.rpartition(".")
    return getattr(import_module(module), attribute)
