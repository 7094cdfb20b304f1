"""An Ultralytics detector as plain values, read without running its pickle or importing Ultralytics."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from torch import Tensor

from yolotr.checkpoints.migrations import Content
from yolotr.checkpoints.unpickle import StandIn, tensors_of, walk
from yolotr.errors import CheckpointError
from yolotr.metadata import ModelMetadata

DEFAULT_IMGSZ = 640


@dataclass(frozen=True)
class UltralyticsCheckpoint:
    """A YOLOv8, YOLO11 or YOLO26 detector, or another that Ultralytics builds from a YAML.

    Attributes:
        spec: the content of that YAML.
        activations: the class of each block's `act`, which differs between Ultralytics' versions for the same YAML.
    """

    metadata: ModelMetadata
    spec: Content
    state: dict[str, Tensor]
    activations: dict[str, str]

    @classmethod
    def from_pickle(cls, pickled: StandIn, train_args: Mapping[str, object], path: Path) -> Self:
        if type(pickled).__name__ != "DetectionModel":
            raise CheckpointError(f"{path} is an Ultralytics {type(pickled).__name__}; only its detectors load")
        modules = dict(walk(pickled))
        blocks = {name: module["_modules"].get("act") for name, module in modules.items()}
        names = modules[""]["names"]
        imgsz = train_args.get("imgsz")
        metadata = ModelMetadata(
            names=tuple(str(names[i]) for i in range(len(names))),
            imgsz=imgsz if isinstance(imgsz, int) else DEFAULT_IMGSZ,
            exclusive=False,
        )
        activations = {name: type(act).__name__ for name, act in blocks.items() if act is not None}
        return cls(metadata, modules[""]["yaml"], tensors_of(modules), activations)

    @classmethod
    def from_content(cls, content: Content) -> Self:
        return cls(ModelMetadata.from_stored(content), content["spec"], content["state"], content["activations"])

    def to_content(self) -> Content:
        return {
            "kind": "ultralytics",
            **self.metadata.to_stored(),
            "spec": self.spec,
            "state": self.state,
            "activations": self.activations,
        }

    def with_imgsz(self, imgsz: int) -> Self:
        return replace(self, metadata=replace(self.metadata, imgsz=imgsz))
