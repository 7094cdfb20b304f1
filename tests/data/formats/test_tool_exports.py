"""What each labelling tool writes gives its boxes, as a folder, as the annotation file and as a zip."""

import base64
import io
import shutil
import zipfile

import numpy as np
import pytest
from PIL import Image

from tests.sets import CAR, ROW, coco, cvat_xml, labelme, lay_out, objects_in, region, shape, studio_task, voc
from yolotr.cli.main import run
from yolotr.data.catalog import open_dataset
from yolotr.errors import DataError

BOX = '<box label="car" xtl="80" ytl="30" xbr="120" ybr="70"'
IMAGES = {"images/a.jpg": None, "images/b.jpg": None}
LABELS = {"labels/a.txt": ROW, "labels/b.txt": ROW}
FROM_ZERO = "<bndbox><xmin>80</xmin><ymin>30</ymin><xmax>120</xmax><ymax>70</ymax></bndbox>"
CVAT_SOURCE = "<source><database>Unknown</database><annotation>Unknown</annotation><image>Unknown</image></source>"
NOTES = {"categories": [{"id": 0, "name": "car"}], "info": {"contributor": "Label Studio"}}
MINIMAL = region()["value"] | {"original_width": 200, "original_height": 100}
TURNED = ("car", 90, 30, 110, 70)
"""A car of 40x20 in the middle, after a quarter turn."""


def beside(folder, stems="ab"):
    return {f"{folder}{stem}.{suffix}": content for stem in stems for suffix, content in (("txt", ROW), ("jpg", None))}


def cvat_images(shapes=BOX + "/>", stems="ab"):
    return "".join(f'<image name="{stem}.jpg" width="200" height="100">{shapes}</image>' for stem in stems)


EXPORTS = {
    "labelImg": {"classes.txt": "car\r\nvan\r\n\r\n", **beside("")},
    "labelImg, saved elsewhere": {"labels/classes.txt": "car", "labels/a.txt": ROW, "labels/b.txt": ROW}
    | {"photos/a.jpg": None, "photos/b.jpg": None},
    "Darknet": {
        "obj.data": "classes= 1\ntrain = data/train.txt\nnames = data/obj.names\nbackup = b/",
        "obj.names": "car\n",
        "train.txt": "data/obj_train_data/a.jpg\ndata/obj_train_data/b.jpg\n",
        **beside("obj_train_data/"),
    },
    "Darknet without obj.data": {"obj.names": "car", "train.txt": "/old/obj/a.jpg\n/old/obj/b.jpg", **beside("obj/")},
    "Roboflow Darknet": {"train/_darknet.labels": "car", "valid/_darknet.labels": "car", "README.roboflow.txt": "Hi"}
    | beside("train/", "a")
    | beside("valid/", "b"),
    "supervision": {"data.yaml": "names:\n- car\nnc: 1", **IMAGES, **LABELS},
    "a YAML of any name": {"cars.yaml": "train: images\nnames: [car]", **IMAGES, **LABELS},
    "CVAT Ultralytics tracks": {
        "data.yaml": "Train: Train.txt\nValidation: Validation.txt\nnames:\n  0: car\npath: .",
        "Train.txt": "data/images/Train/a.jpg",
        "Validation.txt": "data/images/Validation/b.jpg",
        "images/Train/a.jpg": None,
        "images/Validation/b.jpg": None,
        "labels/Train/a.txt": "0 .5 .5 .2 .4 90",
        "labels/Validation/b.txt": "0 .5 .5 .2 .4 45",
    },
    "CVAT XML": {"annotations.xml": cvat_xml(cvat_images()), **IMAGES},
    "CVAT COCO": {"annotations/instances_default.json": coco("a.jpg", "b.jpg", attributes={"rotation": 0.0})}
    | {"images/default/a.jpg": None, "images/default/b.jpg": None},
    "Darknet, with a subset of any name": {
        "obj.data": "classes = 1\nday = data/day.txt\nnames = data/obj.names",
        "obj.names": "car",
        **beside("obj_day_data/"),
    },
    "CVAT COCO keypoints": {"annotations/person_keypoints_default.json": coco("a.jpg", "b.jpg"), **IMAGES},
    "CVAT VOC": {f"Annotations/{stem}.xml": voc(f"{stem}.jpg", FROM_ZERO, CVAT_SOURCE) for stem in "ab"}
    | {"ImageSets/Main/Train.txt": "a", "ImageSets/Main/Validation.txt": "b", "labelmap.txt": "car:0,0,0::"}
    | {"JPEGImages/a.jpg": None, "JPEGImages/b.jpg": None},
    "LabelMe": {f"labels/{stem}.json": labelme(f"..\\images\\{stem}.jpg") for stem in "ab"} | IMAGES,
    "LabelMe, renamed": {"images/a.json": labelme("b.jpg"), "images/b.json": labelme("old.jpg"), **IMAGES},
    "Label Studio JSON": {
        "project-1.json": [
            studio_task("/data/upload/1/0a1b2c3d-a.jpg"),
            studio_task("/data/local-files/?d=my%20set%5Cimages%5Cb.jpg", task_id=2),
        ],
        **IMAGES,
    },
    "Label Studio JSON-MIN": {
        "min.json": [{"image": f"s3://bucket/{stem}.jpg", "id": stem, "label": [MINIMAL]} for stem in "ab"],
        **IMAGES,
    },
    "Label Studio YOLO": {"notes.json": NOTES, "classes.txt": "car\n", **IMAGES, **LABELS},
    "Label Studio YOLO, with the original pictures": {"classes.txt": "car\n", "notes.json": NOTES, **IMAGES}
    | {"labels/0a1b2c3d-a.txt": ROW, "labels/1a1b2c3d__b.txt": ROW},
    "Label Studio COCO": {
        "result.json": coco("../../media/upload/1/0a1b2c3d-a.jpg", "images\\b.jpg") | {"info": NOTES["info"]},
        **IMAGES,
    },
    "Label Studio VOC": {
        f"Annotations/{stem}.xml": voc(f"{stem}.jpg", FROM_ZERO, "<owner><name>Label Studio</name></owner>")
        for stem in "ab"
    }
    | IMAGES,
}
"""Each has a car in `a.jpg` and in `b.jpg`. Its first file is one that a user may give."""


@pytest.mark.parametrize("tool", EXPORTS)
def test_an_export_as_folder_file_and_zip(tmp_path, capsys, tool):
    root = lay_out(tmp_path / "set", EXPORTS[tool])
    archive = shutil.make_archive(str(tmp_path / "export"), "zip", tmp_path, "set")
    before = set(root.rglob("*"))
    for data in (root, root / next(iter(EXPORTS[tool])), archive):
        assert objects_in(data) == {"a.jpg": [CAR], "b.jpg": [CAR]}
    assert run("check", [str(root)]) == 0
    assert capsys.readouterr().out.endswith("No problems\n")
    assert set(root.rglob("*")) == before


@pytest.mark.parametrize("tool", ["Roboflow Darknet", "CVAT Ultralytics tracks", "CVAT VOC"])
def test_an_export_keeps_its_splits(tmp_path, tool):
    assert list(objects_in(lay_out(tmp_path, EXPORTS[tool]), "val")) == ["b.jpg"]


def test_a_zip_from_powershell(tmp_path):
    root = lay_out(tmp_path / "set", EXPORTS["supervision"])
    with zipfile.ZipFile(tmp_path / "set.zip", "w") as archive:
        for name in EXPORTS["supervision"]:
            archive.writestr(name.replace("/", "\\"), (root / name).read_bytes())
    assert objects_in(tmp_path / "set.zip") == objects_in(root)


def only_objects(folder, name, content):
    return objects_in(lay_out(folder, {f"val/{name}": content, "val/a.jpg": None}))["a.jpg"]


def png_text(pixels):
    stream = io.BytesIO()
    Image.fromarray(pixels).save(stream, "PNG")
    return base64.b64encode(stream.getvalue()).decode()


@pytest.mark.parametrize(
    "shapes",
    [
        [shape("rectangle", [120, 30], [80, 70])],
        [shape("rectangle", [80, 30], [120, 30], [120, 70], [80, 70])],
        [shape("polygon", [80, 30], [120, 40], [100, 70])],
        [shape("oriented_rectangle", [100, 30], [120, 50], [100, 70], [80, 50])],
        [shape("circle", [100, 50], [112, 66])],
        [shape("mask", [75, 25], [124, 74], mask=png_text(np.pad(np.ones((40, 40), np.uint8), 5)))],
        [shape("polygon", [80, 30], [90, 30], [90, 40], group_id=0), shape("polygon", [99, 60], [120, 70], group_id=0)],
        [shape("rectangle", [80, 30], [120, 70], group_id=1), shape("point", [5, 5], label="nose", group_id=1)],
        [shape("rectangle", [80, 30], [120, 70]), shape("polygon", [1, 1], [9, 9], [1, 9], label="__ignore__")],
    ],
)
def test_labelme_shapes(tmp_path, shapes):
    assert only_objects(tmp_path, "a.json", labelme("a.jpg", shapes)) == [CAR]


def test_labelme_with_the_picture_inside(tmp_path):
    lay_out(tmp_path, {"val/a.json": labelme("C:\\gone\\a.png", image_data=png_text(np.zeros((100, 200), np.uint8)))})
    assert objects_in(tmp_path) == {"a.png": [CAR]}


@pytest.mark.parametrize(
    ("shapes", "expected"),
    [
        ('<box label="car" xtl="80" ytl="40" xbr="120" ybr="60" rotation="90.00"/>', [TURNED]),
        ('<ellipse label="car" cx="100" cy="50" rx="20" ry="10" rotation="270"/>', [TURNED]),
        ('<ellipse label="car" cx="100" cy="50" rx="20" ry="20" rotation="45"/>', [CAR]),
        ('<mask label="car" rle="0, 1600" left="80" top="30" width="40" height="40"/><tag label="night"/>', [CAR]),
        (
            '<polygon label="car" points="80,30;90,30;90,40" group_id="1"/>'
            '<polygon label="car" points="99,60;120,70;99,70" group_id="1"/>',
            [CAR],
        ),
        (
            f'{BOX} group_id="1"/><box label="car" xtl="1" ytl="2" xbr="3" ybr="4" group_id="1"/>',
            [CAR, ("car", 1, 2, 3, 4)],
        ),
        (
            '<skeleton label="car"><points label="wheel" points="80,30"/><points label="wheel" points="120,70"/>'
            '<points label="wheel" outside="1" points="0,0"/></skeleton>',
            [CAR],
        ),
    ],
)
def test_cvat_shapes(tmp_path, shapes, expected):
    assert only_objects(tmp_path, "annotations.xml", cvat_xml(cvat_images(shapes, "a"))) == expected
    assert open_dataset(str(tmp_path)).names == ("van", "car")


def test_a_cvat_project_has_a_split_for_each_subset(tmp_path):
    body = "".join(f'<image name="a.jpg" subset="{name}">{BOX}/></image>' for name in ("Train", "Validation"))
    lay_out(tmp_path, {"annotations.xml": cvat_xml(body), "images/Train/a.jpg": None, "images/Validation/a.jpg": None})
    assert [sample.path.parent.name for sample in open_dataset(str(tmp_path)).split("val")] == ["Validation"]


def test_cvat_subsets_with_the_same_frame_names(tmp_path):
    for subset in ("day", "night"):
        lay_out(tmp_path, {f"annotations/instances_{subset}.json": coco("0.png"), f"images/{subset}/0.png": None})
    assert [sample.path.parent.name for sample in open_dataset(str(tmp_path)).split("all")] == ["day", "night"]


def cvat_video(folder, frames):
    shapes = f'{BOX} frame="1"/><box frame="3" xtl="100" ytl="30" xbr="140" ybr="70"/>{BOX} frame="4" outside="1"/>'
    meta = "<size>6</size><start_frame>0</start_frame><stop_frame>5</stop_frame>"
    text = cvat_xml(f'<track id="0" label="car">{shapes}</track>', meta)
    return lay_out(folder, {"annotations.xml": text} | dict.fromkeys(frames))


@pytest.mark.parametrize("pattern", ["images/frame_{:06}.PNG", "photo {}.jpg"])
def test_cvat_tracks(tmp_path, pattern):
    found = objects_in(cvat_video(tmp_path, map(pattern.format, range(6))))
    moving = [[("car", x, 30, x + 40, 70)] for x in (80, 90, 100)]
    assert [found[name] for name in sorted(found)] == [[], *moving, [], []]


@pytest.mark.parametrize(("frames", "cause"), [((), "Save images"), (range(1, 7), "counts frames from 0 to 5")])
def test_cvat_tracks_without_their_frames(tmp_path, frames, cause):
    with pytest.raises(DataError, match=cause):
        objects_in(cvat_video(tmp_path, [f"frame_{frame:06}.jpg" for frame in frames]))


RLE = {"size": [100, 200], "counts": [8030, *[40, 60] * 39, 40, 8030]}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"bbox": [80, 40, 40, 20], "segmentation": [], "attributes": {"rotation": 90.0}}, TURNED),
        ({"bbox": [80, 30, 40, 40], "segmentation": RLE, "attributes": {"rotation": 30.0}}, CAR),
        ({"bbox": [100, 50, 28, 28, 45], "segmentation": [[100, 30, 120, 50, 100, 70, 80, 50]]}, CAR),
        ({"bbox": [], "segmentation": RLE}, CAR),
        ({"iscrowd": 1, "segmentation": RLE, "attributes": {"occluded": False}}, CAR),
        ({"bbox": None, "keypoints": [80, 30, 2, 0, 0, 0, 120, 70, 1]}, CAR),
    ],
)
def test_coco_objects(tmp_path, fields, expected):
    assert only_objects(tmp_path, "boxes.json", coco("a.jpg", **fields)) == [expected]


@pytest.mark.parametrize(
    ("geometry", "expected"),
    [
        ("<robndbox><cx>100</cx><cy>50</cy><w>40</w><h>20</h><angle>1.5708</angle></robndbox>", TURNED),
        (
            "<bndbox><xmin>81</xmin><ymin>41</ymin><xmax>120</xmax><ymax>60</ymax></bndbox>"
            "<attributes><attribute><name>rotation</name><value>90.0</value></attribute></attributes>",
            TURNED,
        ),
        (
            "<polygon><pt><x>80</x><y>40</y></pt><pt><x>120</x><y>60</y></pt></polygon>"
            "<attributes>occluded=no, rotation=90.0</attributes>",
            TURNED,
        ),
        ("<polygon><x1>80</x1><y1>30</y1><x2>120</x2><y2>40</y2><x3>99</x3><y3>70</y3></polygon>", CAR),
    ],
)
def test_voc_objects(tmp_path, geometry, expected):
    assert only_objects(tmp_path, "a.xml", voc("a.jpg", geometry)) == [expected]


OTHER = region({"x": 1, "y": 1, "width": 5, "height": 5})


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        ([[region({"x": 55, "y": 30, "width": 20, "height": 20, "rotation": 90})]], TURNED),
        ([[region({"x": 50, "y": 50, "radiusX": 10, "radiusY": 10, "rotation": 90}, kind="ellipselabels")]], TURNED),
        ([[region({"points": [[40, 30], [60, 40], [50, 70]]}, kind="polygonlabels")]], CAR),
        ([[region(kind="rectangle", id="x"), region(kind="labels", id="x")]], CAR),
        ([[region(size=(1000, 2000))]], CAR),
        ([[region(), region({"x": 1, "y": 1, "width": 0.3}, kind="keypointlabels")]], CAR),
        ([[region()], {"result": [OTHER], "was_cancelled": True}], CAR),
        ([{"result": [region()], "updated_at": "2024-02-01"}, {"result": [OTHER], "updated_at": "2024-01-01"}], CAR),
        ([{"result": [region()], "ground_truth": True}, {"result": [OTHER], "updated_at": "2024-01-01"}], CAR),
    ],
)
def test_label_studio_regions(tmp_path, results, expected):
    assert only_objects(tmp_path, "export.json", [studio_task("/data/upload/1/a.jpg", results)]) == [expected]


def test_label_studio_tells_background_from_not_annotated(tmp_path):
    tasks = [studio_task("/data/upload/2/0a1b2c3d-my_car_1.jpg"), studio_task("b.jpg", [[]], 2)]
    tasks.append(studio_task("c.jpg", [], 3))
    lay_out(tmp_path, {"val.json": tasks} | dict.fromkeys(["my car (1).jpg", "b.jpg", "c.jpg"]))
    assert objects_in(tmp_path) == {"my car (1).jpg": [CAR], "b.jpg": []}


def test_labelimg_numbers_the_classes_of_each_folder_anew(tmp_path):
    lay_out(tmp_path, {"train/classes.txt": "van\ncar", "val/classes.txt": "car\nvan"})
    lay_out(tmp_path, beside("train/", "a") | beside("val/", "b"))
    assert objects_in(tmp_path) == {"a.jpg": [("van", *CAR[1:])], "b.jpg": [CAR]}


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("red\xa0car", ("red car",)),
        ("\ufeff\ncar \r\n#2\n\n", ("car", "#2")),
        ("1: van\n0: car", ("car", "van")),
        ("1 euro\n2 euro", None),
    ],
)
def test_files_of_names(tmp_path, text, names):
    lay_out(tmp_path, {"classes.txt": text, **beside("")})
    assert open_dataset(str(tmp_path)).names == (names or tuple(text.splitlines()))


def test_of_two_formats_one_is_read_and_the_other_named(tmp_path, caplog):
    xml = cvat_xml(cvat_images(BOX.replace("car", "van") + "/>"))
    lay_out(tmp_path, {"annotations.xml": xml, "instances.json": coco("a.jpg", "b.jpg"), **IMAGES})
    assert objects_in(tmp_path)["a.jpg"] == [CAR]
    assert "annotations.xml" in caplog.text
    assert objects_in(tmp_path / "annotations.xml")["a.jpg"][0][0] == "van"


def test_one_voc_file_does_not_hide_many_yolo_files(tmp_path, caplog):
    lay_out(tmp_path, {"a.xml": voc("a.jpg"), "classes.txt": "car", **beside("", "abcd")})
    assert len(objects_in(tmp_path)) == 4
    assert "a.xml" in caplog.text


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.json": [studio_task("a.jpg", [[region(size=(10**400, 200))]])], **IMAGES}, "a.json, task 1"),
        (IMAGES | LABELS, "nothing names their classes"),
        ({"classes.txt": "car\n\nvan", **beside("")}, "classes.txt, line 2: an empty line"),
        ({"a.names": "car", "b.names": "van", **beside("")}, "name different classes"),
        ({"data.yaml": "names: [car]", **IMAGES}, "gives no `train`"),
        ({"data.yaml": "names: [car]\ntrian: images", **IMAGES, **LABELS}, "`trian` is not a split"),
        ({"data.yaml": "names: [car]\ntrain: a\nvla: b", **beside("a/"), **beside("b/")}, "did you mean `val`"),
        ({"data.yaml": "names: [car]\ntrain: images\nkpt_shap: [1, 2]"}, "did you mean `kpt_shape`"),
        ({"a.json": coco("a.jpg", bbox=[1, 2, 30, 40, 0.5]), **IMAGES}, "annotation 0: `bbox` has an angle"),
        ({"all.json": coco("a.jpg", "b.jpg"), "train.json": coco("a.jpg", "b.jpg"), **IMAGES}, "also annotated by"),
        ({"images/a.json": labelme("a.jpg"), "images/b.json": '{"version":', **IMAGES}, "b.json, line 1: broken"),
        ({"images/a.json": labelme("a.jpg", size=(50, 100)), **IMAGES}, "says 100x50"),
    ],
)
def test_what_is_ambiguous_or_broken_is_refused(tmp_path, files, cause):
    with pytest.raises(DataError, match=cause):
        objects_in(lay_out(tmp_path, files))


@pytest.mark.parametrize("single_class", [False, True])
def test_one_picture_can_be_scored(tmp_path, single_class):
    lay_out(tmp_path, {"classes.txt": "car\nvan", **beside("", "a")})
    assert len(open_dataset(str(tmp_path), single_class).split("all")) == 1
