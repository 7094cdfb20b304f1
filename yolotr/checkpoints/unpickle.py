"""Opening a `.pt` file without running anything in it."""

import re
import warnings
from pathlib import Path
from typing import Any

import torch

from yolotr.errors import CheckpointError, some

_EXPECTED = re.compile(
    r"models\.(common|yolo|experimental)\.\w+|torch\.nn\.modules\.[\w.]+|pathlib(\._local)?\.\w*Path"
    r"|numpy\.(dtype|ndarray|_?core\.multiarray\.(_reconstruct|scalar))|argparse\.Namespace"
)
"""What YOLOv5's training pickles beside tensors. None of it is imported: each name becomes a `StandIn`."""


class StandIn:
    """Takes a pickled object's attributes and does nothing else. Its class has the original's name."""

    def __init__(self, *_: Any) -> None:
        pass

    def __setstate__(self, state: Any) -> None:
        if isinstance(state, dict):
            self.__dict__.update(state)


def read_inert(path: Path) -> Any:
    """Tensors, plain values and `StandIn`s."""
    try:
        names = sorted(torch.serialization.get_unsafe_globals_in_checkpoint(path))
        if any(name.startswith("ultralytics.") for name in names):
            raise CheckpointError(f"{path} is an Ultralytics model (YOLOv8, YOLOv5u or later), not a YOLOv5 checkpoint")
        if foreign := [name for name in names if not _EXPECTED.fullmatch(name)]:
            raise CheckpointError(f"{path} holds {some(foreign)}, which no YOLOv5 or yolotr checkpoint does")
        stand_ins: Any = [(type(name.rpartition(".")[2], (StandIn,), {}), name) for name in names]
        with torch.serialization.safe_globals(stand_ins), warnings.catch_warnings(action="ignore"):
            return torch.load(path, map_location="cpu", weights_only=True)
    except (CheckpointError, PermissionError, MemoryError):
        raise
    except Exception as error:  # a damaged pickle can fail in any way
        raise CheckpointError(f"{path} is not a checkpoint, or is damaged ({type(error).__name__})") from None
