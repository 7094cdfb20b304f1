"""Every format, depth and mode of a picture, from a file and from Python."""

import io
import struct
import subprocess
import zlib

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageOps

from tests.media import DETECTOR, entries, files_in, read_source
from yolotr.errors import DataError
from yolotr.io.images import read_image, read_size, to_rgb

GREY = np.linspace(0, 255, 48 * 64).reshape(48, 64).round().astype(np.uint8)
COLOUR = np.dstack([GREY, GREY[::-1], GREY // 2])
FORMATS = ["AVIF", "BMP", "DDS", "DIB", "GIF", "ICO", "JPEG2000", "PCX", "PPM", "QOI", "SGI", "TGA", "WEBP"]


def difference(image, expected):
    assert image.dtype == np.uint8 and image.shape == (*expected.shape[:2], 3)
    return np.abs(image.astype(int) - np.atleast_3d(expected)).mean()


@pytest.mark.parametrize("kind", FORMATS)
def test_the_content_decides_the_format(tmp_path, kind):
    Image.fromarray(COLOUR).save(tmp_path / "a.jpg", kind, sizes=[(64, 48), (16, 12)])
    assert read_size(tmp_path / "a.jpg") == (48, 64) and difference(read_image(tmp_path / "a.jpg"), COLOUR) < 3


def test_a_photoshop_file(tmp_path):
    head = b"8BPS" + struct.pack(">H6xHIIHH", 1, 3, 48, 64, 8, 3) + bytes(14)
    (tmp_path / "a.psd").write_bytes(head + COLOUR.transpose(2, 0, 1).tobytes())
    assert difference(read_image(tmp_path / "a.psd"), COLOUR) == 0


def test_postscript_starts_no_program(tmp_path, monkeypatch):
    Image.fromarray(COLOUR).save(tmp_path / "a.png", "EPS")
    started = []
    monkeypatch.setattr(subprocess, "Popen", lambda *arguments, **_: started.append(arguments))
    with pytest.raises(DataError, match="not a picture"):
        read_image(tmp_path / "a.png")
    assert not started


@pytest.mark.parametrize("bits", [8, 10, 12, 14, 16])
@pytest.mark.parametrize(
    ("suffix", "expected"),
    [
        (".png", GREY),
        (".tif", GREY),
        (".pgm", GREY),
        (".png", COLOUR),
        (".tif", COLOUR),
        (".ppm", COLOUR),
        (".jp2", COLOUR),
    ],
)
def test_a_sensors_bits_fill_the_range(tmp_path, bits, suffix, expected):
    path, deep = tmp_path / f"a{suffix}", expected.astype(np.uint16) << (bits - 8)
    cv2.imwrite(
        str(path),
        deep if deep.ndim == 2 else deep[..., ::-1],
        [cv2.IMWRITE_JPEG2000_COMPRESSION_X1000, 1000] * (suffix == ".jp2"),
    )
    with Image.open(path) as opened:
        for image in (read_image(path), to_rgb(opened), to_rgb(deep), to_rgb(deep.astype(">u2"))):
            assert difference(image, expected) == 0


@pytest.mark.parametrize(
    "stored",
    [
        GREY.astype(">u2") * np.array(16, ">u2"),
        GREY.astype(np.int32),
        GREY.astype(np.int32) << 23,
        GREY.astype(np.int32) * 10 - 1000,
        GREY.astype(np.float32),
        GREY.astype(np.float32) / 255,
        GREY.astype(np.float32) / 127.5 - 1,
        GREY.astype(np.float32) * 257,
    ],
)
def test_other_numbers_fill_the_range(tmp_path, stored):
    Image.fromarray(stored).save(tmp_path / "a.tif")
    for image in (read_image(tmp_path / "a.tif"), to_rgb(Image.fromarray(stored)), to_rgb(stored)):
        assert difference(image, GREY) < 0.6


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_a_colour_tiff_of_floats(tmp_path, dtype):
    stored = (COLOUR / 255).astype(dtype)
    stored[0, 0] = np.nan, np.inf, 0
    cv2.imwrite(str(tmp_path / "a.tif"), stored[..., ::-1], [cv2.IMWRITE_TIFF_COMPRESSION, 1])
    assert read_size(tmp_path / "a.tif") == (48, 64) and difference(read_image(tmp_path / "a.tif"), COLOUR) < 0.01


def test_a_thermal_picture_and_a_hot_pixel_keep_their_contrast():
    hot = GREY.astype(np.uint16) * 16
    hot[0, 0] = 65535
    assert difference(to_rgb(hot), GREY) < 1 and difference(to_rgb(GREY.astype(np.uint16) * 3 + 29000), GREY) < 1
    pale = GREY // 16 + 130
    assert difference(to_rgb(pale.astype(np.uint16) * 257), pale) == 0


@pytest.mark.parametrize("mode", ["CMYK", "YCbCr", "LAB", "HSV", "RGBX", "RGBa", "P", "PA", "La", "1"])
def test_every_mode(tmp_path, mode):
    expected = {"La": GREY, "1": (GREY > 99).astype(np.uint8) * 255}.get(mode, COLOUR)
    image = Image.fromarray(expected)
    for step in {"La": ["LA", "La"], "RGBa": ["RGBA", "RGBa"], "PA": ["P", "PA"]}.get(mode, [mode]):
        image = image.convert(step, palette=Image.Palette.ADAPTIVE)
    assert difference(to_rgb(image), expected) < 2
    if mode not in ("HSV", "RGBa", "La"):
        image.save(tmp_path / "a.tif")
        assert difference(read_image(tmp_path / "a.tif"), expected) < 2


@pytest.mark.parametrize("suffix", [".png", ".tif", ".tga", ".webp", ".gif"])
def test_what_transparent_pixels_hide_is_not_seen(tmp_path, suffix):
    stored = np.dstack([COLOUR, np.where(np.arange(64) < 32, 0, 255).astype(np.uint8) + 0 * GREY])
    Image.fromarray(stored).save(tmp_path / f"a{suffix}", lossless=True, exact=True)
    expected = np.where(stored[..., 3:], COLOUR, 255)
    with Image.open(tmp_path / f"a{suffix}") as opened:
        for image in (read_image(tmp_path / f"a{suffix}"), to_rgb(opened), to_rgb(stored), to_rgb(stored / 255)):
            assert difference(image, expected) < 2


def test_half_transparency_blends_and_an_empty_alpha_is_padding():
    assert to_rgb(np.array([[[0, 128]]], np.uint8)).tolist() == [[[127] * 3]]
    assert difference(to_rgb(np.dstack([COLOUR, 0 * GREY])), COLOUR) == 0


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp", ".tif", ".avif"])
def test_every_orientation_agrees_with_pillow(tmp_path, suffix, orientation):
    path, exif = tmp_path / f"a{suffix}", Image.Exif()
    exif[274] = orientation
    Image.fromarray(COLOUR).save(path, exif=exif)
    with Image.open(io.BytesIO(path.read_bytes())) as first, Image.open(path) as second:
        expected = np.asarray(ImageOps.exif_transpose(first))
        assert difference(read_image(path), expected) < 1 and difference(to_rgb(second), expected) < 1
    assert read_size(path) == expected.shape[:2] == ((64, 48) if orientation > 4 else (48, 64))


def test_exif_after_a_pngs_pixels(tmp_path):
    exif = Image.Exif()
    exif[274] = 6
    chunk, content = b"eXIf" + exif.tobytes()[6:], cv2.imencode(".png", GREY)[1].tobytes()
    added = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    (tmp_path / "a.png").write_bytes(content[:-12] + added + content[-12:])
    assert read_size(tmp_path / "a.png") == (64, 48)
    with Image.open(tmp_path / "a.png") as opened:
        assert difference(read_image(tmp_path / "a.png"), np.rot90(GREY, -1)) == 0
        assert difference(to_rgb(opened), np.rot90(GREY, -1)) == 0


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", *FORMATS])
def test_half_a_file_is_refused(tmp_path, kind):
    Image.fromarray(COLOUR).save(tmp_path / "a", kind)
    (tmp_path / "a").write_bytes((tmp_path / "a").read_bytes()[: (tmp_path / "a").stat().st_size // 2])
    with pytest.raises(DataError, match="not a picture"):
        read_image(tmp_path / "a")


def test_each_page_has_its_own_results(cli, toy, tmp_path):
    photos = sorted((toy.parent / "images/val").iterdir())[:3]
    first, *rest = (Image.fromarray(read_image(path)) for path in photos)
    first.save(tmp_path / "scan.tif", save_all=True, append_images=rest)
    flags = "--weights", DETECTOR, "--save-json", "--save-txt", "--vid-stride", 2
    folder = cli.ok("detect", *flags, "--source", tmp_path / "scan.tif")
    singly = entries(cli.ok("detect", *flags, "--source", photos[0].parent / "000[012].jpg"))
    assert [(e["page"], e["detections"]) for e in entries(folder)] == list(
        enumerate([e["detections"] for e in singly], 1)
    )
    assert {"scan_1.tif", "scan_3.tif", "labels/scan_2.txt"} <= set(files_in(folder))
    for read in (read_image, read_size):
        with pytest.raises(DataError, match="has 3 pages"):
            read(tmp_path / "scan.tif")


def test_a_broken_page_costs_only_itself(tmp_path):
    page = Image.fromarray(COLOUR)
    page.save(tmp_path / "a.tif", save_all=True, append_images=[page, page], compression="tiff_deflate")
    with Image.open(tmp_path / "a.tif") as opened:
        opened.seek(1)
        offset = opened.tag_v2[273][0]
    with (tmp_path / "a.tif").open("r+b") as file:
        file.seek(offset)
        file.write(bytes(30))
    frames, (failure,) = read_source(tmp_path / "a.tif")
    assert [frame.number for frame in frames] == [1, 3] and "page 2 of 3" in failure


@pytest.mark.parametrize("kind", ["TIFF", "MPO"])
def test_a_thumbnail_is_no_page(tmp_path, kind):
    thumbnail = Image.fromarray(COLOUR[::4, ::4])
    thumbnail.encoderinfo = {"tiffinfo": {254: 1}}
    Image.fromarray(COLOUR).save(tmp_path / "a", kind, save_all=True, append_images=[thumbnail])
    assert difference(read_image(tmp_path / "a"), COLOUR) < 3


def test_a_burst_has_pages_and_a_main_picture(tmp_path):
    burst = pillow_heif.from_pillow(Image.fromarray(255 - COLOUR))
    burst.add_from_pillow(Image.fromarray(COLOUR))
    burst.save(tmp_path / "a.heic", primary_index=1, quality=95)
    assert difference(read_image(tmp_path / "a.heic"), COLOUR) < 3 and len(read_source(tmp_path / "a.heic")[0]) == 2


def test_a_folder_names_what_it_skips(cli, tmp_path):
    photos = tmp_path / "photos"
    photos.mkdir()
    for name, kind in {"a.gif": "GIF", "b.jp2": "JPEG2000", "c": "PNG", "d.rgb": "SGI", "e.dng": "TIFF"}.items():
        Image.fromarray(COLOUR).save(photos / name, kind)
    for name in ("f.pdf", "a.txt", "b.txt", ".DS_Store"):
        (photos / name).write_text("words")
    for source in (photos, photos / "*"):
        assert set(files_in(cli.ok("detect", "--weights", DETECTOR, "--source", source))) == {
            *("a.png", "b.jpg", "c.png", "d.png")
        }
        assert all(words in cli.printed for words in ("e.dng", "f.pdf", "2 .txt")) and "DS_Store" not in cli.printed


def test_a_missing_entry_of_a_list_costs_only_itself(tmp_path):
    Image.fromarray(COLOUR).save(tmp_path / "a.png")
    (tmp_path / "list.txt").write_text("gone.png\na.png\n")
    frames, (failure,) = read_source(tmp_path / "list.txt")
    assert len(frames) == 1 and "line 1" in failure
