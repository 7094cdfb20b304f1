import shutil

import numpy as np
import pytest

from tests.helpers import TINY, metrics
from yolotr.checkpoints.container import load_detector
from yolotr.cli.main import run
from yolotr.data.catalog import open_dataset
from yolotr.data.toy import draw_dataset
from yolotr.errors import YolotrError
from yolotr.exporters.detector import DetectorExport
from yolotr.exporters.formats.registry import FORMATS
from yolotr.exporters.int8 import Int8Scope, first_accurate, subsample
from yolotr.exporters.tracing import module_of_node

onnx = pytest.importorskip("onnx")


def quantised_layers(path):
    """The modules of an ONNX file whose convolution or matrix product reads a quantised tensor."""
    nodes = onnx.load(path).graph.node
    quantised = {node.output[0] for node in nodes if node.op_type == "DequantizeLinear"}
    products = [node for node in nodes if node.op_type in ("Conv", "MatMul", "Gemm")]
    return {module_of_node(node.name) for node in products if node.input[1] in quantised}


@pytest.mark.slow
def test_every_attempt_leaves_more_in_float(toy, tmp_path):
    job = DetectorExport(load_detector(TINY), None)
    path = tmp_path / "a.onnx"
    attempts = [quantised_layers(path) for _ in job.int8_attempts(FORMATS["onnx"], path, open_dataset(toy))]
    rows = [{int(module.split(".")[1]) for module in modules} for modules in attempts]
    assert rows == [{0, 1, 2, 3, 4}, {0, 1, 2, 3}, {0, 1, 2, 3}, {2, 3}]
    assert all(module.endswith(".conv") for module in attempts[0])


@pytest.fixture(scope="module")
def large_val(tmp_path_factory):
    """Enough images that one point of mAP is more than noise."""
    return draw_dataset(tmp_path_factory.mktemp("large_val"), train=48, val=200)


@pytest.mark.parametrize(
    ("kind", "name", "operator"),
    [("onnx", "a_int8.onnx", b"DequantizeLinear"), ("openvino", "a_int8_openvino_model/a_int8.xml", b"FakeQuantize")],
)
@pytest.mark.slow
def test_int8_keeps_its_accuracy(kind, name, operator, cli, large_val, tmp_path):
    weights = shutil.copy(TINY, tmp_path / "a.pt")
    assert run("export", ["--weights", str(weights), "--include", kind, "--int8", "--data", str(large_val)]) == 0
    assert operator in (tmp_path / name).read_bytes()
    before = metrics(cli.ok("val", "--weights", weights, "--data", large_val, "--noplots"))
    after = metrics(cli.ok("val", "--weights", tmp_path / name, "--data", large_val, "--noplots"))
    assert after["map50"] >= before["map50"] - 0.01 > 0.8


def test_int8_that_loses_accuracy_is_not_written(toy, tmp_path, monkeypatch, capsys):
    ruined = load_detector(TINY)
    ruined.model.head.anchors.mul_(10)
    graph = DetectorExport(ruined, None).graph
    monkeypatch.setattr("yolotr.exporters.detector.quantise_scope", lambda *_: graph)
    assert run("export", ["--weights", str(shutil.copy(TINY, tmp_path)), "--int8", "--data", str(toy)]) == 1
    assert "INT8 loses more than 1 point" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == [TINY.name]


def test_int8_takes_the_first_attempt_that_loses_at_most_a_point():
    scores = iter([0.9, 0.885, 0.89, 0.9, 0.5])
    attempts = iter("abc")
    first_accurate(attempts, lambda: {"top1": next(scores), "map50": 1.0})
    with pytest.raises(YolotrError, match="more than 1 point"):
        first_accurate(attempts, lambda: {"top1": next(scores), "map50": 1.0})


@pytest.mark.parametrize(
    ("node", "covered"),
    [
        ("/features/model.1/conv/Conv", True),
        ("/features/model.1/Concat", True),
        ("/features/model.10/conv/Conv", False),
        ("/features/model.1/m/encoder/layers.0/qkv/MatMul", False),
        ("/features/model.1/network/conv1/conv1.0/Conv", False),
        ("/features/model.1/network/conv1/conv1.3/Conv", True),
        ("boxes", False),
    ],
)
def test_a_scope_goes_by_module_names(node, covered):
    scope = Int8Scope(("model.1",), ("model.1.m.encoder", "model.1.network.conv1.0"))
    assert scope.covers(module_of_node(node)) == covered


@pytest.mark.parametrize("count", [0, 1, 7, 50, 300])
def test_a_short_split_is_used_whole(count):
    assert subsample(range(count), 300) == list(range(count))
    assert len(np.unique(subsample(range(count + 300), 300))) == 300
