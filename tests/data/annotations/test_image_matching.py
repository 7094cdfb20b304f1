"""Each annotation gets its own picture, each picture is listed once, and what is left out is named."""

import time
from pathlib import Path

import pytest
from PIL import Image

from tests.sets import CAR, ROW, coco, cvat_xml, labelme, lay_out, objects_in, shape, voc
from yolotr.cli.main import run
from yolotr.data.annotations.image_index import ImageRef
from yolotr.data.annotations.image_matching import match_images
from yolotr.data.annotations.listing import Listing
from yolotr.data.catalog import open_dataset
from yolotr.errors import DataError
from yolotr.system.files import list_files


def paths_in(root):
    return sorted(sample.path.relative_to(root).as_posix() for sample in open_dataset(str(root)).split("all"))


@pytest.mark.parametrize(
    ("written", "present"),
    [
        ("cam1/1.jpg cam1/3.jpg", "cam1/1.jpg masks/3.png"),
        ("cam1/1.jpg cam1/3.jpg", "cam1/1.jpg cam2/3.jpg"),
        ("cam1/3.jpg", "masks/3.png"),
        ("cam1/3.jpg", "cam2/3.png"),
        ("cam1/3.jpg cam2/3.jpg", "cam2/3.jpg"),
        ("cam1/3.jpg cam2/3.jpg", "images/3.jpg"),
        ("a/images/1.jpg a/images/3.jpg", "a/images/1.jpg b/images/3.jpg"),
        ("1.jpg 3.jpg", "images/1.jpg masks/3.jpg"),
        ("3.jpg", "3.jpg.png"),
        ("3.jpg", "SegmentationClass/3.png"),
        ("1.jpg 3.jpg", "images/1.jpg other/3.png"),
        ("1.jpg 3.jpg", "images/1.jpg small/1.jpg small/3.jpg"),
        ("1.jpg 3.jpg", "images/1.jpg images/1.png images/3.png"),
    ],
)
def test_a_missing_picture_is_not_replaced_by_a_namesake(tmp_path, written, present):
    lay_out(tmp_path, {"val.json": coco(*written.split())} | dict.fromkeys(present.split()))
    with pytest.raises(DataError, match=r"there is no picture '\S*3.jpg'"):
        paths_in(tmp_path)


@pytest.mark.parametrize(
    "files",
    [
        {"val/1.xml": voc("1.jpg"), "val/3.xml": voc("3.jpg"), "val/1.jpg": None, "train/3.jpg": None},
        {"val/3.xml": voc("3.jpg"), "train/3.xml": voc("3.jpg"), "train/3.jpg": None},
        {"val/3.xml": voc("1.jpg"), "val/1.xml": voc("1.jpg"), "val/1.jpg": None},
        {"val.json": coco("3.jpg"), "train.json": coco("3.jpg"), "train/3.jpg": None},
        {"data.yaml": "val: val.txt\nnames: [car]", "val.txt": "cam1/images/1.jpg\ncam1/images/3.jpg"}
        | {"cam1/images/1.jpg": None, "images/3.jpg": None, "labels/3.txt": ROW},
    ],
)
def test_nor_by_that_of_another_annotation(tmp_path, files):
    with pytest.raises(DataError, match=r"3\.jpg"):
        open_dataset(str(lay_out(tmp_path, files))).split("val")


@pytest.mark.parametrize(
    ("written", "expected", "others", "is_guess"),
    [
        ("C:\\old\\cam1\\1.JPG C:\\old\\cam2\\1.JPG", "new/cam1/1.jpg new/cam2/1.jpg", "masks/1.png", False),
        ("1.jpg 2.jpg", "a/1.jpg b/2.jpg", "masks/1.png masks/2.png", False),
        ("1.jpg 2.jpg", "val/1.jpg val/2.jpg", "train/1.jpg", False),
        ("images/1.jpg", "images/val/1.jpg", "", False),
        ("old/1.jpg old/2.jpg", "new/1.jpg new/2.jpg", "", True),
        ("1.jpg 2.jpg", "images/1.jpg old/2.jpg", "", True),
        ("1.bmp 2.bmp", "images/1.png images/2.png", "", True),
    ],
)
def test_pictures_that_were_moved_or_converted(tmp_path, caplog, written, expected, others, is_guess):
    lay_out(tmp_path, {"val.json": coco(*written.split())} | dict.fromkeys(f"{expected} {others}".split()))
    assert paths_in(tmp_path) == expected.split()
    assert ("another folder or suffix" in caplog.text) == is_guess


@pytest.mark.parametrize(("labels", "images"), [("{}/xml", "{}/photos"), ("ann/{}", "photos/{}"), ("{}", "{}")])
def test_folders_of_annotations_that_mirror_those_of_pictures(tmp_path, labels, images):
    for camera in ("cam1", "cam2"):
        text = voc("1.jpg").replace("car", camera)
        lay_out(tmp_path, {f"{labels.format(camera)}/1.xml": text, f"{images.format(camera)}/1.jpg": None})
    dataset = open_dataset(str(tmp_path))
    assert [dataset.names[sample.labels.class_id[0]] in sample.path.parts for sample in dataset.split("all")] == [1, 1]


@pytest.mark.parametrize(("file", "name"), [("a.json", "old/cam{}/{}.jpg"), ("labels/cam{}/{}.xml", "{1}.jpg")])
def test_matching_takes_linear_time(file, name):
    root = Path("/no such folder")

    def seconds(cameras):
        listing = Listing(root, root, {root / f"images/cam{n}": ["0.jpg", "1.jpg"] for n in range(cameras)})
        pairs = [(camera, frame) for camera in range(cameras) for frame in (0, 1)]
        references = [ImageRef(root / file.format(*pair), (name.format(*pair),)) for pair in pairs]
        start = time.process_time()
        found = match_images(listing, references).matched
        assert list(found.values()) == [root / "images/cam{}/{}.jpg".format(*pair) for pair in pairs]
        return time.process_time() - start

    assert seconds(3000) < 40 * max(seconds(300), 0.02)


@pytest.mark.parametrize("names", ["ab", "abcdef"])
def test_folders_that_link_to_each_other(tmp_path, names):
    lay_out(tmp_path, {f"{name}/1.jpg": None for name in names})
    for name in names:
        (tmp_path / name / "up").symlink_to(tmp_path.parent)
        for other in names:
            (tmp_path / name / f"0 to {other}").symlink_to(tmp_path / other)
    assert list_files(tmp_path, {".jpg"}) == [tmp_path / name / "1.jpg" for name in names]
    assert len(list_files(tmp_path / "a", {".jpg"})) == len(names)
    assert paths_in(tmp_path) == [f"{name}/1.jpg" for name in names]


def test_data_that_is_made_of_links(tmp_path):
    lay_out(tmp_path, {"disk/a.jpg": None, "pool/b.jpg": None})
    root = lay_out(tmp_path / "set", {"labels/a.txt": ROW, "labels/b.txt": ROW, "classes.txt": "car"})
    (root / "images").symlink_to(tmp_path / "disk")
    (tmp_path / "disk/b.jpg").symlink_to(tmp_path / "pool/b.jpg")
    (root / "knot").symlink_to(root / "knot")
    assert objects_in(root) == {"a.jpg": [CAR], "b.jpg": [CAR]}


YOLO = {"data.yaml": "val: images/val\nnames: [car]", "images/val/a.jpg": None, "labels/val/a.txt": ROW}
LISTED = YOLO | {"data.yaml": "val: val.txt\nnames: [car]", "val.txt": "images/val/a.jpg"}
VOC = {"Annotations/a.xml": voc("a.jpg"), "ImageSets/Main/val.txt": "a", "JPEGImages/a.jpg": None}
CVAT_LINE = """<image name="a.jpg"><box label="car" xtl="1" ytl="1" xbr="9" ybr="9"/><polyline label="car"/></image>"""


@pytest.mark.parametrize(
    ("files", "named"),
    [
        (YOLO | {"labels/val/lost.txt": ROW}, "lost.txt"),
        (YOLO | {"labels/val/cam2/lost.txt": ROW}, "lost.txt"),
        (YOLO | {"images/val/b.cr2": "raw"}, "b.cr2"),
        (YOLO | {"labels/val/a.txt": ROW + ROW}, "a.txt, line 2"),
        (YOLO | {"labels/val/a.txt": ROW + "0 .5 .5 0 0"}, "a.txt, line 2"),
        (YOLO | {"images/val/a.png": None}, "a.png"),
        (YOLO | {"images/testing/b.jpg": None}, "testing"),
        (YOLO | {"data.yaml": YOLO["data.yaml"] + "\nnight: images/night", "images/night/b.jpg": None}, "night"),
        (LISTED | {"images/val/b.jpg": None, "labels/val/b.txt": ROW}, "b.jpg"),
        (YOLO | {"data.yaml": YOLO["data.yaml"] + "\ntest: gone\nroboflow: {version: 1}"}, "gone"),
        (YOLO | {"data.yaml": "val: images/val\nnames: [car, Car]"}, "car, Car"),
        (LISTED | {"labels/val/lost.txt": ROW}, "lost.txt"),
        ({"classes.txt": "car", "val/a.txt": ROW, "val/a.jpg": None, "todo/b.jpg": None}, "b.jpg"),
        (VOC | {"JPEGImages/b.jpg": None}, "b.jpg"),
        (VOC | {"JPEGImages/b.jpg": None, "Annotations/b.xml": voc("b.jpg")}, "b.xml"),
        ({"val.json": coco("a.jpg"), "a.jpg": None, "more/b.jpg": None}, "b.jpg"),
        ({"val.json": coco("a.jpg"), "a.jpg": None, "b.pdf": "%PDF"}, "b.pdf"),
        ({"val.xml": cvat_xml(CVAT_LINE), "a.jpg": None}, "shape 2"),
        ({"val/a.json": labelme("a.jpg"), "val/a.jpg": None, "val/b.jpg": None}, "b.jpg"),
        (
            {"val/a.json": labelme("a.jpg", [shape("circle", [9, 9], [9, 5]), shape("rectangle", [1, 1], [1, 1])])}
            | {"val/a.jpg": None},
            "a.json, shape 2",
        ),
        ({"val/red/a.jpg": None, "val/red/b.mov": "video"}, "b.mov"),
        ({"val/red/a.jpg": None, "extra/red/b.jpg": None}, "extra"),
        (
            {"split_0.json": {"train": {"a.jpg": 1}, "val": {"b.jpg": 1}, "tset": {"c.jpg": 1}}}
            | dict.fromkeys(["a.jpg", "b.jpg", "c.jpg"]),
            "tset",
        ),
    ],
)
def test_nothing_is_left_out_in_silence(tmp_path, caplog, capsys, files, named):
    open_dataset(str(lay_out(tmp_path, files))).split("val")
    assert "(1): " in caplog.text
    assert named in caplog.text
    assert run("check", [str(tmp_path)]) == 0
    printed = capsys.readouterr().out
    assert named in printed
    assert "No problems" not in printed


def test_check_finds_a_copy_that_was_resized(tmp_path, capsys):
    lay_out(tmp_path, dict.fromkeys(["train/red/a.png", "train/blue/b.png", "val/red/c.png"]))
    Image.open(tmp_path / "train/red/a.png").resize((130, 65)).save(tmp_path / "val/red/small.jpg", quality=70)
    assert run("check", [str(tmp_path)]) == 0
    printed = capsys.readouterr().out
    assert "look the same in several splits (1)" in printed
    assert "small.jpg" in printed
