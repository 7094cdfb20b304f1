"""The manual's walk-through, on drawn cars."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageFont

from tests.conftest import ROOT
from tests.data.formats.test_formats import objects, voc_text
from tests.helpers import TINY, metrics
from yolotr import load
from yolotr.checkpoints.container import load_detector
from yolotr.cli.main import run


@pytest.mark.slow
def test_every_command_of_the_walk_through(demo, trained, head, tmp_path, monkeypatch, capsys):
    """To be quick, the detector is tiny and only fine-tuned, and `maa-fast` is a small head that needs no download.

    `make demo` trains the walk-through's own detector.
    """
    monkeypatch.chdir(tmp_path)
    shutil.copy(head(cascade=False)[1], "maa-fast")
    Path("yolov5n-tr.yaml").write_text(json.dumps(load_detector(trained).model.spec))
    for folder in ("photos", "new"):
        Path(folder).mkdir()
    for stem, rows in list(objects(demo / "data", "val").items())[:60]:
        shutil.copy(demo / f"data/images/val/{stem}.jpg", "photos")
        Path(f"photos/{stem}.xml").write_text(voc_text(f"{stem}.jpg", [(*row, 0) for row in rows]))
    for number in range(5):
        shutil.copy(f"photos/000{number}.jpg", f"new/{number}.jpg")
    for language, text in re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/walkthrough.md").read_text(), re.S):
        if language == "yaml":
            Path("photos/levels.yaml").write_text(text)
        for _, command, *flags in map(shlex.split, text.splitlines() if language == "sh" else ()):
            if flags[:2] == ["--cfg", "yolov5n-tr.yaml"]:
                flags += "--weights", str(trained), "--imgsz", "128", "--epochs", "1"
            assert run(command, flags) == 0, capsys.readouterr().err
        if language == "python":
            capsys.readouterr()
            exec(text, {})
    assert capsys.readouterr().out and Path("runs/val/exp/report.html").exists()
    found = json.loads(Path("runs/detect/exp2/predictions.json").read_text())
    assert len(found) == 60 and found[0]["detections"][0]["levels"][0]["level"] == "body"


def test_the_default_head_as_it_is_shipped(cli, toy, tmp_path):
    """models/heads/maa.yaml with its real encoders, which are downloaded, on cars that differ in what is written."""
    for package in ("rapidocr", "transformers"):
        pytest.importorskip(package)
    cars = iter(sorted(toy.parent.glob("images/train/*.jpg")))
    for split, count in (("train", 2), ("val", 1)):
        for name, colour in (("TAXI", "yellow"), ("POLICE", "lightblue")):
            (tmp_path / "set" / split / name).mkdir(parents=True)
            for number in range(count):
                image = Image.new("RGB", (128, 128), colour)
                image.paste(Image.open(next(cars)), (0, 32))
                ImageDraw.Draw(image).text((8, 2), name, "black", ImageFont.load_default(26))
                image.save(tmp_path / "set" / split / name / f"{number}.png")
    folder = cli.ok("train", "--head", "maa", "--weights", TINY, "--data", tmp_path / "set", "--noplots", "--nosave")
    assert metrics(folder)["top1"] == 1
    found = load(folder / "weights/best.pt")(tmp_path / "set/val/POLICE/0.png")
    assert found.names == ["POLICE"]
    (evidence,) = found.evidence
    assert list(evidence) == ["global", "local", "objects", "text"]
    assert all(modality["tokens"] for modality in evidence.values()) and "POLICE" in str(evidence["text"])
