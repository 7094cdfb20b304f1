"""The files, URLs and cameras that `--source` names."""

import glob
import itertools
import logging
import os
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal
from urllib.parse import unquote, urlsplit

from yolotr.errors import ConfigError, DataError, some
from yolotr.io.images import IMAGE_SUFFIXES, opened_image
from yolotr.io.path_lists import read_path_list
from yolotr.io.problems import listing_findings
from yolotr.system.files import absolute, is_hidden, list_files, read_lines, safe_name

log = logging.getLogger(__name__)

VIDEO_SUFFIXES = frozenset(
    {
        ".264", ".265", ".3g2", ".3gp", ".asf", ".avi", ".dav", ".divx", ".dv", ".f4v", ".flv", ".h264", ".h265",
        ".hevc", ".ivf", ".m2ts", ".m2v", ".m4v", ".mjpeg", ".mjpg", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg",
        ".mts", ".mxf", ".ogv", ".qt", ".ts", ".vob", ".webm", ".wmv", ".y4m",
    }
)  # fmt: skip
_SUFFIXES = IMAGE_SUFFIXES | VIDEO_SUFFIXES
_SIDE_SUFFIXES = (".aae", ".cache", ".csv", ".json", ".md", ".names", ".txt", ".xml", ".xmp", ".yaml", ".yml")
_RAW_SUFFIXES = (".3fr", ".arw", ".cr2", ".cr3", ".dng", ".nef", ".nrw", ".orf", ".pef", ".raf", ".rw2", ".srw")
"""These can pass for a TIFF, which is only their preview."""
_ANY_URL = re.compile(r"[a-z][a-z0-9+]+://", re.IGNORECASE)
_SCHEMES = ("http", "https", "rtsp", "rtsps", "rtmp", "rtmps", "tcp", "udp")
_WILDCARD = re.compile(r"[*?\[]")

ResultFilter = Callable[[Path, Sequence[Path]], list[Path]]
"""Given the folder that was named and the files found below it, those that are not the results of earlier runs."""


@dataclass(frozen=True)
class Item:
    """A file, URL or camera. `path` names its results, and `origin` is safe to print: it holds no password."""

    address: str | int
    origin: str
    path: Path
    remote: bool = False

    @property
    def is_video(self) -> bool:
        return self.path.suffix.lower() in VIDEO_SUFFIXES

    def layout(self) -> Literal["image", "pages", "video"]:
        """What a look into the file shows it to be. An animation is a video."""
        if self.is_video:
            return "video"
        if self.remote:
            return "image"
        try:
            with opened_image(self.path) as file:
                return "video" if file.animated else "pages" if file.count > 1 else "image"
        except DataError:
            return "image"


class _EverySuffix(frozenset[str]):
    def __contains__(self, suffix: object) -> bool:
        return True


@dataclass
class SourceScanner:
    """Finds a source's items. What it leaves out is logged, and the entries of a list that are wrong are `failures`."""

    without_results: ResultFilter | None = None
    failures: list[str] = field(default_factory=list)
    _results: int = 0
    _others: list[Path] = field(default_factory=list)

    def items(self, text: str) -> list[Item]:
        path = Path(os.path.expanduser(text))  # noqa: PTH111  # Path's raises for an unknown user
        if _ANY_URL.match(text) or (text.isdecimal() and not path.exists()):
            return [_remote(text)]
        if path.is_file() and path.suffix.lower() == ".streams":
            return _streams(path)
        files = self._files(path, text)
        self._log_skipped()
        if not files:
            earlier = ", only earlier results; to read those, name their run folder" if self._results else ""
            raise DataError(self.failures[0] if self.failures else f"{text}: no pictures or videos there{earlier}")
        unique = {absolute(file): file for file in files}
        return [Item(str(location), str(file), location) for location, file in unique.items()]

    def _files(self, path: Path, text: str) -> list[Path]:
        if path.is_file() and path.suffix.lower() == ".txt":
            return self._listed(path)
        if path.exists():
            return self._named(path)
        if text.split()[0:1] == ["screen"]:
            raise ConfigError("--source screen is not supported; record the screen, or stream it and give the URL")
        if not _WILDCARD.search(text):
            raise DataError(f"{text}: no such file or folder")
        root = Path(*itertools.takewhile(lambda name: not _WILDCARD.search(name), path.parts))
        matches = map(Path, sorted(glob.glob(str(path), recursive=True)))  # noqa: PTH207
        return self._readable(root, [match for match in matches if not match.is_dir() and not is_hidden(match)])

    def _listed(self, path: Path) -> list[Path]:
        for number, line in read_lines(path):
            if _ANY_URL.match(line.strip("\"'")):  # a message about a missing file would show its password
                raise DataError(f"{path}, line {number}: an address; a list of those needs the suffix .streams")
        entries: list[Path] = []
        with listing_findings() as findings:
            entries = read_path_list(path)
        self.failures += findings.problems
        return [file for entry in entries for file in self._named(entry)]

    def _named(self, path: Path) -> list[Path]:
        if path.is_dir():
            return self._readable(path, list_files(path, _EverySuffix()))
        if _is_media(path):
            return [path]
        self.failures.append(f"{path}: not a kind of file that can be read as a picture or video")
        return []

    def _readable(self, root: Path, files: list[Path]) -> list[Path]:
        kept = self.without_results(root, files) if self.without_results else files
        self._results += len(files) - len(kept)
        media: list[Path] = []
        for file in kept:
            readable = file.suffix.lower() not in _SIDE_SUFFIXES and _is_media(file)
            (media if readable else self._others).append(file)
        return media

    def _log_skipped(self) -> None:
        if self._results:
            log.info(f"Left out {self._results} files that are results of earlier runs")
        sides = Counter(suffix for file in self._others if (suffix := file.suffix.lower()) in _SIDE_SUFFIXES)
        if sides:
            log.info(f"Left out label and text files: {', '.join(f'{n} {suffix}' for suffix, n in sides.items())}")
        others = [file for file in self._others if file.suffix.lower() not in _SIDE_SUFFIXES]
        for suffix in dict.fromkeys(file.suffix.lower() for file in others):
            alike = [file for file in others if file.suffix.lower() == suffix]
            count = f"{len(alike)} file{'s' * (len(alike) > 1)}"
            log.warning(f"Skipped {count} of a kind that cannot be read: {some(alike, 10)}")


def _is_media(path: Path) -> bool:
    if path.suffix.lower() in _SUFFIXES:
        return True
    if path.suffix.lower() in _RAW_SUFFIXES or not path.is_file():
        return False
    try:
        with opened_image(path):
            return True
    except DataError:
        return False


def _streams(path: Path) -> list[Item]:
    items = []
    for number, line in read_lines(path):
        try:
            items.append(_remote(line.strip("\"'")))
        except DataError as error:
            raise DataError(f"{path}, line {number}: {error}") from None
    if not items:
        raise DataError(f"{path}: lists no streams")
    return items


def _remote(text: str) -> Item:
    if text.isdecimal() and len(text) < 5:
        return Item(int(text), f"camera {text}", Path(f"camera{text}.mp4"), remote=True)
    try:
        url = urlsplit(text)
        # A password with /, ? or # ends the host early, and the rest of it would be printed as the path.
        split_password = "@" in url.path + url.fragment and not url.scheme.startswith("http")
        usable = url.scheme in _SCHEMES and url.port != 0 and not split_password
    except ValueError:
        usable = False
    if not usable:
        raise DataError(
            "a stream must be a camera number or an http, rtsp, rtmp, tcp or udp address; "
            "in a password, write / ? # @ as %2F %3F %23 %40"
        )
    if (url.hostname or "").removeprefix("www.") in ("youtube.com", "youtu.be"):
        raise ConfigError("YouTube pages are not supported; give the video's own address (yt-dlp -g URL) or a file")
    host = url.netloc.rpartition("@")[2]
    location = re.sub(r"(?i)(password|passwd|pass|pwd)=[^&;/]*", r"\1=", url.path)  # some recorders take it there
    name = Path(safe_name(Path(unquote(location)).name or host))
    path = name if name.suffix.lower() in _SUFFIXES else Path(f"{name}.mp4")
    address = url.scheme + text[len(url.scheme) :]
    return Item(address, f"{url.scheme}://{host}{location}", path, remote=True)
