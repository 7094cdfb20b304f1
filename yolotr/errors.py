"""Errors that a user can act on. The command line prints them as one line, without a traceback."""

from collections.abc import Sequence


class YolotrError(Exception):
    """Bad input, with a message that names the cause."""


class ConfigError(YolotrError):
    """An option, a model YAML or a hyperparameter file is wrong."""


class DataError(YolotrError):
    """A data set, a label file or an image is wrong."""


class CheckpointError(YolotrError):
    """A file is not a checkpoint that can be used."""


class DownloadError(YolotrError):
    """A file could not be fetched whole."""


def some(items: Sequence[object], limit: int = 3) -> str:
    """The first few of `items` for a message: `'a', 'b', 'c' and 4 more`."""
    shown = ", ".join(repr(str(item)) for item in items[:limit])
    return shown if len(items) <= limit else f"{shown} and {len(items) - limit} more"
