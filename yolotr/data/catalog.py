"""From `--data` to a data set."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from yolotr.config.files import find_yaml, read_yaml
from yolotr.data.annotations.listing import Format, Listing, is_paperwork
from yolotr.data.annotations.split_names import SPLIT_WORDS, split_called
from yolotr.data.dataset import Dataset
from yolotr.data.formats.class_folders import open_class_folders
from yolotr.data.formats.described import open_yaml
from yolotr.data.formats.maa_split import MAA_SPLIT, SPLIT_FILE
from yolotr.data.formats.registry import FORMATS
from yolotr.data.taxonomy_files import read_taxonomy
from yolotr.errors import ConfigError, DataError
from yolotr.io.problems import counting_notes, leave_out, note
from yolotr.system.downloads import unpack_zip
from yolotr.system.files import absolute, cache_dir, file_sha256, is_hidden, read_json_value
from yolotr.system.run_folders import is_run_folder
from yolotr.taxonomy import car_taxonomy

YAML_FILES = ("data.yaml", "data.yml", "dataset.yaml")
TAXONOMY_FILES = ("levels.yaml", "levels.yml")
_ANNOTATION_FOLDERS = ("annotations", "labels")


def open_dataset(name: str | None, single_class: bool = False) -> Dataset:
    """Recognise a data set's format and read its classes. Images and labels are read when a split is asked for.

    Args:
        name: `--data`: a YAML file, a bundled one's name, an annotation file, a folder or a zip archive.
        single_class: merge all classes into one.

    Example:
        dataset = open_dataset("stanford_cars.yaml")
        for sample in dataset.split("val"):
            print(sample.path, sample.labels.boxes)
    """
    if not name:
        raise ConfigError("--data is needed: a data set YAML such as stanford_cars.yaml, a COCO file or a folder")
    path = absolute(Path(name))
    with counting_notes():
        if path.is_dir():
            folders = _unwrapped(path)
            dataset = _open_folder(folders[0])
        elif path.suffix.lower() == ".zip":
            folders = [*_unwrapped(_unpacked(path)), path.parent]
            dataset = replace(_open_folder(folders[0]), origin=path)
        elif path.is_file() and (data_format := _format_of(path)):
            folders = [path.parent, path.parent if data_format is MAA_SPLIT else _root_of(path.parent)]
            dataset = _open_file(Listing(path, folders[1]), data_format)
        else:
            folders = [path.parent]
            dataset = _open_other_file(name, path)
        _note_twin_classes(dataset.names)
    taxonomy_files = (folder / file for folder in folders for file in TAXONOMY_FILES)
    if not dataset.taxonomy and (file := next(filter(Path.is_file, taxonomy_files), None)):
        config = read_yaml(file, typed=False)
        dataset = replace(dataset, taxonomy=read_taxonomy(config.get("levels", config), dataset.names, file))
    dataset = replace(dataset, taxonomy=dataset.taxonomy or car_taxonomy(dataset.names)).with_val()
    return dataset.as_single_class() if single_class else dataset


def _format_titles() -> str:
    return ", ".join(["data.yaml", *(candidate.title for candidate in FORMATS)])


def _note_twin_classes(names: Sequence[str]) -> None:
    """They stay apart, since `a` and `A` may well be two classes."""
    first: dict[str, str] = {}
    for name in names:
        if first.setdefault(name.casefold(), name) != name and len(name) > 1:
            note("Classes whose names differ only in letter case", f"{first[name.casefold()]}, {name}")


def _unpacked(archive: Path) -> Path:
    """The archive's content in the cache, under a name that changes with it."""
    folder = cache_dir() / "archives" / file_sha256(archive)[:32]
    if not folder.is_dir():
        unpack_zip(archive, folder, archive)
    return folder


def _unwrapped(folder: Path) -> list[Path]:
    """The folder that holds the data set, and then those around it that hold nothing else."""
    folders = [folder]
    while not is_run_folder(folder):
        content = [path for path in folder.iterdir() if not is_hidden(path) and not _is_beside_data(path)]
        if len(content) != 1 or not content[0].is_dir() or split_called(content[0].name):
            break
        folder = content[0]
        if folder.resolve() in [outer.resolve() for outer in folders]:
            break
        folders.insert(0, folder)
    return folders


def _is_beside_data(path: Path) -> bool:
    return path.name in TAXONOMY_FILES or (is_paperwork(path.name) and path.suffix not in (".yaml", ".yml", ".json"))


def _open_folder(folder: Path) -> Dataset:
    if not (folder / SPLIT_FILE).is_file():
        for name in YAML_FILES:
            if (folder / name).is_file():
                return open_yaml(folder / name)
    listing = Listing(folder, folder)
    if folder.name.lower() in _ANNOTATION_FOLDERS and not listing.images:
        listing = Listing(folder, folder.parent)
    files_by_format = _find_formats(listing)
    if not files_by_format and is_run_folder(folder) and not any(map(listing.split_of, listing.images)):
        raise DataError(f"{folder} holds the results of runs, not a data set")
    if not files_by_format:
        return open_class_folders(Listing(folder, folder) if listing.root != folder else listing, _format_titles())
    chosen = _choose(files_by_format)
    for other, files in files_by_format.items():
        for file in files:
            if other is not chosen and file not in files_by_format[chosen]:
                leave_out(f"{other.title} beside the {chosen.title} that is read; --data FILE chooses", file)
    return chosen.open(listing, list(files_by_format[chosen]))


def _find_formats(listing: Listing) -> dict[Format, dict[Path, None]]:
    files_by_format = {candidate: dict.fromkeys(files) for candidate in FORMATS if (files := candidate.find(listing))}
    listing.recognised.update(*files_by_format.values())
    return files_by_format


def _choose(files_by_format: dict[Format, dict[Path, None]]) -> Format:
    """The first, unless it labels only a few of the images, as when labelImg was switched from VOC to YOLO."""
    first = next(iter(files_by_format))
    largest = max(files_by_format, key=lambda candidate: len(files_by_format[candidate]) if candidate.per_image else 0)
    outnumbered = len(files_by_format[largest]) > 2 * len(files_by_format[first]) + 1
    return largest if first.per_image and outnumbered else first


def _format_of(file: Path) -> Format | None:
    """From that file alone. A split file is tried last, since other JSON files may have a key `train` somewhere."""
    if file.suffix.lower() in (".yaml", ".yml"):
        return None
    alone = Listing(file, file.parent, {file.parent: [file.name]})
    candidates: Sequence[Format] = sorted(FORMATS, key=lambda candidate: candidate is MAA_SPLIT)
    return next((candidate for candidate in candidates if candidate.find(alone)), None)


def _open_file(listing: Listing, data_format: Format) -> Dataset:
    """One image's annotation stands for all of its format in the data set."""
    files = data_format.find(listing)
    listing.recognised.update(files)
    return data_format.open(listing, files if listing.origin in files else [listing.origin])


def _open_other_file(name: str, path: Path) -> Dataset:
    if path.suffix.lower() == ".json":
        read_json_value(path)  # a broken file is named with its line
    if path.suffix.lower() in (".json", ".xml", ".csv") and path.is_file():
        raise DataError(f"{path} is in none of the formats that can be read: {_format_titles()}")
    return open_yaml(find_yaml(name, "data"))


def _root_of(folder: Path) -> Path:
    """The data set's folder, from that of an annotation file: it may be in `annotations`, in `train`, or in both."""
    if folder.name.lower() in _ANNOTATION_FOLDERS:
        return folder.parent.parent if _is_one_of_splits(folder.parent) else folder.parent
    if folder.name.lower().rstrip("0123456789") in SPLIT_WORDS or _is_one_of_splits(folder):
        return folder.parent.parent if folder.parent.name.lower() in _ANNOTATION_FOLDERS else folder.parent
    return folder


def _is_one_of_splits(folder: Path) -> bool:
    split = split_called(folder.name)
    return bool(split) and any(split_called(path.name) not in (None, split) for path in folder.parent.glob("*/"))
