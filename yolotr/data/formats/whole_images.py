"""What the formats with one label an image share."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from yolotr.data.annotations.fields import expecting
from yolotr.data.dataset import Dataset
from yolotr.errors import DataError, some
from yolotr.io.images import read_size
from yolotr.io.problems import skippable
from yolotr.structures import Labels, Sample
from yolotr.system.files import absolute, read_json

WORDS_FILE = "text.json"


def whole_image_dataset(
    origin: Path, root: Path, names: Sequence[str], loaders: Mapping[str, Callable[[], Mapping[Path, int]]]
) -> Dataset:
    """From a function for each split that gives the class id of each of its images."""
    words = _supplied_words(root)

    def read(split: str) -> list[Sample]:
        samples = []
        for path, class_id in loaders[split]().items():
            with skippable():
                height, width = size = read_size(path)
                labels = Labels.of([0, 0, width, height], [class_id])
                samples.append(Sample(path, size, labels, words.get(path)))
        if not samples:
            raise DataError(f"{origin}: the {split} split has no pictures")
        return samples

    return Dataset(origin, tuple(names), {split: partial(read, split) for split in loaders}, whole_images=True)


def path_under(root: Path, written: str) -> Path:
    """The absolute path of one that a file gives relative to `root`, with either kind of slash."""
    with expecting(root, f"{written!r} is not a path on this system"):
        if b"\0" in os.fsencode(written):
            raise ValueError
    return absolute(root / written.strip().replace("\\", "/"))


def _supplied_words(root: Path) -> dict[Path, tuple[str, ...]]:
    file = root / WORDS_FILE
    content = read_json(file) if file.is_file() else {}
    if wrong := [path for path, words in content.items() if not _is_word_list(words)]:
        raise DataError(f"{file}: expected a list of words for {some(wrong)}")
    return {path_under(root, path): tuple(map(str, words)) for path, words in content.items()}


def _is_word_list(words: object) -> bool:
    return isinstance(words, list) and all(isinstance(word, str | int | float) for word in words)
