import copy

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch import nn
from torch.nn import functional as F
from torchvision.ops import batched_nms

from tests.helpers import CPU, build, spec_of
from yolotr import load
from yolotr.checkpoints.container import save_checkpoint
from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.config.files import BUNDLED
from yolotr.errors import ConfigError
from yolotr.models.blocks import Bottleneck
from yolotr.models.cells import Cells
from yolotr.models.detector import Detector, ModuleNames
from yolotr.models.registry import LAYERS, LayerType, Signature
from yolotr.models.transformer import WindowEncoder

SHIPPED = sorted(path.stem for path in (BUNDLED / "models").glob("*.yaml"))
PUBLISHED_PARAMETERS = {"n": 1_872_157, "s": 7_235_389, "m": 21_190_557, "l": 46_563_709, "x": 86_749_405}


def every_cell(output):
    tables = [
        np.insert(np.argwhere(np.ones(grid.permute(3, 0, 1, 2, 4).shape[:4])), 0, level, axis=1)
        for level, grid in enumerate(output.grids)
    ]
    return Cells(np.concatenate(tables), (len(tables), output.grids[0].shape[3]), CPU)


@pytest.fixture
def attention_calls(monkeypatch):
    """The (batch, heads, tokens, head width) of each call of the fused attention."""
    calls, fused = [], F.scaled_dot_product_attention
    monkeypatch.setattr(F, "scaled_dot_product_attention", lambda q, *rest: calls.append(q.shape) or fused(q, *rest))
    return calls


@pytest.mark.parametrize("name", SHIPPED)
@torch.no_grad()
def test_every_shipped_model_builds_and_runs(name):
    model = build(f"{name}.yaml", classes=80)
    output = model(torch.rand(1, 3, 64, 96))
    assert [grid.shape for grid in output.grids] == [(1, 64 // s, 96 // s, 3, 5) for s in (8, 16, 32)]
    cells = every_cell(output)
    boxes, _ = model.head.decode(output, cells)
    logits = model.head.classify(output, cells, boxes)
    assert logits.shape == (len(cells), 80) and logits.isfinite().all()
    assert model.head.exclusive == name.endswith("-tr")
    if not model.head.exclusive:
        assert sum(p.numel() for p in model.parameters()) == PUBLISHED_PARAMETERS[name[-1]]


def test_modules_are_named_by_their_job():
    assert build("yolov5n-tr.yaml").module_names() == ModuleNames(
        backbone=tuple(f"model.{index}" for index in range(10)),
        neck=tuple(f"model.{index}" for index in range(10, 25)),
        stem=("model.0", "model.1", "model.2"),
        box_features=("model.17", "model.20", "model.23"),
        encoders=tuple(f"model.{index}.m.encoder" for index in (8, 17, 20, 23)),
    )


def test_a_registered_layer_can_give_several_maps(monkeypatch):
    class TwoScales(nn.Conv2d):
        def forward(self, x):
            fine = super().forward(x)
            return [fine, F.max_pool2d(fine, 2)]

    monkeypatch.setitem(LAYERS, "TwoScales", LayerType(TwoScales, Signature.CHANNELS))
    spec = {
        "depth_multiple": 1,
        "width_multiple": 0.5,
        "anchors": 1,
        "backbone": [[-1, 1, "TwoScales", [32, 8, 8]]],
        "head": [[0, 1, "Index", [0]], [0, 1, "Index", [-1]], [[1, 2], 1, "Detect", ["nc", "anchors"]]],
    }
    model = Detector(spec, ["a"])
    assert model.stride == 16 and model.head.strides == (8, 16)
    assert [x.shape for x in model.forward_features(torch.rand(1, 3, 16, 32))] == [(1, 16, 2, 4), (1, 16, 1, 2)]


def test_the_large_model_attends_over_400_tokens_of_512(attention_calls):
    model = build("yolov5l-tr.yaml")
    attention_calls.clear()
    with torch.no_grad():
        model(torch.rand(1, 3, 640, 640))
    assert attention_calls[0] == (1, 8, 20 * 20, 512 // 8)
    assert not any(isinstance(module, Bottleneck) for module in model.model[8].modules())
    encoders = [i for i, layer in enumerate(model.model) if any(isinstance(m, WindowEncoder) for m in layer.modules())]
    assert encoders == [8, 17, 20, 23]


def test_attention_grows_linearly_with_pixels(attention_calls):
    model = build("yolov5n-tr.yaml")
    pairs = []
    for side in (640, 1280):
        attention_calls.clear()
        with torch.no_grad():
            model(torch.rand(1, 3, side, side))
        pairs.append(sum(batch * heads * tokens**2 for batch, heads, tokens, _ in attention_calls))
    assert pairs[1] == 4 * pairs[0]


@given(st.integers(1, 13), st.integers(1, 13), st.integers(2, 6))
def test_each_window_is_encoded_alone_and_padding_is_unseen(height, width, window):
    torch.manual_seed(0)
    encoder = WindowEncoder(8, depth=1, window=window, heads=2)
    for parameter in encoder.layers.parameters():
        torch.nn.init.normal_(parameter, std=0.3)
    x = torch.randn(2, 8, height, width)
    high, wide = (-(-side // -(-side // window)) for side in (height, width))
    corner = np.s_[..., (height - 1) // high * high :, (width - 1) // wide * wide :]
    torch.testing.assert_close(encoder(x)[corner], encoder(x[corner]), atol=1e-4, rtol=1e-4)


def test_the_position_embedding_tells_equal_cells_apart():
    encoder = WindowEncoder(8, depth=1, window=4, heads=2)
    torch.nn.init.normal_(encoder.position)
    assert encoder(torch.ones(1, 8, 3, 2)).flatten(2).std(2).min() > 0


@pytest.mark.parametrize("shape", [(32, 32), (32, 736), (672, 224)])
def test_any_size_works_and_fusing_batch_norm_changes_nothing(shape):
    model = build("yolov5n-tr.yaml", busy=True)
    x = torch.rand(1, 3, *shape)
    with torch.no_grad():
        for plain, fused in zip(model(x).grids, model.for_inference(CPU, torch.float32)(x).grids, strict=True):
            torch.testing.assert_close(fused, plain, atol=5e-3, rtol=1e-3)


@pytest.mark.parametrize("name", ["yolov5n.yaml", "yolov5n-tr.yaml"])
@torch.no_grad()
def test_sparse_class_scores_give_the_dense_result(name, tmp_path):
    model = build(name, classes=7, busy=True)
    pixels = torch.randint(256, (2, 96, 128, 3), dtype=torch.uint8)
    head = model.head
    output = model(pixels.permute(0, 3, 1, 2) / 255)
    cells = every_cell(output)
    boxes, objectness = head.decode(output, cells)
    logits = head.classify(output, cells, boxes)
    best, class_id = (logits.softmax(1) if head.exclusive else logits.sigmoid()).max(1)
    confidence = best * objectness
    threshold = float(confidence.quantile(0.8))
    save_checkpoint(tmp_path / "a.pt", DetectorCheckpoint.of(model, 128))
    predict = load(tmp_path / "a.pt", conf_thres=threshold, agnostic_nms=head.exclusive, device="cpu", precision="fp32")
    for image, detections in enumerate(predict(list(pixels.numpy()))):
        rows = (cells.image == image).nonzero()[:, 0]
        scores, groups = (objectness[rows], 0 * rows) if head.exclusive else (confidence[rows], class_id[rows])
        rows = rows[batched_nms(boxes[rows].double() + 1e3, scores.double(), groups, 0.45)]
        rows = rows[confidence[rows] > threshold]
        assert len(detections) == len(rows) > 0
        np.testing.assert_allclose(detections.confidence, confidence[rows].sort(descending=True).values, rtol=5e-3)
        assert sorted(detections.class_id) == sorted(class_id[rows].tolist())


def edited(section, index, row):
    spec = copy.deepcopy(spec_of("yolov5n.yaml"))
    spec[section][index] = row
    return spec


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        (edited("backbone", 2, [-1, 3, "C2f", [128]]), "layer 2: unknown layer 'C2f'"),
        (edited("backbone", 2, [-1, 3, "print('x')", [128]]), "unknown layer"),
        (edited("backbone", 2, [-1, 3, "C3", ["2**7"]]), "layer 2: the first argument of C3 is its width"),
        (edited("backbone", 2, [5, 3, "C3", [128]]), "layer 2: `from` must name an earlier layer"),
        (edited("backbone", 2, [-1, 10**9, "C3", [128]]), "layer 2: repeats"),
        (edited("backbone", 2, [-1, "C3"]), r"layer 2: expected \[from"),
        (edited("backbone", 8, [-1, 3, "C3TR", [1024, {"heads": 7}]]), "layer 8: .* 7 heads"),
        (edited("head", 2, [[-1, 4], 1, "Concat", [1]]), "layer 12: Sizes of tensors must match"),
        (edited("head", -1, [-1, 1, "Conv", [8]]), "the last layer"),
        (edited("head", -1, [[17, 20], 1, "Detect", ["nc", "anchors"]]), "rows of anchors"),
        (edited("head", -1, [[17, 20, 23], 1, "Segment", ["nc", "anchors"]]), "unknown layer 'Segment'"),
        (spec_of("yolov5n.yaml") | {"activation": "__import__('os')"}, "unknown activation"),
        (spec_of("yolov5n.yaml") | {"anchors": [[1, 2, 3]]}, "`anchors` must be"),
        (spec_of("yolov5n.yaml") | {"width_multiple": "wide"}, "`width_multiple` must be"),
        ({"names": ["a"]}, "`backbone` must be"),
    ],
)
def test_a_bad_model_yaml_is_refused_by_name(spec, message):
    with pytest.raises(ConfigError, match=f"mine.yaml: .*{message}"):
        Detector(spec, ["a"], "mine.yaml")


junk = st.recursive(
    st.none() | st.integers(-30, 30) | st.sampled_from(["Conv", "C3TR", "Concat", "nn.Upsample", "nc", "x", 0.5]),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)


@given(st.integers(0, 14), st.integers(0, 3), junk)
def test_any_row_either_builds_a_working_model_or_is_refused(index, column, value):
    spec = spec_of("yolov5n.yaml") | {"width_multiple": 0.05}
    spec["head"][index][column] = value
    try:
        model = Detector(spec, ["a"]).eval()
    except ConfigError as error:
        assert "layer" in str(error)
    else:
        assert len(model(torch.rand(1, 3, 2 * model.stride, 2 * model.stride)).grids) == 3
