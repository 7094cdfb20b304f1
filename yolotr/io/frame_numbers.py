"""The number that each decoded frame has in the undamaged video, and the account of those that are lost."""

import heapq
from dataclasses import dataclass, field

_DEEPEST_REORDERING = 16
_LONGEST_HOLE_SECONDS = 3600
"""A longer jump is a clock that was set anew."""


@dataclass
class FrameCounter:
    """Counts in the order of display, from 1. Times are in seconds.

    Frames may be any time apart, and some packets rightly give none. So a gap is a loss only once `suspect` is set.

    Attributes:
        period: the usual time from one frame to the next.
        indexed: whether every packet arrives, even a destroyed one. Otherwise a hole is measured by the clock.
        previous: when the last frame was shown; at first, one period before the start.
        suspect: whether the demuxer or the decoder has met damage.
        lost, damaged: the numbers of frames that were not decoded, and of those that were patched up.
    """

    period: float
    indexed: bool
    previous: float
    suspect: bool = False
    number: int = 0
    lost: list[range] = field(default_factory=list)
    damaged: list[range] = field(default_factory=list)
    _awaited: list[float] = field(default_factory=list)
    _failures: int = 0
    _timed: bool = False

    def expect(self, time: float) -> None:
        """A packet that is to be shown at this time has gone into the decoder."""
        self._timed = True
        heapq.heappush(self._awaited, time)

    def fail(self) -> None:
        """The decoder has refused a packet."""
        self.suspect = True
        self._failures += 1

    def count(self, time: float | None, damaged: bool) -> int:
        """The number of a frame that has come out."""
        self.suspect |= damaged
        if time is None:
            missing = self._failures
            self.previous += (missing + 1) * self.period
        else:
            missing = self._missing_before(time)
        self._failures = 0
        if self.suspect:
            self._lose(missing)
        self.number += 1
        if damaged:
            _extend(self.damaged, range(self.number, self.number + 1))
        return self.number

    def finish(self, unread: int) -> None:
        """The video has ended, `unread` frames before its header said that it would."""
        self._lose((self.undecoded() if self._timed else self._failures) + unread)

    def undecoded(self) -> int:
        """The packets that are due after the last frame. Its own second field, half a period later, is none."""
        return sum(0.75 * self.period < time - self.previous for time in self._awaited)

    def is_late(self, time: float) -> bool:
        """After damage a decoder can give a frame out of order, when it has been counted as lost."""
        return self.suspect and 0 < self.previous - time < _DEEPEST_REORDERING * self.period

    def summary(self) -> str:
        """What was wrong, or nothing."""
        clauses = []
        if self.lost:
            clauses.append(f"{sum(map(len, self.lost))} of {self.number} frames cannot be read ({_listed(self.lost)})")
        if self.damaged:
            clauses.append(f"damaged frames were read in part ({_listed(self.damaged)})")
        return "; ".join(clauses)

    def _missing_before(self, time: float) -> int:
        passed_over = 0
        while self._awaited and self._awaited[0] <= time:
            passed_over += heapq.heappop(self._awaited) < time
        gap = time - self.previous
        self.previous = time
        if self.indexed or gap > _LONGEST_HOLE_SECONDS:
            return passed_over
        return round(gap / self.period) - 1

    def _lose(self, count: int) -> None:
        if count > 0:
            _extend(self.lost, range(self.number + 1, self.number + 1 + count))
            self.number += count


def _extend(runs: list[range], run: range) -> None:
    start = runs.pop().start if runs and runs[-1].stop == run.start else run.start
    runs.append(range(start, run.stop))


def _listed(runs: list[range], limit: int = 10) -> str:
    shown = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs[:limit])
    return shown if len(runs) <= limit else f"{shown} and {sum(map(len, runs[limit:]))} more"
