"""Files that released versions wrote: they give the answers that they gave then, and their runs go on.

The models are tiny, and trained from random weights on the drawn cars. `v2/tiny` has two encoders with random weights.
"""

import csv
import json

import pytest

from tests.helpers import RELEASED
from yolotr import load
from yolotr.engine.maa.checkpoint import load_any_checkpoint

ANSWERS = {
    f"{file.parent.name}/{name}": rows
    for file in sorted(RELEASED.glob("*/answers.json"))
    for name, rows in json.loads(file.read_text()).items()
}


def flat(value, path=""):
    if not isinstance(value, dict | list):
        return {path: value}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return {key: leaf for name, part in items for key, leaf in flat(part, f"{path}/{name}").items()}


def last_epoch(folder):
    return list(csv.DictReader((folder / "results.csv").read_text().splitlines()))[-1]


@pytest.mark.parametrize("name", ANSWERS)
def test_a_released_file_gives_its_answers(name, modalities, monkeypatch):
    monkeypatch.chdir((RELEASED / name).parent)
    model = load(RELEASED / name, precision="fp32", device="cpu", conf_thres=0.0001, max_det=1)
    found, expected = flat(model("picture.jpg").to_list()), flat(ANSWERS[name])
    for key, value in expected.items():
        assert found[key] == pytest.approx(value, abs=0.05 if "/box/" in key else 0.005), key


def test_a_run_of_format_1_resumes(cli, toy):
    folder = cli.ok("train", "--resume", RELEASED / "v1/unfinished.pt", "--data", toy)
    assert last_epoch(folder)["epoch"] == "29"
    assert load_any_checkpoint(folder / "weights/best.pt").metadata.calibration.scores


@pytest.mark.parametrize("name", ["unfinished.pt", "unfinished_maa.pt"])
def test_a_run_of_format_2_ends_as_it_would_have(cli, toy, modalities, name):
    expected = json.loads((RELEASED / "v2/last_epochs.json").read_text())[name]
    row = last_epoch(cli.ok("train", "--resume", RELEASED / "v2" / name, "--data", toy, "--device", "cpu"))
    assert {key: float(row[key]) for key in expected} == pytest.approx(expected, rel=0.005)
