"""A small fine-grained data set that is drawn, not downloaded: cars that differ in body, wheels and stripe."""

import itertools
from pathlib import Path

import cv2
import numpy as np
import yaml
from numpy.random import Generator

from yolotr.io.images import write_image
from yolotr.ops.boxes import extent, to_centres

SIZE = (96, 128)

# Outlines in fractions of the car's box, nose to the right.
_BODIES = {
    "Coupe": [(0, 0.8), (0, 0.42), (0.36, 0), (0.56, 0), (0.74, 0.36), (1, 0.5), (1, 0.8)],
    "Wagon": [(0, 0.8), (0, 0.1), (0.04, 0), (0.64, 0), (0.78, 0.36), (1, 0.42), (1, 0.8)],
    "Pickup": [(0, 0.8), (0, 0.4), (0.48, 0.4), (0.48, 0), (0.72, 0), (0.8, 0.36), (1, 0.4), (1, 0.8)],
}
_CLASSES = list(itertools.product(_BODIES, ("steel", "alloy"), ("plain", "striped")))
NAMES = [f"{body} {wheels} {paint}" for body, wheels, paint in _CLASSES]


def draw_dataset(folder: Path, train: int = 1000, val: int = 150, seed: int = 0) -> Path:
    """Write this many images in YOLO's layout, and return their `data.yaml`. Colour says nothing of the class."""
    rng = np.random.default_rng(seed)
    for split, count in (("train", train), ("val", val)):
        (folder / "labels" / split).mkdir(parents=True, exist_ok=True)
        for number in range(count):
            image, rows = _scene(rng)
            write_image(folder / "images" / split / f"{number:04}.jpg", image)
            (folder / "labels" / split / f"{number:04}.txt").write_text("".join(rows))
    file = folder / "data.yaml"
    file.write_text(yaml.safe_dump({"train": "images/train", "val": "images/val", "names": NAMES}, sort_keys=False))
    return file


def _scene(rng: Generator) -> tuple[np.ndarray, list[str]]:
    height, width = SIZE
    image = cv2.resize(rng.integers(130, 240, (3, 4, 3), np.uint8), (width, height), interpolation=cv2.INTER_CUBIC)
    car_count = int(rng.integers(1, 3))
    rows = []
    for slot in range(car_count):
        car_width = rng.uniform(56, 84)
        car_height = car_width * rng.uniform(0.44, 0.52)
        left = rng.uniform(0, width - car_width)
        top = slot * height / car_count + rng.uniform(0, height / car_count - car_height)
        box = np.array([[left, top, left + car_width, top + car_height]])
        class_id = int(rng.integers(len(NAMES)))
        _draw_car(image, box[0], _CLASSES[class_id], rng)
        rows.append(f"{class_id} {' '.join(f'{value:.5f}' for value in (to_centres(box) / extent(SIZE))[0])}\n")
    return image, rows


def _draw_car(image: np.ndarray, box: np.ndarray, kind: tuple[str, str, str], rng: Generator) -> None:
    body, wheels, paint = kind
    size = box[2:] - box[:2]
    mirrored = rng.random() < 0.5

    def fill(points: object, colour: list[int]) -> None:
        fractions = np.abs(np.array(points) - (mirrored, 0))
        cv2.fillPoly(image, [np.int32(16 * (box[:2] + fractions * size - 0.5))], colour, cv2.LINE_AA, 4)  # type: ignore[list-item]

    def disc(x: float, radius: float) -> np.ndarray:
        angles = np.linspace(0, 2 * np.pi, 20)
        return np.stack([x + radius * np.cos(angles) * size[1] / size[0], 0.8 + radius * np.sin(angles)], 1)

    fill(_BODIES[body], rng.integers(10, 150, 3).tolist())
    fill([(0.52, 0.1), (0.58, 0.1), (0.68, 0.34), (0.52, 0.34)], [170, 210, 230])
    if paint == "striped":
        fill([(0.03, 0.48), (0.95, 0.5), (0.95, 0.57), (0.03, 0.56)], [250, 250, 250])
    for x in (0.2, 0.8):
        fill(disc(x, 0.2), [15, 15, 15])
        if wheels == "alloy":
            fill(disc(x, 0.11), [235, 235, 235])
