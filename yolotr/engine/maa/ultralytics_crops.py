"""Running an Ultralytics detector. The one module that imports Ultralytics, and only when such a model is used."""

import copy
import os
from typing import Any

import cv2
import numpy as np
import torch
from PIL import Image

from yolotr.checkpoints.ultralytics_weights import UltralyticsWeights
from yolotr.errors import CheckpointError, some
from yolotr.ops.letterbox import Letterbox
from yolotr.structures import Detections
from yolotr.system.devices import DeviceConfig
from yolotr.system.files import cache_dir
from yolotr.system.optional import require

IMGSZ = 640


def import_ultralytics() -> tuple[Any, Any]:
    """Offline, with its settings file in our cache, and with the global changes that it makes undone."""
    environment, threads, patched = dict(os.environ), cv2.getNumThreads(), (torch.save, Image.open)
    (settings := cache_dir() / "ultralytics").mkdir(parents=True, exist_ok=True)
    os.environ.update(
        YOLO_OFFLINE="True", YOLO_AUTOINSTALL="False", YOLO_VERBOSE="False", YOLO_CONFIG_DIR=str(settings)
    )
    try:
        return require("ultralytics.nn.tasks", "ultralytics"), require("ultralytics.utils.nms", "ultralytics")
    finally:
        os.environ.clear()
        os.environ.update(environment)
        cv2.setNumThreads(threads)
        torch.save, Image.open = patched


class UltralyticsDetector:
    def __init__(self, weights: UltralyticsWeights, runtime: DeviceConfig, confidence: float) -> None:
        tasks, self.nms = import_ultralytics()
        self.runtime, self.confidence, self.names = (
            DeviceConfig(runtime.device, torch.float32),
            confidence,
            weights.names,
        )
        # Ultralytics evaluates `activation` and calls whatever a row names, so only its own layers get that far.
        spec = {key: value for key, value in copy.deepcopy(weights.spec).items() if key != "activation"}
        layers = {*require("ultralytics.nn.modules", "ultralytics").__all__, "nn.Upsample", "nn.MaxPool2d"}
        if unknown := [row[2] for row in spec["backbone"] + spec["head"] if row[2] not in layers - {"TorchVision"}]:
            raise CheckpointError(f"the Ultralytics model has layers that are not supported: {some(unknown)}")
        try:
            with torch.random.fork_rng(devices=[]):
                self.model = tasks.DetectionModel(spec, nc=len(weights.names), verbose=False)
            self.model.load_state_dict(weights.state)
            for name, kind in weights.activations.items():
                block = self.model.get_submodule(name)
                if type(block.act).__name__ != kind:
                    block.act = {"SiLU": torch.nn.SiLU, "Identity": torch.nn.Identity}[kind]()
        except (RuntimeError, AttributeError, KeyError, TypeError) as error:
            raise CheckpointError(f"the installed Ultralytics cannot rebuild this model: {str(error)[:200]}") from None
        self.model.eval().to(runtime.device)

    @torch.inference_mode()
    def __call__(self, images: list[np.ndarray]) -> list[Detections]:
        return [self._detect(image) for image in images]

    def _detect(self, image: np.ndarray) -> Detections:
        frame = Letterbox.fit(image.shape[:2], (IMGSZ, IMGSZ), int(self.model.stride.max()))
        output = self.model(self.runtime.to_input(frame.apply(image)[None]))
        (rows,) = self.nms.non_max_suppression(output, self.confidence, agnostic=True, max_time_img=3600)
        boxes, score, class_id = np.split(rows.cpu().numpy(), [4, 5], 1)
        boxes = np.sort(boxes.reshape(-1, 2, 2), 1).reshape(-1, 4)
        ids, names = class_id.astype(np.int64), tuple(self.names)
        return Detections(frame.to_original(boxes), score[:, 0], ids[:, 0], score[:, 0], ids, score, names)
