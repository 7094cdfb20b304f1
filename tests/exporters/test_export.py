import json
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest

from tests.conftest import ROOT
from tests.helpers import build, metrics
from yolotr import load
from yolotr.checkpoints.container import save_checkpoint
from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.cli.main import run
from yolotr.errors import YolotrError
from yolotr.exporters import formats
from yolotr.exporters.detector import DetectorExport
from yolotr.exporters.int8 import first_accurate

pytest.importorskip("onnx")


@pytest.fixture(scope="module")
def exported(trained, tmp_path_factory):
    folder = tmp_path_factory.mktemp("exported")
    assert run("export", ["--weights", str(shutil.copy(trained, folder)), "--include", "onnx", "openvino"]) == 0
    return folder


def assert_same(found, expected):
    assert [each.names for each in found] == [each.names for each in expected] and any(map(len, expected))
    for ours, theirs in zip(found, expected, strict=True):
        for column in ("boxes", "confidence", "top_probabilities", "familiarity"):
            np.testing.assert_allclose(getattr(ours, column), getattr(theirs, column), atol=0.01)


@pytest.mark.parametrize("name", ["best.onnx", "best_openvino_model"])
def test_an_export_detects_and_scores_like_its_checkpoint(cli, demo, exported, name):
    pictures = [*sorted((demo / "data/images/val").iterdir())[:6], np.zeros((50, 200, 3), np.uint8)]
    for options in ({}, {"imgsz": 352, "conf_thres": 0.01}, {"augment": True}):
        assert_same(*(load(exported / each, precision="fp32", **options)(pictures) for each in (name, "best.pt")))
    scored = metrics(cli.ok("val", "--weights", exported / name, "--data", demo / "data", "--noplots"))
    assert scored["map50"] == pytest.approx(metrics(demo / "val")["map50"], abs=0.02)


def test_openvino_gives_the_same_once_it_has_fixed_a_shape(demo, exported):
    model, picture = load(exported / "best_openvino_model", precision="fp32"), demo / "data/images/val/0000.jpg"
    first, *_, last = (model(picture) for _ in range(30))
    assert len(model._finder.network.program.state().compiled) == 2
    assert_same([last], [first])


@pytest.mark.parametrize("name", ["yolov5n.yaml", "yolov5l-tr.yaml"])
def test_other_models_pass_their_own_check(name, tmp_path):
    job = DetectorExport(DetectorCheckpoint.of(build(name, busy=name == "yolov5n.yaml"), 64), None)
    job.write("onnx", tmp_path / "a.onnx")
    assert "pixels" in job.check(tmp_path / "a.onnx")


def test_a_wrong_export_is_not_written(tmp_path, monkeypatch, capsys):
    save_checkpoint(tmp_path / "a.pt", DetectorCheckpoint.of(build("yolov5n.yaml", busy=True), 64))
    other = DetectorExport(DetectorCheckpoint.of(build("yolov5n.yaml"), 64), None).graph
    monkeypatch.setattr(formats, "converted", lambda *_: other)
    assert run("export", ["--weights", str(tmp_path / "a.pt")]) == 1
    assert "differs from PyTorch" in capsys.readouterr().err and [p.name for p in tmp_path.iterdir()] == ["a.pt"]


def test_int8_keeps_its_accuracy(cli, demo, exported, capsys, monkeypatch):
    monkeypatch.setattr("yolotr.exporters.int8.MOST_LOSS", 0.05)  # on so few pictures, one point is noise
    flags = ["--weights", str(exported / "best.pt"), "--include", "openvino", "--int8", "--data", str(demo / "data")]
    assert run("export", flags) == 0
    assert "Before INT8: mAP50" in capsys.readouterr().out
    small = exported / "best_int8_openvino_model"
    assert (small / "best_int8.bin").stat().st_size < 0.8 * (exported / "best_openvino_model/best.bin").stat().st_size
    assert metrics(cli.ok("val", "--weights", small, "--data", demo / "data", "--noplots"))["map50"] > 0.8


def test_int8_as_onnx(toy, exported, monkeypatch):
    monkeypatch.setattr("yolotr.exporters.int8.MOST_LOSS", 0.2)
    assert run("export", ["--weights", str(exported / "best.pt"), "--int8", "--data", str(toy)]) == 0
    assert (exported / "best_int8.onnx").stat().st_size < 0.8 * (exported / "best.onnx").stat().st_size


def test_int8_takes_the_first_attempt_that_loses_at_most_a_point():
    scores, attempts = iter([0.9, 0.8, 0.89, 0.9, 0.5]), iter("abc")
    first_accurate(attempts, lambda: {"top1": next(scores)})
    with pytest.raises(YolotrError, match="more than 1 point"):
        first_accurate(attempts, lambda: {"top1": next(scores)})


def test_running_an_export_needs_neither_torch_nor_telemetry(demo, exported):
    code = "import sys, yolotr; print(len(yolotr.load(sys.argv[1])(sys.argv[2])), *map(sys.modules.get, sys.argv[3:]))"
    arguments = exported / "best_openvino_model", demo / "data/images/val/0000.jpg", "torch", "openvino_telemetry"
    count, *modules = subprocess.check_output([sys.executable, "-c", code, *arguments], cwd=ROOT, text=True).split()
    assert int(count) > 0 and modules == ["None", "None"]


def test_the_manuals_onnx_runtime_example(demo, exported, monkeypatch, capsys):
    shutil.copy(demo / "data/images/val/0000.jpg", exported / "car.jpg")
    monkeypatch.chdir(exported)
    exec(re.search(r"```python\n(import json.*?)```", (ROOT / "docs/export.md").read_text(), re.S)[1], {})
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    found = load("best.pt", precision="fp32")("car.jpg")
    assert sorted(row[0] for row in rows) == sorted(found.names)
    np.testing.assert_allclose(sorted(row[2] for row in rows), sorted(found.boxes.tolist()), atol=0.1)


def test_files_that_are_not_our_exports(cli, exported, tmp_path):
    import onnx

    (tmp_path / "cut.onnx").write_bytes((exported / "best.onnx").read_bytes()[:5000])
    foreign = onnx.load(exported / "best.onnx")
    del foreign.metadata_props[:]
    onnx.save(foreign, tmp_path / "foreign.onnx")
    for name, cause in (("cut", "not a whole export"), ("foreign", "not written by yolotr"), ("none", "no such file")):
        assert cause in cli.fails("val", "--weights", tmp_path / f"{name}.onnx", "--data", "any")


@pytest.mark.parametrize("kind", ["onnx", "openvino"])
def test_an_exported_head_names_boxes_like_its_checkpoint(cli, head, demo, trained, kind):
    best = cli.ok("train", *head(), "--weights", trained, "--data", demo / "data") / "weights/best.pt"
    assert run("export", ["--weights", str(best), "--include", kind]) == 0
    pictures = sorted((demo / "data/images/val").iterdir())[:20]
    assert_same(*(load(each, precision="fp32")(pictures) for each in (best.with_name(f"best_{kind}_model"), best)))
