"""Exporting a detector, and checking the result against PyTorch."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import torch

from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.config.options import PredictOptions, ValOptions
from yolotr.data.dataset import Dataset
from yolotr.data.image_store import ImageStore
from yolotr.engine.evaluation.detection import Evaluation
from yolotr.engine.inference.backends.exported import ExportedBackend, export_metadata, graph_inputs
from yolotr.engine.inference.backends.pytorch import TorchBackend, cells_above
from yolotr.engine.inference.backends.registry import open_export
from yolotr.engine.inference.predictor import Predictor
from yolotr.errors import DataError, YolotrError
from yolotr.exporters.formats.base import ExportFormat
from yolotr.exporters.graph import detector_to_onnx
from yolotr.exporters.int8 import MAX_SCORED_IMAGES, detector_scopes, quantise_scope, subsample
from yolotr.ops.letterbox import Letterbox, round_up

EXACT = PredictOptions(device="cpu", precision="fp32")
TOLERANCE = 0.05
"""In pixels and in logits."""
MAX_CALIBRATION_IMAGES = 300
_MIN_CALIBRATION_IMAGES = 16
_CALIBRATION_PIXELS = 128 * 640 * 640
_CHECKED_BOXES = 8


def smooth_noise(count: int, height: int, width: int) -> np.ndarray:
    """(count, height, width, 3) uint8 images of random blotches, the same at every call."""
    coarse = np.random.default_rng(0).integers(0, 256, (count, height // 8, width // 8, 3), np.uint8)
    return np.stack([cv2.resize(image, (width, height)) for image in coarse])


class DetectorExport:
    """A detector, traced once for all formats.

    Args:
        checkpoint: the detector.
        imgsz: the export's default image size in pixels; None is the training size.
    """

    def __init__(self, checkpoint: DetectorCheckpoint, imgsz: int | None) -> None:
        self.checkpoint = checkpoint.with_imgsz(imgsz or checkpoint.metadata.imgsz)
        self.graph = detector_to_onnx(checkpoint)
        self.metadata = export_metadata(self.checkpoint.metadata)

    def write(self, export_format: ExportFormat, path: Path) -> None:
        export_format.save(export_format.convert(self.graph), path, self.metadata)

    def check(self, path: Path) -> str:
        """Run the export at sizes that were not traced, one of them cut into windows, and describe its largest error.

        Raises:
            YolotrError: if that is above `TOLERANCE`.
        """
        reference = TorchBackend(self.checkpoint, EXACT)
        exported = open_export(path, EXACT)
        stride = self.checkpoint.model.stride
        batches = smooth_noise(3, 3 * stride, stride), smooth_noise(1, 2 * stride, 23 * stride)
        box_error, logit_error = np.max([_errors(reference, exported, images) for images in batches], 0)
        if not (box_error <= TOLERANCE and logit_error <= TOLERANCE):
            raise YolotrError(
                f"the export differs from PyTorch by {box_error:.3g} pixels and {logit_error:.3g} in logits"
            )
        return f"{box_error:.1g} pixels and {logit_error:.1g} in logits"

    def int8_attempts(self, export_format: ExportFormat, path: Path, dataset: Dataset) -> Iterator[str]:
        """Overwrite `path` with an ever less quantised model at every step, and yield its description."""
        inputs = [_nms_inputs(image[None], 0.25) for image in self._calibration_images(dataset)]
        for description, scope in detector_scopes(self.checkpoint.model.module_names()).items():
            quantised = quantise_scope(export_format.convert(self.graph), export_format, inputs, scope)
            export_format.save(quantised, path, self.metadata)
            yield description

    def score(self, path: Path, dataset: Dataset) -> dict[str, float]:
        """The export's mAP50, mAP50-95 and top-1 on the val split."""
        if dataset.whole_images:
            raise DataError(f"{dataset.origin} has one label a picture and no boxes, so it cannot score a detector")
        options = ValOptions(device="cpu")
        predictor = Predictor(open_export(path, options), options, scoring=True)
        evaluation = Evaluation.of_dataset(predictor, dataset, options)
        images = ImageStore(subsample(evaluation.images.samples, MAX_SCORED_IMAGES), predictor.max_size)
        summary = replace(evaluation, images=images).run().summary()
        return {name: summary[name] for name in ("map50", "map50_95", "top1")}

    def _calibration_images(self, dataset: Dataset) -> list[np.ndarray]:
        """Letterboxed training images; fewer if they are large."""
        stride = self.checkpoint.model.stride
        side = round_up(self.checkpoint.metadata.imgsz, stride)
        count = min(MAX_CALIBRATION_IMAGES, max(_CALIBRATION_PIXELS // side**2, _MIN_CALIBRATION_IMAGES))
        samples = subsample(dataset.split("train" if "train" in dataset.readers else "val"), count)
        images = ImageStore(samples, (side, side))
        return [Letterbox.fit(sample.size, (side, side), stride).apply(images[i]) for i, sample in enumerate(samples)]


def _nms_inputs(images: np.ndarray, min_objectness: float) -> dict[str, np.ndarray]:
    return graph_inputs(images, min_objectness, max_iou=0.75, max_boxes=_CHECKED_BOXES)


@torch.inference_mode()
def _errors(reference: TorchBackend, exported: ExportedBackend, images: np.ndarray) -> tuple[float, float]:
    """The largest error of the export's boxes, in pixels, and of its class logits.

    NMS may keep other boxes where scores tie, so every exported box is compared with PyTorch's nearest before NMS.
    """
    inputs = _nms_inputs(images, min_objectness=-1)
    image, boxes, objectness, logits = map(torch.from_numpy, exported.session(inputs)[:4])

    head = reference.model.head
    output = reference.model(reference.device_config.to_input(images))
    cells = cells_above(output, 0)
    expected_boxes, expected_objectness = head.decode(output, cells)
    distances = (boxes[:, None] - expected_boxes).abs().amax(2) + (objectness[:, None] - expected_objectness).abs()
    distance, nearest = (distances + 1e6 * (image[:, None] != cells.image)).min(1)
    missed_objectness = (expected_objectness.max() - objectness.max()).abs()

    rows, order = nearest.sort()
    expected_logits = head.classify(output, cells.take(rows.numpy()), expected_boxes[rows])
    return float(distance.max() + missed_objectness), float((logits[order] - expected_logits).abs().max())
