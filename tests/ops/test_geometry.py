import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torchvision.ops import box_iou, complete_box_iou_loss

from tests.helpers import detections
from yolotr.data.anchors import coverage, fit_anchors
from yolotr.engine.training.losses import complete_iou
from yolotr.models.cells import box_means
from yolotr.ops.boxes import pairwise_iou, to_centres, to_corners
from yolotr.ops.letterbox import Letterbox

box = st.tuples(*[st.floats(0, 500, width=32)] * 2, *[st.floats(1, 300, width=32)] * 2)
boxes = st.lists(box, min_size=1, max_size=6).map(lambda rows: to_corners(np.array(rows)))
size = st.tuples(st.integers(1, 1500), st.integers(1, 1500))


@given(boxes)
def test_box_forms_round_trip(a):
    np.testing.assert_allclose(to_corners(to_centres(a)), a, atol=1e-9)


@given(boxes, boxes)
def test_iou_agrees_with_torchvision(a, b):
    np.testing.assert_allclose(pairwise_iou(a, b), box_iou(torch.tensor(a), torch.tensor(b)), atol=1e-9)


@given(boxes, boxes)
def test_complete_iou_agrees_with_torchvision(a, b):
    a, b = torch.tensor(a[: len(b)]), torch.tensor(b[: len(a)])
    torch.testing.assert_close(1 - complete_iou(a, b), complete_box_iou_loss(a, b), atol=1e-5, rtol=0)


@given(size, st.sampled_from([64, 128, 640]), st.sampled_from([0, 16]))
def test_letterbox_puts_boxes_where_the_picture_is(original, limit, border):
    frame = Letterbox.fit(original, (limit, limit), 32, border)
    canvas = frame.apply(np.full((*original, 3), 255, np.uint8))
    assert canvas.shape[:2] == frame.canvas and not any(side % 32 for side in frame.canvas)
    rows, columns = np.nonzero(canvas[..., 0] == 255)
    whole = np.array([[0, 0, original[1], original[0]]], np.float32)
    drawn = [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]
    slack = 1.01 if min(original) * 4 >= max(original) else 6  # a sliver's short side rounds coarsely
    np.testing.assert_allclose(frame.to_canvas(whole)[0], drawn, atol=slack)
    np.testing.assert_allclose(frame.to_original(frame.to_canvas(whole)), whole, atol=0.01)


@given(st.integers(0, 12), st.integers(0, 8), st.integers(2, 12), st.integers(2, 12))
def test_box_means_are_the_mean_inside_the_box(x, y, wide, high):
    grid = torch.randn(2, 3, 5, 6, generator=torch.Generator().manual_seed(0))
    quarters = grid.repeat_interleave(4, 2).repeat_interleave(4, 3)
    found = box_means(grid, torch.tensor([[[x, y, x + wide, y + high]]] * 2) / 4)[1]
    torch.testing.assert_close(found[0], quarters[1, :, y : y + high, x : x + wide].mean((1, 2)), atol=1e-5, rtol=0)


def test_box_means_give_a_box_outside_the_map_the_nearest_cell():
    grid = torch.randn(1, 3, 4, 4)
    found = box_means(grid, torch.tensor([[[9.0, -3, 9.1, -2]]]))[0]
    torch.testing.assert_close(found[0], grid[0, :, 0, 3], atol=1e-5, rtol=0)


@given(st.integers(0, 1000), st.integers(1, 200))
def test_fitted_anchors_cover_the_boxes_and_grow_with_the_stride(seed, count):
    sizes = np.exp(np.random.default_rng(seed).normal((4, 2), 0.5, (count, 2)))
    anchors = fit_anchors(sizes, (32, 16, 8), 3)
    assert coverage(sizes, anchors, 4) == 1
    assert anchors[2].prod(1).max() <= anchors[0].prod(1).min() * 1.001


def test_detections_slice_and_name_a_bad_box():
    found = detections([[0, 0, 1, 1], [2, 2, 5, 5]], [2, 0], [0.9, 0.4])
    assert found[1].names == ["a"] and found[found.confidence > 0.5].names == ["c"] and len(found[:0]) == 0
    assert [each.names for each in found] == [["c"], ["a"]]
    with pytest.raises(ValueError, match=r"box 1 .*\[5.0, 2.0, 2.0, 5.0\]"):
        detections([[0, 0, 1, 1], [5, 2, 2, 5]], [0, 0], [1, 1])
