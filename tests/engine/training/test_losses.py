import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import build
from yolotr.config.hyperparameters import resolve_hyperparameters
from yolotr.engine.training.assign import assign
from yolotr.engine.training.losses import DetectionLoss
from yolotr.engine.training.optimizers import Schedule, orthogonalise
from yolotr.ops.boxes import to_centres, to_corners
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


@pytest.mark.parametrize("name", ["yolov5n.yaml", "yolov5n-tr.yaml"])
@pytest.mark.parametrize("labels", [Labels.of(), Labels.of([[0, 0, 3, 4]], [1]), Labels.of([[8, 8, 50, 40]], [1])])
@pytest.mark.parametrize("classes", [2, 3])
def test_losses_are_fp32_and_finite_with_few_or_no_objects(name, labels, classes):
    model = build(name, classes).train()
    with torch.autocast("cpu", torch.bfloat16):
        output = model(torch.rand(2, 3, 64, 64))
    losses = DetectionLoss(model.head, HYP, 64)(model.head, output, [labels, Labels.of()])
    losses.sum().backward()
    assert losses.dtype == output.grids[0].dtype == torch.float32
    assert (losses > 0).tolist() == [bool(len(labels)), True, bool(len(labels))]
    assert all(p.grad.isfinite().all() for p in model.parameters() if p.grad is not None)


@pytest.mark.parametrize("cosine", [False, True])
def test_the_schedule_warms_up_and_ends_low(cosine):
    schedule = Schedule(HYP, epochs=100, steps_per_epoch=50, batch_size=16, cosine=cosine)
    assert [schedule.warmth(step) for step in (74, 149, 999)] == [0.5, 1, 1]
    assert [schedule.rate(step) for step in (0, 2500, 5000)] == pytest.approx([0.01, 0.00505, 0.0001])
    assert (schedule.rate(1000) > 0.009) == cosine
    assert [schedule.batches_per_update(step) for step in (0, 149)] == [1, 4]


@pytest.mark.parametrize("shape", [(3, 16, 48), (2, 48, 16)])
def test_orthogonalise_evens_out_singular_values(shape):
    torch.manual_seed(0)
    values = torch.linalg.svdvals(orthogonalise(1e-3 * torch.randn(shape)))
    assert values.min() > 0.6 and values.max() < 1.4
