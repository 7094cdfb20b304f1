"""Optimizers and their learning-rate schedule."""

import math
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.optim import Optimizer

from yolotr.config.hyperparameters import Hyperparameters

NEWTON_SCHULZ_STEPS = 3
"""The usual five learned no faster on Stanford Cars, and cost a tenth of a training step more on a CPU."""


class Muon(Optimizer):
    """Momentum whose matrices are made orthogonal before each step (Jordan et al., 2024).

    Steps are scaled to AdamW's size (Liu et al., 2025), so that both share a learning rate. Unlike torch's, it takes
    convolutions, works on all matrices of one shape at once, and computes in `dtype`.
    """

    def __init__(self, params: Any, lr: float, momentum: float, weight_decay: float, dtype: torch.dtype) -> None:
        super().__init__(params, {"lr": lr, "momentum": momentum, "weight_decay": weight_decay})
        self.dtype = dtype

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            by_shape = defaultdict(list)
            for parameter in group["params"]:
                if parameter.grad is not None:
                    by_shape[len(parameter), parameter[0].numel()].append(parameter)
            for shape, parameters in by_shape.items():
                for parameter in parameters:
                    if not self.state[parameter]:
                        self.state[parameter]["velocity"] = torch.zeros_like(parameter)
                velocities, gradients = [self.state[p]["velocity"] for p in parameters], [p.grad for p in parameters]
                torch._foreach_lerp_(velocities, gradients, 1 - group["momentum"])
                ahead = torch._foreach_lerp(gradients, velocities, group["momentum"])
                steps = orthogonalise(torch.stack([_channels_last(t).reshape(shape) for t in ahead]), self.dtype)
                targets = [_channels_last(parameter) for parameter in parameters]
                torch._foreach_mul_(parameters, 1 - group["lr"] * group["weight_decay"])
                torch._foreach_add_(
                    targets,
                    [step.view_as(target) for step, target in zip(steps, targets, strict=True)],
                    alpha=-group["lr"] * 0.2 * math.sqrt(max(shape)),
                )


def _channels_last(tensor: Tensor) -> Tensor:
    """A view in memory order, which flattens without a copy."""
    return tensor.movedim(1, -1)


def orthogonalise(matrices: Tensor, dtype: torch.dtype) -> Tensor:
    """Bring the singular values of each (B, M, N) matrix towards 1."""
    tall = matrices.shape[1] > matrices.shape[2]
    x = (matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)).to(dtype)
    x = x.mT if tall else x
    for step in range(NEWTON_SCHULZ_STEPS):
        gram = x @ x.mT
        if step == 0:  # a tighter bound on the largest singular value than the matrix's own norm
            bound = gram.float().norm(dim=(1, 2), keepdim=True).add(1e-12).rsqrt().to(dtype)
            x, gram = x * bound, gram * bound.square()
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return (x.mT if tall else x).to(matrices.dtype, memory_format=torch.contiguous_format)


def build_optimizers(
    model: nn.Module, hyp: Hyperparameters, decay: float, outputs: Collection[nn.Parameter], dtype: torch.dtype
) -> list[Optimizer]:
    """One optimizer, or Muon for the hidden matrices beside AdamW for the rest. `outputs` are the final layers'.

    As in YOLOv5, biases and norms have no decay, and biases warm up from their own rate.
    """
    final = set(map(id, outputs))
    roles = defaultdict(list)
    for name, parameter in model.named_parameters():
        if not parameter.requires_grad:
            continue
        if name.endswith("bias"):
            roles["bias"].append(parameter)
        elif parameter.ndim < 2 or name.endswith(("position", "embedding")):
            roles["scale"].append(parameter)
        else:
            roles["hidden" if hyp.optimizer == "Muon" and id(parameter) not in final else "weight"].append(parameter)
    hidden = roles.pop("hidden", [])
    groups = [
        {"params": parameters, "role": role, "weight_decay": decay if role == "weight" else 0.0}
        for role, parameters in roles.items()
    ]
    if hyp.optimizer == "SGD":
        return [torch.optim.SGD(groups, hyp.lr0, hyp.momentum, nesterov=hyp.momentum > 0, foreach=True)]
    kind = torch.optim.Adam if hyp.optimizer == "Adam" else torch.optim.AdamW
    adam = kind(groups, hyp.lr0, (hyp.momentum, 0.999), fused=True)
    exact = dtype if dtype == torch.bfloat16 else torch.float32
    return [adam, Muon(hidden, hyp.lr0, hyp.momentum, decay, exact)] if hidden else [adam]


@dataclass(frozen=True)
class Schedule:
    """A warm-up, then a line or a cosine from `lr0` down to `lr0 * lrf`, `cycles` times, as a function of the step."""

    hyp: Hyperparameters
    epochs: int
    steps_per_epoch: int
    batch_size: int
    cosine: bool
    cycles: int = 1

    def warmth(self, step: int) -> float:
        """From 0 to 1 over `warmup_epochs` or 100 steps, whichever is more, but within a third of the run."""
        if not self.hyp.warmup_epochs:
            return 1.0
        length = min(max(self.hyp.warmup_epochs * self.steps_per_epoch, 100), self.epochs * self.steps_per_epoch / 3)
        return min((step + 1) / length, 1.0)

    def rate(self, step: int) -> float:
        """The learning rate, warm-up aside."""
        progress = step / (self.epochs * self.steps_per_epoch) * self.cycles
        progress -= min(int(progress), self.cycles - 1)
        fallen = (1 - math.cos(math.pi * progress)) / 2 if self.cosine else progress
        return self.hyp.lr0 * (1 - fallen * (1 - self.hyp.lrf))

    def batches_per_update(self, step: int | None = None) -> int:
        """Gradients add up to about `nbs` pictures once the warm-up is over."""
        warmth = 1.0 if step is None else self.warmth(step)
        return max(round(1 + warmth * (self.hyp.nbs / self.batch_size - 1)), 1)

    def apply(self, optimizers: list[Optimizer], step: int) -> None:
        hyp, warmth = self.hyp, self.warmth(step)
        for optimizer in optimizers:
            for group in optimizer.param_groups:
                start = hyp.warmup_bias_lr if group.get("role") == "bias" else 0.0
                group["lr"] = start + warmth * (self.rate(step) - start)
                if "momentum" in group:
                    group["momentum"] = hyp.warmup_momentum + warmth * (hyp.momentum - hyp.warmup_momentum)
