"""What a modality is given, and what it gives."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

import numpy as np
from torch import Tensor

from yolotr.engine.maa.crop_source import CropSource
from yolotr.engine.maa.encoders import Encoder
from yolotr.system.devices import DeviceConfig

E = TypeVar("E", bound=Encoder)


@dataclass
class Scene:
    """An image to classify.

    Attributes:
        image: what to look at, (H, W, 3) uint8 RGB; in training it may be cropped, mirrored and recoloured.
        original: the image before that, which is the one to read.
        words: the words in it, if they were supplied.
        encoded: each encoder's embedding and feature map of `image`, for modalities to share.
    """

    image: np.ndarray
    original: np.ndarray
    words: tuple[str, ...] | None = None
    encoded: dict[Encoder, tuple[Tensor, Tensor]] = field(default_factory=dict)


@dataclass(frozen=True)
class Tokens:
    """One image's (N, D) tokens of one modality, and for each a few plain values that say what it is."""

    values: np.ndarray | Tensor
    about: list[dict[str, object]]


@dataclass
class Toolkit:
    """What modalities share: the device, the detector that proposes crops, and each pretrained encoder, once."""

    device_config: DeviceConfig
    crop_source: CropSource | None = None
    encoders: dict[str, Encoder] = field(default_factory=dict)

    def encoder(self, kind: type[E], name: str, tune: int = False, size: int | None = None) -> E:
        """The modalities that use a model with the same `tune` and input `size` share one copy of it."""
        if not (isinstance(tune, bool) or (isinstance(tune, int) and tune > 0)):
            raise ValueError("`tune` must be true or false, or a number of blocks")
        key = name if not tune else f"{name} (tuned)" if tune is True else f"{name} ({tune} blocks tuned)"
        if size:
            key += f" at {size}"
        if key not in self.encoders:
            self.encoders[key] = kind(name, self.device_config, tune)
        encoder = self.encoders[key]
        if not isinstance(encoder, kind):
            raise ValueError(f"{name} cannot encode both pictures and words")
        return encoder


class Modality:
    """A kind of evidence. The constructor takes the `Toolkit` and the keys of the modality's YAML entry."""

    augmented = True
    """Whether it looks at `Scene.image`. If not, one result serves all of an image's views."""
    tuned = False
    """Whether its tokens carry gradients to an encoder of the toolkit. They are then made afresh for every batch."""

    def __init__(self, toolkit: Toolkit) -> None:
        pass

    def encode(self, scenes: Sequence[Scene]) -> list[Tokens]:
        raise NotImplementedError

    def embed_names(self, texts: Sequence[str]) -> Tensor | None:
        """(N, D) the direction of the tokens that each text describes, if the modality can tell."""
        return None

    def cache_key(self) -> object:
        """What its tokens depend on apart from the image and its YAML entry, as plain values."""
        return ()
