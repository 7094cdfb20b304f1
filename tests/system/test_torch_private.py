"""A torch without its private calls gives the same results."""

import numpy as np
import torch

from tests.helpers import RELEASED, TINY
from yolotr import load
from yolotr.system import torch_private


def test_tensors_are_updated_one_by_one(monkeypatch):
    monkeypatch.delattr(torch, "_foreach_lerp_")
    tensors = [torch.zeros(2), torch.ones(3)]
    torch_private.apply_to_each("lerp_", tensors, [torch.full((2,), 4.0), torch.full((3,), 5.0)], 0.25)
    assert [tensor.tolist() for tensor in tensors] == [[1, 1], [2, 2, 2]]


def test_no_bf16_is_assumed(monkeypatch):
    monkeypatch.delattr(torch.cpu, "_is_avx512_bf16_supported")
    assert not torch_private.cpu_has_bf16()


def test_plain_convolutions_give_the_same_boxes(monkeypatch):
    def detected():
        model = load(TINY, precision="fp32", device="cpu", conf_thres=0.01)
        return model([RELEASED / "v2/picture.jpg"] * 2)[1]

    expected = detected()
    monkeypatch.setattr(torch.ops, "mkldnn", object())
    assert not torch_private.can_pack_convolutions(torch.float32)
    assert len(expected)
    np.testing.assert_allclose(detected().boxes, expected.boxes, atol=0.01)
