"""The time that each stage of prediction takes."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager


class StageTimer:
    """`concurrency` is how many batches run side by side. Each counts for its share of the time."""

    def __init__(self) -> None:
        self.concurrency = 1
        self._seconds: dict[str, float] = defaultdict(float)

    @contextmanager
    def __call__(self, stage: str) -> Iterator[None]:
        """Every stage ends with its result on the host, so a GPU has finished by then."""
        start = time.perf_counter()
        yield
        spent = (time.perf_counter() - start) / self.concurrency
        self._seconds[stage] += spent

    def milliseconds(self, image_count: int) -> dict[str, float]:
        """The mean time of each stage for one image."""
        return {stage: 1000 * seconds / max(image_count, 1) for stage, seconds in self._seconds.items()}
