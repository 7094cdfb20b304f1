"""The training step. It knows a model, its optimizers and named losses, and nothing of detection."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sized
from contextlib import nullcontext
from functools import partial
from typing import Generic, TypeVar

import torch
from torch import Tensor, nn
from torch.nn.parallel import DistributedDataParallel

from yolotr.checkpoints.migrations import Content
from yolotr.engine.training.ema import ModelEMA
from yolotr.engine.training.optimizers import Optimizers
from yolotr.engine.training.schedule import Schedule
from yolotr.system.devices import DeviceConfig
from yolotr.system.distributed import SINGLE_PROCESS, ProcessGroup

M = TypeVar("M", bound=nn.Module)
B = TypeVar("B", bound=Sized)
Losses = dict[str, Tensor]
"""Scalars by name, each a mean over a batch's examples."""

MAX_GRADIENT_NORM = 10.0


class _Forward(nn.Module):
    """All of a step's work on the model as one forward pass, which is what DistributedDataParallel follows."""

    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, compute_losses: Callable[[], Losses]) -> Losses:
        return compute_losses()


class Trainer(Generic[M]):
    """A model in training, with its optimizers and the moving average of its weights.

    Args:
        outputs, lr_scales: see `Optimizers`.
        distributed: each process brings its shard of every batch.
        keep_gradients: give each gradient lasting memory. A CUDA graph would overwrite its own in the next batch,
            before they add up.
    """

    def __init__(
        self,
        model: M,
        schedule: Schedule,
        device_config: DeviceConfig,
        outputs: Collection[nn.Parameter] = (),
        lr_scales: Mapping[str, float] | None = None,
        distributed: ProcessGroup = SINGLE_PROCESS,
        keep_gradients: bool = False,
    ) -> None:
        self.model = model
        self.schedule = schedule
        self.distributed = distributed
        self.keep_gradients = keep_gradients
        self.step = 0
        self._accumulated = 0
        self._forward = _Forward(model)
        self._ddp = None
        if distributed.world_size > 1:
            self._ddp = DistributedDataParallel(self._forward, find_unused_parameters=True, broadcast_buffers=False)
        dtype = device_config.dtype
        self.optimizers = Optimizers(model, schedule.hyp, schedule.weight_decay, outputs, lr_scales or {}, dtype)
        self.scaler = torch.amp.GradScaler(device_config.device.type, enabled=dtype == torch.float16)
        self.ema = ModelEMA(model)
        self._parameters = [parameter for parameter in model.parameters() if parameter.requires_grad]
        if keep_gradients:
            for parameter in self._parameters:
                parameter.grad = torch.zeros_like(parameter)

    def train_step(self, batch: B, compute_losses: Callable[[B], Losses], ends_epoch: bool) -> Losses:
        """Forward and backward on one batch, and an update once enough batches have added up."""
        self._accumulated += 1
        # No gradient is carried over the end of an epoch, where a run may be resumed.
        updates = ends_epoch or self._accumulated >= self.schedule.batches_per_update(self.step)

        with self._ddp.no_sync() if self._ddp and not updates else nullcontext():
            losses = (self._ddp or self._forward)(partial(compute_losses, batch))
            # Gradients are sums over examples, and those of the processes are averaged.
            total = torch.stack(list(losses.values())).sum() * (len(batch) * self.distributed.world_size)
            self.scaler.scale(total).backward()

        if updates:
            self.schedule.apply(self.optimizers.param_groups, self.step)
            self.scaler.unscale_(self.optimizers)  # type: ignore[arg-type]
            nn.utils.clip_grad_norm_(self._parameters, MAX_GRADIENT_NORM)
            self.scaler.step(self.optimizers)  # type: ignore[arg-type]
            self.scaler.update()
            self.optimizers.zero_grad(set_to_none=not self.keep_gradients)
            self.ema.update()
            self._accumulated = 0
        self.step += 1
        return {name: loss.detach() for name, loss in losses.items()}

    def train_epoch(self, batches: Iterable[B], compute_losses: Callable[[B], Losses]) -> dict[str, float]:
        """Returns the mean of each loss over the epoch and over the processes."""
        self.model.train()
        last = self.schedule.steps_per_epoch - 1
        steps = [self.train_step(batch, compute_losses, number == last) for number, batch in enumerate(batches)]
        self.ema.flush()
        if self._ddp:  # BatchNorm's statistics have drifted apart
            for buffer in (*self.model.buffers(), *self.ema.module.buffers()):
                torch.distributed.broadcast(buffer, 0)
        means = torch.stack([torch.stack(list(losses.values())) for losses in steps]).mean(0)
        means = torch.tensor(self.distributed.gather([means.tolist()])).mean(0)
        return dict(zip(steps[0], means.tolist(), strict=True))

    @property
    def learning_rate(self) -> float:
        """That of the last update."""
        return self.optimizers.param_groups[0]["lr"]

    def is_finite(self) -> bool:
        return bool(torch.stack([tensor.isfinite().all() for tensor in self.ema.tensors()]).all())

    def state_dict(self) -> Content:
        """All but the average's weights, which a checkpoint holds as its model."""
        return {
            "model": self.model.state_dict(),
            "optimizers": self.optimizers.state_dict(),
            "scaler": self.scaler.state_dict(),
            "step": self.step,
            "updates": self.ema.updates,
        }

    def load_state_dict(self, state: Content) -> None:
        self.model.load_state_dict(state["model"])
        self.optimizers.load_state_dict(state["optimizers"])
        if state["scaler"]:
            self.scaler.load_state_dict(state["scaler"])
        self.step = state["step"]
        self.ema.updates = state["updates"]
