import numpy as np
import torch
from hypothesis import given
from hypothesis import strategies as st
from torchvision.ops import complete_box_iou_loss

from tests.helpers import to_corners
from yolotr.engine.training.losses import complete_iou

box = st.tuples(*[st.floats(0, 500, width=32)] * 2, *[st.floats(1, 300, width=32)] * 2)

boxes = st.lists(box, min_size=1, max_size=6).map(lambda rows: to_corners(np.array(rows)))


@given(boxes, boxes)
def test_complete_iou_agrees_with_torchvision(a, b):
    a, b = torch.tensor(a[: len(b)]), torch.tensor(b[: len(a)])
    torch.testing.assert_close(1 - complete_iou(a, b), complete_box_iou_loss(a, b), atol=1e-5, rtol=0)
