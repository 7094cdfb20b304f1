"""A detector's part of a checkpoint."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from torch import Tensor, nn

from yolotr.checkpoints.migrations import Content
from yolotr.checkpoints.unpickle import StandIn
from yolotr.checkpoints.yolov5 import convert_yolov5
from yolotr.metadata import Calibration, ModelMetadata
from yolotr.models.detector import Detector
from yolotr.taxonomy import Taxonomy

YOLOV5_IMGSZ = 640


def cpu_state(model: nn.Module) -> dict[str, Tensor]:
    return {key: tensor.cpu() for key, tensor in model.state_dict().items()}


@dataclass(frozen=True)
class DetectorCheckpoint:
    """A detector with its metadata.

    Attributes:
        training: for an unfinished run, the state to resume from.
        fused: whether YOLOv5 saved it with BatchNorm inside its convolutions. It predicts, but cannot be trained on.
    """

    model: Detector
    metadata: ModelMetadata
    training: Content | None = None
    fused: bool = False

    @classmethod
    def of(
        cls, model: Detector, imgsz: int, taxonomy: Taxonomy | None = None, category_ids: tuple[int, ...] | None = None
    ) -> Self:
        """An uncalibrated detector whose images have a longest side of `imgsz` pixels."""
        metadata = ModelMetadata(
            names=model.names,
            taxonomy=taxonomy or {},
            category_ids=category_ids,
            imgsz=imgsz,
            stride=model.stride,
            exclusive=model.head.exclusive,
        )
        return cls(model, metadata)

    @classmethod
    def from_yolov5(cls, pickled: StandIn, path: Path) -> Self:
        model, fused = convert_yolov5(pickled, path)
        return replace(cls.of(model, YOLOV5_IMGSZ), fused=fused)

    @classmethod
    def from_content(cls, content: Content, path: Path) -> Self:
        model = Detector(content["spec"], content["names"], path)
        model.load_state_dict(content["state"])
        metadata = replace(ModelMetadata.from_stored(content), stride=model.stride, exclusive=model.head.exclusive)
        return cls(model, metadata, content["training"])

    def to_content(self) -> Content:
        return {
            "kind": "detector",
            **self.metadata.to_stored(),
            "spec": self.model.spec,
            "state": cpu_state(self.model),
            "training": self.training,
        }

    def with_calibration(self, calibration: Calibration) -> Self:
        return replace(self, metadata=replace(self.metadata, calibration=calibration))

    def with_imgsz(self, imgsz: int) -> Self:
        return replace(self, metadata=replace(self.metadata, imgsz=imgsz))
