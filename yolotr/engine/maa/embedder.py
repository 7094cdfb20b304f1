"""From pictures to each modality's tokens: at once for prediction, and through the cache for data sets."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import Any

import numpy as np
from PIL import Image, ImageEnhance
from tqdm import tqdm

from yolotr.data.examples import Example
from yolotr.engine.maa.cache import TokenCache
from yolotr.engine.maa.modalities import ENCODERS, Modality, Scene, Tokens, Toolkit
from yolotr.errors import ConfigError
from yolotr.io.images import crop, read_image

KEY_BYTES = 16
SCENES_AT_ONCE = 16


class Embedder:
    """The modalities of a head, from the `modalities` of its YAML."""

    def __init__(self, entries: Mapping[str, Mapping[str, Any]], toolkit: Toolkit, origin: object) -> None:
        self.toolkit = toolkit
        self.modalities: dict[str, Modality] = {}
        self._settings: dict[str, str] = {}
        for name, entry in entries.items():
            keywords = dict(entry)
            kind = str(keywords.pop("encoder", None))
            if kind not in ENCODERS:
                raise ConfigError(f"{origin}: {name}: `encoder` must be one of {', '.join(ENCODERS)}, not {kind!r}")
            try:
                modality = self.modalities[name] = ENCODERS[kind](toolkit, **keywords)
            except (TypeError, ValueError) as error:
                raise ConfigError(f"{origin}: {name}: {error}") from None
            self._settings[name] = json.dumps([entry, modality.depends_on, str(toolkit.runtime.dtype)], sort_keys=True)

    def encode(self, name: str, scenes: Sequence[Scene]) -> list[Tokens]:
        """In fp16, as the cache holds them, so that a picture scores the same with and without it."""
        return [replace(t, values=np.asarray(t.values, np.float16)) for t in self.modalities[name].encode(scenes)]

    def fill(self, cache: TokenCache, examples: Sequence[Example], views: int, label: str, at_once: int) -> np.ndarray:
        """Encode whatever the cache lacks. Returns the (examples, views, modalities, KEY_BYTES) keys of all tokens.

        View 0 is the picture as it is; each further one is augmented, in a way that its content seeds.
        """
        keys = np.empty((len(examples), views, len(self.modalities), KEY_BYTES), np.uint8)
        read, digest = (
            lru_cache(1)(read_image),
            lru_cache(1)(lambda path: hashlib.sha256(path.read_bytes()).hexdigest()),
        )
        waiting: dict[bytes, tuple[str, Scene]] = {}
        scenes = 0
        for index, example in enumerate(tqdm(examples, label, unit="img", leave=False, disable=None)):
            content = f"{digest(example.path)}{example.box}"
            for view in range(views):
                scene = None
                for column, (name, modality) in enumerate(self.modalities.items()):
                    seen = view if modality.augmented else (0, example.words)
                    key = hashlib.sha256(f"{content}{seen}{self._settings[name]}".encode()).digest()[:KEY_BYTES]
                    keys[index, view, column] = np.frombuffer(key, np.uint8)
                    if key not in waiting and key not in cache:
                        scene = scene or _scene(read(example.path), example, view, content)
                        waiting[key] = name, scene
                scenes += scene is not None
                if scenes == at_once:
                    self._store(cache, waiting)
                    waiting, scenes = {}, 0
        self._store(cache, waiting)
        return keys

    def _store(self, cache: TokenCache, waiting: Mapping[bytes, tuple[str, Scene]]) -> None:
        entries: list[tuple[bytes, Tokens]] = []
        for name, group in groupby(sorted(waiting, key=lambda key: waiting[key][0]), lambda key: waiting[key][0]):
            keys = list(group)
            entries += zip(keys, self.encode(name, [waiting[key][1] for key in keys]), strict=True)
        cache.put(entries)


def _scene(picture: np.ndarray, example: Example, view: int, content: str) -> Scene:
    original = picture if example.box is None else crop(picture, np.array(example.box))
    image = _augmented(original, np.random.default_rng([view, *content.encode()])) if view else original
    return Scene(image, original, example.words)


def _augmented(image: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """The paper's augmentations: a random crop, a mirror, colour jitter and grey."""
    size = np.array(image.shape[1::-1])
    kept = size * rng.uniform(0.75, 1, 2)
    corner = (size - kept) * rng.random(2)
    picture = Image.fromarray(crop(image, np.concatenate([corner, corner + kept])))
    if rng.random() < 0.5:
        picture = picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    for change in (ImageEnhance.Brightness, ImageEnhance.Contrast, ImageEnhance.Color):
        picture = change(picture).enhance(rng.uniform(0.7, 1.3))
    return np.array(picture.convert("L").convert("RGB") if rng.random() < 0.1 else picture)
