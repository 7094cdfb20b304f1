import shutil
from collections import Counter

import numpy as np
import pytest
from PIL import Image
from scipy.io import savemat

from tests.helpers import QUICK
from yolotr.data.catalog import open_dataset
from yolotr.data.formats import stanford_cars
from yolotr.data.formats.cars_annotations import Annotation, read_annotations, read_names
from yolotr.errors import DataError, DownloadError

NAMES = ("Volvo 240 Sedan 1993", "Ram C/V Cargo Van Minivan 2012", "AM General Hummer SUV 2000")
BOX_KEYS = ("bbox_x1", "bbox_y1", "bbox_x2", "bbox_y2", "class")
CARS = {
    "train": [(f"{i + 1:05}.jpg", 1 + i, 3, 40 + i, 30, i % 3 + 1) for i in range(30)],
    "test": [(f"{i + 1:05}.jpg", 5, 1, 20 + i, 25, 3 - i % 3) for i in range(6)],
}
LAYOUTS = ("torchvision", "single archive", "class folders", "class folders with headers", "flat")


def write_mat(path, rows, keys=("fname", *BOX_KEYS), **more):
    path.parent.mkdir(parents=True, exist_ok=True)
    savemat(path, {"annotations": np.array(rows, [(key, object) for key in keys]), **more})


def write_picture(path, car):
    path.parent.mkdir(parents=True, exist_ok=True)
    pixels = np.random.default_rng(car[1:]).integers(0, 255, (car[4] + 2, car[3] + 2, 3), np.uint8)
    Image.fromarray(pixels).save(path)


def lay_out(root, layout):
    names = np.array(NAMES, object)
    if layout == "single archive":
        cars = [(*car, split == "test") for split in CARS for car in CARS[split]]
        rows = [(f"car_ims/{i + 1:06}.jpg", *car[1:]) for i, car in enumerate(cars)]
        write_mat(root / "cars_annos.mat", rows, ("relative_im_path", *BOX_KEYS, "test"), class_names=names)
        for row in rows:
            write_picture(root / row[0], row[:6])
        return root
    for split, cars in CARS.items():
        for car in cars:
            by_class = f"car_data/car_data/{split}/{NAMES[car[5] - 1].replace('/', '-')}"
            folder = {"torchvision": f"cars_{split}", "flat": f"cars_{split}/cars_{split}"}.get(layout, by_class)
            write_picture(root / folder / car[0], car)
    if layout.startswith("class folders"):
        headers = "headers" in layout
        listed = ["class_id,class_name", *(f"{i},{name}" for i, name in enumerate(NAMES, 1))] if headers else NAMES
        (root / "names.csv").write_text("\n".join(listed))
        for split, cars in CARS.items():
            rows = ["file,x1,y1,x2,y2,class"] * headers + [",".join(map(str, car)) for car in cars]
            (root / f"anno_{split}.csv").write_text("\r\n".join(rows))
        return root
    devkit = root / ("car_devkit/devkit" if layout == "flat" else "devkit")
    write_mat(devkit / "cars_train_annos.mat", CARS["train"])
    write_mat(root / "cars_test_annos_withlabels.mat", CARS["test"])
    savemat(devkit / "cars_meta.mat", {"class_names": names})
    if layout == "flat":
        write_mat(root / "cars_annos.mat", [("car_ims/000001.jpg", 1, 1, 9, 9, 1)], ("relative_im_path", *BOX_KEYS))
    return root


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("YOLOTR_DATASETS", str(tmp_path / "datasets"))
    return tmp_path / "datasets/stanford_cars"


def rows_of(samples):
    return sorted((*sample.labels.boxes[0].tolist(), int(sample.labels.class_id[0])) for sample in samples)


def expected(split):
    return sorted((x1 - 1, y1 - 1, x2, y2, label - 1) for _, x1, y1, x2, y2, label in CARS[split])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_data_set(root, layout):
    before = set(lay_out(root, layout).rglob("*"))
    dataset = open_dataset("stanford_cars.yaml")
    train, val, test = map(dataset.split, ("train", "val", "test"))
    assert dataset.names == NAMES
    assert rows_of(train + val) == expected("train") and rows_of(test) == expected("test")
    assert [row[0] for row in rows_of(val)] == [6, 11, 13], "the split must not change between releases"
    assert Counter(row[4] for row in rows_of(val)) == {0: 1, 1: 1, 2: 1}
    assert set(root.rglob("*")) == before


def test_it_converts_once_and_notices_an_edit(root, monkeypatch):
    lay_out(root, "torchvision")
    first = rows_of(open_dataset("stanford_cars.yaml").split("test"))
    with monkeypatch.context() as patch:
        patch.delattr(stanford_cars, "_convert")
        assert rows_of(open_dataset("stanford_cars.yaml").split("test")) == first
    write_mat(root / "cars_test_annos_withlabels.mat", [(*car[:5], 1) for car in CARS["test"]])
    assert {row[4] for row in rows_of(open_dataset("stanford_cars.yaml").split("test"))} == {0}


def test_copies_of_a_photo_stay_on_one_side(root):
    lay_out(root, "torchvision")
    for number in range(1, 30, 2):
        shutil.copy(root / f"cars_train/{number + 1:05}.jpg", root / f"cars_train/{number:05}.jpg")
    train, val = ({s.path.read_bytes() for s in open_dataset("stanford_cars.yaml").split(n)} for n in ("train", "val"))
    assert val and not train & val


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([(a[0], *b[1:]) for a, b in zip(CARS["train"], CARS["train"][::-1], strict=True)], "boxes stick out"),
        ([*CARS["train"], ("00031.jpg", 1, 1, 9, 9, 1)], "there is no '00031.jpg'"),
        (CARS["train"][1:], "no row for '00001.jpg'"),
        ([(*car[:5], 0) for car in CARS["train"]], "has class 0"),
    ],
)
def test_annotations_that_do_not_fit_are_refused(root, rows, cause):
    write_mat(lay_out(root, "torchvision") / "devkit/cars_train_annos.mat", rows)
    with pytest.raises(DataError, match=f"cars_train_annos.mat does not fit .*{cause}"):
        open_dataset("stanford_cars.yaml").split("train")


@pytest.mark.parametrize("row", ["{name}", "{id},{name}", '{id}.0;"{name}";note', "{id}\t{name}\t\t"])
def test_names_as_spreadsheets_save_them(tmp_path, row):
    lines = [row.format(id=i, name=name.replace(" ", "\xa0")) for i, name in enumerate(NAMES, 1)]
    (tmp_path / "names.csv").write_text("\ufeffname\r\n" + "\r\n".join(lines), encoding="utf-8")
    assert read_names(tmp_path / "names.csv") == NAMES


def test_the_flat_layout_needs_the_devkit(root):
    shutil.rmtree(lay_out(root, "flat") / "car_devkit")
    with pytest.raises(DataError, match=r"cars_annos\.mat does not fit"):
        open_dataset("stanford_cars.yaml")


def test_class_folders_must_agree_with_the_names(root):
    (lay_out(root, "class folders") / "names.csv").write_text("\n".join(sorted(NAMES)))
    with pytest.raises(DataError, match="but lies in"):
        open_dataset("stanford_cars.yaml").split("train")


def test_it_downloads_once_and_never_keeps_a_broken_download(root, server, tmp_path, capsys):
    lay_out(tmp_path / "origin/StanfordCars-Dataset-1da0868/stanford_cars", "torchvision")
    shutil.make_archive(server.folder / "cars", "zip", tmp_path / "origin")
    (tmp_path / "cars.yaml").write_text(f"format: stanford_cars\nurl: {server.url}/cars.zip")
    server.cut = True
    with pytest.raises(DownloadError, match=r"was not found in .* broke off"):
        open_dataset(str(tmp_path / "cars.yaml"))
    assert not list(root.parent.glob("[!.]*"))
    server.cut = False
    for _ in range(2):
        server.requests.clear()
        assert rows_of(open_dataset(str(tmp_path / "cars.yaml")).split("test")) == expected("test")
    assert not server.requests and "100%" in capsys.readouterr().err


def test_train_and_score_the_test_split(root, cli):
    lay_out(root, "torchvision")
    best = cli.ok("train", *QUICK, "--data", "stanford_cars.yaml", "--epochs", 1) / "weights/best.pt"
    folder = cli.ok("val", "--weights", best, "--data", "stanford_cars.yaml", "--task", "test", "--noplots")
    assert '"images": 6' in (folder / "metrics.json").read_text()


def test_the_published_files_agree_with_each_other(real):
    mats, csvs = real("formats") / "stanford_cars", real("formats") / "stanford_cars_csv"
    names = read_names(mats / "devkit/cars_meta.mat")
    assert len(names) == 196 and names[13] == "Audi TTS Coupe 2012" and read_names(csvs / "names.csv") == names
    train, test = map(read_annotations, (mats / "devkit/cars_train_annos.mat", mats / "cars_test_annos_withlabels.mat"))
    assert (len(train), len(test)) == (8144, 8041)
    assert (train, test) == (read_annotations(csvs / "anno_train.csv"), read_annotations(csvs / "anno_test.csv"))
    with pytest.raises(DataError, match="annotation 1: expected"):
        read_annotations(mats / "devkit/cars_test_annos.mat")


def stand_in(root, formats, originals):
    """The devkit layout with the real test annotations of these photos, as both splits."""
    photos = {path.name for path in (originals / "images/val").iterdir()}
    cars = read_annotations(formats / "stanford_cars/cars_test_annos_withlabels.mat")
    rows = [(c.file, c.x1, c.y1, c.x2, c.y2, c.label) for c in cars if c.file in photos]
    for folder, file in (
        ("cars_train", "devkit/cars_train_annos.mat"),
        ("cars_test", "cars_test_annos_withlabels.mat"),
    ):
        shutil.copytree(originals / "images/val", root / folder)
        write_mat(root / file, rows)
    shutil.copy(formats / "stanford_cars/devkit/cars_meta.mat", root / "devkit")


def test_real_photos_get_their_official_boxes_and_refuse_other_photos_boxes(root, real):
    stand_in(root, real("formats"), real("cars_originals"))
    ours = open_dataset("stanford_cars.yaml").split("test")
    theirs = open_dataset(str(real("cars_originals") / "data.yaml")).split("val")
    np.testing.assert_allclose(
        *([(*s.labels.boxes[0], *s.labels.class_id) for s in each] for each in (ours, theirs)), atol=0.01
    )
    wrong = read_annotations(real("formats") / "stanford_cars/devkit/cars_train_annos.mat")
    rows = [(c.file, c.x1, c.y1, c.x2, c.y2, c.label) for c in wrong if (root / "cars_train" / c.file).exists()]
    write_mat(root / "devkit/cars_train_annos.mat", rows)
    with pytest.raises(DataError, match="does not fit"):
        open_dataset("stanford_cars.yaml").split("train")


@pytest.mark.parametrize(
    "text",
    [
        "class,note,y2,x2,y1,x1,image\n14,,375,1569,116,39,00001.jpg",
        'image,x1,y1,x2,y2,class\n00001.jpg,3.9E+01,116,"1,569",375,14\nTotal,39,116,1569,375,14',
    ],
)
def test_a_table_after_a_visit_to_a_spreadsheet(tmp_path, text):
    (tmp_path / "anno_train.csv").write_text(text)
    assert read_annotations(tmp_path / "anno_train.csv") == [Annotation("00001.jpg", 39, 116, 1569, 375, 14)]
