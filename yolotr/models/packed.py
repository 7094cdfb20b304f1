"""Convolutions for prediction on an x86 CPU: one oneDNN call each, with SiLU inside and weights in its layout."""

import torch
from torch import Tensor, nn

from yolotr.models.blocks import Conv
from yolotr.system.torch_private import can_pack_convolutions, pack_weight, packed_conv_silu


class _PackedConv(Conv):
    _packed: Tensor | None = None

    def forward(self, x: Tensor) -> Tensor:
        if self._packed is None:
            self._packed = pack_weight(self.conv, x.shape)
        return packed_conv_silu(x, self.conv, self._packed)

    def __getstate__(self) -> dict[str, object]:
        return super().__getstate__() | {"_packed": None}


def pack_convolutions(model: nn.Module, dtype: torch.dtype) -> None:
    """In place, in a model whose BatchNorm is fused. It saves about a sixth of the time."""
    if can_pack_convolutions(dtype):
        for block in model.modules():
            if type(block) is Conv and isinstance(block.act, nn.SiLU):
                block.__class__ = _PackedConv
