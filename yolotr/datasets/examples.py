"""Data sets with one label a picture: class folders, MAA's `split_0.json`, and the boxes of a detection set."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from yolotr.datasets.dataset import SPLIT_WORDS, Dataset
from yolotr.datasets.problems import report, skippable
from yolotr.errors import DataError, some
from yolotr.ops.files import absolute, is_hidden, list_files, read_json
from yolotr.ops.images import IMAGE_SUFFIXES, read_size
from yolotr.structures import Labels, Sample


@dataclass(frozen=True)
class Example:
    """A picture, or the xyxy `box` in it, with its class and any words that came with it."""

    path: Path
    class_id: int
    box: tuple[float, ...] | None = None
    words: tuple[str, ...] | None = None


def examples_of(dataset: Dataset, split: str) -> list[Example]:
    """One for each labelled picture, or for each box of a detection set."""
    return examples_in(dataset.split(split), dataset.whole_pictures)


def examples_in(samples: Sequence[Sample], whole_pictures: bool = False) -> list[Example]:
    return [
        Example(sample.path, class_id, None if whole_pictures else tuple(box), sample.words)
        for sample in samples
        for box, class_id in zip(sample.labels.boxes.tolist(), sample.labels.class_id.tolist(), strict=True)
    ]


def open_class_folders(root: Path) -> Dataset:
    """`root/{train,val,test}/CLASS/*`, or `root/CLASS/*` for a training split alone."""
    root = absolute(root)
    present = {folder.name.lower(): folder for folder in _folders(root)}
    splits = {split: present[word] for word, split in SPLIT_WORDS.items() if word in present}
    if "images" in present:
        raise DataError(f"{root} is not a folder of class folders; give its YAML file")
    splits = splits or {"train": root}
    names = sorted({folder.name for split in splits.values() for folder in _folders(split)})
    if not names:
        raise DataError(f"{root} has no data.yaml, COCO JSON, VOC XML or class folders (train/CLASS/picture.jpg)")

    def listed(split: str) -> dict[Path, int]:
        folder = splits[split]
        if loose := [
            path.name for path in folder.iterdir() if path.suffix.lower() in IMAGE_SUFFIXES and not is_hidden(path)
        ]:
            report(f"{folder} has pictures that are in no class folder: {some(loose)}")
        pictures = {path: i for i, name in enumerate(names) for path in list_files(folder / name, IMAGE_SUFFIXES)}
        filled = set(pictures.values())
        if split == "train" and (empty := [name for i, name in enumerate(names) if i not in filled]):
            report(f"{folder} has no pictures of {some(empty)}; add some, or remove the class folder")
        return pictures

    return _dataset(root, root, names, {split: partial(listed, split) for split in splits})


def open_split_file(file: Path) -> Dataset:
    """MAA's layout: `{"train": {path: label}, "test": {...}}`, with labels that count from 1 or are names."""
    content = _read_json(file)
    splits = {split: content[word] for word, split in SPLIT_WORDS.items() if word in content}
    if "train" not in splits or not all(isinstance(rows, dict) for rows in splits.values()):
        raise DataError(f'{file}: expected {{"train": {{path: label}}, "test": {{path: label}}}}')
    labels = {str(label) for rows in splits.values() for label in rows.values()}
    names = sorted(labels, key=lambda label: (int(label) if label.isdecimal() else 0, label))
    if unseen := sorted(labels - set(map(str, splits["train"].values()))):
        raise DataError(f"{file}: no training picture has the label {some(unseen)}")
    ids, root = {name: i for i, name in enumerate(names)}, absolute(file).parent

    def listed(split: str) -> dict[Path, int]:
        return {_under(root, path): ids[str(label)] for path, label in splits[split].items()}

    return _dataset(file, root, names, {split: partial(listed, split) for split in splits})


def _dataset(origin: Path, root: Path, names: Sequence[str], splits: Mapping[str, Any]) -> Dataset:
    words = _supplied_words(root)

    def read(split: str) -> list[Sample]:
        samples = []
        for path, class_id in splits[split]().items():
            with skippable():
                height, width = size = read_size(path)
                samples.append(Sample(path, size, Labels.of([0, 0, width, height], [class_id]), words.get(path)))
        if not samples:
            raise DataError(f"{origin}: the {split} split has no pictures")
        return samples

    return Dataset(origin, tuple(names), {split: partial(read, split) for split in splits}, whole_pictures=True)


def _supplied_words(root: Path) -> dict[Path, tuple[str, ...]]:
    file = root / "text.json"
    content = _read_json(file) if file.is_file() else {}
    if wrong := [
        p for p, words in content.items() if not isinstance(words, list) or not all(isinstance(w, str) for w in words)
    ]:
        raise DataError(f"{file}: expected a list of words for {some(wrong)}")
    return {_under(root, path): tuple(words) for path, words in content.items()}


def _under(root: Path, path: str) -> Path:
    return absolute(root / path.replace("\\", "/"))


def _read_json(file: Path) -> dict[str, Any]:
    return read_json(file, parse_float=lambda text: text.removesuffix(".0"))


def _folders(root: Path) -> list[Path]:
    return [path for path in sorted(root.iterdir()) if path.is_dir() and not is_hidden(path)]
