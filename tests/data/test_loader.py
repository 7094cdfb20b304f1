from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from yolotr.config.hyperparameters import resolve_hyperparameters
from yolotr.data.catalog import open_dataset
from yolotr.data.image_store import ImageStore
from yolotr.data.loader import TrainingBatches, fitted_canvas
from yolotr.io.images import read_image, write_image
from yolotr.structures import Labels, Sample

STILL = resolve_hyperparameters("hyp.no-augmentation.yaml", None, ())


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
def test_each_of_four_crops_has_an_object_and_its_pixels(white_box, seed):
    hyp = replace(STILL, crops=1, fliplr=0.5)
    batch = TrainingBatches(ImageStore(white_box, (192, 256)), (96, 128), 1, hyp, seed)[0, 0]
    image = batch.images[0, ..., 0].numpy()
    in_boxes = np.zeros(image.shape, bool)
    for x1, y1, x2, y2 in batch.labels[0].boxes.round().astype(int):
        assert (image[y1 + 2 : y2 - 2, x1 + 2 : x2 - 2] > 200).all()
        in_boxes[max(y1 - 2, 0) : y2 + 2, max(x1 - 2, 0) : x2 + 2] = True
    assert len(batch.labels[0]) >= 3 and (len(batch.labels[0]) == 3 or (image[~in_boxes] < 200).all())


@pytest.mark.parametrize(("collages", "backgrounds", "negatives"), [(0, True, 4), (0.2, False, 8), (0.2, True, 12)])
def test_collages_and_backgrounds_add_images_without_objects(white_box, collages, backgrounds, negatives):
    store = ImageStore(white_box * 20, (96, 128))
    photos = ImageStore(white_box, (96, 128)) if backgrounds else None
    batches = TrainingBatches(store, (96, 128), 64, replace(STILL, collages=collages), 0, backgrounds=photos)
    assert sorted(map(len, batches[0, 0].labels)) == [0] * negatives + [1] * 40


def test_the_views_of_backgrounds_show_them(white_box, tmp_path):
    """The training images are black and white, and the background is a pure colour."""
    write_image(tmp_path / "red.png", np.full((90, 120, 3), (220, 0, 0), np.uint8))
    photos = ImageStore([Sample(tmp_path / "red.png", (90, 120), Labels.of())], (96, 128))
    batch = TrainingBatches(ImageStore(white_box * 20, (96, 128)), (96, 128), 64, STILL, 0, backgrounds=photos)[0, 0]
    is_coloured = np.ptp(batch.images[:, 48, 64].numpy(), axis=1) > 120
    assert is_coloured.tolist() == [not len(labels) for labels in batch.labels]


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
