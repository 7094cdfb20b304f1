import json

import pytest

from tests.helpers import metrics
from utils.demo import main


@pytest.mark.first
def test_make_demo_learns_from_random_weights(tmp_path, capsys):
    assert main(tmp_path) == 0
    scored = metrics(tmp_path / "val")
    assert scored["map50"] >= 0.8 and f"mAP50 is {scored['map50']:.3f}" in capsys.readouterr().out
    assert scored["map50_95"] == metrics(tmp_path / "train")["map50_95"]
    entries = json.loads((tmp_path / "detect/predictions.json").read_text())
    assert len(entries) == 10 and sum(bool(entry["detections"]) for entry in entries) >= 9
