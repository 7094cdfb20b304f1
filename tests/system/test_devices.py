"""Other devices, other systems and other processes, as far as a CPU under Linux can show them."""

import json
import multiprocessing
import os
import pickle
import subprocess
import sys
from multiprocessing.reduction import ForkingPickler
from pathlib import Path

import numpy as np
import pytest
import torch

from tests.conftest import ROOT
from tests.helpers import CPU, RELEASED, TINY, metrics
from yolotr.config.hyperparameters import resolve_hyperparameters
from yolotr.data.catalog import open_dataset
from yolotr.data.image_store import ImageStore
from yolotr.data.loader import TrainingBatches, stream_batches
from yolotr.engine.training.schedule import Schedule
from yolotr.engine.training.trainer import Trainer
from yolotr.system.devices import DeviceConfig
from yolotr.system.distributed import ProcessGroup

TUNED = {"global": {"encoder": "WholePicture", "model": str(RELEASED / "v2/tiny/pictures"), "tune": True}}


def python(*arguments, cwd=ROOT):
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=200)
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout


@pytest.mark.slow
def test_every_job_on_a_simulated_accelerator(cli, toy, head, tmp_path):
    runs, data = tmp_path / "sim", f"--data {toy} --noplots"
    plain = head()[1].rename(tmp_path / "plain.yaml")
    commands = [
        f"val --weights {TINY} {data} --name val",
        f"train --weights {TINY} {data} --imgsz 64 --epochs 1 --optimizer SGD --name sgd",
        f"train --resume {RELEASED / 'v2/unfinished.pt'} {data} --name resumed",
        f"train --head {plain} --weights {TINY} {data} --name head",
        f"train --weights {TINY} {data} --imgsz 64 --epochs 1 --teacher {runs}/head/weights/best.pt --name taught",
        f"train --head {head(modalities=TUNED)[1]} --weights {TINY} {data} --name tuned",
        f"detect --weights {runs}/head/weights/best.pt --source {toy.parent}/images/val --name refined",
        f"detect --weights {TINY} --source {toy.parent}/images/val/0000.jpg --visualize --augment --name detect",
    ]
    printed = python("-m", "tests.simulated_device", *(f"{command} --project {runs}" for command in commands))
    assert "sim, fp32" in printed and "cpu," not in printed
    on_cpu = metrics(cli.ok("val", "--weights", TINY, "--data", toy, "--noplots", "--precision", "fp32"))
    assert metrics(runs / "val")["map50_95"] == pytest.approx(on_cpu["map50_95"], abs=1e-3)
    assert list((runs / "detect/attention").iterdir())


def trainer_of(dtype, optimizer="Muon", **keywords):
    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Linear(4, 4), torch.nn.Linear(4, 2))
    schedule = Schedule(resolve_hyperparameters(None, optimizer, ()), 1, 8, 16, cosine=False)
    return Trainer(model, schedule, DeviceConfig(CPU, dtype), list(model[1].parameters()), **keywords)


@pytest.mark.parametrize("overflowing", ["0.weight", "1.bias"])
def test_an_fp16_overflow_in_one_optimizer_skips_the_step_of_both(overflowing):
    trainer = trainer_of(torch.float16)
    before = {name: tensor.clone() for name, tensor in trainer.model.state_dict().items()}
    with trainer.model.get_parameter(overflowing).register_hook(lambda gradient: gradient * torch.inf):
        trainer.train_epoch([torch.ones(3, 4)] * 8, lambda batch: {"loss": trainer.model(batch).mean()})
    torch.testing.assert_close(trainer.model.state_dict(), before, atol=0, rtol=0)
    trainer.train_epoch([torch.ones(3, 4)] * 8, lambda batch: {"loss": trainer.model(batch).mean()})
    assert trainer.is_finite() and not torch.equal(trainer.model[0].weight, before["0.weight"])


def test_kept_gradients_stay_in_place_and_learn_the_same():
    plain, keeping = trainer_of(torch.float32, "SGD"), trainer_of(torch.float32, "SGD", keep_gradients=True)
    addresses = [parameter.grad.data_ptr() for parameter in keeping.model.parameters()]
    for trainer in (plain, keeping):
        trainer.train_epoch([torch.ones(3, 4)] * 8, lambda batch, model=trainer.model: {"loss": model(batch).mean()})
    assert keeping.ema.updates < 8, "gradients were accumulated"
    assert [parameter.grad.data_ptr() for parameter in keeping.model.parameters()] == addresses
    torch.testing.assert_close(keeping.model.state_dict(), plain.model.state_dict())


@pytest.mark.parametrize(("nccl", "backend"), [(True, "nccl"), (False, "gloo")])
def test_gpus_meet_over_gloo_where_there_is_no_nccl(monkeypatch, nccl, backend):
    chosen = []
    monkeypatch.setattr(DeviceConfig, "select", lambda _: DeviceConfig(torch.device("cuda", 0), torch.float32))
    monkeypatch.setattr(torch.cuda, "set_device", lambda _: None)
    monkeypatch.setattr(torch.distributed, "is_nccl_available", lambda: nccl)
    monkeypatch.setattr(torch.distributed, "init_process_group", lambda name, **_: chosen.append(name))
    monkeypatch.setattr(torch.distributed, "destroy_process_group", lambda: None)
    with ProcessGroup(0, 2).initialized("0,1"):
        assert chosen == [backend]


def test_a_results_file_that_a_spreadsheet_locks_does_not_end_training(cli, toy, monkeypatch):
    replace = Path.replace

    def locked(self, target):
        if Path(target).name == "results.csv" and Path(target).exists():
            raise PermissionError(13, "Access is denied", str(target))
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", locked)
    folder = cli.ok("train", "--weights", TINY, "--data", toy, "--imgsz", 64, "--epochs", 3, "--noplots")
    assert len((folder / "results_latest.csv").read_text().splitlines()) == 4


def test_spawned_workers_are_not_sent_the_cached_pictures(toy, monkeypatch):
    pictures = ImageStore(open_dataset(str(toy)).split("train"), (96, 128), "ram")
    batches = TrainingBatches(pictures, (96, 128), 12, resolve_hyperparameters(None, None, ()), 0)
    expected, copied = batches[0, 1].images, len(pickle.dumps(batches))
    monkeypatch.setattr(multiprocessing, "get_start_method", lambda: "spawn")
    *_, last = stream_batches(batches, range(1), workers=1, pin=False)
    sent = ForkingPickler.dumps(batches)
    assert len(sent) < copied / 20
    for images in (last.images, pickle.loads(sent)[0, 1].images):
        np.testing.assert_array_equal(images, expected)


FORKING = """
import json, os, signal, sys
import yolotr

def predict(model):
    return [model("picture.jpg").names, *(found.names for found in model(["picture.jpg"] * 4))]

model = yolotr.load(sys.argv[1], imgsz=448, conf_thres=0.001, max_det=2)
print(json.dumps(predict(model)), flush=True)
if not os.fork():
    signal.alarm(60)
    print(json.dumps(predict(model)))
else:
    assert os.wait()[1] == 0
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("name", ["v2/detector.pt", "export1/detector_openvino_model", "export1/encoders_onnx_model"])
@pytest.mark.slow
def test_a_process_forked_after_a_prediction_predicts_and_ends(name, monkeypatch):
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    parent, child = map(json.loads, python("-c", FORKING, RELEASED / name, cwd=RELEASED / "v2").splitlines())
    assert parent == child and all(parent)


def test_onnx_runtime_starts_no_telemetry(tmp_path, monkeypatch):
    """It would first give the machine an identifier, in the user's folder."""
    for name in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    python("-c", "import sys, yolotr; yolotr.load(sys.argv[1])", RELEASED / "export1/detector.onnx")
    assert not list(tmp_path.iterdir())
