"""Pretrained box layers keep the anchors that they were trained with."""

from pathlib import Path

import numpy as np
import pytest
import torch
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import build, metrics, spec_of
from yolotr.checkpoints.container import save_checkpoint
from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.engine.training.assign import assign
from yolotr.engine.training.build import ModelBuilder
from yolotr.ops.boxes import within_reach
from yolotr.structures import Labels, Sample

COCO = np.float32(spec_of("yolov5n.yaml")["anchors"]).reshape(3, 3, 2)


@pytest.fixture(scope="module")
def weights(tmp_path_factory):
    """Its anchors were fitted to some data set."""
    model = build("yolov5n.yaml")
    path = tmp_path_factory.mktemp("anchors") / "a.pt"
    model.head.anchors.mul_(1.5)
    save_checkpoint(path, DetectorCheckpoint.of(model, 64))
    return str(path)


def anchors_for(cfg, weights, side):
    builder = ModelBuilder(cfg, weights)
    model = builder.build(["new", "classes"], 0)
    samples = [Sample(Path(), (4096, 4096), Labels.of([[0, 0, side, side + i] for i in (0, 0.1, 0.2)], [0] * 3))]
    builder.adapt_anchors(model, samples, 4096, 4.0)
    assert torch.equal(torch.tensor(model.spec["anchors"]).flatten().float(), model.head.anchors.flatten())
    return model.head.anchors.numpy()


@pytest.mark.parametrize("cfg", [None, "yolov5n.yaml", "yolov5n-tr.yaml"])
def test_tiny_boxes_change_no_pretrained_anchor(weights, cfg):
    np.testing.assert_array_equal(anchors_for(cfg, weights, side=2), 1.5 * COCO)


def test_huge_boxes_stretch_the_largest_alone(weights):
    anchors = anchors_for("yolov5n.yaml", weights, side=4000).reshape(-1, 2)
    np.testing.assert_array_equal(anchors[:-1], 1.5 * COCO.reshape(-1, 2)[:-1])
    assert within_reach(np.array([[4000, 4000]]), anchors).any()


def test_random_weights_get_fitted_anchors_and_custom_ones_are_used(weights, tmp_path):
    assert anchors_for("yolov5n.yaml", "", side=2).max() < 3
    (tmp_path / "custom.yaml").write_text(
        yaml.safe_dump(spec_of("yolov5n.yaml") | {"anchors": (2 * COCO).reshape(3, 6).tolist()})
    )
    np.testing.assert_array_equal(anchors_for(str(tmp_path / "custom.yaml"), weights, side=50), 2 * COCO)


@given(st.floats(0.5, 1200), st.floats(0.5, 1200))
def test_an_adopted_object_gets_an_anchor_that_reaches_it_and_others_keep_theirs(width, height):
    labels = [Labels.of([[0, 0, width, height]], [0])]
    strides = (8, 16, 32)
    shapes = [(1280 // stride, 1280 // stride) for stride in strides]
    strict, _ = assign(labels, COCO, strides, shapes, 4.0)
    table, _ = assign(labels, COCO, strides, shapes, 4.0, adopt_misfits=True)
    assert len(table) and within_reach(np.float32([[width, height]]), COCO[table[:, 0], table[:, 1]]).all()
    assert not len(strict) or strict.tolist() == table.tolist()


@pytest.mark.slow
def test_an_epoch_at_a_small_size_keeps_what_the_official_weights_know(cli, real):
    flags = "--weights", real("weights") / "yolov5n.pt", "--data", real("coco128"), "--imgsz", 160, "--noplots"
    before, after = metrics(cli.ok("val", *flags)), metrics(cli.ok("train", *flags, "--epochs", 1))
    assert after["map50"] > 0.75 * before["map50"] > 0.15
