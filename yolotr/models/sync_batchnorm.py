"""BatchNorm over the images of all of a run's processes, for `--sync-bn`. Unlike torch's, it also runs on a CPU."""

import torch
from torch import Tensor, distributed, nn

from yolotr.models.heads import RowNorm


class _SumOverProcesses(torch.autograd.Function):
    @staticmethod
    def forward(context: object, values: Tensor) -> Tensor:
        total = values.clone()
        distributed.all_reduce(total)
        return total

    @staticmethod
    def backward(context: object, gradient: Tensor) -> Tensor:
        return _SumOverProcesses.forward(context, gradient)


def _shared_forward(norm: nn.BatchNorm1d | nn.BatchNorm2d, x: Tensor) -> Tensor:
    """(N, C, ...) values, where N may be 0 in some processes."""
    assert norm.running_mean is not None and norm.running_var is not None and norm.momentum
    exact = x.float()
    axes = [0, *range(2, x.ndim)]
    local_count = torch.full_like(norm.running_mean, x[:, 0].numel())
    local_sums = torch.stack([exact.sum(axes), exact.square().sum(axes), local_count])
    total, squares, count = _SumOverProcesses.apply(local_sums)
    count = count.detach()
    enough = count > 1  # one value has no batch statistics
    mean = (total / count.clamp(min=1)).where(enough, norm.running_mean)
    variance = (squares / count.clamp(min=1) - mean.square()).clamp(min=0).where(enough, norm.running_var)
    norm.running_mean.lerp_(mean.detach(), norm.momentum)
    norm.running_var.lerp_((variance * (count / (count - 1)).where(enough, 1)).detach(), norm.momentum)
    gain = norm.weight * (variance + norm.eps).rsqrt()
    channels = (-1,) + (1,) * (x.ndim - 2)
    return torch.addcmul((norm.bias - mean * gain).view(channels), exact, gain.view(channels)).to(x.dtype)


class _SharedBatchNorm2d(nn.BatchNorm2d):
    def forward(self, x: Tensor) -> Tensor:
        return _shared_forward(self, x) if self.training else super().forward(x)


class _SharedRowNorm(RowNorm):
    def forward(self, x: Tensor) -> Tensor:
        return _shared_forward(self, x) if self.training else super().forward(x)


class _SharedBatchNormAct2d(_SharedBatchNorm2d):
    """For timm's BatchNorm, which holds its dropout and its activation."""

    drop: nn.Module
    act: nn.Module

    def forward(self, x: Tensor) -> Tensor:
        return self.act(self.drop(super().forward(x)))


_SHARED: dict[str, type[nn.Module]] = {
    "BatchNorm2d": _SharedBatchNorm2d,
    "BatchNormAct2d": _SharedBatchNormAct2d,
    "RowNorm": _SharedRowNorm,
}
"""By the name of the class, so that timm need not be imported."""


def convert_sync_batchnorm(model: nn.Module) -> None:
    """Make the model's BatchNorm layers share their statistics among processes, in place and with the same keys."""
    for module in model.modules():
        module.__class__ = _SHARED.get(type(module).__name__, type(module))
