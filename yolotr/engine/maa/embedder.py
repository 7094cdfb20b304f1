"""The modalities of one head, which turn scenes into tokens."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from yolotr.config.maa import ModalityEntry
from yolotr.engine.maa.modalities import ENCODERS
from yolotr.engine.maa.modalities.base import Modality, Scene, Toolkit
from yolotr.errors import ConfigError

SCENES_AT_ONCE = 16


class FrozenTokens(NamedTuple):
    """`Tokens` on the host in fp16, as the cache holds them, so that an image scores the same with and without it."""

    values: np.ndarray
    about: list[dict[str, object]]


class Embedder:
    """Builds each modality from its entry, and encodes with it.

    Args:
        entries: the `modalities` of a head's YAML.
        origin: the file that error messages name.
    """

    def __init__(self, entries: Mapping[str, ModalityEntry], toolkit: Toolkit, origin: object = "the head") -> None:
        self.entries = dict(entries)
        self.toolkit = toolkit
        self.modalities = {name: _build(entry, toolkit, f"{origin}: {name}") for name, entry in entries.items()}

    @property
    def tuned(self) -> list[str]:
        """The modalities whose encoders learn."""
        return [name for name, modality in self.modalities.items() if modality.tuned]

    @torch.no_grad()  # in inference mode, the attention pooling of SigLIP copies its weights for every token
    def encode(self, name: str, scenes: Sequence[Scene]) -> list[FrozenTokens]:
        frozen = []
        for tokens in self.modalities[name].encode(scenes):
            values = tokens.values.cpu().numpy() if isinstance(tokens.values, Tensor) else tokens.values
            frozen.append(FrozenTokens(np.asarray(values, np.float16), tokens.about))
        return frozen

    def check(self) -> None:
        """Refuse a `size` that its encoder cannot take."""
        for name, entry in self.entries.items():
            if size := entry.get("size"):
                blank = np.zeros((size, size, 3), np.uint8)
                try:
                    self.encode(name, [Scene(blank, blank)])
                except (RuntimeError, ValueError, AssertionError):
                    raise ConfigError(f"{name}: {entry.get('model')} does not take a `size` of {size}") from None

    def embed_names(self, prompt: str, names: Sequence[str]) -> dict[str, Tensor | None]:
        """Each modality's (classes, D) embeddings of the class names, each put into the `{}` of `prompt`, or None."""
        texts = [prompt.replace("{}", re.sub(r"_|(?<=\w\w)-(?=\w\w)", " ", name)) for name in names]
        return {name: modality.embed_names(texts) for name, modality in self.modalities.items()}

    def cache_key(self, name: str) -> str:
        """All that a modality's tokens depend on, apart from the scene."""
        settings = [self.entries[name], self.modalities[name].cache_key(), str(self.toolkit.device_config.dtype)]
        return json.dumps(settings, sort_keys=True)


def _build(entry: ModalityEntry, toolkit: Toolkit, origin: str) -> Modality:
    keywords = dict(entry)
    kind = str(keywords.pop("encoder", None))
    if kind not in ENCODERS:
        raise ConfigError(f"{origin}: `encoder` must be one of {', '.join(ENCODERS)}, not {kind!r}")
    try:
        return ENCODERS[kind](toolkit, **keywords)
    except (TypeError, ValueError) as error:
        raise ConfigError(f"{origin}: {error}") from None
