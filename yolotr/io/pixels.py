"""Pixels of any depth, mode and orientation as upright 8-bit RGB."""

import cv2
import numpy as np
from PIL import Image

from yolotr.errors import DataError

_SENSOR_BITS = (8, 10, 12, 14, 16)
_UNIT_PEAK = 2
"""Floats that stay below this run from 0 to 1. Resampling and sharpening overshoot a little."""
_FAINT_SHADES = 32
_DIRECT_MODES = ("1", "L", "LA", "RGB", "RGBA", "I", "F", "I;16", "I;16B", "I;16L", "I;16N")


def upright(pixels: np.ndarray, orientation: int) -> np.ndarray:
    """Stored pixels as they are shown, by an EXIF orientation from 1 to 8."""
    if orientation in (5, 6, 7, 8):
        pixels = cv2.transpose(pixels)
    flip_code = {2: 1, 3: -1, 4: 0, 6: 1, 7: -1, 8: 0}.get(orientation)
    return pixels if flip_code is None else cv2.flip(pixels, flip_code)


def pixels_of(image: Image.Image) -> np.ndarray:
    """A PIL image as grey or RGB at its own depth, with alpha if it has any."""
    if image.mode == "La":
        image = image.convert("LA")
    if image.has_transparency_data and not image.mode.startswith("I"):
        return np.asarray(image.convert("RGBA"))
    return np.asarray(image if image.mode in _DIRECT_MODES else image.convert("RGB"))


def array_to_rgb(pixels: np.ndarray) -> np.ndarray:
    """Grey or RGB numbers of any type, with or without alpha, as (H, W, 3) uint8."""
    channels = pixels.shape[2] if pixels.ndim == 3 else 1
    if pixels.dtype.kind not in "buif" or pixels.ndim not in (2, 3) or channels > 4 or not pixels.size:
        raise DataError(f"an array must be (height, width, 3) RGB, or grey or RGBA, not {pixels.shape} {pixels.dtype}")
    pixels = pixels.reshape(*pixels.shape[:2], channels)
    if channels == 4 and pixels.dtype == np.uint8:  # faster than numpy's copy
        colour = cv2.cvtColor(pixels, cv2.COLOR_RGBA2RGB)
    else:
        colour = np.ascontiguousarray(_to_bytes(pixels[..., : 3 if channels >= 3 else 1]))
    if channels < 3:
        colour = cv2.cvtColor(colour, cv2.COLOR_GRAY2RGB)
    return _on_white(colour, _to_bytes(pixels[..., -1], stretch=False)) if channels in (2, 4) else colour


def _on_white(colour: np.ndarray, alpha: np.ndarray) -> np.ndarray:
    """What a viewer shows. An alpha that is 0 everywhere is padding, as in many screenshots."""
    if alpha.min() == 255 or not alpha.any():
        return colour
    opacity = cv2.cvtColor(np.ascontiguousarray(alpha), cv2.COLOR_GRAY2RGB)
    return 255 - cv2.multiply(255 - colour, opacity, scale=1 / 255)


def _to_bytes(values: np.ndarray, stretch: bool = True) -> np.ndarray:
    """Files seldom say which part of a wide type's range they use, so the values decide."""
    if values.dtype == np.uint8:
        return values
    if values.dtype == bool:
        return values.astype(np.uint8) * 255
    finite = values[np.isfinite(values)] if values.dtype.kind == "f" else values
    black, white = _nominal_range(finite) if finite.size else (0.0, 1.0)
    if stretch and finite.size:
        black, white = _faint_range(finite, white - black) or (black, white)
    with np.errstate(over="ignore", invalid="ignore"):
        scaled = (values.astype(np.float32) - black) * (256 / (white - black))
    return np.nan_to_num(scaled, copy=False).clip(0, 255).astype(np.uint8)


def _nominal_range(values: np.ndarray) -> tuple[float, float]:
    """0 to 1, or the fewest bits that hold the values, or for signed data their own range."""
    low = float(values.min())
    high = float(values.max())
    if low < -0.25 * high:
        return low, high if high > low else 0
    if values.dtype.kind == "f" and high < _UNIT_PEAK:
        return 0, 1
    needed_bits = int(high).bit_length()
    return 0, 2.0 ** next((bits for bits in _SENSOR_BITS if bits >= needed_bits), needed_bits)


def _faint_range(values: np.ndarray, nominal_span: float) -> tuple[float, float] | None:
    """The range of an image whose detail would vanish in a few levels: a thermal one, or one with hot pixels."""
    sample = values.ravel()[:: values.size // 100_000 | 1].astype(np.float64)
    low, high = np.percentile(sample, [0.1, 99.9]).tolist()
    if (high - low) * 256 >= _FAINT_SHADES * nominal_span:
        return None
    shades = np.unique(sample[(low <= sample) & (sample <= high)])
    return (low, high) if len(shades) > 2 * _FAINT_SHADES else None
