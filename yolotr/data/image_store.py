"""A split's images, resized for the network and optionally cached."""

import hashlib
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import cast

import numpy as np
from tqdm import tqdm

from yolotr.errors import DataError
from yolotr.io.images import read_image
from yolotr.ops.letterbox import fit_within, resize
from yolotr.structures import Sample
from yolotr.system.files import cache_dir, replacing
from yolotr.system.parallel import core_count, map_ahead

SMALL_BYTES = 512 << 20


def default_cache(samples: Sequence[Sample], limit: tuple[int, int]) -> str | None:
    """A small split is kept in memory without being asked."""
    return "ram" if 3 * math.prod(limit) * len(samples) <= SMALL_BYTES else None


class _SharedImages:
    """Images in one tensor, which torch hands to its workers as a handle. The given list is emptied."""

    def __init__(self, images: list[np.ndarray]) -> None:
        import torch

        self.shapes = [image.shape for image in images]
        self.starts = np.cumsum([0, *(image.size for image in images)])
        self.pixels = torch.empty(int(self.starts[-1]), dtype=torch.uint8).share_memory_()
        while images:
            self[len(images) - 1][:] = images[-1]
            images.pop()

    def __len__(self) -> int:
        return len(self.shapes)

    def __getitem__(self, index: int) -> np.ndarray:
        return self.pixels.numpy()[self.starts[index] : self.starts[index + 1]].reshape(self.shapes[index])


class ImageStore:
    """`store[i]` is sample i's image, scaled to fit any `limit` (height, width). `cache` is None, 'ram' or 'disk'."""

    def __init__(self, samples: Sequence[Sample], limit: tuple[int, int] | None, cache: str | None = None) -> None:
        self.samples = samples
        self.limit = limit
        self._held: Sequence[np.ndarray | Path] | _SharedImages = []
        if cache:
            load: Callable[[Sample], np.ndarray | Path] = self._read if cache == "ram" else self._store
            filled = map_ahead(load, samples, core_count())
            self._held = list(tqdm(filled, f"Caching ({cache})", len(samples), leave=False, disable=None))

    def __len__(self) -> int:
        return len(self.samples)

    def __getitem__(self, index: int) -> np.ndarray:
        if not self._held:
            return self._read(self.samples[index])
        held = self._held[index]
        return np.load(held) if isinstance(held, Path) else held

    def share(self) -> None:
        """Move a cache in RAM to memory that spawned processes map, where each would otherwise get a copy."""
        if isinstance(self._held, list) and self._held and isinstance(self._held[0], np.ndarray):
            self._held = _SharedImages(cast(list[np.ndarray], self._held))

    def _read(self, sample: Sample) -> np.ndarray:
        image = read_image(sample.path)
        if image.shape[:2] != sample.size:
            raise DataError(f"{sample.path}: its header says {sample.size}, but it decodes to {image.shape[:2]}")
        return resize(image, fit_within(sample.size, self.limit)) if self.limit else image

    def _store(self, sample: Sample) -> Path:
        stat = sample.path.stat()
        key = hashlib.sha256(repr((sample.path, stat.st_size, stat.st_mtime_ns, self.limit)).encode()).hexdigest()
        file = cache_dir() / "pictures" / f"{key[:32]}.npy"
        if not file.is_file():
            with replacing(file) as stream:
                np.save(stream, self._read(sample))
        return file
