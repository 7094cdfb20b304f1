"""A split's cached tokens, read a batch at a time so that memory does not grow with the data set."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from yolotr.data.examples import Example
from yolotr.engine.maa.atlas import Verdicts
from yolotr.engine.maa.cache import TokenCache
from yolotr.engine.maa.embedder import SCENES_AT_ONCE, Embedder
from yolotr.engine.maa.fusion import Fusion, TokenSet

READ_AT_ONCE = 128


@dataclass(frozen=True)
class TokenBatch:
    sets: dict[str, TokenSet]
    class_id: Tensor

    def __len__(self) -> int:
        return len(self.class_id)


class CachedSplit:
    """Making one encodes whatever the cache lacks."""

    def __init__(
        self,
        examples: Sequence[Example],
        embedder: Embedder,
        cache: TokenCache,
        label: str,
        views: int = 1,
        at_once: int = SCENES_AT_ONCE,
    ) -> None:
        self.cache, self.views, self.modalities = cache, views, list(embedder.modalities)
        self.keys = embedder.fill(cache, examples, views, f"Encoding {label}", min(at_once, SCENES_AT_ONCE))
        self.class_id = np.array([example.class_id for example in examples])

    def __len__(self) -> int:
        return len(self.class_id)

    def widths(self) -> dict[str, int]:
        """The token width of each modality that has any tokens."""
        widths = {}
        for name in self.modalities:
            for row in range(len(self)):
                if len(values := self._values(row, 0, name)):
                    widths[name] = values.shape[1]
                    break
        return widths

    def batch(self, rows: np.ndarray, widths: Mapping[str, int], views: np.ndarray | int = 0) -> TokenBatch:
        chosen = list(zip(rows.tolist(), np.broadcast_to(views, rows.shape).tolist(), strict=True))
        sets = {name: TokenSet.pad([self._values(*each, name) for each in chosen], w) for name, w in widths.items()}
        return TokenBatch(sets, torch.from_numpy(self.class_id[rows]))

    def in_order(self, widths: Mapping[str, int], view: int = 0) -> Iterator[TokenBatch]:
        for rows in np.array_split(np.arange(len(self)), math.ceil(len(self) / READ_AT_ONCE)):
            yield self.batch(rows, widths, view)

    def shuffled(
        self, widths: Mapping[str, int], steps: int, dropout: float, rng: np.random.Generator
    ) -> Iterator[TokenBatch]:
        """An epoch: each example once, in one of its views, and without each modality with probability `dropout`."""
        for rows in np.array_split(rng.permutation(len(self)), steps):
            batch = self.batch(rows, widths, rng.integers(self.views, size=len(rows)))
            present = torch.stack([tokens.real.any(1) for tokens in batch.sets.values()])
            kept = present & torch.from_numpy(rng.random(present.shape) >= dropout)
            for tokens, keep in zip(batch.sets.values(), kept | ~kept.any(0), strict=True):
                tokens.real.logical_and_(keep[:, None])
            yield batch

    @torch.inference_mode()
    def logits(self, fusion: Fusion) -> Tensor:
        """(N, classes) on the CPU."""
        return torch.cat([fusion(batch.sets).cpu() for batch in self.in_order(fusion.widths)])

    @torch.inference_mode()
    def judged(self, judge: Verdicts, widths: Mapping[str, int]) -> tuple[Tensor, Tensor]:
        """A `Judge`'s two results, on the CPU."""
        parts = [[each.cpu() for each in judge(batch.sets)] for batch in self.in_order(widths)]
        logits, scores = map(torch.cat, zip(*parts, strict=True))
        return logits, scores

    def token_counts(self, widths: Mapping[str, int]) -> np.ndarray:
        return np.array([sum(len(self._values(row, 0, name)) for name in widths) for row in range(len(self))])

    def _values(self, row: int, view: int, name: str) -> np.ndarray:
        return self.cache.values(self.keys[row, view, self.modalities.index(name)].tobytes())
