"""Running an exported MAA head. Its networks take the place of the torch modules, and all else is shared."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from yolotr.config.options import PredictOptions
from yolotr.engine.exported import HEAD_FILE, ExportedNetwork, check_version
from yolotr.engine.finder import Finder
from yolotr.engine.maa.embedder import Embedder
from yolotr.engine.maa.fusion import TokenSet
from yolotr.engine.maa.modalities import Toolkit
from yolotr.engine.maa.parts import crop_options
from yolotr.engine.maa.predict import Classifier, Namer, Refiner
from yolotr.engine.maa.pretrained import ImageEncoder, TextEncoder
from yolotr.engine.predictor import Predictor
from yolotr.metadata import Calibration
from yolotr.ops.programs import Program, open_program
from yolotr.structures import Detections
from yolotr.system.devices import DeviceConfig
from yolotr.system.files import read_json

_HOST = DeviceConfig(torch.device("cpu"), torch.float32)


def _call(program: Program, inputs: Mapping[str, Tensor]) -> list[Tensor]:
    return [torch.from_numpy(each) for each in program({k: v.contiguous().numpy() for k, v in inputs.items()})]


class _Exported:
    def __init__(self, name: str, path: Path, fingerprint: str, preprocessing: Any, options: PredictOptions) -> None:
        self.name, self.folder, self.runtime = name, path.with_suffix(""), _HOST
        self.program = open_program(path, options.device, options.precision)
        self.fingerprint = {"export": fingerprint, "encoder": name, "precision": options.precision}
        self.preprocessing = preprocessing


class _Pictures(_Exported, ImageEncoder):
    def run(self, images: Tensor) -> tuple[Tensor, Tensor]:
        embeddings, maps = _call(self.program, {"images": images})
        return embeddings, maps

    def attention(self, image: np.ndarray) -> None:
        return None


class _Texts(_Exported, TextEncoder):
    def run(self, ids: Tensor, mask: Tensor) -> Tensor:
        return _call(self.program, {"ids": ids, "mask": mask})[0]


class _Crops:
    def __init__(self, network: ExportedNetwork, fingerprint: str) -> None:
        self.detect, self.fingerprint = Predictor(network, crop_options(_HOST)), fingerprint

    def __call__(self, images: list[np.ndarray]) -> list[Detections]:
        return self.detect(images)


def judge_inputs(sets: Mapping[str, TokenSet]) -> dict[str, Tensor]:
    """Each modality gets one more token of padding, since runtimes cannot take none."""
    inputs: dict[str, Tensor] = {}
    for index, (values, real) in enumerate(sets.values()):
        inputs |= {f"tokens{index}": F.pad(values, (0, 0, 0, 1)), f"real{index}": F.pad(real, (0, 1))}
    return inputs


def open_namer(folder: Path, options: PredictOptions) -> Namer:
    given = read_json(folder / HEAD_FILE)
    check_version(given, folder)
    suffix, fingerprint = given["suffix"], given["fingerprint"]
    detector = ExportedNetwork(folder / f"detector{suffix}", options) if given["detector"] else None
    toolkit = Toolkit(_HOST, _Crops(detector, fingerprint) if detector else None)
    for name, own in given["encoders"].items():
        kind = _Pictures if own["preprocessing"] else _Texts
        toolkit.models[name] = kind(name, folder / (own["file"] + suffix), fingerprint, own["preprocessing"], options)
    fusion = open_program(folder / f"fusion{suffix}", options.device, "fp32")

    def judge(sets: Mapping[str, TokenSet]) -> tuple[Tensor, Tensor]:
        logits, standing = _call(fusion, judge_inputs(sets))
        return logits, standing

    embedder, calibration = Embedder(given["modalities"], toolkit, folder), Calibration(**given["calibration"])
    rest = tuple(given["names"]), given["levels"], calibration, tuple(given["refine"]), given["sure"]
    return Namer(embedder, judge, given["widths"], *rest)


def open_head_export(folder: Path, options: PredictOptions, scoring: bool) -> Finder:
    namer = open_namer(folder.expanduser(), options)
    crops = namer.embedder.toolkit.detector
    if not namer.refine:
        return Classifier(namer, options)
    assert isinstance(crops, _Crops)
    return Refiner(crops.detect.network, namer, options, scoring)
