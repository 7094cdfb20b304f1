"""Running a detector of ours, or of YOLOv5, with torch."""

import math
from dataclasses import replace

import numpy as np
import torch

from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.config.options import PredictOptions
from yolotr.engine.inference.attention import box_attention, encoder_inputs, heat_size
from yolotr.engine.inference.backends.base import Backend
from yolotr.engine.inference.postprocess import (
    Candidates,
    NMSConfig,
    Shortlist,
    select_exclusive,
    select_independent,
    shortlist,
)
from yolotr.engine.inference.predictions import RawPredictions
from yolotr.models.cells import Cells
from yolotr.models.heads import HeadOutput
from yolotr.ops.letterbox import Letterbox
from yolotr.system.devices import DeviceConfig
from yolotr.system.streams import InferenceStreams, torch_streams


class TorchBackend(Backend):
    """`model` is a fused copy of the checkpoint's, with its calibration inside the weights."""

    def __init__(self, checkpoint: DetectorCheckpoint, options: PredictOptions) -> None:
        self.metadata = checkpoint.metadata
        self.device_config = config = DeviceConfig.select(options.device, options.precision, options.half)
        self.on_cpu = config.device.type == "cpu"
        self.model = checkpoint.model.for_inference(config.device, config.dtype, self.metadata.calibration)

    def __str__(self) -> str:
        return str(self.device_config)

    @torch.inference_mode()
    def forward(self, canvases: np.ndarray, nms: NMSConfig) -> RawPredictions:
        head = self.model.head
        output = self.model(self.device_config.to_input(canvases))
        cells = cells_above(output, nms.min_objectness)
        device_boxes, device_objectness = head.decode(output, cells)
        image_index = cells.table[:, 2]
        boxes = device_boxes.cpu().numpy()
        objectness = device_objectness.cpu().numpy()

        def classified(rows: np.ndarray) -> Candidates:
            logits = head.classify(output, cells.take(rows), device_boxes[rows]).cpu().numpy()
            return Candidates(image_index[rows], boxes[rows], objectness[rows], logits)

        if head.exclusive:
            # Whether something is there does not depend on its class, so only the boxes that can stay are classified.
            shortlists = shortlist(image_index, boxes, objectness, len(canvases), nms)
            rows = np.sort(np.concatenate([rows for listed in shortlists for rows in listed]))
            shortlists = [Shortlist(*map(rows.searchsorted, listed)) for listed in shortlists]
            predictions = select_exclusive(classified(rows), shortlists, self.metadata.calibration, nms)
        else:
            predictions = select_independent(classified(np.arange(len(cells))), len(canvases), nms)
        return replace(predictions, head_output=output)

    def streams(self) -> InferenceStreams | None:
        return torch_streams() if self.on_cpu else None

    @torch.inference_mode()
    def attention(self, image: np.ndarray, letterbox: Letterbox, boxes: np.ndarray) -> np.ndarray:
        inputs = encoder_inputs(self.model, self.device_config.to_input(letterbox.apply(image)[None]))
        if not inputs:
            return super().attention(image, letterbox, boxes)
        return box_attention(inputs, letterbox, boxes, heat_size(image))


def logit(probability: float) -> float:
    if not 0 < probability < 1:
        return math.copysign(math.inf, probability - 0.5)
    return math.log(probability / (1 - probability))


def cells_above(output: HeadOutput, min_objectness: float) -> Cells:
    tables = []
    for level, grid in enumerate(output.grids):
        passing = (grid[..., 4] > logit(min_objectness)).cpu().numpy()
        slots = np.argwhere(passing.transpose(3, 0, 1, 2))
        tables.append(np.column_stack([np.full(len(slots), level), slots]))
    anchors_shape = len(output.grids), output.grids[0].shape[3]
    return Cells(np.concatenate(tables), anchors_shape, output.grids[0].device)
