"""A split's cached tokens, read a batch at a time so that memory does not grow with the data set."""

import hashlib
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from yolotr.data.examples import NOTHING, Example
from yolotr.engine.maa.embedder import SCENES_AT_ONCE, Embedder
from yolotr.engine.maa.fusion import TokenSet
from yolotr.engine.maa.modalities.base import Scene
from yolotr.engine.maa.scenes import scene_of
from yolotr.engine.maa.scorer import HeadScores, Scorer
from yolotr.engine.maa.token_cache import TokenCache
from yolotr.io.images import read_image
from yolotr.system.files import file_sha256

KEY_BYTES = 16
READ_AT_ONCE = 128


class TokenBatch(NamedTuple):
    sets: dict[str, TokenSet]
    class_id: Tensor


class _CachedTokens(NamedTuple):
    """One modality's: `keys` is (examples, views, KEY_BYTES)."""

    cache: TokenCache
    keys: np.ndarray


@dataclass(frozen=True)
class TokenSplit:
    """Examples, and the tokens of the modalities that have been `encoded` for them.

    Attributes:
        label: what the progress bar calls them.
        views: view 0 is the example as it is; each further one is augmented, in a way that its content seeds.
        mirror: the probability that an augmented view is mirrored.
    """

    examples: Sequence[Example]
    label: str
    views: int = 1
    mirror: float = 0.5
    cached: Mapping[str, _CachedTokens] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.examples)

    @cached_property
    def class_id(self) -> np.ndarray:
        return np.array([example.class_id for example in self.examples])

    def objects(self) -> Self:
        """Without the false boxes."""
        rows = np.flatnonzero(self.class_id != NOTHING)
        cached = {name: _CachedTokens(cache, keys[rows]) for name, (cache, keys) in self.cached.items()}
        return replace(self, examples=[self.examples[row] for row in rows.tolist()], cached=cached)

    def encoded(
        self,
        embedder: Embedder,
        cache: TokenCache,
        modalities: Iterable[str] | None = None,
        at_once: int = SCENES_AT_ONCE,
    ) -> Self:
        """With the tokens of these modalities, by default all. Only what the cache lacks is encoded."""
        settings = {
            name: embedder.cache_key(name) for name in (embedder.modalities if modalities is None else modalities)
        }
        if not settings:
            return self
        keys = {name: np.empty((len(self), self.views, KEY_BYTES), np.uint8) for name in settings}
        read = lru_cache(1)(read_image)
        digest = lru_cache(1)(file_sha256)
        pending = _Pending(embedder, cache, min(at_once, SCENES_AT_ONCE))
        for row, example in enumerate(
            tqdm(self.examples, f"Encoding {self.label}", unit="img", leave=False, disable=None)
        ):
            content = f"{digest(example.path)}{example.box}{' jittered' * example.jittered}"
            for view in range(self.views):
                view_key = (view, "unmirrored") if view and not self.mirror else view
                missing = {}
                for name, setting in settings.items():
                    seen = view_key if embedder.modalities[name].augmented else (0, example.words)
                    key = hashlib.sha256(f"{content}{seen}{setting}".encode()).digest()[:KEY_BYTES]
                    keys[name][row, view] = np.frombuffer(key, np.uint8)
                    if key not in pending.scenes[name] and key not in cache:
                        missing[name] = key
                if missing:
                    rng = np.random.default_rng([view, *content.encode()]) if view else None
                    pending.add(scene_of(example, read(example.path), rng, self.mirror), missing)
        pending.flush()
        return replace(self, cached={**self.cached, **{name: _CachedTokens(cache, keys[name]) for name in keys}})

    def widths(self) -> dict[str, int]:
        """The token width of each modality that has any tokens."""
        widths = {}
        for name in self.cached:
            for row in range(len(self)):
                if len(tokens := self._tokens(name, row)):
                    widths[name] = tokens.shape[1]
                    break
        return widths

    def batch(self, rows: np.ndarray, widths: Mapping[str, int], views: np.ndarray | int = 0) -> TokenBatch:
        """These examples, each in its view, in the modalities of `widths`."""
        pairs = list(zip(rows.tolist(), np.broadcast_to(views, rows.shape).tolist(), strict=True))
        sets = {
            name: TokenSet.pad([self._tokens(name, row, view) for row, view in pairs], width)
            for name, width in widths.items()
        }
        return TokenBatch(sets, torch.from_numpy(self.class_id[rows]))

    def in_order(self, widths: Mapping[str, int], view: int = 0) -> Iterator[TokenBatch]:
        for rows in np.array_split(np.arange(len(self)), math.ceil(len(self) / READ_AT_ONCE)):
            yield self.batch(rows, widths, view)

    @torch.inference_mode()
    def scored(self, scorer: Scorer, widths: Mapping[str, int]) -> HeadScores:
        """Those of all examples, on the host."""
        columns = zip(*(scorer(batch.sets) for batch in self.in_order(widths)), strict=True)
        return HeadScores(*(torch.cat(column).cpu() for column in columns))

    def token_counts(self, modalities: Iterable[str]) -> np.ndarray:
        return np.sum([[len(self._tokens(name, row)) for row in range(len(self))] for name in modalities], 0)

    def _tokens(self, modality: str, row: int, view: int = 0) -> np.ndarray:
        cache, keys = self.cached[modality]
        return cache[keys[row, view].tobytes()]


class _Pending:
    """Scenes that wait to be encoded together: for each modality, by key."""

    def __init__(self, embedder: Embedder, cache: TokenCache, limit: int) -> None:
        self.embedder = embedder
        self.cache = cache
        self.limit = limit
        self.scenes: defaultdict[str, dict[bytes, Scene]] = defaultdict(dict)
        self.count = 0

    def add(self, scene: Scene, keys: Mapping[str, bytes]) -> None:
        for name, key in keys.items():
            self.scenes[name][key] = scene
        self.count += 1
        if self.count == self.limit:
            self.flush()

    def flush(self) -> None:
        entries: list[tuple[bytes, np.ndarray]] = []
        for name, scenes in self.scenes.items():
            if scenes:
                encoded = self.embedder.encode(name, list(scenes.values()))
                entries += zip(scenes, (tokens.values for tokens in encoded), strict=True)
        self.cache.put(entries)
        self.scenes.clear()
        self.count = 0
