"""The exponential moving average of a model's weights, which is what a run validates and saves."""

import copy
import math
from typing import Generic, TypeVar

from torch import Tensor, nn

from yolotr.system.torch_private import apply_to_each

M = TypeVar("M", bound=nn.Module)

DECAY = 0.9999
RAMP_UPDATES = 2000
INTERVAL = 4
"""The average takes in the weights after this many updates, with the decay of all of them, and after each epoch."""


class ModelEMA(Generic[M]):
    """ema = d * ema + (1 - d) * weights, with YOLOv5's d = DECAY * (1 - exp(-updates / RAMP_UPDATES))."""

    def __init__(self, model: M) -> None:
        self.module = copy.deepcopy(model).eval().requires_grad_(False)
        self.updates = 0
        self._live = _floats(model)
        self._averaged = _floats(self.module)

    def update(self) -> None:
        """Call it after each step of the optimizers."""
        self.updates += 1
        if self.updates % INTERVAL == 0:
            self._blend(INTERVAL)

    def flush(self) -> None:
        """Take in the updates since the last whole interval."""
        if self.updates % INTERVAL:
            self._blend(self.updates % INTERVAL)

    def tensors(self) -> list[Tensor]:
        """The floating-point state of the average and of the model."""
        return self._averaged + self._live

    def _blend(self, updates: int) -> None:
        decay = DECAY * (1 - math.exp(-self.updates / RAMP_UPDATES))
        apply_to_each("lerp_", self._averaged, self._live, 1 - decay**updates)


def _floats(model: nn.Module) -> list[Tensor]:
    return [tensor for tensor in model.state_dict().values() if tensor.is_floating_point()]
