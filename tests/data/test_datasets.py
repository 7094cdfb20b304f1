import shutil
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from yolotr.config.hyperparameters import resolve_hyperparameters
from yolotr.data.catalog import open_dataset
from yolotr.data.image_store import ImageStore
from yolotr.data.loader import TrainingBatches, fitted_canvas
from yolotr.errors import DataError, YolotrError
from yolotr.io.images import read_image, read_size, to_rgb, write_image
from yolotr.structures import Labels, Sample

STILL = resolve_hyperparameters("hyp.no-augmentation.yaml", None, ())


@pytest.fixture
def folder(toy, tmp_path):
    return shutil.copytree(toy.parent, tmp_path / "set")


def opened(folder, text):
    (folder / "mine.yaml").write_text(text, encoding="utf-8")
    return open_dataset(str(folder / "mine.yaml"))


NAMES = f"names: {list('abcdefghijkl')}\n"


@pytest.mark.parametrize(
    "text",
    [
        "val: images/val",
        "path: .\nval: [images/val]\ntest:",
        "path: images\nval: val\nnc: 12",
        "val: ../images/val",
        "val: images\\val",
        "val: list.txt\ndownload: raise SystemExit",
    ],
)
def test_ways_to_name_a_split(folder, toy, text):
    (folder / "list.txt").write_text("".join(f"./images/val/{i:04}.jpg\r\n" for i in range(8)))
    (folder / "images/val/._0000.jpg").write_text("left by macOS")
    before = set(folder.rglob("*"))
    samples = opened(folder, NAMES + text).split("val")
    expected = open_dataset(str(toy)).split("val")
    assert [s.labels.boxes.tolist() for s in samples] == [s.labels.boxes.tolist() for s in expected]
    assert set(folder.rglob("*")) == before | {folder / "mine.yaml"}


def test_names_stay_the_strings_that_were_written(folder):
    assert opened(folder, "names: [02146, no, on, 1_000, null]").names == ("02146", "no", "on", "1_000", "null")
    assert opened(folder, "\ufeffnames:\n  1: Citroën\n  0: Ram C/V").names == ("Ram C/V", "Citroën")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("val: images/val", "`names` must"),
        ("names: {0: a, 2: b}", "1 is missing"),
        ("names:\n  0: a\n  0: b", "line 3: .*'0' is given twice"),
        (NAMES + "nc: 3", "`nc` is 3"),
        (NAMES + "val: [images/val\ntrain: x", "line 3: broken YAML"),
        (NAMES + "val: nowhere", "was not found; tried .*set/nowhere"),
        (NAMES + "val: labels", "has no pictures"),
        ("- a list", "expected lines of"),
    ],
)
def test_a_bad_data_yaml_is_refused(folder, text, message):
    with pytest.raises(YolotrError, match=rf"mine\.yaml.*{message}"):
        opened(folder, text).split("val")


def test_a_missing_label_file_is_background_but_not_all_of_them(folder):
    (folder / "labels/val/0000.txt").unlink()
    assert len(open_dataset(str(folder / "data.yaml")).split("val")[0].labels) == 0
    shutil.rmtree(folder / "labels/val")
    with pytest.raises(DataError, match="has no labels"):
        open_dataset(str(folder / "data.yaml")).split("val")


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


@pytest.fixture(scope="module")
def white_box(tmp_path_factory):
    image, path = np.zeros((90, 120, 3), np.uint8), tmp_path_factory.mktemp("box") / "a.png"
    image[20:60, 30:80] = 255
    write_image(path, image)
    return [Sample(path, (90, 120), Labels.of([[30, 20, 80, 60]], [0]))] * 2


@given(seed=st.integers(0, 10**6), mosaic=st.booleans(), step=st.sampled_from([None, 32]))
def test_boxes_follow_the_pixels(white_box, seed, mosaic, step):
    hyp = replace(STILL, mosaic=float(mosaic), scale=0.4, translate=0.1, fliplr=0.5, flipud=0.5)
    batch = TrainingBatches(ImageStore(white_box, (96, 128)), (96, 128), 1, hyp, seed, step)[0, 0]
    image = batch.images[0, ..., 0].numpy()
    for x1, y1, x2, y2 in batch.labels[0].boxes.round().astype(int):
        assert (image[y1 + 2 : y2 - 2, x1 + 2 : x2 - 2] > 200).all()
        white = (image[max(y1 - 4, 0) : y2 + 4, max(x1 - 4, 0) : x2 + 4] > 200).sum()
        assert white <= (x2 - x1 + 2) * (y2 - y1 + 2)


@given(seed=st.integers(0, 10**6))
def test_a_turned_box_holds_its_object(white_box, seed):
    hyp = replace(STILL, degrees=30, shear=10, perspective=0.001)
    batch = TrainingBatches(ImageStore(white_box, (128, 128)), (128, 128), 1, hyp, seed)[0, 0]
    rows, columns = np.nonzero(batch.images[0, ..., 0].numpy() > 128)
    np.testing.assert_allclose(
        batch.labels[0].boxes[0], [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1], atol=2
    )


def test_batches_depend_on_seed_and_epoch_but_not_on_the_cache(toy):
    samples = open_dataset(str(toy)).split("train")
    hyp = replace(resolve_hyperparameters(None, None, ()), mixup=0.5, erase=0.5)

    def pixels(cache, seed, epoch):
        batches = TrainingBatches(ImageStore(samples, (64, 64), cache), (64, 64), 8, hyp, seed)
        first = batches[epoch, 1].images.numpy().tobytes()
        assert batches[epoch, 1].images.numpy().tobytes() == first
        return first

    assert pixels(None, 0, 0) == pixels("ram", 0, 0) == pixels("disk", 0, 0)
    assert len({pixels(None, 0, 0), pixels(None, 1, 0), pixels(None, 0, 1)}) == 3


def test_an_epoch_shows_each_picture_once_without_padding(toy):
    samples = open_dataset(str(toy)).split("train")
    canvas = fitted_canvas(samples, 128, 32)
    batches = TrainingBatches(ImageStore(samples, canvas), canvas, 7, STILL, 0)
    shown = [image.numpy().tobytes() for number in range(len(batches)) for image in batches[3, number].images]
    assert sorted(shown) == sorted(read_image(sample.path).tobytes() for sample in samples)
