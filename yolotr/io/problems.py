"""What reading a data set has to say: problems, which stop a run, and notes on what was left out or assumed.

`yolotr check` lists both instead, and goes on.
"""

import logging
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from yolotr.errors import DataError, some

log = logging.getLogger(__name__)

NAMED_IN_LOGS = 5
Notes = defaultdict[str, dict[str, None]]
"""For each heading its items, in order and once each."""


@dataclass(frozen=True)
class Findings:
    """What `listing_findings` has collected."""

    problems: list[str] = field(default_factory=list)
    notes: Notes = field(default_factory=lambda: defaultdict(dict))


_problems: ContextVar[list[str] | None] = ContextVar("problems", default=None)
_notes: ContextVar[Notes | None] = ContextVar("notes", default=None)


@contextmanager
def listing_findings() -> Iterator[Findings]:
    """Collect problems and notes, with nothing raised or logged."""
    findings = Findings()
    problems_token = _problems.set(findings.problems)
    notes_token = _notes.set(findings.notes)
    try:
        with skippable():
            yield findings
    finally:
        _problems.reset(problems_token)
        _notes.reset(notes_token)


@contextmanager
def counting_notes() -> Iterator[None]:
    """Log a line for each kind of note at the end, unless an outer block collects them."""
    if _notes.get() is not None:
        yield
        return
    notes: Notes = defaultdict(dict)
    token = _notes.set(notes)
    try:
        yield
    finally:
        _notes.reset(token)
        for heading, items in notes.items():
            log.warning(f"{heading} ({len(items):,}): {some(list(items), NAMED_IN_LOGS)}")


def note(heading: str, item: object) -> None:
    """Count and name `item` under a heading that is the same for all of its kind."""
    if (notes := _notes.get()) is None:
        log.warning(f"{heading}: {item}")
    else:
        notes[heading][str(item)] = None


def leave_out(kind: str, item: object) -> None:
    """`kind` is a plural, such as `boxes with no area`."""
    note(f"Left out: {kind}", item)


def report(problem: str) -> None:
    """Raise it, or if problems are being listed, add it and go on."""
    if (problems := _problems.get()) is None:
        raise DataError(problem) from None
    problems.append(problem)


@contextmanager
def skippable() -> Iterator[None]:
    """Work on one item, whose `DataError` is reported."""
    try:
        yield
    except DataError as error:
        report(str(error))
