"""Which files make up a data set whose format has one file for each split."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from yolotr.data.annotations.listing import Listing
from yolotr.data.annotations.split_names import SPLIT_WORDS, split_within


def files_by_split(listing: Listing, files: Sequence[Path]) -> dict[Path, str]:
    """Each file to read, with its split. A given file brings those whose names differ from it only by the split."""
    given = listing.origin
    if given in files:
        pattern = _pattern(given)
        split = _split_of(listing, given)
        siblings = [file for file in files if split and _pattern(file) == pattern and _split_of(listing, file) != split]
        files = [given, *(file for file in siblings if _split_of(listing, file))]
    return {file: _split_of(listing, file) or "train" for file in files}


def subset_prefix(root: Path, subset: str) -> str:
    """What comes before an image's name in CVAT's exports, where each subset has a folder of its own."""
    prefix = f"images/{subset}/"
    return prefix if subset and os.path.isdir(root / prefix) else ""  # noqa: PTH112  # Path's raises for a long name


def _split_of(listing: Listing, file: Path) -> str | None:
    folder = file.parent.name.lower().rstrip("0123456789")
    return split_within(file.stem) or listing.split_of(file) or SPLIT_WORDS.get(folder)


def _pattern(file: Path) -> list[str]:
    words = re.findall(r"[^\W_]+", file.stem)
    return [re.sub(r"\D", "", word) if split_within(word) else word for word in words]
