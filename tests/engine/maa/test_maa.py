"""The head end to end. Most tests use the manual's example modality, which needs no download."""

import itertools
import json
import re
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch

from tests.heads import COLOURS, Edges
from tests.helpers import build, metrics
from yolotr import load
from yolotr.checkpoints.container import save_checkpoint
from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.config.options import PredictOptions
from yolotr.data.catalog import open_dataset
from yolotr.data.examples import examples_of
from yolotr.engine.inference.predictor import Predictor
from yolotr.engine.maa.checkpoint import load_any_checkpoint
from yolotr.engine.maa.classifier import MAAClassifier
from yolotr.engine.maa.modalities import ENCODERS, Modality, Tokens
from yolotr.errors import YolotrError
from yolotr.io.images import crop, read_image, write_image
from yolotr.ops.boxes import pairwise_iou
from yolotr.structures import Detections


def test_one_label_a_picture(cli, head, folders):
    best = cli.ok("train", *head(), "--data", folders) / "weights/best.pt"
    assert torch.load(best, weights_only=True)["kind"] == "maa"
    scored = cli.ok("val", "--weights", best, "--data", folders)
    assert [metrics(scored)[key] for key in ("top1", "top5", "map", "map_paper")] == [1, 1, 1, 1]
    assert (scored / "confusion_matrix.png").exists() and len(metrics(scored)["per_class"]) == 3

    found = cli.ok("detect", "--weights", best, "--source", folders / "val/red/0.png", "--save-json")
    (answer,) = json.loads((found / "predictions.json").read_text())[0]["detections"]
    assert (answer["name"], answer["box"]) == ("red", [0, 0, 32, 24])
    assert load(best)(folders / "val/red/0.png").to_list() == [answer]
    evidence = answer["evidence"]
    assert evidence["colour"]["share"] > evidence["shape"]["share"] and len(evidence["colour"]["tokens"]) == 2
    assert sum(part["share"] for part in evidence.values()) == pytest.approx(1, abs=0.002)
    assert re.search(r"colour \d+%: top", cli.printed)


def test_the_cache_survives_interruption_and_follows_content_and_settings(cli, head, folders, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Edges, "limit", 16)
        assert cli.call("train", *head(), "--data", folders)[0] == 130
    cli.ok("train", *head(), "--data", folders)
    assert Edges.seen == 48
    moved = folders.rename(folders.with_name("moved"))
    write_image(moved / "train/red/0.png", np.full((9, 9, 3), COLOURS["red"], np.uint8))
    cli.ok("train", *head(), "--data", moved, "--seed", 1)
    assert Edges.seen == 49
    cli.ok("train", *head(views=2), "--data", moved)
    assert Edges.seen == 49 + 36
    best = cli.ok("train", *head(modalities={"c": {"encoder": "Colours", "bins": 2}}), "--data", moved)
    assert load_any_checkpoint(best / "weights/best.pt").fusion.widths == {"c": 8}


def test_a_resumed_head_ends_with_the_same_weights(cli, head, folders):
    flags = (
        *head(start="random", views=2, cycles=2, epochs=4, modality_dropout=0.3),
        "--data",
        folders,
        "--device",
        "cpu",
    )
    whole = cli.ok("train", *flags, "--batch-size", 8, "--save-period", 1) / "weights"
    expected = load_any_checkpoint(whole / "last.pt").fusion.state_dict()
    (whole / "last.pt").unlink()
    assert cli.call("train", "--resume", whole / "epoch1.pt")[0] == 0
    torch.testing.assert_close(load_any_checkpoint(whole / "last.pt").fusion.state_dict(), expected, atol=0, rtol=0)


def test_the_papers_layout(cli, head, folders, tmp_path, monkeypatch):
    root = shutil.copytree(folders, tmp_path / "datasets/context/images").parent
    monkeypatch.setenv("YOLOTR_DATASETS", str(root.parent))

    def rows(split, kind):
        files = root.glob(f"images/{split}/*/*.png")
        return {
            path.relative_to(root).as_posix(): kind((2, 10, 1)[list(COLOURS).index(path.parent.name)]) for path in files
        }

    (root / "split_0.json").write_text(json.dumps({"train": rows("train", int), "test": rows("val", str)}))
    (root / "text.json").write_text(json.dumps({"images/val/red/0.png": ["CAFE"], "images/val/red/1.png": []}))
    dataset = open_dataset("context.yaml")
    train, val, test = ({e.path: e.words for e in examples_of(dataset, split)} for split in ("train", "val", "test"))
    assert dataset.names == ("1", "2", "10") and (len(train), len(val), len(test)) == (32, 4, 12)
    assert [test[root / f"images/val/red/{number}.png"] for number in range(3)] == [("CAFE",), (), None]
    best = cli.ok("train", *head(), "--data", "context.yaml") / "weights/best.pt"
    assert metrics(cli.ok("val", "--weights", best, "--data", root, "--task", "test"))["map_paper"] == 1
    assert "was not found in" in cli.fails("train", *head(), "--data", "crowd_activity.yaml")


def test_behind_a_fine_grained_detector_it_names_only_doubtful_boxes(cli, head, demo, trained):
    data = demo / "data/data.yaml"
    best = cli.ok("train", *head(), "--weights", trained, "--data", data) / "weights/best.pt"
    sure = load_any_checkpoint(best).cascade_threshold
    assert 0.5 <= sure < 1 and "The head will name boxes" in cli.printed
    paths = sorted(demo.glob("data/images/val/*.jpg"))[:40]
    for before, after in zip(load(trained)(paths), load(best)(paths), strict=True):
        assert sum(map(bool, after.evidence)) == ((before.top_probabilities[:, 0] < sure) | before.unknown).sum()
        # No box moves or is added. One may go, if it gets the name of a box that it overlaps.
        assert all(box in before.boxes.tolist() for box in after.boxes.tolist())
        assert (pairwise_iou(before.boxes, after.boxes).max(1, initial=0) > 0.45).all()
    assert metrics(cli.ok("val", "--weights", best, "--data", data, "--noplots"))["top1"] > 0.9


def test_refining_a_general_detector_from_crops(cli, head, demo, trained, tmp_path):
    dataset, general = open_dataset(str(demo / "data/data.yaml")), load_any_checkpoint(trained)
    names = (*["car"] * 4, *["truck"] * 4, *["person"] * 4)
    general = replace(general, metadata=replace(general.metadata, names=names, taxonomy={}))
    save_checkpoint(tmp_path / "general.pt", general)
    for split in ("train", "val"):
        for number, example in enumerate(examples_of(dataset, split)):
            file = tmp_path / "crops" / split / dataset.names[example.class_id] / f"{number}.png"
            write_image(file, crop(read_image(example.path), np.array(example.box)))
    flags = *head(), "--weights", tmp_path / "general.pt", "--data"
    assert "say whose boxes" in cli.fails("train", *flags, dataset.origin)
    assert "has no class 'bus'" in cli.fails("train", *flags, tmp_path / "crops", "--refine", "car", "bus")
    best = cli.ok("train", *flags, tmp_path / "crops", "--refine", "car", "truck") / "weights/best.pt"

    assert metrics(cli.ok("val", "--weights", best, "--data", tmp_path / "crops", "--noplots"))["top1"] > 0.5
    rows = metrics(cli.ok("val", "--weights", best, "--data", dataset.origin, "--save-json"))["per_class"]
    assert np.mean([row["top1"] for row in rows[:8]]) > 0.3 > np.mean([row["top1"] for row in rows[8:]])

    model = load(best)
    alone = Predictor(None, PredictOptions(), MAAClassifier.of(load_any_checkpoint(best), PredictOptions()))
    images = [read_image(sample.path) for sample in dataset.split("val")[:12]]
    answers = [(image, one) for image, found in zip(images, model(images), strict=True) for one in found]
    assert {one.names[0] for _, one in answers} - set(dataset.names) == {"person"}
    for image, one in answers:
        if one.names != ["person"]:
            (expected,) = alone.predict([crop(image, one.boxes[0])])
            assert one.names == expected.names
            np.testing.assert_allclose(one.top_probabilities, expected.top_probabilities, atol=1e-4)
    wanted = model.names.index(next(one.names[0] for _, one in answers if one.evidence[0]))
    assert {i for found in load(best, classes=wanted)(images) for i in found.class_id} == {wanted}


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"modalities": {"a": {"encoder": "Smell"}}}, "a: `encoder` must be one of"),
        ({"modalities": {"a": {"encoder": "Colours", "bin": 2}}}, "unexpected keyword argument 'bin'"),
        ({"modalities": []}, "`modalities` must map"),
        ({"epoch": 3}, "unknown key 'epoch'"),
        ({"views": 0}, "`views` must be a whole number"),
        ({"fusion": {"width": 30}}, "multiple of `heads`"),
        ({"fusion": {"adapter": "none"}}, "needs `adapter: independent`"),
        ({"hyp": {"lr0": "fast"}}, "lr0 must be a number"),
    ],
)
def test_a_bad_head_yaml(cli, head, folders, keys, cause):
    assert cause in cli.fails("train", *head(**keys), "--data", folders)


def test_bad_class_folders_and_flags(cli, head, folders, toy, tmp_path):
    assert "--head maa" in cli.fails("train", "--cfg", "yolov5n.yaml", "--data", folders)
    assert "--refine needs --head" in cli.fails("train", "--data", folders, "--refine", "car")
    assert "--rect is for training a detector" in cli.fails("train", *head(), "--rect")
    save_checkpoint(tmp_path / "a.pt", DetectorCheckpoint.of(build("yolov5n.yaml"), 64))
    assert "cannot score a detector" in cli.fails("val", "--weights", tmp_path / "a.pt", "--data", folders)
    best = cli.ok("train", *head(), "--data", folders) / "weights/best.pt"
    assert "names whole pictures" in cli.fails("val", "--weights", best, "--data", toy)
    assert "is an MAA head" in cli.fails("train", "--weights", best, "--data", toy)
    (folders / "train/violet").mkdir()
    assert "has no pictures of 'violet'" in cli.fails("train", *head(), "--data", folders)


def test_class_folders_without_splits_and_with_one_picture_a_class(cli, head, folders):
    dataset = open_dataset(str(folders / "train"))
    assert (len(dataset.split("train")), len(dataset.split("val"))) == (32, 4)
    for path in folders.glob("train/*/*.png"):
        if path.stem != "0":
            path.unlink()
    assert metrics(cli.ok("train", *head(), "--data", folders))["top1"] == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"train": {"a.png": 1},\n}', "line 2: broken JSON"),
        ('{"test": {}}', "expected"),
        ('{"train": {"a.png": 1}, "test": {"b.png": 2}}', "no training picture has the label '2'"),
        ('{"train": {"a.png": 1}}', "a.png: No such file"),
    ],
)
def test_a_bad_split_file(tmp_path, text, cause):
    (tmp_path / "split_0.json").write_text(text)
    with pytest.raises(YolotrError, match=cause):
        open_dataset(str(tmp_path)).split("train")


class Planted(Modality):
    """A telling token for each picture, or with `words` as many tokens of noise as its second pixel says."""

    def __init__(self, toolkit, words=False):
        self.words = words

    def encode(self, scenes):
        return [self.tokens(*scene.image[0, 0].tolist()) for scene in scenes]

    def tokens(self, class_id, count, seed):
        noise = np.random.default_rng([class_id, count, seed, self.words]).normal(size=(count if self.words else 1, 16))
        return Tokens(noise if self.words else noise + 4 * np.eye(16)[class_id], [{"word": ""}] * len(noise))


@pytest.mark.parametrize("val_with_words", [0, 1, 3])
def test_a_modality_that_val_hardly_shows_counts_for_little(cli, head, tmp_path, monkeypatch, val_with_words):
    def image(class_id, words, seed):
        return np.full((2, 2, 3), (class_id, words, seed), np.uint8)

    monkeypatch.setitem(ENCODERS, "Planted", Planted)
    for class_id, seed in itertools.product(range(8), range(30)):
        split, words = ("train", seed % 3) if seed < 20 else ("val", int(seed == 20 and class_id < val_with_words))
        write_image(tmp_path / f"set/{split}/{class_id}/{seed}.png", image(class_id, words, seed))
    modalities = {"look": {"encoder": "Planted"}, "text": {"encoder": "Planted", "words": True}}
    model = load(cli.ok("train", *head(modalities=modalities), "--data", tmp_path / "set") / "weights/best.pt")
    truth = np.arange(160) % 8
    silent, wordy = (
        Detections.join(model([image(class_id, words, 50 + i) for i, class_id in enumerate(truth)])) for words in (0, 6)
    )
    assert (wordy.class_id == truth).mean() >= (silent.class_id == truth).mean() - 0.02 > 0.85
    assert wordy.confidence.mean() == pytest.approx(silent.confidence.mean(), abs=0.05)
    assert wordy.unknown.mean() <= 0.02
