"""Exporting an MAA head: a folder with a network for each encoder, for the fusion and for the detector."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from yolotr.checkpoints.store import Checkpoint, HeadCheckpoint
from yolotr.config.options import PredictOptions
from yolotr.data.dataset import Dataset
from yolotr.data.examples import Example, examples_of
from yolotr.engine.exported import EXPORT_VERSION, HEAD_FILE
from yolotr.engine.maa.exported import judge_inputs, open_namer
from yolotr.engine.maa.fusion import TokenSet
from yolotr.engine.maa.predict import Namer
from yolotr.engine.maa.pretrained import ImageEncoder, Pretrained, TextEncoder
from yolotr.errors import CheckpointError, ConfigError, YolotrError
from yolotr.exporters import formats
from yolotr.exporters.detector import EXACT, TOLERANCE, DetectorExport, blotches_of
from yolotr.exporters.graph import to_onnx
from yolotr.exporters.int8 import SCORED_PICTURES, some_of
from yolotr.io.images import crop, read_image
from yolotr.metrics.matching import match_names
from yolotr.system.files import write_json

CALIBRATION_CROPS = 64
_WORDS = ["Arla", "mellanmjölk 1,5%"]


class _Traced(nn.Module):
    """A function as a module, with the module whose weights it uses."""

    def __init__(self, owner: Any, function: Callable[..., Any]) -> None:
        super().__init__()
        self.owner, self.function = owner, function

    def forward(self, *inputs: Tensor) -> Any:
        return self.function(*inputs)


class HeadExport:
    def __init__(self, head: HeadCheckpoint, imgsz: int | None) -> None:
        if head.detector and not isinstance(head.detector, Checkpoint):
            raise CheckpointError(
                "a head behind an Ultralytics detector cannot be exported; train it behind one of ours"
            )
        if imgsz and not head.refine:
            raise ConfigError("--imgsz has no effect here: this head names whole pictures")
        self.head, self.namer = head, Namer.of(head, EXACT)
        self.detector = DetectorExport(head.detector, imgsz) if isinstance(head.detector, Checkpoint) else None
        self.encoders = {f"encoder{i}": model for i, model in enumerate(self.namer.embedder.toolkit.models.values())}
        self.graphs = {file: _trace_encoder(model) for file, model in self.encoders.items()} | {
            "fusion": self._fusion()
        }

    def write(self, kind: str, path: Path) -> None:
        for name, graph in self.graphs.items():
            formats.write(formats.converted(graph, kind), path.with_stem(name), {})
        if self.detector:
            self.detector.write(kind, path.with_stem("detector"))
        for file, model in self.encoders.items():
            if isinstance(model, TextEncoder):
                model.tokenizer.save_pretrained(path.with_name(file))
        self._describe(path)

    def check(self, folder: Path) -> str:
        if self.detector:
            self.detector.check(next(each for each in folder.glob("detector.*") if each.suffix != ".bin"))
        exported, pictures = open_namer(folder, EXACT), list(blotches_of(3, 64, 96))
        errors = [np.abs(self.namer(pictures, False)[0] - exported(pictures, False)[0]).max()]
        for model in self.encoders.values():
            if isinstance(model, TextEncoder):  # those pictures have no words
                words = [*_WORDS, "a text that is longer than any that was traced"]
                errors.append((model(words) - exported.embedder.toolkit.models[model.name](words)).abs().max())  # type: ignore[operator]
        if not (error := float(np.max(errors))) <= TOLERANCE / 5:
            raise YolotrError(f"the export differs from PyTorch by {error:.3g} in probabilities")
        return f"{error:.1g} in probabilities"

    def int8_attempts(self, kind: str, path: Path, dataset: Dataset) -> Iterator[str]:
        """The picture encoders take nearly all the time, so only they are quantised."""
        examples = some_of(examples_of(dataset, "train" if "train" in dataset.readers else "val"), CALIBRATION_CROPS)
        for attempt in ("weights and activations", "weights only"):
            for file, model in self.encoders.items():
                if isinstance(model, ImageEncoder):
                    graph, inputs = self.graphs[file], ({"images": model.resized([_picture(e)])} for e in examples)
                    light = attempt == "weights only"
                    small = formats.with_int8_weights(graph, kind) if light else formats.quantised(graph, kind, inputs)
                    formats.write(small, path.with_stem(file), {})
            self._describe(path)
            yield attempt

    def score(self, folder: Path, dataset: Dataset) -> dict[str, float]:
        namer, examples = open_namer(folder, PredictOptions(device="cpu")), examples_of(dataset, "val")
        class_ids, _ = match_names(namer.names, dataset.names, {example.class_id for example in examples})
        chosen = some_of(examples, SCORED_PICTURES)
        parts = (chosen[start : start + 16] for start in range(0, len(chosen), 16))
        answers = np.concatenate([namer(list(map(_picture, part)), False)[0].argmax(1) for part in parts])
        return {"top1": float((class_ids[answers] == [example.class_id for example in chosen]).mean())}

    def _fusion(self) -> Any:
        widths = self.namer.widths

        def judge(*inputs: Tensor) -> tuple[Tensor, Tensor]:
            return self.namer.judge({name: TokenSet(*inputs[2 * i : 2 * i + 2]) for i, name in enumerate(widths)})

        example = judge_inputs(
            {name: TokenSet.pad([np.ones((2, w)), np.ones((1, w))], w) for name, w in widths.items()}
        )
        axes = {name: {0: "batch", 1: f"count{i // 2}"} for i, name in enumerate(example)}
        outputs = ("logits", "standing")
        return to_onnx(_Traced(self.namer.judge, judge), example, outputs, axes | {n: {0: "batch"} for n in outputs})

    def _describe(self, path: Path) -> None:
        head, digest = self.head, hashlib.sha256()
        for file in sorted(path.parent.glob("*[0-9r].*")):  # the encoders and the detector, whose tokens are cached
            digest.update(file.read_bytes())
        encoders = {
            model.name: {
                "file": file,
                "preprocessing": model.preprocessing if isinstance(model, ImageEncoder) else None,
            }
            for file, model in self.encoders.items()
        }
        content = {"version": EXPORT_VERSION, "suffix": path.suffix, "fingerprint": digest.hexdigest()[:16]}
        content |= {"modalities": head.spec.modalities, "encoders": encoders, "detector": bool(self.detector)}
        content |= {"widths": head.fusion.widths, "names": head.names, "levels": head.levels}
        content |= {"calibration": asdict(head.calibration), "refine": head.refine, "sure": head.sure}
        write_json(path.with_name(HEAD_FILE), content, indent=1)


def _trace_encoder(model: Pretrained) -> Any:
    if isinstance(model, ImageEncoder):
        example = {"images": torch.from_numpy(model.resized(list(blotches_of(2, 64, 64))))}
        outputs = ["embedding", "map"]
        axes: Any = {name: {0: "batch"} for name in (*example, *outputs)}
    else:
        assert isinstance(model, TextEncoder)
        example, outputs = dict(zip(("ids", "mask"), model.tokens(_WORDS), strict=True)), ["embedding"]
        axes = {name: {0: "batch", 1: "pieces"} for name in example} | {"embedding": {0: "batch"}}
    return to_onnx(_Traced(model.module, model.run), example, outputs, axes)


def _picture(example: Example) -> np.ndarray:
    picture = read_image(example.path)
    return picture if example.box is None else crop(picture, np.array(example.box))
