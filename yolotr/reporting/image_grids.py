"""Grids of sample images with their boxes."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from yolotr.config.options import DEFAULT_CONFIDENCE
from yolotr.io.images import read_image, write_image
from yolotr.ops.boxes import extent
from yolotr.ops.groups import first_of_each
from yolotr.ops.letterbox import fit_within, resize
from yolotr.reporting.annotate import Annotator
from yolotr.structures import Detections, Labels, Sample

GRID_IMAGES = 16
_TILE = 400
_GAP = 4


def write_label_grid(path: Path, images: Sequence[np.ndarray], labels: Sequence[Labels], names: Sequence[str]) -> None:
    """Write the first `GRID_IMAGES` images side by side, with their labels drawn."""
    pairs = list(zip(images, labels, strict=True))[:GRID_IMAGES]
    _write(path, [_tile(image, objects, names) for image, objects in pairs])


def write_validation_grids(
    folder: Path, samples: Sequence[Sample], detections: Sequence[Detections], names: Sequence[str]
) -> None:
    """The same images twice: with their labels, and with the boxes that the model is fairly confident of."""
    truth = []
    answers = []
    for sample, predicted in zip(samples, detections, strict=True):
        image = read_image(sample.path)
        predicted = predicted[first_of_each(predicted.boxes)]
        predicted = predicted[predicted.objectness > DEFAULT_CONFIDENCE]
        truth.append(_tile(image, sample.labels, names))
        answers.append(_tile(image, Labels(predicted.boxes, predicted.class_id), names, predicted.confidence))
    _write(folder / "val_batch0_labels.jpg", truth)
    _write(folder / "val_batch0_pred.jpg", answers)


def _tile(image: np.ndarray, objects: Labels, names: Sequence[str], confidence: np.ndarray | None = None) -> np.ndarray:
    size = fit_within(image.shape[:2], (_TILE, _TILE))
    boxes = objects.boxes * extent(size) / extent(image.shape[:2])
    texts = [names[i] for i in objects.class_id]
    return Annotator(thickness=2).draw(resize(image, size), boxes, objects.class_id, texts, confidence)


def _write(path: Path, tiles: Sequence[np.ndarray]) -> None:
    columns = math.ceil(math.sqrt(len(tiles)))
    cell_height, cell_width = (max(tile.shape[axis] for tile in tiles) + _GAP for axis in (0, 1))
    grid = np.full((math.ceil(len(tiles) / columns) * cell_height, columns * cell_width, 3), 255, np.uint8)
    for index, tile in enumerate(tiles):
        top = index // columns * cell_height
        left = index % columns * cell_width
        grid[top : top + tile.shape[0], left : left + tile.shape[1]] = tile
    write_image(path, grid)
