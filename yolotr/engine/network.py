"""A checkpoint's detector, as the network behind a `Predictor`."""

import math

import numpy as np
import torch

from yolotr.checkpoints.store import Checkpoint
from yolotr.config.options import PredictOptions
from yolotr.engine.postprocess import Candidates, Selection, rows_by_picture, shortlist
from yolotr.engine.predictor import Description, Look, Predictor
from yolotr.models.cells import Cells
from yolotr.models.heads import HeadOutput
from yolotr.system.devices import DeviceConfig
from yolotr.system.streams import torch_streams


def describe(checkpoint: Checkpoint) -> Description:
    model = checkpoint.model
    return Description(
        model.names,
        checkpoint.imgsz,
        model.stride,
        model.head.exclusive,
        checkpoint.levels,
        checkpoint.calibration,
        checkpoint.category_ids,
    )


def predictor_for(checkpoint: Checkpoint, options: PredictOptions, scoring: bool = False) -> Predictor:
    return Predictor(TorchNetwork(checkpoint, options), options, scoring)


class TorchNetwork:
    def __init__(self, checkpoint: Checkpoint, options: PredictOptions) -> None:
        self.about = describe(checkpoint)
        self.runtime = DeviceConfig.select(options.device, options.precision, options.half)
        self.on_cpu = self.runtime.device.type == "cpu"
        self.model = checkpoint.model.for_inference(self.runtime.device, self.runtime.dtype, checkpoint.calibration)
        self.lanes = torch_streams if self.on_cpu else None

    def __str__(self) -> str:
        return str(self.runtime)

    @torch.inference_mode()
    def look(self, canvases: np.ndarray, rule: Selection) -> Look:
        head = self.model.head
        output = self.model(self.runtime.to_input(canvases))
        cells = passing(output, rule.objectness)
        decoded = head.decode(output, cells)
        boxes, objectness = (each.cpu().numpy() for each in decoded)
        rows, lists = np.arange(len(cells)), None
        if head.exclusive:
            # Whether something is there does not depend on its class, so only the boxes that can stay are named.
            chosen = [
                [own[part] for part in shortlist(boxes[own], objectness[own], rule)]
                for own in rows_by_picture(cells.table[:, 2], len(canvases))
            ]
            rows = np.sort(np.concatenate([part for parts in chosen for part in parts]))
            lists = [(rows.searchsorted(best), rows.searchsorted(rivals)) for best, rivals in chosen]
        logits = head.classify(output, cells.take(rows), decoded[0][rows]).cpu().numpy()
        return Look(Candidates(cells.table[rows, 2], boxes[rows], objectness[rows], logits), lists, output)


def passing(output: HeadOutput, threshold: float) -> Cells:
    logit = math.log(threshold / (1 - threshold)) if 0 < threshold < 1 else math.copysign(math.inf, threshold - 0.5)
    tables = []
    for level, grid in enumerate(output.grids):
        slots = np.argwhere((grid[..., 4] > logit).cpu().numpy().transpose(3, 0, 1, 2))
        tables.append(np.column_stack([np.full(len(slots), level), slots]))
    return Cells(np.concatenate(tables), (len(output.grids), output.grids[0].shape[3]), output.grids[0].device)
