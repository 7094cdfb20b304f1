"""Against YOLOv5 itself, at commit 5081342. upstream/references.json holds what it computed for upstream/cases.py.

The last tests need the real data sets, or a checkout in $YOLOV5_CHECKOUT and a Python for it in $YOLOV5_PYTHON.
"""

import csv
import hashlib
import json
import os
import subprocess
import sys
import types
from pathlib import Path

import numpy as np
import pytest
import torch

from tests.helpers import metrics, spec_of
from tests.metrics.test_detection import pycocotools_scores
from tests.models.upstream import cases
from yolotr import load
from yolotr.checkpoints import official
from yolotr.checkpoints.container import load_detector
from yolotr.checkpoints.transfer import transfer
from yolotr.config.hyperparameters import read_hyperparameters
from yolotr.models.detector import Detector

FOLDER = Path(cases.__file__).parent
REFERENCES = json.loads((FOLDER / "references.json").read_text())
EXACT = "--precision", "fp32", "--device", "cpu"


def write_yolov5_checkpoint(name, path):
    """The seeded model, pickled in the layout that YOLOv5 gave it. Its modules hold tensors and no code."""
    layout = REFERENCES["layout"][name]
    kind = type("DetectionModel", (torch.nn.Module,), {"__module__": "models.yolo"})
    model = kind()
    model.yaml, model.names = cases.SPECS[name], dict(enumerate(cases.NAMES))

    def module_at(dotted):
        module = model
        for part in dotted.split("."):
            if not hasattr(module, part):
                module.add_module(part, torch.nn.Module())
            module = getattr(module, part)
        return module

    shapes = dict(layout["others"])
    for key, (*kernel, activation) in layout["blocks"].items():
        shapes[f"{key}.conv"] = {"weight": kernel}
        shapes[f"{key}.bn"] = dict.fromkeys(("weight", "bias", "running_mean", "running_var"), kernel[:1])
        module_at(f"{key}.bn").register_buffer("num_batches_tracked", torch.tensor(0))
        module_at(key).act = getattr(torch.nn, activation)()
    for key, parts in shapes.items():
        for part, shape in parts.items():
            module_at(key).register_buffer(part, torch.from_numpy(cases.seeded_tensor(f"{key}.{part}", shape)))
    head = module_at(f"model.{len(model.yaml['backbone']) + len(model.yaml['head']) - 1}")
    head.nc, head.stride = len(cases.NAMES), torch.tensor(layout["stride"])
    head.register_buffer("anchors", torch.tensor(layout["anchors"]))
    with pytest.MonkeyPatch.context() as patch:
        for module in ("models", "models.yolo"):
            patch.setitem(sys.modules, module, types.SimpleNamespace(__spec__=None, DetectionModel=kind))
        torch.save({"model": model.half()}, path)
    return path


def assert_gives_boxes(weights, image, rows, pixels, confidence):
    """Each of `rows` (class, centre, size, confidence) is among the model's boxes when NMS drops none."""
    everything = {"conf_thres": 0.0, "iou_thres": 1.0, "max_det": 10**5}
    found = load(weights, imgsz=image.shape[:2], precision="fp32", device="cpu", **everything)(image)
    for class_id, x, y, width, height, wanted in rows:
        box = np.clip([x - width / 2, y - height / 2, x + width / 2, y + height / 2], 0, image.shape[1::-1] * 2)
        same = (np.abs(found.boxes - box).max(1) < pixels) & (found.class_id == class_id)
        if (box[2:] > box[:2]).all():
            assert np.isclose(found.confidence[same], wanted, confidence, 0).any(), (weights.name, box, wanted)
    assert found.confidence.max() <= max(row[5] for row in rows) * (1 + confidence)


def assert_same_labels(folder, expected, tolerance):
    assert sorted(file.stem for file in folder.glob("labels/*.txt") if file.stat().st_size) == sorted(expected)
    for stem, rows in expected.items():
        ours = np.loadtxt(folder / f"labels/{stem}.txt", ndmin=2)
        distances = np.abs(ours[:, None] - rows).max(2)
        assert len(ours) == len(rows) and max(distances.min(0).max(), distances.min(1).max()) < tolerance, stem


@pytest.mark.parametrize("name", cases.SPECS)
def test_its_layers_give_its_output(tmp_path, name):
    weights = write_yolov5_checkpoint(name, tmp_path / "theirs.pt")
    assert_gives_boxes(weights, cases.noise(), REFERENCES["forward"][name], pixels=0.01, confidence=1e-4)


@pytest.mark.parametrize("case", cases.DETECT)
def test_detect_writes_its_boxes_after_letterbox_and_nms(cli, tmp_path, case):
    weights = write_yolov5_checkpoint("hub", tmp_path / "theirs.pt")
    flags = "--source", cases.write_photos(tmp_path / "photos"), "--save-txt", "--save-conf", "--nosave"
    folder = cli.ok("detect", "--weights", weights, *flags, *cases.DETECT[case].split(), *EXACT)
    assert_same_labels(folder, REFERENCES["detect"][case], tolerance=2e-3)  # a quarter of a pixel


@pytest.mark.parametrize("case", cases.TRAIN)
def test_train_has_its_losses_before_and_after_a_step(cli, tmp_path, case):
    """An epoch is one batch: the first checks the loss, and the second its gradient and the weight decay as well."""
    weights = write_yolov5_checkpoint(cases.TRAIN[case][0], tmp_path / "theirs.pt")
    flags = cases.training_flags(case, tmp_path / "set", lr0=cases.RATE, epochs=2)
    folder = cli.ok("train", "--weights", weights, *flags, *EXACT)
    rows = csv.DictReader((folder / "results.csv").read_text().splitlines())
    ours = [[float(row[f"train/{part}_loss"]) for part in ("box", "obj", "cls")] for row in rows]
    np.testing.assert_allclose(ours, REFERENCES["train"][case], rtol=1e-3)


def test_the_official_nano_model_scores_as_in_its_own_val(real, cli):
    """YOLOv5's figures are from its `python val.py --weights yolov5n.pt --data coco128/data.yaml --device cpu`.

    It integrates precision in its own way, and we in COCO's, so the two are close and not equal.
    """
    weights = real("weights") / "yolov5n.pt"
    assert hashlib.sha256(weights.read_bytes()).hexdigest() == official.SHA256["yolov5n.pt"]
    folder = cli.ok(
        "val", "--weights", weights, "--data", real("coco128") / "data.yaml", "--noplots", "--save-json", *EXACT
    )
    scored = metrics(folder)
    assert (scored["map50"], scored["map50_95"]) == pytest.approx((0.560, 0.361), abs=0.01)
    assert scored["map50_95"] == pytest.approx(pycocotools_scores(folder)["map50_95"], abs=1e-4)


@pytest.fixture
def checkout():
    if not os.environ.get("YOLOV5_CHECKOUT"):
        pytest.skip("needs a YOLOv5 checkout in $YOLOV5_CHECKOUT")
    return Path(os.environ["YOLOV5_CHECKOUT"]).resolve()


def run_in(checkout, *flags):
    command = [os.environ.get("YOLOV5_PYTHON", sys.executable), FOLDER / "record.py", checkout, *flags]
    done = subprocess.run(command, cwd=checkout, env=os.environ | {"PYTHONPATH": ""}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_a_checkpoint_of_every_official_yaml_gives_its_output(checkout, tmp_path):
    run_in(checkout, "--official", tmp_path)
    files = sorted(tmp_path.glob("*.pt"))
    assert len(files) >= 23
    for file in files:
        rows = json.loads(file.with_suffix(".json").read_text())
        assert_gives_boxes(file, cases.noise(256, 384), rows, pixels=0.5, confidence=5e-3)
    source = load_detector(tmp_path / "yolov5s-transformer.pt").model
    target = Detector(spec_of("yolov5s-tr.yaml") | {"width_multiple": 0.125}, ["a"])
    copied, total = transfer(source, target, "theirs")
    assert copied > 0.7 * total


def test_every_official_yaml_is_read(checkout):
    models = [*checkout.glob("models/yolo*.yaml"), *checkout.glob("models/hub/yolo*.yaml")]
    assert models and all(Detector(spec_of(file), ["a"], file).stride in (32, 64, 128) for file in models)
    files = list(checkout.glob("data/hyps/*.yaml"))
    assert files and all(read_hyperparameters(file)["lr0"] > 0 for file in files)


def test_the_official_nano_model_gives_its_boxes_on_photos(checkout, real, cli, tmp_path):
    weights, photos = real("weights") / "yolov5n.pt", real("coco128") / "images/train"
    run_in(checkout, "--detect", weights, photos, tmp_path / "theirs.json")
    folder = cli.ok("detect", "--weights", weights, "--source", photos, "--save-txt", "--save-conf", "--nosave", *EXACT)
    assert_same_labels(folder, json.loads((tmp_path / "theirs.json").read_text()), tolerance=1e-4)
