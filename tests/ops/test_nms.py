import numpy as np
import pytest

from yolotr.ops.nms import suppress

BOX = [0, 0, 10, 10]
APART = [20, 0, 30, 10]


@pytest.mark.parametrize(("class_id", "kept"), [(None, [1]), (np.array([0, 0]), [1]), (np.array([0, 1]), [1, 0])])
def test_only_boxes_of_one_class_suppress_each_other(class_id, kept):
    assert suppress(np.array([BOX, BOX], np.float32), np.array([0.5, 0.9]), 0.5, class_id).tolist() == kept


def test_a_weak_box_survives_behind_many_copies_of_a_strong_one():
    boxes = np.array([BOX] * 100 + [APART], np.float32)
    assert suppress(boxes, np.linspace(1, 0.1, 101), 0.5, None, 2).tolist() == [0, 100]
