import numpy as np
import torch
from hypothesis import given
from hypothesis import strategies as st
from torchvision.ops import box_iou

from tests.helpers import to_corners
from yolotr.ops.boxes import pairwise_iou, to_centres

box = st.tuples(*[st.floats(0, 500, width=32)] * 2, *[st.floats(1, 300, width=32)] * 2)

boxes = st.lists(box, min_size=1, max_size=6).map(lambda rows: to_corners(np.array(rows)))


@given(boxes)
def test_box_forms_round_trip(a):
    np.testing.assert_allclose(to_corners(to_centres(a)), a, atol=1e-9)


@given(boxes, boxes)
def test_iou_agrees_with_torchvision(a, b):
    np.testing.assert_allclose(pairwise_iou(a, b), box_iou(torch.tensor(a), torch.tensor(b)), atol=1e-9)
