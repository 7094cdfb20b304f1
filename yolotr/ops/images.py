"""Pictures to and from files. A picture is always turned upright by its EXIF tag."""

import io
from pathlib import Path
from typing import IO

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps, JpegImagePlugin

from yolotr.errors import DataError

IMAGE_SUFFIXES = frozenset(
    {".bmp", ".heic", ".heif", ".jfif", ".jpeg", ".jpg", ".mpo", ".png", ".tif", ".tiff", ".webp"}
)
WRITTEN_AS_JPEG = (".heic", ".heif")
MAX_PIXELS = 250_000_000
"""For JPEG and HEIC, which cameras write. Other formats stop at Pillow's limit of 178 million."""
_FORMATS = ("PNG", "TIFF", "WEBP", "BMP", "GIF")
_BROKEN = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, cv2.error)


def decode_image(content: bytes, name: object) -> np.ndarray:
    _header(io.BytesIO(content), name)
    try:
        if _is_heif(content):
            import pillow_heif

            return to_rgb(np.array(pillow_heif.open_heif(content)))
        image = cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_COLOR_RGB)
    except _BROKEN:
        image = None
    if image is None:
        raise DataError(f"{name}: not a picture that can be read")
    return image


def read_image(path: Path) -> np.ndarray:
    """(H, W, 3) uint8 RGB."""
    try:
        return decode_image(path.read_bytes(), path)
    except OSError as error:
        raise DataError(f"{path}: {error.strerror}") from None


def read_header(path: Path) -> tuple[tuple[int, int], int]:
    """The (height, width) that `read_image` would give, and the EXIF orientation, without decoding."""
    try:
        with path.open("rb") as stream:
            return _header(stream, path)
    except OSError as error:
        raise DataError(f"{path}: {error.strerror}") from None


def read_size(path: Path) -> tuple[int, int]:
    return read_header(path)[0]


def _is_heif(start: bytes) -> bool:
    return start[4:8] == b"ftyp"


def _header(stream: IO[bytes], name: object) -> tuple[tuple[int, int], int]:
    start, orientation = stream.read(8), 1
    stream.seek(0)
    try:
        if _is_heif(start):
            import pillow_heif

            width, height = pillow_heif.open_heif(stream).size
        else:
            jpeg = start.startswith(b"\xff\xd8")
            image = JpegImagePlugin.JpegImageFile(stream) if jpeg else Image.open(stream, formats=_FORMATS)
            width, height = image.size
            # Pillow decodes a whole PNG to look for EXIF, and has already applied the tag to a TIFF's size.
            if "exif" in image.info and image.format != "TIFF":
                orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    except Image.DecompressionBombError:
        raise DataError(f"{name}: more than the limit of 178 million pixels for this format") from None
    except _BROKEN:
        raise DataError(f"{name}: not a picture that can be read") from None
    if width * height > MAX_PIXELS:
        raise DataError(f"{name}: {width}x{height} is more than the limit of {MAX_PIXELS // 10**6} million pixels")
    return ((width, height), orientation) if orientation in (5, 6, 7, 8) else ((height, width), 1)


def to_rgb(image: np.ndarray | Image.Image) -> np.ndarray:
    """A PIL image, or a grey, RGB or RGBA array of uint8 or uint16, as (H, W, 3) uint8."""
    if isinstance(image, Image.Image):
        image = ImageOps.exif_transpose(image)
        image = np.asarray(image, np.uint16) if image.mode.startswith("I;16") else np.asarray(image.convert("RGB"))
    if image.dtype == np.uint16:
        image = (image >> 8).astype(np.uint8)
    channels = image.shape[2] if image.ndim == 3 else 1
    if image.dtype != np.uint8 or image.ndim not in (2, 3) or channels not in (1, 3, 4) or not image.size:
        raise DataError(f"an array must be (height, width, 3) RGB uint8, not {image.shape} {image.dtype}")
    return cv2.cvtColor(image, cv2.COLOR_GRAY2RGB) if channels == 1 else np.ascontiguousarray(image[..., :3])


def write_image(path: Path, image: np.ndarray) -> None:
    suffix = ".jpg" if path.suffix.lower() in (".jfif", ".mpo") else path.suffix
    _, content = cv2.imencode(suffix, cv2.cvtColor(image, cv2.COLOR_RGB2BGR))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.tobytes())


def crop(image: np.ndarray, box: np.ndarray) -> np.ndarray:
    """The pixels nearest to an xyxy box, at least one."""
    height, width = image.shape[:2]
    x1, y1, x2, y2 = np.maximum(np.round(box), 0).astype(int)
    x1, y1 = min(x1, width - 1), min(y1, height - 1)
    return np.ascontiguousarray(image[y1 : max(y2, y1 + 1), x1 : max(x2, x1 + 1)])
