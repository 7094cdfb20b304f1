"""Putting a head's detector and modalities together, for a new run and from a checkpoint."""

import hashlib
from collections.abc import Callable
from functools import cached_property

import numpy as np

from yolotr.checkpoints.store import Checkpoint, HeadCheckpoint
from yolotr.checkpoints.ultralytics_weights import UltralyticsWeights
from yolotr.config.options import PredictOptions
from yolotr.engine.maa.cache import TokenCache
from yolotr.engine.maa.embedder import Embedder
from yolotr.engine.maa.encoder_files import fingerprint
from yolotr.engine.maa.modalities import Toolkit
from yolotr.engine.maa.pretrained import ImageEncoder
from yolotr.engine.maa.ultralytics_crops import UltralyticsDetector
from yolotr.engine.network import predictor_for
from yolotr.errors import CheckpointError
from yolotr.structures import Detections
from yolotr.system.devices import DeviceConfig
from yolotr.system.files import cache_dir

CROP_CONFIDENCE = 0.1
"""Boxes above this may become crops. It is low because the detector need not know the objects' classes."""


def crop_options(runtime: DeviceConfig) -> PredictOptions:
    device, precision = str(runtime.device), runtime.precision
    return PredictOptions(conf_thres=CROP_CONFIDENCE, agnostic_nms=True, device=device, precision=precision)


class DetectorCrops:
    """A detector as the `CropSource` of a toolkit. It runs the same way whatever options the user detects with."""

    def __init__(self, weights: Checkpoint | UltralyticsWeights, runtime: DeviceConfig) -> None:
        self.weights, self.runtime = weights, runtime
        ours = isinstance(weights, Checkpoint)
        digest = hashlib.sha256(str(getattr(weights, "imgsz", "")).encode())
        for tensor in (weights.model.state_dict() if ours else weights.state).values():  # type: ignore[union-attr]
            digest.update(tensor.float().numpy().tobytes())
        if isinstance(weights, Checkpoint) and weights.calibration.scores:
            digest.update(repr(weights.calibration).encode())
        self.fingerprint = digest.hexdigest()[:16]

    @cached_property
    def _detect(self) -> Callable[[list[np.ndarray]], list[Detections]]:
        if isinstance(self.weights, UltralyticsWeights):
            return UltralyticsDetector(self.weights, self.runtime, CROP_CONFIDENCE)
        return predictor_for(self.weights, crop_options(self.runtime))

    def __call__(self, images: list[np.ndarray]) -> list[Detections]:
        return self._detect(images)


def toolkit_for(detector: Checkpoint | UltralyticsWeights | None, runtime: DeviceConfig) -> Toolkit:
    return Toolkit(runtime, DetectorCrops(detector, runtime) if detector else None)


def open_cache() -> TokenCache:
    return TokenCache(cache_dir() / "tokens.sqlite")


def describe_encoders(toolkit: Toolkit) -> dict[str, dict[str, object]]:
    """What a checkpoint keeps of each pretrained model."""
    return {
        name: {"fingerprint": model.fingerprint, "preprocessing": getattr(model, "preprocessing", None)}
        for name, model in toolkit.models.items()
    }


def restore_embedder(head: HeadCheckpoint, runtime: DeviceConfig) -> Embedder:
    embedder = Embedder(head.spec.modalities, toolkit_for(head.detector, runtime), "the head")
    for name, model in embedder.toolkit.models.items():
        for part, learned_from in head.encoders[name]["fingerprint"].items():
            if fingerprint(model.folder, part) != learned_from:
                raise CheckpointError(
                    f"the {part} files of {name} in {model.folder} are not those that this head learned from"
                )
        if isinstance(model, ImageEncoder):
            model.preprocessing = head.encoders[name]["preprocessing"]
    return embedder
