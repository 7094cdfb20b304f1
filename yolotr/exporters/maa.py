"""Exporting an MAA head: a folder with a graph for each encoder, for the fusion and for the detector."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor, nn

from yolotr.checkpoints.container import require_own_layers
from yolotr.config.options import PredictOptions
from yolotr.data.dataset import Dataset
from yolotr.data.examples import Example, examples_of
from yolotr.engine.inference.backends.exported import EXPORT_VERSION, MAA_FILE
from yolotr.engine.maa.checkpoint import MAACheckpoint
from yolotr.engine.maa.classifier import MAAClassifier
from yolotr.engine.maa.embedder import SCENES_AT_ONCE
from yolotr.engine.maa.encoders import Encoder, ImageEncoder, TextEncoder
from yolotr.engine.maa.exported import fusion_inputs, open_maa_export
from yolotr.engine.maa.fusion import TokenSet
from yolotr.engine.maa.scenes import scene_of
from yolotr.errors import ConfigError, YolotrError
from yolotr.exporters.detector import EXACT, TOLERANCE, DetectorExport, smooth_noise
from yolotr.exporters.formats.base import ExportFormat
from yolotr.exporters.int8 import MAX_SCORED_IMAGES, quantise_transformer, quantise_weights, subsample
from yolotr.exporters.tracing import trace
from yolotr.io.images import read_image
from yolotr.metrics.matching import match_names
from yolotr.ops.logits import softmax
from yolotr.system.files import write_json

if TYPE_CHECKING:
    from onnx import ModelProto

CALIBRATION_CROPS = 64
_WORDS = ["Arla", "mellanmjölk 1,5%"]


class _FlatScorer(nn.Module):
    """A head's scorer, with each modality's values and mask as inputs of their own."""

    def __init__(self, classifier: MAAClassifier) -> None:
        super().__init__()
        self.scorer = classifier.scorer
        self.modalities = list(classifier.widths)

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return self.scorer({name: TokenSet(*inputs[2 * i : 2 * i + 2]) for i, name in enumerate(self.modalities)})


class MAAExport:
    """An MAA head with its encoders and its detector, traced once for all formats.

    Args:
        checkpoint: the head.
        imgsz: the detector's default image size in pixels; None is its training size.
    """

    def __init__(self, checkpoint: MAACheckpoint, imgsz: int | None) -> None:
        if imgsz and not checkpoint.refine:
            raise ConfigError("--imgsz has no effect here: this head names whole pictures")
        self.detector = None
        if checkpoint.detector:
            self.detector = DetectorExport(require_own_layers(checkpoint.detector, "this head's detector"), imgsz)
        self.checkpoint = checkpoint
        self.classifier = MAAClassifier.of(checkpoint, EXACT)
        self.encoders = self.classifier.embedder.toolkit.encoders
        self.stems = {key: f"encoder{index}" for index, key in enumerate(self.encoders)}
        self.graphs = {self.stems[key]: _trace_encoder(encoder) for key, encoder in self.encoders.items()}
        self.graphs["fusion"] = _trace_fusion(self.classifier)

    def write(self, export_format: ExportFormat, path: Path) -> None:
        for stem, graph in self.graphs.items():
            export_format.save(export_format.convert(graph), path.with_stem(stem), {})
        if self.detector:
            self.detector.write(export_format, path.with_stem("detector"))
        for key, encoder in self.encoders.items():
            if isinstance(encoder, TextEncoder):
                encoder.tokenizer.save_pretrained(path.with_name(self.stems[key]))
        self._write_metadata(path)

    @torch.no_grad()
    def check(self, folder: Path) -> str:
        if self.detector:
            self.detector.check(next(file for file in folder.glob("detector.*") if file.suffix != ".bin"))
        exported = open_maa_export(folder, EXACT).classifier
        images = list(smooth_noise(3, 64, 96))
        expected = self.classifier.classify(images, explain=False)
        actual = exported.classify(images, explain=False)
        errors = [np.abs(softmax(actual.logits) - softmax(expected.logits)).max()]
        errors.append(np.abs(actual.presence - expected.presence).max())
        for key, encoder in self.encoders.items():
            twin = exported.embedder.toolkit.encoders[key]
            if isinstance(encoder, TextEncoder) and isinstance(twin, TextEncoder):  # those images have no words
                words = [*_WORDS, "a text that is longer than any that was traced"]
                errors.append((encoder.encode(words) - twin.encode(words)).abs().max())
        if not (error := float(np.max(errors))) <= TOLERANCE / 5:
            raise YolotrError(f"the export differs from PyTorch by {error:.3g} in probabilities")
        return f"{error:.1g} in probabilities"

    def int8_attempts(self, export_format: ExportFormat, path: Path, dataset: Dataset) -> Iterator[str]:
        """The image encoders take nearly all the time, so only they are quantised."""
        examples = subsample(examples_of(dataset, "train" if "train" in dataset.readers else "val"), CALIBRATION_CROPS)
        for attempt in ("weights and activations", "weights only"):
            for key, encoder in self.encoders.items():
                if not isinstance(encoder, ImageEncoder):
                    continue
                model = export_format.convert(self.graphs[self.stems[key]])
                if attempt == "weights only":
                    quantised = quantise_weights(model)
                else:
                    inputs = [{"images": encoder.resized([_image_of(example)])} for example in examples]
                    quantised = quantise_transformer(model, inputs)
                export_format.save(quantised, path.with_stem(self.stems[key]), {})
            self._write_metadata(path)
            yield attempt

    def score(self, folder: Path, dataset: Dataset) -> dict[str, float]:
        classifier = open_maa_export(folder, PredictOptions(device="cpu")).classifier
        examples = subsample(examples_of(dataset, "val"), MAX_SCORED_IMAGES)
        truth = [example.class_id for example in examples]
        class_ids, _ = match_names(classifier.metadata.names, dataset.names, set(truth))
        answers = []
        for start in range(0, len(examples), SCENES_AT_ONCE):
            images = list(map(_image_of, examples[start : start + SCENES_AT_ONCE]))
            answers.append(classifier.classify(images, explain=False).logits.argmax(1))
        return {"top1": float((class_ids[np.concatenate(answers)] == truth).mean())}

    def _write_metadata(self, path: Path) -> None:
        digest = hashlib.sha256()
        for stem in ("detector", *self.stems.values()):  # all that cached tokens depend on
            for file in sorted(path.parent.glob(f"{stem}.*")):
                digest.update(file.read_bytes())
        checkpoint = self.checkpoint
        encoders = {
            key: {"file": stem, "preprocessing": checkpoint.encoders[key].preprocessing}
            for key, stem in self.stems.items()
        }
        content = {
            "version": EXPORT_VERSION,
            "suffix": path.suffix,
            "fingerprint": digest.hexdigest()[:16],
            "modalities": checkpoint.config.modalities,
            "encoders": encoders,
            "detector": bool(self.detector),
            "widths": checkpoint.fusion.widths,
            **checkpoint.metadata.to_stored(),
            "refine": checkpoint.refine,
            "sure": checkpoint.cascade_threshold,
            "stage_weights": checkpoint.stage_weights,
        }
        write_json(path.with_name(MAA_FILE), content, indent=1)


def _trace_fusion(classifier: MAAClassifier) -> "ModelProto":
    sets = {name: TokenSet.pad([np.ones((2, w)), np.ones((1, w))], w) for name, w in classifier.widths.items()}
    example = fusion_inputs(sets)
    outputs = ("logits", "standing", "presence")
    axes = {name: {0: "batch", 1: f"count{i // 2}"} for i, name in enumerate(example)}
    axes |= {name: {0: "batch"} for name in outputs}
    return trace(_FlatScorer(classifier), example, outputs, axes)


def _trace_encoder(encoder: Encoder) -> "ModelProto":
    encoder.network()  # tracing wants its weights there from the start
    if isinstance(encoder, ImageEncoder):
        example = {"images": torch.from_numpy(encoder.resized(list(smooth_noise(2, 64, 64))))}
        outputs = ["embedding", "map"]
        return trace(encoder, example, outputs, {name: {0: "batch"} for name in (*example, *outputs)})
    assert isinstance(encoder, TextEncoder)
    ids, mask = encoder.tokenize(_WORDS)
    axes = {"ids": {0: "batch", 1: "pieces"}, "mask": {0: "batch", 1: "pieces"}, "embedding": {0: "batch"}}
    return trace(encoder, {"ids": ids, "mask": mask}, ["embedding"], axes)


def _image_of(example: Example) -> np.ndarray:
    return scene_of(example, read_image(example.path)).image
