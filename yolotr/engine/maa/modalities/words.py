"""The paper's text modality."""

import hashlib
from collections.abc import Sequence

import numpy as np
import torch

from yolotr.engine.maa.encoders import TextEncoder
from yolotr.engine.maa.modalities.base import Modality, Scene, Tokens, Toolkit
from yolotr.engine.maa.modalities.ocr import Reader

MAX_REMEMBERED_IMAGES = 200_000


class Words(Modality):
    """A token for each different word, supplied or read.

    Args:
        most: of more words than this, the longest are kept.
        side: an image with a longer side, in pixels, is shrunk to this for reading.
    """

    augmented = False

    def __init__(self, toolkit: Toolkit, model: str, most: int = 16, side: int = 640, tune: int = False) -> None:
        if not (isinstance(most, int) and isinstance(side, int) and 1 <= most <= 512 and 32 <= side <= 2000):
            raise ValueError("`most` must be a whole number from 1 to 512, and `side` one from 32 to 2000")
        self.encoder = toolkit.encoder(TextEncoder, model, tune)
        self.reader = Reader(side)
        self.max_words = most
        self.tuned = bool(tune)
        self._remembered: dict[bytes, list[str]] = {}

    def encode(self, scenes: Sequence[Scene]) -> list[Tokens]:
        word_lists = [self._chosen(self._read(s.original) if s.words is None else s.words) for s in scenes]
        tokens = []
        for words in word_lists:
            values = self.encoder.encode([word.lower() for word in words]) if words else torch.empty(0, 0)
            tokens.append(Tokens(values, [{"word": word} for word in words]))
        return tokens

    def cache_key(self) -> object:
        return self.encoder.fingerprint

    def _read(self, image: np.ndarray) -> list[str]:
        """Tuned tokens are made afresh in every epoch, but an image need be read only once."""
        if not self.tuned or len(self._remembered) == MAX_REMEMBERED_IMAGES:
            return self.reader(image)
        digest = hashlib.sha256(image.tobytes()).digest()
        if digest not in self._remembered:
            self._remembered[digest] = self.reader(image)
        return self._remembered[digest]

    def _chosen(self, words: Sequence[str]) -> list[str]:
        different = list({word.lower(): word for word in words if any(map(str.isalnum, word))}.values())
        longest = set(sorted(different, key=len, reverse=True)[: self.max_words])
        return [word for word in different if word in longest]
