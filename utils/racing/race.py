"""Running commands in turn, and printing their times as ratios."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
OFFLINE = {"YOLO_OFFLINE": "True", "YOLO_AUTOINSTALL": "False", "YOLOv5_AUTOINSTALL": "False"}


@dataclass(frozen=True)
class Runner:
    """`note` is called after the last round, for the accuracy. With `reports`, the last word printed is the time."""

    name: str
    command: Sequence[object]
    folder: Path = ROOT
    note: Callable[[], str] = str
    reports: bool = False

    def run(self) -> tuple[float, float]:
        """The time, and the peak memory in MiB."""
        with tempfile.TemporaryFile("w+", errors="replace") as output:
            start, command = time.perf_counter(), list(map(str, self.command))
            process = subprocess.Popen(command, cwd=self.folder, env=os.environ | OFFLINE, stdout=output, stderr=output)
            _, process.returncode, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            output.seek(0)
            printed = output.read()
        if process.returncode:
            raise SystemExit(f"{self.name} failed:\n{printed[-3000:]}")
        return float(printed.split()[-1]) if self.reports else seconds, usage.ru_maxrss / 1024


def ours(name: str, script: str, *flags: object, note: Callable[[], str] = str) -> Runner:
    return Runner(name, [sys.executable, script, *flags], ROOT, note)


def race(title: str, runners: Sequence[Runner], rounds: int, unit: str = "s") -> None:
    """Each ratio is of one round's times, to the first runner's."""
    results = [[runner.run() for runner in runners] for _ in range(rounds)]
    print(f"\n{title}\n\n| | {unit} | Ratio (range of {rounds}) | MiB | Accuracy |\n|---|---|---|---|---|")
    for index, runner in enumerate(runners):
        times, memory = zip(*(each[index] for each in results), strict=True)
        ratios = [each[index][0] / each[0][0] for each in results]
        ratio = f"{statistics.median(ratios):.2f}" + (f" ({min(ratios):.2f} to {max(ratios):.2f})" * (rounds > 1))
        cells = runner.name, f"{statistics.median(times):.2f}", ratio if index else "1", f"{max(memory):.0f}"
        print("|", " | ".join((*cells, runner.note())), "|", flush=True)
