"""Running several batches at once on a CPU.

A small model's operations are too short to share among cores well. Batches that each have cores of their own, in
lanes, are faster together, and leave no core idle while Python works.
"""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache

MOST_LANES = 8
"""Beyond this, lanes wait for Python's lock."""
_PREFIX = "yolotr-lane"


class Lanes(ThreadPoolExecutor):
    def __init__(self, threads: int) -> None:
        self.count = min(threads, MOST_LANES)
        super().__init__(self.count, _PREFIX)


def in_lane() -> bool:
    return threading.current_thread().name.startswith(_PREFIX)


def torch_lanes() -> Lanes:
    """Lanes that share torch's threads among them. They last, since each keeps oneDNN's kernels for the next batch."""
    import torch

    return _started(torch.get_num_threads(), os.getpid())


@cache
def _started(threads: int, process: int) -> Lanes:
    import torch

    lanes = Lanes(threads)
    together = threading.Barrier(lanes.count)

    def settle(_: int) -> None:
        torch.get_num_threads()  # a thread takes torch's default when it first asks
        together.wait()
        torch.set_num_threads(threads // lanes.count)

    list(lanes.map(settle, range(lanes.count)))
    torch.set_num_threads(threads)  # the default for later threads, which the lanes have just changed
    return lanes
