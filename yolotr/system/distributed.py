"""The processes of one run, which `--device 0,1` or `torchrun` starts. A run without them is a group of one."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Self, TypeVar

T = TypeVar("T")

STORE_VARIABLE = "YOLOTR_STORE"
"""Names the file through which the processes of `--device 0,1` meet, so that no port is opened for it."""
TIMEOUT = timedelta(hours=12)
"""How long a process waits for the others. The first may be downloading data, or encoding it for a teacher."""


@dataclass(frozen=True)
class ProcessGroup:
    """This process is number `rank` of `world_size`, and number `local_rank` on its machine."""

    rank: int = 0
    world_size: int = 1
    local_rank: int = 0

    @classmethod
    def current(cls) -> Self:
        """This process's group, from the variables that `torchrun` sets."""
        if "LOCAL_RANK" not in os.environ:
            return cls()
        return cls(*(int(os.environ.get(key, 0)) for key in ("RANK", "WORLD_SIZE", "LOCAL_RANK")))

    @property
    def is_main_process(self) -> bool:
        """Whether this is the process that writes files."""
        return self.rank == 0

    @contextmanager
    def initialized(self, device: str) -> Iterator[None]:
        """Run a block with `torch.distributed` set up for `--device`, if there are several processes."""
        if self.world_size <= 1:
            yield
            return
        import torch

        from yolotr.system.devices import DeviceConfig

        chosen = DeviceConfig.select(device).device
        if chosen.type == "cuda":
            torch.cuda.set_device(chosen)
        backend = "nccl" if chosen.type == "cuda" and torch.distributed.is_nccl_available() else "gloo"
        file = os.environ.get(STORE_VARIABLE)
        store = torch.distributed.FileStore(file, self.world_size) if file else None
        torch.distributed.init_process_group(
            backend, store=store, rank=self.rank, world_size=self.world_size, timeout=TIMEOUT
        )
        try:
            yield
        finally:
            torch.distributed.destroy_process_group()

    @contextmanager
    def main_process_first(self) -> Iterator[None]:
        """Let a machine's first process finish a block before the others start it, for work that fills caches."""
        if self.local_rank:
            self.gather([])
        yield
        if not self.local_rank:
            self.gather([])

    def shard(self, items: Sequence[T]) -> Sequence[T]:
        """This process's contiguous share of `items`. `gather` puts the shards back in order."""
        return items[len(items) * self.rank // self.world_size : len(items) * (self.rank + 1) // self.world_size]

    def gather(self, items: list[T]) -> list[T]:
        """Every process's items, in the order of their ranks."""
        if self.world_size <= 1:
            return items
        import torch

        shards: list[list[T]] = [[] for _ in range(self.world_size)]
        torch.distributed.all_gather_object(shards, items)
        return [item for shard in shards for item in shard]


SINGLE_PROCESS = ProcessGroup()
