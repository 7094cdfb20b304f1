"""Weights follow a layer's role, and not its row."""

import torch

from tests.helpers import build, spec_of
from yolotr.checkpoints.container import save_checkpoint
from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.checkpoints.transfer import transfer
from yolotr.engine.training.build import ModelBuilder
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


def test_a_transformer_model_of_other_classes_starts_with_the_boxes_of_its_initial_weights(tmp_path):
    """The second round starts from a -tr model, which has kept the baseline's bottlenecks."""
    baseline = source = build("yolov5n.yaml", busy=True)
    images = torch.rand(1, 3, 64, 96)
    for name in ("sedan", "van"):
        save_checkpoint(tmp_path / "source.pt", DetectorCheckpoint.of(source, 64))
        source = ModelBuilder("yolov5n-tr.yaml", str(tmp_path / "source.pt")).build([name], 0).eval()
        torch.testing.assert_close(source(images).grids, baseline(images).grids, atol=1e-3, rtol=1e-3)
