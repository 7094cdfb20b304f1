"""Running commands in turn, and printing their times as ratios."""

import os
import statistics
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
OFFLINE = {"YOLO_OFFLINE": "True", "YOLO_AUTOINSTALL": "False", "YOLOv5_AUTOINSTALL": "False"}
# A child's peak memory starts at its parent's, so a small process stands between.
_MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
code = subprocess.call(sys.argv[1:])
print("", time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(code)
"""


class Measurement(NamedTuple):
    """The time of one run, and its peak memory in MiB."""

    time: float
    memory: float


@dataclass(frozen=True)
class Runner:
    """`note` is called after the last round, for the accuracy. With `reports`, the last word printed is the time."""

    name: str
    command: Sequence[object]
    folder: Path = ROOT
    note: Callable[[], str] = str
    reports: bool = False

    def run(self) -> Measurement:
        """Run the command once. If it fails, so does the benchmark."""
        command = [sys.executable, "-S", "-c", _MEASURE, *map(str, self.command)]
        done = subprocess.run(command, cwd=self.folder, env=os.environ | OFFLINE, capture_output=True, errors="replace")
        if done.returncode:
            raise SystemExit(f"{self.name} failed:\n{done.stdout[-1500:]}{done.stderr[-3000:]}")
        *printed, seconds, kibibytes = done.stdout.split()
        return Measurement(float(printed[-1] if self.reports else seconds), float(kibibytes) / 1024)


def ours(name: str, script: str, *flags: object, note: Callable[[], str] = str) -> Runner:
    """A runner of one of this checkout's scripts."""
    return Runner(name, [sys.executable, script, *flags], ROOT, note)


def epochs_within(seconds: float, trainer: Callable[[int], Runner]) -> int:
    """How many epochs take about this long, start and end included, going by a run of one and a run of five."""
    one, five = (trainer(epochs).run().time for epochs in (1, 5))
    return max(round(1 + 4 * (seconds - one) / (five - one)), 1)


def compare(title: str, runners: Sequence[Runner], rounds: int, unit: str = "s") -> None:
    """Run all in turn for `rounds`, and print a table."""
    print_table(title, runners, [[runner.run() for runner in runners] for _ in range(rounds)], unit)


def print_table(
    title: str, runners: Sequence[Runner], results: Sequence[Sequence[Measurement]], unit: str = "s"
) -> None:
    """`results` has a row for each round. A ratio is of one round's time to the first runner's."""
    rounds = len(results)
    print(f"\n{title}\n\n| | {unit} | Ratio (range of {rounds}) | MiB | Accuracy |\n|---|---|---|---|---|")
    for index, runner in enumerate(runners):
        time = statistics.median(row[index].time for row in results)
        memory = max(row[index].memory for row in results)
        ratios = [row[index].time / row[0].time for row in results]
        ratio = f"{statistics.median(ratios):.2f}"
        if rounds > 1:
            ratio += f" ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"| {runner.name} | {time:.2f} | {ratio if index else 1} | {memory:.0f} | {runner.note()} |", flush=True)
