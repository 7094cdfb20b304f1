"""Kills and full disks."""

import os
import resource
import signal
import subprocess
import sys

import pytest

from tests.conftest import ROOT
from tests.helpers import QUICK, RELEASED
from yolotr.engine.maa.checkpoint import load_any_checkpoint
from yolotr.engine.training.run import TrainingRun

# Each life is a fork of one process that has imported torch and not yet used its threads.
LIVES = """
import os, random, signal, sys, time
from pathlib import Path
import torch, torch._dynamo
torch.set_num_threads(1)
import yolotr.commands.train
from yolotr.engine.maa.checkpoint import load_any_checkpoint
from yolotr.cli.main import run

project, flags, kills, lives = Path(sys.argv[1]), sys.argv[2:], 0, random.Random(0)
assert run("train", [*flags, "--project", str(project), "--name", "whole"]) == 0
expected = load_any_checkpoint(project / "whole/weights/last.pt").model.state_dict()
for number in range(1000):
    last = project / f"cut{number}/weights/last.pt"
    while not last.exists() or load_any_checkpoint(last).training:
        fresh = [*flags, "--project", str(project), "--name", f"cut{number}", "--exist-ok"]
        if not (child := os.fork()):
            os._exit(run("train", ["--resume", str(last)] if last.exists() else fresh))
        if kills < 50:
            time.sleep(lives.uniform(0.02, 0.35))
            os.kill(child, signal.SIGKILL)
        status = os.waitpid(child, 0)[1]
        assert status in (0, signal.SIGKILL), status
        kills += status != 0
        for file in last.parent.glob("*.pt"):
            load_any_checkpoint(file)
    torch.testing.assert_close(load_any_checkpoint(last).model.state_dict(), expected, atol=0, rtol=0)
    assert len((last.parents[1] / "results.csv").read_text().splitlines()) == 7
    if kills == 50:
        break
print(kills, "kills")
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.slow
def test_fifty_kills_at_random_moments_lose_nothing(toy, tmp_path):
    flags = (
        "--weights",
        RELEASED / "v1/detector.pt",
        "--data",
        toy,
        "--imgsz",
        64,
        "--epochs",
        6,
        "--noplots",
        "--device",
        "cpu",
    )
    done = subprocess.run(
        [sys.executable, "-c", LIVES, tmp_path, *map(str, flags)], cwd=ROOT, capture_output=True, text=True
    )
    assert done.stdout.endswith("50 kills\n"), done.stderr


def test_a_full_disk_leaves_the_last_checkpoint(cli, toy, monkeypatch):
    epoch, limits = TrainingRun._epoch, resource.getrlimit(resource.RLIMIT_FSIZE)

    def filling(self, number, batches):
        if number == 1:
            resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 15, limits[1]))
        return epoch(self, number, batches)

    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    try:
        with monkeypatch.context() as patch:
            patch.setattr(TrainingRun, "_epoch", filling)
            code, error = cli.call("train", *QUICK, "--data", toy, "--epochs", 2)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    weights = cli.project / "exp/weights"
    assert code == 1 and str(weights) in error and sorted(p.name for p in weights.iterdir()) == ["best.pt", "last.pt"]
    assert len(load_any_checkpoint(weights / "last.pt").training["rows"]) == 1
    assert cli.call("train", "--resume")[0] == 0


@pytest.mark.parametrize(
    "step", ["yolotr.engine.training.run.TrainingRun._epoch", "yolotr.engine.training.detector.DetectorTask.finish"]
)
def test_ctrl_c_in_the_first_epoch_or_after_the_last_resumes(cli, toy, monkeypatch, step):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(step, interrupt)
        assert cli.call("train", *QUICK, "--data", toy, "--epochs", 1)[0] == 130
    assert "--resume" in cli.printed and cli.call("train", "--resume")[0] == 0
    assert (cli.project / "exp/metrics.json").exists()
