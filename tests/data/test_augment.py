from dataclasses import replace

import numpy as np
import pytest

from yolotr.config.hyperparameters import resolve_hyperparameters
from yolotr.data.augment import Scene, copy_paste, mixup, random_matrix, warp
from yolotr.structures import Labels

STILL = resolve_hyperparameters("hyp.no-augmentation.yaml", None, ())
SIZE = (100, 200)


def scene(box, class_id=0, shade=0):
    return Scene(np.full((*SIZE, 3), shade, np.uint8), Labels.of([box], [class_id]))


def test_mixup_blends_the_images_and_keeps_the_objects_of_both():
    mixed = mixup(scene([0, 0, 9, 9], 1), scene([5, 5, 20, 20], 2, shade=200), np.random.default_rng(0))
    assert 60 < mixed.image.mean() < 140
    assert mixed.labels.class_id.tolist() == [1, 2]


@pytest.mark.parametrize("seed", range(8))
def test_copy_paste_repeats_an_objects_pixels_and_label_and_covers_no_object(seed):
    original = scene([10, 20, 30, 50], class_id=3)
    original.image[20:50, 10:30] = 255
    image, labels = copy_paste(original, 1, np.random.default_rng(seed))
    assert labels.class_id.tolist() in ([3], [3, 3]) and (seed or len(labels) == 2)
    assert all(image[y1:y2, x1:x2].all() for x1, y1, x2, y2 in labels.boxes.astype(int))
    assert image.sum() == len(labels) * original.image.sum()


@pytest.mark.parametrize(("flip", "expected"), [("fliplr", [170, 20, 190, 50]), ("flipud", [10, 50, 30, 80])])
def test_a_flip_is_about_the_axis_that_it_names(flip, expected):
    matrix = random_matrix(SIZE, SIZE, 1, replace(STILL, **{flip: 1}), np.random.default_rng(0))
    assert warp(scene([10, 20, 30, 50]), matrix, SIZE).labels.boxes.tolist() == [expected]


@pytest.mark.parametrize(("shift", "boxes"), [(-85, [[0, 0, 15, 50]]), (-95, [])])
def test_an_object_is_dropped_once_less_than_a_tenth_is_visible(shift, boxes):
    matrix = np.array([[1.0, 0, shift], [0, 1, 0], [0, 0, 1]])
    assert warp(scene([0, 0, 100, 50]), matrix, SIZE).labels.boxes.tolist() == boxes
