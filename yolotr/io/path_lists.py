"""Paths as people write them into files: with backslashes, and from where the data used to be."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from yolotr.errors import DataError
from yolotr.io.problems import skippable
from yolotr.system.files import absolute, read_lines


def read_path_list(file: Path, root: Path = Path()) -> list[Path]:
    """The paths in a text file, one a line, relative to that file, to `root` or to the working folder."""
    if file.suffix.lower() != ".txt":
        raise DataError(f"{file}: expected a folder of pictures or a .txt list of them")
    paths = []
    for number, line in read_lines(file):
        with skippable():
            paths.append(first_existing(_candidates(line.strip('"'), file.parent, root), f"{file}, line {number}"))
    return paths


def _candidates(text: str, folder: Path, root: Path) -> Iterator[Path]:
    """Once the folder of a path is found, shorter ends of the path are not tried: they are other files."""
    path = as_path(text)
    yield from (base / path for base in (folder, root, Path()))
    if not is_absolute(text) and any(os.path.isdir(base / path.parent) for base in (folder, root)):  # noqa: PTH112
        return
    for tail in tails(text, 2):
        candidates = [base / tail for base in (folder, root)]
        yield from candidates
        if any(os.path.isdir(candidate.parent) for candidate in candidates):  # noqa: PTH112
            return


def as_path(text: str) -> Path:
    """A path as a list gives it, with either kind of slash, and with `~` expanded."""
    return Path(os.path.expanduser(text.replace("\\", "/")))  # noqa: PTH111  # Path's raises for an unknown user


def is_absolute(text: str) -> bool:
    """On any system. An address counts too."""
    return bool(re.match(r"[/\\~]|\w+:[/\\]", text))


def tails(text: str, least: int) -> Iterator[Path]:
    """What may be left of a path from another place or machine: its ends of `least` parts or more, longest first."""
    components = as_path(text).parts[-32:]
    return (Path(*components[start:]) for start in range(1, len(components) - least + 1))


def first_existing(candidates: Iterable[Path], what: str) -> Path:
    """The first candidate that exists, made absolute, or else a `DataError` about `what` that lists them."""
    tried: dict[str, None] = {}
    for candidate in map(absolute, candidates):
        if os.path.exists(candidate):  # noqa: PTH110  # Path's raises for a name that is too long
            return candidate
        tried[str(candidate)] = None
    raise DataError(f"{what} was not found; tried {', '.join(tried)}")
