"""Two CPU processes over gloo, against one."""

import json
import shlex
import shutil
import signal
import subprocess
import sys

import numpy as np
import pytest

from tests.conftest import ROOT
from tests.helpers import TINY, TINY_CFG, metrics
from yolotr.config.hyperparameters import resolve_hyperparameters
from yolotr.data.catalog import open_dataset
from yolotr.data.image_store import ImageStore
from yolotr.data.loader import TrainingBatches
from yolotr.system.distributed import ProcessGroup

LEARN = """
import copy, torch
from yolotr.config.hyperparameters import resolve_hyperparameters
from yolotr.engine.training.trainer import Trainer
from yolotr.engine.training.schedule import Schedule
from yolotr.models.blocks import Conv
from yolotr.models.heads import RowNorm
from yolotr.models.sync_batchnorm import convert_sync_batchnorm
from yolotr.system.devices import DeviceConfig
from yolotr.system.distributed import SINGLE_PROCESS, ProcessGroup

torch.manual_seed(0)
rows = torch.nn.Flatten(), torch.nn.Linear(50, 4), RowNorm(4), torch.nn.Linear(4, 2)
model, batches = torch.nn.Sequential(Conv(3, 4), Conv(4, 2), *rows), list(torch.randn(8, 7, 3, 5, 5))
schedule, states = Schedule(resolve_hyperparameters(None, "SGD", ()), 1, 8, 7, False), []
with ProcessGroup.current().initialized("cpu"):
    for distributed in (SINGLE_PROCESS, ProcessGroup.current()):
        own = copy.deepcopy(model)
        if distributed.world_size > 1:
            convert_sync_batchnorm(own)
        trainer = Trainer(own, schedule, DeviceConfig.select("cpu", "fp32"), distributed=distributed)
        trainer.train_epoch(map(distributed.shard, batches), lambda x: {"loss": (own(x) - 1).square().mean()})
        states.append({k: v for k, v in trainer.ema.module.state_dict().items() if v.is_floating_point()})
assert not torch.allclose(states[0]["4.bias"], model[4].bias, atol=1e-3)
torch.testing.assert_close(*states, atol=1e-4, rtol=1e-4)
"""


def python(*arguments):
    done = subprocess.run([sys.executable, *map(str, arguments)], cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr


@pytest.mark.slow
def test_two_processes_with_sync_bn_learn_what_one_learns(tmp_path):
    (tmp_path / "learn.py").write_text(f"import sys\nsys.path.insert(0, {str(ROOT)!r})\n{LEARN}")
    python(
        "-m",
        "torch.distributed.run",
        "--standalone",
        "--local-addr",
        "127.0.0.1",
        "--nproc-per-node=2",
        tmp_path / "learn.py",
    )


@pytest.mark.parametrize(("size", "batch"), [(2, 5), (5, 5), (3, 64)])
def test_an_epoch_gives_each_picture_to_one_process(toy, size, batch):
    pictures = ImageStore(open_dataset(str(toy)).split("train")[:23], (96, 128))
    hyp = resolve_hyperparameters("hyp.no-augmentation.yaml", None, ())
    parts = [
        TrainingBatches(pictures, (96, 128), batch, hyp, 0, distributed=ProcessGroup(rank, size))
        for rank in range(size)
    ]
    seen = [image.numpy().tobytes() for own in parts for n in range(len(own)) for image in own[0, n].images]
    assert sorted(seen) == sorted(np.ascontiguousarray(pictures[i]).tobytes() for i in range(23))


@pytest.mark.slow
def test_val_on_two_devices(cli, demo, trained, tmp_path):
    two = "--device", "cpu,cpu", "--project", tmp_path / "two", "--noplots"
    scoring = "--weights", trained, "--data", demo / "data", "--batch-size", 7, "--save-json", "--precision", "fp32"
    python("val.py", *scoring, *two, "--name", "val")
    alone, together = metrics(cli.ok("val", *scoring, "--noplots")), metrics(tmp_path / "two/val")
    for key in ("images", "objects", "map50_95", "top1", "ece"):
        assert together[key] == pytest.approx(alone[key], abs=1e-5)
    assert sorted(path.name for path in (tmp_path / "two").iterdir()) == ["val"]


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
@pytest.mark.slow
def test_no_process_outlives_the_run_and_the_printed_command_resumes_it(toy, tmp_path, stop):
    """Of two stages. Most pictures are background, so a process often has no rows for the shared BatchNorm."""
    data = shutil.copytree(toy.parent, tmp_path / "set")
    for path in sorted(data.glob("labels/train/*.txt"))[4:]:
        path.write_text("")
    modalities = {"global": {"encoder": "WholePicture", "model": str(TINY.with_name("tiny") / "pictures")}}
    (tmp_path / "head.yaml").write_text(json.dumps({"modalities": modalities, "fusion": {"width": 32, "layers": 0}}))
    flags = f"--weights {TINY} --data {data} --imgsz 64 --batch-size 6 --epochs 6 --device cpu,cpu --sync-bn --noplots"
    if stop == signal.SIGTERM:
        flags += f" --cfg {TINY_CFG} --head {tmp_path / 'head.yaml'}"
    command = [sys.executable, "-u", "train.py", *flags.split(), "--project", tmp_path]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as launcher:
        assert any(line.split()[:1] == ["1/6"] for line in launcher.stdout)
        launcher.send_signal(stop)
        rest = launcher.stdout.read()  # the pipe ends once every process has
    assert launcher.returncode == (143 if stop == signal.SIGTERM else -stop)
    assert "6/6" not in rest and "Traceback" not in rest, rest
    if stop == signal.SIGTERM:
        python(*shlex.split(rest.partition("To go on: ")[2].splitlines()[0]))
        assert len((tmp_path / "exp/results.csv").read_text().splitlines()) == 7
        assert metrics(tmp_path / "exp")["images"] == 8 and "stages" in metrics(tmp_path / "exp")
