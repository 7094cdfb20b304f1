"""Packages that only some features need."""

import importlib
from types import ModuleType

from yolotr.errors import ConfigError


def require(module: str, extra: str) -> ModuleType:
    """Import `module`, or raise a `ConfigError` that tells how to install the `extra` that has it."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise ConfigError(
            f"this needs the package {error.name}: run `pip install '.[{extra}]'` in yolotr's folder"
        ) from None
