"""BatchNorm over the pictures of all of a run's processes, for `--sync-bn`. Unlike torch's, it also runs on a CPU."""

import torch
from torch import Tensor, distributed, nn


class _SumOverProcesses(torch.autograd.Function):
    @staticmethod
    def forward(context: object, values: Tensor) -> Tensor:
        total = values.clone()
        distributed.all_reduce(total)
        return total

    @staticmethod
    def backward(context: object, gradient: Tensor) -> Tensor:
        return _SumOverProcesses.forward(context, gradient)


class SharedBatchNorm(nn.BatchNorm2d):
    def forward(self, x: Tensor) -> Tensor:
        if not self.training:
            return super().forward(x)
        assert self.running_mean is not None and self.running_var is not None and self.momentum
        exact, axes = x.float(), (0, 2, 3)
        sums = torch.stack(
            [exact.sum(axes), exact.square().sum(axes), torch.full_like(self.running_mean, x[:, 0].numel())]
        )
        total, squares, count = _SumOverProcesses.apply(sums)
        mean = total / count
        variance = (squares / count - mean.square()).clamp(min=0)
        self.running_mean.lerp_(mean.detach(), self.momentum)
        self.running_var.lerp_((variance * count / (count - 1).clamp(min=1)).detach(), self.momentum)
        gain = self.weight * (variance + self.eps).rsqrt()
        return torch.addcmul((self.bias - mean * gain)[:, None, None], exact, gain[:, None, None]).to(x.dtype)


def share_batch_norms(model: nn.Module) -> None:
    """In place, and with the same keys in the state."""
    for module in model.modules():
        if type(module) is nn.BatchNorm2d:
            module.__class__ = SharedBatchNorm
