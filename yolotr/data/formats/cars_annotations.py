"""The annotation files of Stanford Cars, in each of their published forms."""

import csv
import re
import struct
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from yolotr.data.annotations.fields import as_whole, expecting
from yolotr.errors import DataError
from yolotr.io.problems import leave_out
from yolotr.system.files import read_lines

_NUMBERS = ("bbox_x1", "bbox_y1", "bbox_x2", "bbox_y2", "class")
_TITLES = (
    r"(file|f|image|img)(name)?|relativeimpath",
    r"(bbox)?(x1|xmin)",
    r"(bbox)?(y1|ymin)",
    r"(bbox)?(x2|xmax)",
    r"(bbox)?(y2|ymax)",
    r"(class|label)(id)?",
)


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
    """The cars in a `.mat` or `.csv` file of annotations."""
    return _csv_annotations(path) if path.suffix.lower() == ".csv" else _mat_annotations(path)


def read_names(path: Path) -> tuple[str, ...]:
    """In the published order, which is not alphabetical."""
    if path.suffix.lower() != ".csv":
        return tuple(str(name) for name in _mat_variable(path, "class_names"))
    rows = [[cell for cell in row if cell] for _, row in _csv_rows(path)]
    numbered = {int(row[0]): row[1] for row in rows if len(row) > 1 and row[0].isdecimal()}
    if numbered and sorted(numbered) != list(range(1, len(numbered) + 1)):
        raise DataError(f"{path}: the class ids must run from 1 to {len(numbered)}")
    if numbered:
        return tuple(name for _, name in sorted(numbered.items()))
    # Every name ends in its model year; a first line that does not is a header.
    names = tuple(row[0] for i, row in enumerate(rows) if i or row[0][-1:].isdigit())
    if not names or not all(any(map(str.isalpha, name)) for name in names):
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
    """The rows that are not empty. No published value holds a comma, a semicolon or a tab."""
    lines = [(n, re.sub(r"[;\t]", ",", line)) for n, line in read_lines(path) if not line.startswith("sep=")]
    rows = [(n, [_plain(cell) for cell in next(csv.reader([line], skipinitialspace=True))]) for n, line in lines]
    return [(n, row) for n, row in rows if any(row)]


def _plain(cell: str) -> str:
    """With ordinary spaces, and a whole number without the `.0` or the separators that a spreadsheet gives it."""
    cell = " ".join(cell.split())
    if re.fullmatch(r"[1-9]\d{0,2}([, ]\d{3})+", cell):
        return re.sub(r"\D", "", cell)
    return re.sub(r"^(\d+)\.0+$", r"\1", cell)


def _csv_annotations(path: Path) -> list[Annotation]:
    annotations: list[Annotation] = []
    columns: list[int] | None = None
    for number, row in _csv_rows(path):
        cells = [cell for cell in row if cell]
        has_image = any(cell.lower().endswith(".jpg") for cell in cells)
        if not annotations and not has_image and not any(cell.isdecimal() for cell in cells):
            columns = _columns(row) or columns  # a title or a header
        elif not has_image and any(cell.lower() == "total" for cell in cells):
            leave_out("rows of totals", f"{path}, line {number}")
        else:
            with expecting(f"{path}, line {number}", "expected file, x1, y1, x2, y2, class in whole numbers"):
                file, *numbers = [row[column] for column in columns] if columns else cells
                x1, y1, x2, y2, label = (as_whole(cell) for cell in numbers)
            annotations.append(Annotation(file, x1, y1, x2, y2, label))
    return annotations


def _columns(header: list[str]) -> list[int] | None:
    """Where the file, the four coordinates and the class are, if the header names them all."""
    titles = [re.sub(r"[\W_]", "", title.lower()) for title in header]
    candidates = [[column for column, title in enumerate(titles) if re.fullmatch(wanted, title)] for wanted in _TITLES]
    return [columns[0] for columns in candidates] if all(len(columns) == 1 for columns in candidates) else None
