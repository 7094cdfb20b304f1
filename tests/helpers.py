import json
from pathlib import Path

import numpy as np
import torch

from yolotr.checkpoints.container import load_detector
from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.checkpoints.transfer import transfer
from yolotr.config.files import find_yaml, read_yaml
from yolotr.models.detector import Detector
from yolotr.structures import Detections

RELEASED = Path(__file__).parent / "released"
TINY = RELEASED / "v2/detector.pt"
"""A -tr model of a few thousand weights that finds the drawn cars."""
CPU = torch.device("cpu")
TINY_CFG = Path(__file__).with_name("tiny-tr.yaml")
QUICK = ("--cfg", TINY_CFG, "--weights", "", "--imgsz", 64, "--batch-size", 8, "--noplots", "--device", "cpu")
NANO = ("--cfg", "yolov5n-tr.yaml")
"""For the few tests that need a shipped model, which takes five times as long."""


def metrics(folder):
    return json.loads((folder / "metrics.json").read_text())


def spec_of(name):
    return read_yaml(find_yaml(name, "models"), typed=True)


def build(name, classes=3, busy=False):
    """With `busy`, the weights that start at zero are random too, so that every branch has an effect."""
    torch.manual_seed(0)
    model = Detector(spec_of(name), [f"class {i}" for i in range(classes)])
    if busy:
        for parameter in model.parameters():
            if not parameter.any():
                torch.nn.init.normal_(parameter, std=0.05)
        for module in model.modules():
            if isinstance(module, torch.nn.BatchNorm2d):
                module.momentum = 1.0
        with torch.no_grad():
            model(torch.rand(2, 3, 128, 128))
    return model.eval()


def as_baseline(names=None):
    """`TINY` with a YOLOv5 head: the same boxes, and class scores that vary with the picture but mean nothing."""
    tiny = load_detector(TINY).model
    spec = tiny.spec | {"head": [tiny.spec["head"][0], [[4], 1, "Detect", ["nc", "anchors"]]]}
    torch.manual_seed(0)
    model = Detector(spec, names or tiny.names)
    transfer(tiny, model, TINY)
    torch.nn.init.zeros_(model.head.classes[0].bias)
    return DetectorCheckpoint.of(model, 64)


def detections(boxes, class_id, confidence, names=("a", "b", "c"), top=None):
    class_id, confidence = np.array(class_id, np.int64), np.array(confidence, np.float32)
    top = class_id[:, None] if top is None else np.array(top)
    boxes = np.array(boxes, np.float32).reshape(-1, 4)
    return Detections(boxes, confidence, class_id, confidence, top, np.ones(top.shape, np.float32), tuple(names))


def to_corners(boxes):
    """Centre x, centre y, width, height to xyxy."""
    return np.concatenate([boxes[:, :2] - boxes[:, 2:] / 2, boxes[:, :2] + boxes[:, 2:] / 2], 1)
