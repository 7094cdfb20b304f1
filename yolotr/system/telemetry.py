"""Importing the libraries that would report their use."""

import os
import sys
from typing import Any

from yolotr.system.optional import require


def without_telemetry(module: str, extra: str = "export") -> Any:
    """ONNX Runtime, OpenVINO or NNCF. Each reports its use from its import on, so a later call would come too late."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
    return require(module, extra)
