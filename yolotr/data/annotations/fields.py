"""Taking values of a known type out of JSON and XML. Inside `expecting`, any other value is a `DataError`."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from yolotr.errors import DataError
from yolotr.system.files import refuse_above
from yolotr.taxonomy import canonical

Record = Mapping[str, object]
MISSHAPEN = (LookupError, ValueError, OverflowError)


@contextmanager
def expecting(origin: object, expectation: str) -> Iterator[None]:
    """Turn a value of the wrong shape in the block into the `DataError` "ORIGIN: EXPECTATION"."""
    try:
        yield
    except MISSHAPEN:
        raise DataError(f"{origin}: {expectation}") from None


def as_record(value: object) -> Record:
    """A JSON object."""
    if not isinstance(value, dict):
        raise ValueError
    return value


def as_list(value: object) -> Sequence[object]:
    """Null is an empty list."""
    if value is None:
        return ()
    if not isinstance(value, list):
        raise ValueError
    return value


def as_records(value: object) -> list[Record]:
    """A list of JSON objects. Null is an empty list."""
    return [as_record(item) for item in as_list(value)]


def as_number(value: object) -> float:
    """A finite number, which may be written as text, and then with a decimal comma."""
    if isinstance(value, str):
        value = value.replace(",", ".")
    elif not isinstance(value, (int, float)):
        raise ValueError
    if not math.isfinite(number := float(value)):
        raise ValueError
    return number


def as_numbers(value: object) -> list[float]:
    """A list of what `as_number` takes."""
    return [as_number(item) for item in as_list(value)]


def as_whole(value: object) -> int:
    """A number without a fraction, which may be written as `3.0` or as text."""
    if not (number := as_number(value)).is_integer():
        raise ValueError
    return value if isinstance(value, int) else int(number)


def as_name(value: object) -> str:
    """Text that is not empty, or a number that stands for a name: `3.0` is `3`."""
    if isinstance(value, float) and as_number(value).is_integer():
        value = int(value)
    if not isinstance(value, (str, int, float)) or not (name := str(value).strip()):
        raise ValueError
    return name


def as_class_name(value: object) -> str:
    """Two spellings that look the same are one class."""
    return canonical(as_name(value))


def is_true(value: object) -> bool:
    """Whether a flag is written as 1 or as true."""
    return str(value).strip().lower() in ("1", "1.0", "true")


def read_xml(file: Path, limit: int) -> Element:
    """The root of an XML file of up to `limit` bytes. Entities are refused."""
    refuse_above(limit, file)
    try:
        return ElementTree.fromstring(file.read_bytes())
    except ParseError as error:
        raise DataError(f"{file}, line {error.position[0]}: broken XML: {str(error).partition(':')[0]}") from None
    except DefusedXmlException:
        raise DataError(f"{file}: XML entities are not read") from None
    except (LookupError, ValueError) as error:
        raise DataError(f"{file}: {error}; save it as UTF-8") from None
