"""Stopping on SIGTERM and SIGHUP as on Ctrl-C, so that open files are completed."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Terminated(KeyboardInterrupt):
    """Raised in the main thread by a stop signal. Whatever cleans up after Ctrl-C does so for this too."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number


def exit_code(interrupt: KeyboardInterrupt) -> int:
    """The shell's convention: 128 plus the signal's number."""
    return 128 + (interrupt.number if isinstance(interrupt, Terminated) else signal.SIGINT)


@contextmanager
def interrupted_by_signals() -> Iterator[None]:
    """Raise `Terminated` on the first stop signal. Signals that are ignored, as under nohup, or handled stay so."""
    in_main_thread = threading.current_thread() is threading.main_thread()
    handled = [number for number in _STOP_SIGNALS if in_main_thread and signal.getsignal(number) == signal.SIG_DFL]
    owner = os.getpid()

    def stop(number: int, _: FrameType | None) -> None:
        if os.getpid() != owner:  # a forked worker has no files to complete
            os._exit(128 + number)
        for each in handled:  # a supervisor may signal both the process and its group
            signal.signal(each, signal.SIG_IGN)
        raise Terminated(number)

    for number in handled:
        signal.signal(number, stop)
    try:
        yield
    finally:
        for number in handled:
            signal.signal(number, signal.SIG_DFL)
