import csv
import json
import shutil
from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from tests.media import DETECTOR
from yolotr import YolotrError, load
from yolotr.checkpoints.container import load_detector, save_checkpoint
from yolotr.io.images import read_image
from yolotr.ops.boxes import pairwise_iou
from yolotr.reporting.annotate import Annotator, colour_of, wrap
from yolotr.reporting.fonts import default_font, legible, open_font
from yolotr.system.files import safe_name


@pytest.fixture
def photos(toy, tmp_path):
    return shutil.copytree(toy.parent / "images/val", tmp_path / "photos")


@pytest.fixture
def clip(photos, tmp_path):
    writer = cv2.VideoWriter(str(tmp_path / "clip.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 10, (128, 96))
    for path in sorted(photos.iterdir()):
        writer.write(cv2.imread(str(path)))
    writer.release()
    return tmp_path / "clip.avi"


@pytest.fixture
def detect(cli, trained):
    def run(source, *flags):
        folder = cli.ok("detect", "--weights", trained, "--source", source, "--save-json", *flags)
        return folder, json.loads((folder / "predictions.json").read_text())

    return run


@pytest.fixture
def trained():
    return DETECTOR


def test_every_output_and_the_api_agree(detect, trained, photos):
    folder, entries = detect(photos, "--save-txt", "--save-conf", "--save-crop", "--save-csv")
    paths = sorted(photos.iterdir())
    assert entries == [
        {"image": str(path), "detections": found.to_list()}
        for path, found in zip(paths, load(trained)(paths), strict=True)
    ]
    first = entries[0]["detections"][0]
    assert list(first)[:6] == ["box", "class_id", "name", "confidence", "objectness", "top"] and len(first["top"]) == 5
    assert first["confidence"] == pytest.approx(first["objectness"] * first["top"][0]["probability"], abs=1e-4)
    x1, y1, x2, y2 = first["box"]
    row = [first["class_id"], (x1 + x2) / 256, (y1 + y2) / 192, (x2 - x1) / 128, (y2 - y1) / 96, first["confidence"]]
    np.testing.assert_allclose(np.loadtxt(folder / "labels/0000.txt", ndmin=2)[0], row, atol=1e-3)
    rows = list(csv.DictReader((folder / "predictions.csv").read_text().splitlines()))
    assert (rows[0]["Image Name"], rows[0]["Prediction"]) == ("0000.jpg", first["name"])
    assert len(rows) == len(list(folder.glob("crops/*/*.jpg"))) == sum(len(entry["detections"]) for entry in entries)
    assert read_image(folder / "0000.jpg").shape == (96, 128, 3)


def test_the_api_takes_paths_arrays_and_pil_images(trained, photos):
    model, path = load(trained, precision="fp32"), photos / "0001.jpg"
    array = read_image(path)
    expected = model(path)
    for found in model(
        [str(path), array, Image.fromarray(array), np.dstack([array, np.full_like(array[..., 0], 255)]), array / 255]
    ):
        assert found.names == expected.names != []
        np.testing.assert_allclose(found.boxes, expected.boxes, atol=1e-3)
    assert model([]) == [] and model(np.full((1, 1), 200, np.uint8)).to_list() == []
    with pytest.raises(YolotrError, match="height, width, 3"):
        model(array.transpose(2, 0, 1))


def test_boxes_come_back_in_the_pixels_of_a_larger_picture(trained, photos):
    model, image = load(trained), read_image(photos / "0001.jpg")
    small, large = model(image), model(cv2.resize(image, None, fx=5, fy=5, interpolation=cv2.INTER_NEAREST))
    np.testing.assert_allclose(large.boxes, 5 * small.boxes, atol=0.5)


def test_thresholds_filters_and_augmentation(trained, photos):
    paths = sorted(photos.iterdir())
    plain = load(trained)(paths)
    cut = float(np.median(np.concatenate([found.confidence for found in plain]))) + 1e-4
    wanted = int(plain[0].class_id[0])
    for options, keep in [
        ({"conf_thres": cut}, lambda found: found.confidence > cut),
        ({"classes": wanted}, lambda found: found.class_id == wanted),
        ({"max_det": 1}, lambda found: slice(1)),
    ]:
        assert [f.to_list() for f in load(trained, **options)(paths)] == [f[keep(f)].to_list() for f in plain]
    joined = load(trained, augment=True, iou_thres=0.9, conf_thres=0.5)(paths)
    assert sum(map(len, joined)) > sum(map(len, load(trained, iou_thres=0.9, conf_thres=0.5)(paths)))
    overlaps = np.concatenate([pairwise_iou(a.boxes, b.boxes).max(0) for a, b in zip(plain, joined, strict=True)])
    assert (overlaps > 0.5).mean() > 0.85, "mirrored and shrunk boxes are put back"


def test_globs_lists_and_urls(detect, photos, server):
    assert len(detect(photos / "000[12].*")[1]) == 2
    (photos / "list.txt").write_text(f"0003.jpg\n\n{photos / '0001.jpg'}\n")
    assert [entry["image"][-8:] for entry in detect(photos / "list.txt")[1]] == ["0003.jpg", "0001.jpg"]
    shutil.copy(photos / "0001.jpg", server.folder)
    folder, (entry,) = detect(f"{server.url}/0001.jpg?token=secret")
    assert entry["image"] == f"{server.url}/0001.jpg" and entry["detections"] and (folder / "0001.jpg").exists()


def test_files_with_one_name_keep_their_own_results(detect, photos, tmp_path):
    for number, name in enumerate(["a/x.jpg", "b/x.jpg", "b/x.JPEG"]):
        (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(photos / f"000{number}.jpg", tmp_path / "in" / name)
    folder, _ = detect(tmp_path / "in", "--save-txt")
    assert len({path.read_text() for path in folder.glob("labels/**/*.txt")}) == len(list(folder.glob("[ab]/*"))) == 3


def test_a_video(detect, clip):
    folder, entries = detect(clip, "--vid-stride", 2, "--save-txt")
    assert [entry["frame"] for entry in entries] == [1, 3, 5, 7] and (folder / "labels/clip_3.txt").exists()
    written = cv2.VideoCapture(str(folder / "clip.mp4"))
    assert (written.get(cv2.CAP_PROP_FRAME_COUNT), written.get(cv2.CAP_PROP_FPS)) == (4, 5)


def test_an_unreadable_picture_is_named_and_the_rest_are_done(cli, trained, photos):
    (photos / "0002.jpg").write_bytes(b"")
    code, error = cli.call("detect", "--weights", trained, "--source", photos, "--save-json")
    assert code == 1 and "0002.jpg" in error
    assert len(json.loads((cli.project / "exp/predictions.json").read_text())) == 7


def test_results_never_replace_their_source(cli, trained, photos):
    flags = "--source", photos, "--project", photos.parent, "--name", photos.name, "--exist-ok"
    assert "would overwrite" in cli.fails("detect", "--weights", trained, *flags)


@pytest.mark.parametrize("name", ["../../up", "Ram C/V Citroën", "=1+1", "..", "比亚迪" * 90])
def test_class_names_stay_text(cli, trained, photos, tmp_path, name):
    checkpoint = load_detector(trained)
    checkpoint.model.names = (name,) * 12
    save_checkpoint(tmp_path / "odd.pt", replace(checkpoint))
    folder = cli.ok("detect", "--weights", tmp_path / "odd.pt", "--source", photos, "--save-crop", "--save-csv")
    rows = list(csv.DictReader((folder / "predictions.csv").read_text().splitlines()))
    assert len(list(folder.glob("crops/*/*.jpg"))) == len(rows) > 0
    assert {row["Prediction"] for row in rows} == {"'=1+1" if name == "=1+1" else name}


@given(st.text())
def test_a_safe_name_is_one_plain_path_part(text):
    name = safe_name(text)
    assert name.strip(".") and not set(name) & set("/\\:\0") and len(name.encode()) < 200


@given(st.text("ab Wë", min_size=1, max_size=60), st.integers(20, 200))
def test_wrapped_lines_fit_and_lose_nothing(text, width):
    font = open_font(default_font(), 12)
    lines = wrap(text, font, width)
    assert max(map(font.getlength, lines)) <= width and "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_a_long_name_at_the_edge_stays_whole_inside_the_picture():
    def tag_pixels(box):
        drawn = Annotator(1).draw(np.zeros((96, 128, 3), np.uint8), np.array([box]), np.array([0]), [name])
        return (drawn[..., 2] > colour_of(0)[2]).sum()

    name = "Citroën Grand C4 SpaceTourer Лада 2012"
    assert legible(name, 0)[0] == name and legible("\U000f1234", 7)[0] == "class 7"
    assert tag_pixels([120, 0, 127, 9]) == tag_pixels([0, 80, 9, 95]) > 300
