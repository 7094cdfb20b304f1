"""The manual's walk-through and the programs in utils/, on drawn cars."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests.conftest import ROOT
from tests.data.formats.test_formats import objects, voc_text
from utils.experiments import ablation, answer_tables, paper_experiment
from yolotr.cli.main import run

SHORT = ["--weights", "", "--imgsz", "64", "--epochs", "1", "--device", "cpu"]


def test_every_command_of_the_walk_through(demo, trained, head, tmp_path, monkeypatch, capsys):
    """To be quick and offline, training is short and starts from the demo's weights, and `maa` is a small head."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(head()[1], "maa")
    for folder in ("photos", "new"):
        Path(folder).mkdir()
    for stem, rows in objects(demo / "data", "val").items():
        shutil.copy(demo / f"data/images/val/{stem}.jpg", "photos")
        Path(f"photos/{stem}.xml").write_text(voc_text(f"{stem}.jpg", [(*row, 0) for row in rows]))
    for number in range(5):
        shutil.copy(f"photos/000{number}.jpg", f"new/{number}.jpg")
    for language, text in re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/walkthrough.md").read_text(), re.S):
        if language == "yaml":
            Path("photos/levels.yaml").write_text(text)
        for _, command, *flags in map(shlex.split, text.splitlines() if language == "sh" else ()):
            short = ["--weights", str(trained), "--imgsz", "128", "--epochs", "1"] if "--cfg" in flags else []
            assert run(command, flags + short) == 0, capsys.readouterr().err
        if language == "python":
            capsys.readouterr()
            exec(text, {})
    assert capsys.readouterr().out and Path("runs/val/exp/report.html").exists()
    found = json.loads(Path("runs/detect/exp2/predictions.json").read_text())
    assert len(found) == 150 and found[0]["detections"][0]["levels"][0]["level"] == "body"


def test_the_papers_experiment_goes_on_where_it_stopped(toy, tmp_path):
    flags = [
        "--data",
        str(toy),
        "--models",
        "yolov5n-tr",
        "--task",
        "val",
        "--project",
        str(tmp_path),
        "--noplots",
        *SHORT,
    ]
    paper_experiment.main(flags)
    done = (tmp_path / "yolov5n-tr-SGD/weights/last.pt").stat().st_mtime_ns
    shutil.rmtree(tmp_path / "yolov5n-tr-Adam")
    paper_experiment.main(flags)
    assert (tmp_path / "yolov5n-tr-SGD/weights/last.pt").stat().st_mtime_ns == done
    assert (tmp_path / "table.md").read_text().count("yolov5n-tr") == 2 and (tmp_path / "curves.png").exists()
    assert "lr0: 0.001\n" in (tmp_path / "yolov5n-tr-Adam/hyp.yaml").read_text()
    with pytest.raises(SystemExit, match="other options"):
        paper_experiment.main([*flags, "--seed", "1"])


def test_the_ablation_leaves_out_what_it_says(toy, tmp_path, capsys):
    ablation.main(["--data", str(toy), "--rows", "head", "--seeds", "0", "1", "--project", str(tmp_path), *SHORT])
    assert "C3TR" not in (tmp_path / "head.yaml").read_text() and "C3TRHead" not in (tmp_path / "c3tr.yaml").read_text()
    assert re.search(r"\+ the class head \| [\d.]+ ± ", capsys.readouterr().out)


def test_the_answer_tables(head, folders, capsys):
    answer_tables.main(["--data", str(folders), "--left-out", "1", "--seeds", "0", *map(str, head())])
    assert "| added from 5 | 1.000 |" in capsys.readouterr().out
