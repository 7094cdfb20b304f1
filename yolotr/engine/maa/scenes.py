"""From a training example to what the modalities look at."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageEnhance

from yolotr.data.examples import Example
from yolotr.data.image_store import SMALL_BYTES
from yolotr.engine.maa.modalities.base import Scene
from yolotr.io.images import crop, read_image
from yolotr.ops.boxes import sides

JITTER = 0.1
"""A jittered box has each edge moved by up to this share of its side, which is about what a detector does."""


def scene_of(example: Example, image: np.ndarray, rng: Generator | None = None, mirror: float = 0.5) -> Scene:
    """The example's part of its `image`. With a generator, an augmented view that is mirrored with that probability."""
    box = None if example.box is None else np.array(example.box)
    if box is not None and example.jittered:
        edges = (rng or np.random.default_rng(list(str(example.box).encode()))).triangular(-JITTER, 0, JITTER, 4)
        box = box + edges * np.tile(sides(box[None])[0], 2)
    original = image if box is None else crop(image, box)
    if not rng:
        return Scene(original, original, example.words)
    # The paper's augmentations. A detector's box is cropped by its jitter, and colour may be all that names it.
    view = Image.fromarray(original if example.jittered else _random_crop(original, rng))
    if rng.random() < mirror:
        view = view.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    for enhancer in (ImageEnhance.Brightness, ImageEnhance.Contrast, ImageEnhance.Color):
        view = enhancer(view).enhance(rng.uniform(0.7, 1.3))
    if rng.random() < 0.1 and not example.jittered:
        view = view.convert("L").convert("RGB")
    return Scene(np.array(view), original, example.words)


def _random_crop(image: np.ndarray, rng: Generator) -> np.ndarray:
    size = np.array(image.shape[1::-1])
    kept = size * rng.uniform(0.75, 1, 2)
    corner = (size - kept) * rng.random(2)
    return crop(image, np.concatenate([corner, corner + kept]))


class SceneSource:
    """Scenes for every epoch. While memory allows, it keeps each box's surroundings and not its whole frame."""

    def __init__(self, mirror: float) -> None:
        self.mirror = mirror
        self._regions: dict[tuple[Path, object], np.ndarray] = {}
        self._bytes = 0

    def augmented(self, example: Example, rng: Generator) -> Scene:
        if example.box is None:
            return scene_of(example, read_image(example.path), rng, self.mirror)
        box = np.array(example.box)
        margin = np.ceil(JITTER * sides(box[None])[0]) + 1
        corner = np.maximum(np.floor(box[:2] - margin), 0)
        region = self._regions.get(key := (example.path, example.box))
        if region is None:
            region = crop(read_image(example.path), np.concatenate([corner, box[2:] + margin]))
            if self._bytes + region.nbytes <= SMALL_BYTES:
                self._regions[key] = region.copy()
                self._bytes += region.nbytes
        in_region = replace(example, box=tuple((box - np.tile(corner, 2)).tolist()))
        return scene_of(in_region, region, rng, self.mirror)
