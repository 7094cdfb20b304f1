"""Only what really is class folders is read as such, with all of its splits."""

import shutil

import pytest

from tests.sets import CAR, ROW, lay_out, objects_in
from yolotr.data.catalog import open_dataset
from yolotr.errors import DataError

CLASSES = dict.fromkeys(["bus/1.jpg", "bus/2.jpg", "car/3.jpg"])
RUNS = {"runs/detect/exp/a.jpg": None, "old/exp/opt.yaml": "a: 1", "old/exp/hyp.yaml": "a: 1", "old/exp/b.jpg": None}


@pytest.mark.parametrize(
    "splits",
    [
        {"training": "train", "validation": "val", "testing": "test"},
        {"Train": "train", "VALID": "val"},
        {"train_set": "train", "val-images": "val", "test set": "test"},
        {"train": "train", "val": "val", "valid": "val"},
        {"seg_train/seg_train": "train", "seg_val/seg_val": "val"},
    ],
)
def test_spellings_of_splits(tmp_path, splits):
    for folder in splits:
        lay_out(tmp_path / folder, CLASSES)
    dataset = open_dataset(str(tmp_path))
    assert dataset.names == ("bus", "car")
    found = {sample.path.parents[1]: split for split in dataset.readers for sample in dataset.split(split)}
    assert found == {tmp_path / folder: split for folder, split in splits.items()}


@pytest.mark.parametrize(
    ("extra", "names"),
    [
        ({"train/4.jpg": None, "test tube/5.jpg": None}, ("bus", "car", "test tube", "train")),
        ({"train station/night/4.jpg": None}, ("bus", "car", "train station")),
        ({"runs/detect/exp/a.jpg": None, "exp/opt.yaml": "a: 1", "exp/hyp.yaml": "a: 1"}, ("bus", "car")),
        ({"out/.yolotr-results": "", "out/a.jpg": None}, ("bus", "car")),
        ({"runs/mine/a.jpg": None, "masks/1.jpg": None}, ("bus", "car", "masks")),
        ({"classes.txt": "car\nbus", "bus/1.txt": "A bus at night"}, ("bus", "car")),
    ],
)
def test_what_is_a_class(tmp_path, extra, names):
    assert open_dataset(str(lay_out(tmp_path, CLASSES | extra))).names == names


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (dict.fromkeys(["photos/1.jpg", "photos/2.jpg"]), "expected train/CLASS"),
        (dict.fromkeys(["train/bus/1.jpg", "train/bus/2.jpg"]), "the only class"),
        (dict.fromkeys(["train/images/1.jpg", "train/more/1.png"]), "'images' is not a class"),
        (dict.fromkeys(["train/1.jpg", "val/2.jpg"]), "a folder for each class"),
        (dict.fromkeys(["train_set/1.jpg", "other/2.jpg"]), "a folder for each class"),
        (dict.fromkeys(["cars_train/1.jpg", "cars_test/2.jpg", "archive/3.jpg"]), "a folder for each class"),
        (dict.fromkeys(["bus/train/1.jpg", "bus/test/2.jpg", "car/train/3.jpg"]), "a split inside a class"),
        (dict.fromkeys(["photos/1.jpg", "masks/1.png"]), "the masks of other pictures"),
        (CLASSES | {"bus/1.txt": ""}, "1.txt seems to hold boxes"),
        (CLASSES | {"bus/1.txt": ROW}, "YOLO labels"),
        (CLASSES | {"bus/1.txt": "Car 0.0 0 -1.5 10 20 30 40"}, "1.txt seems to hold boxes"),
        (CLASSES | {"bus/_annotations.csv": "filename,class,xmin,ymin,xmax,ymax"}, "seems to hold boxes"),
        (CLASSES | {"via.json": {"1.jpg": {"regions": []}}}, "via.json seems to hold boxes"),
        ({"runs/train/exp/a.jpg": None, "runs/val/exp/a.jpg": None}, "results of runs"),
    ],
)
def test_other_folders_are_refused(tmp_path, files, cause):
    with pytest.raises(DataError, match=cause):
        open_dataset(str(lay_out(tmp_path, files)))


def test_the_pictures_of_a_detection_set_alone_are_refused(tmp_path):
    lay_out(tmp_path / "images", CLASSES)
    lay_out(tmp_path, {"labels/bus/1.txt": ROW})
    with pytest.raises(DataError, match="give the folder that holds both"):
        open_dataset(str(tmp_path / "images"))


def test_results_inside_a_detection_set_are_no_pictures_of_it(tmp_path):
    lay_out(tmp_path, {"data.yaml": "val: .\nnames: [car]", "car.jpg": None, "car.txt": ROW} | RUNS)
    assert objects_in(tmp_path) == {"car.jpg": [CAR]}


@pytest.mark.parametrize("files", [{"classes.txt": "car", "a.jpg": None, "a.txt": ROW}, {"val/car/a.jpg": None}])
def test_a_data_set_stays_one_when_results_are_written_into_it(tmp_path, files):
    lay_out(tmp_path, files | {"metrics.json": "{}", "confusion_matrix.csv": "car"})
    assert list(objects_in(tmp_path)) == ["a.jpg"]


def test_a_split_may_link_to_another(tmp_path):
    lay_out(tmp_path / "train", CLASSES)
    (tmp_path / "val").symlink_to(tmp_path / "train")
    assert len(open_dataset(str(tmp_path)).split("val")) == 3


@pytest.mark.parametrize(("levels", "classes"), [("", ""), ("set", "set"), ("", "set")])
def test_the_levels_in_a_zip(tmp_path, levels, classes):
    lay_out(tmp_path / "content" / classes, CLASSES)
    lay_out(tmp_path / "content" / levels, {"levels.yaml": "kind: {road: [bus, car]}"})
    archive = shutil.make_archive(str(tmp_path / "set"), "zip", tmp_path / "content")
    assert open_dataset(archive).taxonomy == {"kind": {"bus": "road", "car": "road"}}
