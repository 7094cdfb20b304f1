"""The numbers of the training recipe, as a run's files show them: schedule, EMA, best epoch and calibration."""

import csv
import json
import math
import shutil

import numpy as np
import pytest
import torch

from tests.helpers import TINY, metrics
from yolotr import load


@pytest.fixture
def train(cli, toy, tmp_path):
    """Fine-tune the tiny detector with SGD, at four updates an epoch."""

    def run(*flags, **hyp):
        plain = {"optimizer": "SGD", "lr0": 0.01, "lrf": 0.1, "nbs": 6, "warmup_epochs": 0, "hold": 0, "collages": 0}
        (tmp_path / "hyp.yaml").write_text(json.dumps(plain | hyp))
        usual = "--weights", TINY, "--data", toy, "--imgsz", 64, "--batch-size", 6, "--noplots", "--device", "cpu"
        return cli.ok("train", *usual, "--hyp", tmp_path / "hyp.yaml", *flags)

    return run


def stored(folder, name):
    return torch.load(folder / f"weights/{name}.pt", weights_only=True)


def resume(cli, folder, content):
    torch.save(content, folder / "weights/last.pt")
    code, error = cli.call("train", "--resume", folder / "weights/last.pt")
    assert code == 0, error


@pytest.mark.parametrize(
    ("flags", "hyp", "fallen"),
    [
        ((), {}, [3 / 12, 7 / 12, 11 / 12]),
        (("--cos-lr",), {}, [math.sin(math.pi * step / 24) ** 2 for step in (3, 7, 11)]),
        ((), {"hold": 0.5}, [0, 1 / 6, 5 / 6]),
    ],
)
def test_the_optimizer_gets_the_scheduled_rate(train, flags, hyp, fallen):
    rows = csv.DictReader((train("--epochs", 3, "--noval", *flags, **hyp) / "results.csv").read_text().splitlines())
    assert [float(row["x/lr0"]) for row in rows] == pytest.approx([0.01 - 0.009 * share for share in fallen], rel=1e-4)


def test_a_huge_gradient_is_cut_to_a_norm_of_ten(train):
    hyp = {"box": 1e4, "nbs": 24, "lrf": 1, "momentum": 0.001, "weight_decay": 0}
    folder = train("--epochs", 2, "--batch-size", 24, "--save-period", 1, "--noval", **hyp)
    before, after = (stored(folder, name)["training"]["learner"]["model"] for name in ("epoch0", "epoch1"))
    step = torch.cat([(after[key] - before[key]).flatten() for key in before if key.endswith(("weight", "bias"))])
    assert step.norm().item() == pytest.approx(0.01 * 10, rel=0.01)


def test_the_saved_model_is_the_moving_average(cli, train):
    """The decay starts near zero, so the run is made to believe that it has 2,000 updates behind it."""
    folder = train("--epochs", 2, "--save-period", 1)
    before = stored(folder, "epoch0")
    before["training"]["learner"]["updates"] = 2000
    resume(cli, folder, before)
    after, decay = stored(folder, "epoch1"), (0.9999 * (1 - math.exp(-2004 / 2000))) ** 4
    for key in ("model.0.conv.weight", "model.0.bn.running_mean"):
        live = after["training"]["learner"]["model"][key]
        assert not torch.allclose(after["state"][key], live, atol=1e-5, rtol=0)
        torch.testing.assert_close(after["state"][key], live.lerp(before["state"][key], decay), atol=1e-6, rtol=0)
    torch.testing.assert_close(stored(folder, "last")["state"], after["state"], atol=0, rtol=0)


@pytest.mark.parametrize(("first_map50", "best"), [(10.9, 2), (11.1, 1)])
def test_map50_counts_a_ninth_of_map50_95_towards_the_best_epoch(cli, train, first_map50, best):
    """The first two epochs are given scores that the third cannot reach."""
    folder = train("--epochs", 3, "--save-period", 1)
    content = stored(folder, "epoch1")
    for row, (map50, map50_95) in zip(content["training"]["rows"], [(first_map50, 2), (2, 3)], strict=True):
        row |= {"metrics/mAP_0.5": map50, "metrics/mAP_0.5:0.95": map50_95}
    resume(cli, folder, content)
    assert f"best.pt is from epoch {best}\n" in cli.printed


def test_nosave_still_keeps_the_best_epoch(train, toy, tmp_path):
    """The training labels are wrong, so each epoch leaves the model worse."""
    data = shutil.copytree(toy.parent, tmp_path / "set")
    for file in data.glob("labels/train/*.txt"):
        file.write_text("0 0.5 0.5 0.3 0.2")
    flags, hyp = ("--data", data, "--epochs", 3), {"optimizer": "Adam", "lr0": 0.0005, "lrf": 1}
    saving, unsaved = train(*flags, **hyp), train(*flags, "--nosave", **hyp)
    best, last = (stored(unsaved, name)["state"] for name in ("best", "last"))
    assert not torch.equal(best["model.0.conv.weight"], last["model.0.conv.weight"])
    torch.testing.assert_close(best, stored(saving, "best")["state"], atol=0, rtol=0)


def test_objectness_is_calibrated_to_add_up_to_the_objects(demo, trained):
    found = load(trained, conf_thres=0.001)(sorted(demo.glob("data/images/val/*.jpg")))
    expected = sum(each.objectness.sum() for each in found)
    assert expected == pytest.approx(metrics(demo / "val")["objects"], rel=0.04)


def test_familiarity_is_calibrated_to_be_uniform_on_known_objects(demo, trained):
    found = load(trained)(sorted(demo.glob("data/images/val/*.jpg")))
    familiarity = np.concatenate([each.familiarity for each in found])
    assert np.quantile(familiarity, [0.25, 0.5, 0.75]) == pytest.approx([0.25, 0.5, 0.75], abs=0.06)
