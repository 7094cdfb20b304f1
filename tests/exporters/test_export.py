import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.helpers import RELEASED, TINY, build, metrics, spec_of
from yolotr import load
from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.cli.main import run
from yolotr.errors import ConfigError
from yolotr.exporters.detector import DetectorExport
from yolotr.exporters.formats.onnx import OnnxFormat
from yolotr.exporters.formats.registry import FORMATS
from yolotr.metadata import Calibration
from yolotr.models.detector import Detector

onnx = pytest.importorskip("onnx")

ROOT = Path(__file__).parents[2]
IMAGE = RELEASED / "v2/picture.jpg"


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    weights = shutil.copy(TINY, tmp_path_factory.mktemp("exported") / "best.pt")
    assert run("export", ["--weights", str(weights), "--include", "onnx", "openvino"]) == 0
    return weights.parent


def assert_same(actual, expected):
    assert any(map(len, expected))
    for detections, reference in zip(actual, expected, strict=True):
        assert detections.names == reference.names
        for column in ("boxes", "confidence", "top_probabilities", "familiarity"):
            np.testing.assert_allclose(getattr(detections, column), getattr(reference, column), atol=0.01)


@pytest.mark.parametrize("name", ["best.onnx", "best_openvino_model"])
def test_an_export_detects_and_scores_like_its_checkpoint(cli, toy, exported, name):
    images = [*sorted((toy.parent / "images/val").iterdir())[:6], np.zeros((50, 200, 3), np.uint8)]
    for options in ({}, {"imgsz": 104, "conf_thres": 0.01}, {"augment": True}):
        actual = load(exported / name, precision="fp32", **options)(images)
        assert_same(actual, load(TINY, precision="fp32", **options)(images))
    flags = "--data", toy, "--noplots", "--precision", "fp32"
    expected = metrics(cli.ok("val", "--weights", TINY, *flags))["map50"]
    assert metrics(cli.ok("val", "--weights", exported / name, *flags))["map50"] == pytest.approx(expected, abs=0.005)
    assert expected > 0.8


def test_openvino_gives_the_same_once_it_has_fixed_a_shape(exported, monkeypatch):
    model = load(exported / "best_openvino_model", precision="fp32")
    first = model(IMAGE)
    core = sys.modules["openvino"].Core
    compile_model = core.compile_model
    compiled = []
    monkeypatch.setattr(core, "compile_model", lambda *args: compiled.append(args[1]) or compile_model(*args))
    repeats = [model(IMAGE) for _ in range(30)]
    assert len(compiled) == 1 and compiled[0].input(0).partial_shape.is_static
    assert_same(repeats[-1:], [first])


@pytest.mark.parametrize("name", ["yolov5n.yaml", "yolov5n-tr.yaml"])
def test_a_shipped_model_with_every_branch_at_work_matches_pytorch(name, tmp_path):
    calibration = Calibration(temperature=2.0, objectness=(1.5, -0.5))
    assert_matches_pytorch(
        DetectorCheckpoint.of(build(name, busy=True), 64).with_calibration(calibration), "onnx", tmp_path
    )


def assert_matches_pytorch(checkpoint, kind, folder):
    job = DetectorExport(checkpoint, None)
    path = folder / f"model{FORMATS[kind].suffix}"
    job.write(FORMATS[kind], path)
    assert "pixels" in job.check(path)


@pytest.mark.parametrize("kind", FORMATS)
def test_a_patch_may_be_larger_than_the_map(kind, tmp_path):
    spec = spec_of("yolov5n.yaml") | {
        "anchors": [[20, 10, 36, 18]],
        "backbone": [[-1, 1, "Conv", [32, 8, 8, 0]]],
        "head": [
            [-1, 1, "C3TRHead", [64, False, {"patch": 2, "window": 4, "heads": 2}]],
            [[1, 0], 1, "FineDetect", ["nc", "anchors", {"hidden": 8, "anchored": True}]],
        ],
    }
    (tmp_path / "patch.yaml").write_text(json.dumps(spec))
    assert_matches_pytorch(DetectorCheckpoint.of(build(tmp_path / "patch.yaml", busy=True), 64), kind, tmp_path)


def timm_checkpoint(name):
    pytest.importorskip("timm")
    spec = spec_of("yolov5n.yaml") | {
        "anchors": 2,
        "backbone": [[-1, 1, "TimmBackbone", [name, [1]]], [0, 1, "Index", [0]]],
        "head": [[[1], 1, "Detect", ["nc", "anchors"]]],
    }
    return DetectorCheckpoint.of(Detector(spec, ["a", "b"]).eval(), 64)


@pytest.mark.parametrize("name", ["test_convnext", "swin_tiny_patch4_window7_224"])
@pytest.mark.slow
def test_a_timm_backbone_is_exported(name, tmp_path):
    assert_matches_pytorch(timm_checkpoint(name), "onnx", tmp_path)


def test_a_plain_vit_is_refused():
    with pytest.raises(ConfigError, match="test_vit cannot be exported for variable image sizes"):
        DetectorExport(timm_checkpoint("test_vit"), None)


@pytest.mark.parametrize("weight", ["box.0.bias", "classifier.bias"])
def test_a_wrong_export_is_not_written(weight, tmp_path, monkeypatch, capsys):
    def convert_wrongly(_, graph):
        tensor = next(tensor for tensor in graph.graph.initializer if tensor.name.endswith(weight))
        tensor.CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(tensor) + 0.1, tensor.name))
        return graph

    monkeypatch.setattr(OnnxFormat, "convert", convert_wrongly)
    assert run("export", ["--weights", str(shutil.copy(TINY, tmp_path))]) == 1
    assert "differs from PyTorch" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == [TINY.name]


def test_include_takes_the_registered_formats(tmp_path, monkeypatch, capsys):
    flags = ["--weights", str(shutil.copy(TINY, tmp_path / "a.pt")), "--include", "copy"]
    assert run("export", flags) == 1
    assert "one of onnx, openvino, not 'copy'" in capsys.readouterr().err
    monkeypatch.setitem(FORMATS, "copy", OnnxFormat())
    assert run("export", flags) == 0
    assert len(load(tmp_path / "a.onnx")(IMAGE)) > 0


def test_running_an_export_needs_neither_torch_nor_telemetry(exported):
    code = "import sys, yolotr; print(len(yolotr.load(sys.argv[1])(sys.argv[2])), *map(sys.modules.get, sys.argv[3:]))"
    arguments = exported / "best_openvino_model", IMAGE, "torch", "openvino_telemetry"
    count, *modules = subprocess.check_output([sys.executable, "-c", code, *arguments], cwd=ROOT, text=True).split()
    assert int(count) > 0 and modules == ["None", "None"]


def test_the_manuals_onnx_runtime_example(exported, monkeypatch, capsys):
    shutil.copy(IMAGE, exported / "car.jpg")
    monkeypatch.chdir(exported)
    exec(re.search(r"```python\n(import json.*?)```", (ROOT / "docs/export.md").read_text(), re.S)[1], {})
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    detections = load("best.pt", precision="fp32")("car.jpg")
    assert sorted(row[0] for row in rows) == sorted(detections.names)
    np.testing.assert_allclose(sorted(row[2] for row in rows), sorted(detections.boxes.tolist()), atol=0.1)


def test_files_that_are_not_our_exports(cli, exported, tmp_path):
    (tmp_path / "cut.onnx").write_bytes((exported / "best.onnx").read_bytes()[:5000])
    foreign = onnx.load(exported / "best.onnx")
    del foreign.metadata_props[:]
    onnx.save(foreign, tmp_path / "foreign.onnx")
    for name, cause in (("cut", "not a whole export"), ("foreign", "not written by yolotr"), ("none", "no such file")):
        assert cause in cli.fails("val", "--weights", tmp_path / f"{name}.onnx", "--data", "any")


@pytest.mark.parametrize("kind", ["onnx", "openvino"])
def test_an_exported_maa_head_labels_boxes_like_its_checkpoint(cli, head, toy, kind):
    best = cli.ok("train", *head(), "--weights", TINY, "--data", toy) / "weights/best.pt"
    assert run("export", ["--weights", str(best), "--include", kind]) == 0
    images = sorted((toy.parent / "images/val").iterdir())
    actual = load(best.with_name(f"best_{kind}_model"), precision="fp32")(images)
    assert_same(actual, load(best, precision="fp32")(images))
