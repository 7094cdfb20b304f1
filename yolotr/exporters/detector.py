"""Exporting a detector, and checking the result against PyTorch."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import torch

from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.config.options import PredictOptions, ValOptions
from yolotr.data.dataset import Dataset
from yolotr.data.image_store import ImageStore
from yolotr.engine.evaluation.detection import Evaluation
from yolotr.engine.inference.backends.exported import export_metadata, graph_inputs
from yolotr.engine.inference.backends.pytorch import TorchBackend, cells_above
from yolotr.engine.inference.backends.registry import open_export
from yolotr.engine.inference.predictor import Predictor
from yolotr.errors import DataError, YolotrError
from yolotr.exporters import formats
from yolotr.exporters.graph import detector_to_onnx
from yolotr.exporters.int8 import CALIBRATION_PICTURES, SCORED_PICTURES, some_of
from yolotr.models.parser import layer_rows
from yolotr.ops.letterbox import Letterbox, round_up

EXACT = PredictOptions(device="cpu", precision="fp32")
TOLERANCE = 0.05
"""In pixels and in logits."""
_CHECKED_BOXES = 8
_CALIBRATION_PIXELS = 128 * 640 * 640


def blotches_of(count: int, height: int, width: int) -> np.ndarray:
    blotches = np.random.default_rng(0).integers(0, 256, (count, height // 8, width // 8, 3), np.uint8)
    return np.stack([cv2.resize(each, (width, height)) for each in blotches])


class DetectorExport:
    def __init__(self, checkpoint: DetectorCheckpoint, imgsz: int | None) -> None:
        self.checkpoint = checkpoint.with_imgsz(imgsz or checkpoint.metadata.imgsz)
        self.graph, self.metadata = detector_to_onnx(checkpoint), export_metadata(self.checkpoint.metadata)

    def write(self, kind: str, path: Path) -> None:
        formats.write(formats.converted(self.graph, kind), path, self.metadata)

    @torch.inference_mode()
    def check(self, path: Path) -> str:
        """On other batch and picture sizes than were traced, one of them cut into windows."""
        reference, exported = TorchBackend(self.checkpoint, EXACT), open_export(path, EXACT)
        head, stride, errors = reference.model.head, reference.metadata.stride, []
        for shape in ((3, 3 * stride, stride), (1, 2 * stride, 23 * stride)):
            canvases = blotches_of(*shape)
            inputs = graph_inputs(canvases, min_objectness=-1, max_iou=0.75, max_boxes=_CHECKED_BOXES)
            picture, boxes, objectness, logits = map(torch.from_numpy, exported.session(inputs)[:4])
            output = reference.model(reference.device_config.to_input(canvases))
            cells = cells_above(output, 0)
            own_boxes, own_objectness = head.decode(output, cells)
            apart = (boxes[:, None] - own_boxes).abs().amax(2) + (objectness[:, None] - own_objectness).abs()
            distance, nearest = (apart + 1e6 * (picture[:, None] != cells.image)).min(1)
            rows, order = nearest.sort()
            own_logits = head.classify(output, cells.take(rows.numpy()), own_boxes[rows])
            missed = own_objectness.max() - objectness.max()
            errors.append([float(distance.max() + missed.abs()), float((logits[order] - own_logits).abs().max())])
        pixels, logit = np.max(errors, 0)
        if not (pixels <= TOLERANCE and logit <= TOLERANCE):
            raise YolotrError(f"the export differs from PyTorch by {pixels:.3g} pixels and {logit:.3g} in logits")
        return f"{pixels:.1g} pixels and {logit:.1g} in logits"

    def int8_attempts(self, kind: str, path: Path, dataset: Dataset) -> Iterator[str]:
        """The head, which decodes and names, and the encoder layers stay in float in all of them."""
        stride = self.checkpoint.model.stride
        limit = (round_up(self.checkpoint.metadata.imgsz, stride),) * 2
        count = min(CALIBRATION_PICTURES, max(_CALIBRATION_PIXELS // limit[0] ** 2, 16))
        pictures = ImageStore(some_of(dataset.split("train" if "train" in dataset.readers else "val"), count), limit)
        canvases = [Letterbox.fit(s.size, limit, stride).apply(pictures[i]) for i, s in enumerate(pictures.samples)]
        inputs = [graph_inputs(canvas[None], 0.25, 0.75, _CHECKED_BOXES) for canvas in canvases]
        # Boxes lose their precision in the last layers, and fine detail is lost in the first.
        spec = self.checkpoint.model.spec
        every, backbone = range(len(layer_rows(spec))), range(len(spec["backbone"]))
        levels = [row % (len(every) - 1) for row in spec["head"][-1][0][: len(self.checkpoint.model.head.strides)]]
        attempts = {
            "throughout": set(every),
            "but for the layers that give boxes": set(every) - set(levels),
            "in the backbone": set(backbone),
            "in the backbone from layer 3": set(backbone[3:]),
        }
        for attempt, layers in attempts.items():
            formats.write(formats.quantised(self.graph, kind, inputs, partial(_in_float, layers)), path, self.metadata)
            yield attempt

    def score(self, path: Path, dataset: Dataset) -> dict[str, float]:
        if dataset.whole_images:
            raise DataError(f"{dataset.origin} has one label a picture and no boxes, so it cannot score a detector")
        options = ValOptions(device="cpu")
        predictor = Predictor(open_export(path, options), options, scoring=True)
        evaluation = Evaluation.of_dataset(predictor, dataset, options)
        images = ImageStore(some_of(evaluation.images.samples, SCORED_PICTURES), predictor.max_size)
        summary = replace(evaluation, images=images).run().summary()
        return {name: summary[name] for name in ("map50", "map50_95", "top1")}


def _in_float(quantised: set[int], node: str) -> bool:
    return formats.layer_of(node) not in quantised
