"""An Ultralytics detector as plain values, read without running its pickle. It serves as a source of crops."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from torch import Tensor

from yolotr.checkpoints.unpickle import StandIn, tensors_of, walk
from yolotr.errors import CheckpointError


@dataclass(frozen=True)
class UltralyticsWeights:
    """`activations` has the class of each `act`, which differs between Ultralytics' versions for the same YAML."""

    spec: dict[str, Any]
    names: list[str]
    state: dict[str, Tensor]
    activations: dict[str, str]


def convert_ultralytics(pickled: StandIn, path: Path) -> UltralyticsWeights:
    if type(pickled).__name__ != "DetectionModel":
        raise CheckpointError(f"{path} is an Ultralytics {type(pickled).__name__}; only detectors can give crops")
    modules = dict(walk(pickled))
    acts = {name: module["_modules"].get("act") for name, module in modules.items()}
    names = modules[""]["names"]
    return UltralyticsWeights(
        modules[""]["yaml"],
        [str(names[i]) for i in range(len(names))],
        tensors_of(modules),
        {name: type(act).__name__ for name, act in acts.items() if act is not None},
    )
