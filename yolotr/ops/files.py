"""Listing and writing files safely."""

import json
import os
import re
import uuid
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from yolotr.errors import DataError
from yolotr.ops.images import is_hidden


def cache_dir() -> Path:
    """Where downloads and conversions are kept."""
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "yolotr"
    return Path(os.environ.get("YOLOTR_CACHE") or default)


def absolute(path: Path) -> Path:
    """Without `..`, and with links left as they are: labels lie beside the link, not beside its target."""
    return Path(os.path.normpath(path.expanduser().absolute()))


def list_files(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """The files under `folder` with one of these suffixes in any letter case, sorted."""
    found: list[Path] = []
    for parent, folders, files in os.walk(folder, followlinks=True):
        here = Path(parent)
        loops = (here.resolve(), *here.resolve().parents)
        folders[:] = [name for name in folders if not is_hidden(Path(name)) and (here / name).resolve() not in loops]
        paths = (here / name for name in files)
        found += [path for path in paths if path.suffix.lower() in suffixes and not is_hidden(path)]
    return sorted(found, key=str)


def read_lines(path: Path) -> list[tuple[int, str]]:
    """The lines of a text file that are neither blank nor `#` comments, stripped, with their numbers."""
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except UnicodeDecodeError:
        raise DataError(f"{path}: not UTF-8 text; save it as UTF-8") from None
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
    finally:
        partial.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode(errors="backslashreplace"))


def write_json(path: Path, value: Any, indent: int | None = None) -> None:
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
