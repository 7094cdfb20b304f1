"""Writing many small results so that neither a signal nor a full disk leaves a broken file."""

import io
import signal
import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import FrameType, TracebackType
from typing import Self

_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def errors_naming(path: Path) -> Iterator[None]:
    """A failed write does not say which file it was for."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def write_whole(path: Path, content: bytes) -> None:
    """`path` appears only once it is whole. It does not wait for the disk, which would slow a run of many files."""
    partial = path.with_name(f".yolotr.{uuid.uuid4().hex[:8]}.part")
    with errors_naming(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(content)
            partial.replace(path)
        except BaseException:
            partial.unlink(missing_ok=True)
            raise


class GrowingFile:
    """An existing text file that gains records in front of its `tail`, and is whole after each, even a failed one."""

    def __init__(self, path: Path, tail: str = "") -> None:
        self.path = path
        self.tail = tail.encode()
        self.file = io.FileIO(path, "r+")
        self.end = path.stat().st_size - len(self.tail)

    def append(self, text: str) -> None:
        record = text.encode(errors="backslashreplace")
        with errors_naming(self.path):
            try:
                self._end_with(record + self.tail)
            except OSError:
                with suppress(OSError):
                    self.file.truncate(self.end + len(self.tail))
                    self._end_with(self.tail)
                raise
        self.end += len(record)

    def close(self) -> None:
        with errors_naming(self.path):
            self.file.close()

    def _end_with(self, content: bytes) -> None:
        self.file.seek(self.end)
        while content:
            content = content[self.file.write(content) :]


class SignalGate:
    """Holds back Ctrl-C and other stop signals, except where it is `opened`. One that gets through shuts it again."""

    def __init__(self) -> None:
        self._handlers: dict[int, Callable[[int, FrameType | None], object]] = {}
        self._waiting: list[int] = []
        self._open = False

    def __enter__(self) -> Self:
        if threading.current_thread() is threading.main_thread():
            for number in _STOP_SIGNALS:
                if callable(handler := signal.getsignal(number)):
                    self._handlers[number] = handler
                    signal.signal(number, self._receive)
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> None:
        for number, handler in self._handlers.items():
            if signal.getsignal(number) == self._receive:
                signal.signal(number, handler)
        if error is None:
            self._let_through()

    @contextmanager
    def opened(self) -> Iterator[None]:
        try:
            self._let_through()
            yield
        finally:
            self._open = False

    @contextmanager
    def shut(self) -> Iterator[None]:
        """A stretch inside `opened` that must not be cut short."""
        self._open = False
        yield
        self._let_through()

    def _receive(self, number: int, _: FrameType | None) -> None:
        self._waiting.append(number)
        if self._open:
            self._let_through()

    def _let_through(self) -> None:
        self._open = True
        if self._waiting:
            self._open = False
            number = self._waiting[0]
            self._handlers[number](number, None)  # the signal stays waiting, in case a finaliser swallows its exception
            self._waiting.pop(0)
            self._open = True
