"""A data set's hierarchy: the `levels` of its YAML, or the make and model that Stanford Cars' names spell out."""

import re
from collections.abc import Sequence
from typing import Any

from yolotr.datasets.fields import as_class_name
from yolotr.errors import DataError, some
from yolotr.structures import Levels

_MAKES = (
    "AM General|Acura|Aston Martin|Audi|BMW|Bentley|Bugatti|Buick|Cadillac|Chevrolet|Chrysler|Daewoo|Dodge|Eagle|FIAT|"
    "Ferrari|Fisker|Ford|GMC|Geo|HUMMER|Honda|Hyundai|Infiniti|Isuzu|Jaguar|Jeep|Lamborghini|Land Rover|Lincoln|MINI|"
    "Maybach|Mazda|McLaren|Mercedes-Benz|Mitsubishi|Nissan|Plymouth|Porsche|Ram|Rolls-Royce|Scion|Spyker|Suzuki|Tesla|"
    "Toyota|Volkswagen|Volvo|smart"
)
_BODIES = r"Convertible|Coupe|Hatchback|Minivan|SUV|Sedan|SuperCab|Wagon|(?:Cargo |Passenger |Wagon )?Van|\w+ Cab"
_CAR = re.compile(rf"(({_MAKES}) .+?)(?: (?:{_BODIES}))? (?:19|20)\d\d")


def car_levels(names: Sequence[str]) -> Levels:
    """If every name is `MAKE MODEL [BODY] YEAR` with one of Stanford Cars' 49 makes. The year is the class itself."""
    cars = [match for name in names if (match := _CAR.fullmatch(name))]
    if len(cars) < len(names):
        return {}
    return {"make": {car[0]: car[2] for car in cars}, "model": {car[0]: car[1] for car in cars}}


def read_levels(written: Any, names: Sequence[str], origin: object) -> Levels:
    """Each level is a list with a group for each class, a map from class to group, or one from group to classes."""
    if not isinstance(written, dict) or "class" in written:
        raise DataError(f"{origin}: `levels` must map the names of levels, other than `class`, to their groups")
    levels = {level: _groups(groups, names, f"{origin}: the level {level!r}") for level, groups in written.items()}
    return dict(sorted(levels.items(), key=lambda item: len({item[1].get(name, name) for name in names})))


def _groups(written: Any, names: Sequence[str], what: str) -> dict[str, str]:
    if isinstance(written, list) and len(written) == len(names):
        pairs = list(zip(names, written, strict=True))
    elif isinstance(written, dict):
        pairs = []
        for key, value in written.items():
            pairs += [(member, key) for member in value] if isinstance(value, list) else [(key, value)]
    else:
        raise DataError(f"{what} must map groups to their classes, or list a group for each of {len(names)} classes")
    if not all(isinstance(name, str) and name.strip() and isinstance(group, str) and group for name, group in pairs):
        raise DataError(f"{what} must hold only the names of classes and groups")
    spellings = {as_class_name(name): name for name in names if name.strip()}
    pairs = [(spellings.get(as_class_name(name), name), group) for name, group in pairs]
    groups = dict(pairs)
    if strangers := sorted(groups.keys() - set(names)):
        raise DataError(f"{what} has {some(strangers)}, which is not among the classes")
    if twice := [name for name, group in pairs if groups[name] != group]:
        raise DataError(f"{what} has {some(twice)} in two groups")
    return groups


def merge_levels(first: Levels, second: Levels) -> Levels:
    """Where both place a class, `second` holds."""
    return {level: first.get(level, {}) | second.get(level, {}) for level in second | first}
