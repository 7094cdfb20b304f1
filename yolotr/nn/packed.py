"""Convolutions for prediction on an x86 CPU: one oneDNN call each, with SiLU inside and weights in its layout."""

from typing import Any

import torch
from torch import Tensor, nn

from yolotr.nn.blocks import Conv


class _PackedConv(Conv):
    _packed: Tensor | None = None

    def forward(self, x: Tensor) -> Tensor:
        conv, ops = self.conv, torch.ops.mkldnn
        geometry = conv.padding, conv.stride, conv.dilation, conv.groups
        if self._packed is None:  # the best layout depends a little on the input's shape
            self._packed = ops._reorder_convolution_weight.default(conv.weight, *geometry, x.shape)
        return ops._convolution_pointwise.default(x, self._packed, conv.bias, *geometry, "swish", [], "")

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_packed": None}


def pack_convolutions(model: nn.Module, dtype: torch.dtype) -> None:
    """In place, in a model whose BatchNorm is folded. It saves about a sixth of the time."""
    usable = torch.backends.mkldnn.is_available() and torch.backends.cpu.get_cpu_capability().startswith("AVX")
    if usable and (dtype == torch.float32 or (dtype == torch.bfloat16 and torch.cpu._is_avx512_bf16_supported())):
        for block in model.modules():
            if type(block) is Conv and isinstance(block.act, nn.SiLU):
                block.__class__ = _PackedConv
