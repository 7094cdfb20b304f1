"""Opening a `.pt` file without running anything in it."""

import re
import warnings
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, TypeAlias

import torch

from yolotr.errors import CheckpointError, some

Unpickled: TypeAlias = Any
"""Whatever a file holds. Its reader checks the structure."""

_EXPECTED = re.compile(
    r"models\.(common|yolo|experimental)\.\w+|torch\.nn\.modules\.[\w.]+|pathlib(\._local)?\.\w*Path"
    r"|numpy\.(dtype|ndarray|_?core\.multiarray\.(_reconstruct|scalar))|argparse\.Namespace|ultralytics\.[\w.]+"
    r"|builtins\.getattr|torch\.nn\.parallel\.[\w.]+"
)
"""What YOLOv5 and Ultralytics pickle beside tensors. None of it is imported: each name becomes a `StandIn`."""

_WRAPPERS = {
    "AutoShape": "model",
    "DetectMultiBackend": "model",
    "AutoBackend": "model",
    "DataParallel": "module",
    "DistributedDataParallel": "module",
}


class StandIn:
    """Takes a pickled object's attributes and does nothing else. Its class has the original's name."""

    def __init__(self, *_: object) -> None:
        pass

    def __setstate__(self, state: object) -> None:
        if isinstance(state, dict):
            self.__dict__.update(state)


def read_inert(path: Path) -> Unpickled:
    """The content of a `.pt` file, on the CPU: tensors, plain values, and a `StandIn` for every other object.

    Raises:
        CheckpointError: if the file is damaged, or names a class that no known checkpoint holds.
    """
    try:
        names = sorted(torch.serialization.get_unsafe_globals_in_checkpoint(path))
        if foreign := [name for name in names if not _EXPECTED.fullmatch(name)]:
            raise CheckpointError(f"{path} holds {some(foreign)}, which no YOLOv5 or yolotr checkpoint does")
        stand_ins: list[Unpickled] = [(_stand_in_class(name), name) for name in names]
        with torch.serialization.safe_globals(stand_ins), warnings.catch_warnings(action="ignore"):
            return torch.load(path, map_location="cpu", weights_only=True)
    except (CheckpointError, PermissionError, MemoryError):
        raise
    except Exception as error:  # a damaged pickle can fail in any way
        raise CheckpointError(f"{path} is not a checkpoint, or is damaged ({type(error).__name__})") from None


def _stand_in_class(qualified_name: str) -> type[StandIn]:
    module, _, name = qualified_name.rpartition(".")
    return type(name, (StandIn,), {"__module__": module})


def unwrapped(module: StandIn) -> StandIn:
    """The model inside the wrappers that YOLOv5's loaders and torch's data parallelism put around it."""
    while child := _WRAPPERS.get(type(module).__name__):
        module = vars(module)["_modules"][child]
    return module


def walk(module: StandIn, name: str = "") -> Iterator[tuple[str, dict[str, Unpickled]]]:
    """The dotted name and the attributes of a pickled module, and of each one inside it."""
    yield name, vars(module)
    for key, child in vars(module)["_modules"].items():
        if child is not None:
            yield from walk(child, f"{name}.{key}" if name else key)


def tensors_of(modules: Mapping[str, dict[str, Unpickled]]) -> dict[str, torch.Tensor]:
    """The state dict of the modules from `walk`."""
    return {
        f"{name}.{key}": tensor.detach()
        for name, module in modules.items()
        for key, tensor in (module["_parameters"] | module["_buffers"]).items()
        if tensor is not None
    }
