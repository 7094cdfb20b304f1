import numpy as np
import torch

from tests.helpers import TINY
from yolotr import load
from yolotr.io.images import read_image


def test_several_streams_give_what_one_gives_in_the_same_order(toy):
    """`make test` gives torch one thread, and so one stream. Images of different shapes go in different batches."""
    heights = (96, 80, 64, 48) * 2
    paths = sorted(toy.parent.glob("images/val/*.jpg"))
    images = [read_image(path)[:height] for path, height in zip(paths, heights, strict=True)]
    threads, results = torch.get_num_threads(), []
    try:
        for count in (1, 2):
            torch.set_num_threads(count)
            results.append(load(TINY, device="cpu", precision="fp32", conf_thres=0.01)(images))
            assert torch.get_num_threads() == count
    finally:
        torch.set_num_threads(threads)
    assert sum(map(len, results[0])) >= 4
    for one, several in zip(*results, strict=True):
        assert one.names == several.names
        np.testing.assert_allclose(one.boxes, several.boxes, atol=1e-3)
