"""The ways in which people and tools spell train, val and test."""

import re
from collections.abc import Iterable

SPLIT_WORDS = {
    "train": "train",
    "training": "train",
    "val": "val",
    "valid": "val",
    "validate": "val",
    "validation": "val",
    "test": "test",
    "testing": "test",
}
SPLITS = ("train", "val", "test")
DEFAULT_SUBSET = "default"
"""CVAT's name for images that were put in no split."""

_WORD = f"({'|'.join(SPLIT_WORDS)})"
_FILLER = r"(?:[\W_\d]|sets?|data|splits?|images?|imgs?|dir|path|list)"
_WHOLE = re.compile(rf"{_FILLER}*{_WORD}{_FILLER}*")
_WITHIN = re.compile(rf"(?<![a-z]){_WORD}(?:set|data)?(?![a-z])")


def split_called(name: str) -> str | None:
    """The split, if the name says nothing else: `Train`, `val2017`, `test_set`, but not `train station`."""
    match = _WHOLE.fullmatch(name.lower())
    return SPLIT_WORDS[match[1]] if match else None


def split_within(name: str) -> str | None:
    """The split in a longer name, such as `instances_val2017` or `obj_Train_data`."""
    match = _WITHIN.search(name.lower())
    return SPLIT_WORDS[match[1]] if match else None


def split_of_folders(names: Iterable[str]) -> str | None:
    """The split that the outermost of these folder names is called. Darknet's `obj_valid_data` counts."""
    splits = (split_called(name.removeprefix("obj_")) for name in names)
    return next(filter(None, splits), None)
