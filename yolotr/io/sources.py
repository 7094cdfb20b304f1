"""What `--source` names, as one stream of frames."""

import base64
import http.client
import io
import logging
import urllib.request
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from fractions import Fraction
from functools import partial
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes, urlsplit

import numpy as np

from yolotr.errors import ConfigError, DataError
from yolotr.io.image_files import ImageFile, open_image
from yolotr.io.images import opened_image
from yolotr.io.live import Camera, Connection, Stream
from yolotr.io.source_items import Item, ResultFilter, SourceScanner
from yolotr.structures import Frame
from yolotr.system.downloads import TIMEOUT_SECONDS
from yolotr.system.parallel import core_count, map_ahead

log = logging.getLogger(__name__)

_UNTIMED_FRAME_SECONDS = 0.1
"""How long browsers show a frame of an animation that gives no time."""


class Source:
    """The `items` that a source names. What cannot be read of them is skipped and listed in `failures`."""

    def __init__(self, text: str | None, stride: int = 1, without_results: ResultFilter | None = None) -> None:
        if not text:
            raise ConfigError("--source is needed: a picture, video, folder, glob, .txt list, URL or camera number")
        scanner = SourceScanner(without_results)
        self.items = scanner.items(text)
        self.stride = stride
        self.live = any(item.remote and item.is_video for item in self.items)
        self.failures: list[str] = []
        for failure in scanner.failures:
            self._fail(failure, always_log=True)

    def frames(self) -> Generator[Frame, None, None]:
        """Files in order. Several cameras or streams take turns."""
        if self.live:
            yield from self._in_turns()
            return
        for index, image in enumerate(map_ahead(_read_ahead, self.items, min(core_count(), 8))):
            if image is None:
                with closing(self._frames(index)) as frames:
                    yield from filter(None, frames)
            else:
                yield Frame(index, self.items[index].origin, image)

    def _in_turns(self) -> Iterator[Frame]:
        with ExitStack() as stack:
            turns = deque(stack.enter_context(closing(self._frames(index))) for index in range(len(self.items)))
            while turns:
                try:
                    frame = next(turns[0])
                except StopIteration:
                    turns.popleft()
                    continue
                turns.rotate(-1)
                if frame:
                    yield frame

    def _frames(self, index: int) -> Generator[Frame | None, None, None]:
        """None stands for a stream's turn in which no frame came."""
        item = self.items[index]
        try:
            if item.is_video or _is_video_called_gif(item):
                yield from self._video_frames(index)
            elif item.remote:
                yield from self._image_frames(index, open_image(io.BytesIO(_fetch(item)), item.origin))
            else:
                with opened_image(item.path) as file:
                    yield from self._image_frames(index, file)
        except DataError as error:
            self._fail(str(error))

    def _video_frames(self, index: int) -> Iterator[Frame | None]:
        item = self.items[index]
        stream = Stream(partial(_connect, item), item.origin, self.stride) if item.remote else None
        with closing(stream.frames() if stream else _connect(item).frames(self.stride)) as frames:
            for frame in frames:
                yield frame and Frame(
                    index, item.origin, frame.image, frame.number, frame.seconds, frame.fps, self.live
                )

    def _image_frames(self, index: int, file: ImageFile) -> Iterator[Frame]:
        origin = self.items[index].origin
        if file.count == 1:
            yield Frame(index, origin, file.read())
            return
        seconds = 0.0
        for number in range(1, file.count + 1):
            try:
                image = file.read(number - 1)
            except DataError:
                if file.animated:  # each frame is painted over the one before
                    raise DataError(f"{origin}: frames {number}-{file.count} cannot be read") from None
                self._fail(f"{origin}: page {number} of {file.count} cannot be read")
                continue
            if not file.animated:
                yield Frame(index, origin, image, number)
                continue
            duration = file.duration() or _UNTIMED_FRAME_SECONDS
            if (number - 1) % self.stride == 0:
                yield Frame(index, origin, image, number, seconds, 1 / Fraction(duration) / self.stride, self.live)
            seconds += duration

    def _fail(self, problem: str, always_log: bool = False) -> None:
        self.failures.append(problem)
        if always_log or len(self.items) > 1 or len(self.failures) > 1:
            log.warning(f"Skipped {problem}")


def still_images(text: str) -> list[Path]:
    """The image files that a source names."""
    scanner = SourceScanner()
    items = scanner.items(text)
    if scanner.failures:
        raise DataError(scanner.failures[0])
    if not (paths := [item.path for item in items if not item.is_video and not item.remote]):
        raise DataError(f"{text}: no picture files there")
    if len(paths) < len(items):
        log.warning(f"Skipped {len(items) - len(paths)} videos in {text}")
    return paths


def _connect(item: Item) -> Connection:
    if isinstance(item.address, int):
        return Camera(item.address, item.origin)
    from yolotr.io.video import Video

    return Video(item.address, item.origin, item.remote)


def _is_video_called_gif(item: Item) -> bool:
    """Many sites hand out an MP4 under the name of a GIF."""
    if item.remote or item.path.suffix.lower() != ".gif":
        return False
    try:
        with opened_image(item.path):
            return False
    except DataError:
        return True


def _read_ahead(item: Item) -> np.ndarray | None:
    """A local file's one image. Anything else is read in its turn, and its errors are reported then."""
    if item.is_video or item.remote:
        return None
    try:
        with opened_image(item.path) as file:
            return file.read() if file.count == 1 else None
    except DataError:
        return None


def _fetch(item: Item) -> bytes:
    url = urlsplit(str(item.address))
    if url.scheme not in ("http", "https"):
        raise DataError(f"{item.origin}: a picture's address must be http or https")
    credentials, _, host = url.netloc.rpartition("@")
    location = quote(url.path, safe="/%:@!$&'()*+,;=", errors="surrogateescape")
    request = urllib.request.Request(url._replace(netloc=host, path=location).geturl())
    if credentials:
        token = base64.b64encode(unquote_to_bytes(credentials)).decode()
        request.add_unredirected_header("Authorization", f"Basic {token}")
    try:
        with urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS) as response:
            return response.read()
    except OSError as error:
        raise DataError(f"{item.origin} could not be downloaded: {getattr(error, 'reason', error)}") from None
    except (http.client.HTTPException, ValueError) as error:  # their text can quote the whole address
        raise DataError(f"{item.origin} could not be downloaded: {type(error).__name__}") from None
