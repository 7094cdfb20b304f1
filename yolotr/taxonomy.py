"""Groups of classes, such as the makes and models of cars, on which an answer can fall back."""

import re
import unicodedata
from collections.abc import Sequence

import numpy as np

Taxonomy = dict[str, dict[str, str]]
"""For each level, coarsest first, the group of each class name that has one."""

_MAKES = (
    "AM General|Acura|Aston Martin|Audi|BMW|Bentley|Bugatti|Buick|Cadillac|Chevrolet|Chrysler|Daewoo|Dodge|Eagle|FIAT|"
    "Ferrari|Fisker|Ford|GMC|Geo|HUMMER|Honda|Hyundai|Infiniti|Isuzu|Jaguar|Jeep|Lamborghini|Land Rover|Lincoln|MINI|"
    "Maybach|Mazda|McLaren|Mercedes-Benz|Mitsubishi|Nissan|Plymouth|Porsche|Ram|Rolls-Royce|Scion|Spyker|Suzuki|Tesla|"
    "Toyota|Volkswagen|Volvo|smart"
)
_BODIES = r"Convertible|Coupe|Hatchback|Minivan|SUV|Sedan|SuperCab|Wagon|(?:Cargo |Passenger |Wagon )?Van|\w+ Cab"
_CAR = re.compile(rf"(({_MAKES}) .+?)(?: (?:{_BODIES}))? (?:19|20)\d\d")


def car_taxonomy(names: Sequence[str]) -> Taxonomy:
    """Makes and models, if all classes are `MAKE MODEL [BODY] YEAR` with Stanford Cars' makes.

    Example:
        >>> car_taxonomy(["Audi TTS Coupe 2012"])
        {'make': {'Audi TTS Coupe 2012': 'Audi'}, 'model': {'Audi TTS Coupe 2012': 'Audi TTS'}}
    """
    cars = [match for name in names if (match := _CAR.fullmatch(name))]
    if len(cars) < len(names):
        return {}
    return {"make": {car[0]: car[2] for car in cars}, "model": {car[0]: car[1] for car in cars}}


def merge_taxonomies(first: Taxonomy, second: Taxonomy) -> Taxonomy:
    """The levels and classes of both. Where both give a class a group, `second` holds."""
    return {level: first.get(level, {}) | second.get(level, {}) for level in second | first}


class Vocabulary:
    """What a model can answer: a class, a group of classes on one level of the taxonomy, or unknown.

    Attributes:
        level_names: the names of the taxonomy's levels.
        groups: for each level, the names of its groups. A class that a level leaves out is a group by itself.
        group_ids: (levels, classes) indices into `groups`.
        answer_threshold: an answer is as fine as it can be with this probability.
        unknown_threshold: an object whose familiarity is below this is unknown.
        category_ids: the classes' ids in the COCO file that the model was trained on, or None.
    """

    def __init__(
        self,
        names: Sequence[str],
        taxonomy: Taxonomy,
        answer_threshold: float = 0.0,
        unknown_threshold: float = 0.0,
        category_ids: Sequence[int] | None = None,
    ) -> None:
        self.level_names = tuple(taxonomy)
        self.answer_threshold = answer_threshold
        self.unknown_threshold = unknown_threshold
        self.category_ids = category_ids
        self.groups: list[list[str]] = []
        self.group_ids = np.empty((len(taxonomy), len(names)), np.int64)
        for level, group_of in enumerate(taxonomy.values()):
            groups, self.group_ids[level] = np.unique([group_of.get(name, name) for name in names], return_inverse=True)
            self.groups.append(groups.tolist())


def canonical(name: str) -> str:
    """One spelling for names that look the same. macOS writes accents apart, and web pages have no-break spaces."""
    return unicodedata.normalize("NFC", name).replace("\xa0", " ")
