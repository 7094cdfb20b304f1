"""Listing and writing files safely."""

import errno
import json
import os
import re
import uuid
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from yolotr.errors import DataError

MAX_TEXT_BYTES = 256 << 20
MAX_JSON_BYTES = 2 << 30


def cache_dir() -> Path:
    """Where downloads and conversions are kept."""
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "yolotr"
    return Path(os.environ.get("YOLOTR_CACHE") or default)


def absolute(path: Path) -> Path:
    """Without `..`, and with links left as they are: labels lie beside the link, not beside its target."""
    return Path(os.path.abspath(os.path.expanduser(path)))  # noqa: PTH100, PTH111  # Path's raises for `~nobody`


def is_hidden(path: Path) -> bool:
    """Whether this is the kind of file or folder that operating systems and editors leave behind."""
    return path.name.startswith((".", "~$")) or path.name in ("__MACOSX", "@eaDir")


def list_files(folder: Path, suffixes: Collection[str], depth: int = 100) -> list[Path]:
    """The files with one of these suffixes in any letter case, in `folder` and `depth` folders down, sorted."""
    found: list[Path] = []
    for parent, folders, files in os.walk(folder, onerror=_raise_unless_absent, followlinks=True):
        here = Path(parent)
        loops = (here.resolve(), *here.resolve().parents)
        below = folders if len(here.parts) - len(folder.parts) < depth else []
        folders[:] = [name for name in below if not is_hidden(Path(name)) and (here / name).resolve() not in loops]
        paths = (here / name for name in files if name[name.rfind(".") :].lower() in suffixes)
        found += [path for path in paths if not is_hidden(path)]
    return sorted(found, key=str)


def _raise_unless_absent(error: OSError) -> None:
    if not isinstance(error, FileNotFoundError):
        raise error


def refuse_above(limit: int, path: Path) -> None:
    if path.stat().st_size > limit:
        raise DataError(f"{path}: larger than the limit of {limit >> 20:,} MiB for this kind of file")


def read_json(path: Path, **parsers: Any) -> dict[str, Any]:
    refuse_above(MAX_JSON_BYTES, path)
    try:
        content = json.loads(path.read_bytes(), **parsers)
    except json.JSONDecodeError as error:
        raise DataError(f"{path}, line {error.lineno}: broken JSON: {error.msg}") from None
    except UnicodeDecodeError:
        raise DataError(f"{path}: not JSON in UTF-8") from None
    except (RecursionError, ValueError):
        raise DataError(f"{path}: nested too deeply, or with too long a number") from None
    if not isinstance(content, dict):
        raise DataError(f"{path}: expected a JSON object")
    return content


def read_lines(path: Path, limit: int = MAX_TEXT_BYTES) -> list[tuple[int, str]]:
    """The lines of a text file that are neither blank nor `#` comments, stripped, with their numbers."""
    refuse_above(limit, path)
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
