import subprocess
import sys
import zipfile

import pytest

from tests.conftest import ROOT
from tests.helpers import NANO, QUICK


def python(*arguments, cwd=ROOT):
    return subprocess.run([sys.executable, *map(str, arguments)], cwd=cwd, capture_output=True, text=True)


@pytest.mark.parametrize("command", ["train", "val", "detect", "export", "check", "add-class"])
def test_help_does_not_wait_for_torch(command):
    start = [f"{command}.py"] if (ROOT / f"{command}.py").exists() else ["-m", "yolotr", command]
    done = python("-X", "importtime", *start, "--help")
    assert done.returncode == 0 and "--help" in done.stdout and "torch" not in done.stderr


def test_a_script_fails_with_one_line():
    done = python("detect.py", "--source", "nowhere.jpg")
    assert (done.returncode, done.stderr) == (1, "error: nowhere.jpg: no such file or folder\n")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--data missing.yaml", "missing.yaml: no such file"),
        ("--cfg yolov9.yaml", "not one of yolov5l-tr.yaml"),
        ("--cfg broken.yaml", "broken.yaml, line 2: broken YAML"),
        ("--cfg layer.yaml", "layer.yaml: layer 9: unknown layer 'SPPX'"),
        ("--weights broken.yaml", "broken.yaml is not a checkpoint"),
        ("--weights missing.pt", "missing.pt: no such file"),
        ("--weights yolov5n.pt", "yolov5n.pt"),
        ("--hyp typo.yaml", "unknown hyperparameter 'mosiac'; did you mean 'mosaic'?"),
        ("--hyp comma.yaml", "lr0 must be a number, not '0,01'"),
        ("--data few.yaml", "is out of range"),
        ("--epochs 0", "--epochs must be 1 or more"),
        ("--epochs many", "invalid int value"),
        ("--batch-size -1", "the largest size that fits"),
        ("--optimizer Lion", "one of SGD, Adam, AdamW"),
        ("--device 0,1", "is not available"),
        ("--device 99", "--device 99 is not available"),
        ("--freeze 6", "--freeze must leave something"),
        ("--resume", "no last.pt"),
        ("--colour red", "unknown arguments: --colour red"),
        ("--project broken.yaml", "broken.yaml"),
    ],
)
def test_bad_training_input(cli, toy, tmp_path, monkeypatch, flags, cause):
    monkeypatch.chdir(tmp_path)
    files = {
        "broken.yaml": "nc: [1\nhead: 2",
        "layer.yaml": (ROOT / "models/yolov5n.yaml").read_text().replace("SPPF", "SPPX"),
        "typo.yaml": "mosiac: 1",
        "comma.yaml": "lr0: 0,01",
        "few.yaml": f"path: {toy.parent}\ntrain: images/train\nval: images/val\nnames: [a, b]",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert cause in cli.fails("train", *QUICK, "--data", toy, *flags.split())


@pytest.mark.parametrize(
    ("command", "flags", "cause"),
    [
        ("val", "", "--data is needed"),
        ("val", "--data {toy} --task test", "no labelled test split"),
        ("val", "--data {toy} --task speed", "every run reports its speed"),
        ("val", "--data {toy} --weights a.pt b.pt", "ensembles are not supported"),
        ("detect", "", "--source is needed"),
        ("detect", "--source {toy}", "not a kind of file"),
        ("detect", "--source {toy.parent}/*.png", "no pictures or videos"),
        ("detect", "--source screen", "record the screen"),
        ("detect", "--source {toy.parent} --classes 12", "--classes 12 is out of range"),
        ("detect", "--source {toy.parent} --conf 25", "from 0 to 1"),
    ],
)
def test_bad_val_and_detect_input(cli, toy, trained, command, flags, cause):
    assert cause in cli.fails(command, "--weights", trained, *flags.format(toy=toy).split())


@pytest.mark.slow
def test_importing_changes_no_global_state(monkeypatch):
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)  # or an import that sets it would go unseen
    code = """
import logging, os, cv2, torch, torchvision
def state():
    threads = torch.get_num_threads(), cv2.getNumThreads()
    return dict(os.environ), threads, torch.get_rng_state().tolist(), logging.root.handlers[:]
before = state()
from yolotr import load
import yolotr.commands.train, yolotr.commands.detect
assert state() == before
"""
    done = python("-c", code)
    assert done.returncode == 0, done.stderr


@pytest.mark.slow
def test_the_wheel_trains_outside_the_checkout(toy, tmp_path):
    pytest.importorskip("hatchling")
    assert python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path).returncode == 0
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert all(name.startswith("yolotr") for name in wheel.namelist())
        assert "yolotr/bundled/data/stanford_cars.yaml" in wheel.namelist()
    where = python("-c", "from yolotr.config.files import BUNDLED; print(BUNDLED)", cwd=tmp_path / "site")
    assert where.stdout.strip() == str(tmp_path / "site/yolotr/bundled")
    done = python("-m", "yolotr", "train", *QUICK, *NANO, "--data", toy, "--epochs", 1, cwd=tmp_path / "site")
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "site/runs/train/exp/weights/best.pt").is_file()
