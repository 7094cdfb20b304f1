"""Cameras, streams and videos on servers: read on a thread of their own, and opened again when they break off."""

import itertools
import logging
import queue
import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from fractions import Fraction
from typing import Protocol

import cv2

from yolotr.errors import DataError
from yolotr.structures import FALLBACK_FPS, VideoFrame

log = logging.getLogger(__name__)

RETRY_SECONDS = (0.5, 1.0, 2.0, 4.0)
STABLE_SECONDS = 10.0
"""A connection that has lasted so long earns all its retries again."""
_TURN_SECONDS = 0.02


class Connection(Protocol):
    """An open camera or video, which a `Stream` reads frames from."""

    endless: bool
    broke_off: bool

    def frames(self, stride: int) -> Generator[VideoFrame, None, None]: ...


class Camera:
    """A camera by its number."""

    endless = True
    broke_off = False

    def __init__(self, number: int, name: str) -> None:
        self.capture = cv2.VideoCapture(number)
        if not self.capture.isOpened():
            raise DataError(f"{name}: cannot be opened")
        fps = self.capture.get(cv2.CAP_PROP_FPS)
        self.fps = Fraction(fps) if 0 < fps <= 1000 else FALLBACK_FPS

    def frames(self, stride: int) -> Generator[VideoFrame, None, None]:
        try:
            for index in itertools.count():
                if not self.capture.grab():
                    return
                decoded, image = self.capture.retrieve() if index % stride == 0 else (False, None)
                if decoded and image is not None:
                    yield VideoFrame(cv2.cvtColor(image, cv2.COLOR_BGR2RGB), index + 1, 0.0, self.fps / stride)
        finally:
            self.capture.release()


class Stream:
    """A live source gives its newest frame, so that it never lags. A recording gives every frame, once."""

    def __init__(self, connect: Callable[[], Connection], name: str, stride: int) -> None:
        self.connect = connect
        self.name = name
        self.stride = stride
        self._waiting: queue.Queue[VideoFrame | Exception | None] = queue.Queue(1)
        self._stop = threading.Event()
        self._number = 0
        self._start = time.monotonic()

    def frames(self) -> Generator[VideoFrame | None, None, None]:
        """None means that no frame has come yet, so that another stream can take its turn."""
        thread = threading.Thread(target=self._pump, daemon=True)
        thread.start()
        try:
            while True:
                try:
                    frame = self._waiting.get(timeout=_TURN_SECONDS)
                except queue.Empty:
                    yield None
                    continue
                if frame is None:
                    return
                if isinstance(frame, Exception):
                    raise frame
                yield frame
        finally:
            self._stop.set()
            thread.join(1)

    def _pump(self) -> None:
        try:
            self._follow()
        except Exception as error:  # raised again in the reader's thread
            self._hand_over(error)
        else:
            self._hand_over(None)

    def _follow(self) -> None:
        connection = self.connect()
        live = connection.endless
        pauses = list(RETRY_SECONDS)
        while True:
            opened = time.monotonic()
            number_before = self._number
            problem, last_frames = self._read(connection, live)
            if self._stop.is_set() or not (live or connection.broke_off):
                break
            if self._number > number_before and time.monotonic() - opened >= STABLE_SECONDS:
                pauses = list(RETRY_SECONDS)
            if not (again := self._reconnect(pauses, live)):
                for frame in last_frames:
                    self._hand_over(frame)
                lost = f"{self.name}: the connection was lost after frame {self._number}" if live else problem
                raise DataError(f"{lost}, and {len(RETRY_SECONDS)} attempts to reconnect did not bring it back")
            connection = again
        if problem:
            raise DataError(problem)

    def _reconnect(self, pauses: list[float], live: bool) -> Connection | None:
        """Each attempt uses up one of the `pauses`."""
        while pauses and not self._stop.is_set():
            log.warning(f"{self.name}: the connection broke off after frame {self._number}; reconnecting")
            if not self._stop.wait(pauses.pop(0)):
                with suppress(DataError):
                    connection = self.connect()
                    if connection.endless == live:  # a broadcast that has become a recording would start over
                        return connection
        return None

    def _read(self, connection: Connection, live: bool) -> tuple[str, list[VideoFrame]]:
        """Pass on one connection's frames. Returns its problem, and the frames at a break, which may be incomplete."""
        number_before = self._number
        last_frames: list[VideoFrame] = []
        try:
            with closing(connection.frames(self.stride)) as frames:
                for frame in itertools.takewhile(lambda _: not self._stop.is_set(), frames):
                    if live:
                        self._number = number_before + frame.number
                        with suppress(queue.Empty):
                            self._waiting.get_nowait()
                        self._hand_over(frame._replace(number=self._number, seconds=time.monotonic() - self._start))
                    elif frame.number > self._number and connection.broke_off:
                        last_frames.append(frame)
                    elif frame.number > self._number:
                        self._number = frame.number
                        self._hand_over(frame)
        except DataError as error:
            return str(error), last_frames
        return "", last_frames

    def _hand_over(self, frame: VideoFrame | Exception | None) -> None:
        while not self._stop.is_set():
            with suppress(queue.Full):
                self._waiting.put(frame, timeout=_TURN_SECONDS)
                return
