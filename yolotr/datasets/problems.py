"""Whether a problem in a data set stops the reading, as it does in a run, or is listed, as `yolotr check` does."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from yolotr.errors import DataError

_listed: ContextVar[list[str] | None] = ContextVar("problems", default=None)


@contextmanager
def listing_problems() -> Iterator[list[str]]:
    problems: list[str] = []
    token = _listed.set(problems)
    try:
        yield problems
    finally:
        _listed.reset(token)


def report(problem: str) -> None:
    """Raise it, or if problems are being listed, add it and go on."""
    if (problems := _listed.get()) is None:
        raise DataError(problem) from None
    problems.append(problem)


@contextmanager
def skippable() -> Iterator[None]:
    """Work on one item, whose `DataError` is reported."""
    try:
        yield
    except DataError as error:
        report(str(error))
