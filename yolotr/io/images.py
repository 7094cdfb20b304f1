"""Images to and from files. An image is always turned upright by its EXIF tag."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from yolotr.errors import DataError, YolotrError
from yolotr.io.image_files import ImageFile, open_image, pil_to_rgb
from yolotr.io.pixels import array_to_rgb
from yolotr.system.outputs import write_whole

_JPEG_SUFFIXES = (".jfif", ".jpe", ".jpeg", ".jpg", ".mpo")
_WRITABLE_SUFFIXES = (*_JPEG_SUFFIXES, ".bmp", ".png", ".ppm", ".tif", ".tiff", ".webp")
_PHOTO_SUFFIXES = (".avif", ".heic", ".heif", ".hif", ".j2c", ".j2k", ".jp2", ".jpc", ".jpf", ".jpx")
_GRAPHIC_SUFFIXES = (
    ".apng", ".dcx", ".dds", ".dib", ".gif", ".ico", ".pbm", ".pcx", ".pgm", ".pnm",
    ".psd", ".qoi", ".ras", ".sgi", ".tga", ".xbm", ".xpm",
)  # fmt: skip
IMAGE_SUFFIXES = frozenset({*_WRITABLE_SUFFIXES, *_PHOTO_SUFFIXES, *_GRAPHIC_SUFFIXES})
"""What counts as an image when a folder is listed. How a file is decoded depends on its content alone."""


@contextmanager
def opened_image(path: Path) -> Iterator[ImageFile]:
    """Open an image file without decoding it. One that cannot be read is a `DataError`."""
    try:
        with path.open("rb") as stream:
            yield open_image(stream, path)
    except OSError as error:
        raise DataError(f"{path}: {error.strerror}") from None


def read_image(path: Path) -> np.ndarray:
    """(H, W, 3) uint8 RGB. A file of several pages or frames is refused."""
    with opened_image(path) as file:
        _refuse_several(file)
        return file.read()


def read_header(path: Path) -> tuple[tuple[int, int], int]:
    """The (height, width) that `read_image` would give, and the EXIF orientation if it swaps them, else 1."""
    with opened_image(path) as file:
        _refuse_several(file)
        return file.size, file.orientation if file.orientation in (5, 6, 7, 8) else 1


def read_size(path: Path) -> tuple[int, int]:
    """The (height, width) that `read_image` would give, from the header alone."""
    return read_header(path)[0]


def _refuse_several(file: ImageFile) -> None:
    if file.several:
        raise DataError(
            f"{file.name}: has {file.count} {'frames' if file.animated else 'pages'} where one picture is needed; "
            "save each as a file of its own (detect.py reads them all)"
        )


def to_rgb(image: np.ndarray | Image.Image) -> np.ndarray:
    """A PIL image of any mode, or a grey, RGB or RGBA array of any depth, as (H, W, 3) uint8."""
    return pil_to_rgb(image) if isinstance(image, Image.Image) else array_to_rgb(image)


def writable_suffix(suffix: str) -> str:
    """The suffix of a copy: the same if `write_image` has that format, else JPEG's for photos and PNG's for others."""
    if suffix.lower() in _WRITABLE_SUFFIXES:
        return suffix
    return ".jpg" if suffix.lower() in _PHOTO_SUFFIXES else ".png"


def write_image(path: Path, image: np.ndarray) -> None:
    """Write (H, W, 3) uint8 RGB in the format of the path's suffix. The file appears only once it is whole."""
    suffix = ".jpg" if path.suffix.lower() in _JPEG_SUFFIXES else path.suffix
    encoded, content = cv2.imencode(suffix, cv2.cvtColor(image, cv2.COLOR_RGB2BGR))
    if not encoded:
        raise YolotrError(f"{path}: this format cannot hold a picture of {image.shape[1]}x{image.shape[0]}")
    write_whole(path, content.tobytes())


def crop(image: np.ndarray, box: np.ndarray) -> np.ndarray:
    """The pixels nearest to an xyxy box, at least one."""
    height, width = image.shape[:2]
    x1, y1, x2, y2 = np.maximum(np.round(box), 0).astype(int)
    x1, y1 = min(x1, width - 1), min(y1, height - 1)
    return np.ascontiguousarray(image[y1 : max(y2, y1 + 1), x1 : max(x2, x1 + 1)])
