"""The detector that proposes crops to the local modality."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Self

import numpy as np

from yolotr.checkpoints.container import AnyDetector
from yolotr.config.options import PredictOptions
from yolotr.engine.inference.backends.base import Backend
from yolotr.engine.inference.backends.registry import backend_for
from yolotr.engine.inference.predictor import Predictor
from yolotr.engine.maa.encoders import tensor_digest
from yolotr.structures import Detections
from yolotr.system.devices import DeviceConfig

MIN_CONFIDENCE = 0.1
"""Boxes above this may become crops. It is low because the detector need not know the objects' classes."""


class CropSource:
    """It runs the same way whatever options the user detects with, and starts its backend on first use.

    Attributes:
        fingerprint: tells this detector from others, as a part of the token cache's key.
    """

    def __init__(self, start_backend: Callable[[], Backend], fingerprint: str) -> None:
        self._start_backend = start_backend
        self.fingerprint = fingerprint

    @classmethod
    def of(cls, detector: AnyDetector, device_config: DeviceConfig) -> Self:
        options = PredictOptions(device=str(device_config.device), precision=device_config.precision)
        metadata = detector.metadata
        fingerprint = (
            f"{tensor_digest(detector.to_content()['state'].values())} {metadata.imgsz} {metadata.calibration}"
        )
        return cls(lambda: backend_for(detector, options), fingerprint)

    def predict(self, images: Sequence[np.ndarray]) -> list[Detections]:
        return self._predictor.predict(images)

    @cached_property
    def _predictor(self) -> Predictor:
        return Predictor(self._start_backend(), PredictOptions(conf_thres=MIN_CONFIDENCE, agnostic_nms=True))
