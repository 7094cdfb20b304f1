"""Stanford Cars: find or download it, check it against its annotations, and hold out a validation split."""

import hashlib
import json
import logging
import re
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np

from yolotr.data.annotations.fields import Record, as_number, as_whole
from yolotr.data.dataset import Dataset, stratified_split
from yolotr.data.formats.cars_annotations import Annotation, read_annotations, read_names
from yolotr.data.formats.cars_layouts import SplitFiles, find_layout
from yolotr.data.roots import find_root
from yolotr.errors import DataError, some
from yolotr.io.images import IMAGE_SUFFIXES, read_size
from yolotr.ops.boxes import clip, sides
from yolotr.structures import Labels, Sample
from yolotr.system.files import cache_dir, list_files, write_json

log = logging.getLogger(__name__)

OVERHANG_PIXELS = 2
OVERHANG_SHARE = 0.01
"""A few boxes that stick out of their images are clipped. More than this share means other images' boxes."""


def open_stanford_cars(file: Path, config: Record) -> Dataset:
    """The data set that a YAML with `format: stanford_cars` describes. It is downloaded if it is not there."""
    try:
        fraction = as_number(config.get("val_fraction", 0.1))
        seed = as_whole(config.get("val_seed", 0))
    except ValueError:
        fraction = seed = -1
    if not (0 < fraction < 1 and 0 <= seed < 2**32):
        raise DataError(f"{file}: `val_fraction` must be between 0 and 1, and `val_seed` a whole number from 0")
    layout = find_layout(find_root(file, str(config.get("path", "stanford_cars")), config.get("url")))
    names = read_names(layout.names)
    divided = cache(lambda: stratified_split(_samples(layout.splits["train"], names), fraction, seed))
    readers = {"train": lambda: divided()[0], "val": lambda: divided()[1]}
    if "test" in layout.splits:
        readers["test"] = partial(_samples, layout.splits["test"], names)
    return Dataset(file, names, readers)


def _samples(split: SplitFiles, names: Sequence[str]) -> list[Sample]:
    """Converted once. The index is kept under a key that changes with any image, annotation or name."""
    images = list_files(split.images, IMAGE_SUFFIXES)
    stamps = [(str(path), (stat := path.stat()).st_size, stat.st_mtime_ns) for path in images]
    key = hashlib.sha256(split.annotations.read_bytes() + repr((split.test, names, stamps)).encode()).hexdigest()
    index = cache_dir() / "stanford_cars" / f"{key[:32]}.json"
    if not index.is_file():
        log.info(f"Converting {split.annotations}")
        write_json(index, _convert(split, images, names))
    return [
        Sample(images[image_index], (height, width), Labels.of(box, [class_id]))
        for image_index, height, width, box, class_id in json.loads(index.read_bytes())
    ]


def _convert(
    split: SplitFiles, images: Sequence[Path], names: Sequence[str]
) -> list[tuple[int, int, int, list[int], int]]:
    def misfit(cause: str) -> DataError:
        return DataError(f"{split.annotations} does not fit the pictures in {split.images}: {cause}")

    everything = read_annotations(split.annotations)
    by_name = {path.name: i for i, path in enumerate(images)}
    if len(by_name) < len(images):
        raise misfit(f"two files are called {some([p.name for i, p in enumerate(images) if by_name[p.name] != i])}")
    cars = {car.file: car for car in everything if car.test == split.test}
    if not cars:
        raise misfit("it lists none")
    if conflicts := [car.file for car in everything if car.test == split.test and cars[car.file] != car]:
        raise misfit(f"it has different rows for {some(conflicts)}")
    if missing := [file for file in cars if file not in by_name]:
        raise misfit(f"there is no {some(missing)}")
    if unlisted := sorted(by_name.keys() - {car.file for car in everything}):
        raise misfit(f"it has no row for {some(unlisted)}")

    folders = {_letters(name) for name in names}
    rows = []
    overhanging = []
    for _, car in sorted(cars.items()):
        path = images[by_name[car.file]]
        if not 1 <= car.label <= len(names):
            raise misfit(f"{car.file} has class {car.label}, but the classes are 1 to {len(names)}")
        if _letters(path.parent.name) in folders - {_letters(names[car.label - 1])}:
            raise misfit(f"{car.file} is a {names[car.label - 1]} there, but lies in {path.parent.name!r}")
        size = read_size(path)
        box = np.array([[car.x1 - 1, car.y1 - 1, car.x2, car.y2]])
        inside = clip(box, size)
        if (sides(inside) <= 0).any():
            raise misfit(_outside(car, size))
        if np.abs(box - inside).max() > OVERHANG_PIXELS:
            overhanging.append(_outside(car, size))
        rows.append((by_name[car.file], *size, inside[0].tolist(), car.label - 1))
    if len(overhanging) > OVERHANG_SHARE * len(rows):
        raise misfit(f"{len(overhanging)} of {len(rows)} boxes stick out; {overhanging[0]}")
    return rows


def _outside(car: Annotation, size: tuple[int, int]) -> str:
    return f"{car.file} is {size[1]}x{size[0]}, and its box is {car.x1}, {car.y1}, {car.x2}, {car.y2}"


def _letters(name: str) -> str:
    """`Ram C/V` is `Ram C-V` as a folder."""
    return re.sub(r"[\W_]", "", name.lower())
