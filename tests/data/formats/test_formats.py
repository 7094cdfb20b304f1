"""Each format, and each ordinary way of saving it, gives what the clean YOLO set gives."""

import io
import json
import shutil
import struct
import zlib
from pathlib import Path

import numpy as np
import pillow_heif
import pytest
import yaml
from PIL import Image
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from tests.helpers import QUICK, TINY, detections, metrics
from yolotr import load
from yolotr.cli.main import run
from yolotr.data.catalog import open_dataset
from yolotr.errors import YolotrError
from yolotr.io.images import read_image, read_size, write_image
from yolotr.metrics.detection import DetectionEvaluator
from yolotr.structures import Labels


def objects(data, split):
    dataset = open_dataset(str(data))
    return {
        s.path.stem: sorted(
            (dataset.names[i], *box) for i, box in zip(s.labels.class_id, s.labels.boxes.round(2).tolist(), strict=True)
        )
        for s in dataset.split(split)
    }


def assert_same_objects(data, toy):
    for split in ("train", "val"):
        found, expected = objects(data, split), objects(toy, split)
        assert found.keys() == expected.keys()
        for key, rows in expected.items():
            assert [pytest.approx(row, abs=0.02) for row in rows] == found[key]


def as_coco(toy, split, pictures, file, category=lambda i: 3 * i + 1, extra=()):
    dataset, content = open_dataset(str(toy)), {"images": [], "annotations": []}
    pictures.mkdir(parents=True, exist_ok=True)
    for number, sample in enumerate(dataset.split(split), 100):
        shutil.copy(sample.path, pictures)
        content["images"].append({"id": number, "file_name": sample.path.name, "width": 128, "height": 96})
        for (x1, y1, x2, y2), i in zip(sample.labels.boxes.tolist(), sample.labels.class_id.tolist(), strict=True):
            row = {"image_id": number, "category_id": category(i), "bbox": [x1, y1, x2 - x1, y2 - y1]}
            content["annotations"].append(row | {"id": len(content["annotations"]) + 1})
    categories = [{"id": category(i), "name": name, "supercategory": "cars"} for i, name in enumerate(dataset.names)]
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(content | {"categories": [*extra, *categories[::-1]]}), encoding="utf-8-sig")
    return file


def voc_text(name, rows, size=(128, 96)):
    body = "".join(
        f"<object><name>{label}</name><difficult>{hard}</difficult><bndbox><xmin>{x1 + 1}</xmin><ymin>{y1 + 1}</ymin>"
        f"<xmax>{x2}</xmax><ymax>{y2}</ymax></bndbox><part><name>wheel</name></part></object>"
        for label, x1, y1, x2, y2, hard in rows
    )
    sizes = f"<size><width>{size[0]}</width><height>{size[1]}</height></size>"
    return f"<annotation><filename>{name}</filename>{sizes}{body}</annotation>"


def test_coco_as_published_keeps_its_ids_through_training(cli, toy, tmp_path):
    for split in ("train", "val"):
        file = as_coco(
            toy, split, tmp_path / f"coco/{split}2017", tmp_path / f"coco/annotations/instances_{split}2017.json"
        )
        shutil.copy(file, file.with_name(f"captions_{split}2017.json"))
    for data in (tmp_path / "coco", file):
        assert_same_objects(data, toy)
    best = cli.ok("train", *QUICK, "--data", file, "--epochs", 1) / "weights/best.pt"
    written = json.loads(
        (cli.ok("val", "--weights", best, "--data", file, "--save-json", "--noplots") / "annotations.json").read_text()
    )
    assert [row["id"] for row in written["categories"]] == list(range(1, 36, 3)) and written["images"][0]["id"] == 100
    assert run("export", ["--weights", str(best)]) == 0
    for weights in (best, best.with_suffix(".onnx")):
        row = load(weights, conf_thres=0, max_det=1)(tmp_path / "coco/val2017/0000.jpg").to_list()[0]
        assert row["category_id"] == 3 * open_dataset(str(toy)).names.index(row["name"]) + 1


def test_roboflow_exports_as_downloaded(toy, tmp_path):
    parent = [{"id": 0, "name": "cars", "supercategory": "none"}]
    for split, folder in (("train", "train"), ("val", "valid")):
        as_coco(
            toy,
            split,
            tmp_path / "coco" / folder,
            tmp_path / "coco" / folder / "_annotations.coco.json",
            lambda i: i + 1,
            parent,
        )
        for kind in ("images", "labels"):
            shutil.copytree(toy.parent / kind / split, tmp_path / "yolo" / folder / kind)
    config = {key: f"../{folder}/images" for key, folder in (("train", "train"), ("val", "valid"), ("test", "test"))}
    (tmp_path / "yolo/data.yaml").write_text(
        yaml.safe_dump(yaml.safe_load(toy.read_text()) | config | {"roboflow": {"version": 1}})
    )
    for name in ("coco", "yolo"):
        archive = shutil.make_archive(str(tmp_path / f"{name}.v1i"), "zip", tmp_path / name)
        assert_same_objects(archive, toy)
        assert len(open_dataset(archive).names) == 12
    assert_same_objects(tmp_path / "coco/train/_annotations.coco.json", toy)
    shutil.rmtree(tmp_path / "yolo/valid")
    train, val = (objects(tmp_path / "yolo", split) for split in ("train", "val"))
    assert (len(train), len(val)) == (22, 2) and train | val == objects(tmp_path / "yolo", "all") == objects(
        toy, "train"
    )


@pytest.mark.parametrize("layout", ["devkit", "folders"])
def test_voc(toy, tmp_path, layout):
    for split in ("train", "val"):
        for stem, rows in objects(toy, split).items():
            name = f"{split}{stem}" if layout == "devkit" else stem
            pictures, labels = ("VOC2012/JPEGImages", "VOC2012/Annotations") if layout == "devkit" else (split, split)
            write_image(tmp_path / pictures / f"{name}.JPG", read_image(toy.parent / f"images/{split}/{stem}.jpg"))
            (tmp_path / labels).mkdir(exist_ok=True)
            text = voc_text("C:\\old\\name.jpg", [*((*row, 0) for row in rows), (rows[0][0], 1, 1, 9, 9, 1)])
            (tmp_path / labels / f"{name}.xml").write_text(text, encoding="utf-8-sig")
            if layout == "devkit":
                (tmp_path / "VOC2012/ImageSets/Main").mkdir(parents=True, exist_ok=True)
                for listed in (split.replace("train", "other"), "trainval"):
                    with (tmp_path / f"VOC2012/ImageSets/Main/{listed}.txt").open("a") as file:
                        file.write(f"{name}\r\n")
    for split in ("train", "val"):
        assert [[pytest.approx(row, abs=0.02) for row in rows] for rows in objects(toy, split).values()] == list(
            objects(tmp_path, split).values()
        )
    assert all(len(sample.difficult) == 1 for sample in open_dataset(str(tmp_path)).split("val"))


def test_real_labelimg_files(real):
    samples = open_dataset(str(real("formats") / "groceries_voc")).split("all")
    assert len(samples) == 25 and all(len(sample.labels) for sample in samples)


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
def test_boxes_drawn_before_the_exif_turn_follow_the_picture(tmp_path, orientation):
    pixels, exif = np.zeros((40, 60, 3), np.uint8), Image.Exif()
    pixels[5:15, 10:30], exif[274] = 255, orientation
    (tmp_path / "val").mkdir()
    Image.fromarray(pixels).save(tmp_path / "val/a.jpg", exif=exif, quality=100)
    (tmp_path / "val/a.xml").write_text(voc_text("a.jpg", [("spot", 10, 5, 30, 15, 0)], (60, 40)))
    (sample,) = open_dataset(str(tmp_path)).split("val")
    rows, columns = np.nonzero(read_image(sample.path)[..., 0] > 128)
    assert sample.labels.boxes.tolist() == [[columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]]


def test_crowds_are_scored_as_pycocotools_scores_them(cli, toy, tmp_path):
    file = as_coco(toy, "val", tmp_path / "images", tmp_path / "val.json")
    content = json.loads(file.read_bytes())
    for row in content["annotations"][::3]:
        row |= {"iscrowd": 1, "bbox": [0, 0, 128, 96]}
    file.write_text(json.dumps(content))
    folder = cli.ok("val", "--weights", TINY, "--data", file, "--save-json", "--noplots")
    truth = COCO(folder / "annotations.json")
    theirs = COCOeval(truth, truth.loadRes(str(folder / "predictions.json")), "bbox")
    theirs.evaluate(), theirs.accumulate(), theirs.summarize()
    assert theirs.stats[1] > 0.05
    assert [metrics(folder)[key] for key in ("map50_95", "map50")] == pytest.approx(theirs.stats[:2], abs=1e-3)


def test_a_box_on_a_difficult_object_is_neither_right_nor_wrong():
    easy, hard = [0, 0, 10, 10], [20, 0, 30, 10]
    for difficult, expected in ((Labels.of([hard], [0]), 1), (Labels.of([hard], [1]), 0.5), (None, 0.5)):
        evaluator = DetectionEvaluator("abc")
        evaluator.process(detections([hard, easy], [0, 0], [0.9, 0.8]), Labels.of([easy], [0]), None, difficult)
        assert evaluator.evaluate().summary()["map50"] == pytest.approx(expected)


def test_a_moved_data_set_with_old_paths_and_odd_suffixes(toy, tmp_path):
    root = Path(shutil.copytree(toy.parent, tmp_path / "Données ✓"))
    (root / "labels/val/0000.txt").rename(root / "labels/val/0000.TXT")
    (root / "val.txt").write_text(
        "".join(f"C:\\Users\\me\\old\\images\\val\\{p.name}\r\n" for p in (root / "images/val").iterdir())
    )
    for keys in ({"path": "/no/longer/there", "val": "val.txt"}, {"train": "D:\\old\\images\\train"}):
        (root / "data.yaml").write_text(yaml.safe_dump(yaml.safe_load(toy.read_text()) | keys))
        before = set(root.rglob("*"))
        assert_same_objects(root, toy)
        assert set(root.rglob("*")) == before


@pytest.mark.parametrize(
    ("suffix", "mode"),
    [
        *((".jpg", mode) for mode in ("RGB", "L", "CMYK")),
        *((".PNG", mode) for mode in ("RGB", "RGBA", "P", "LA", "I;16", "1")),
        *((".tiff", mode) for mode in ("RGB", "RGBA", "CMYK", "I;16", "P")),
        (".webp", "RGBA"),
        (".HEIC", "RGB"),
    ],
)
@pytest.mark.parametrize("orientation", [1, 6])
def test_every_kind_of_picture(tmp_path, suffix, mode, orientation):
    grey, exif, path = np.zeros((32, 48), np.uint8), Image.Exif(), tmp_path / f"é{suffix}"
    grey[:16, :16], exif[274] = 255, orientation
    image = Image.fromarray(grey.astype(np.uint16) * 257) if mode == "I;16" else Image.fromarray(grey).convert(mode)
    if suffix == ".HEIC":
        pillow_heif.from_pillow(image).save(path, exif=exif.tobytes(), quality=95)
    else:
        image.save(path, exif=exif)
    expected = np.rot90(grey, -1) if orientation == 6 else grey
    assert read_size(path) == expected.shape
    assert np.abs(read_image(path).astype(int) - expected[..., None]).mean() < 5


def test_check_lists_every_problem(toy, tmp_path, capsys):
    assert run("check", [str(toy)]) == 0 and "No problems" in capsys.readouterr().out
    root = Path(shutil.copytree(toy.parent, tmp_path / "set"))
    (root / "labels/train/0001.txt").write_text("0 320 240 100 80\n99 0.5 0.5 0.1 0.1\n")
    (root / "images/train/0002.jpg").write_bytes(b"not a picture")
    (root / "images/train/0003.jpg").write_bytes((root / "images/train/0003.jpg").read_bytes()[:1500])
    shutil.copy(root / "images/train/0004.jpg", root / "images/val/0005.jpg")
    assert run("check", ["--data", str(root)]) == 1
    printed, error = capsys.readouterr()
    for part in (
        "0001.txt, line 1",
        "0001.txt, line 2",
        "0002.jpg",
        "0003.jpg",
        "several splits",
        "conflicting labels",
    ):
        assert part in printed
    assert "6 problems" in error and "Coupe steel plain" in printed


def huge_png():
    file = io.BytesIO()
    Image.new("1", (1, 1)).save(file, "PNG")
    header = b"IHDR" + struct.pack(">II", 50_000, 50_000) + file.getvalue()[24:29]
    return file.getvalue()[:12] + header + struct.pack(">I", zlib.crc32(header)) + file.getvalue()[33:]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("data.yaml", lambda: b"names: " + b"[\n" * 100_000, "32 levels"),
        (
            "data.yaml",
            lambda: (
                b"a0: &a0 [x, x]\n" + b"".join(b"a%d: &a%d [*a%d, *a%d]\n" % (i + 1, i + 1, i, i) for i in range(60))
            ),
            "1,000,000 values",
        ),
        ("data.yaml", lambda: b"names: &a [*a]", "1,000,000 values"),
        ("data.yaml", lambda: b"#" * (5 << 20), "4 MiB"),
        ("data.yaml", lambda: b"names: [" + b"a," * 100_001 + b"]", "100,000"),
        ("labels/val/0000.txt", lambda: b"0 0.5 0.5 0.1 0.1\n" * 20_001, "20,000 boxes"),
        ("images/val/0000.jpg", huge_png, "million pixels"),
    ],
)
def test_input_past_a_limit_is_refused(toy, tmp_path, name, content, cause):
    root = Path(shutil.copytree(toy.parent, tmp_path / "set"))
    (root / name).write_bytes(content())
    with pytest.raises(YolotrError, match=cause):
        open_dataset(str(root)).split("val")


def test_xml_entities_are_not_read(tmp_path):
    (tmp_path / "a.xml").write_text('<!DOCTYPE a [<!ENTITY e SYSTEM "a.txt">]>' + voc_text("&e;", []))
    with pytest.raises(YolotrError, match="entities"):
        open_dataset(str(tmp_path))
