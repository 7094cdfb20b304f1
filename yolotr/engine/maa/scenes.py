"""From a training example to what the modalities look at."""

import numpy as np
from PIL import Image, ImageEnhance

from yolotr.data.examples import Example
from yolotr.engine.maa.modalities.base import Scene
from yolotr.io.images import crop


def scene_of(example: Example, image: np.ndarray, rng: np.random.Generator | None = None) -> Scene:
    """The example's part of its `image`; with a generator, an augmented view of it."""
    original = image if example.box is None else crop(image, np.array(example.box))
    return Scene(_augmented(original, rng) if rng else original, original, example.words)


def _augmented(image: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """The paper's augmentations: a random crop, a mirror, colour jitter and grey."""
    size = np.array(image.shape[1::-1])
    kept = size * rng.uniform(0.75, 1, 2)
    corner = (size - kept) * rng.random(2)
    view = Image.fromarray(crop(image, np.concatenate([corner, corner + kept])))
    if rng.random() < 0.5:
        view = view.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    for enhancer in (ImageEnhance.Brightness, ImageEnhance.Contrast, ImageEnhance.Color):
        view = enhancer(view).enhance(rng.uniform(0.7, 1.3))
    return np.array(view.convert("L").convert("RGB") if rng.random() < 0.1 else view)
