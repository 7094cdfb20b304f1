import numpy as np
import pytest
from PIL import Image

from yolotr.io.images import read_image, read_size, to_rgb


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp", ".tif"])
@pytest.mark.parametrize("orientation", [1, 3, 6, 7])
def test_every_reader_turns_a_picture_upright(tmp_path, suffix, orientation):
    pixels = np.zeros((32, 64, 3), np.uint8)
    pixels[:16, :16, 0] = 255
    exif, path = Image.Exif(), tmp_path / f"é{suffix}"
    exif[0x112] = orientation
    Image.fromarray(pixels).save(path, exif=exif)
    image = read_image(path)
    assert read_size(path) == image.shape[:2] == ((64, 32) if orientation > 4 else (32, 64))
    assert np.abs(image.astype(int) - to_rgb(Image.open(path))).mean() < 3


@pytest.mark.parametrize(("mode", "suffix"), [("L", ".png"), ("RGBA", ".png"), ("P", ".png"), ("CMYK", ".jpg")])
def test_colour_modes(tmp_path, mode, suffix):
    Image.new("RGB", (8, 8), (102, 102, 102)).convert(mode).save(tmp_path / f"a{suffix}")
    np.testing.assert_allclose(read_image(tmp_path / f"a{suffix}"), np.full((8, 8, 3), 102), atol=2)
