"""Muon: momentum whose matrices are made orthogonal before each step (Jordan et al., 2024)."""

import math
from collections import defaultdict

import torch
from torch import Tensor, nn
from torch.optim.optimizer import Optimizer, ParamsT

from yolotr.system.torch_private import apply_to_each

NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)
"""Each step maps a singular value s to a s + b s^3 + c s^5. The coefficients are those of Jordan et al."""
NEWTON_SCHULZ_STEPS = 3
"""Each costs a CPU about 3% of a nano model's training step. Three are more accurate than two, and five no better."""


class Muon(Optimizer):
    """Steps are scaled by 0.2 sqrt(max(rows, columns)) to AdamW's size (Liu et al., 2025), so both share a rate.

    Unlike torch's, it takes convolutions, works on all matrices of one shape at once, and computes in `dtype`.
    """

    def __init__(self, params: ParamsT, lr: float, momentum: float, dtype: torch.dtype) -> None:
        super().__init__(params, {"lr": lr, "momentum": momentum, "weight_decay": 0.0})
        self.dtype = dtype

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            by_shape = defaultdict(list)
            for parameter in group["params"]:
                if parameter.grad is not None:
                    by_shape[len(parameter), parameter[0].numel()].append(parameter)
            for shape, parameters in by_shape.items():
                gradients = self._nesterov_gradients(parameters, group["momentum"])
                self._orthogonalise_in_place(gradients, shape)
                apply_to_each("mul_", parameters, 1 - group["lr"] * group["weight_decay"])
                apply_to_each("add_", parameters, gradients, alpha=-group["lr"] * 0.2 * math.sqrt(max(shape)))

    def _nesterov_gradients(self, parameters: list[nn.Parameter], momentum: float) -> list[Tensor]:
        """The time goes into passes over memory, so the look-ahead overwrites the gradients."""
        for parameter in parameters:
            if not self.state[parameter]:
                self.state[parameter]["velocity"] = torch.zeros_like(parameter)
        velocities = [self.state[parameter]["velocity"] for parameter in parameters]
        gradients = [parameter.grad for parameter in parameters if parameter.grad is not None]
        apply_to_each("lerp_", velocities, gradients, 1 - momentum)
        apply_to_each("lerp_", gradients, velocities, momentum)
        return gradients

    def _orthogonalise_in_place(self, gradients: list[Tensor], shape: tuple[int, int]) -> None:
        matrices = gradients[0].new_empty((len(gradients), *shape), dtype=self.dtype)
        apply_to_each("copy_", _shaped_like(matrices, gradients), gradients)
        apply_to_each("copy_", gradients, _shaped_like(orthogonalise(matrices), gradients))


def _shaped_like(matrices: Tensor, weights: list[Tensor]) -> list[Tensor]:
    """A channels-last view of each matrix with its weight's shape."""
    return [
        matrix.view(len(weight), *weight.shape[2:], weight.shape[1]).movedim(-1, 1)
        for matrix, weight in zip(matrices, weights, strict=True)
    ]


def orthogonalise(x: Tensor) -> Tensor:
    """Bring the singular values of each (B, M, N) matrix towards 1, by the Newton-Schulz iteration."""
    a, b, c = NEWTON_SCHULZ
    tall = x.shape[1] > x.shape[2]
    for step in range(NEWTON_SCHULZ_STEPS):
        gram = x.mT @ x if tall else x @ x.mT
        if step == 0:  # the Gram matrix's norm bounds the largest singular value more tightly than x's own
            scale = gram.float().norm(dim=(1, 2), keepdim=True).add(1e-20).rsqrt().to(x.dtype)
            gram *= scale.square()
        factor = torch.baddbmm(gram, gram, gram, beta=b, alpha=c)
        factor.diagonal(dim1=1, dim2=2).add_(a)
        if step == 0:
            factor = factor * scale
        x = x @ factor if tall else factor @ x
    return x
