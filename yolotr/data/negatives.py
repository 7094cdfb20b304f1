"""Training images that hold no object: collages of the data set's own pixels, and views of background photos.

A detector whose training images all hold an object learns that every image does. These teach it otherwise. Sizes are
(height, width), and every function draws from the generator that it is given.
"""

import math
from collections.abc import Callable, Sequence

import cv2
import numpy as np
from numpy.random import Generator

from yolotr.data.augment import Scene
from yolotr.io.images import crop
from yolotr.ops.boxes import share_inside, sides
from yolotr.ops.letterbox import GREY, resize

MAX_OBJECT_SHARE = 0.3
"""A scrap shows less than this share of any object."""
MIN_SCRAMBLED_AREA = 1 / 16
"""An object that fills less of its image is only moved by scrambling, and stays what it is."""
SCRAP_TRIALS = 24
NOISE_SHARE = 0.3
"""Of the scraps. Noise stands in for the foliage, grass and fur that a data set may lack."""
NOISE_SIDE = 128
MAX_LEAVES = 12
BACKGROUND_ZOOM = 3


def collage(scenes: Sequence[Scene], size: tuple[int, int], rng: Generator) -> np.ndarray:
    """An image with the colours and the textures of `scenes`, in which none of their objects can be made out."""
    kind = rng.integers(3)
    if kind == 0 and _can_be_scrambled(scenes[0]):
        return _scrambled(scenes[0].image, size, rng)
    scraps = [fractal_noise(rng) if rng.random() < NOISE_SHARE else _scrap(scene, rng) for scene in scenes]
    image = texture(scraps[0], size, rng)
    if kind == 1:
        return _bent(image, 4, 0.08 * rng.random(), rng)
    _cover_with_leaves(image, scraps, rng)
    return _bent(image, 5, 0.06, rng) if rng.random() < 0.5 else image


def background_view(image: np.ndarray, size: tuple[int, int], rng: Generator) -> np.ndarray:
    """A random part of the image, perhaps turned and recoloured, so that a few photos give many views."""
    frame = np.array(image.shape[1::-1])
    window = frame * rng.uniform(0.7, 1, 2) / BACKGROUND_ZOOM ** rng.random()
    corner = (frame - window) * rng.random(2)
    part = crop(image, np.concatenate([corner, corner + window]))
    turns = int(rng.integers(4)) if rng.random() < 0.3 else 0
    return _recoloured(resize(np.ascontiguousarray(np.rot90(part, turns)), size), rng)


def with_objects_covered(scene: Scene, cover: np.ndarray) -> Scene:
    """`cover` inside the boxes, so that surroundings alone make no object. It has the size of the scene."""
    mask = np.zeros(cover.shape[:2], np.float32)
    for x1, y1, x2, y2 in scene.labels.boxes.round().astype(int):
        mask[y1:y2, x1:x2] = 1
    opacity = cv2.blur(mask, (5, 5))
    return Scene(cv2.blendLinear(cover, scene.image, opacity, 1 - opacity), scene.labels[np.empty(0, int)])


def _scrap(scene: Scene, rng: Generator) -> np.ndarray:
    """A large window that shows little of each object. Half of the time, one beside the objects is preferred."""
    frame = np.array(scene.image.shape[1::-1])
    window_sides = np.maximum(frame * rng.uniform(0.1, 1, (SCRAP_TRIALS, 2)), 1)
    corners = (frame - window_sides) * rng.random((SCRAP_TRIALS, 2))
    windows = np.hstack([corners, corners + window_sides]).astype(int)
    usable = share_inside(scene.labels.boxes, windows).max(0, initial=0) < MAX_OBJECT_SHARE
    if not usable.any():
        return np.full((1, 1, 3), GREY, np.uint8)
    merit = usable * np.sqrt(window_sides.prod(1)) * window_sides.min(1)
    if rng.random() < 0.5:
        merit *= 1 - 0.8 * share_inside(windows, scene.labels.boxes).sum(1).clip(max=1)
    return crop(scene.image, windows[merit.argmax()])


def fractal_noise(rng: Generator) -> np.ndarray:
    """Fractal noise around a random colour: octaves of white noise, from nearly flat in their weights to smooth."""
    falloff = rng.uniform(-0.2, 0.7)
    field = np.zeros((NOISE_SIDE, NOISE_SIDE, 2), np.float32)
    for knots in (4, 8, 16, 32, 64, NOISE_SIDE):
        octave = rng.standard_normal((knots, knots, 2), np.float32)
        field += knots**-falloff * cv2.resize(octave, field.shape[:2])
    colour = rng.uniform(30, 200) * rng.normal(1, 0.25, 3)
    contrast = rng.uniform(8, 60) / field.std()
    palette = contrast * np.stack([rng.normal(1, 0.15, 3), rng.normal(0, 0.25, 3)])
    return (colour + field @ palette).clip(0, 255).astype(np.uint8)


def texture(scrap: np.ndarray, size: tuple[int, int], rng: Generator) -> np.ndarray:
    """The scrap, turned and scaled, and reflected at its edges until it fills `size`."""
    centre = np.array(scrap.shape[1::-1]) / 2
    degrees = rng.uniform(0, 360) if rng.random() < 0.6 else 90.0 * rng.integers(4)
    matrix = cv2.getRotationMatrix2D(centre.tolist(), degrees, 2.5 ** rng.uniform(-1.5, 1))
    matrix[:, 2] += np.array(size[::-1]) / 2 - centre
    return _recoloured(cv2.warpAffine(scrap, matrix, size[::-1], borderMode=cv2.BORDER_REFLECT), rng)


def _cover_with_leaves(image: np.ndarray, scraps: Sequence[np.ndarray], rng: Generator) -> None:
    """Textured dead leaves (Baradad et al., 2021): polygons of all sizes, the small ones on top."""
    frame = np.array(image.shape[1::-1])
    radii = 0.6 * frame.min() * 0.12 ** rng.random(rng.integers(2, MAX_LEAVES + 1))

    def leaf(size: tuple[int, int]) -> np.ndarray:
        return texture(scraps[int(rng.integers(len(scraps)))], size, rng)

    for radius in np.sort(radii)[::-1]:
        centre = rng.normal(0.5, 0.25, 2).clip(0, 1) * frame
        paste_polygon(image, centre + radius * _polygon(rng), leaf)


def paste_polygon(
    image: np.ndarray, corners: np.ndarray, fill: Callable[[tuple[int, int]], np.ndarray], outline: int = 0
) -> None:
    """Paint `fill(size)` inside the (N, 2) xy `corners`, or only along their `outline` of that many pixels."""
    frame = np.array(image.shape[1::-1])
    corners = corners.astype(np.int32)
    start = (corners.min(0) - outline).clip(0, frame - 1)
    end = (corners.max(0) + outline).clip(start + 1, frame)
    region = image[start[1] : end[1], start[0] : end[0]]
    mask = np.zeros(region.shape[:2], np.uint8)
    if outline:
        cv2.polylines(mask, [corners - start], True, (255,), outline, cv2.LINE_AA)
    else:
        cv2.fillPoly(mask, [corners - start], (255,), cv2.LINE_AA)
    opacity = mask * np.float32(1 / 255)
    region[:] = cv2.blendLinear(fill(region.shape[:2]), region, opacity, 1 - opacity)


def _polygon(rng: Generator) -> np.ndarray:
    """(N, 2) corners about one unit from the origin: of a rectangle half of the time, and else of a blob."""
    count = rng.choice([4, 4, 6, 14])
    turn = rng.uniform(0, math.tau) if rng.random() < 0.6 else 0
    angles = turn + (np.arange(count) + 0.5) * math.tau / count
    radii = rng.uniform(0.7, 1.2, (count, 1)) if count > 4 else 1
    return np.stack([np.cos(angles), np.sin(angles)], 1) * radii * rng.uniform(0.5, 1.3, 2)


def _can_be_scrambled(scene: Scene) -> bool:
    areas = sides(scene.labels.boxes).prod(1)
    return bool((areas >= MIN_SCRAMBLED_AREA * math.prod(scene.image.shape[:2])).all())


def _scrambled(image: np.ndarray, size: tuple[int, int], rng: Generator) -> np.ndarray:
    """Diffeomorphic scrambling (Stojanoski and Cusack, 2014): it loses the shapes, and adds no edges."""
    image = resize(image, size)
    for knots in (3, 5, 7):
        image = _bent(image, knots, 0.45 / knots, rng)
    return _recoloured(image, rng)


def _bent(image: np.ndarray, knots: int, strength: float, rng: Generator) -> np.ndarray:
    """Each of `knots` x `knots` points moves by about `strength` times the shorter side, and the rest follow."""
    height, width = image.shape[:2]
    shifts = rng.normal(0, strength * min(height, width), (2, knots, knots)).astype(np.float32)
    shift_x, shift_y = (cv2.resize(shift, (width, height), interpolation=cv2.INTER_CUBIC) for shift in shifts)
    rows, columns = np.indices((height, width), np.float32, sparse=True)
    return cv2.remap(image, columns + shift_x, rows + shift_y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)


def _recoloured(image: np.ndarray, rng: Generator) -> np.ndarray:
    """Mildly, or colour alone would give a negative away."""
    mixing = np.eye(3)[rng.permutation(3)] * rng.uniform(0.85, 1.15, 3) if rng.random() < 0.4 else np.eye(3)
    offsets = rng.normal(0, 15) + rng.normal(0, 4, (3, 1))
    return cv2.transform(image, np.hstack([mixing, offsets]))
