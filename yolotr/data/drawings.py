"""Backgrounds that are drawn: discs, rings and polygons on noise, which a model takes for small objects until taught.

They are files in the cache, so that a detector and the head behind it use them like the photos of `--backgrounds`.
"""

import math
from functools import partial
from pathlib import Path

import numpy as np
from numpy.random import Generator
from tqdm import tqdm

from yolotr.data.negatives import fractal_noise, paste_polygon, texture
from yolotr.io.images import write_image
from yolotr.system.files import cache_dir

SIZE = (288, 384)
FOLDER = "drawings1"
"""Raise its number when the drawings change, or a cache would keep the old ones."""
OUTLINE_SHARE = 0.2


def drawn_backgrounds(count: int) -> list[Path]:
    """The first `count` of a fixed series. Those that the cache lacks are drawn."""
    paths = [cache_dir() / FOLDER / f"{number}.jpg" for number in range(count)]
    for number, path in enumerate(tqdm(paths, "Drawing backgrounds", leave=False, disable=None)):
        if not path.is_file():
            write_image(path, _drawing(np.random.default_rng(number)))
    return paths


def _drawing(rng: Generator) -> np.ndarray:
    """From 4 to 64 shapes of all sizes, the small ones on top."""
    image = _paint(SIZE, rng)
    count = int(2 ** rng.uniform(2, 6))
    radii = 0.7 * min(SIZE) * 0.04 ** (rng.random(count) ** 0.7)
    for radius in np.sort(radii)[::-1]:
        centre = rng.random(2) * SIZE[::-1]
        outline = math.ceil(radius * rng.uniform(0.03, 0.3)) if rng.random() < OUTLINE_SHARE else 0
        paste_polygon(image, centre + radius * _shape(rng), partial(_paint, rng=rng), outline)
    return image


def _shape(rng: Generator) -> np.ndarray:
    """(N, 2) corners about one unit from the origin: of a regular polygon or a disc, perhaps wavy or stretched."""
    count = rng.choice([3, 4, 4, 7, 24, 24])
    turn = rng.uniform(0, math.tau) if rng.random() < 0.5 else 0
    angles = turn + (np.arange(count) + 0.5) * math.tau / count
    waviness = rng.uniform(0, 0.35) if count > 4 and rng.random() < 0.6 else 0
    radii = 1 + waviness * np.sin(angles * rng.integers(2, 5) + rng.uniform(0, math.tau))
    stretch = rng.uniform(0.35, 1.3, 2) if rng.random() < 0.7 else 1
    return np.stack([np.cos(angles), np.sin(angles)], 1) * radii[:, None] * stretch


def _paint(size: tuple[int, int], rng: Generator) -> np.ndarray:
    """Any colour from black to white, and from flat to mottled."""
    noise = texture(fractal_noise(rng), size, rng)
    colour = rng.uniform(15, 235) * rng.normal(1, rng.choice([0.07, 0.2, 0.5]), 3)
    mottling = 2 ** rng.uniform(-3.5, 0.5) * (noise - noise.mean((0, 1)))
    return (colour + mottling).clip(0, 255).astype(np.uint8)
