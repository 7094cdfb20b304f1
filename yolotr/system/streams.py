"""Running several batches at once on a CPU.

A small model's operations are too short to share among cores well. Batches that each have cores of their own, in
inference streams, are faster together, and leave no core idle while Python works.
"""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache

MAX_STREAMS = 8
"""Beyond this, streams wait for Python's lock."""
_PREFIX = "yolotr-stream"


class InferenceStreams(ThreadPoolExecutor):
    """`count` threads that run a batch apiece, for a budget of `threads` cores."""

    def __init__(self, threads: int) -> None:
        self.count = min(threads, MAX_STREAMS)
        super().__init__(self.count, _PREFIX)


def in_stream() -> bool:
    """Whether the caller runs on an inference stream."""
    return threading.current_thread().name.startswith(_PREFIX)


def torch_streams() -> InferenceStreams:
    """Streams that share torch's threads. They last, since each keeps oneDNN's kernels for the next batch."""
    import torch

    return _started(torch.get_num_threads(), os.getpid())


@cache
def _started(threads: int, process: int) -> InferenceStreams:
    import torch

    streams = InferenceStreams(threads)
    together = threading.Barrier(streams.count)

    def settle(_: int) -> None:
        torch.get_num_threads()  # a thread takes torch's default when it first asks
        together.wait()
        torch.set_num_threads(threads // streams.count)

    list(streams.map(settle, range(streams.count)))
    torch.set_num_threads(threads)  # the default for later threads, which the streams have just changed
    return streams
