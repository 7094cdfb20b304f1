"""Against YOLOv5 itself. These need a checkout; see docs/architecture.md."""

import shutil

import numpy as np
import pytest
import torch

from tests.helpers import run_upstream, spec_of, upstream_checkout
from yolotr import load
from yolotr.checkpoints.container import load_detector
from yolotr.checkpoints.transfer import transfer
from yolotr.config.hyperparameters import read_hyperparameters, resolve_hyperparameters
from yolotr.engine.inference.backends.pytorch import cells_above
from yolotr.engine.training.losses import DetectionLoss
from yolotr.io.images import read_size
from yolotr.models.detector import Detector
from yolotr.ops.boxes import extent, to_corners
from yolotr.structures import Labels

SAVE_EVERY_MODEL = """
import pathlib, sys, numpy, torch, yaml
from models.common import Conv
from models.yolo import Model
for file in [*pathlib.Path("models").glob("yolo*.yaml"), *pathlib.Path("models/hub").glob("yolo*.yaml")]:
    Conv.default_act = torch.nn.SiLU()
    spec = yaml.safe_load(file.read_text()) | {"width_multiple": 0.125}
    model = Model(spec, nc=3)
    for module in model.modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.momentum = 1.0
    model.model[-1].anchors += 0.5
    model(torch.rand(4, 3, 256, 384))
    content = {"model": model.half(), "best_fitness": numpy.ones(1), "opt": {"cfg": file}}
    torch.save(content, f"{sys.argv[1]}/{file.stem}.pt")
    x = torch.rand(1, 3, 256, 384)
    torch.save((x, model.float().eval()(x)[0][0].detach()), f"{sys.argv[1]}/{file.stem}.out")
"""

SAVE_LOSS = """
import sys, torch, yaml
from utils.loss import ComputeLoss
model = torch.load(sys.argv[1], weights_only=False)["model"].float().eval()
model.hyp = yaml.safe_load(open(sys.argv[2])) | {"fl_gamma": float(sys.argv[4])}
x = torch.rand(2, 3, 640, 640)
targets = torch.tensor([[0, 5, .31, .42, .2, .3], [0, 7, .83, .77, .03, .05], [1, 0, .52, .48, .7, .9]])
torch.save((x, targets, ComputeLoss(model)(model(x)[1], targets)[1]), sys.argv[3])
"""


def test_every_official_yaml_builds_and_its_checkpoints_give_the_same_output(tmp_path):
    run_upstream(SAVE_EVERY_MODEL, tmp_path)
    files = sorted(upstream_checkout().glob("models/**/yolo*.yaml"))
    files = [file for file in files if file.parent.name != "segment"]
    assert len(files) >= 23
    for file in files:
        assert Detector(spec_of(file), ["a"], file).stride in (32, 64, 128)
        model = load_detector(tmp_path / f"{file.stem}.pt").model.eval()
        x, theirs = torch.load(tmp_path / f"{file.stem}.out")
        with torch.no_grad():
            output = model(x)
            boxes, objectness = model.head.decode(output, cells := cells_above(output, 0))
            ours = (objectness * model.head.classify(output, cells, boxes).sigmoid().amax(1)).topk(20)
        best = (theirs[:, 4] * theirs[:, 5:].amax(1)).topk(20)
        np.testing.assert_allclose(ours.values, best.values, rtol=5e-3, err_msg=file.name)
        distances = np.abs(boxes[ours.indices, None].numpy() - to_corners(theirs[:, :4].numpy())).max(2)
        assert distances.min(1).max() < 0.5, file.name
    source = load_detector(tmp_path / "yolov5s-transformer.pt").model
    target = Detector(spec_of("yolov5s-tr.yaml") | {"width_multiple": 0.125}, ["a"])
    copied, total = transfer(source, target, "theirs")
    assert copied > 0.7 * total


def test_every_official_hyperparameter_file_is_read():
    files = list(upstream_checkout().glob("data/hyps/*.yaml"))
    assert files and all(read_hyperparameters(file)["lr0"] > 0 for file in files)


@pytest.mark.parametrize("gamma", [0.0, 1.5])
def test_the_baseline_loss_is_upstreams(real, tmp_path, gamma):
    weights, file = real("weights") / "yolov5n.pt", upstream_checkout() / "data/hyps/hyp.VOC.yaml"
    run_upstream(SAVE_LOSS, weights, file, tmp_path / "loss.pt", gamma)
    x, targets, theirs = torch.load(tmp_path / "loss.pt")
    rows = [targets[targets[:, 0] == image].numpy() for image in (0, 1)]
    labels = [Labels.of(to_corners(each[:, 2:]) * 640, each[:, 1]) for each in rows]
    hyp = resolve_hyperparameters(str(file), None, ())
    model = load_detector(weights).model.eval()
    ours = DetectionLoss(model.head, type(hyp)(**vars(hyp) | {"fl_gamma": gamma}), 640)(model.head, model(x), labels)
    torch.testing.assert_close(torch.stack(list(ours.values())), theirs, rtol=1e-3, atol=0)


def test_the_official_nano_model_gives_upstreams_boxes(real, tmp_path):
    weights = real("weights") / "yolov5n.pt"
    photos = shutil.copytree(real("coco128") / "images/train", tmp_path / "photos")
    # Its script rounds boxes to whole pixels when it writes them, which is turned off here.
    code = (
        "import sys, torch, detect; torch.Tensor.round = lambda self: self; detect.run(weights=sys.argv[1], "
        "source=sys.argv[2], project=sys.argv[3], save_txt=True, save_conf=True, nosave=True, device='cpu')"
    )
    run_upstream(code, weights, photos, tmp_path)
    paths = sorted(photos.iterdir())
    for path, ours in zip(paths, load(weights, precision="fp32", device="cpu")(paths), strict=True):
        file = tmp_path / f"exp/labels/{path.stem}.txt"
        theirs = np.loadtxt(file, ndmin=2)[::-1] if file.exists() else np.zeros((0, 6))
        assert ours.class_id.tolist() == theirs[:, 0].tolist()
        np.testing.assert_allclose(ours.confidence, theirs[:, 5], atol=1e-4)
        np.testing.assert_allclose(ours.boxes, to_corners(theirs[:, 1:5]) * extent(read_size(path)), atol=0.05)
