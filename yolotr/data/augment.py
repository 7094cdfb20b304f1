"""Training augmentation. Every function draws from the generator that it is given, and changes none of its inputs."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from yolotr.config.hyperparameters import Hyperparameters
from yolotr.ops.boxes import clip, pairwise_iou, sides
from yolotr.ops.letterbox import GREY
from yolotr.structures import Labels

MIN_SIDE = 2
MIN_VISIBLE = 0.1


class Scene(NamedTuple):
    """An image, and its objects in its pixels."""

    image: np.ndarray
    labels: Labels


def mosaic(tiles: Sequence[Scene], size: tuple[int, int], rng: Generator) -> Scene:
    """Mosaic (Bochkovskiy et al., 2020): four scenes that meet at a random point of an image twice `size`."""
    height, width = 2 * size[0], 2 * size[1]
    image = np.full((height, width, 3), GREY[0], np.uint8)
    row = int(rng.uniform(0.25, 0.75) * height)
    column = int(rng.uniform(0.25, 0.75) * width)
    tile_labels = []
    for quarter, (tile, labels) in enumerate(tiles):
        top = row - tile.shape[0] if quarter < 2 else row
        left = column if quarter % 2 else column - tile.shape[1]
        visible = tile[max(-top, 0) : height - top, max(-left, 0) : width - left]
        image[max(top, 0) :, max(left, 0) :][: visible.shape[0], : visible.shape[1]] = visible
        tile_labels.append(_inside(labels.boxes + np.array([left, top] * 2), labels, (height, width)))
    return Scene(image, Labels.join(tile_labels))


def random_matrix(
    source: Sequence[int] | np.ndarray, target: tuple[int, int], zoom: float, hyp: Hyperparameters, rng: Generator
) -> np.ndarray:
    """A 3x3 map from a (height, width) `source` to the middle of `target`: tilted, turned, scaled, shifted, flipped."""
    tilt_x, tilt_y, turn, stretch, shear_x, shear_y, shift_x, shift_y = rng.uniform(-1, 1, 8)
    mirror_x, mirror_y = np.where(rng.random(2) < (hyp.fliplr, hyp.flipud), -1, 1)
    scale = zoom * max(1 + stretch * hyp.scale, 0.05)
    angle = math.radians(turn * hyp.degrees)
    cos, sin = scale * math.cos(angle), scale * math.sin(angle)
    skew_x, skew_y = (math.tan(math.radians(amount * hyp.shear)) for amount in (shear_x, shear_y))
    x = (0.5 + shift_x * hyp.translate) * target[1]
    y = (0.5 + shift_y * hyp.translate) * target[0]
    centring = np.array([[1, 0, -source[1] / 2], [0, 1, -source[0] / 2], [0, 0, 1]])
    rotation = np.array([[cos, sin, 0], [-sin, cos, 0], [tilt_x * hyp.perspective, tilt_y * hyp.perspective, 1]])
    placement = np.array([[mirror_x, skew_x, x], [skew_y, mirror_y, y], [0, 0, 1]])
    return placement @ rotation @ centring


def window(
    scene: Scene, centre: np.ndarray, size: tuple[int, int], zoom: float, hyp: Hyperparameters, rng: Generator
) -> Scene:
    """A warped view of `size` that shows the scene's xy `centre`, and as little as it can beyond the scene's edge."""
    half = np.array(size[::-1]) / zoom / 2
    scene_size = np.array(scene.image.shape[1::-1])
    reach = np.minimum(half, scene_size / 2)
    middle = np.clip(centre + 0.8 * half * rng.uniform(-1, 1, 2), reach, scene_size - reach)
    return warp(scene, random_matrix(2 * middle[::-1], size, zoom, replace(hyp, translate=0), rng), size)


def quartered(view: Callable[[int, tuple[int, int]], Scene], size: tuple[int, int], rng: Generator) -> Scene:
    """An image of `size` that a random point divides in four. `view(number, size)` makes each part."""
    row, column = (int(rng.uniform(0.35, 0.65) * side) for side in size)
    image = np.empty((*size, 3), np.uint8)
    part_labels = []
    for number, ((y1, y2), (x1, x2)) in enumerate(
        product([(0, row), (row, size[0])], [(0, column), (column, size[1])])
    ):
        image[y1:y2, x1:x2], labels = view(number, (y2 - y1, x2 - x1))
        part_labels.append(labels.moved(labels.boxes + np.array([x1, y1] * 2)))
    return Scene(image, Labels.join(part_labels))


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
    return Scene(image, _inside(np.concatenate([points.min(1), points.max(1)], 1), labels, size))


def _inside(boxes: np.ndarray, labels: Labels, size: tuple[int, int]) -> Labels:
    """`labels` at `boxes`, clipped to the image, without those of which too little is left."""
    clipped = clip(boxes, size)
    visible = sides(clipped)
    keep = (visible > MIN_SIDE).all(1) & (visible.prod(1) > MIN_VISIBLE * sides(boxes).prod(1))
    return labels.moved(clipped)[keep]


def copy_paste(scene: Scene, probability: float, rng: Generator) -> Scene:
    """Copy-Paste (Ghiasi et al., 2021) on boxes: each object may be repeated at a random place, if that is free."""
    image, labels = scene.image.copy(), scene.labels
    size = np.array(image.shape[1::-1])
    for row in np.flatnonzero(rng.random(len(labels)) < probability):
        box = labels.boxes[row]
        start, end = np.floor(box[:2]).astype(int), np.minimum(np.ceil(box[2:]).astype(int), size)
        shift = rng.integers(size - (end - start) + 1) - start
        copy = labels[np.array([row])].moved(box[None] + np.tile(shift, 2))
        if not pairwise_iou(copy.boxes, labels.boxes).any():
            (x1, y1), (x2, y2) = start + shift, end + shift
            image[y1:y2, x1:x2] = scene.image[start[1] : end[1], start[0] : end[0]]
            labels = Labels.join([labels, copy])
    return Scene(image, labels)


def mixup(first: Scene, second: Scene, rng: Generator) -> Scene:
    """Mixup (Zhang et al., 2018): s * first + (1 - s) * second with s ~ Beta(32, 32), and the objects of both."""
    share = rng.beta(32, 32)
    image = cv2.addWeighted(first.image, share, second.image, 1 - share, 0)
    return Scene(image, Labels.join([first.labels, second.labels]))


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
    """Random erasing (Zhong et al., 2020) inside a box, with this `probability`, so no one detail gives its class."""
    image, labels = scene
    chosen = labels.boxes[rng.random(len(labels)) < probability]
    image = image.copy() if len(chosen) else image
    for box, size in zip(chosen, sides(chosen), strict=True):
        patch = size * rng.uniform(0.2, 0.6, 2)
        corner = box[:2] + (size - patch) * rng.random(2)
        x1, y1 = corner.astype(int)
        x2, y2 = (corner + patch).astype(int)
        image[y1:y2, x1:x2] = rng.integers(0, 256, 3)
    return image
