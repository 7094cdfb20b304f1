"""A folder of images for each class. It is tried last, and refuses what only happens to have folders."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from yolotr.data.annotations.listing import Listing, glimpse, is_paperwork, name_strays, walk_data
from yolotr.data.annotations.split_names import SPLITS, split_called, split_within
from yolotr.data.dataset import Dataset
from yolotr.data.formats.whole_images import whole_image_dataset
from yolotr.data.formats.yolo_labels import label_folder
from yolotr.errors import DataError, some
from yolotr.io.images import IMAGE_SUFFIXES
from yolotr.io.problems import leave_out, report
from yolotr.system.files import is_hidden, list_files, suffix_of
from yolotr.system.run_folders import is_run_folder
from yolotr.taxonomy import canonical

Folders = Mapping[Path, Sequence[str]]

_STORAGE = re.compile(r"(jpeg)?images|imgs?|annotations|obj_\w+_data")
_ALSO_NOUNS = ("train", "training", "test", "valid")
"""Beside `bus` or `invalid`, these are classes."""
_BOX_WORD = rb"(b?box(es)?|bndbox|bounding_?box(es)?|x_?min|coordinates|polygon|regions|points)"
_BOX_FIELDS = {
    ".csv": re.compile(rb"(?i)\A[^\n]*\b(bbox|x_?min|x1|region_shape)"),
    ".json": re.compile(rb'(?i)"%s"\s*:' % _BOX_WORD),
    ".xml": re.compile(rb"(?i)<%s\b" % _BOX_WORD),
}
_BOX_ROW = re.compile(rb"(?m)^\S*([ \t,]+-?[\d.]+){4}|\A\Z")
"""Or an empty file, which is how an image is labelled as background."""
_SAMPLED_FILES = 50


def open_class_folders(listing: Listing, other_formats: str) -> Dataset:
    """`root/{train,val,test}/CLASS/*`, or `root/CLASS/*` for a training split alone."""
    root = listing.root
    split_folders = _split_folders(root)
    class_folders = [child for folders in split_folders.values() for folder in folders for child in _children(folder)]
    names = sorted({canonical(folder.name): folder.name for folder in class_folders}.values())
    doubt = _doubt(listing, split_folders, class_folders)
    if doubt:
        raise DataError(f"{root} has no labels that can be read ({other_formats}), and no class folders: {doubt}")

    parents = [folder for folders in split_folders.values() for folder in folders]
    if parents != [root]:
        for child in _children(root):
            if not any(parent.is_relative_to(child) for parent in parents):
                leave_out("folders beside the splits that are not named train, val or test", child)
        for name in listing.folders[root]:
            if suffix_of(name) in IMAGE_SUFFIXES:
                leave_out("pictures beside the splits", root / name)
    loaders: dict[str, Callable[[], dict[Path, int]]] = {
        split: partial(_labelled_images, listing, split, split_folders[split], names)
        for split in SPLITS
        if split in split_folders
    }
    return whole_image_dataset(listing.origin, root, names, loaders)


def _children(folder: Path) -> list[Path]:
    children = (path for path in sorted(folder.iterdir()) if path.is_dir() and not is_hidden(path))
    return [child for child in children if not is_run_folder(child)]


def _split_folders(root: Path) -> dict[str, list[Path]]:
    """The folders that hold class folders. Longer names, such as `seg_train`, count if they name several splits."""
    children = _children(root)
    named = {child: split for child in children if (split := split_within(child.name) or split_called(child.name))}
    if len(set(named.values())) < 2 and len(children) > 1:
        named = {child: split for child, split in named.items() if split_called(child.name)}
    plain = {split for child, split in named.items() if split_called(child.name)}
    splits = defaultdict(list)
    for child, split in named.items():
        if split_called(child.name) or split not in plain:  # `train_old` is no part of `train`
            doubled = child / child.name  # as when an archive is unpacked into a folder of its own name
            splits[split].append(doubled if doubled.is_dir() and len(_children(child)) == 1 else child)
    if any(_children(folder) for folders in splits.values() for folder in folders):
        return splits
    return {"train": [root]}


def _doubt(listing: Listing, split_folders: Mapping[str, Sequence[Path]], class_folders: Sequence[Path]) -> str | None:
    """What shows that these folders are not classes."""
    names = sorted({folder.name for folder in class_folders})
    has_splits = split_folders.get("train") != [listing.root]
    if evidence := _box_file(listing, has_splits):
        return f"{evidence} seems to hold boxes"
    labels = label_folder(listing.root)
    if labels != listing.root and any(file.stem in listing.image_stems for file in list_files(labels, {".txt"})):
        return f"its labels seem to be in {labels}; give the folder that holds both"
    if masks := _folder_of_masks(listing, class_folders):
        return f"{masks} seems to hold the masks of other pictures"
    if not names:
        return "expected train/CLASS/picture.jpg"
    if storage := [folder for folder in class_folders if _STORAGE.fullmatch(folder.name.lower())]:
        return f"{storage[0].name!r} is not a class; if {storage[0]} holds the class folders, give it"
    splits = [name for name in names if split_called(name)]
    nouns = len(splits) == 1 and splits[0].lower() in _ALSO_NOUNS
    stems = Counter(_stem(name) for name in names if split_within(name))
    twins = [name for name in names if split_within(name) and stems[_stem(name)] > 1]
    if (splits and not nouns) or twins:
        return f"splits such as {some(twins or splits)} need a folder for each class inside"
    parents = set(class_folders)
    for folder in listing.folders:
        if folder.parent in parents and split_called(folder.name) and folder.name != folder.parent.name:
            return f"{folder} is a split inside a class; expected train/CLASS/picture.jpg"
    if len(names) == 1 and "train" in split_folders:
        return f"{names[0]!r} would be the only class"
    return None


def _folder_of_masks(listing: Listing, class_folders: Sequence[Path]) -> Path | None:
    """By its name, and since its files are named as other images are, but for the suffix."""
    for folder in class_folders:
        if folder.name.lower() in ("masks", "labels") and (file_names := listing.folders.get(folder)):
            others = {image.stem: image.name for image in listing.images if image.parent != folder}
            if all(others.get(Path(name).stem, name) != name for name in file_names):
                return folder
    return None


def _stem(name: str) -> str:
    """What `cars_train` and `cars_test` share."""
    return "".join(word for word in re.findall(r"[a-z]+|\d+", name.lower()) if not split_within(word))


def _box_file(listing: Listing, has_splits: bool) -> Path | None:
    """A table beside proper splits does not count: some classification sets come with one."""
    files = [file for file in listing.files(".txt", ".csv", ".json", ".xml") if not is_paperwork(file.name)]
    files = [file for file in files if not (has_splits and file.parent == listing.root)]
    for file in files[:: len(files) // _SAMPLED_FILES + 1]:
        has_rows = file.stem in listing.image_stems or "annot" in file.stem.lower()
        pattern = _BOX_FIELDS.get(file.suffix.lower(), _BOX_ROW if has_rows else None)
        if pattern and pattern.search(glimpse(file)):
            return file
    return None


def _labelled_images(listing: Listing, split: str, parents: Sequence[Path], names: Sequence[str]) -> dict[Path, int]:
    images: dict[str, list[Path]] = {canonical(name): [] for name in names}
    for parent in parents:
        # A split may be made of links into another one, and the listing of the whole set has those folders only once.
        complete = all(folder in listing.folders for folder in (parent, *_children(parent)))
        folders: Folders = listing.folders if complete else walk_data(parent)
        for folder, files in folders.items():
            if not folder.is_relative_to(parent):
                continue
            image_files = [folder / name for name in files if suffix_of(name) in IMAGE_SUFFIXES]
            if len(image_files) < len(files):
                name_strays([folder / name for name in files if suffix_of(name) not in IMAGE_SUFFIXES])
            if folder != parent:
                images[canonical(folder.parts[len(parent.parts)])] += image_files
            elif image_files:
                report(
                    f"{parent} has pictures that are in no class folder: {some([path.name for path in image_files])}"
                )
    if split == "train" and (empty := [name for name, paths in images.items() if not paths]):
        report(f"{parents[0]} has no pictures of {some(empty)}; add some, or remove the class folder")
    return {path: class_id for class_id, paths in enumerate(images.values()) for path in sorted(paths, key=str)}
