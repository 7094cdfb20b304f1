"""The box around each shape, against points on its outline or pixels of its mask."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from pycocotools import mask as coco_masks

from yolotr.data.annotations.shapes import around_ellipse, around_hinged_rectangle, around_turned_box
from yolotr.data.formats.masks import around_brush_mask, around_coco_mask

SIDES = st.floats(1, 500)
ANGLES = st.floats(-7, 7)
MASKS = arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=9)).filter(np.any)


def bounds(points, angle, pivot):
    """Points are complex, with y downwards, so that a product turns them clockwise."""
    turned = (np.array(points) - pivot) * np.exp(1j * angle) + pivot
    return turned.real.min(), turned.imag.min(), turned.real.max(), turned.imag.max()


def pixel_bounds(mask):
    rows, columns = np.nonzero(mask)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


@given(SIDES, SIDES, ANGLES)
def test_rectangles(width, height, angle):
    corners = np.array([0, width, width + height * 1j, height * 1j]) + (3 + 4j)
    about_centre = around_turned_box((3, 4, 3 + width, 4 + height), angle)
    about_corner = around_hinged_rectangle((3, 4), width, height, angle)
    assert about_centre == pytest.approx(bounds(corners, angle, corners.mean()), abs=1e-6)
    assert about_corner == pytest.approx(bounds(corners, angle, corners[0]), abs=1e-6)


@given(SIDES, SIDES, ANGLES)
def test_ellipses(radius_x, radius_y, angle):
    steps = np.linspace(0, 2 * math.pi, 5000)
    outline = 3 + 4j + radius_x * np.cos(steps) + 1j * radius_y * np.sin(steps)
    assert around_ellipse((3, 4), radius_x, radius_y, angle) == pytest.approx(bounds(outline, angle, 3 + 4j), abs=0.01)


@given(MASKS, st.integers(1, 30))
def test_coco_masks(mask, scale):
    mask = mask.repeat(scale, 0).repeat(scale, 1)
    encoded = coco_masks.encode(np.asfortranarray(mask, np.uint8))
    assert around_coco_mask({"size": encoded["size"], "counts": encoded["counts"].decode()}) == pixel_bounds(mask)


@given(MASKS, st.booleans())
def test_brush_masks(mask, repeats):
    bits = f"{4 * mask.size:032b}{7:05b}" + f"{2:04b}" * 4
    for pixel in mask.ravel():
        bits += f"{repeats:d}00{3:03b}" + f"{255 * int(pixel):08b}" * (1 if repeats else 4)
    content = np.packbits([int(bit) for bit in bits]).tolist()
    assert around_brush_mask(content, mask.shape[1]) == pixel_bounds(mask)
