"""MAA as the `CropClassifier` of a `Predictor`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import torch

from yolotr.config.options import PredictOptions
from yolotr.engine.inference.attention import heat_size, resample_region
from yolotr.engine.inference.crops import CropPredictions, StageWeights
from yolotr.engine.maa.checkpoint import MAACheckpoint
from yolotr.engine.maa.embedder import SCENES_AT_ONCE, Embedder
from yolotr.engine.maa.encoders import ImageEncoder
from yolotr.engine.maa.evidence import evidence_for
from yolotr.engine.maa.fusion import TokenSet
from yolotr.engine.maa.modalities.base import Scene
from yolotr.engine.maa.scorer import CalibratedFusion, Scorer
from yolotr.errors import ConfigError
from yolotr.io.images import crop
from yolotr.metadata import ModelMetadata
from yolotr.ops.boxes import extent
from yolotr.ops.logits import sigmoid
from yolotr.system.devices import DeviceConfig


@dataclass(frozen=True)
class MAAClassifier:
    """A head on one device. Images and crops take the same path, so a crop scores the same alone as in its image.

    Attributes:
        widths: the token width of each modality that the scorer reads.
    """

    embedder: Embedder
    scorer: Scorer
    widths: dict[str, int]
    metadata: ModelMetadata
    refine: tuple[str, ...]
    cascade_threshold: float | None
    stage_weights: StageWeights

    @classmethod
    def of(cls, checkpoint: MAACheckpoint, options: PredictOptions) -> Self:
        """On the device and in the precision of `options`."""
        device_config = DeviceConfig.select(options.device, options.precision, options.half)
        scorer = CalibratedFusion(checkpoint.fusion, checkpoint.prototypes, checkpoint.metadata.calibration)
        return cls(
            embedder=checkpoint.embedder(device_config),
            scorer=scorer.to(device_config.device),
            widths=checkpoint.fusion.widths,
            metadata=checkpoint.metadata,
            refine=checkpoint.refine,
            cascade_threshold=checkpoint.cascade_threshold,
            stage_weights=checkpoint.stage_weights,
        )

    def __str__(self) -> str:
        return str(self.embedder.toolkit.device_config)

    @torch.no_grad()
    def classify(self, crops: Sequence[np.ndarray], explain: bool) -> CropPredictions:
        logits = np.empty((len(crops), len(self.metadata.names)), np.float32)
        ood_scores = np.empty(len(crops), np.float32)
        presence = np.empty(len(crops), np.float32)
        evidence = np.full(len(crops), None)
        for start in range(0, len(crops), SCENES_AT_ONCE):
            rows = slice(start, start + SCENES_AT_ONCE)
            scenes = [Scene(image, image) for image in crops[rows]]
            tokens = {name: self.embedder.encode(name, scenes) for name in self.widths}
            sets = {name: TokenSet.pad([t.values for t in tokens[name]], width) for name, width in self.widths.items()}
            logits[rows], ood_scores[rows], presence[rows] = (tensor.cpu().numpy() for tensor in self.scorer(sets))
            if explain:
                for index in range(len(scenes)):
                    of_scene = {name: tokens[name][index] for name in tokens}
                    evidence[start + index] = evidence_for(of_scene, self.scorer, self.widths)
        calibration = self.metadata.calibration
        gain, offset = calibration.objectness
        return CropPredictions(logits, calibration.familiarity(ood_scores), evidence, sigmoid(gain * presence + offset))

    def attention(self, image: np.ndarray, boxes: np.ndarray) -> np.ndarray:
        """The attention with which the first image encoder pools each box's patches."""
        encoders = [encoder for encoder in self.embedder.toolkit.encoders.values() if isinstance(encoder, ImageEncoder)]
        size = heat_size(image)
        heat = np.empty((len(boxes), *size), np.float32)
        for index, box in enumerate(boxes):
            weights = encoders[0].attention(crop(image, box)) if encoders else None
            if weights is None:
                raise ConfigError("attention is shown for a -tr checkpoint or a SigLIP head, not for this head")
            whole_image = extent(image.shape[:2]) * (0, 0, 1, 1)
            in_box_units = (whole_image - np.tile(box[:2], 2)) / np.tile(box[2:] - box[:2] + 1e-3, 2)
            heat[index] = resample_region(weights[None] * weights.numel(), in_box_units, size)[0].numpy()
        return heat
