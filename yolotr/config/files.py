"""Finding and reading YAML files."""

from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import Any, cast

import yaml

from yolotr.errors import ConfigError

Document = dict[str, Any]
"""A mapping as JSON or YAML holds it: strings, numbers, lists and further mappings."""

MAX_YAML_BYTES = 4 << 20
MAX_YAML_DEPTH = 32
MAX_YAML_VALUES = 1_000_000
"""With each alias counted as all that it stands for."""

_PACKAGE = Path(__file__).resolve().parents[1]
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
"""The folder that holds `models/` and `data/`: inside a wheel, beside the package in a checkout."""


def find_yaml(name: str | Path, folder: str) -> Path:
    """The file `name`, or else the one that ships in `folder` if `name` is bare or is `folder/NAME`."""
    path = Path(name).expanduser()
    if path.is_file():
        return path
    if path.is_dir():
        raise ConfigError(f"{name} is a folder; give the YAML file")
    if path.parent not in (Path(), Path(folder)):
        raise ConfigError(f"{name}: no such file")
    shipped = {file.name: file for file in sorted((BUNDLED / folder).glob("*.yaml"))}
    if bundled := shipped.get(path.name) or shipped.get(f"{path.name}.yaml"):
        return bundled
    raise ConfigError(f"{name}: no such file in {Path.cwd()}, and not one of {', '.join(shipped)}")


def read_yaml(path: Path, *, typed: bool) -> Document:
    """The mapping in a YAML file. Unless `typed`, every scalar stays the string that was written."""
    if path.stat().st_size > MAX_YAML_BYTES:
        raise ConfigError(f"{path}: larger than the limit of {MAX_YAML_BYTES >> 20} MiB for a YAML file")
    try:
        _refuse_excess(path.read_bytes())
        content = yaml.load(path.read_bytes(), _TypedLoader if typed else _TextLoader)
    except yaml.MarkedYAMLError as error:
        marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
        context = f" ({error.context} from line {marks[-1].line + 1})" if error.context else ""
        raise ConfigError(f"{path}, line {marks[0].line + 1}: broken YAML: {error.problem}{context}") from None
    except yaml.reader.ReaderError as error:
        raise ConfigError(f"{path}: not UTF-8 text ({error.reason} at byte {error.position})") from None
    except (RecursionError, ValueError) as error:
        raise ConfigError(f"{path}: broken YAML: {error}") from None
    if not isinstance(content, dict):
        raise ConfigError(f"{path}: expected lines of `key: value`")
    return content


def _refuse_excess(content: bytes) -> None:
    values = 0
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    events: Iterable[yaml.Event] = yaml.parse(content, yaml.CBaseLoader)
    for event in events:
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
            sizes[event.anchor] = MAX_YAML_VALUES  # until it ends, an alias to it would be endless
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = values - before
        values += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > MAX_YAML_DEPTH or values > MAX_YAML_VALUES:
            problem = f"more than the limit of {MAX_YAML_DEPTH} levels of nesting or {MAX_YAML_VALUES:,} values"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=cast(yaml.Mark, event.start_mark))


def _refuse_repeated_keys(node: yaml.MappingNode) -> None:
    seen: dict[str, str] = {}
    for key, value in node.value:
        if isinstance(key, yaml.ScalarNode) and seen.setdefault(key.value, value.value) != value.value:
            raise yaml.MarkedYAMLError(problem=f"{key.value!r} is given twice", problem_mark=key.start_mark)


class _TextLoader(yaml.CBaseLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, object]:
        _refuse_repeated_keys(node)
        return super().construct_mapping(node, deep)


class _TypedLoader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, object]:
        _refuse_repeated_keys(node)
        return super().construct_mapping(node, deep)
