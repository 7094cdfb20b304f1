"""Detectors that Ultralytics built and saved, with random weights, against Ultralytics' own answers."""

import subprocess
import sys

import numpy as np
import pytest
import torch
from torchvision.ops import batched_nms

from tests.conftest import ROOT
from tests.helpers import metrics
from yolotr import load
from yolotr.cli.main import run
from yolotr.engine.inference.backends.ultralytics import import_ultralytics
from yolotr.errors import CheckpointError
from yolotr.io.images import read_image

NAMES = {0: "person", 1: "car", 2: "truck"}


def save_detector(path, cfg="yolov8n.yaml"):
    torch.manual_seed(0)
    model = import_ultralytics().tasks.DetectionModel(cfg, nc=3, verbose=False)
    model.names = NAMES
    model.model[9].cv1.act = torch.nn.SiLU()  # as older versions built it
    for branch in model.model[-1].cv3:
        torch.nn.init.constant_(branch[-1].bias, -1.5)
    for module in model.modules():
        module.momentum = 1.0
    with torch.no_grad():
        model(torch.rand(2, 3, 128, 128))
    torch.save({"model": model.eval(), "train_args": {"imgsz": 128}}, path)
    return model


@pytest.mark.parametrize("cfg", ["yolov8n.yaml", "yolo11n.yaml", "yolo26n.yaml"])
@torch.no_grad()
def test_it_gives_ultralytics_boxes(tmp_path, cfg):
    theirs = save_detector(tmp_path / "theirs.pt", cfg)
    theirs.model[-1].end2end = False
    image = np.random.default_rng(0).integers(256, size=(96, 128, 3), dtype=np.uint8)
    rows = theirs(torch.from_numpy(image).permute(2, 0, 1)[None] / 255)[0][0].T
    centres, sides = rows[:, :2], rows[:, 2:4].abs()
    boxes = torch.cat([centres - sides / 2, centres + sides / 2], 1)
    confidence, class_id = rows[:, 4:].max(1)
    kept = batched_nms(boxes.double() + 1e3, confidence.double(), class_id, 0.45)[:8]

    found = load(tmp_path / "theirs.pt", precision="fp32", device="cpu", conf_thres=0.01, max_det=8)(image)
    assert found.names == [NAMES[i] for i in class_id[kept].tolist()]
    np.testing.assert_allclose(found.confidence, confidence[kept], atol=1e-3)
    np.testing.assert_allclose(found.boxes, boxes[kept].numpy().clip(0, [128, 96, 128, 96]), atol=0.1)


def test_detect_val_and_refine(cli, head, folders, toy, tmp_path):
    weights = tmp_path / "theirs.pt"
    save_detector(weights)
    picture = toy.parent / "images/val/0001.jpg"
    found = cli.ok("detect", "--weights", weights, "--source", picture, "--save-txt", "--max-det", 4)
    assert len((found / "labels/0001.txt").read_text().splitlines()) == 4
    scored = metrics(cli.ok("val", "--weights", weights, "--data", toy, "--single-cls", "--noplots"))
    assert scored["runtime"].startswith("Ultralytics") and scored["images"] == 8

    trained = cli.ok("train", *head(), "--weights", weights, "--data", folders, "--refine", "car", "truck")
    weights.unlink()
    model = load(trained / "weights/best.pt", conf_thres=0.05, max_det=20)
    names = set(model(read_image(picture)).names)
    assert names & {"red", "green", "Ram C-V blue"} and not names & {"car", "truck"}


def test_it_is_neither_trained_on_nor_exported(cli, toy, tmp_path, capsys):
    save_detector(tmp_path / "theirs.pt")
    assert "Ultralytics" in cli.fails("train", "--weights", tmp_path / "theirs.pt", "--data", toy)
    assert run("export", ["--weights", str(tmp_path / "theirs.pt")]) == 1
    assert "Ultralytics" in capsys.readouterr().err


def test_a_layer_table_cannot_name_other_code(tmp_path):
    model = save_detector(tmp_path / "theirs.pt")
    model.yaml["activation"] = f"open({str(tmp_path / 'ran')!r}, 'w')"
    torch.save({"model": model}, tmp_path / "theirs.pt")
    load(tmp_path / "theirs.pt")
    assert not (tmp_path / "ran").exists()

    model.yaml["backbone"][0][2] = "TorchVision"
    torch.save({"model": model}, tmp_path / "theirs.pt")
    with pytest.raises(CheckpointError, match="not supported: 'TorchVision'"):
        load(tmp_path / "theirs.pt")


LEAVES_THE_PROCESS_ALONE = """
import os, sys, warnings
import cv2, numpy as np, torch, yolotr
from PIL import Image

def settings():
    printed = repr(torch.arange(60) / 7), np.get_printoptions()
    return dict(os.environ), cv2.getNumThreads(), torch.get_num_threads(), torch.save, cv2.imread, Image.open, printed

connections = []
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and connections.append(event))
image = np.zeros((64, 64, 3), np.uint8)
yolotr.load(sys.argv[1])(image)
assert "ultralytics" not in sys.modules
before = settings()
yolotr.load(sys.argv[2])(image)
assert "ultralytics" in sys.modules and not connections
assert settings() == before, [(old, new) for old, new in zip(before, settings()) if old != new]
"""


def test_it_is_imported_lazily_sends_nothing_and_leaves_the_settings(trained, tmp_path):
    save_detector(tmp_path / "theirs.pt")
    command = [sys.executable, "-c", LEAVES_THE_PROCESS_ALONE, trained, tmp_path / "theirs.pt"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
