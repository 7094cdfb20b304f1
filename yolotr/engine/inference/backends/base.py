"""The seam between a `Predictor` and whatever runs its detector."""

from abc import ABC, abstractmethod

import numpy as np

from yolotr.engine.inference.postprocess import NMSConfig
from yolotr.engine.inference.predictions import RawPredictions
from yolotr.errors import ConfigError
from yolotr.metadata import ModelMetadata
from yolotr.ops.letterbox import Letterbox
from yolotr.system.streams import InferenceStreams


class Backend(ABC):
    """A detector that is ready to run. `str()` says what it runs on."""

    metadata: ModelMetadata
    on_cpu: bool = True

    @abstractmethod
    def forward(self, canvases: np.ndarray, nms: NMSConfig) -> RawPredictions:
        """The boxes that survive NMS in (B, H, W, 3) uint8 RGB images, whose sides are multiples of the stride."""

    def streams(self) -> InferenceStreams | None:
        """The threads on which `forward` can run side by side, if that is safe and faster."""
        return None

    def attention(self, image: np.ndarray, letterbox: Letterbox, boxes: np.ndarray) -> np.ndarray:
        """(N, h, w) heat maps over the image, for (N, 4) boxes in its pixels."""
        raise ConfigError("attention is shown for a -tr checkpoint or a SigLIP head, not for a baseline or an export")
