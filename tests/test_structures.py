import pytest

from tests.helpers import detections


def test_detections_slice_and_name_a_bad_box():
    found = detections([[0, 0, 1, 1], [2, 2, 5, 5]], [2, 0], [0.9, 0.4])
    assert found[1].names == ["a"] and found[found.confidence > 0.5].names == ["c"] and len(found[:0]) == 0
    assert [each.names for each in found] == [["c"], ["a"]]
    with pytest.raises(ValueError, match=r"box 1 .*\[5.0, 2.0, 2.0, 5.0\]"):
        detections([[0, 0, 1, 1], [5, 2, 2, 5]], [0, 0], [1, 1])
