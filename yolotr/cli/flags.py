"""Command-line flags, derived from the option classes."""

import argparse
import types
import typing
from collections.abc import Mapping, Sequence
from dataclasses import fields
from typing import Any, NoReturn, TypeVar

from yolotr.config.options import Options, flag_of
from yolotr.errors import ConfigError

Kind = TypeVar("Kind", bound=Options)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ConfigError(f"{message} (see --help)")


def parse(kind: type[Kind], argv: Sequence[str], refused: Mapping[str, str], prog: str, summary: str) -> Kind:
    """`refused` maps each YOLOv5 flag that has no counterpart to what to do instead."""
    for word in argv:
        if (flag := word.partition("=")[0]) in refused:
            raise ConfigError(f"{flag} is not supported: {refused[flag]}")
    parser = _Parser(prog=prog, usage="%(prog)s [flags]", description=summary)
    first = ("weights", "cfg", "data", "source")
    for field in sorted(fields(kind), key=lambda field: field.name not in first):
        rules = field.metadata
        settings: dict[str, Any] = _settings(field.type)
        settings |= {"default": argparse.SUPPRESS, "help": rules["help"].replace("%", "%%")}
        if field.default not in (None, "") and field.type is not bool:
            shown = field.default[0] if isinstance(field.default, tuple) else field.default
            settings["help"] += f" (default: {shown})"
        if "choices" in rules:
            settings["metavar"] = "|".join(map(str, rules["choices"]))
        if "bare" in rules:
            settings |= {"nargs": "?", "const": rules["bare"]}
        parser.add_argument(flag_of(field.name), *rules.get("aliases", ()), **settings)
        if rules.get("positional"):
            parser.add_argument(field.name, nargs="?", default=argparse.SUPPRESS, help="the same")
    given, extra = parser.parse_known_args(argv)
    if extra:
        ensemble = "; ensembles are not supported, so give --weights one file" if extra[0].endswith(".pt") else ""
        parser.error(f"unknown arguments: {' '.join(extra)}{ensemble}")
    values: Any = {name: tuple(value) if isinstance(value, list) else value for name, value in vars(given).items()}
    return kind.from_flags(values)


def _settings(annotation: Any) -> dict[str, Any]:
    if isinstance(annotation, types.UnionType):
        annotation = typing.get_args(annotation)[0]
    if annotation is bool:
        return {"action": "store_true"}
    if typing.get_origin(annotation) is tuple:
        item = typing.get_args(annotation)[0]
        return {"type": _number_or_text if item == int | str else item, "nargs": "+"}
    return {"type": annotation}


def _number_or_text(word: str) -> int | str:
    return int(word) if word.removeprefix("-").isdecimal() else word
