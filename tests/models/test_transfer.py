"""Weights follow a layer's role, and not its row."""

import torch

from tests.helpers import build, spec_of
from yolotr.checkpoints.transfer import transfer
from yolotr.models.detector import Detector


def test_an_extra_stage_moves_no_weights_to_the_wrong_layer():
    source = build("yolov5n.yaml")
    spec = spec_of("yolov5n.yaml")
    spec["backbone"] += [[-1, 1, "Conv", [1024, 3, 2]]]  # 10: P6
    spec["head"] = [
        [-1, 1, "Conv", [512, 1, 1]],  # 11: shaped like the first layer of the source's neck, but on P6
        [9, 1, "Conv", [512, 1, 1]],  # 12: that layer
        [[4, 6, 12], 1, "Detect", ["nc", "anchors"]],
    ]
    target = Detector(spec, source.names)
    untouched = target.model[11].conv.weight.clone()
    transfer(source, target, "a.pt")
    torch.testing.assert_close(target.model[:10].state_dict(), source.model[:10].state_dict())
    torch.testing.assert_close(target.model[12].state_dict(), source.model[10].state_dict())
    assert torch.equal(target.model[11].conv.weight, untouched)


def test_a_transformer_model_starts_with_the_features_of_the_baseline():
    source = build("yolov5n.yaml", busy=True)
    spec = spec_of("yolov5n-tr.yaml")
    spec["backbone"][8][3][-1]["bottlenecks"] = True
    target = Detector(spec, source.names).eval()
    transfer(source, target, "a.pt")
    images = torch.rand(1, 3, 64, 96)
    torch.testing.assert_close(target(images).grids, source(images).grids, atol=1e-3, rtol=1e-3)
