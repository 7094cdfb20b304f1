"""The training loop. It knows a model, its optimizers and a loss, and nothing of detection."""

import copy
import math
from collections.abc import Callable, Collection, Iterable, Sized
from contextlib import nullcontext
from functools import partial
from typing import Any, Generic, TypeVar

import torch
from torch import Tensor, nn
from torch.nn.parallel import DistributedDataParallel
from torch.optim import Optimizer

from yolotr.engine.training.optimizers import Schedule, build_optimizers
from yolotr.system.devices import DeviceConfig
from yolotr.system.distributed import SINGLE_PROCESS, ProcessGroup

M = TypeVar("M", bound=nn.Module)
B = TypeVar("B", bound=Sized)

MAX_GRADIENT_NORM = 10.0
EMA_DECAY, EMA_RAMP_UPDATES = 0.9999, 2000
EMA_INTERVAL = 4
"""The average takes in the weights after this many updates, with the decay of all of them, and after each epoch."""


class _Step(nn.Module):
    """All of a step's work on the model as one forward pass, which is what DistributedDataParallel follows."""

    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, losses_of: Callable[[], Tensor]) -> Tensor:
        return losses_of()


class _JointOptimizer:
    """Several optimizers as one for the fp16 scaler. Gradients are clipped together, so an overflow spoils them all."""

    def __init__(self, optimizers: list[Optimizer]) -> None:
        self.optimizers = optimizers

    @property
    def param_groups(self) -> list[dict[str, Any]]:
        return [group for optimizer in self.optimizers for group in optimizer.param_groups]

    def step(self) -> None:
        for optimizer in self.optimizers:
            optimizer.step()


class Learner(Generic[M]):
    """A model in training, with its optimizers and `average`, the moving average of its weights that gets used.

    Each process of a `distributed` brings its part of every batch.
    """

    def __init__(
        self,
        model: M,
        outputs: Collection[nn.Parameter],
        schedule: Schedule,
        runtime: DeviceConfig,
        distributed: ProcessGroup = SINGLE_PROCESS,
    ) -> None:
        self.model, self.schedule, self.distributed, hyp = model, schedule, distributed, schedule.hyp
        self._step: Any = _Step(model)
        if distributed.world_size > 1:
            self._step = DistributedDataParallel(self._step, find_unused_parameters=True, broadcast_buffers=False)
        decay = hyp.weight_decay
        if hyp.nbs:  # gradients are sums over the pictures of an update, so the decay follows their number
            decay *= schedule.batch_size * schedule.batches_per_update() / hyp.nbs
        self.optimizers = build_optimizers(model, hyp, decay, outputs, runtime.dtype)
        self._joint = _JointOptimizer(self.optimizers)
        self._keeps_gradients = False
        self.average = copy.deepcopy(model).eval().requires_grad_(False)
        self.scaler = torch.amp.GradScaler(runtime.device.type, enabled=runtime.dtype == torch.float16)
        self.step = self.updates = 0
        self._parameters = [parameter for parameter in model.parameters() if parameter.requires_grad]
        self._live, self._averaged = (
            [tensor for tensor in each.state_dict().values() if tensor.is_floating_point()]
            for each in (model, self.average)
        )

    def keep_gradients(self) -> None:
        """Give each gradient lasting memory. A CUDA graph overwrites its own in the next batch, before they add up."""
        self._keeps_gradients = True
        for parameter in self._parameters:
            parameter.grad = torch.zeros_like(parameter)

    def train_epoch(self, batches: Iterable[B], losses_of: Callable[[B], Tensor]) -> list[float]:
        """Learn from each batch's losses, which are means over its pictures. Returns their mean over the epoch."""
        self.model.train()
        seen: list[Tensor] = []
        pending = 0
        for batch in batches:
            pending += 1
            # No gradient is carried over the end of an epoch, where a run may be resumed.
            last = len(seen) + 1 == self.schedule.steps_per_epoch
            due = last or pending >= self.schedule.batches_per_update(self.step)
            with nullcontext() if due or self.distributed.world_size == 1 else self._step.no_sync():
                losses = self._step(partial(losses_of, batch))
                # Gradients are sums over pictures, and the processes' are averaged.
                self.scaler.scale(losses.sum() * (len(batch) * self.distributed.world_size)).backward()
            seen.append(losses.detach())
            if due:
                self._update()
                pending = 0
            self.step += 1
        if self.updates % EMA_INTERVAL:
            self._fold_into_average()
        for buffer in (*self.model.buffers(), *self.average.buffers()) if self.distributed.world_size > 1 else ():
            torch.distributed.broadcast(buffer, 0)  # BatchNorm's statistics have drifted apart
        return torch.tensor(self.distributed.gather([torch.stack(seen).mean(0).tolist()])).mean(0).tolist()

    def is_finite(self) -> bool:
        return bool(torch.stack([tensor.isfinite().all() for tensor in self._averaged + self._live]).all())

    def _update(self) -> None:
        self.schedule.apply(self.optimizers, self.step)
        self.scaler.unscale_(self._joint)  # type: ignore[arg-type]
        nn.utils.clip_grad_norm_(self._parameters, MAX_GRADIENT_NORM)
        self.scaler.step(self._joint)  # type: ignore[arg-type]
        for optimizer in self.optimizers:
            optimizer.zero_grad(set_to_none=not self._keeps_gradients)
        self.scaler.update()
        self.updates += 1
        if self.updates % EMA_INTERVAL == 0:
            self._fold_into_average()

    def _fold_into_average(self) -> None:
        decay = EMA_DECAY * (1 - math.exp(-self.updates / EMA_RAMP_UPDATES))
        torch._foreach_lerp_(self._averaged, self._live, 1 - decay ** ((self.updates - 1) % EMA_INTERVAL + 1))

    def state_dict(self) -> dict[str, Any]:
        """All but `average`, which a checkpoint holds as its model."""
        return {
            "model": self.model.state_dict(),
            "optimizers": [optimizer.state_dict() for optimizer in self.optimizers],
            "scaler": self.scaler.state_dict(),
            "step": self.step,
            "updates": self.updates,
        }

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.model.load_state_dict(state["model"])
        for optimizer, saved in zip(self.optimizers, state["optimizers"], strict=True):
            # How a step is computed depends on the device, which may be another one now.
            kernels = {key: value for key, value in optimizer.defaults.items() if key in ("foreach", "fused")}
            optimizer.load_state_dict(saved | {"param_groups": [group | kernels for group in saved["param_groups"]]})
        if state["scaler"]:
            self.scaler.load_state_dict(state["scaler"])
        self.step, self.updates = state["step"], state["updates"]
