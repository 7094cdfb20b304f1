"""Running a YOLOv8, YOLO11 or YOLO26 detector. The one module that imports Ultralytics, and only when one is used."""

import copy
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from types import ModuleType
from typing import TYPE_CHECKING

import cv2
import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn

from yolotr.checkpoints.ultralytics import UltralyticsCheckpoint
from yolotr.config.options import PredictOptions
from yolotr.engine.inference.backends.base import Backend
from yolotr.engine.inference.backends.pytorch import logit
from yolotr.engine.inference.postprocess import Candidates, NMSConfig, select_independent
from yolotr.engine.inference.predictions import RawPredictions
from yolotr.errors import CheckpointError, some
from yolotr.system.devices import DeviceConfig
from yolotr.system.files import cache_dir
from yolotr.system.torch_private import keeping_print_options

if TYPE_CHECKING:
    from ultralytics.nn.tasks import DetectionModel

_PATCHED = ((torch, "save"), (Image, "open"), (cv2, "imread"), (cv2, "imwrite"), (cv2, "imshow"))
_TORCH_LAYERS = ("nn.Upsample", "nn.MaxPool2d", "nn.ZeroPad2d", "nn.Identity")
_HEADS = ("Detect", "v10Detect")


@contextmanager
def _keeping_process_settings() -> Iterator[None]:
    environment = dict(os.environ)
    opencv_threads = cv2.getNumThreads()
    originals = [getattr(module, name) for module, name in _PATCHED]
    try:
        with warnings.catch_warnings(), np.printoptions(), keeping_print_options():
            yield
    finally:
        for name in os.environ.keys() - environment.keys():
            del os.environ[name]
        os.environ.update(environment)
        cv2.setNumThreads(opencv_threads)
        for (module, name), original in zip(_PATCHED, originals, strict=True):
            setattr(module, name, original)


def import_ultralytics() -> ModuleType:
    """Its package `nn`: offline, with its settings file in our cache, and with its changes to the process undone."""
    settings = cache_dir() / "ultralytics"
    settings.mkdir(parents=True, exist_ok=True)
    with _keeping_process_settings():
        os.environ["YOLO_CONFIG_DIR"] = str(settings)
        os.environ.update(YOLO_OFFLINE="True", YOLO_AUTOINSTALL="False", YOLO_VERBOSE="False")
        import ultralytics.nn.tasks

    return ultralytics.nn


class UltralyticsBackend(Backend):
    """Its heads have no objectness, so that is 1. A model with an NMS-free head too runs with its ordinary one."""

    def __init__(self, checkpoint: UltralyticsCheckpoint, options: PredictOptions) -> None:
        self.device_config = DeviceConfig.select(options.device, options.precision, options.half)
        self.on_cpu = self.device_config.device.type == "cpu"
        model = _rebuilt(checkpoint)
        self.metadata = replace(checkpoint.metadata, stride=int(model.stride.max()), has_objectness=False)
        *body, head = model.get_submodule("model").children()
        vars(head).update(xyxy=True)
        head.register_forward_pre_hook(_to_float)  # boxes need more digits than bf16 has
        for layer in body:
            layer.to(self.device_config.dtype)
        self.model = model.to(self.device_config.device).to(memory_format=torch.channels_last)

    def __str__(self) -> str:
        return f"Ultralytics, {self.device_config}"

    @torch.inference_mode()
    def forward(self, canvases: np.ndarray, nms: NMSConfig) -> RawPredictions:
        decoded, raw = self.model(self.device_config.to_input(canvases))
        logits = raw.get("one2many", raw)["scores"].transpose(1, 2)
        passing = logits.amax(2) > logit(nms.min_confidence)
        corners = decoded[:, :4].transpose(1, 2)[passing].cpu().numpy().reshape(-1, 2, 2)
        candidates = Candidates(
            image_index=np.nonzero(passing.cpu().numpy())[0],
            boxes=np.sort(corners, 1).reshape(-1, 4),  # YOLO26's distances to the edges can be negative
            objectness=np.ones(len(corners), np.float32),
            logits=logits[passing].cpu().numpy(),
        )
        return select_independent(candidates, len(canvases), nms)


def _to_float(_: nn.Module, arguments: tuple[list[Tensor]]) -> tuple[list[Tensor]]:
    return ([feature_map.float() for feature_map in arguments[0]],)


def _rebuilt(checkpoint: UltralyticsCheckpoint) -> "DetectionModel":
    """The checkpoint's model in the installed Ultralytics, fused, in fp32 on the CPU."""
    library = import_ultralytics()
    # Ultralytics evaluates `activation` and calls whatever a row names, so only its own layers get that far.
    spec = {key: value for key, value in copy.deepcopy(checkpoint.spec).items() if key != "activation"}
    allowed = {*library.modules.__all__, *_TORCH_LAYERS} - {"TorchVision"}
    *layers, head = (row[2] for row in spec["backbone"] + spec["head"])
    unknown = [layer for layer in layers if layer not in allowed]
    if head not in _HEADS:
        unknown.append(head)
    if unknown:
        raise CheckpointError(f"the Ultralytics model has layers that are not supported: {some(unknown)}")
    try:
        with torch.random.fork_rng(devices=[]):
            model = library.tasks.DetectionModel(spec, nc=len(checkpoint.metadata.names), verbose=False)
            model.load_state_dict(checkpoint.state)
            for name, activation in checkpoint.activations.items():
                block = model.get_submodule(name)
                if type(block.act).__name__ != activation:
                    block.act = {"SiLU": nn.SiLU, "Identity": nn.Identity}[activation]()
            model.model[-1].end2end = False
            return model.eval().fuse(verbose=False).requires_grad_(False)
    except (RuntimeError, AttributeError, KeyError, TypeError) as error:
        raise CheckpointError(f"the installed Ultralytics cannot rebuild this model: {str(error)[:200]}") from None
