import json
import shutil

import pytest
import yaml

from tests.test_metrics import pycocotools_scores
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
