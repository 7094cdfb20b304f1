"""What `--source` can name, as one stream of frames."""

import glob
import logging
import re
import tempfile
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

import numpy as np

from yolotr.datasets.path_lists import read_path_list
from yolotr.datasets.video import Video
from yolotr.errors import ConfigError, DataError, DownloadError
from yolotr.ops.download import download
from yolotr.ops.files import absolute, list_files, read_lines, safe_name
from yolotr.ops.images import IMAGE_SUFFIXES, decode_image, read_image
from yolotr.ops.parallel import core_count, map_ahead
from yolotr.structures import Frame

log = logging.getLogger(__name__)

VIDEO_SUFFIXES = frozenset(
    {".asf", ".avi", ".gif", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".ts", ".webm", ".wmv"}
)
_SUFFIXES = IMAGE_SUFFIXES | VIDEO_SUFFIXES
_URL = re.compile(r"(https?|rtsps?|rtmps?|tcp|udp)://", re.IGNORECASE)


@dataclass(frozen=True)
class Item:
    """A file, URL or camera. `path` names its results, and `origin` is safe to print: it holds no password."""

    address: str | int
    origin: str
    path: Path
    remote: bool = False

    @property
    def still(self) -> bool:
        return self.path.suffix.lower() in IMAGE_SUFFIXES


class Source:
    """The `items` that a source names. Those that cannot be read are skipped and listed in `failures`."""

    def __init__(self, text: str | None, stride: int = 1) -> None:
        if not text:
            raise ConfigError("--source is needed: a picture, video, folder, glob, .txt list, URL or camera number")
        self.items, self.stride = _items(text), stride
        self.live = any(item.remote and not item.still for item in self.items)
        self.failures: list[str] = []

    def frames(self) -> Generator[Frame, None, None]:
        """Files in order. Several cameras or streams take turns."""
        if self.live:
            turns = deque(self._frames(index, None) for index in range(len(self.items)))
            while turns:
                if (frame := next(turns[0], None)) is None:
                    turns.popleft()
                else:
                    yield frame
                    turns.rotate(-1)
            return
        for index, image in enumerate(map_ahead(_read_ahead, self.items, min(core_count(), 8))):
            yield from self._frames(index, image)

    def _frames(self, index: int, image: np.ndarray | None) -> Iterator[Frame]:
        item = self.items[index]
        try:
            if item.still:
                yield Frame(index, item.origin, _read_still(item) if image is None else image)
                return
            video = Video(item.address, item.origin)
            read = video.newest_frames if item.remote and video.endless else video.frames
            with closing(read(self.stride)) as frames:
                for number, image in frames:
                    yield Frame(index, item.origin, image, number, video.fps / self.stride, item.remote)
        except DataError as error:
            self.failures.append(str(error))
            if len(self.items) > 1:
                log.warning(f"Skipped {error}")


def still_pictures(text: str) -> list[Path]:
    """The picture files that a source names."""
    if not (paths := [item.path for item in _items(text) if item.still and not item.remote]):
        raise DataError(f"{text}: no picture files there")
    return paths


def _read_ahead(item: Item) -> np.ndarray | None:
    try:
        return _read_still(item) if item.still and not item.remote else None
    except DataError:
        return None  # it is read again in its turn, and reported then


def _read_still(item: Item) -> np.ndarray:
    if not item.remote:
        return read_image(Path(str(item.address)))
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, item.path.name)
        try:
            download(str(item.address), file)
        except DownloadError as error:
            raise DataError(str(error).replace(str(item.address), item.origin)) from None
        return decode_image(file.read_bytes(), item.origin)


def _items(text: str) -> list[Item]:
    path = Path(text).expanduser()
    if _URL.match(text) or (text.isdecimal() and not path.exists()):
        return [_remote(text)]
    if path.is_dir():
        files = list_files(path, _SUFFIXES)
    elif not path.exists() and text.split()[0:1] == ["screen"]:
        raise ConfigError("--source screen is not supported; record the screen, or stream it and give the URL")
    elif not path.exists() and re.search(r"[*?\[]", text):
        matches = map(Path, sorted(glob.glob(str(path), recursive=True)))  # noqa: PTH207
        files = [match for match in matches if match.suffix.lower() in _SUFFIXES and match.is_file()]
    elif not path.exists():
        raise DataError(f"{text}: no such file or folder")
    elif path.suffix.lower() == ".streams":
        streams = [_remote(line) for _, line in read_lines(path)]
        if not streams:
            raise DataError(f"{text}: lists no streams")
        return streams
    elif path.suffix.lower() == ".txt":
        files = [file for entry in read_path_list(path) for file in _listed(entry)]
    else:
        files = _listed(path)
    if not files:
        raise DataError(f"{text}: no pictures or videos there")
    return [Item(str(absolute(file)), str(file), absolute(file)) for file in dict.fromkeys(files)]


def _listed(path: Path) -> list[Path]:
    if path.is_dir():
        return list_files(path, _SUFFIXES)
    if path.suffix.lower() not in _SUFFIXES:
        raise DataError(f"{path}: not a kind of file that can be read ({', '.join(sorted(_SUFFIXES))})")
    return [path]


def _remote(text: str) -> Item:
    if text.isdecimal() and len(text) < 5:
        return Item(int(text), f"camera {text}", Path(f"camera{text}.mp4"), remote=True)
    try:
        url = urlsplit(text)
    except ValueError:
        url = None
    if not url or not _URL.match(text):
        raise DataError("a stream must be a camera number or an http, rtsp, rtmp, tcp or udp address")
    if (url.hostname or "").removeprefix("www.") in ("youtube.com", "youtu.be"):
        raise ConfigError("YouTube pages are not supported; give the video's own address (yt-dlp -g URL) or a file")
    host = url.netloc.rpartition("@")[2]
    name = Path(safe_name(Path(unquote(url.path)).name or host))
    path = name if name.suffix.lower() in _SUFFIXES else Path(f"{name}.mp4")
    return Item(text, f"{url.scheme}://{host}{url.path}", path, remote=True)
