"""MAA's layout: `split_0.json` is `{"train": {path: label}, "test": {...}}`, with labels that are numbers or names."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from yolotr.data.annotations.fields import Record, as_class_name, as_record, expecting
from yolotr.data.annotations.listing import Format, Listing
from yolotr.data.annotations.split_names import SPLITS, split_called
from yolotr.data.dataset import Dataset
from yolotr.data.formats.whole_images import path_under, whole_image_dataset
from yolotr.data.roots import find_root
from yolotr.errors import DataError, some
from yolotr.io.problems import leave_out
from yolotr.system.files import read_json

SPLIT_FILE = "split_0.json"


def find_split_file(listing: Listing) -> list[Path]:
    """A file that is given may have any name."""
    given = listing.origin
    if given.suffix.lower() == ".json" and given.is_file():
        is_split_file = re.fullmatch(r"split_\d+", given.stem) or any(map(split_called, listing.json_keys(given)))
        return [given] if is_split_file else []
    return [listing.root / SPLIT_FILE] if SPLIT_FILE in listing.folders.get(listing.root, ()) else []


def open_split_file(listing: Listing, files: Sequence[Path]) -> Dataset:
    """The data set of the first of `files`, which gives every split's images their labels."""
    file = files[0]
    labels = _read_labels(file)
    used = {label for members in labels.values() for label in members.values()}
    names = sorted(used, key=lambda label: (int(label) if label.isdecimal() and len(label) < 20 else 0, label))
    if unseen := sorted(used - set(labels["train"].values())):
        raise DataError(f"{file}: no training picture has the label {some(unseen)}")
    listing.recognised.update(file.parent.glob("split_*.json"))
    listing.name_unused({path for members in labels.values() for path in members})
    class_ids = {name: class_id for class_id, name in enumerate(names)}
    splits = {split: {path: class_ids[label] for path, label in members.items()} for split, members in labels.items()}
    loaders = {split: splits[split].copy for split in SPLITS if split in splits}
    return whole_image_dataset(file, file.parent, names, loaders)


def open_maa_yaml(file: Path, config: Record) -> Dataset:
    """The data set of the split file that a YAML with `format: maa` names."""
    root = find_root(file, str(config.get("path", ".")))
    split_file = root / str(config.get("split", SPLIT_FILE))
    return replace(open_split_file(Listing(split_file, split_file.parent), [split_file]), origin=file)


def _read_labels(file: Path) -> dict[str, dict[Path, str]]:
    labels: dict[str, dict[Path, str]] = defaultdict(dict)
    with expecting(file, 'expected {"train": {path: label}, "test": {path: label}}'):
        for key, rows in read_json(file).items():
            if split := split_called(key):
                labels[split] |= {path_under(file.parent, path): _label(file, path, rows) for path in as_record(rows)}
            elif isinstance(rows, dict | list):
                leave_out("keys that are not train, val or test", f"{key} in {file}")
        if "train" not in labels:
            raise ValueError
    return labels


def _label(file: Path, path: str, rows: Record) -> str:
    with expecting(file, f"the label of {path!r} must be a number or a name"):
        return as_class_name(rows[path])


MAA_SPLIT = Format(SPLIT_FILE, find_split_file, open_split_file)
