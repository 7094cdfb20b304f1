"""Pictures to and from files. A picture is always turned upright by its EXIF tag."""

from pathlib import Path

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps

from yolotr.errors import DataError

IMAGE_SUFFIXES = frozenset({".bmp", ".jfif", ".jpeg", ".jpg", ".mpo", ".png", ".tif", ".tiff", ".webp"})


def is_hidden(path: Path) -> bool:
    """Whether this is the kind of file or folder that operating systems and editors leave behind."""
    return path.name.startswith(".") or path.name in ("__MACOSX", "@eaDir")


def decode_image(content: bytes, name: object) -> np.ndarray:
    try:
        image = cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_COLOR_RGB)
    except cv2.error:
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


def read_size(path: Path) -> tuple[int, int]:
    """The (height, width) that `read_image` would give, from the header alone."""
    try:
        with Image.open(path) as image:
            # Pillow decodes a whole PNG to look for EXIF, and has already applied the tag to a TIFF's size.
            tagged = "exif" in image.info and image.format != "TIFF"
            turned = tagged and image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
            return (image.width, image.height) if turned else (image.height, image.width)
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        cause = getattr(error, "strerror", None) or f"not a picture that can be read ({error})"
        raise DataError(f"{path}: {cause}") from None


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
