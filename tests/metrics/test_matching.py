import numpy as np
import pytest

from yolotr.errors import DataError
from yolotr.metrics.matching import match, match_names


@pytest.mark.parametrize(
    ("overlaps", "expected"),
    [
        ([[0.6, 0.9], [0.7, 0.8]], [[1, 0], [1, -1]]),
        ([[0.6], [0.9]], [[0, -1], [-1, 0]]),
        ([[0.5, 0.1]], [[0], [-1]]),
        ([[0.8, 0.8], [0.8, 0.0]], [[1, 0], [1, 0]]),
    ],
    ids=["best free object", "thresholds apart", "at the threshold", "of equals the last"],
)
def test_greedy_matching(overlaps, expected):
    assert match(np.array(overlaps), np.array([0.5, 0.75])).tolist() == expected


def test_classes_are_matched_by_name():
    ids, names = match_names(["van", "bus", "car"], ["car", "tram", "van"], labelled={0, 2})
    assert [names[i] for i in ids] == ["van", "bus", "car"] and names[:3] == ["car", "tram", "van"]
    with pytest.raises(DataError, match="the model has no 'tram'"):
        match_names(["van", "car"], ["car", "tram"], labelled={1})
    with pytest.raises(DataError, match="several called 'car'"):
        match_names(["van", "car"], ["car", "car", "van"], labelled={0})
