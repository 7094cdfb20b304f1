import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from yolotr.ops.letterbox import Letterbox

size = st.tuples(st.integers(1, 1500), st.integers(1, 1500))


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


def test_a_box_that_reaches_into_the_padding_is_clipped_to_the_image():
    letterbox = Letterbox.fit((720, 1280), (640, 640), 32)
    assert letterbox.to_original(np.array([[-5, 2, 100, 380]], np.float32)).tolist() == [[0, 0, 200, 720]]
