import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import RELEASED, TINY
from yolotr import YolotrError, load
from yolotr.data.catalog import open_dataset
from yolotr.engine.inference.postprocess import NMSConfig
from yolotr.engine.inference.predictions import RawPredictions
from yolotr.engine.inference.tiling import MIN_OVERLAP, merge_views, tile_regions
from yolotr.io.images import read_image
from yolotr.ops.boxes import pairwise_iou, sides

SIZE = (300, 420)
NMS = NMSConfig(0, 0, 0.45, 100)


@given(st.integers(1, 900), st.integers(1, 900), st.integers(32, 500))
def test_tiles_cover_the_image_and_overlap(height, width, side):
    tiles = tile_regions((height, width), side)
    assert bool(len(tiles)) == (max(height, width) > side)
    for axis, length in enumerate((width, height) if len(tiles) else ()):
        starts = np.unique(tiles[:, axis])
        assert starts[0] == 0 and tiles[:, axis + 2].max() == length
        assert (sides(tiles)[:, axis] == min(side, length)).all()
        assert (np.diff(starts) <= side * (1 - MIN_OVERLAP) + 1).all()


def test_too_many_tiles_are_refused():
    with pytest.raises(YolotrError, match="limit of 4,096 tiles"):
        tile_regions((8000, 8000), 32)


def merged(objects, whole_sees, by_class=False):
    """What is left of a perfect detector's boxes, which are the parts of the objects that each view shows."""
    views = [*tile_regions(SIZE, 100), *([np.array([0, 0, *SIZE[::-1]])] if whole_sees else [])]
    rows = [
        (part, view, class_id)
        for view in views
        for class_id, box in enumerate(objects)
        if (sides((part := np.clip(box, np.tile(view[:2], 2), np.tile(view[2:], 2)))[None]) > 0).all()
    ]
    boxes, regions, class_id = (np.array(column) for column in zip(*rows, strict=True))
    logits = 9.0 * np.eye(len(objects))[class_id]
    ones = np.ones(len(rows))
    predictions = RawPredictions.from_softmax(1, 0 * class_id, boxes.astype(np.float32), ones, logits, ones)
    return merge_views(predictions, regions, SIZE, NMS, by_class).boxes.tolist()


@given(st.integers(0, 200), st.integers(0, 140), st.integers(8, 220), st.integers(8, 160), st.booleans())
def test_an_object_gets_one_whole_box_wherever_the_seams_cut_it(x, y, width, height, whole_sees):
    box = [x, y, x + width, y + height]
    (only,) = merged([box], whole_sees)
    assert only == box


@pytest.mark.parametrize("by_class", [False, True])
def test_neighbours_across_a_seam_stay_two(by_class):
    objects = [[40, 10, 130, 40], [40, 42, 130, 60]]
    assert sorted(merged(objects, False, by_class)) == objects


@pytest.mark.parametrize("weights", [TINY, RELEASED / "export1/detector.onnx"])
def test_tiles_find_objects_that_are_too_small_in_the_whole_picture(toy, weights):
    samples = open_dataset(str(toy)).split("val")[:4]
    picture = np.full((480, 640, 3), 114, np.uint8)
    objects = []
    for sample, (x, y) in zip(samples, [(0, 0), (300, 30), (60, 330), (500, 380)], strict=True):
        picture[y : y + sample.size[0], x : x + sample.size[1]] = read_image(sample.path)
        objects += (sample.labels.boxes + np.array([x, y, x, y])).tolist()

    def hits(**options):
        return (pairwise_iou(load(weights, **options)(picture).boxes, np.array(objects)) > 0.5).sum(0)

    assert not hits().any()
    assert hits(tile=128).max() == 1 and hits(tile=128).mean() >= 0.75


def test_a_picture_that_fits_in_a_tile_gives_what_it_gives_without():
    picture = RELEASED / "v2/picture.jpg"
    assert load(TINY, tile=999)(picture).to_list() == load(TINY)(picture).to_list() != []
