"""YOLO data sets that a file describes: YOLOv5's YAML, or Darknet's `obj.data`."""

import difflib
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from yolotr.data.annotations.fields import Record, as_list, as_whole, expecting
from yolotr.data.annotations.listing import Listing
from yolotr.data.annotations.split_names import DEFAULT_SUBSET, SPLIT_WORDS, SPLITS, split_called
from yolotr.data.dataset import Dataset
from yolotr.data.formats.yolo_folders import open_labelled_folders
from yolotr.data.formats.yolo_labels import read_samples
from yolotr.data.formats.yolo_names import is_names_file, names_in_yaml, read_names_file
from yolotr.data.formats.yolo_rows import LAST_VALUES, ROW_KINDS, RowLayout
from yolotr.data.formats.yolo_splits import DataRoot, WrittenSplits
from yolotr.errors import DataError
from yolotr.io.images import IMAGE_SUFFIXES
from yolotr.io.path_lists import first_existing
from yolotr.io.problems import leave_out, report
from yolotr.structures import Sample
from yolotr.system.files import absolute, list_files, read_lines

NULLS = ("", "~", "null", "Null", "NULL")
YOLO_KEYS = ("path", "names", "nc", "kpt_shape", "label_rows")
_KEYS_OF_OTHERS = ("download", "roboflow", "task", "backup", "results", "labels", "format", "levels")


def open_yolo(file: Path, written: Record) -> Dataset:
    """The data set of a YOLO `data.yaml`, whose content is `written`."""
    config = {key: value for key, value in written.items() if value not in NULLS}
    path = config.get("path", "")
    if not isinstance(path, str):
        raise DataError(f"{file}: `path` must be one folder")
    root = DataRoot(file, path)
    names = _class_names(root, config)
    layout = _stated_layout(file, config)
    entries = _split_entries(root, config)
    if not entries:
        folder = root.existing(".") or absolute(file.parent)
        return open_labelled_folders(Listing(file, folder), names, layout)
    if "roboflow" in config or file.suffix.lower() == ".data":  # these list splits that they did not export
        for split, split_entries in list(entries.items()):
            if split != "train" and not any(map(root.existing, split_entries)):
                leave_out(
                    f"splits that {file.name} gives, but that are not there", f"{split}: {', '.join(split_entries)}"
                )
                del entries[split]
    _name_unlisted_folders(root, entries)
    return open_written_splits(file, names, layout, WrittenSplits(root, entries))


def open_written_splits(origin: Path, names: tuple[str, ...], layout: RowLayout, splits: WrittenSplits) -> Dataset:
    """A data set whose splits are the folders and lists that its description names."""

    def read(split: str) -> list[Sample]:
        return read_samples(splits.labels(split), range(len(names)), layout)

    return Dataset(origin, names, {split: partial(read, split) for split in SPLITS if split in splits.entries})


def open_darknet(file: Path) -> Dataset:
    """`obj.data` has lines of `key = value`: the count of `classes`, the file of `names`, and a list for each split."""
    config: dict[str, str] = {}
    for number, line in read_lines(file):
        if line.startswith(";"):
            continue
        key, equals, value = (word.strip() for word in line.partition("="))
        if not equals:
            raise DataError(f"{file}, line {number}: expected `key = value`, not {line[:60]!r}")
        key = "nc" if key.lower() == "classes" else key.lower()
        value = re.sub(r"\s+#.*", "", value).strip('"')
        if config.setdefault(key, value) != value:
            raise DataError(f"{file}, line {number}: {key!r} is given twice")
    config.pop("eval", None)  # it names a metric
    return open_yolo(file, config)


def _class_names(root: DataRoot, config: Record) -> tuple[str, ...]:
    file = root.file
    with expecting(file, "the count of classes must be a whole number"):
        count = as_whole(config["nc"]) if "nc" in config else None
    written = config.get("names", "classes.txt" if (file.parent / "classes.txt").is_file() else None)
    if isinstance(written, str) and (is_names_file(Path(written).name) or written.lower().endswith(".txt")):
        names = read_names_file(first_existing(root.candidates(written), f"{file}: `names: {written}`"), count)
    else:
        names = names_in_yaml(file, written)
    if count not in (None, len(names)):
        key = "classes" if file.suffix.lower() == ".data" else "nc"
        raise DataError(f"{file}: `{key}` is {count}, but `names` has {len(names)} classes")
    return names


def _stated_layout(file: Path, config: Record) -> RowLayout:
    kind = config.get("label_rows")
    if kind is not None and kind not in ROW_KINDS:
        raise DataError(f"{file}: `label_rows` must be one of {', '.join(ROW_KINDS)}, not {kind!r}")
    last_value = str(kind) if kind in LAST_VALUES else None
    from_cvat = config.get("path") == "." and any(value == f"{key}.txt" for key, value in config.items())
    if "kpt_shape" in config:
        with expecting(file, "`kpt_shape` must be the count of keypoints and of values for each, as in [17, 3]"):
            count, values = map(as_whole, as_list(config["kpt_shape"]))
        return RowLayout(True, count * values, last_value, from_cvat)
    polygons = kind == "polygon" or config.get("task") in ("segment", "obb")
    return RowLayout(False if polygons else None, None, last_value, from_cvat)


def _split_entries(root: DataRoot, config: Record) -> dict[str, list[str]]:
    """Any spelling of a split counts, but `val2` does not beside `val`. No other key drops images in silence."""
    plain = {SPLIT_WORDS.get(key.lower()) for key in config}
    entries: dict[str, list[str]] = defaultdict(list)
    unknown = {}
    for key, value in config.items():
        paths = value if isinstance(value, list) else [value]
        all_text = all(isinstance(path, str) for path in paths)
        split = "train" if key.lower() == DEFAULT_SUBSET else SPLIT_WORDS.get(key.lower())
        if split and not all_text:
            raise DataError(f"{root.file}: `{key}` must be a path or a list of paths")
        if not split and all_text and split_called(key) not in plain and any(map(root.existing, map(str, paths))):
            split = split_called(key)
        if split:
            entries[split] += map(str, paths)
        elif all_text and key not in (*YOLO_KEYS, *_KEYS_OF_OTHERS):
            unknown[key] = list(map(str, paths))

    taken = {root.existing(entry) for split_entries in entries.values() for entry in split_entries} - {None}
    for key, paths in unknown.items():
        locations = [location for path in paths if path.strip("./") and (location := root.existing(path))]
        holds_images = any(_holds_images(location, taken) for location in locations)
        close = difflib.get_close_matches(key.lower(), SPLIT_WORDS, 1, 0.66)
        meant = SPLIT_WORDS[close[0]] if close else None
        if meant and meant not in entries and (holds_images or any("/" in path and key in path for path in paths)):
            report(f"{root.file}: `{key}` is not a split; did you mean `{meant}`?")
        elif holds_images and entries:
            leave_out("pictures under keys that are not train, val or test", f"{key} in {root.file}")
    return entries


def _holds_images(location: Path, taken: set[Path | None]) -> bool:
    if any(other and other.is_relative_to(location) for other in taken):
        return False
    return bool(list_files(location, IMAGE_SUFFIXES, 2)) if location.is_dir() else location.suffix.lower() == ".txt"


def _name_unlisted_folders(root: DataRoot, entries: Mapping[str, Sequence[str]]) -> None:
    """Folders such as `images/val` or `valid` that lie beside a split's, while no key gives that split."""
    locations = [
        location
        for split_entries in entries.values()
        for entry in split_entries
        if (location := root.existing(entry)) and location.is_dir()
    ]
    parents = {
        folder.parent for location in locations for folder in (location, location.parent) if split_called(folder.name)
    }
    for parent in sorted(parents):
        for folder in sorted(parent.iterdir()):
            listed = split_called(folder.name) in (None, *entries) or any(map(folder.is_relative_to, locations))
            if not listed and folder.is_dir() and _holds_images(folder, set(locations)):
                leave_out(f"folders of splits that {root.file.name} does not give", folder)
