"""What the runners are given. Everything is a copy, since the peers write beside data and may rewrite JPEGs."""

import itertools
import shutil
from collections.abc import Sequence
from pathlib import Path

import cv2
import yaml

from yolotr.data.catalog import open_dataset
from yolotr.ops.boxes import extent, to_centres


def dataset_copy(data: str, folder: Path, classes: int = 0, every: int = 1) -> Path:
    """In YOLO's layout, with `every` nth image, and with unused names up to `classes`."""
    dataset = open_dataset(data)
    splits = {split: f"images/{split}" for split in dataset.readers}
    for split in splits:
        for kind in ("images", "labels"):
            (folder / kind / split).mkdir(parents=True)
        for number, sample in enumerate(dataset.split(split)[::every]):
            shutil.copy(sample.path, folder / "images" / split / f"{number}{sample.path.suffix}")
            rows = zip(sample.labels.class_id, to_centres(sample.labels.boxes) / extent(sample.size), strict=True)
            text = "".join(f"{i} {' '.join(f'{value:.6f}' for value in box)}\n" for i, box in rows)
            (folder / "labels" / split / f"{number}.txt").write_text(text)
    names = [*dataset.names, *(f"unused {i}" for i in range(len(dataset.names), classes))]
    config = {"path": str(folder), **splits, "names": dict(enumerate(names))}
    (folder / "data.yaml").write_text(yaml.safe_dump(config))
    return folder / "data.yaml"


def photos(paths: Sequence[Path], folder: Path, count: int, size: tuple[int, int] | None = None) -> Path:
    """`count` of the images, in a cycle; with a (width, height) `size`, resized."""
    if not folder.exists():
        folder.mkdir()
        for number, path in zip(range(count), itertools.cycle(paths)):
            if size:
                cv2.imwrite(str(folder / f"{number}.jpg"), cv2.resize(cv2.imread(str(path)), size))  # type: ignore[arg-type]
            else:
                shutil.copy(path, folder / f"{number}{path.suffix}")
    return folder


def video(paths: Sequence[Path], file: Path, frames: int) -> Path:
    """Write a 720p MP4 of this many `frames`, which shows an image for ten frames."""
    writer = cv2.VideoWriter(str(file), cv2.VideoWriter.fourcc(*"mp4v"), 30, (1280, 720))
    for number in range(frames):
        writer.write(cv2.resize(cv2.imread(str(paths[number // 10 % len(paths)])), (1280, 720)))  # type: ignore[arg-type]
    writer.release()
    return file
