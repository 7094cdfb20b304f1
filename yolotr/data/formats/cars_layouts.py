"""Recognising the layouts in which Stanford Cars is passed around."""

import os
from dataclasses import dataclass
from pathlib import Path

from yolotr.errors import DataError
from yolotr.system.files import is_hidden

SEARCH_DEPTH = 4


@dataclass(frozen=True)
class SplitFiles:
    """A split's annotation file and the folder of its images. `test` picks rows of a file that holds both splits."""

    annotations: Path
    images: Path
    test: bool = False


@dataclass(frozen=True)
class Layout:
    """The file of class names, and every labelled split's files."""

    names: Path
    splits: dict[str, SplitFiles]


def find_layout(root: Path) -> Layout:
    """The layout under `root`, however deeply its archive was unpacked. `test` is absent if its labels are."""
    by_name = _entries(root)
    candidates = [
        ("cars_meta.mat", "cars_train_annos.mat", "cars_train", "cars_test_annos_withlabels.mat", "cars_test"),
        ("cars_annos.mat", "cars_annos.mat", "car_ims", "cars_annos.mat", "car_ims"),
        ("names.csv", "anno_train.csv", "cars_train", "anno_test.csv", "cars_test"),
        ("names.csv", "anno_train.csv", "train", "anno_test.csv", "test"),
        ("cars_meta.mat", "cars_train_annos.mat", "train", "cars_test_annos_withlabels.mat", "test"),
    ]
    for names, train_file, train_folder, test_file, test_folder in candidates:
        if all(name in by_name for name in (names, train_file, train_folder)):
            splits = {"train": SplitFiles(by_name[train_file], by_name[train_folder])}
            if test_file in by_name and test_folder in by_name:
                splits["test"] = SplitFiles(by_name[test_file], by_name[test_folder], test=test_file == train_file)
            return Layout(by_name[names], splits)
    if "cars_annos.mat" in by_name and "cars_train" in by_name:
        raise DataError(
            f"{by_name['cars_annos.mat']} does not fit the pictures in {by_name['cars_train']}: it describes car_ims, "
            "which numbers them differently; add the devkit (cars_meta.mat and cars_train_annos.mat)"
        )
    raise DataError(
        f"{root} holds no known layout of Stanford Cars: expected cars_train with cars_train_annos.mat and "
        "cars_meta.mat, car_ims with cars_annos.mat, or class folders with anno_train.csv and names.csv"
    )


def _entries(root: Path) -> dict[str, Path]:
    """Folders and annotation files by name; of two with one name, the shallower."""
    by_name: dict[str, Path] = {}
    folders = [root]
    for _ in range(SEARCH_DEPTH):
        entries = [entry for folder in folders for entry in sorted(os.scandir(folder), key=lambda e: e.name)]
        wanted = [Path(entry) for entry in entries if entry.is_dir() or entry.name.endswith((".mat", ".csv"))]
        by_name = {path.name: path for path in reversed(wanted)} | by_name
        folders = [path for path in wanted if path.is_dir() and not is_hidden(path)]
    return by_name
