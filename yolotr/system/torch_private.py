"""Every call into torch's private interface. Each has a public way round, for a torch that lacks it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import torch
from torch import Tensor, nn


def cpu_has_bf16() -> bool:
    """oneDNN also emulates bf16 on plain AVX-512, more slowly than fp32, so this asks for the instructions."""
    supported = getattr(torch.cpu, "_is_avx512_bf16_supported", None)
    return bool(supported and torch.backends.mkldnn.is_available() and supported())


def apply_to_each(
    method: str, tensors: Sequence[Tensor], *arguments: Sequence[Tensor] | float, **keywords: float
) -> None:
    """Call an in-place method such as `lerp_` on each tensor, as one kernel. A list argument has an item for each."""
    if batched := getattr(torch, f"_foreach_{method}", None):
        batched(tensors, *arguments, **keywords)
        return
    for index, tensor in enumerate(tensors):
        own = [argument[index] if isinstance(argument, Sequence) else argument for argument in arguments]
        getattr(tensor, method)(*own, **keywords)


def can_pack_convolutions(dtype: torch.dtype) -> bool:
    """Whether `pack_weight` and `packed_conv_silu` work here."""
    if not (torch.backends.mkldnn.is_available() and torch.backends.cpu.get_cpu_capability().startswith("AVX")):
        return False
    if not all(hasattr(torch.ops.mkldnn, name) for name in ("_reorder_convolution_weight", "_convolution_pointwise")):
        return False
    return dtype == torch.float32 or (dtype == torch.bfloat16 and cpu_has_bf16())


def pack_weight(conv: nn.Conv2d, input_shape: torch.Size) -> Tensor:
    """The weight in oneDNN's layout, which depends a little on the input's shape."""
    reorder = torch.ops.mkldnn._reorder_convolution_weight.default
    return reorder(conv.weight, conv.padding, conv.stride, conv.dilation, conv.groups, input_shape)


def packed_conv_silu(x: Tensor, conv: nn.Conv2d, packed_weight: Tensor) -> Tensor:
    """The convolution and SiLU as one oneDNN call."""
    fused = torch.ops.mkldnn._convolution_pointwise.default
    return fused(x, packed_weight, conv.bias, conv.padding, conv.stride, conv.dilation, conv.groups, "swish", [], "")


@contextmanager
def keeping_print_options() -> Iterator[None]:
    """Undo any `torch.set_printoptions` in the block. There is no public way to read them."""
    current = getattr(getattr(torch, "_tensor_str", None), "PRINT_OPTS", None)
    before = dict(vars(current)) if current else {}
    try:
        yield
    finally:
        torch.set_printoptions(**before)
