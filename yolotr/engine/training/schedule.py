"""The learning rate, the momentum and the gradient accumulation of each step."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from yolotr.config.hyperparameters import Hyperparameters
from yolotr.engine.training.optimizers import ParameterGroup

MIN_WARMUP_STEPS = 100


@dataclass(frozen=True)
class Schedule:
    """A warm-up, `lr0` for the share `hold` of the run, then a line or a cosine down to `lr0 * lrf`; `cycles` times."""

    hyp: Hyperparameters
    epochs: int
    steps_per_epoch: int
    batch_size: int
    cosine: bool
    cycles: int = 1

    @property
    def steps(self) -> int:
        return self.epochs * self.steps_per_epoch

    @property
    def weight_decay(self) -> float:
        """Gradients are sums over the images of an update, so with `nbs` the decay follows their number."""
        if not self.hyp.nbs:
            return self.hyp.weight_decay
        return self.hyp.weight_decay * (self.batch_size * self.batches_per_update() / self.hyp.nbs)

    def warmup(self, step: int) -> float:
        """From 0 to 1 over `warmup_epochs` or `MIN_WARMUP_STEPS`, whichever is more, but within a third of the run."""
        if not self.hyp.warmup_epochs:
            return 1.0
        length = min(max(self.hyp.warmup_epochs * self.steps_per_epoch, MIN_WARMUP_STEPS), self.steps / 3)
        return min((step + 1) / length, 1.0)

    def rate(self, step: int) -> float:
        """The learning rate, warm-up aside."""
        progress = step / self.steps * self.cycles
        progress -= min(int(progress), self.cycles - 1)
        progress = max(progress - self.hyp.hold, 0) / (1 - self.hyp.hold)
        fallen = (1 - math.cos(math.pi * progress)) / 2 if self.cosine else progress
        return self.hyp.lr0 * (1 - fallen * (1 - self.hyp.lrf))

    def batches_per_update(self, step: int | None = None) -> int:
        """Gradients add up to about `nbs` images once the warm-up is over."""
        warmup = 1.0 if step is None else self.warmup(step)
        return max(round(1 + warmup * (self.hyp.nbs / self.batch_size - 1)), 1)

    def apply(self, groups: Iterable[ParameterGroup], step: int) -> None:
        """As in YOLOv5, biases warm up from a rate of their own."""
        hyp = self.hyp
        warmup = self.warmup(step)
        for group in groups:
            start = hyp.warmup_bias_lr if group["role"] == "bias" else 0.0
            group["lr"] = group["lr_scale"] * (start + warmup * (self.rate(step) - start))
            if "momentum" in group:
                group["momentum"] = hyp.warmup_momentum + warmup * (hyp.momentum - hyp.warmup_momentum)
