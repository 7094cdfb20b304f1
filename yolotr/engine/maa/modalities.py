"""Modalities: each turns pictures into sets of tokens. docs/maa.md shows how to add one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

import numpy as np
import torch
from torch import Tensor

from yolotr.engine.maa.ocr import Reader
from yolotr.engine.maa.pretrained import ImageEncoder, Pretrained, TextEncoder
from yolotr.io.images import crop
from yolotr.models.cells import box_means
from yolotr.ops.boxes import extent, sides
from yolotr.structures import Detections
from yolotr.system.devices import DeviceConfig


@dataclass
class Scene:
    """A picture to classify.

    Attributes:
        image: what to look at; in training it may be cropped, mirrored and recoloured.
        original: the picture before that, which is the one to read.
        words: the words in it, if they were supplied.
    """

    image: np.ndarray
    original: np.ndarray
    words: tuple[str, ...] | None = None
    passes: dict[str, tuple[Tensor, Tensor]] = field(default_factory=dict)


@dataclass(frozen=True)
class Tokens:
    """One picture's (N, D) tokens of one modality, and for each a few plain values that say what it is."""

    values: np.ndarray
    about: list[dict[str, Any]]


class CropSource(Protocol):
    fingerprint: str

    def __call__(self, images: list[np.ndarray]) -> list[Detections]: ...


@dataclass
class Toolkit:
    """What modalities share: the device, the head's detector, and each pretrained model, once."""

    runtime: DeviceConfig
    detector: CropSource | None = None
    models: dict[str, Pretrained] = field(default_factory=dict)

    def model(self, kind: type[Pretrained], name: str) -> Any:
        if name not in self.models:
            self.models[name] = kind(name, self.runtime)
        if not isinstance(self.models[name], kind):
            raise ValueError(f"{name} cannot encode both pictures and words")
        return self.models[name]


class Modality:
    """The constructor takes the `Toolkit` and the keys of the modality's YAML entry."""

    augmented = True
    """Whether it looks at `Scene.image`. If not, one result serves all of a picture's views."""
    depends_on: object = ()
    """What its tokens depend on apart from the picture and its YAML entry, as part of the cache's key."""

    def __init__(self, toolkit: Toolkit) -> None:
        pass

    def encode(self, scenes: Sequence[Scene]) -> list[Tokens]:
        raise NotImplementedError

    def embed_names(self, texts: Sequence[str]) -> Tensor | None:
        """(N, D) the direction of the tokens that each text describes, if the modality can tell."""
        return None


class WholePicture(Modality):
    """The paper's global modality: one token, of the picture or of its `mirrored` copy."""

    def __init__(self, toolkit: Toolkit, model: str, mirrored: bool = False) -> None:
        self.mirrored = mirrored
        self.encoder: ImageEncoder = toolkit.model(ImageEncoder, model)
        self.depends_on = self.encoder.fingerprint

    def encode(self, scenes: Sequence[Scene]) -> list[Tokens]:
        if self.mirrored:
            embeddings, _ = self.encoder([np.ascontiguousarray(scene.image[:, ::-1]) for scene in scenes])
            return [Tokens(one[None].numpy(), [{"view": "mirrored"}]) for one in embeddings]
        return [Tokens(one[None].numpy(), [{"view": "whole"}]) for one, _ in whole_passes(self.encoder, scenes)]

    def embed_names(self, texts: Sequence[str]) -> Tensor | None:
        return self.encoder.embed_names(texts)


def whole_passes(encoder: ImageEncoder, scenes: Sequence[Scene]) -> list[tuple[Tensor, Tensor]]:
    """Each scene's embedding and feature map, computed once however many modalities use them."""
    if new := [scene for scene in scenes if encoder.name not in scene.passes]:
        for scene, embedding, grid in zip(new, *encoder([scene.image for scene in new]), strict=True):
            scene.passes[encoder.name] = embedding, grid
    return [scene.passes[encoder.name] for scene in scenes]


PLACES = {
    "upper left": (0, 0),
    "upper right": (1, 0),
    "lower left": (0, 1),
    "lower right": (1, 1),
    "centre": (0.5, 0.5),
}
MOST_OF_PICTURE = 0.7
"""A box that covers more of the picture shows nothing that the whole picture does not."""


class Crops(Modality):
    """The paper's local modality: a token for each of the `detected` best boxes, and for fixed crops.

    The fixed crops are at `places`, and `fixed` of the picture's sides in size; 0 leaves them out. With `pooled`, a
    token is the mean of the whole picture's feature map inside the crop, and costs no pass of its own.
    """

    def __init__(
        self,
        toolkit: Toolkit,
        model: str,
        detected: int = 0,
        fixed: float = 0,
        places: Sequence[str] = tuple(PLACES),
        pooled: bool = False,
    ) -> None:
        if not (0 <= fixed <= 1 and isinstance(detected, int) and 0 <= detected <= 100):
            raise ValueError("`fixed` must be from 0 to 1, and `detected` a whole number from 0 to 100")
        if not set(places) <= set(PLACES):
            raise ValueError(f"`places` must be a list of {', '.join(PLACES)}")
        self.encoder: ImageEncoder = toolkit.model(ImageEncoder, model)
        self.detector = toolkit.detector if detected else None
        self.detected, self.pooled, self.places = detected, pooled, list(places if fixed else ())
        self.depends_on = self.encoder.fingerprint, self.detector and self.detector.fingerprint
        corners = (1 - fixed) * np.array([PLACES[place] for place in self.places]).reshape(-1, 2)
        self.fixed = np.hstack([corners, corners + fixed])

    def encode(self, scenes: Sequence[Scene]) -> list[Tokens]:
        boxes = [self.fixed * extent(scene.image.shape[:2]) for scene in scenes]
        names = [self.places] * len(scenes)
        for index, found in enumerate(self.detector([scene.image for scene in scenes]) if self.detector else ()):
            height, width = scenes[index].image.shape[:2]
            best = found[sides(found.boxes).prod(1) <= MOST_OF_PICTURE * height * width][: self.detected]
            boxes[index], names[index] = np.vstack([best.boxes, boxes[index]]), best.names + self.places
        values = self._pool(scenes, boxes) if self.pooled else self._look(scenes, boxes)
        return [
            Tokens(own.numpy(), [{"crop": n, "box": b} for n, b in zip(called, at.round().tolist(), strict=True)])
            for own, called, at in zip(values, names, boxes, strict=True)
        ]

    def _look(self, scenes: Sequence[Scene], boxes: Sequence[np.ndarray]) -> Sequence[Tensor]:
        crops = [crop(scene.image, box) for scene, own in zip(scenes, boxes, strict=True) for box in own]
        return (self.encoder(crops)[0] if crops else torch.empty(0, 0)).split([len(own) for own in boxes])

    def _pool(self, scenes: Sequence[Scene], boxes: Sequence[np.ndarray]) -> Sequence[Tensor]:
        values = []
        for scene, own, (_, grid) in zip(scenes, boxes, whole_passes(self.encoder, scenes), strict=True):
            cells = own / extent(scene.image.shape[:2]) * extent((grid.shape[1], grid.shape[2]))
            values.append(box_means(grid[None], torch.from_numpy(cells).float()[None])[0])
        return values

    def embed_names(self, texts: Sequence[str]) -> Tensor | None:
        return None if self.pooled else self.encoder.embed_names(texts)


class Words(Modality):
    """The paper's text modality: a token for each different word, supplied or read; of too many, the `most` longest."""

    augmented = False

    def __init__(self, toolkit: Toolkit, model: str, most: int = 16, side: int = 640) -> None:
        if not (isinstance(most, int) and isinstance(side, int) and 1 <= most <= 512 and 32 <= side <= 2000):
            raise ValueError("`most` must be a whole number from 1 to 512, and `side` one from 32 to 2000")
        self.encoder: TextEncoder = toolkit.model(TextEncoder, model)
        self.depends_on = self.encoder.fingerprint
        self.reader, self.most = Reader(side), most

    def encode(self, scenes: Sequence[Scene]) -> list[Tokens]:
        chosen = [self._choose(self.reader(s.original) if s.words is None else s.words) for s in scenes]
        tokens = []
        for words in chosen:
            values = self.encoder([word.lower() for word in words]).numpy() if words else np.empty((0, 0))
            tokens.append(Tokens(values, [{"word": word} for word in words]))
        return tokens

    def _choose(self, words: Sequence[str]) -> list[str]:
        different = list({word.lower(): word for word in words if any(map(str.isalnum, word))}.values())
        longest = set(sorted(different, key=len, reverse=True)[: self.most])
        return [word for word in different if word in longest]


ENCODERS: dict[str, Callable[..., Modality]] = {"WholePicture": WholePicture, "Crops": Crops, "Words": Words}
"""The classes that a head's YAML can name."""
