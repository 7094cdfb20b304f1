import csv
import json
import shutil

import pytest
import torch
import yaml

from tests.helpers import QUICK
from yolotr.checkpoints.container import load_detector
from yolotr.config.hyperparameters import resolve_hyperparameters
from yolotr.engine.training.run import TrainingRun


def state(folder, name="last"):
    return load_detector(folder / f"weights/{name}.pt").model.state_dict()


def results(folder):
    return list(csv.DictReader((folder / "results.csv").read_text().splitlines()))


def test_the_demo_learns_and_leaves_a_whole_run(demo):
    assert json.loads((demo / "val/metrics.json").read_text())["map50"] >= 0.8
    files = {path.name for path in (demo / "train").rglob("*")}
    assert files >= {"best.pt", "last.pt", "results.csv", "results.png", "opt.yaml", "hyp.yaml", "train_batch2.jpg"}
    assert files >= {"PR_curve.png", "confusion_matrix.png", "val_batch0_pred.jpg"}
    assert load_detector(demo / "train/weights/last.pt").training is None


def test_val_reproduces_the_best_epoch(demo):
    best = max(
        results(demo / "train"), key=lambda r: float(r["metrics/mAP_0.5"]) + 9 * float(r["metrics/mAP_0.5:0.95"])
    )
    scored = json.loads((demo / "val/metrics.json").read_text())
    assert scored["map50_95"] == json.loads((demo / "train/metrics.json").read_text())["map50_95"]
    assert scored["map50_95"] == pytest.approx(float(best["metrics/mAP_0.5:0.95"]), abs=0.02)  # before calibration


def test_tensorboard_gets_every_epoch(demo):
    events = pytest.importorskip("tensorboard.backend.event_processing.event_accumulator")
    logged = events.EventAccumulator(str(demo / "train")).Reload().Scalars("metrics/top1")
    assert [event.step for event in logged] == list(range(len(results(demo / "train"))))


@pytest.mark.parametrize("optimizer", ["SGD", "Adam", "AdamW", "Muon"])
def test_a_resumed_run_ends_with_the_same_weights(cli, toy, monkeypatch, optimizer):
    flags = (*QUICK, "--data", toy, "--epochs", 3, "--optimizer", optimizer)
    whole, epoch = cli.ok("train", *flags), TrainingRun._epoch

    def interrupted(self, number, batches):
        if number == 2:
            raise KeyboardInterrupt
        return epoch(self, number, batches)

    with monkeypatch.context() as patch:
        patch.setattr(TrainingRun, "_epoch", interrupted)
        assert cli.call("train", *flags, "--name", "cut")[0] == 130
    assert f"--resume {cli.project / 'cut/weights/last.pt'}" in cli.printed
    assert cli.call("train", "--resume")[0] == 0
    torch.testing.assert_close(state(cli.project / "cut"), state(whole), atol=0, rtol=0)
    assert [row["train/box_loss"] for row in results(cli.project / "cut")] == [
        r["train/box_loss"] for r in results(whole)
    ]
    assert "use --weights" in cli.fails("train", "--resume", whole / "weights/last.pt")


def test_the_seed_changes_the_run(cli, toy):
    first, second = (state(cli.ok("train", *QUICK, "--data", toy, "--epochs", 1, "--seed", seed)) for seed in (0, 1))
    assert not torch.equal(first["model.0.conv.weight"], second["model.0.conv.weight"])


def test_frozen_layers_keep_their_weights(cli, toy, trained):
    after = state(cli.ok("train", *QUICK, "--weights", trained, "--data", toy, "--epochs", 1, "--freeze", 10))
    before = load_detector(trained).model.state_dict()
    same = [torch.equal(after[key], before[key]) for key in ("model.9.cv2.conv.weight", "model.10.conv.weight")]
    assert same == [True, False]


def test_early_stopping_keeps_the_best_epoch(cli, toy, monkeypatch):
    epoch, scores = TrainingRun._epoch, [0.1, 0.5, 0.4, 0.3, 0.9]
    monkeypatch.setattr(
        TrainingRun, "_epoch", lambda self, n, b: epoch(self, n, b) | {"metrics/mAP_0.5:0.95": scores[n]}
    )
    folder = cli.ok("train", *QUICK, "--data", toy, "--epochs", 5, "--patience", 2, "--save-period", 1)
    assert len(results(folder)) == 4
    torch.testing.assert_close(state(folder, "best"), state(folder, "epoch1"), atol=0, rtol=0)


def test_a_baseline_trains_with_yolov5s_flags(cli, toy, tmp_path):
    (tmp_path / "hyp.yaml").write_text("lr0: 1e-2\nanchors: 2\nmixup: 0.5\nfl_gamma: 1.5\ndegrees: 5\n")
    flags = "--cfg yolov5n.yaml --img 64 --batch 8 --epochs 2 --cos-lr --multi-scale --noval --nosave --cache disk"
    more = ["--label-smoothing", 0.1, "--single-cls", "--rect", "--hyp", tmp_path / "hyp.yaml"]
    folder = cli.ok("train", *QUICK, *flags.split(), *more, "--data", toy)
    model = load_detector(folder / "weights/best.pt").model
    assert model.names == ("item",) and model.head.anchors.shape == (3, 2, 2)
    assert 25 < model.head.anchors[..., 0].min() < model.head.anchors[..., 0].max() < 45, "fitted to cars 28 to 42 wide"
    assert [bool(row["metrics/top1"]) for row in results(folder)] == [False, True]
    assert yaml.safe_load((folder / "hyp.yaml").read_text())["label_smoothing"] == 0.1


def test_a_diverged_epoch_is_never_saved(cli, toy, tmp_path):
    (tmp_path / "hyp.yaml").write_text("lr0: 1e30\nlrf: 1")
    code, error = cli.call("train", *QUICK, "--data", toy, "--hyp", tmp_path / "hyp.yaml", "--epochs", 2)
    assert code == 1 and "diverged" in error
    for path in cli.project.rglob("*.pt"):
        assert all(tensor.isfinite().all() for tensor in load_detector(path).model.state_dict().values())


def test_a_second_run_gets_its_own_folder(cli, toy):
    for _ in range(2):
        assert cli.call("train", *QUICK, "--data", toy, "--epochs", 1)[0] == 0
    assert sorted(path.name for path in cli.project.iterdir()) == ["exp", "exp2"]


def test_a_picture_that_cannot_be_decoded_is_named(cli, toy, tmp_path):
    folder = shutil.copytree(toy.parent, tmp_path / "set")
    (folder / "images/train/0003.jpg").write_text("not a picture")
    assert "0003.jpg: not a picture" in cli.fails("train", *QUICK, "--data", folder / "data.yaml")


@pytest.mark.parametrize(
    ("file", "optimizer", "fine_grained", "expected"),
    [
        (None, None, False, ("SGD", 0.01, 1.0)),
        (None, "Adam", False, ("Adam", 0.001, 1.0)),
        (None, "SGD", True, ("SGD", 0.01, 0.0)),
        ("hyp.scratch-low.yaml", None, True, ("SGD", 0.01, 1.0)),
        ("data/hyps/hyp.scratch-low.yaml", "AdamW", True, ("AdamW", 0.01, 1.0)),
    ],
)
def test_rates_follow_the_optimizer_unless_a_file_sets_them(file, optimizer, fine_grained, expected):
    hyp = resolve_hyperparameters(file, optimizer, ["fine-grained"] * fine_grained)
    assert (hyp.optimizer, hyp.lr0, hyp.mosaic) == expected
