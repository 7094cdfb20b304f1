"""Running an exported MAA head. Its graphs take the place of the torch modules, and all else is shared."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from yolotr.config.options import PredictOptions
from yolotr.engine.inference.backends.base import Backend
from yolotr.engine.inference.backends.exported import MAA_FILE, Session, check_version
from yolotr.engine.inference.backends.registry import open_export, open_session
from yolotr.engine.inference.crops import StageWeights
from yolotr.engine.maa.classifier import MAAClassifier
from yolotr.engine.maa.crop_source import CropSource
from yolotr.engine.maa.embedder import Embedder
from yolotr.engine.maa.encoders import Encoder, ImageEncoder, TextEncoder
from yolotr.engine.maa.fusion import SURELY_PRESENT, TokenSets
from yolotr.engine.maa.modalities.base import Toolkit
from yolotr.engine.maa.scorer import HeadScores
from yolotr.metadata import ModelMetadata
from yolotr.system.devices import DeviceConfig
from yolotr.system.files import read_json


class ExportedMAA(NamedTuple):
    classifier: MAAClassifier
    detector: Backend | None


def _run(session: Session, inputs: Mapping[str, Tensor]) -> list[Tensor]:
    outputs = session({name: tensor.contiguous().numpy() for name, tensor in inputs.items()})
    return [torch.from_numpy(output) for output in outputs]


class _ExportedEncoder(Encoder):
    """`name` is the path of its graph. A tokenizer is in the folder of the same stem."""

    def __init__(self, path: Path, fingerprint: str, device_config: DeviceConfig, options: PredictOptions) -> None:
        super().__init__(str(path), device_config)
        self.session = open_session(path, options)
        self.fingerprint = {"export": fingerprint, "file": path.name, "precision": options.precision}

    def _open(self) -> None:
        self.folder = Path(self.name).with_suffix("")


class _ExportedImageEncoder(_ExportedEncoder, ImageEncoder):
    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        embeddings, maps = _run(self.session, {"images": images})
        return embeddings, maps

    def attention(self, image: np.ndarray) -> None:
        return None


class _ExportedTextEncoder(_ExportedEncoder, TextEncoder):
    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        return _run(self.session, {"ids": ids, "mask": mask})[0]


def fusion_inputs(sets: TokenSets) -> dict[str, Tensor]:
    """Each modality gets one more token of padding, since runtimes cannot take none."""
    inputs = {}
    for index, (values, mask) in enumerate(sets.values()):
        inputs[f"tokens{index}"] = F.pad(values, (0, 0, 0, 1))
        inputs[f"real{index}"] = F.pad(mask, (0, 1))
    return inputs


def open_maa_export(folder: Path, options: PredictOptions) -> ExportedMAA:
    stored = read_json(folder / MAA_FILE)
    check_version(stored, folder)
    suffix = stored["suffix"]
    toolkit = Toolkit(DeviceConfig(torch.device("cpu"), torch.float32))
    detector = open_export(folder / f"detector{suffix}", options) if stored["detector"] else None
    if detector:
        toolkit.crop_source = CropSource(lambda: detector, stored["fingerprint"])
    for key, entry in stored["encoders"].items():
        kind = _ExportedImageEncoder if entry["preprocessing"] else _ExportedTextEncoder
        encoder = kind(folder / (entry["file"] + suffix), stored["fingerprint"], toolkit.device_config, options)
        if isinstance(encoder, ImageEncoder):
            encoder.preprocessing = entry["preprocessing"]
        toolkit.encoders[key] = encoder
    fusion = open_session(folder / f"fusion{suffix}", PredictOptions(device=options.device, precision="fp32"))

    def scorer(sets: TokenSets) -> HeadScores:
        logits, ood_scores, *presence = _run(fusion, fusion_inputs(sets))  # version 1 has no presence
        return HeadScores(logits, ood_scores, *presence or [torch.full_like(ood_scores, SURELY_PRESENT)])

    classifier = MAAClassifier(
        embedder=Embedder(stored["modalities"], toolkit, folder),
        scorer=scorer,
        widths=stored["widths"],
        metadata=ModelMetadata.from_stored(stored),
        refine=tuple(stored["refine"]),
        cascade_threshold=stored["sure"],
        stage_weights=StageWeights(*stored.get("stage_weights", ())),
    )
    return ExportedMAA(classifier, detector)
