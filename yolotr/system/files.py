"""Listing and writing files safely."""

import errno
import hashlib
import heapq
import json
import os
import re
import uuid
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from yolotr.config.files import Document
from yolotr.errors import DataError

MAX_TEXT_BYTES = 256 << 20
MAX_JSON_BYTES = 2 << 30
MAX_DEPTH = 100
_LEFT_BY_SYSTEMS = frozenset({"__MACOSX", "@eaDir", "Thumbs.db", "desktop.ini"})


def cache_dir() -> Path:
    """Where downloads and conversions are kept."""
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "yolotr"
    return Path(os.environ.get("YOLOTR_CACHE") or default)


def absolute(path: Path) -> Path:
    """Without `..`, and with links left as they are: labels lie beside the link, not beside its target."""
    return Path(os.path.abspath(os.path.expanduser(path)))  # noqa: PTH100, PTH111  # Path's raises for `~nobody`


def is_hidden(path: Path) -> bool:
    """Whether this is the kind of file or folder that operating systems and editors leave behind."""
    return _is_hidden_name(path.name)


def _is_hidden_name(name: str) -> bool:
    return name.startswith((".", "~$")) or name in _LEFT_BY_SYSTEMS


def suffix_of(name: str) -> str:
    """The suffix of a file name in lower case, without the cost of making a `Path`."""
    return name[name.rfind(".") :].lower() if "." in name else ""


def list_files(folder: Path, suffixes: Collection[str], depth: int = MAX_DEPTH) -> list[Path]:
    """The files with one of these suffixes in any letter case, in `folder` and `depth` folders down, sorted."""
    return files_in(walk_folders(folder, depth), suffixes)


def files_in(folders: Mapping[Path, Sequence[str]], suffixes: Collection[str]) -> list[Path]:
    """Those files of a `walk_folders` that have one of these suffixes, sorted."""
    files = (folder / name for folder, names in folders.items() for name in names if suffix_of(name) in suffixes)
    return sorted(files, key=str)


def walk_folders(
    root: Path, depth: int = MAX_DEPTH, skip: Callable[[Path], bool] | None = None
) -> dict[Path, list[str]]:
    """The names of the files in `root` and in each folder below it, without hidden ones and those to `skip`.

    Links are followed, unless they lead back up. Each real folder appears once, under the path with the fewest links.
    """
    folders: dict[Path, list[str]] = {}
    resolved_root = Path(os.path.realpath(root))
    seen = set(resolved_root.parents)
    queue = [(0, 0, root, resolved_root)]
    while queue:
        links, folder_depth, folder, resolved = heapq.heappop(queue)
        if resolved in seen:
            continue
        seen.add(resolved)
        try:
            with os.scandir(folder) as scan:
                entries = [entry for entry in scan if not _is_hidden_name(entry.name)]
        except FileNotFoundError:
            continue
        children = {entry.name for entry in entries if _is_folder(entry)}
        folders[folder] = sorted(entry.name for entry in entries if entry.name not in children)
        if folder_depth == depth:
            continue
        for name in children:
            target = Path(os.path.realpath(resolved / name))
            if target not in resolved.parents and not (skip and skip(folder / name)):
                heapq.heappush(queue, (links + (target != resolved / name), folder_depth + 1, folder / name, target))
    return folders


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:  # a link to itself
        return False


def refuse_above(limit: int, path: Path) -> None:
    """Raise a `DataError` if the file is larger than `limit` bytes."""
    if path.stat().st_size > limit:
        raise DataError(f"{path}: larger than the limit of {limit >> 20:,} MiB for this kind of file")


def first_bytes(path: Path, count: int) -> bytes:
    """Up to `count` bytes from the start of a file, or none if it cannot be read."""
    with suppress(OSError), path.open("rb") as file:
        return file.read(count)
    return b""


def file_sha256(path: Path) -> str:
    """In hexadecimal."""
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def read_json(path: Path) -> Document:
    """The object in a JSON file. Any other content is a `DataError`."""
    content = read_json_value(path)
    if not isinstance(content, dict):
        raise DataError(f"{path}: expected a JSON object")
    return content


def read_json_value(path: Path) -> object:
    """The content of a JSON file. A broken or huge one is a `DataError`."""
    refuse_above(MAX_JSON_BYTES, path)
    try:
        return json.loads(path.read_bytes())
    except json.JSONDecodeError as error:
        raise DataError(f"{path}, line {error.lineno}: broken JSON: {error.msg}") from None
    except UnicodeDecodeError:
        raise DataError(f"{path}: not JSON in UTF-8") from None
    except (RecursionError, ValueError):
        raise DataError(f"{path}: nested too deeply, or with too long a number") from None


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    """A UTF-8 file of up to `limit` bytes, without its byte order mark."""
    refuse_above(limit, path)
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise DataError(f"{path}: not UTF-8 text; save it as UTF-8") from None


def read_lines(path: Path, limit: int = MAX_TEXT_BYTES) -> list[tuple[int, str]]:
    """The lines of a text file that are neither blank nor `#` comments, stripped, with their numbers."""
    lines = read_text(path, limit).splitlines()
    return [(n, text) for n, line in enumerate(lines, 1) if (text := line.strip()) and not text.startswith("#")]


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file that takes the place of `path` only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.part")
    try:
        with partial.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            error.filename = str(path)
        raise
    finally:
        partial.unlink(missing_ok=True)


def remove_partial_files(folder: Path) -> None:
    """Those that `replacing` left in a run folder when its process was killed."""
    for path in (*folder.glob(".*.????????.part"), *folder.glob("weights/.*.????????.part")):
        path.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    """Replace a file with UTF-8 text, atomically."""
    with replacing(path) as file:
        file.write(text.encode(errors="backslashreplace"))


def write_json(path: Path, value: object, indent: int | None = None) -> None:
    """Replace a file with strict JSON, atomically. NaN and infinity are a `ValueError`."""
    write_text(path, json.dumps(value, indent=indent, ensure_ascii=False, allow_nan=False) + "\n")


def safe_name(text: str) -> str:
    """`text` as one file or folder name that every system accepts: `Ram C/V` becomes `Ram C-V`."""
    name = (
        re.sub(r'[\x00-\x1f<>:"/\\|?*]', "-", text.replace("\xa0", " "))
        .encode(errors="replace")[:180]
        .decode(errors="ignore")
    )
    name = name.strip(" .") or "_"
    return f"_{name}" if re.fullmatch(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?", name) else name
