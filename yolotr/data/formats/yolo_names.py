"""The class names of a YOLO data set: in its YAML, or in a file with one name a line."""

import re
from pathlib import Path

from yolotr.data.annotations.fields import as_class_name, as_name, as_records, as_whole, expecting
from yolotr.errors import DataError
from yolotr.system.files import read_json, read_text, suffix_of

NOTES_FILE = "notes.json"
"""Label Studio writes it beside `classes.txt`, with the same classes."""
_NAMES_FILES = ("classes.txt", "_classes.txt", "labels.txt", "names.txt", "predefined_classes.txt", NOTES_FILE)


def is_names_file(name: str) -> bool:
    """Of labelImg, Label Studio, Darknet (`obj.names`) or Roboflow (`_darknet.labels`)."""
    return name.lower() in _NAMES_FILES or suffix_of(name) in (".names", ".labels")


def names_in_yaml(file: Path, written: object) -> tuple[str, ...]:
    """The classes of a `names` key: a list, or a mapping from class ids."""
    if isinstance(written, dict):
        return _in_order(file, {int(key): name for key, name in written.items() if _is_id(key)}, len(written))
    if (
        not isinstance(written, list)
        or not written
        or not all(isinstance(name, str) and name.strip() for name in written)
    ):
        raise DataError(f"{file}: `names` must list the class names, or map class ids to them")
    return tuple(map(as_class_name, written))


def read_names_file(file: Path, count: int | None = None) -> tuple[str, ...]:
    """A name's place is its id, so an empty line among them is refused, unless their `count` is known and fits."""
    if file.suffix.lower() == ".json":
        with expecting(file, "`categories` need an `id` and a `name`"):
            rows = as_records(read_json(file)["categories"])
            return _in_order(file, {as_whole(row["id"]): as_name(row["name"]) for row in rows}, len(rows))
    lines = [(number, line.strip()) for number, line in enumerate(read_text(file).splitlines(), 1)]
    lines = [(number, line) for number, line in lines if not line.startswith("# ")]
    filled = [index for index, (_, line) in enumerate(lines) if line]
    if not filled:
        raise DataError(f"{file}: expected one class name a line")
    names = [lines[index][1] for index in filled]

    numbered = [match for name in names if (match := re.fullmatch(r"(\d{1,9})[:,\s]\s*(\S.*)", name))]
    if len(names) > 1 and sorted(int(match[1]) for match in numbered) == list(range(len(names))):
        return _in_order(file, {int(match[1]): match[2] for match in numbered}, len(names))
    double_spaced = len(filled) > 2 and filled == list(range(filled[0], filled[-1] + 1, 2))
    gaps = [number for number, line in lines[filled[0] : filled[-1]] if not line]
    if gaps and not double_spaced and count != len(names):
        raise DataError(f"{file}, line {gaps[0]}: an empty line may or may not count as a class; name it or remove it")
    return tuple(map(as_class_name, names))


def _is_id(key: str) -> bool:
    return key.isdecimal() and len(key) < 10


def _in_order(file: Path, by_id: dict[int, object], count: int) -> tuple[str, ...]:
    if missing := [class_id for class_id in range(count) if class_id not in by_id]:
        raise DataError(f"{file}: the ids in `names` must run from 0 to {count - 1}; {missing[0]} is missing")
    return names_in_yaml(file, [by_id[class_id] for class_id in range(count)])
