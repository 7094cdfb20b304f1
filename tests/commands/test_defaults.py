"""The overlap at which each command and kind of model suppresses boxes when no flag says so."""

import pytest

from tests.helpers import TINY, as_baseline
from yolotr.checkpoints.container import save_checkpoint


@pytest.mark.parametrize(
    ("command", "kind", "iou"),
    [("val", "baseline", 0.6), ("val", "tr", 0.45), ("detect", "baseline", 0.45), ("detect", "tr", 0.45)],
)
def test_the_default_iou_threshold(cli, toy, tmp_path, command, kind, iou):
    save_checkpoint(tmp_path / "baseline.pt", as_baseline())
    weights = TINY if kind == "tr" else tmp_path / "baseline.pt"
    images = ("--data", toy, "--noplots") if command == "val" else ("--source", toy.parent / "images/val", "--nosave")

    def boxes(*flags):
        folder = cli.ok(command, "--weights", weights, *images, "--conf-thres", 1e-5, "--save-txt", *flags)
        return {file.name: file.read_text() for file in folder.glob("labels/*.txt")}

    default = boxes()
    assert [boxes("--iou-thres", iou + change) == default for change in (-0.05, 0, 0.05)] == [False, True, False]
