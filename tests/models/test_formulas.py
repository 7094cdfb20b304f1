"""The model's formulas, against values that are worked out by hand."""

import math

import numpy as np
import pytest
import torch

from tests.helpers import CPU
from yolotr.models.cells import Cells
from yolotr.models.heads import Detect
from yolotr.models.transformer import WindowEncoder


@pytest.mark.parametrize(
    ("slot", "sigmoids", "box"),
    [
        # (level, anchor, image, row, column); x, y, width, height; xyxy
        ((0, 0, 0, 1, 2), (0.5, 0.5, 0.5, 0.5), (15, 2, 25, 22)),
        ((0, 1, 0, 0, 3), (0.75, 0.25, 0.25, 0.75), (28, -45, 36, 45)),
        ((1, 0, 0, 1, 0), (0.25, 0.75, 0.5, 0.25), (-25, 24, 25, 40)),
    ],
)
def test_boxes_are_decoded_by_yolov5s_formulas(slot, sigmoids, box):
    anchors = torch.tensor([[[10.0, 20], [32, 40]], [[50, 64], [70, 80]]])
    head = Detect([4, 4], [8, 16], 1, anchors)
    logits = torch.tensor([[*sigmoids, 0.9]]).logit()
    boxes, objectness = head.decode_logits(logits, Cells(np.array([slot]), anchors.shape, CPU))
    assert boxes[0].tolist() == pytest.approx(box, abs=1e-4)
    assert objectness.tolist() == pytest.approx([0.9])


@pytest.mark.parametrize(("height", "width"), [(4, 2), (8, 2)])
def test_the_position_embedding_keeps_its_rows_in_a_narrow_window(height, width):
    encoder = WindowEncoder(8, depth=1, window=4, heads=2)
    encoder.position.data[:] = torch.arange(4.0)[:, None]
    rows = torch.arange(height) % 4.0
    torch.testing.assert_close(encoder(torch.zeros(1, 8, height, width)), rows[:, None].expand(1, 8, height, width))


def test_a_new_head_expects_eight_objects_in_an_image():
    head = Detect([4096], [32], 1, torch.ones(1, 1, 2))
    assert math.exp(head.box[0].bias[4].item()) * 20 * 20 == pytest.approx(8, rel=0.02)
