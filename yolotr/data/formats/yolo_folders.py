"""YOLO data sets whose splits are not written down, as from labelImg, Label Studio and Roboflow's Darknet export."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from yolotr.data.annotations.image_index import ImageRef
from yolotr.data.annotations.image_matching import match_images
from yolotr.data.annotations.listing import Listing, glimpse, is_paperwork
from yolotr.data.annotations.split_names import SPLITS
from yolotr.data.dataset import Dataset
from yolotr.data.formats.yolo_labels import LabelFinder, read_samples
from yolotr.data.formats.yolo_names import NOTES_FILE, is_names_file
from yolotr.data.formats.yolo_rows import RowLayout
from yolotr.data.formats.yolo_splits import name_unused_files
from yolotr.errors import DataError
from yolotr.io.problems import leave_out
from yolotr.structures import Sample

_ROW = re.compile(rb"(?m)^\W*\d+(\.0*)?([ \t,;]+-?[\d.]+(e-?\d+)?){4}")
_BACKGROUNDS = re.compile(r"(?i)backgrounds?|negatives?")
_SAMPLED_FILES = 50


def label_files(listing: Listing) -> list[Path]:
    """The text files of the folders in which some hold rows of a class and numbers."""
    by_folder = defaultdict(list)
    for file in listing.files(".txt"):
        if not is_names_file(file.name) and not is_paperwork(file.name):
            by_folder[file.parent].append(file)
    labels = []
    for folder, files in by_folder.items():
        named = [file for file in files if file.stem in listing.image_stems]
        candidates = files if "labels" in map(str.lower, listing.folder_names(folder)) else named
        filled = (content for file in candidates if (content := glimpse(file)).strip())
        if any(_ROW.search(content) for content, _ in zip(filled, range(_SAMPLED_FILES), strict=False)):
            labels += candidates
    return labels


def open_labelled_folders(
    listing: Listing,
    names: tuple[str, ...],
    layout: RowLayout,
    renumbered: Mapping[Path, Sequence[int]] | None = None,
) -> Dataset:
    """Splits come from the names of the folders. A folder of images without any label file is left out."""
    labels = _pair(listing)
    labelled_folders = {image.parent for image, file in labels.items() if file}
    splits: dict[str, dict[Path, Path | None]] = defaultdict(dict)
    for image, file in labels.items():
        if image.parent in labelled_folders or (labelled_folders and _BACKGROUNDS.fullmatch(image.parent.name)):
            splits[(file and listing.split_of(file)) or listing.split_of(image) or "train"][image] = file
        else:
            leave_out("pictures in folders without any label file", image)
    if not splits:
        raise DataError(
            f"{listing.origin} gives no `train` or `val`, and {listing.root} has no picture with a YOLO label file, "
            "such as images/a.jpg with labels/a.txt; give the folder that holds both pictures and labels"
        )
    used = {file for file in labels.values() if file}
    folders = labelled_folders | {file.parent for file in (*used, *label_files(listing))}
    name_unused_files({folder: files for folder, files in listing.folders.items() if folder in folders}, used)

    def read(split: str) -> list[Sample]:
        return read_samples(splits[split], range(len(names)), layout, renumbered)

    return Dataset(listing.origin, names, {split: partial(read, split) for split in SPLITS if split in splits})


def _pair(listing: Listing) -> dict[Path, Path | None]:
    """By YOLOv5's rule, and then by name, since labelImg saves labels in any folder."""
    finder = LabelFinder()
    labels = {image: None if is_names_file(f"{image.stem}.txt") else finder.find(image) for image in listing.images}
    used = set(labels.values())
    uploaded = NOTES_FILE in listing.folders.get(listing.root, ())
    references = [
        ImageRef(file, (file.stem,), listing.split_of(file) or "train", uploaded)
        for file in label_files(listing)
        if file not in used
    ]
    if references:
        # A folder in which YOLOv5's rule finds labels takes no others: those are of missing images, or old copies.
        settled = {image.parent for image, file in labels.items() if file and not uploaded}
        for reference, image in match_images(listing, references).matched.items():
            if image.parent not in settled:
                if other := labels[image]:
                    raise DataError(f"{image} has two label files, {other} and {reference.file}; remove one")
                labels[image] = reference.file
    return labels
