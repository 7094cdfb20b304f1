"""Packages that only some features need."""

import importlib
from typing import Any

from yolotr.errors import ConfigError


def require(module: str, extra: str) -> Any:
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise ConfigError(
            f"this needs the package {error.name}: run `pip install '.[{extra}]'` in yolotr's folder"
        ) from None
