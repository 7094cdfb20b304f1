import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torchvision.ops import complete_box_iou_loss

from tests.helpers import build, to_corners
from yolotr.config.hyperparameters import resolve_hyperparameters
from yolotr.engine.training.assign import assign
from yolotr.engine.training.losses import LOSS_NAMES, DetectionLoss, complete_iou
from yolotr.engine.training.muon import orthogonalise
from yolotr.engine.training.schedule import Schedule
from yolotr.models.heads import Detect, HeadOutput
from yolotr.ops.boxes import to_centres
from yolotr.structures import Labels

ANCHORS = np.array([[[10, 10], [20, 20]], [[40, 40], [200, 200]]], np.float32)
HYP = resolve_hyperparameters(None, None, ())


def assigned(*labels):
    table, object_index = assign(labels, ANCHORS, (8, 16), [(8, 16), (4, 8)], 4.0)
    objects = Labels.join(labels)
    return table, Labels(objects.boxes[object_index], objects.class_id[object_index])


def test_an_object_gets_its_cell_and_the_two_nearer_neighbours():
    table, wanted = assigned(Labels.of(), Labels.of(to_corners(np.array([[18, 30, 4, 4]])), [2]))
    assert table.tolist() == [[0, 0, 1, 3, 2], [0, 0, 1, 3, 1], [0, 0, 1, 4, 2]]
    assert wanted.class_id.tolist() == [2, 2, 2]


@given(st.lists(st.tuples(st.floats(0, 128), st.floats(0, 64), *[st.floats(1, 128)] * 2), max_size=5))
def test_every_assigned_cell_can_reach_its_object(rows):
    table, wanted = assigned(Labels.of(to_corners(np.array(rows).reshape(-1, 4)), [0] * len(rows)))
    centres = to_centres(wanted.boxes)
    offset = centres[:, :2] / np.array([8, 16])[table[:, :1]] - table[:, [4, 3]]
    assert ((offset >= -0.5) & (offset <= 1.5)).all()
    assert (centres[:, 2:] < 4 * ANCHORS[table[:, 0], table[:, 1]]).all()
    assert (np.diff(table[:, 0] * 2 + table[:, 1]) >= 0).all()


@pytest.mark.parametrize(("width", "anchors"), [(39, [0, 1]), (41, [1]), (5.1, [0, 1]), (4.9, [0])])
def test_an_anchor_takes_objects_within_a_factor_of_four(width, anchors):
    table, _ = assigned(Labels.of([[0, 0, width, 15]], [0]))
    assert sorted(set(table[table[:, 0] == 0, 1])) == anchors


def test_ciou_has_the_value_and_the_gradient_of_torchvisions():
    boxes = torch.tensor([[0.0, 0, 30, 5], [2, 3, 9, 20], [50, 50, 60, 90]], requires_grad=True)
    targets = torch.tensor([[1.0, 1, 12, 19]]).expand(3, 4)
    losses = 1 - complete_iou(boxes, targets)
    expected = complete_box_iou_loss(boxes, targets)
    torch.testing.assert_close(losses, expected)
    torch.testing.assert_close(torch.autograd.grad(losses.sum(), boxes), torch.autograd.grad(expected.sum(), boxes))


def test_objectness_learns_the_iou_of_the_cells_box():
    head = Detect([4], [8], 1, torch.full((1, 1, 2), 8.0))
    grid = torch.zeros(1, 2, 2, 1, 5, requires_grad=True)  # every box is its cell
    labels = [Labels.of([[10, 2, 14, 6]], [0])]  # the middle quarter of the second cell
    criterion = DetectionLoss(head, HYP, 640)
    criterion(head, HeadOutput([grid], [torch.zeros(1, 4, 2, 2)]), labels)["obj_loss"].backward()
    # The gradient of binary cross-entropy at a logit of 0 is 0.5 - target.
    targets = 0.5 - grid.grad[..., 4].flatten() * 4 / criterion.object_gains[0]
    assert targets.tolist() == pytest.approx([0, 0.25, 0, 0], abs=1e-5)


@pytest.mark.parametrize("name", ["yolov5n.yaml", "yolov5n-tr.yaml"])
@pytest.mark.parametrize("labels", [Labels.of(), Labels.of([[0, 0, 3, 4]], [1]), Labels.of([[8, 8, 50, 40]], [1])])
@pytest.mark.parametrize("classes", [2, 3])
def test_losses_are_fp32_and_finite_with_few_or_no_objects(name, labels, classes):
    model = build(name, classes).train()
    with torch.autocast("cpu", torch.bfloat16):
        output = model(torch.rand(2, 3, 64, 64))
    named = DetectionLoss(model.head, HYP, 64)(model.head, output, [labels, Labels.of()])
    assert tuple(named) == LOSS_NAMES
    losses = torch.stack(list(named.values()))
    losses.sum().backward()
    assert losses.dtype == output.grids[0].dtype == torch.float32
    assert (losses > 0).tolist() == [bool(len(labels)), True, bool(len(labels))]
    assert all(p.grad.isfinite().all() for p in model.parameters() if p.grad is not None)


@pytest.mark.parametrize("cosine", [False, True])
def test_the_schedule_warms_up_and_ends_low(cosine):
    schedule = Schedule(HYP, epochs=100, steps_per_epoch=50, batch_size=16, cosine=cosine)
    assert [schedule.warmup(step) for step in (74, 149, 999)] == [0.5, 1, 1]
    assert [schedule.rate(step) for step in (0, 2500, 5000)] == pytest.approx([0.01, 0.00505, 0.0001])
    assert (schedule.rate(1000) > 0.009) == cosine
    assert [schedule.batches_per_update(step) for step in (0, 149)] == [1, 4]


@pytest.mark.parametrize("shape", [(3, 16, 48), (2, 48, 16)])
def test_orthogonalise_evens_out_singular_values(shape):
    torch.manual_seed(0)
    values = torch.linalg.svdvals(orthogonalise(1e-3 * torch.randn(shape)))
    assert values.min() > 0.6 and values.max() < 1.4
