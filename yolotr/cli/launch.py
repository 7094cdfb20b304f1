"""Running a command in a process for each device."""

import _thread
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from pathlib import Path

from yolotr.system.distributed import STORE_VARIABLE
from yolotr.system.parallel import core_count

GRACE_SECONDS = 30
"""How long a process that was told to stop may take over its files."""


def launch(command: str, argv: Sequence[str], devices: Sequence[str]) -> int:
    """Return the first exit code that is not 0. No process outlives this one, however it ends."""
    from yolotr.system.devices import DeviceConfig

    for device in devices:
        DeviceConfig.select(device)
    started = [sys.executable, "-u", "-m", "yolotr", command, *argv, "--device", ",".join(devices)]
    processes: list[subprocess.Popen[bytes]] = []
    with tempfile.TemporaryDirectory() as scratch:
        try:
            for rank in range(len(devices)):
                environment = _environment(rank, len(devices), Path(scratch, "store"))
                processes.append(subprocess.Popen(started, stdin=subprocess.PIPE, env=environment))
            return _first_failure(processes)
        finally:
            _stop(processes)


def follow_launcher() -> None:
    """In a process that `launch` started: stop as on SIGTERM once the launcher's pipe closes, and only then."""
    if STORE_VARIABLE not in os.environ:
        return

    def watch() -> None:
        os.read(0, 1)
        _thread.interrupt_main(signal.SIGTERM)
        time.sleep(GRACE_SECONDS)
        os._exit(1)  # it waits for a process that is gone

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the launcher too
    threading.Thread(target=watch, daemon=True).start()


def _environment(rank: int, world_size: int, store: Path) -> dict[str, str]:
    import_paths = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")]
    return {
        "OMP_NUM_THREADS": str(max(core_count() // world_size, 1)),
        **os.environ,
        "PYTHONPATH": os.pathsep.join(filter(None, import_paths)),
        "RANK": str(rank),
        "LOCAL_RANK": str(rank),
        "WORLD_SIZE": str(world_size),
        STORE_VARIABLE: str(store),
    }


def _first_failure(processes: Sequence[subprocess.Popen[bytes]]) -> int:
    while True:
        codes = [process.poll() for process in processes]
        if failure := next((code for code in codes if code), None):
            return failure if failure > 0 else 128 - failure
        if None not in codes:
            return 0
        time.sleep(0.1)


def _stop(processes: Sequence[subprocess.Popen[bytes]]) -> None:
    for process in processes:
        assert process.stdin
        process.stdin.close()
    for process in processes:
        process.wait()
