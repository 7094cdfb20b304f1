"""Test-time augmentation, for `--augment`: a mirrored and a smaller view beside the image itself."""

from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from yolotr.engine.inference.backends.base import Backend
from yolotr.engine.inference.postprocess import NMSConfig
from yolotr.engine.inference.predictions import RawPredictions
from yolotr.ops.letterbox import GREY, resize


class _View(NamedTuple):
    scale: float
    mirrored: bool


_VIEWS = (_View(0.83, mirrored=True), _View(0.67, mirrored=False))


def forward_augmented(backend: Backend, canvases: np.ndarray, nms: NMSConfig) -> RawPredictions:
    """`backend.forward` on all views of (B, H, W, 3) canvases, merged by NMS."""
    safe_views = [view._replace(mirrored=view.mirrored and backend.metadata.mirror_safe) for view in _VIEWS]
    views = [_forward_view(backend, canvases, view, nms) for view in safe_views]
    predictions = RawPredictions.join([backend.forward(canvases, nms), *views])
    by_class = not (nms.agnostic or backend.metadata.exclusive)
    kept = predictions.survivors(np.ones(len(predictions), bool), nms.iou, by_class)
    return predictions.best(kept, nms.max_det)


def _forward_view(backend: Backend, canvases: np.ndarray, view: _View, nms: NMSConfig) -> RawPredictions:
    """With its boxes back in the pixels of `canvases`."""
    height, width = canvases.shape[1:3]
    rows = round(height * view.scale)
    columns = round(width * view.scale)
    stride = backend.metadata.stride
    images = []
    for canvas in canvases:
        image = resize(cv2.flip(canvas, 1) if view.mirrored else canvas, (rows, columns))
        images.append(
            cv2.copyMakeBorder(image, 0, -rows % stride, 0, -columns % stride, cv2.BORDER_CONSTANT, value=GREY)
        )
    predictions = backend.forward(np.stack(images), nms)
    x1, y1, x2, y2 = predictions.boxes.T
    if view.mirrored:
        x1, x2 = columns - x2, columns - x1
    gain = np.array([width / columns, height / rows] * 2, np.float32)
    return replace(predictions, boxes=np.stack([x1, y1, x2, y2], 1) * gain)
