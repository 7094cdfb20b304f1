"""Fitting an image into the network's input, and boxes back out of it."""

import math
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from yolotr.ops.boxes import clip

GREY = (114, 114, 114)


def round_up(value: float, multiple: int) -> int:
    """The least multiple of `multiple` that is not below `value`."""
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
    """An image of size `original`, resized to `inner` and centred on a grey `canvas`. Sizes are (height, width).

    Example:
        >>> letterbox = Letterbox.fit((720, 1280), (640, 640), stride=32)
        >>> letterbox.inner, letterbox.canvas
        ((360, 640), (384, 640))
    """

    original: tuple[int, int]
    inner: tuple[int, int]
    canvas: tuple[int, int]

    @classmethod
    def fit(cls, original: tuple[int, int], limit: tuple[int, int], stride: int, border: int = 0) -> Self:
        """Scale to `limit`, then pad by `border` on each side and up to the next multiple of `stride`."""
        inner = fit_within(original, limit)
        return cls(original, inner, (round_up(inner[0] + 2 * border, stride), round_up(inner[1] + 2 * border, stride)))

    def apply(self, image: np.ndarray) -> np.ndarray:
        """The canvas with `image` on it."""
        rows = self.canvas[0] - self.inner[0]
        columns = self.canvas[1] - self.inner[1]
        top = rows // 2
        left = columns // 2
        resized = resize(image, self.inner)
        return cv2.copyMakeBorder(resized, top, rows - top, left, columns - left, cv2.BORDER_CONSTANT, value=GREY)

    def to_canvas(self, boxes: np.ndarray) -> np.ndarray:
        """Map (N, 4) xyxy boxes from the original's pixels to the canvas's."""
        gain, offset = self._mapping()
        return boxes * gain + offset

    def to_original(self, boxes: np.ndarray) -> np.ndarray:
        """Map (N, 4) xyxy boxes from the canvas's pixels to the original's, and clip them to it."""
        gain, offset = self._mapping()
        return clip((boxes - offset) / gain, self.original)

    def _mapping(self) -> tuple[float, np.ndarray]:
        # YOLOv5's mapping, which ignores the rounding of `inner` and of the borders: its boxes are matched exactly.
        height, width = self.original
        rows, columns = self.canvas
        gain = min(rows / height, columns / width, max(self.inner) / max(self.original))
        return gain, np.array([columns - width * gain, rows - height * gain] * 2, np.float32) / 2
