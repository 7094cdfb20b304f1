import json

import numpy as np
import pytest
import torch

from tests.helpers import as_baseline, build
from yolotr import load
from yolotr.checkpoints.container import save_checkpoint
from yolotr.config.hyperparameters import resolve_hyperparameters
from yolotr.engine.training.losses import DetectionLoss
from yolotr.structures import Labels

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")


def test_a_gpu_finds_what_a_cpu_finds(trained, toy):
    paths = sorted(toy.parent.glob("images/val/*.jpg"))
    expected = load(trained, device="cpu", precision="fp32")(paths)
    for options in ({"precision": "fp32"}, {}, {"half": True}):
        for found, wanted in zip(load(trained, device=0, **options)(paths), expected, strict=True):
            assert sorted(found.names) == sorted(wanted.names)
            np.testing.assert_allclose(np.sort(found.boxes, 0), np.sort(wanted.boxes, 0), atol=4)


@pytest.mark.parametrize("name", ["yolov5n.yaml", "yolov5n-tr.yaml"])
def test_losses_agree(name):
    model, x, losses = build(name, busy=True), torch.rand(2, 3, 96, 672), []
    criterion = DetectionLoss(model.head, resolve_hyperparameters(None, None, ()), 672)
    for device in ("cpu", "cuda"):
        model.place(torch.device(device))
        named = criterion(model.head, model(x.to(device)), [Labels.of([[8, 8, 90, 70]], [1]), Labels.of()])
        losses.append(torch.stack(list(named.values())).cpu())
    torch.testing.assert_close(*losses, rtol=0.02, atol=0)


@pytest.mark.parametrize(("kind", "precision"), [("tr", "fp16"), ("baseline", "fp16"), ("baseline", "auto")])
def test_training_with_workers_and_resuming(cli, demo, trained, tmp_path, kind, precision):
    save_checkpoint(tmp_path / "baseline.pt", as_baseline())
    weights, imgsz = (trained, 128) if kind == "tr" else (tmp_path / "baseline.pt", 64)
    flags = "--weights", weights, "--data", demo / "data/data.yaml", "--imgsz", imgsz
    folder = cli.ok("train", *flags, "--precision", precision, "--epochs", 3, "--save-period", 1, "--noplots")
    assert cli.call("train", "--resume", folder / "weights/epoch1.pt")[0] == 0
    scored = json.loads((folder / "metrics.json").read_text())
    assert scored["top5"] > 0.5 or kind == "baseline", "three epochs cannot teach the baseline's new class layer"
    losses = np.genfromtxt(folder / "results.csv", delimiter=",", names=True, deletechars="")["train/cls_loss"]
    assert len(losses) == 3 and (losses[2] < losses[0] or kind == "tr")
