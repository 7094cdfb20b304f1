import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from yolotr.data.anchors import coverage, fit_anchors


@given(st.integers(0, 1000), st.integers(1, 200))
def test_fitted_anchors_cover_the_boxes_and_grow_with_the_stride(seed, count):
    sizes = np.exp(np.random.default_rng(seed).normal((4, 2), 0.5, (count, 2)))
    anchors = fit_anchors(sizes, (32, 16, 8), 3)
    assert coverage(sizes, anchors, 4) == 1
    assert anchors[2].prod(1).max() <= anchors[0].prod(1).min() * 1.001
