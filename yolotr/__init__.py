"""YOLOv5-TR: a YOLOv5-compatible detector for fine-grained classes."""

from typing import TYPE_CHECKING, Any

from yolotr.errors import YolotrError

if TYPE_CHECKING:
    from yolotr.api import load
    from yolotr.structures import Detections

__version__ = "0.3.0"
__all__ = ["Detections", "YolotrError", "load"]

_HOMES = {"load": "yolotr.api", "Detections": "yolotr.structures"}


def __getattr__(name: str) -> Any:
    """Import the public names on first use, so that `--help` does not wait for torch."""
    from importlib import import_module

    if name not in _HOMES:
        raise AttributeError(f"module 'yolotr' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
