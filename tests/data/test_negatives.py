from unittest.mock import patch

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from yolotr.data.augment import Scene
from yolotr.data.negatives import (
    MAX_OBJECT_SHARE,
    _scrap,
    background_view,
    collage,
    paste_polygon,
    with_objects_covered,
)
from yolotr.structures import Labels

SIZES = st.tuples(st.integers(1, 70), st.integers(1, 70))
SEEDS = st.integers(0, 10**6)


def white_boxes(boxes, size=(60, 80)):
    image = np.zeros((*size, 3), np.uint8)
    for x1, y1, x2, y2 in boxes:
        image[y1:y2, x1:x2] = 255
    return Scene(image, Labels.of(boxes, [0] * len(boxes)))


@given(source=SIZES, size=SIZES, seed=SEEDS)
def test_a_negative_has_its_size_and_leaves_its_source_alone(source, size, seed):
    rng = np.random.default_rng(seed)
    image = rng.integers(0, 256, (*source, 3), np.uint8)
    image.flags.writeable = False
    scenes = [Scene(image, Labels.of([[0, 0, *source[::-1]]], [0])), Scene(image, Labels.of())]
    for negative in (collage(scenes, size, rng), background_view(image, size, rng)):
        assert (negative.shape, negative.dtype) == ((*size, 3), np.uint8)


@given(corner=st.tuples(st.integers(0, 40), st.integers(0, 30)), side=st.integers(2, 30), seed=SEEDS)
def test_a_scrap_shows_little_of_an_object(corner, side, seed):
    scene = white_boxes([[*corner, corner[0] + side, corner[1] + side]])
    scrap = _scrap(scene, np.random.default_rng(seed))
    assert (scrap[..., 0] == 255).sum() < MAX_OBJECT_SHARE * side**2


def test_covered_objects_are_gone_and_their_surroundings_stay():
    scene = white_boxes([[5, 5, 30, 40], [50, 20, 80, 60]])
    image, labels = with_objects_covered(scene, np.full_like(scene.image, 7))
    assert not len(labels)
    assert (image[8:37, 8:27] == 7).all() and (image[23:, 53:] == 7).all()
    assert not image[:, 34:46].any()


@given(seed=SEEDS)
def test_small_objects_never_get_into_a_collage_whole(seed):
    """Every window of this scene holds a whole object, so there is nothing to make a collage of but grey."""
    scene = white_boxes([[x, y, x + 2, y + 2] for x in range(0, 78, 3) for y in range(0, 58, 3)])
    with patch("yolotr.data.negatives.NOISE_SHARE", 0):
        image = collage([scene], (60, 80), np.random.default_rng(seed))
    assert 20 < image.min() <= image.max() < 220


def test_a_polygon_is_filled_or_outlined():
    square = np.array([[10, 10], [40, 10], [40, 40], [10, 40]])
    filled, outlined = np.zeros((2, 50, 60, 3), np.uint8)
    for image, outline in ((filled, 0), (outlined, 5)):
        paste_polygon(image, square, lambda size: np.full((*size, 3), 200, np.uint8), outline)
    assert filled[25, [9, 12, 25, 50], 0].tolist() == [0, 200, 200, 0]
    assert outlined[25, [9, 11, 25, 50], 0].tolist() == [200, 200, 0, 0]
