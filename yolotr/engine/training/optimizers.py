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

NEWTON_SCHULZ = ((3.4445, -4.775, 2.0315),) * 3
"""Each step maps a singular value s to a s + b s^3 + c s^5. The coefficients are those of Jordan et al.

Each step costs a CPU about 3% of a nano model's training step. Three are more accurate than two, and five no better.
"""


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
                self._step_together(parameters, shape, group)

    def _step_together(self, parameters: list[nn.Parameter], shape: tuple[int, int], group: dict[str, Any]) -> None:
        # The time goes into passes over memory, so the look-ahead overwrites the gradient and is cast as it is stacked.
        for parameter in parameters:
            if not self.state[parameter]:
                self.state[parameter]["velocity"] = torch.zeros_like(parameter)
        velocities = [self.state[parameter]["velocity"] for parameter in parameters]
        gradients: Any = [parameter.grad for parameter in parameters]
        torch._foreach_lerp_(velocities, gradients, 1 - group["momentum"])
        torch._foreach_lerp_(gradients, velocities, group["momentum"])
        stacked = parameters[0].new_empty((len(parameters), *shape), dtype=self.dtype)
        torch._foreach_copy_(_shaped_like(stacked, parameters), gradients)
        steps = _shaped_like(orthogonalise(stacked), parameters)
        torch._foreach_copy_(gradients, steps)
        torch._foreach_mul_(parameters, 1 - group["lr"] * group["weight_decay"])  # type: ignore[arg-type]
        torch._foreach_add_(parameters, gradients, alpha=-group["lr"] * 0.2 * math.sqrt(max(shape)))  # type: ignore[arg-type]


def _shaped_like(matrices: Tensor, parameters: list[nn.Parameter]) -> list[Tensor]:
    """A channels-last view of each matrix with its parameter's shape."""
    pairs = zip(matrices, parameters, strict=True)
    return [matrix.view(len(p), *p.shape[2:], p.shape[1]).movedim(-1, 1) for matrix, p in pairs]


def orthogonalise(x: Tensor) -> Tensor:
    """Bring the singular values of each (B, M, N) matrix towards 1."""
    tall = x.shape[1] > x.shape[2]
    for step, (a, b, c) in enumerate(NEWTON_SCHULZ):
        gram = x.mT @ x if tall else x @ x.mT
        scale: Any = 1.0
        if step == 0:  # the Gram matrix's norm bounds the largest singular value more tightly than x's own
            scale = gram.float().norm(dim=(1, 2), keepdim=True).add(1e-20).rsqrt().to(x.dtype)
            gram *= scale.square()
        factor = torch.baddbmm(gram, gram, gram, beta=b, alpha=c)
        factor.diagonal(dim1=1, dim2=2).add_(a)
        factor = factor * scale if step == 0 else factor
        x = x @ factor if tall else factor @ x
    return x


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
    batched = next(model.parameters()).device.type in ("cpu", "cuda")  # elsewhere these kernels may be missing
    if hyp.optimizer == "SGD":
        return [torch.optim.SGD(groups, hyp.lr0, hyp.momentum, nesterov=hyp.momentum > 0, foreach=batched)]
    kind = torch.optim.Adam if hyp.optimizer == "Adam" else torch.optim.AdamW
    adam = kind(groups, hyp.lr0, (hyp.momentum, 0.999), fused=batched)
    exact = dtype if dtype == torch.bfloat16 else torch.float32
    return [adam, Muon(hidden, hyp.lr0, hyp.momentum, decay, exact)] if hidden else [adam]


@dataclass(frozen=True)
class Schedule:
    """A warm-up, `lr0` for the share `hold` of the run, then a line or a cosine down to `lr0 * lrf`; `cycles` times."""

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
        progress = max(progress - self.hyp.hold, 0) / (1 - self.hyp.hold)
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
