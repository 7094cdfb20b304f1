"""Reading a taxonomy from the `levels` of a YAML file."""

from collections.abc import Sequence

from yolotr.data.annotations.fields import as_class_name
from yolotr.errors import DataError, some
from yolotr.taxonomy import Taxonomy


def read_taxonomy(written: object, names: Sequence[str], origin: object) -> Taxonomy:
    """Each level is a list with a group for each class, a map from class to group, or one from group to classes."""
    if not isinstance(written, dict) or "class" in written:
        raise DataError(f"{origin}: `levels` must map the names of levels, other than `class`, to their groups")
    taxonomy = {level: _groups(groups, names, f"{origin}: the level {level!r}") for level, groups in written.items()}
    return dict(sorted(taxonomy.items(), key=lambda item: len({item[1].get(name, name) for name in names})))


def _groups(written: object, names: Sequence[str], what: str) -> dict[str, str]:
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
