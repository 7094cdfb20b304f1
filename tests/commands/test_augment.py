from dataclasses import replace

import numpy as np
import pytest

from tests.helpers import TINY
from yolotr import load
from yolotr.checkpoints.container import load_detector, save_checkpoint
from yolotr.engine.inference.backends.pytorch import TorchBackend
from yolotr.io.images import read_image
from yolotr.ops.boxes import pairwise_iou


def test_boxes_from_the_mirrored_view_come_back_to_their_side(toy):
    """The cars are in the left half, where a box that stayed mirrored would overlap none."""
    paths = sorted(toy.parent.glob("images/val/*.jpg"))
    images = [np.pad(read_image(path), [(0, 0), (0, 128), (0, 0)], constant_values=190) for path in paths]
    options = {"imgsz": 128, "conf_thres": 0.5, "iou_thres": 1.0, "precision": "fp32"}
    plain, joined = (load(TINY, augment=augment, **options)(images) for augment in (False, True))
    assert sum(map(len, joined)) > 1.2 * sum(map(len, plain)) > 0
    for one, several in zip(plain, joined, strict=True):
        assert pairwise_iou(one.boxes, several.boxes).max(0).min() > 0.3


@pytest.mark.parametrize("mirror_safe", [True, False])
def test_no_view_is_mirrored_for_a_model_that_was_trained_without_flips(tmp_path, monkeypatch, mirror_safe):
    tiny = load_detector(TINY)
    save_checkpoint(tmp_path / "m.pt", replace(tiny, metadata=replace(tiny.metadata, mirror_safe=mirror_safe)))
    corners = []
    forward = TorchBackend.forward

    def watched(backend, canvases, nms):
        corners.append(canvases[0, 0, 0, 0])
        return forward(backend, canvases, nms)

    model = load(tmp_path / "m.pt", augment=True)
    monkeypatch.setattr(TorchBackend, "forward", watched)
    model(np.pad(np.zeros((64, 32, 3), np.uint8), [(0, 0), (0, 32), (0, 0)], constant_values=255))
    assert sorted(corners) == [0, 0, 255 * mirror_safe]
