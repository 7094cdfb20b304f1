"""Modalities: each turns images into sets of tokens. docs/maa.md shows how to add one."""

from collections.abc import Callable

from yolotr.engine.maa.modalities.base import Modality, Tokens
from yolotr.engine.maa.modalities.visual import Crops, WholeImage
from yolotr.engine.maa.modalities.words import Words

__all__ = ["ENCODERS", "Modality", "Tokens"]

ENCODERS: dict[str, Callable[..., Modality]] = {
    "WholePicture": WholeImage,
    "Crops": Crops,
    "Words": Words,
}
"""The classes that the `encoder` of a head's YAML can name."""
