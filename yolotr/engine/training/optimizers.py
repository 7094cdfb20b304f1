"""Which optimizer takes which parameter, at which rate and decay."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Any, Literal

import torch
from torch import Tensor, nn
from torch.optim import Optimizer

from yolotr.config.hyperparameters import Hyperparameters
from yolotr.engine.training.muon import Muon

Role = Literal["bias", "scale", "weight", "hidden"]
"""Biases; norms, positions and other embeddings; matrices; and of those, the ones that Muon takes."""
ParameterGroup = dict[str, Any]
OptimizerState = dict[str, dict[str, Tensor]]
"""By parameter name, so that it does not depend on how parameters are grouped."""

_MATRIX_LAYERS = (nn.Linear, nn.Conv1d, nn.Conv2d, nn.MultiheadAttention)


class Optimizers:
    """One optimizer, or Muon for the hidden matrices beside AdamW for the rest, stepped as one.

    That matters in fp16: gradients are clipped together, so an overflow in any of them must skip the whole step. As
    in YOLOv5, only matrices have weight decay.

    Args:
        weight_decay: in place of `hyp`'s, which depends on the batch size.
        outputs: the parameters of the final layers, which Muon leaves alone.
        lr_scales: for the start of a parameter's name, a factor on its rate, as for a pretrained part.
        dtype: the run's; Muon computes in it if that is bf16.
    """

    def __init__(
        self,
        model: nn.Module,
        hyp: Hyperparameters,
        weight_decay: float,
        outputs: Collection[nn.Parameter],
        lr_scales: Mapping[str, float],
        dtype: torch.dtype,
    ) -> None:
        self._names: dict[Tensor, str] = {parameter: name for name, parameter in model.named_parameters()}
        members = defaultdict(list)
        for parameter, role in _roles(model, outputs, hyp.optimizer == "Muon"):
            scales = (scale for start, scale in lr_scales.items() if self._names[parameter].startswith(start))
            members[role, next(scales, 1.0)].append(parameter)
        groups: list[ParameterGroup] = [
            {
                "params": parameters,
                "role": role,
                "lr_scale": scale,
                "weight_decay": weight_decay if role in ("weight", "hidden") else 0.0,
            }
            for (role, scale), parameters in members.items()
        ]
        device = next(model.parameters()).device
        self.optimizers = [_elementwise([group for group in groups if group["role"] != "hidden"], hyp, device)]
        if hidden := [group for group in groups if group["role"] == "hidden"]:
            self.optimizers.append(
                Muon(hidden, hyp.lr0, hyp.momentum, dtype if dtype == torch.bfloat16 else torch.float32)
            )

    @property
    def param_groups(self) -> list[ParameterGroup]:
        return [group for optimizer in self.optimizers for group in optimizer.param_groups]

    def step(self) -> None:
        for optimizer in self.optimizers:
            optimizer.step()

    def zero_grad(self, set_to_none: bool) -> None:
        for optimizer in self.optimizers:
            optimizer.zero_grad(set_to_none)

    def state_dict(self) -> OptimizerState:
        return {
            self._names[parameter]: state
            for optimizer in self.optimizers
            for parameter, state in optimizer.state.items()
        }

    def load_state_dict(self, saved: OptimizerState) -> None:
        """The groups stay as they were built, for today's device."""
        for optimizer in self.optimizers:
            names = [self._names[parameter] for group in optimizer.param_groups for parameter in group["params"]]
            state = {index: saved[name] for index, name in enumerate(names) if name in saved}
            optimizer.load_state_dict(optimizer.state_dict() | {"state": state})


def _roles(model: nn.Module, outputs: Collection[nn.Parameter], muon: bool) -> Iterator[tuple[nn.Parameter, Role]]:
    output_ids = set(map(id, outputs))
    for name, parameter in model.named_parameters():
        layer = model.get_submodule(name.rpartition(".")[0])
        if not parameter.requires_grad:
            continue
        if name.endswith("bias"):
            yield parameter, "bias"
        elif id(parameter) in output_ids:
            yield parameter, "weight"
        elif isinstance(layer, _MATRIX_LAYERS) and name.endswith("weight"):
            yield parameter, "hidden" if muon else "weight"
        else:
            yield parameter, "scale"


def _elementwise(groups: list[ParameterGroup], hyp: Hyperparameters, device: torch.device) -> Optimizer:
    batched = device.type in ("cpu", "cuda")  # elsewhere these kernels may be missing
    if hyp.optimizer == "SGD":
        return torch.optim.SGD(groups, hyp.lr0, hyp.momentum, nesterov=hyp.momentum > 0, foreach=batched)
    adam = torch.optim.Adam if hyp.optimizer == "Adam" else torch.optim.AdamW
    return adam(groups, hyp.lr0, (hyp.momentum, 0.999), fused=batched)
