"""Quantising no more than accuracy allows."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from yolotr.errors import YolotrError
from yolotr.reporting.tables import METRIC_TITLES

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_LOSS = 0.01
CALIBRATION_PICTURES = 300
SCORED_PICTURES = 2000


def some_of(items: Sequence[T], most: int) -> list[T]:
    """Evenly spaced."""
    count = min(len(items), most)
    return [items[i * len(items) // count] for i in range(count)]


def first_accurate(attempts: Iterable[str], score: Callable[[], Mapping[str, float]]) -> None:
    """Stop at the first attempt that loses little on every figure. Each rewrites the export that `score` reads."""
    before = score()
    log.info(f"Before INT8: {listed(before)}")
    for attempt in attempts:
        after = score()
        log.info(f"INT8 {attempt}: {listed(after)}")
        if all(before[name] - after[name] <= MOST_LOSS + 1e-9 for name in before):
            return
    raise YolotrError("INT8 loses more than 1 point on this val split, so nothing was written; export without --int8")


def listed(figures: Mapping[str, float]) -> str:
    return ", ".join(f"{METRIC_TITLES[name]} {value:.3f}" for name, value in figures.items())
