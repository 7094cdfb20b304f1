import numpy as np
import pytest

from yolotr.metrics.calibration import calibration_error


def test_overconfidence_and_underconfidence_do_not_cancel():
    probability = np.array([0.9, 0.9, 0.9, 0.3])
    right = np.array([True, False, False, True])
    assert calibration_error(probability, right) == pytest.approx(3 / 4 * (0.9 - 1 / 3) + 1 / 4 * (1 - 0.3))
