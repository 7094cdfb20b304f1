"""Finding a font that can show a class name. Nothing is downloaded."""

import logging
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import ImageFont

log = logging.getLogger(__name__)


@lru_cache(64)
def open_font(file: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size)


@cache
def default_font() -> str:
    """DejaVu Sans, which comes with matplotlib and covers Latin, Greek, Cyrillic, Arabic and Hebrew."""
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    return str(Path(spec.origin).parent / "mpl-data/fonts/ttf/DejaVuSans.ttf")


@cache
def legible(name: str, class_id: int) -> tuple[str, str]:
    """The text to draw for a class and a font that has all of it: the name if possible, else `class ID`."""
    name = " ".join(name.split())
    if name.isascii():
        return name, default_font()
    for file in (default_font(), *_installed()):
        if _characters(file).issuperset(map(ord, name)):
            return name, file
    _warn_once()
    return f"class {class_id}", default_font()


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
