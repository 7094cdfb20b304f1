"""Finding a font that can show a class name. Nothing is downloaded."""

import logging
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont

log = logging.getLogger(__name__)

MAX_LABEL_LENGTH = 60


class Label(NamedTuple):
    """A text, and the file of a font that has all its characters."""

    text: str
    font: str


@lru_cache(64)
def open_font(file: str, size: int) -> ImageFont.FreeTypeFont:
    """The font in `file` at `size` pixels."""
    return ImageFont.truetype(file, size)


@cache
def default_font() -> str:
    """DejaVu Sans, which comes with matplotlib and covers Latin, Greek, Cyrillic, Arabic and Hebrew."""
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    return str(Path(spec.origin).parent / "mpl-data/fonts/ttf/DejaVuSans.ttf")


@cache
def legible(name: str, class_id: int) -> Label:
    """The text to draw for a class and a font that has all of it: the name if possible, else `class ID`."""
    name = " ".join(name.split())
    if name.isascii():
        return Label(name, default_font())
    for file in (default_font(), *_installed()):
        if _characters(file).issuperset(map(ord, name)):
            return Label(name, file)
    _warn_once()
    return Label(f"class {class_id}", default_font())


def plot_label(names: Sequence[str], class_id: int) -> Label:
    """What a plot calls a class: its legible name, cut to `MAX_LABEL_LENGTH`. The class -1 is the background."""
    text, font = legible(names[class_id] if class_id >= 0 else "background", class_id)
    return Label(text if len(text) <= MAX_LABEL_LENGTH else f"{text[: MAX_LABEL_LENGTH - 1]}…", font)


@cache
def _installed() -> list[str]:
    from matplotlib.font_manager import findSystemFonts

    # Upright, regular faces tend to have the shortest names.
    return sorted((f for f in findSystemFonts() if "lastresort" not in f.lower()), key=lambda f: (len(Path(f).name), f))


@cache
def _characters(file: str) -> frozenset[int]:
    from matplotlib.ft2font import FT2Font

    try:
        font = FT2Font(file)
    except (RuntimeError, OSError):
        return frozenset()
    return frozenset(font.get_charmap() if font.scalable else ())


@cache
def _warn_once() -> None:
    log.warning("No installed font can show some class names, so pictures show their ids. Noto Sans CJK may help.")
