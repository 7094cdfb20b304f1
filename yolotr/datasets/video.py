"""Frames of video files, cameras and streams."""

import itertools
import queue
import threading
from collections.abc import Generator
from contextlib import suppress

import cv2
import numpy as np

from yolotr.errors import DataError

TIMEOUT_MS = 20_000
FALLBACK_FPS = 30.0


class Video:
    """An opened file, URL or camera number. `name` is what messages call it."""

    def __init__(self, address: str | int, name: str) -> None:
        self.name = name
        if isinstance(address, int):
            self.capture = cv2.VideoCapture(address)
        else:
            limits = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, TIMEOUT_MS, cv2.CAP_PROP_READ_TIMEOUT_MSEC, TIMEOUT_MS]
            self.capture = cv2.VideoCapture(address, cv2.CAP_FFMPEG, limits)
        if not self.capture.isOpened():
            raise DataError(f"{name}: not a video, camera or stream that can be opened")
        fps = self.capture.get(cv2.CAP_PROP_FPS)
        self.fps = fps if 0 < fps <= 1000 else FALLBACK_FPS
        self.endless = not self.capture.get(cv2.CAP_PROP_FRAME_COUNT) > 0

    def frames(self, stride: int) -> Generator[tuple[int, np.ndarray], None, None]:
        """Every `stride`th frame in RGB, with its number from 1."""
        try:
            for index in itertools.count():
                if not self.capture.grab():
                    if not index:
                        raise DataError(f"{self.name}: has no frame that can be read")
                    return
                if index % stride == 0:
                    decoded, image = self.capture.retrieve()
                    if not decoded:
                        raise DataError(f"{self.name}: frame {index + 1} cannot be read")
                    yield index + 1, cv2.cvtColor(image, cv2.COLOR_BGR2RGB)
        finally:
            self.capture.release()

    def newest_frames(self, stride: int) -> Generator[tuple[int, np.ndarray], None, None]:
        """Like `frames`, but those that arrive while the reader is busy are dropped, so that it never lags."""
        newest: queue.Queue[tuple[int, np.ndarray] | Exception | None] = queue.Queue()
        stop = threading.Event()

        def pump() -> None:
            try:
                for frame in itertools.takewhile(lambda _: not stop.is_set(), self.frames(stride)):
                    with suppress(queue.Empty):
                        newest.get_nowait()
                    newest.put(frame)
                newest.put(None)
            except Exception as error:  # raised again in the reader's thread
                newest.put(error)

        thread = threading.Thread(target=pump, daemon=True)
        thread.start()
        try:
            while (frame := newest.get()) is not None:
                if isinstance(frame, Exception):
                    raise frame
                yield frame
        finally:
            stop.set()
            thread.join(TIMEOUT_MS / 1000)
