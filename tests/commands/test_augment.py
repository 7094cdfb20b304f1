import numpy as np

from tests.helpers import TINY
from yolotr import load
from yolotr.io.images import read_image
from yolotr.ops.boxes import pairwise_iou


def test_boxes_from_the_mirrored_view_come_back_to_their_side(toy):
    """The cars are in the left half, where a box that stayed mirrored would overlap none."""
    paths = sorted(toy.parent.glob("images/val/*.jpg"))
    images = [np.pad(read_image(path), [(0, 0), (0, 128), (0, 0)], constant_values=190) for path in paths]
    options = {"imgsz": 128, "conf_thres": 0.5, "iou_thres": 1.0, "precision": "fp32"}
    plain, joined = (load(TINY, augment=augment, **options)(images) for augment in (False, True))
    assert sum(map(len, joined)) > 1.2 * sum(map(len, plain)) > 0
    for one, several in zip(plain, joined, strict=True):
        assert pairwise_iou(one.boxes, several.boxes).max(0).min() > 0.3
