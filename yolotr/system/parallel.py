"""Overlapping the reading of images with the work on them."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import nullcontext
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def core_count() -> int:
    """How many CPU cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_ahead(
    function: Callable[[T], R], items: Iterable[T], threads: int, pool: Executor | None = None
) -> Iterator[R]:
    """`map` in order on `threads` threads (none if 0), never more than a few results ahead of the reader."""
    if threads < 1:
        yield from map(function, items)
        return
    with nullcontext(pool) if pool else ThreadPoolExecutor(threads) as executor:
        pending: deque[Future[R]] = deque()
        for item in items:
            pending.append(executor.submit(function, item))
            if len(pending) > 2 * threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


class Background:
    """Jobs whose results nobody needs, on a few threads. A job's error is raised by a later call."""

    def __init__(self, threads: int) -> None:
        self.pool = ThreadPoolExecutor(threads)
        self.max_pending = 2 * threads
        self.pending: deque[Future[None]] = deque()

    def submit(self, job: Callable[[], None]) -> None:
        self.pending.append(self.pool.submit(job))
        if len(self.pending) > self.max_pending:
            self.pending.popleft().result()

    def finish(self) -> None:
        with self.pool:
            while self.pending:
                self.pending.popleft().result()
