"""Training augmentation. Every function draws from the generator that it is given, and changes none of its inputs."""

import math
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from yolotr.config.hyperparameters import Hyperparameters
from yolotr.ops.boxes import clip, sides
from yolotr.ops.letterbox import GREY
from yolotr.structures import Labels

Scene = tuple[np.ndarray, Labels]

MIN_SIDE = 2
MIN_VISIBLE = 0.1


def mosaic(tiles: Sequence[Scene], size: tuple[int, int], rng: Generator) -> Scene:
    """Four scenes that meet at a random point of a picture twice `size`."""
    height, width = 2 * size[0], 2 * size[1]
    image = np.full((height, width, 3), GREY[0], np.uint8)
    row, column = int(rng.uniform(0.25, 0.75) * height), int(rng.uniform(0.25, 0.75) * width)
    parts = []
    for quarter, (tile, labels) in enumerate(tiles):
        top = row - tile.shape[0] if quarter < 2 else row
        left = column if quarter % 2 else column - tile.shape[1]
        visible = tile[max(-top, 0) : height - top, max(-left, 0) : width - left]
        image[max(top, 0) :, max(left, 0) :][: visible.shape[0], : visible.shape[1]] = visible
        parts.append(_inside(labels.boxes + np.array([left, top] * 2), labels, (height, width)))
    return image, Labels.join(parts)


def random_matrix(
    source: Sequence[int], target: tuple[int, int], zoom: float, hyp: Hyperparameters, rng: Generator
) -> np.ndarray:
    """A 3x3 map from a (height, width) `source` to the middle of `target`: tilted, turned, scaled, shifted, flipped."""
    tilt_x, tilt_y, turn, stretch, shear_x, shear_y, shift_x, shift_y = rng.uniform(-1, 1, 8)
    mirror_x, mirror_y = np.where(rng.random(2) < (hyp.fliplr, hyp.flipud), -1, 1)
    scale, angle = zoom * max(1 + stretch * hyp.scale, 0.05), math.radians(turn * hyp.degrees)
    cos, sin = scale * math.cos(angle), scale * math.sin(angle)
    lean_x, lean_y = (math.tan(math.radians(amount * hyp.shear)) for amount in (shear_x, shear_y))
    x, y = (0.5 + shift_x * hyp.translate) * target[1], (0.5 + shift_y * hyp.translate) * target[0]
    centre = np.array([[1, 0, -source[1] / 2], [0, 1, -source[0] / 2], [0, 0, 1]])
    spin = np.array([[cos, sin, 0], [-sin, cos, 0], [tilt_x * hyp.perspective, tilt_y * hyp.perspective, 1]])
    place = np.array([[mirror_x, lean_x, x], [lean_y, mirror_y, y], [0, 0, 1]])
    return place @ spin @ centre


def warp(scene: Scene, matrix: np.ndarray, size: tuple[int, int]) -> Scene:
    """Apply a 3x3 map. A box becomes the hull of its corners."""
    image, labels = scene
    # Boxes count from a pixel's corner, OpenCV from its centre.
    half = np.array([[0, 0, 0.5], [0, 0, 0.5], [0, 0, 0]])
    on_pixels = (np.eye(3) - half) @ matrix @ (np.eye(3) + half)
    if matrix[2, :2].any():
        image = cv2.warpPerspective(image, on_pixels, size[::-1], borderValue=GREY)
    else:
        image = cv2.warpAffine(image, on_pixels[:2], size[::-1], borderValue=GREY)
    corners = labels.boxes[:, [[0, 1], [2, 1], [0, 3], [2, 3]]] @ matrix[:, :2].T + matrix[:, 2]
    points = corners[..., :2] / corners[..., 2:]
    return image, _inside(np.concatenate([points.min(1), points.max(1)], 1), labels, size)


def _inside(boxes: np.ndarray, labels: Labels, size: tuple[int, int]) -> Labels:
    """`labels` at `boxes`, clipped to the picture, without those of which too little is left."""
    clipped = clip(boxes, size)
    left = sides(clipped)
    keep = (left > MIN_SIDE).all(1) & (left.prod(1) > MIN_VISIBLE * sides(boxes).prod(1))
    return labels.moved(clipped)[keep]


def mixup(first: Scene, second: Scene, rng: Generator) -> Scene:
    share = rng.beta(32, 32)
    return cv2.addWeighted(first[0], share, second[0], 1 - share, 0), Labels.join([first[1], second[1]])


def shift_colours(image: np.ndarray, hyp: Hyperparameters, rng: Generator) -> np.ndarray:
    """Turn the hue by up to `hsv_h` of the circle, and scale saturation and value by up to `hsv_s` and `hsv_v`."""
    if not (hyp.hsv_h or hyp.hsv_s or hyp.hsv_v):
        return image
    hue, saturation, value = rng.uniform(-1, 1, 3) * (hyp.hsv_h, hyp.hsv_s, hyp.hsv_v)
    table = np.minimum(np.arange(256)[:, None] * np.array([1, 1 + saturation, 1 + value]), 255)
    table[:, 0] = (table[:, 0] + round(180 * hue)) % 180
    hsv = cv2.LUT(cv2.cvtColor(image, cv2.COLOR_RGB2HSV), table.round().astype(np.uint8)[None])
    return cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB)


def erase(scene: Scene, probability: float, rng: Generator) -> np.ndarray:
    """Hide a part of some objects, so that no single detail has to give the class away."""
    image, labels = scene
    chosen = labels.boxes[rng.random(len(labels)) < probability]
    image = image.copy() if len(chosen) else image
    for box, size in zip(chosen, sides(chosen), strict=True):
        patch = size * rng.uniform(0.2, 0.6, 2)
        corner = box[:2] + (size - patch) * rng.random(2)
        (x1, y1), (x2, y2) = corner.astype(int), (corner + patch).astype(int)
        image[y1:y2, x1:x2] = rng.integers(0, 256, 3)
    return image
