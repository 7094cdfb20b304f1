"""Where a model runs, and in which precision."""

import time
from dataclasses import dataclass
from typing import Self

import numpy as np
import torch

from yolotr.errors import ConfigError
from yolotr.system.distributed import SINGLE_PROCESS, ProcessGroup
from yolotr.system.forks import after_fork
from yolotr.system.torch_private import cpu_has_bf16

_DTYPES = {"fp32": torch.float32, "bf16": torch.bfloat16, "fp16": torch.float16}


def upload(values: np.ndarray | torch.Tensor, device: torch.device) -> torch.Tensor:
    """Only CUDA is not waited for: it copies the source at once, while MPS may read it after it has been freed."""
    return torch.as_tensor(values).to(device, non_blocking=device.type == "cuda")


@dataclass(frozen=True)
class DeviceConfig:
    """The `device` that a model runs on, and the `dtype` that it computes in."""

    device: torch.device
    dtype: torch.dtype

    def __post_init__(self) -> None:
        after_fork(_use_one_thread)

    @classmethod
    def select(cls, device: str = "", precision: str = "auto", half: bool = False) -> Self:
        """Resolve the command line's choice.

        Args:
            device: `cpu`, `mps`, a CUDA index, or one for each process, as in `0,1`. Empty is CUDA if there is any.
            precision: `fp32`, `bf16`, `fp16`, or `auto` for the fastest that the device has in hardware.
            half: makes `auto` mean `fp16`, except on a CPU.
        """
        chosen = _device(device)
        if precision == "auto":
            precision = "fp16" if half and chosen.type != "cpu" else _native_precision(chosen)
        return cls(chosen, _DTYPES[precision])

    def __str__(self) -> str:
        where = torch.cuda.get_device_name(self.device) if self.device.type == "cuda" else self.device.type
        return f"{where}, {self.precision}"

    @property
    def precision(self) -> str:
        return next(name for name, dtype in _DTYPES.items() if dtype == self.dtype)

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, self.dtype, enabled=self.dtype != torch.float32)

    def to_input(self, images: np.ndarray | torch.Tensor) -> torch.Tensor:
        """(B, H, W, 3) uint8 to (B, 3, H, W) from 0 to 1, channels-last."""
        pixels = upload(images, self.device)
        return pixels.to(self.dtype).div_(255).permute(0, 3, 1, 2)

    def clock(self) -> float:
        """Seconds, read once the device has finished its work."""
        if self.device.type != "cpu":
            torch.accelerator.synchronize(self.device)
        return time.perf_counter()


def _use_one_thread() -> None:
    """OpenMP would wait for ever for the parent's threads."""
    torch.set_num_threads(1)


def _device(name: str) -> torch.device:
    text = name.strip(", ").lower()
    distributed = ProcessGroup.current()
    if "," in text:
        if distributed == SINGLE_PROCESS or distributed.local_rank > text.count(","):
            raise ConfigError(f"--device {name}: only train.py and val.py take several devices, one for each process")
        text = text.split(",")[distributed.local_rank].strip()
    if text == "cpu" or (not text and not torch.cuda.is_available()):
        return torch.device("cpu")
    if text == "mps" and torch.backends.mps.is_available():
        return torch.device("mps")
    index = text.removeprefix("cuda").removeprefix(":") or str(distributed.local_rank)
    if not index.isdecimal() or int(index) >= torch.cuda.device_count():
        choices = ["cpu", *map(str, range(torch.cuda.device_count()))]
        raise ConfigError(f"--device {name} is not available; this machine has {', '.join(choices)}")
    return torch.device("cuda", int(index))


def _native_precision(device: torch.device) -> str:
    if device.type == "cuda":
        major, _ = torch.cuda.get_device_capability(device)
        # Before Ampere, fp16 is faster only with tensor cores, and the GTX 16 series gives NaN in it.
        tensor_cores = major == 7 and "GTX" not in torch.cuda.get_device_name(device)
        return "bf16" if major >= 8 else "fp16" if tensor_cores else "fp32"
    return "bf16" if device.type == "cpu" and cpu_has_bf16() else "fp32"
