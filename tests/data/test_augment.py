from dataclasses import replace

import numpy as np
import pytest

from yolotr.config.hyperparameters import resolve_hyperparameters
from yolotr.data.augment import Scene, mixup, random_matrix, warp
from yolotr.structures import Labels

STILL = resolve_hyperparameters("hyp.no-augmentation.yaml", None, ())
SIZE = (100, 200)


def scene(box, class_id=0, shade=0):
    return Scene(np.full((*SIZE, 3), shade, np.uint8), Labels.of([box], [class_id]))


def test_mixup_blends_the_images_and_keeps_the_objects_of_both():
    mixed = mixup(scene([0, 0, 9, 9], 1), scene([5, 5, 20, 20], 2, shade=200), np.random.default_rng(0))
    assert 60 < mixed.image.mean() < 140
    assert mixed.labels.class_id.tolist() == [1, 2]


@pytest.mark.parametrize(("flip", "expected"), [("fliplr", [170, 20, 190, 50]), ("flipud", [10, 50, 30, 80])])
def test_a_flip_is_about_the_axis_that_it_names(flip, expected):
    matrix = random_matrix(SIZE, SIZE, 1, replace(STILL, **{flip: 1}), np.random.default_rng(0))
    assert warp(scene([10, 20, 30, 50]), matrix, SIZE).labels.boxes.tolist() == [expected]


@pytest.mark.parametrize(("shift", "boxes"), [(-85, [[0, 0, 15, 50]]), (-95, [])])
def test_an_object_is_dropped_once_less_than_a_tenth_is_visible(shift, boxes):
    matrix = np.array([[1.0, 0, shift], [0, 1, 0], [0, 0, 1]])
    assert warp(scene([0, 0, 100, 50]), matrix, SIZE).labels.boxes.tolist() == boxes
