"""Fitting a picture into the network's input, and boxes back out of it."""

import math
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from yolotr.ops.boxes import clip

GREY = (114, 114, 114)


def round_up(value: float, multiple: int) -> int:
    return math.ceil(value / multiple) * multiple


def fit_within(size: tuple[int, int], limit: tuple[int, int]) -> tuple[int, int]:
    """The largest (height, width) with the aspect of `size` that fits in `limit`."""
    gain = min(limit[0] / size[0], limit[1] / size[1])
    return max(round(size[0] * gain), 1), max(round(size[1] * gain), 1)


def resize(image: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Bilinear, as YOLOv5 predicts. Training uses the same filter, so that a model sees what it learned from."""
    return image if image.shape[:2] == size else cv2.resize(image, size[::-1], interpolation=cv2.INTER_LINEAR)


@dataclass(frozen=True)
class Letterbox:
    """A picture of size `original`, resized to `inner` and centred on a grey `canvas`. Sizes are (height, width)."""

    original: tuple[int, int]
    inner: tuple[int, int]
    canvas: tuple[int, int]

    @classmethod
    def fit(cls, original: tuple[int, int], limit: tuple[int, int], stride: int, border: int = 0) -> Self:
        """Scale to `limit`, then pad by `border` on each side and up to the next multiple of `stride`."""
        inner = fit_within(original, limit)
        return cls(original, inner, (round_up(inner[0] + 2 * border, stride), round_up(inner[1] + 2 * border, stride)))

    def apply(self, image: np.ndarray) -> np.ndarray:
        rows, columns = self.canvas[0] - self.inner[0], self.canvas[1] - self.inner[1]
        borders = rows // 2, rows - rows // 2, columns // 2, columns - columns // 2
        return cv2.copyMakeBorder(resize(image, self.inner), *borders, cv2.BORDER_CONSTANT, value=GREY)

    def to_canvas(self, boxes: np.ndarray) -> np.ndarray:
        gain, offset = self._mapping()
        return boxes * gain + offset

    def to_original(self, boxes: np.ndarray) -> np.ndarray:
        gain, offset = self._mapping()
        return clip((boxes - offset) / gain, self.original)

    def _mapping(self) -> tuple[float, np.ndarray]:
        # YOLOv5's mapping, which ignores the rounding of `inner` and of the borders: its boxes are matched exactly.
        (height, width), (rows, columns) = self.original, self.canvas
        gain = min(rows / height, columns / width, max(self.inner) / max(self.original))
        return gain, np.array([columns - width * gain, rows - height * gain] * 2, np.float32) / 2
