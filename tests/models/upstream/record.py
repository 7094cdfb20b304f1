"""Have YOLOv5 compute references.json: `python tests/models/upstream/record.py CHECKOUT`.

It needs YOLOv5's requirements and no network. With `--official FOLDER`, it saves a checkpoint of each of the checkout's
own model YAMLs there instead, with its output.
"""

import argparse
import copy
import csv
import importlib
import json
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path
from unittest import mock

import cases
import matplotlib
import numpy as np
import torch
import yaml

BOXES_A_LEVEL = 6


def build(spec):
    from models.common import Conv
    from models.yolo import DetectionModel

    Conv.default_act = torch.nn.SiLU()  # a YAML's activation would stay for the next model
    model = DetectionModel(copy.deepcopy(spec), nc=len(cases.NAMES))
    model.names = dict(enumerate(cases.NAMES))
    return model


def save_seeded(name, path):
    """Save the model with `seeded_tensor`'s weights, and return it with what a test needs to write the same file."""
    model = build(cases.SPECS[name]).eval()
    shapes = {}
    for key, tensor in model.state_dict().items():
        if not key.endswith(("anchors", "num_batches_tracked")):
            tensor.copy_(torch.from_numpy(cases.seeded_tensor(key, tensor.shape)))
            module, _, part = key.rpartition(".")
            shapes.setdefault(module, {})[part] = list(tensor.shape)
    torch.save({"model": model, "epoch": -1, "optimizer": None}, path)
    head = model.model[-1]
    convolutions = {key: type(block.act).__name__ for key, block in model.named_modules() if hasattr(block, "bn")}
    blocks = {key: [*shapes.pop(f"{key}.conv")["weight"], activation] for key, activation in convolutions.items()}
    shapes = {key: parts for key, parts in shapes.items() if not key.endswith(".bn")}
    return model, {"stride": head.stride.tolist(), "anchors": head.anchors.tolist(), "blocks": blocks, "others": shapes}


@torch.no_grad()
def best_boxes(model, image):
    """Rows of class, centre, size and confidence, in pixels: the most confident of each level, before NMS."""
    rows, grids = model(torch.from_numpy(image).permute(2, 0, 1)[None] / 255)
    chosen = []
    for level in rows[0].split([grid[..., 0].numel() for grid in grids]):
        confidence, class_id = (level[:, 4:5] * level[:, 5:]).max(1)
        table = torch.column_stack([class_id, level[:, :4], confidence])
        chosen.append(table[confidence.argsort(descending=True)[:BOXES_A_LEVEL]])
    return rounded(torch.cat(chosen).tolist())


def rounded(rows):
    return [[float(f"{value:.6g}") for value in row] for row in rows]


def run_script(name, *flags):
    script = importlib.import_module(name)
    with mock.patch.object(sys, "argv", [name, *map(str, flags), "--name", "out", "--device", "cpu"]):
        options = script.parse_opt()
    script.run(**vars(options))
    return Path(options.project) / "out"


def detected(weights, photos, flags, project):
    """The rows of each label file, most confident first."""
    with mock.patch.object(torch.Tensor, "round", lambda self: self):  # it would round boxes to whole pixels
        saving = "--save-txt", "--save-conf", "--nosave", "--project", project
        folder = run_script("detect", "--weights", weights, "--source", photos, *saving, *flags.split())
    return {file.stem: np.loadtxt(file, ndmin=2)[::-1].tolist() for file in sorted(folder.glob("labels/*.txt"))}


def losses(case, weights, folder):
    """Box, objectness and class loss before and after a step at `RATE`.

    YOLOv5 always warms up over 100 steps, so its first step has the rate 0, and its second a hundredth of `lr0`.
    """
    from models.common import Conv

    Conv.default_act = torch.nn.SiLU()
    flags = cases.training_flags(case, folder, lr0=100 * cases.RATE, epochs=3)
    folder = run_script("train", "--weights", weights, *flags, "--project", folder)
    rows = csv.DictReader((folder / "results.csv").read_text().splitlines(), skipinitialspace=True)
    return [[float(row[f"train/{part}_loss"]) for part in ("box", "obj", "cls")] for row in rows][1:]


def record(folder):
    references = {"layout": {}, "forward": {}}
    for name in cases.SPECS:
        model, references["layout"][name] = save_seeded(name, folder / f"{name}.pt")
        references["forward"][name] = best_boxes(model, cases.noise())
    photos = cases.write_photos(folder / "photos")
    references["detect"] = {
        case: detected(folder / "hub.pt", photos, flags, folder / f"detect {case}")
        for case, flags in cases.DETECT.items()
    }
    references["train"] = {
        case: losses(case, folder / f"{model}.pt", folder / case) for case, (model, *_) in cases.TRAIN.items()
    }
    text = json.dumps(references, indent=1)
    text = re.sub(r"\[[^][{}]*\]", lambda row: json.dumps(json.loads(row[0])), text)  # a line a row
    (Path(cases.__file__).parent / "references.json").write_text(text + "\n")


def save_official(checkout, folder):
    torch.manual_seed(0)
    image = cases.noise(256, 384)
    batch = torch.from_numpy(np.stack([cases.noise(256, 384, seed) for seed in range(12)])).permute(0, 3, 1, 2) / 255
    for file in [*checkout.glob("models/yolo*.yaml"), *checkout.glob("models/hub/yolo*.yaml")]:
        model = build(yaml.safe_load(file.read_text()) | {"width_multiple": 0.125})
        for module in model.modules():
            module.momentum = 1.0  # BatchNorm takes the statistics of one batch
        model.model[-1].anchors += 0.5  # as if they had been fitted, and were no longer the YAML's
        model(batch)
        content = {"model": model.half(), "best_fitness": np.ones(1), "opt": {"cfg": file}}
        torch.save(content, folder / f"{file.stem}.pt")
        (folder / f"{file.stem}.json").write_text(json.dumps(best_boxes(model.float().eval(), image)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--official", type=Path)
    parser.add_argument("--detect", nargs=3, type=Path, metavar=("WEIGHTS", "PHOTOS", "JSON"), help="only detect")
    given = parser.parse_args()
    checkout = given.checkout.resolve()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(YOLO_OFFLINE="True", YOLO_AUTOINSTALL="False", YOLOv5_AUTOINSTALL="False")
        os.environ.update(YOLOV5_CONFIG_DIR=folder, YOLO_CONFIG_DIR=folder)
        # It downloads a font unless it has one of this name.
        shutil.copy(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"), Path(folder, "Arial.ttf"))
        sys.path.insert(0, str(checkout))
        sys.dont_write_bytecode = True
        if given.official:
            save_official(checkout, given.official)
        elif given.detect:
            weights, photos, output = given.detect
            output.write_text(json.dumps(detected(weights, photos, "", folder)))
        else:
            record(Path(folder))


if __name__ == "__main__":
    main()
