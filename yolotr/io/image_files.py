"""Opening an image file by its content: its size, its pages or frames, and their pixels."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

import cv2
import numpy as np
from PIL import ExifTags, Image, JpegImagePlugin, TiffImagePlugin

from yolotr.errors import DataError
from yolotr.io.pixels import array_to_rgb, pixels_of, upright

MAX_PIXELS = 250_000_000
"""For JPEG and HEIC, which cameras write. Other formats stop at Pillow's limit of 178 million."""

_FORMATS = (
    "PNG", "BMP", "GIF", "PPM", "WEBP", "AVIF", "JPEG2000", "QOI", "DDS", "PSD", "BLP", "DCX", "FITS", "FTEX",
    "ICNS", "MCIDAS", "MSP", "PIXAR", "SGI", "SUN", "XBM", "XPM", "XVTHUMB",
    "ICO", "CUR", "DIB", "PCX", "FLI", "GBR", "IM", "IMT", "PCD", "SPIDER", "TGA",
)  # fmt: skip
"""Pillow's, with the vaguest signatures last. EPS starts Ghostscript, IPTC can hold an EPS, and the rest are stubs."""
_ANIMATIONS = ("GIF", "PNG", "WEBP", "AVIF", "FLI")
_PAGED = ("DCX", "IM", "SPIDER")
_FASTER_IN_OPENCV = ("JPEG", "PNG", "BMP", "WEBP")
_THUMBNAIL_OR_MASK = 0b101

Tag = ExifTags.Base


class ImageFile:
    """An open image file. Nothing is decoded before `read`.

    Attributes:
        size: the first page's (height, width), once upright.
        orientation: the EXIF orientation that turns it so.
        count: its pages or frames. Thumbnails, layers, an icon's sizes and an MPO's extra images do not count.
        animated: whether those are the frames of an animation.
        several: whether no single one of them is the file's image.
    """

    def __init__(self, stream: IO[bytes], name: object) -> None:
        self.stream = stream
        self.name = name
        self.size = (0, 0)
        self.orientation = 1
        self.count = 1
        self.animated = False

    @property
    def several(self) -> bool:
        return self.count > 1

    def read(self, index: int = 0) -> np.ndarray:
        """A page or frame as upright (H, W, 3) uint8 RGB."""
        with _decoding(self.name):
            return self._decode(index)

    def duration(self) -> float:
        """For how many seconds an animation shows the frame that was read last."""
        return 0.0

    def _decode(self, index: int) -> np.ndarray:
        raise NotImplementedError

    def _content(self) -> np.ndarray:
        self.stream.seek(0)
        return np.frombuffer(self.stream.read(), np.uint8)

    def _checked(self, height: int, width: int, limit: int = MAX_PIXELS) -> tuple[int, int]:
        if width * height > limit:
            raise DataError(f"{self.name}: {width}x{height} is more than the limit of {limit // 10**6} million pixels")
        return height, width


def open_image(stream: IO[bytes], name: object) -> ImageFile:
    """`name` is what messages call the file."""
    stream.seek(0)
    start = stream.read(32)
    stream.seek(0)
    with _decoding(name):
        if start[4:8] == b"ftyp" and b"avif" not in start and b"avis" not in start:
            return _HeifFile(stream, name)
        if start[:4] in TiffImagePlugin.PREFIXES:
            return _TiffFile(stream, name)
        if start.startswith(b"\xff\xd8"):
            return _PillowFile(stream, name, JpegImagePlugin.JpegImageFile(stream))
        return _PillowFile(stream, name, Image.open(stream, formats=_FORMATS))


def pil_to_rgb(image: Image.Image) -> np.ndarray:
    """A PIL image's current page, with the pixels that its file gives."""
    name = getattr(image, "filename", "") or "a PIL image"
    with _decoding(name):
        stream = getattr(image, "fp", None)
        if not (stream and _loses_depth(image)):
            return _through_pillow(image)
        file = open_image(stream, name)
        return file.read_directory(image.tell()) if isinstance(file, _TiffFile) else file.read(image.tell())


@contextmanager
def _decoding(name: object) -> Iterator[None]:
    try:
        yield
    except (DataError, MemoryError):
        raise
    except Image.DecompressionBombError:
        raise DataError(f"{name}: more than the limit of 178 million pixels for this format") from None
    except Exception:  # on a broken file, Pillow's plugins raise nearly every kind
        raise DataError(f"{name}: not a picture that can be read") from None


def _orientation(image: Image.Image) -> int:
    # Pillow decodes a whole PNG to look for EXIF, and turns a TIFF itself.
    return image.getexif().get(Tag.Orientation, 1) if "exif" in image.info and image.format != "TIFF" else 1


def _through_pillow(image: Image.Image) -> np.ndarray:
    rgb = array_to_rgb(pixels_of(image))
    if isinstance(image, TiffImagePlugin.TiffImageFile) and image.mode.startswith("I;16"):
        white_is_zero = image.tag_v2.get(Tag.PhotometricInterpretation) == 0
        return 255 - rgb if white_is_zero else rgb
    return upright(rgb, _orientation(image))


def _loses_depth(image: Image.Image) -> bool:
    """Whether Pillow may keep only the high byte of 16-bit colour, where a 12-bit image has 16 levels."""
    tiles = getattr(image, "tile", None)
    if image.mode not in ("RGB", "RGBA") or not tiles:
        return False
    if isinstance(image, TiffImagePlugin.TiffImageFile):
        return image.tag_v2.get(Tag.BitsPerSample, (8,))[0] > 8
    if image.format == "PPM":
        return tiles[0].args[-1] == 65535
    return image.format == "JPEG2000" or (image.format == "PNG" and ";16" in tiles[0].args)


def _from_opencv(pixels: np.ndarray, alpha: bool) -> np.ndarray:
    swapped = array_to_rgb(pixels if alpha or pixels.ndim == 2 else pixels[..., :3])
    return cv2.cvtColor(swapped, cv2.COLOR_BGR2RGB)


class _PillowFile(ImageFile):
    def __init__(self, stream: IO[bytes], name: object, image: Image.Image) -> None:
        super().__init__(stream, name)
        self.image = image
        if image.format == "PNG" and "exif" not in image.info:
            self._find_trailing_exif()
        self.orientation = _orientation(image)
        size = self._checked(image.height, image.width)
        self.size = size[::-1] if self.orientation in (5, 6, 7, 8) else size
        if image.format in (*_ANIMATIONS, *_PAGED):
            self.count = getattr(image, "n_frames", 1)
            self.animated = self.count > 1 and image.format in _ANIMATIONS

    def duration(self) -> float:
        return self.image.info.get("duration", 0) / 1000

    def _find_trailing_exif(self) -> None:
        """Some programs put a PNG's EXIF after its pixels."""
        self.stream.seek(8)
        while len(header := self.stream.read(8)) == 8 and header[4:] != b"IEND":
            length, kind = struct.unpack(">I4s", header)
            if kind == b"eXIf":
                self.image.info["exif"] = self.stream.read(length)
                return
            self.stream.seek(length + 4, 1)

    def _decode(self, index: int) -> np.ndarray:
        image = self.image
        if self.count > 1:
            image.seek(index)
            self._checked(image.height, image.width)
            return _through_pillow(image)
        pixels = None
        plain = image.mode in ("RGB", "L", "P") and not image.has_transparency_data
        with suppress(cv2.error):
            if _loses_depth(image) or (image.format, image.mode) == ("PNG", "RGBA"):
                stored = cv2.imdecode(self._content(), cv2.IMREAD_UNCHANGED)
                pixels = None if stored is None else _from_opencv(stored, alpha=True)
            elif plain and image.format in _FASTER_IN_OPENCV:
                pixels = cv2.imdecode(self._content(), cv2.IMREAD_COLOR_RGB | cv2.IMREAD_IGNORE_ORIENTATION)
        return _through_pillow(image) if pixels is None else upright(pixels, self.orientation)


class _TiffFile(ImageFile):
    """Pillow has no mode for colour of more than 8 bits or for 64-bit floats, so OpenCV decodes those pages."""

    def __init__(self, stream: IO[bytes], name: object) -> None:
        super().__init__(stream, name)
        self.directories = self._directories()
        kinds = [tags.get(Tag.NewSubfileType, 0) for tags in self.directories]
        self.pages = [index for index, kind in enumerate(kinds) if not kind & _THUMBNAIL_OR_MASK] or [0]
        if kinds[self.pages[0]] & _THUMBNAIL_OR_MASK and Tag.SubIFDs in self.directories[0]:
            raise DataError(f"{name}: a camera's raw file, of which only the thumbnail can be read; export it as JPEG")
        self.count = len(self.pages)
        self.size = self._size(self.pages[0])
        self.image: Image.Image | None = None

    def read_directory(self, index: int) -> np.ndarray:
        self._size(index)
        tags = self.directories[index]
        bits = tags.get(Tag.BitsPerSample, (1,))[0]
        channels = tags.get(Tag.SamplesPerPixel, 1)
        interleaved_rgb = tags.get(Tag.PhotometricInterpretation) == 2 and tags.get(Tag.PlanarConfiguration, 1) == 1
        if bits > 32 or (bits > 8 and channels > 1 and interleaved_rgb):
            _, pages = cv2.imdecodemulti(self._content(), cv2.IMREAD_UNCHANGED, range=(index, index + 1))
            return _from_opencv(pages[0], alpha=tags.get(Tag.ExtraSamples) != (0,))
        if self.image is None:
            self.stream.seek(0)
            self.image = TiffImagePlugin.TiffImageFile(self.stream)
        self.image.seek(index)
        return _through_pillow(self.image)

    def _decode(self, index: int) -> np.ndarray:
        return self.read_directory(self.pages[index])

    def _directories(self) -> list[TiffImagePlugin.ImageFileDirectory_v2]:
        self.stream.seek(0)
        header = self.stream.read(16)
        header = header if header[2] == 43 else header[:8]  # BigTIFF has the longer one
        directories: dict[int, TiffImagePlugin.ImageFileDirectory_v2] = {}
        offset = TiffImagePlugin.ImageFileDirectory_v2(header).next
        while offset and offset not in directories:
            tags = directories[offset] = TiffImagePlugin.ImageFileDirectory_v2(header)
            self.stream.seek(offset)
            tags.load(self.stream)
            offset = tags.next
        return list(directories.values())

    def _size(self, index: int) -> tuple[int, int]:
        tags = self.directories[index]
        size = self._checked(tags[Tag.ImageLength], tags[Tag.ImageWidth], limit=178_956_970)
        return size[::-1] if tags.get(Tag.Orientation) in (5, 6, 7, 8) else size


class _HeifFile(ImageFile):
    def __init__(self, stream: IO[bytes], name: object) -> None:
        import pillow_heif

        super().__init__(stream, name)
        heif = pillow_heif.open_heif(stream)
        self.pages = sorted(heif, key=lambda page: not page.info["primary"])
        self.count = len(self.pages)
        self.size = self._checked(*heif.size[::-1])

    @property
    def several(self) -> bool:
        """A burst or a stereo pair says which image is its main one."""
        return False

    def _decode(self, index: int) -> np.ndarray:
        page = self.pages[index]
        self._checked(*page.size[::-1])
        return array_to_rgb(pixels_of(page.to_pillow()) if page.has_alpha else np.array(page))
