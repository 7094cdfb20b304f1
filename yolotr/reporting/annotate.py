"""Drawing boxes and names on an image."""

import colorsys
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from yolotr.reporting.fonts import legible, open_font
from yolotr.structures import Detections

MIN_FONT_SIZE = 10


def colour_of(class_id: int) -> tuple[int, int, int]:
    """Dark enough for white text. Neighbouring ids, often look-alikes, are far apart in hue."""
    red, green, blue = (round(255 * channel) for channel in colorsys.hsv_to_rgb(class_id * 0.381966 % 1, 0.9, 0.62))
    return red, green, blue


@dataclass(frozen=True)
class Annotator:
    """Draws detections. `thickness` is in pixels, and by default grows with the image."""

    thickness: int | None = None
    show_names: bool = True
    show_confidence: bool = True

    def draw_answers(self, image: np.ndarray, detections: Detections) -> np.ndarray:
        """Each box with its answer and the confidence of that, which for an unknown object is its objectness."""
        answers = detections.answers
        probability = np.array([1 if answer.probability is None else answer.probability for answer in answers])
        confidence = detections.objectness * probability
        return self.draw(image, detections.boxes, detections.class_id, [answer.name for answer in answers], confidence)

    def draw(
        self,
        image: np.ndarray,
        boxes: np.ndarray,
        class_id: np.ndarray,
        texts: Sequence[str],
        confidence: np.ndarray | None = None,
    ) -> np.ndarray:
        """A copy of `image` with the boxes, the first on top. `texts` wrap and move to stay inside the image."""
        image = image.copy()
        height, width = image.shape[:2]
        thickness = self.thickness or max(round((height + width) / 600), 2 if height + width > 400 else 1)
        size = max(round((height + width) / 75), 4 * thickness, MIN_FONT_SIZE)
        rows = list(enumerate(zip(boxes.round().astype(int).tolist(), class_id.tolist(), strict=True)))[::-1]
        for _, ((x1, y1, x2, y2), i) in rows:
            cv2.rectangle(image, (x1, y1), (x2, y2), colour_of(i), thickness)
        if not self.show_names:
            return image
        for row, ((x1, y1, _, _), i) in rows:
            text, font = legible(texts[row], i)
            if confidence is not None and self.show_confidence:
                text += f" {confidence[row]:.2f}"
            tag = _tag(text, font, size, width, colour_of(i))[:height, :width]
            tag_height, tag_width = tag.shape[:2]
            top = y1 - tag_height if y1 >= tag_height else max(min(y1, height - tag_height), 0)
            left = max(min(x1 - thickness // 2, width - tag_width), 0)
            image[top : top + tag_height, left : left + tag_width] = tag
        return image


@lru_cache(512)
def _tag(text: str, font_file: str, size: int, width: int, colour: tuple[int, int, int]) -> np.ndarray:
    font = open_font(font_file, size)
    margin = max(size // 6, 2)
    lines = wrap(text, font, width - 2 * margin)
    step = sum(font.getmetrics())
    tag = Image.new("RGB", (math.ceil(max(map(font.getlength, lines))) + 2 * margin, step * len(lines)), colour)
    for number, line in enumerate(lines):
        ImageDraw.Draw(tag).text((margin, number * step), line, "white", font)
    return np.asarray(tag)


def wrap(text: str, font: ImageFont.FreeTypeFont, width: int) -> list[str]:
    """Lines no wider than `width` pixels, broken at spaces where there are any."""
    lines = []
    while len(text) > 1 and font.getlength(text) > width:
        fits = next(n for n in range(1, len(text)) if font.getlength(text[: n + 1]) > width)
        cut = space if (space := text.rfind(" ", 0, fits + 1)) > 0 else fits
        lines.append(text[:cut])
        text = text[cut:].lstrip()
    return [*lines, text]
