"""Whatever is done to a file, reading it gives sound samples or a `YolotrError`."""

import json
import os
import re
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.data.formats.test_formats import voc_text
from tests.sets import ROW, cvat_xml, labelme, region, shape, studio_task
from yolotr.data.catalog import open_dataset
from yolotr.errors import YolotrError
from yolotr.io.images import write_image

COCO = {
    "images": [{"id": 1, "file_name": "a.jpg", "width": 128, "height": 96}],
    "annotations": [{"id": 1, "image_id": 1, "category_id": 5, "bbox": [1, 2, 30, 40], "iscrowd": 0}],
    "categories": [{"id": 5, "name": "car", "supercategory": "none"}],
}
CVAT_IMAGE = """<image name="a.jpg" width="128" height="96">
<box label="car" xtl="1" ytl="2" xbr="30" ybr="40" rotation="9"/><polygon label="car" points="1,2;9,2;5,8"/></image>"""
SHAPES = [shape("rectangle", [1, 2], [30, 40]), shape("circle", [20, 20], [25, 20], group_id=1)]
REGION = {"x": 9, "y": 9, "width": 30, "height": 40, "rotation": 9}
YOLO = {
    "data.yaml": "path: .\nval: [val]\nnc: 2\nnames: {0: a, 1: b}\nlevels: {kind: {x: [a, b]}}\n",
    "val/a.txt": "1 0.5 0.5 0.2 0.3\n",
}
SETS = {
    "coco": {"val.json": json.dumps(COCO)},
    "voc": {"val/a.xml": voc_text("a.jpg", [("car", 1, 2, 30, 40, 0)])},
    "cvat": {"val.xml": cvat_xml(CVAT_IMAGE)},
    "labelme": {"val/a.json": json.dumps(labelme("a.jpg", SHAPES, (96, 128)))},
    "label_studio": {"val.json": json.dumps([studio_task("/data/upload/1/a.jpg", [[region(REGION, (96, 128))]])])},
    "darknet": {"obj.data": "classes = 2\nvalid = val\nnames = obj.names\n", "obj.names": "a\nb", "val/a.txt": ROW},
    "split_file": {"split_0.json": json.dumps({"train": {"val/a.jpg": 1}, "val": {"val/a.jpg": "1"}})},
    "yaml": YOLO,
    "label": dict(reversed(YOLO.items())),
}
"""The first file of each is the one that is changed."""
WORDS = [
    "",
    "null",
    "[]",
    "{}",
    "[[1]]",
    '"x"',
    '""',
    '"."',
    '"\\u0000"',
    "-1",
    "1e999",
    "NaN",
    "0.5",
    "9" * 400,
    "true",
]
WORDS += ["~nobody", "*a", "&a", "<", "\0", "\n", "²", "..", "/"]
FUZZ = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", 150)), suppress_health_check=list(HealthCheck))


def read(folder, kind, text):
    for number, (name, content) in enumerate(SETS[kind].items()):
        (folder / name).write_text(content if number else text, encoding="utf-8")
    with suppress(YolotrError):
        dataset = open_dataset(str(folder))
        for sample in dataset.split("val"):
            boxes, ids = sample.labels.boxes, sample.labels.class_id
            assert (boxes >= 0).all() and (boxes[:, 2:] <= (128, 96)).all() and (boxes[:, 2:] >= boxes[:, :2]).all()
            assert ((ids >= 0) & (ids < len(dataset.names))).all()
        return True
    return False


@pytest.fixture
def folder(tmp_path):
    write_image(tmp_path / "val/a.jpg", np.zeros((96, 128, 3), np.uint8))
    return tmp_path


@pytest.mark.parametrize("kind", SETS)
@FUZZ
@given(data=st.data())
def test_changed_values(folder, kind, data):
    text = next(iter(SETS[kind].values()))
    assert read(folder, kind, text)
    for _ in range(data.draw(st.integers(1, 2))):
        patterns = r'"[^"]*"|[\w.]+', r"\[[^\[\]]*\]", r"\{[^{}]*\}"
        # Paths stay inside the test's folder.
        spans = [match.span() for pattern in patterns for match in re.finditer(pattern, text)] or [(0, 0)]
        (start, end), word = (
            data.draw(st.sampled_from(spans)),
            data.draw(st.sampled_from(WORDS[:-2] if kind in ("yaml", "darknet", "split_file") else WORDS)),
        )
        text = text[:start] + word + text[end:]
    read(folder, kind, text)


@pytest.mark.parametrize("path", ["~nobody", "9" * 400, '"\\0"'])
def test_paths_that_fuzzing_found(folder, path):
    assert not read(folder, "yaml", f"path: {path}\nval: gone\nnames: [a, b]")
