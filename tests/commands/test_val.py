import json
import re
import shutil

import pytest
import yaml

from tests.helpers import TINY
from tests.metrics.test_detection import pycocotools_scores
from yolotr import load
from yolotr.metrics.detection import METRIC_NAMES


def metrics(folder):
    return json.loads((folder / "metrics.json").read_text())


def test_metrics_and_coco_json(cli, toy, trained):
    folder = cli.ok("val", "--weights", trained, "--data", toy, "--task", "train", "--save-json", "--save-txt")
    summary = metrics(folder)
    assert summary["images"] == len(list(folder.glob("labels/*.txt"))) == 24
    assert all(0 <= row[name] <= 1 for row in (summary, *summary["per_class"]) for name in METRIC_NAMES)
    assert set(summary["ms_per_image"]) == {"preprocess", "inference", "postprocess"}
    assert summary["map50_95"] == pytest.approx(pycocotools_scores(folder)["map50_95"], abs=1e-4)
    assert all(row["name"] in cli.printed for row in summary["per_class"])


def test_another_class_order_scores_the_same(cli, toy, trained, tmp_path):
    folder = shutil.copytree(toy.parent, tmp_path / "set")
    config = yaml.safe_load(toy.read_text())
    (folder / "data.yaml").write_text(yaml.safe_dump(config | {"names": config["names"][::-1]}))
    for file in folder.glob("labels/val/*.txt"):
        rows = [line.split(" ", 1) for line in file.read_text().splitlines()]
        file.write_text("".join(f"{11 - int(class_id)} {box}\n" for class_id, box in rows))
    plain, turned = (
        metrics(cli.ok("val", "--weights", trained, "--data", d, "--noplots")) for d in (toy, folder / "data.yaml")
    )
    assert plain["map50"] > 0.5
    assert [turned[name] for name in METRIC_NAMES] == pytest.approx([plain[name] for name in METRIC_NAMES])

    (folder / "data.yaml").write_text(yaml.safe_dump(config | {"names": [name.upper() for name in config["names"]]}))
    assert "matched by name" in cli.fails("val", "--weights", trained, "--data", folder / "data.yaml")
    assert metrics(cli.ok("val", "--weights", trained, "--data", folder / "data.yaml", "--single-cls"))["map50"] > 0.9


def test_the_batch_size_changes_nothing(cli, toy, trained):
    flags = "--weights", trained, "--data", toy, "--noplots", "--precision", "fp32", "--batch-size"
    one, many = (metrics(cli.ok("val", *flags, size)) for size in (1, 32))
    assert [one[name] for name in METRIC_NAMES] == pytest.approx([many[name] for name in METRIC_NAMES], abs=1e-6)


def test_false_boxes_counts_what_detect_shows_on_unlabelled_pictures(cli, toy, tmp_path):
    folder = shutil.copytree(toy.parent, tmp_path / "set")
    for path in folder.glob("labels/val/000[1-7].txt"):
        path.write_text("")
    shown = sum(map(len, load(TINY)(sorted(folder.glob("images/val/000[1-7].jpg")))))
    scored = cli.ok("val", "--weights", TINY, "--data", folder)
    assert metrics(scored)["false_boxes"] == shown / 8 > 0.8 and "Boxes on no object" in cli.printed
    content = json.loads(re.search(r'application/json">(.*?)</script>', (scored / "report.html").read_text())[1])
    assert len(content["falseBoxes"]) == shown and all(row["jpeg"] for row in content["falseBoxes"])
