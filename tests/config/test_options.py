"""Every option, with every kind of model, changes the result or is refused."""

import itertools
import json
import shutil
from dataclasses import fields

import numpy as np
import pytest
import torch

from tests.heads import register_modalities
from tests.helpers import RELEASED, TINY, as_baseline, metrics
from yolotr import YolotrError, load
from yolotr.checkpoints.container import save_checkpoint
from yolotr.cli.flags import parse
from yolotr.cli.main import run
from yolotr.commands.train import unfinished_run
from yolotr.config.hyperparameters import Hyperparameters
from yolotr.config.options import DetectOptions, PredictOptions, TrainOptions, ValOptions, flag_of
from yolotr.data.catalog import open_dataset
from yolotr.data.examples import examples_of
from yolotr.data.toy import draw_dataset
from yolotr.engine.maa.checkpoint import load_any_checkpoint
from yolotr.engine.maa.training import MAATask
from yolotr.engine.training.detector import DetectorTask
from yolotr.io.images import crop, read_image, write_image

HEAD = "modalities: {colour: {encoder: Colours}}\nfusion: {width: 32, layers: 1, inner: 8}\nepochs: 2\n"
PREDICTING = {
    "imgsz": "96",
    "conf_thres": "0.9",
    "iou_thres": "0.99",
    "max_det": "1",
    "classes": "3",
    "agnostic_nms": "",
    "augment": "",
    "tile": "80",
    "answer_thres": "0.999",
    "unknown_thres": "0.9",
    "precision": "fp16",
    "save_txt": "",
    "save_conf": "",
}
DETECTING = PREDICTING | {
    **dict.fromkeys(("save_crop", "save_csv", "nosave", "visualize", "hide_labels", "hide_conf"), ""),
    "save_format": "1",
    "line_thickness": "4",
}
VALIDATING = PREDICTING | {"single_cls": "", "task": "train", "save_json": "", "wanted_precision": "0.5"}
TRAINING = {
    **dict.fromkeys(("cos_lr", "rect", "multi_scale", "single_cls", "noval"), ""),
    "epochs": "3",
    "batch_size": "4",
    "imgsz": "96",
    "optimizer": "SGD",
    "label_smoothing": "0.3",
    "freeze": "2",
    "save_period": "1",
    "seed": "1",
    "precision": "bf16",
    "refine": "'none such'",
}
TESTED_ELSEWHERE = {
    *("project", "name", "exist_ok", "weights", "data", "source", "device", "half", "noplots", "save_json"),
    *("view_img", "vid_stride", "verbose", "open_set", "cfg", "hyp", "head", "teacher", "unlabelled", "resume"),
    *("backgrounds", "noautoanchor", "sync_bn", "patience", "nosave"),
}
ONLY_SPEED = {"workers", "batch_size", "cache", "compile"}
ALREADY_SO = {
    ("agnostic_nms", kind) for kind in ("tr", "onnx", "openvino", "cascade", "refiner")
} | {("max_det", "classifier"), ("rect", "tr")}  # fmt: skip
"""Here the option asks for what happens anyway: one box an object, one answer a picture, fitted batches."""
BASES = {
    ("detect", "agnostic_nms", "baseline"): "--conf-thres 0.001 --iou-thres 0.1",
    ("val", "agnostic_nms", "baseline"): "--conf-thres 0.001 --iou-thres 0.1",
    ("detect", "answer_thres", "refiner"): "--answer-thres 0.3",
}
SESSION_OPTIONS = ("imgsz", "conf_thres", "iou_thres", "precision")
"""Those that reach an export's runtime. For the others ONNX stands for OpenVINO, which compiles in every run."""
KINDS = ("baseline", "tr", "onnx", "openvino", "cascade", "refiner", "classifier")


class Bench:
    """Tiny models of every kind, and commands whose results can be compared."""

    def __init__(self, folder):
        self.folder, self.numbers, self.results = folder, itertools.count(), {}
        self.boxes = draw_dataset(folder / "boxes", train=16, val=24, seed=1)
        self.few_boxes = draw_dataset(folder / "few", train=12, val=4, seed=1)
        self.crops = folder / "crops"
        dataset = open_dataset(str(draw_dataset(folder / "more", train=60, val=30)))
        for split in ("train", "val"):
            for number, example in enumerate(examples_of(dataset, split)):
                image = crop(read_image(example.path), np.array(example.box))
                write_image(self.crops / split / dataset.names[example.class_id] / f"{number}.png", image)
        (folder / "head.yaml").write_text(HEAD)
        save_checkpoint(folder / "baseline.pt", as_baseline())
        self.weights = {
            "baseline": folder / "baseline.pt",
            "tr": TINY,
            "onnx": RELEASED / "export1/detector.onnx",
            "openvino": RELEASED / "export1/detector_openvino_model",
            "cascade": RELEASED / "v2/maa.pt",
            "refiner": self.head("--weights", TINY, "--refine", *dataset.names),
            "classifier": self.head("--weights", ""),
        }

    def head(self, *flags):
        return self.run("train", "--head", self.folder / "head.yaml", "--data", self.crops, *flags) / "weights/best.pt"

    def run(self, command, *flags):
        """The run's folder, or None if it is refused."""
        name = f"run{next(self.numbers)}"
        quiet = [] if command == "detect" else ["--noplots"]
        code = run(command, [*map(str, flags), *quiet, "--project", str(self.folder), "--name", name])
        return None if code else self.folder / name

    def result(self, command, *flags):
        if (key := (command, *flags)) not in self.results:
            folder = self.run(command, *flags)
            self.results[key] = folder and {str(f.relative_to(folder)): content(f) for f in folder.rglob("[!.e]*.*")}
            if folder and command == "train":
                self.results[key]["epochs"] = len(list(folder.glob("weights/epoch*.pt")))
        return self.results[key]


def content(file):
    if file.suffix == ".pt":
        stored = torch.load(file)
        state = [tensor.tolist() for tensor in stored["state"].values()]
        return state, stored.get("detector") and stored["detector"]["imgsz"]
    if file.name == "metrics.json":
        return {key: value for key, value in json.loads(file.read_text()).items() if key != "ms_per_image"}
    if file.name == "results.csv":
        return [line.rpartition(",")[0] for line in file.read_text().splitlines()]
    return None if file.suffix == ".yaml" else file.read_bytes()


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    register_modalities()
    return Bench(tmp_path_factory.mktemp("options"))


def ignored_options(bench, capsys, command, base, changes, kind):
    ignored = []
    for name, value in changes.items():
        before = *base, *BASES.get((command, name, kind), "").split()
        plain = bench.result(command, *before)
        assert plain, capsys.readouterr().err
        changed = bench.result(command, *before, flag_of(name), *([value] if value else []))
        if changed is None:
            assert {"visualize": "attention"}.get(name, flag_of(name)) in capsys.readouterr().err
        elif changed == plain and (name, kind) not in ALREADY_SO:
            ignored.append(name)
    return ignored


@pytest.mark.parametrize(
    ("options", "swept"), [(DetectOptions, DETECTING), (ValOptions, VALIDATING), (TrainOptions, TRAINING)]
)
def test_the_sweeps_know_every_option(options, swept):
    assert {option.name for option in fields(options)} <= swept.keys() | TESTED_ELSEWHERE | ONLY_SPEED


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.slow
def test_detect(bench, capsys, kind):
    source = bench.boxes.parent / "images/val/000[0-5].jpg"
    base = "--weights", bench.weights[kind], "--source", source, "--save-json", "--precision", "fp32"
    changes = {name: DETECTING[name] for name in SESSION_OPTIONS} if kind == "openvino" else DETECTING
    ignored = ignored_options(bench, capsys, "detect", base, changes, kind)
    assert ignored == (["precision"] if kind == "classifier" else []), "it is that of the encoders, and this has none"


@pytest.mark.parametrize(
    ("kind", "data"), [*((k, "boxes") for k in KINDS[:-1] if k != "openvino"), *((k, "crops") for k in KINDS[-2:])]
)
@pytest.mark.slow
def test_val(bench, capsys, kind, data):
    base = "--weights", bench.weights[kind], "--data", getattr(bench, data), "--precision", "fp32"
    ignored = ignored_options(bench, capsys, "val", base, VALIDATING, kind)
    assert ignored == (["precision"] if data == "crops" else []), (
        "it is that of the encoders, and these heads have none"
    )


def training_flags(bench, kind):
    shared = "--data", bench.few_boxes, "--epochs", 2, "--precision", "fp32", "--batch-size", 8
    if kind == "head":
        return *shared, "--head", bench.folder / "head.yaml", "--weights", TINY
    return *shared, "--weights", bench.weights[kind], "--imgsz", 64


@pytest.mark.parametrize("kind", ["baseline", "tr", "head"])
@pytest.mark.slow
def test_train(bench, capsys, kind):
    assert ignored_options(bench, capsys, "train", training_flags(bench, kind), TRAINING, kind) == []


@pytest.mark.parametrize("kind", ["tr", "head"])
@pytest.mark.slow
def test_hyperparameters(bench, kind, monkeypatch):
    """The weights tell the runs apart, so their calibration and their report are left out."""
    for task in (DetectorTask, MAATask):
        monkeypatch.setattr(task, "finish", lambda *_: None)

    def trained(**keys):
        file = bench.folder / f"hyp{next(bench.numbers)}.yaml"
        file.write_text(json.dumps({"optimizer": "SGD", "nbs": 8, "warmup_epochs": 1} | keys))
        flags = "--batch-size", 4, "--noval", "--nosave", "--hyp", file
        return bench.result("train", *training_flags(bench, kind), *flags)

    values = {"nbs": 4, "anchors": 1, "anchor_t": 1.5, "degrees": 9, "shear": 9, "perspective": 0.001, "lr0": 0.02}
    values["warmup_epochs"] = 0
    plain = trained()
    keys = [key.name for key in fields(Hyperparameters) if key.name != "optimizer"]
    ignored = [key for key in keys if trained(**{key: values.get(key, 0.63)}) == plain]
    assert plain and ignored == []


@pytest.mark.parametrize("flag", ["--cache", "--sync-bn", "--compile"])
def test_a_head_refuses_what_only_speeds_up_a_detector(bench, capsys, flag):
    assert not bench.run("train", *training_flags(bench, "head"), flag)
    assert flag in capsys.readouterr().err


def test_a_heads_own_hyp_file_can_be_given_again(bench):
    written = bench.run("train", *training_flags(bench, "head")) / "hyp.yaml"
    assert bench.run("train", *training_flags(bench, "head"), "--hyp", written)


def test_a_resumed_run_takes_its_own_flags_again_and_no_others(cli, toy, tmp_path):
    last = shutil.copy(RELEASED / "v2/unfinished.pt", tmp_path / "last.pt")
    assert "--epochs cannot change" in cli.fails("train", "--resume", last, "--data", toy, "--epochs", 50)
    cli.ok("train", "--resume", "--weights", last, "--data", toy, "--epochs", 30, "--imgsz", 60)


def test_on_resuming_a_flag_with_its_default_value_counts(cli, toy, tmp_path):
    stored = torch.load(RELEASED / "v2/unfinished.pt")
    stored["training"]["options"] |= {"seed": 1, "precision": "fp32"}
    torch.save(stored, last := tmp_path / "last.pt")
    assert "--seed cannot change" in cli.fails("train", "--resume", last, "--data", toy, "--seed", 0)
    for flags, precision in (([], "fp32"), (["--precision", "auto"], "auto")):
        given = parse(TrainOptions, ["--resume", str(last), *flags], {}, "train.py", "")
        assert unfinished_run(given).options.precision == precision


def test_detect_checks_the_models_classes_against_data(cli, toy, tmp_path):
    flags = "detect", "--weights", TINY, "--source", RELEASED / "v2/picture.jpg", "--data"
    cli.ok(*flags, toy)
    (tmp_path / "other.yaml").write_text("names: [cat, dog]")
    assert "no class 'cat'" in cli.fails(*flags, tmp_path / "other.yaml")
    assert "lists no `names`" in cli.fails(*flags, "stanford_cars.yaml")


def test_export_refuses_a_device_that_it_would_not_use(capsys):
    assert run("export", ["--weights", str(TINY), "--device", "0"]) == 1
    assert "--device must be one of cpu" in capsys.readouterr().err


def test_val_of_some_classes_scores_only_those(cli, bench):
    flags = "--weights", TINY, "--data", bench.boxes, "--noplots"
    every = metrics(cli.ok("val", *flags))["per_class"]
    (only,) = metrics(cli.ok("val", *flags, "--classes", every[1]["name"]))["per_class"]
    assert (only["name"], only["map50"]) == (every[1]["name"], every[1]["map50"])


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.slow
def test_an_attribute_does_what_the_keyword_does(bench, kind):
    pictures = sorted(bench.boxes.parent.glob("images/val/*.jpg"))[:6]
    model = load(bench.weights[kind], precision="fp32")
    first = [found.to_list() for found in model(pictures)]
    name = next(rows[0]["name"] for rows in first if rows)
    for attribute, keyword, value in (("conf", "conf_thres", 0.999), ("classes", "classes", {name.upper()})):
        setattr(model, attribute, value)
        expected = [
            found.to_list() for found in load(bench.weights[kind], precision="fp32", **{keyword: value})(pictures)
        ]
        assert [found.to_list() for found in model(pictures)] == expected != first
        setattr(model, attribute, None)
    assert {row["name"] for rows in expected for row in rows} == {name}
    assert [found.to_list() for found in model(pictures)] == first


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"conf_tresh": 0.5}, "did you mean conf_thres"),
        ({"multi_label": True}, "unknown option"),
        ({"names": ["a"]}, "unknown option"),
        ({"conf": "0.5"}, "must be of type"),
        ({"conf": 70}, "from 0 to 1"),
        ({"max_det": 2.5}, "must be of type"),
        ({"augment": "no"}, "must be of type"),
        ({"classes": ["Cupe steel plain"]}, "did you mean 'Coupe steel plain'"),
        ({"classes": [-1]}, "out of range"),
        ({"classes": [1.5]}, "must be of type"),
        ({"imgsz": []}, "one size"),
    ],
)
def test_a_wrong_keyword_or_attribute_is_refused_and_changes_nothing(keywords, cause):
    model, picture = load(TINY), RELEASED / "v2/picture.jpg"
    before = model(picture).to_list()
    with pytest.raises(YolotrError, match=cause):
        load(TINY, **keywords)
    with pytest.raises(YolotrError, match=cause):
        setattr(model, *next(iter(keywords.items())))
    with pytest.raises(YolotrError, match="pictures alone"):
        model(picture, **keywords)
    assert model(picture).to_list() == before


def test_the_device_cannot_be_set_later():
    model = load(TINY, device=torch.device("cpu"))
    assert (model.device, model.conf, model.max_det) == ("cpu", None, PredictOptions.max_det)
    with pytest.raises(YolotrError, match="give it to load"):
        model.precision = "fp32"
    assert model.names == load_any_checkpoint(TINY).metadata.names
