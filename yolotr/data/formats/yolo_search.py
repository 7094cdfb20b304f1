"""Recognising a YOLO data set without a `data.yaml`, by its label files and whatever names its classes."""

import re
from collections.abc import Sequence
from pathlib import Path

from yolotr.data.annotations.listing import Format, Listing, glimpse
from yolotr.data.annotations.split_names import split_called
from yolotr.data.dataset import Dataset
from yolotr.data.formats.described import open_yaml
from yolotr.data.formats.yolo import open_darknet, open_written_splits
from yolotr.data.formats.yolo_folders import label_files, open_labelled_folders
from yolotr.data.formats.yolo_names import NOTES_FILE, is_names_file, read_names_file
from yolotr.data.formats.yolo_rows import RowLayout
from yolotr.data.formats.yolo_splits import DataRoot, WrittenSplits
from yolotr.errors import DataError, some

_DESCRIPTIONS = (".yaml", ".yml", ".data")


def find_yolo(listing: Listing) -> list[Path]:
    """A list of classes alone is no sign: sets of class folders have them too."""
    descriptions = [file for file in listing.files(*_DESCRIPTIONS) if _describes_a_set(file)]
    names_files = [file for file in listing.files(".txt", ".names", ".labels", ".json") if _names_classes(file)]
    labels = label_files(listing)
    given = listing.origin
    if given.suffix.lower() == ".txt" and given.is_file():
        return [*descriptions, *dict.fromkeys([*names_files, *labels, given])]
    if labels or given in names_files or given in descriptions or any(map(_is_darknet, descriptions)):
        return descriptions + names_files + labels
    return []


def _describes_a_set(file: Path) -> bool:
    return bool(re.search(rb"(?im)^\W*names\s*[:=]", glimpse(file)))


def _is_darknet(file: Path) -> bool:
    return file.suffix.lower() == ".data"


def _names_classes(file: Path) -> bool:
    return is_names_file(file.name) and (file.name != NOTES_FILE or b'"categories"' in glimpse(file))


def open_yolo_folder(listing: Listing, files: Sequence[Path]) -> Dataset:
    """The YOLO data set in a folder: by its description if it has one, or else by its label files."""
    given = listing.origin
    descriptions = [file for file in files if file.suffix.lower() in _DESCRIPTIONS]
    if given in descriptions:
        descriptions = [given]
    descriptions = [file for file in descriptions if not _is_darknet(file)] or descriptions
    if len(descriptions) > 1:
        raise DataError(f"{given} has several data sets, {some(descriptions)}; give one of them as --data")
    if descriptions:
        return open_darknet(descriptions[0]) if _is_darknet(descriptions[0]) else open_yaml(descriptions[0])

    names_by_folder = _names_by_folder(listing, [file for file in files if is_names_file(file.name)])
    if not names_by_folder:
        raise DataError(
            f"{given} has YOLO labels, such as {files[0]}, but nothing names their classes; "
            "add a data.yaml with `names`, or a classes.txt with one name a line"
        )
    first, *others = names_by_folder.values()
    names = (*first, *dict.fromkeys(name for other_names in others for name in other_names if name not in first))
    lists = _split_lists(listing)
    if all(other_names == first for other_names in others):
        if lists:
            splits = WrittenSplits(DataRoot(listing.root / lists["train"][0]), lists)
            return open_written_splits(given, names, RowLayout(), splits)
        return open_labelled_folders(listing, names, RowLayout())

    # labelImg numbers the classes anew for each folder.
    renumbered = {}
    for folder in {file.parent for file in files if not is_names_file(file.name)}:
        nearest = next((ancestor for ancestor in (folder, *folder.parents) if ancestor in names_by_folder), None)
        if nearest is None:
            raise DataError(f"{given} has lists of classes that differ, and none for {folder}; add a classes.txt there")
        renumbered[folder] = [names.index(name) for name in names_by_folder[nearest]]
    return open_labelled_folders(listing, names, RowLayout(), renumbered)


def _names_by_folder(listing: Listing, files: Sequence[Path]) -> dict[Path, tuple[str, ...]]:
    """The outermost first, then the training split's. In one folder, the file that was given or `classes.txt` holds."""

    def rank(file: Path) -> tuple[bool, int, bool]:
        return file != listing.origin, len(file.parts), listing.split_of(file) not in (None, "train")

    names: dict[Path, tuple[str, ...]] = {}
    chosen: dict[Path, Path] = {}
    for file in sorted(files, key=lambda file: (*rank(file), file.name.lower() != "classes.txt")):
        first = chosen.setdefault(file.parent, file)
        settled = first == listing.origin or first.name.lower() == "classes.txt"
        if first == file:
            names[file.parent] = read_names_file(file)
        elif not settled and read_names_file(file) != names[file.parent]:
            raise DataError(f"{first} and {file} name different classes; give the right one as --data")
    return names


def _split_lists(listing: Listing) -> dict[str, list[str]]:
    """`train.txt` and its like in the set's own folder."""
    lists: dict[str, list[str]] = {}
    for file in listing.files(".txt"):
        if file.parent == listing.root and file.stem not in listing.image_stems and (split := split_called(file.stem)):
            lists.setdefault(split, []).append(file.name)
    return lists if "train" in lists else {}


YOLO = Format("YOLO labels", find_yolo, open_yolo_folder, per_image=True)
