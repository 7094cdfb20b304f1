import shutil

import pytest

from yolotr.data.catalog import open_dataset
from yolotr.errors import DataError, YolotrError


@pytest.fixture
def folder(toy, tmp_path):
    return shutil.copytree(toy.parent, tmp_path / "set")


def opened(folder, text):
    (folder / "mine.yaml").write_text(text, encoding="utf-8")
    return open_dataset(str(folder / "mine.yaml"))


NAMES = f"names: {list('abcdefghijkl')}\n"


@pytest.mark.parametrize(
    "text",
    [
        "val: images/val",
        "path: .\nval: [images/val]\ntest:",
        "path: images\nval: val\nnc: 12",
        "val: ../images/val",
        "val: images\\val",
        "val: list.txt\ndownload: raise SystemExit",
    ],
)
def test_ways_to_name_a_split(folder, toy, text):
    (folder / "list.txt").write_text("".join(f"./images/val/{i:04}.jpg\r\n" for i in range(8)))
    (folder / "images/val/._0000.jpg").write_text("left by macOS")
    before = set(folder.rglob("*"))
    samples = opened(folder, NAMES + text).split("val")
    expected = open_dataset(str(toy)).split("val")
    assert [s.labels.boxes.tolist() for s in samples] == [s.labels.boxes.tolist() for s in expected]
    assert set(folder.rglob("*")) == before | {folder / "mine.yaml"}


def test_names_stay_the_strings_that_were_written(folder):
    assert opened(folder, "names: [02146, no, on, 1_000, null]").names == ("02146", "no", "on", "1_000", "null")
    assert opened(folder, "\ufeffnames:\n  1: Citroën\n  0: Ram C/V").names == ("Ram C/V", "Citroën")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("val: images/val", "`names` must"),
        ("names: {0: a, 2: b}", "1 is missing"),
        ("names:\n  0: a\n  0: b", "line 3: .*'0' is given twice"),
        (NAMES + "nc: 3", "`nc` is 3"),
        (NAMES + "val: [images/val\ntrain: x", "line 3: broken YAML"),
        (NAMES + "val: nowhere", "was not found; tried .*set/nowhere"),
        (NAMES + "val: labels", "has no pictures"),
        ("- a list", "expected lines of"),
    ],
)
def test_a_bad_data_yaml_is_refused(folder, text, message):
    with pytest.raises(YolotrError, match=rf"mine\.yaml.*{message}"):
        opened(folder, text).split("val")


def test_a_missing_label_file_is_background_but_not_all_of_them(folder):
    (folder / "labels/val/0000.txt").unlink()
    assert len(open_dataset(str(folder / "data.yaml")).split("val")[0].labels) == 0
    shutil.rmtree(folder / "labels/val")
    with pytest.raises(DataError, match="has no labels"):
        open_dataset(str(folder / "data.yaml")).split("val")
