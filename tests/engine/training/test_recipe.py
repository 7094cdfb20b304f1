"""What a detector's training decides from its data, and `--backgrounds`."""

import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
import yaml
from PIL import Image, ImageDraw, ImageFont

from tests.helpers import TINY
from yolotr.checkpoints.container import load_detector
from yolotr.data.catalog import open_dataset
from yolotr.data.examples import examples_of
from yolotr.data.mirroring import mirror_pair
from yolotr.data.toy import draw_dataset
from yolotr.engine.training.recipe import choose_imgsz, collages, drawing_count
from yolotr.io.images import write_image
from yolotr.structures import Labels, Sample

TUNE = "--weights", TINY, "--imgsz", 64, "--epochs", 1, "--noplots"


def letters(folder, names, frame=48):
    """A YOLO set with one letter a picture."""
    rng = np.random.default_rng(0)
    for number in range(8 * len(names)):
        image = Image.fromarray(rng.integers(200, 256, (frame, frame, 3), np.uint8))
        draw = ImageDraw.Draw(image)
        letter = tuple(rng.integers(2, 12, 2).tolist()), names[number % len(names)]
        font = ImageFont.load_default(int(rng.integers(20, 28)))
        draw.text(*letter, "black", font)
        x1, y1, x2, y2 = np.array(draw.textbbox(*letter, font)) / frame
        write_image(folder / f"{number}.png", np.array(image))
        (folder / f"{number}.txt").write_text(
            f"{number % len(names)} {(x1 + x2) / 2} {(y1 + y2) / 2} {x2 - x1} {y2 - y1}"
        )
    (folder / "classes.txt").write_text("\n".join(names))
    return folder


def hyp_of(folder):
    return yaml.safe_load((folder / "hyp.yaml").read_text())


@pytest.mark.parametrize(("names", "fliplr"), [("bdx", 0), ("Aox", 0.5)])
def test_mirroring_is_off_if_it_would_make_one_class_another(cli, tmp_path, names, fliplr):
    folder = cli.ok("train", *TUNE, "--data", letters(tmp_path / "set", names))
    assert hyp_of(folder)["fliplr"] == fliplr
    assert load_detector(folder / "weights/best.pt").metadata.mirror_safe == bool(fliplr)
    assert f"Mirroring is {'on' if fliplr else 'off'}" in cli.printed


def test_a_users_file_keeps_mirroring_on_and_is_warned(cli, tmp_path):
    flags = "--data", letters(tmp_path / "set", "bd"), "--hyp", "hyp.scratch-low.yaml"
    assert hyp_of(cli.ok("train", *TUNE, *flags))["fliplr"] == 0.5
    assert "set fliplr: 0" in cli.printed


def test_names_can_tell_a_mirror_pair():
    assert mirror_pair([], ["stop", "Left glove", "Right glove"]) == ("Left glove", "Right glove")
    assert mirror_pair([], ["cleft", "upright"]) is None


@pytest.mark.parametrize("name", ["groceries", "coco128"])
def test_real_sets_without_mirror_pairs_have_none(real, name):
    dataset = open_dataset(str(real(name)))
    assert mirror_pair(examples_of(dataset, "train"), dataset.names) is None


@pytest.mark.parametrize(
    ("frame", "side", "imgsz"), [(128, 80, 256), (500, 250, 640), (4000, 900, 640), (1000, 40, 800), (1360, 20, 1024)]
)
def test_the_picture_size_follows_the_frames_and_the_objects(frame, side, imgsz):
    assert choose_imgsz([Sample(Path(), (frame // 2, frame), Labels.of([[0, 0, side, side]], [0]))]) == imgsz


def test_small_objects_are_trained_on_in_crops_and_pointed_out(cli, toy, tmp_path):
    assert hyp_of(cli.ok("train", *TUNE, "--data", toy))["crops"] == 0 and "too small" not in cli.printed
    assert hyp_of(cli.ok("train", *TUNE, "--data", letters(tmp_path / "set", "Ax", frame=400)))["crops"] > 0
    assert "Most objects are too small at --imgsz 64" in cli.printed and "--tile" in cli.printed


@pytest.mark.parametrize(
    ("side", "pictures", "given", "count"),
    [(4, 7, {}, 7), (4, 900, {}, 300), (6, 7, {}, 0), (4, 7, {"collages": 0}, 0)],
)
def test_only_small_objects_get_drawn_backgrounds(side, pictures, given, count):
    assert drawing_count([Sample(Path(), (100, 100), Labels.of([[0, 0, side, side]], [0]))] * pictures, given) == count


def test_a_run_with_drawn_backgrounds_resumes_without_its_cache(cli, tmp_path, monkeypatch):
    flags = "--data", letters(tmp_path / "set", "A", frame=400), "--epochs", 2, "--save-period", 1
    monkeypatch.setenv("YOLOTR_CACHE", str(tmp_path / "cache"))
    weights = cli.ok("train", *TUNE, *flags) / "weights"
    assert len(torch.load(weights / "epoch0.pt")["training"]["backgrounds"]) == 7
    expected = torch.load(weights / "last.pt")["state"]
    shutil.rmtree(tmp_path / "cache")
    monkeypatch.setenv("YOLOTR_CACHE", str(tmp_path / "elsewhere"))
    assert cli.call("train", "--resume", weights / "epoch0.pt")[0] == 0
    torch.testing.assert_close(torch.load(weights / "last.pt")["state"], expected, atol=0, rtol=0)


@pytest.mark.parametrize(
    ("empty", "given", "added"),
    [(0, {}, {"collages": 0.1}), (4, {}, {"collages": 0.06}), (10, {}, {}), (0, {"collages": 0}, {})],
)
def test_collages_make_up_for_missing_empty_pictures(empty, given, added):
    labels = [Labels.of()] * empty + [Labels.of([[0, 0, 4, 4]], [0])] * (100 - empty)
    assert collages([Sample(Path(), (8, 8), of_picture) for of_picture in labels], given) == added


def test_a_model_of_pictures_that_all_hold_an_object_is_trained_with_collages(demo):
    assert hyp_of(demo / "train")["collages"] == 0.1


def test_backgrounds_are_checked_trained_on_and_resumed(cli, toy, tmp_path):
    folder = tmp_path / "photos"
    for number in range(3):
        write_image(folder / f"plain{number}.png", np.full((90, 120, 3), 170 + 20 * number, np.uint8))
    shutil.copy(toy.parent / "images/val/0000.jpg", folder / "from_val.jpg")
    cars = draw_dataset(tmp_path / "cars", train=12, val=0, seed=5).parent / "images/train"
    shutil.copytree(cars, folder / "cars")

    flags = *TUNE, "--data", toy, "--epochs", 2, "--save-period", 1
    weights = cli.ok("train", *flags, "--backgrounds", folder) / "weights"
    kept = [Path(path).name for path in torch.load(weights / "epoch0.pt")["training"]["backgrounds"]]
    assert {"plain0.png", "plain1.png", "plain2.png"} <= set(kept) and "from_val.jpg" not in kept
    assert len(kept) < 12 and f"Leaving out {15 - len(kept)} backgrounds in which" in cli.printed

    expected = torch.load(weights / "last.pt")["state"]
    without = torch.load(cli.ok("train", *flags) / "weights/last.pt")["state"]
    assert not torch.equal(without["model.0.conv.weight"], expected["model.0.conv.weight"])
    assert cli.call("train", "--resume", weights / "epoch0.pt")[0] == 0
    torch.testing.assert_close(torch.load(weights / "last.pt")["state"], expected, atol=0, rtol=0)


def test_backgrounds_need_pictures_and_a_detector_to_train(cli, toy, head, tmp_path):
    flags = "--weights", TINY, "--data", toy, "--backgrounds"
    assert "none of its 8 pictures" in cli.fails("train", *flags, toy.parent / "images/val")
    assert "add --cfg" in cli.fails("train", *head(), *flags, tmp_path)
