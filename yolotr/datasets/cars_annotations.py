"""The annotation files of Stanford Cars, in each of their published forms."""

import csv
import re
import struct
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from yolotr.errors import DataError
from yolotr.ops.files import read_lines

_NUMBERS = ("bbox_x1", "bbox_y1", "bbox_x2", "bbox_y2", "class")


@dataclass(frozen=True)
class Annotation:
    """One car, as published: the box is inclusive, and it and the class count from 1."""

    file: str
    x1: int
    y1: int
    x2: int
    y2: int
    label: int
    test: bool = False


def read_annotations(path: Path) -> list[Annotation]:
    return _csv_annotations(path) if path.suffix.lower() == ".csv" else _mat_annotations(path)


def read_names(path: Path) -> tuple[str, ...]:
    """In the published order, which is not alphabetical."""
    if path.suffix.lower() != ".csv":
        return tuple(str(name) for name in _mat_variable(path, "class_names"))
    rows = [row for _, row in _csv_rows(path)]
    numbered = {int(row[0]): row[1] for row in rows if len(row) > 1 and row[0].isdecimal()}
    if numbered and sorted(numbered) != list(range(1, len(numbered) + 1)):
        raise DataError(f"{path}: the class ids must run from 1 to {len(numbered)}")
    if numbered:
        return tuple(name for _, name in sorted(numbered.items()))
    # Every name ends in its model year; a first line that does not is a header.
    names = tuple(row[0] for i, row in enumerate(rows) if i or row[0][-1:].isdigit())
    if not names or any(map(str.isdecimal, names)):
        raise DataError(f"{path}: expected one class name a line, with or without its id before it")
    return names


def _mat_variable(path: Path, name: str) -> list[Any]:
    from scipy.io import loadmat
    from scipy.io.matlab import MatReadError

    try:
        value = loadmat(path, simplify_cells=True)[name]
    except KeyError:
        raise DataError(f"{path}: has no variable {name!r}") from None
    except (MatReadError, ValueError, TypeError, IndexError, OSError, RuntimeError, struct.error, zlib.error) as error:
        raise DataError(f"{path}: not a MATLAB file that can be read ({error})") from None
    return [value] if isinstance(value, dict | str) else list(value)


def _mat_annotations(path: Path) -> list[Annotation]:
    annotations = []
    for number, row in enumerate(_mat_variable(path, "annotations"), 1):
        try:
            x1, y1, x2, y2, label = (int(row[key]) for key in _NUMBERS)
            file = row["relative_im_path"] if "relative_im_path" in row else row["fname"]
            annotations.append(Annotation(Path(file).name, x1, y1, x2, y2, label, bool(row.get("test", False))))
        except (KeyError, IndexError, TypeError, ValueError):
            raise DataError(f"{path}, annotation {number}: expected a file name and {', '.join(_NUMBERS)}") from None
    return annotations


def _csv_rows(path: Path) -> list[tuple[int, list[str]]]:
    """Rows without their empty cells. No published value holds a comma, a semicolon or a tab."""
    lines = [(n, re.sub(r"[;\t]", ",", line)) for n, line in read_lines(path) if not line.startswith("sep=")]
    rows = [(n, [_plain(cell) for cell in next(csv.reader([line], skipinitialspace=True))]) for n, line in lines]
    return [(n, [cell for cell in row if cell]) for n, row in rows if any(row)]


def _plain(cell: str) -> str:
    """With ordinary spaces, and a whole number without the `.0` that a spreadsheet gives it."""
    return re.sub(r"^(\d+)\.0+$", r"\1", " ".join(cell.split()))


def _csv_annotations(path: Path) -> list[Annotation]:
    annotations: list[Annotation] = []
    for number, (file, *cells) in _csv_rows(path):
        if not annotations and not file.lower().endswith(".jpg") and not any(cell.isdecimal() for cell in cells):
            continue  # a title or a header
        try:
            x1, y1, x2, y2, label = (int(cell) for cell in cells)
        except ValueError:
            raise DataError(f"{path}, line {number}: expected file, x1, y1, x2, y2, class in whole numbers") from None
        annotations.append(Annotation(file, x1, y1, x2, y2, label))
    return annotations
