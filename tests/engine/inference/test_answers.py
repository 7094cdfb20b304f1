"""One box an object, calibration, hierarchy, unknown objects, added classes and attention."""

import json

import numpy as np
import pytest
import torch
import yaml
from hypothesis import given
from hypothesis import strategies as st
from torchvision.ops import batched_nms

from tests.helpers import build, detections, metrics
from yolotr import load
from yolotr.checkpoints.container import save_checkpoint
from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.cli.main import run
from yolotr.config.options import PredictOptions
from yolotr.data.taxonomy_files import read_taxonomy
from yolotr.data.toy import NAMES
from yolotr.engine.inference.labels import LabelDecoder
from yolotr.engine.inference.postprocess import Candidates, NMSConfig, postprocess
from yolotr.engine.inference.predictions import RawPredictions
from yolotr.engine.maa.checkpoint import load_any_checkpoint
from yolotr.errors import DataError
from yolotr.io.images import write_image
from yolotr.metadata import Calibration, ModelMetadata
from yolotr.metrics.calibration import calibration_error, fit_objectness, fit_temperature, kept_scores
from yolotr.metrics.detection import DetectionEvaluator
from yolotr.metrics.outcomes import auroc
from yolotr.models.transformer import WindowEncoder
from yolotr.ops.logits import sigmoid, softmax
from yolotr.ops.nms import suppress
from yolotr.structures import Labels
from yolotr.taxonomy import Vocabulary, car_taxonomy

CARS = ["Bentley Continental GT Coupe 2012", "Bentley Continental GT Coupe 2007", "Bentley Arnage Sedan 2009"]
CARS += ["Aston Martin Virage Coupe 2012"]


METADATA = ModelMetadata(tuple(CARS))


@given(st.integers(0, 999), st.integers(0, 200), st.integers(1, 50), st.sampled_from([0.1, 0.45, 0.9]))
def test_nms_agrees_with_torchvision(seed, count, most, iou):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(0, 60, (count, 2))
    boxes, scores, ids = (
        np.hstack([corners, corners + rng.uniform(5, 40, (count, 2))]),
        rng.random(count),
        rng.integers(3, size=count),
    )
    expected = batched_nms(*map(torch.from_numpy, (boxes, scores, ids)), iou)[:most]
    assert suppress(boxes - 30, scores, iou, ids, most).tolist() == expected.tolist()


@pytest.mark.parametrize(
    ("second", "probabilities", "boxes"),
    [
        ([2, 0, 102, 100], [[0.99, 0.003, 0.003, 0.004], [0.003, 0.003, 0.004, 0.99]], 1),  # the same box
        ([25, 0, 125, 100], [[0.8, 0.18, 0.01, 0.01], [0.18, 0.8, 0.01, 0.01]], 1),  # look-alikes
        ([25, 0, 125, 100], [[0.99, 0.003, 0.003, 0.004], [0.003, 0.003, 0.004, 0.99]], 2),  # two products
        ([30, 20, 60, 60], [[0.34, 0.33, 0.32, 0.01], [0.34, 0.33, 0.32, 0.01]], 2),  # a driver
    ],
)
def test_one_box_an_object(second, probabilities, boxes):
    both = np.float32([[0, 0, 100, 100], second])
    candidates = Candidates(np.zeros(2, int), both, np.float32([0.9, 0.7]), np.log(probabilities))
    found = postprocess(candidates, 1, METADATA, NMSConfig(0.25, 0, 0.45, 100))
    assert len(found) == boxes and found.boxes[0].tolist() == [0, 0, 100, 100]


@pytest.mark.parametrize(
    ("probabilities", "familiarity", "answer"),
    [
        ([0.9, 0.05, 0.03, 0.02], 1, (CARS[0], "class", 0.9)),
        ([0.5, 0.45, 0.03, 0.02], 1, ("Bentley Continental GT", "model", 0.95)),
        ([0.4, 0.1, 0.4, 0.1], 1, ("Bentley", "make", 0.9)),
        ([0.2, 0.2, 0.1, 0.5], 1, (CARS[3], "class", 0.5)),
        ([0.9, 0.05, 0.03, 0.02], 0.001, ("unknown", None, None)),
    ],
)
def test_the_answer_is_as_fine_as_the_probabilities_allow(probabilities, familiarity, answer):
    box = np.zeros(1, int), np.zeros((1, 4)), np.ones(1)
    predictions = RawPredictions.from_softmax(1, *box, np.log([probabilities]), np.array([familiarity]))
    (row,) = LabelDecoder(METADATA, PredictOptions()).decode(predictions).to_list()
    assert tuple(row["answer"].values()) == answer and row["unknown"] == (answer[1] is None)
    assert [group["level"] for group in row["levels"]] == ["make", "model"]


def test_stanford_cars_has_49_makes(real):
    from yolotr.data.formats.cars_annotations import read_names

    levels = car_taxonomy(read_names(real("formats") / "stanford_cars/devkit/cars_meta.mat"))
    assert len(set(levels["make"].values())) == 49 and levels["make"]["AM General Hummer SUV 2000"] == "AM General"
    assert levels["model"]["Ford F-150 Regular Cab 2007"] == "Ford F-150"


def test_levels_can_be_written_in_three_ways():
    for written in (["x", "x", "y"], {"x": ["a", "b"], "y": ["c"]}, {"a": "x", "b": "x", "c": "y"}):
        assert read_taxonomy({"kind": written}, "abc", "d.yaml") == {"kind": {"a": "x", "b": "x", "c": "y"}}
    assert list(read_taxonomy({"fine": {"x": ["a", "b"]}, "coarse": ["z"] * 3}, "abc", "d.yaml")) == ["coarse", "fine"]
    for written, cause in (({"x": ["q"]}, "'q'"), ({"x": ["a"], "y": ["a"]}, "two groups"), (["x"], "each of 3")):
        with pytest.raises(DataError, match=cause):
            read_taxonomy({"kind": written}, "abc", "d.yaml")
    assert car_taxonomy(["Chateau Margaux 2012"]) == {}


@pytest.mark.parametrize("heat", [0.4, 1, 2.5])
def test_calibration_finds_the_true_temperature(heat):
    rng = np.random.default_rng(0)
    logits, tokens = 3 * rng.normal(size=(6000, 20)), rng.integers(1, 9, 6000)
    right = rng.random(6000) < softmax(logits).max(1)
    assert fit_temperature(logits * heat, right) == pytest.approx((heat, 0), rel=0.06)
    assert fit_temperature(logits * heat / tokens[:, None] ** 0.7, right, tokens) == pytest.approx(
        (heat, 0.7), rel=0.12
    )
    assert (
        calibration_error(softmax(logits).max(1), right) < 0.03 < calibration_error(softmax(2 * logits).max(1), right)
    )
    real = rng.random(6000) < sigmoid(logits[:, 0])
    gain, offset = fit_objectness(sigmoid(logits[:, 0] / 2 - 1), real)
    assert gain == pytest.approx(2, rel=0.15) and 1.3 < offset < 2, "a little below the truth, for unrelated images"


def test_a_val_split_without_false_boxes_does_not_make_a_doubtful_box_sure():
    objectness = np.concatenate([np.linspace(0.8, 0.95, 1000), np.full(50, 0.01)])
    gain, offset = fit_objectness(objectness, objectness > 0.5)
    doubtful, usual = sigmoid(gain * np.log([0.4 / 0.6, 0.9 / 0.1]) + offset)
    assert doubtful < 0.25 and usual > 0.95


@given(st.lists(st.integers(0, 5), min_size=1), st.lists(st.integers(0, 5), min_size=1))
def test_auroc_counts_pairs(high, low):
    assert auroc(np.array(high), np.array(low)) == pytest.approx(
        np.mean([(a > b) + (a == b) / 2 for a in high for b in low])
    )


@pytest.mark.parametrize("count", [5, 20, 60, 200, 3000])
@pytest.mark.parametrize("tail", ["normal", "lognormal"])
def test_at_most_one_known_object_in_a_hundred_is_unknown(count, tail):
    rng, threshold = np.random.default_rng(0), PredictOptions.unknown_thres
    fitted = [Calibration(scores=kept_scores(-getattr(rng, tail)(size=count))) for _ in range(100)]
    assert np.mean([each.familiarity(-getattr(rng, tail)(size=1000)) < threshold for each in fitted]) <= 0.01
    assert all((each.familiarity(np.array([-1e4])) < threshold) == (count >= 20) for each in fitted)


def test_errors_are_split_and_the_threshold_gives_its_precision():
    objects = [[100 * i, 0, 100 * i + 50, 50] for i in range(5)]
    evaluator = DetectionEvaluator("abc")
    found = detections([*objects[:3], [330, 0, 380, 50]], [0, 0, 1, 0], [0.9, 0.8, 0.7, 0.6])
    evaluator.process(found, Labels.of(objects, [0] * 5))
    summary = evaluator.evaluate().outcomes.summary(Vocabulary("abc", {}), np.arange(3), 0.9)
    assert summary["errors"] == {"misnamed": 0.2, "misplaced": 0.2, "missed": 0.2}
    assert summary["threshold"] == {"precision": 0.9, "confidence": pytest.approx(0.75), "answered": 0.4}


def test_a_trained_detector_is_calibrated_and_scored_by_level(cli, demo, trained, tmp_path):
    calibration = load_any_checkpoint(trained).metadata.calibration
    assert calibration.temperature != 1 and len(calibration.scores) > 100
    config = yaml.safe_load((demo / "data/data.yaml").read_text())
    config |= {"path": str(demo / "data"), "levels": {"body": [name.split()[0] for name in NAMES]}}
    (tmp_path / "levels.yml").write_text(yaml.safe_dump(config))
    scored = metrics(cli.ok("val", "--weights", trained, "--data", tmp_path / "levels.yml", "--noplots"))
    assert scored["levels"]["body"] >= scored["top1"] and scored["ece"] < 0.1
    again = "--weights", trained, "--data", tmp_path / "levels.yml", "--noplots"
    assert metrics(cli.ok("val", *again, "--conf", scored["threshold"]["confidence"]))["precision"] > 0.9


def test_a_head_tells_unknown_classes_and_learns_them_at_once(cli, head, tmp_path, capsys):
    rng = np.random.default_rng(0)
    colours = {"red": (200, 30, 30), "green": (30, 200, 30), "blue": (30, 30, 200), "gold": (200, 200, 30)}
    for folder, count, names in (("set/train", 20, 3), ("set/val", 20, 3), ("all/val", 10, 4), ("new", 5, 4)):
        for name in list(colours)[:names]:
            for number in range(count):
                pixels = np.uint8(colours[name] + rng.integers(-30, 50, (24, 32, 3)))
                write_image(tmp_path / folder / name / f"{number}.png", pixels)
    (tmp_path / "set/levels.yaml").write_text("heat: {warm: [red], cold: [green, blue]}")
    best, gold = (
        cli.ok("train", *head(), "--data", tmp_path / "set") / "weights/best.pt",
        tmp_path / "all/val/gold/0.png",
    )
    assert load(best)(gold).to_list()[0]["answer"]["name"] == "unknown"
    assert not load(best, unknown_thres=0)(gold).unknown.any()
    assert "has no 'gold'" in cli.fails("val", "--weights", best, "--data", tmp_path / "all")
    scored = metrics(cli.ok("val", "--weights", best, "--data", tmp_path / "all", "--open-set"))
    assert scored["unknown"]["auroc"] > 0.95 and scored["unknown"]["known_top1"] == 1 and scored["top1"] == 0.75

    flags = ["--weights", str(best), "--name", "gold", "--output", str(tmp_path / "more.pt")]
    assert run("add-class", flags) == 1 and "give photos" in capsys.readouterr().err
    flags += ["--source", str(tmp_path / "new/gold"), "--group", "heat=warm"]
    assert run("add-class", flags) == 0
    assert run("add-class", flags) == 1 and "exists already" in capsys.readouterr().err
    assert metrics(cli.ok("val", "--weights", tmp_path / "more.pt", "--data", tmp_path / "all"))["top1"] == 1
    (row,) = load(tmp_path / "more.pt")(gold).to_list()
    assert (row["name"], row["levels"][0]["name"]) == ("gold", "warm")


def test_attention_is_a_distribution_within_windows():
    torch.manual_seed(0)
    asking = torch.zeros(1, 7, 5)
    asking[0, 6, 0] = 1
    attended = WindowEncoder(8, 2, window=4, heads=2).attended(torch.randn(1, 8, 7, 5), asking)
    assert attended[0, 4:, :3].sum().item() == pytest.approx(attended.sum().item()) == pytest.approx(1)


def test_visualize_writes_a_picture_for_each_box(cli, demo, trained, tmp_path):
    picture = demo / "data/images/val/0000.jpg"
    folder = cli.ok("detect", "--weights", trained, "--source", picture, "--visualize", "--save-json")
    count = len(json.loads((folder / "predictions.json").read_text())[0]["detections"])
    assert len(list((folder / "attention").glob("0000_*.jpg"))) == count > 0
    model = load(trained)
    heat = model.attention(picture, model(picture))
    assert heat.shape == (count, 96, 128) and heat.mean() == pytest.approx(1, abs=0.05) and heat.std() > 0
    save_checkpoint(tmp_path / "plain.pt", DetectorCheckpoint.of(build("yolov5n.yaml"), 64))
    assert "not for a baseline" in cli.fails(
        "detect", "--weights", tmp_path / "plain.pt", "--source", picture, "--visualize"
    )
