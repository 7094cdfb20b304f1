"""A detector's one path from pictures to detections, for `load()`, detect.py and val.py."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from yolotr.checkpoints.store import Checkpoint
from yolotr.config.options import DEFAULT_CONFIDENCE, PredictOptions
from yolotr.engine.finder import LOOKAHEAD_PICTURES, Finder
from yolotr.engine.postprocess import Selection, find_objects, suppress
from yolotr.nn.heads import HeadOutput
from yolotr.ops.letterbox import GREY, Letterbox, round_up
from yolotr.structures import Detections

_CPU_BATCH_PIXELS = 640 * 640
"""Beyond this, a batch falls out of a CPU's caches and gets slower."""
_GPU_BATCH_PIXELS = 32 * 640 * 640
_AUGMENTED_VIEWS = ((0.83, True), (0.67, False))


class Predictor(Finder):
    """A detector.

    For `scoring`, a YOLOv5 head is run as YOLOv5 validates it: with a grey border, and each box listed under every
    class that passes. An exclusive head is scored on exactly what it detects.
    """

    def __init__(self, checkpoint: Checkpoint, options: PredictOptions, scoring: bool = False) -> None:
        super().__init__(checkpoint.names, options)
        self.model = checkpoint.model.for_inference(self.runtime.device, self.runtime.dtype)
        size = options.imgsz or (checkpoint.imgsz,)
        self.limit = round_up(size[0], self.model.stride), round_up(size[-1], self.model.stride)
        threshold = DEFAULT_CONFIDENCE if options.conf_thres is None else options.conf_thres
        # By default an object that is surely there is shown, even if look-alike classes share its probability.
        confidence = 0.0 if options.conf_thres is None and self.model.head.exclusive else threshold
        every_class = scoring and not self.model.head.exclusive
        self.border = self.model.stride // 2 if every_class else 0
        agnostic = options.agnostic_nms or self.model.head.exclusive
        self.rule = Selection(
            threshold, confidence, options.iou_thres, options.max_det, options.classes, agnostic, every_class
        )
        self.augment = options.augment

    def letterbox(self, size: tuple[int, int]) -> Letterbox:
        return Letterbox.fit(size, self.limit, self.model.stride, self.border)

    def batches(self, frames: Sequence[Letterbox], most: int = LOOKAHEAD_PICTURES) -> list[list[int]]:
        """Indices grouped by canvas. A picture is never padded to suit others, so they cannot change its result."""
        groups = defaultdict(list)
        for index, frame in enumerate(frames):
            groups[frame.canvas].append(index)
        budget = _CPU_BATCH_PIXELS if self.runtime.device.type == "cpu" else _GPU_BATCH_PIXELS
        batches = []
        for canvas, indices in groups.items():
            size = max(min(budget // math.prod(canvas), most), 1)
            batches += [indices[start : start + size] for start in range(0, len(indices), size)]
        return batches

    @torch.inference_mode()
    def run(self, images: Sequence[np.ndarray], frames: Sequence[Letterbox]) -> tuple[list[Detections], HeadOutput]:
        """One batch from `batches`: its detections in the original pictures' pixels, and the head's output."""
        with self.timing("preprocess"):
            canvases = np.stack([frame.apply(image) for image, frame in zip(images, frames, strict=True)])
            pixels = self.runtime.to_input(canvases)
        found, output = self._look(pixels)
        if self.augment:
            views = [self._look_again(pixels, scale, mirror) for scale, mirror in _AUGMENTED_VIEWS]
            found = [self._merge(parts) for parts in zip(found, *views, strict=True)]
        with self.timing("postprocess"):
            return [
                replace(d, boxes=frame.to_original(d.boxes)) for d, frame in zip(found, frames, strict=True)
            ], output

    def find(self, images: Sequence[np.ndarray]) -> list[Detections]:
        frames = [self.letterbox(image.shape[:2]) for image in images]
        found: dict[int, Detections] = {}
        for batch in self.batches(frames):
            found.update(zip(batch, self.run([images[i] for i in batch], [frames[i] for i in batch])[0], strict=True))
        return [found[i] for i in range(len(images))]

    def _look(self, pixels: Tensor) -> tuple[list[Detections], HeadOutput]:
        with self.timing("inference"):
            output = self.model(pixels)
        with self.timing("postprocess"):
            return find_objects(self.model.head, output, self.model.names, self.rule), output

    def _look_again(self, pixels: Tensor, scale: float, mirror: bool) -> list[Detections]:
        height, width = pixels.shape[2:]
        high, wide = round(height * scale), round(width * scale)
        view = F.interpolate(pixels.flip(3) if mirror else pixels, (high, wide), mode="bilinear")
        view = F.pad(view, (0, -wide % self.model.stride, 0, -high % self.model.stride), value=GREY[0] / 255)
        gain = np.array([width / wide, height / high] * 2, np.float32)

        def restore(boxes: np.ndarray) -> np.ndarray:
            if mirror:
                boxes = np.stack([wide - boxes[:, 2], boxes[:, 1], wide - boxes[:, 0], boxes[:, 3]], 1)
            return boxes * gain

        return [replace(found, boxes=restore(found.boxes)) for found in self._look(view)[0]]

    def _merge(self, views: Sequence[Detections]) -> Detections:
        found = Detections.join(views)
        boxes, confidence, class_id = map(torch.from_numpy, (found.boxes, found.confidence, found.class_id))
        kept = suppress(boxes, confidence, None if self.rule.agnostic else class_id, self.rule.iou)
        return found[kept[: self.rule.most].numpy()]
