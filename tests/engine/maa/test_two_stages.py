"""`--cfg` with `--head`: a detector and the head behind it, from one command."""

import itertools
import json
from dataclasses import replace

import numpy as np
import pytest
import torch

from tests.helpers import RELEASED, TINY, TINY_CFG, metrics
from yolotr import load
from yolotr.checkpoints.container import load_detector, save_checkpoint
from yolotr.cli.main import run
from yolotr.config.maa import MAAConfig
from yolotr.config.options import PredictOptions, TrainOptions
from yolotr.data.catalog import open_dataset
from yolotr.data.examples import NOTHING, Example
from yolotr.engine.inference.backends.pytorch import TorchBackend
from yolotr.engine.inference.crops import StageWeights
from yolotr.engine.maa.cascade import stage_weights
from yolotr.engine.maa.checkpoint import load_maa
from yolotr.engine.maa.false_boxes import false_boxes
from yolotr.engine.maa.scenes import SceneSource, scene_of
from yolotr.engine.maa.setup import MAASetup
from yolotr.engine.maa.training import repeat_factors
from yolotr.engine.training.detector import DetectorSetup
from yolotr.engine.training.run import TrainingRun
from yolotr.io.images import read_image, write_image
from yolotr.metrics.calibration import fit_logit_weights, fit_presence
from yolotr.ops.boxes import pairwise_iou

TUNED = {"global": {"encoder": "WholePicture", "model": str(RELEASED / "v2/tiny/pictures"), "tune": 1}}


@pytest.fixture
def detector(toy):
    return "--cfg", TINY_CFG, "--weights", TINY, "--imgsz", 64, "--data", toy, "--epochs", 2


def tensors(folder):
    best = torch.load(folder / "weights/best.pt")
    return best["state"], best["detector"]["state"], [record["state"] for record in best["encoders"].values()]


def test_one_folder_and_one_checkpoint_hold_both(cli, head, detector, toy):
    folder = cli.ok("train", *detector, *head(cascade=False)[:2])
    assert {path.name for path in folder.glob("weights/*")} == {"best.pt", "last.pt"}
    assert "val/box_loss" in (folder / "results.csv").read_text()
    assert "train/obj_loss" in (folder / "results_head.csv").read_text()
    assert "detector and head" in (folder / "report.html").read_text()

    alone = metrics(cli.ok("train", *detector, "--noplots"))
    stages = metrics(folder)["stages"]
    assert stages["detector"]["map50"] == pytest.approx(alone["map50"], abs=0.01)
    scored = metrics(cli.ok("val", "--weights", folder / "weights/best.pt", "--data", toy, "--noplots"))
    assert stages["detector and head"]["map50"] == scored["map50"] == metrics(folder)["map50"]


def test_the_detector_of_two_stages_minds_its_boxes_more_than_its_classes(toy):
    def gains(**keys):
        options = TrainOptions(cfg=str(TINY_CFG), weights="", data=str(toy), imgsz=64, **keys)
        hyp = DetectorSetup.of(options, lambda dataset, _: dataset.split("train")).hyp
        return hyp.box / hyp.cls

    assert gains(head="maa-fast") > 3 * gains()


def test_false_boxes_lie_on_no_object(toy):
    samples = {sample.path: sample for sample in open_dataset(str(toy)).split("train")}
    options = PredictOptions(conf_thres=0.001)
    examples = false_boxes(TorchBackend(load_detector(TINY), options), list(samples.values()), [], options)
    assert examples and {example.class_id for example in examples} == {NOTHING}
    for example in examples:
        assert pairwise_iou(np.array([example.box]), samples[example.path].labels.boxes).max() < 0.3


@pytest.mark.parametrize("stop", [1, "between", 3])
@pytest.mark.slow
def test_it_resumes_from_either_stage_to_the_same_weights(cli, head, detector, monkeypatch, stop):
    flags = *detector, *head(modalities=TUNED)
    whole = cli.ok("train", *flags)
    epoch = TrainingRun._epoch
    epochs_done = iter(range(4))

    def interrupted(self, *arguments):
        if stop in ("between", next(epochs_done)):
            raise KeyboardInterrupt
        return epoch(self, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(*((MAASetup, "after") if stop == "between" else (TrainingRun, "_epoch")), interrupted)
        assert cli.call("train", *flags, "--name", "cut")[0] == 130
    assert "To go on" in cli.printed
    assert cli.call("train", *flags, "--name", "cut", "--resume") == (0, "")
    torch.testing.assert_close(tensors(cli.project / "cut"), tensors(whole), atol=0, rtol=0)
    assert "use --weights" in cli.fails("train", "--resume", whole / "weights/last.pt")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"modalities": {"global": {"encoder": "Nonesuch"}}}, "`encoder` must be one of"),
        ({"modalities": {"global": TUNED["global"] | {"size": 24}}}, "does not take a `size` of 24"),
        ({"modalities": {"global": TUNED["global"] | {"size": [8]}}}, "`size` must be from 16"),
        ({"small_objects": {"epoch": 3}}, "unknown key 'epoch'"),
        ({"cascade": "no"}, "true or false"),
    ],
)
def test_a_wrong_head_is_refused_before_the_detector_trains(cli, head, detector, keys, cause):
    assert cause in cli.fails("train", *detector, *head(**keys))


def test_maa_fast_for_large_objects_tunes_its_last_blocks(cli, tmp_path):
    """With its real encoder, which is downloaded."""
    pytest.importorskip("transformers")
    rng = np.random.default_rng(0)
    for split, name, number in itertools.product(("train", "val"), ("dark", "light"), range(2)):
        pixels = rng.integers(0, 99, (80, 80, 3), np.uint8) + 150 * (name == "light")
        write_image(tmp_path / "set" / split / name / f"{number}.png", pixels)
    folder = cli.ok("train", "--head", "maa-fast", "--data", tmp_path / "set", "--epochs", 1, "--noplots")
    assert "dinov2-small at 112" in cli.printed and metrics(folder)["top1"] == 1
    (record,) = load_maa(folder / "weights/best.pt").encoders.values()
    assert {name.split(".")[2] for name in record.state if name.startswith("encoder.")} == {"8", "9", "10", "11"}


@pytest.mark.slow
def test_maa_fast_for_small_objects_behind_its_detector(cli, detector, toy, tmp_path):
    """With its real encoder; then exported, and given one more class."""
    pytest.importorskip("transformers")
    best = cli.ok("train", *detector, "--epochs", 1, "--head", "maa-fast", "--noplots") / "weights/best.pt"
    assert "resnet18.a1_in1k at 64" in cli.printed
    checkpoint = load_maa(best)
    (record,) = checkpoint.encoders.values()
    assert record.state["bn1.running_mean"].any()
    assert checkpoint.cascade_threshold is None

    pictures = sorted(toy.parent.glob("images/val/*.jpg"))[:3]
    assert run("export", ["--weights", str(best)]) == 0
    exported = load(best.with_name("best_onnx_model"))(pictures)
    for actual, expected in zip(exported, load(best, precision="fp32")(pictures), strict=True):
        assert len(expected) and actual.names == expected.names
        np.testing.assert_allclose(actual.confidence, expected.confidence, atol=0.01)
    assert json.loads(best.with_name("best_onnx_model").joinpath("head.json").read_text())["version"] == 2

    save_checkpoint(best, replace(checkpoint, stage_weights=StageWeights(0.5, 1.0)))
    more = tmp_path / "more.pt"
    flags = "--weights", best, "--name", "Van", "--source", pictures[0], "--output", more
    assert run("add-class", list(map(str, flags))) == 0
    assert load_maa(more).stage_weights == StageWeights()


@pytest.mark.parametrize(("side", "size"), [(20, 64), (70, 112), (500, 168)])
def test_the_size_follows_the_objects(side, size):
    assert MAAConfig.read("maa-fast").sized_for(side).modalities["global"]["size"] == size


@pytest.mark.parametrize("informed", [0, 1])
def test_val_gives_the_answer_to_the_stage_that_knows(informed):
    rng = np.random.default_rng(0)
    class_id = rng.integers(5, size=300)
    logits = rng.normal(0, 2, (2, 300, 5))
    logits[informed, np.arange(300), class_id] += 5
    weights = fit_logit_weights(*logits, class_id)
    assert weights[informed] > 0.8 and weights[1 - informed] < 0.2


def test_a_mix_that_only_ties_on_val_cannot_overrule_the_head():
    """The detector softens the head's two mistakes, which makes their mix likelier, and corrects neither."""
    class_id = np.arange(90) % 5
    detector = 3.0 * np.eye(5)[class_id]
    head = 20.0 * np.eye(5)[class_id]
    head[:2] = 8.0 * np.eye(5)[[3, 4]]
    detector[:2] /= 3
    assert fit_logit_weights(detector, head, class_id)[0] > 0.5
    assert stage_weights(detector, head, class_id) == StageWeights()


def test_stages_that_know_different_objects_are_mixed():
    class_id = np.arange(90) % 5
    logits = np.random.default_rng(0).normal(0, 1, (2, 90, 5))
    logits[np.arange(90) % 2, np.arange(90), class_id] += 6
    assert min(stage_weights(*logits, class_id)) > 0.5


def test_a_presence_that_says_nothing_removes_no_box():
    rng = np.random.default_rng(0)
    objectness = rng.random(500)
    gain, offset = fit_presence(rng.normal(0, 1, 500), objectness, rng.random(500) < objectness)
    assert offset - 2 * gain > 1


def test_rare_classes_are_repeated():
    assert repeat_factors(np.array([0] * 31 + [2])).tolist() == [1] * 31 + [4]


@pytest.mark.parametrize("box", [(30.3, 20.6, 90.2, 60.9), (0, 0, 50, 40), (70, 50, 128, 96)])
@pytest.mark.parametrize("seed", range(3))
def test_a_kept_region_gives_the_views_that_its_picture_gives(box, seed):
    example = Example(RELEASED / "v2/picture.jpg", 0, box, jittered=True)
    expected = scene_of(example, read_image(example.path), np.random.default_rng(seed))
    assert np.array_equal(SceneSource(0.5).augmented(example, np.random.default_rng(seed)).image, expected.image)


def test_no_view_is_mirrored_if_mirroring_is_off():
    image = np.zeros((40, 40, 3), np.uint8)
    image[:, :20] = 255
    example = Example(RELEASED, 0, (0, 0, 40, 40), jittered=True)
    for mirror, sides in ((0, {True}), (0.5, {True, False})):
        views = [scene_of(example, image, np.random.default_rng(seed), mirror).image for seed in range(12)]
        assert {view[0, 0, 0] > view[0, -1, 0] for view in views} == sides
