"""The models, weights and pictures that both YOLOv5 and yolotr are given. Both sides import this, so it needs neither.

Random numbers come from NumPy's `RandomState`, whose streams never change.
"""

import math
import zlib
from pathlib import Path

import numpy as np
import yaml
from PIL import Image

CARS = Path(__file__).parents[2] / "released/v2/picture.jpg"
NAMES = ["coupe", "wagon", "pickup", "van"]
_COMMON = {"nc": len(NAMES), "depth_multiple": 0.67, "width_multiple": 0.5}

SPECS = {
    "v5": _COMMON
    | {
        "anchors": [[9, 12, 20, 11], [24, 30, 44, 22], [70, 36, 52, 80]],
        "backbone": [
            [-1, 1, "Conv", [16, 6, 2, 2]],
            [-1, 1, "Conv", [24, 3, 2]],  # 12 channels, which round up to 16
            [-1, 1, "Conv", [32, 3, 2]],
            [-1, 3, "C3", [32]],
            [-1, 1, "Conv", [32, 3, 2]],
            [-1, 1, "Conv", [64, 3, 2]],
            [-1, 1, "C3TR", [64]],
            [-1, 1, "SPPF", [32, 3]],
        ],
        "head": [
            [-1, 1, "nn.Upsample", [None, 2, "nearest"]],
            [[-1, 4], 1, "Concat", [1]],
            [-1, 1, "C3", [32, False]],
            [[3, 10, 7], 1, "Detect", ["nc", "anchors"]],
        ],
    },
    # The layers of its older and lighter models, another activation, and four levels with the coarsest first.
    "hub": _COMMON
    | {
        "activation": "nn.LeakyReLU(0.1)",
        "anchors": [[6, 8, 11, 7], [9, 12, 20, 11], [24, 30, 44, 22], [70, 36, 52, 80]],
        "backbone": [
            [-1, 1, "Focus", [16, 3]],
            [-1, 1, "nn.MaxPool2d", [2, 2, 0]],
            [-1, 3, "Bottleneck", [16]],
            [-1, 1, "GhostConv", [32, 3, 2]],
            [-1, 1, "C3Ghost", [32]],
            [-1, 1, "GhostBottleneck", [48, 3, 2]],
            [-1, 1, "DWConv", [48, 3, 2]],
        ],
        "head": [
            [-1, 1, "nn.ZeroPad2d", [[0, 1, 0, 1]]],
            [-1, 1, "nn.MaxPool2d", [2, 1, 0]],
            [-1, 1, "SPP", [32, [3, 5]]],
            [[9, 5, 4, 2], 1, "Detect", ["nc", "anchors"]],
        ],
    },
    # YOLOv5 does not scale the layer of 72 channels, since its outputs have as many: 8 anchors of 9 values.
    "unscaled": _COMMON
    | {
        "anchors": [[side for width in (9, 20, 30, 44) for height in (12, 30) for side in (width, height)]],
        "backbone": [[-1, 1, "Conv", [16, 6, 2, 2]], [-1, 1, "Conv", [72, 3, 2]], [-1, 1, "Conv", [32, 3, 2]]],
        "head": [[[2], 1, "Detect", ["nc", "anchors"]]],
    },
}

DETECT = {
    "plain": "--imgsz 128 --conf-thres 0.62",
    "agnostic": "--imgsz 96 160 --conf-thres 0.3 --iou-thres 0.1 --agnostic-nms --max-det 12",
    "filtered": "--imgsz 64 --conf-thres 0.36 --iou-thres 0.2 --classes 0 2 --max-det 12",
}
"""Flags of detect.py, which runs the model `hub` on `write_photos`."""

TRAIN = {
    "plain": ("v5", {}, ""),
    "focal": ("v5", {"fl_gamma": 1.5, "cls_pw": 0.6, "obj_pw": 1.3, "anchor_t": 3.0}, "--label-smoothing 0.1"),
    "four levels": ("hub", {}, ""),
}
"""The model, the hyperparameters that differ from `_HYP`, and more flags of train.py."""

RATE = 0.05
"""The learning rate of the one step that is compared."""

_HYP = (
    {"lrf": 1.0, "momentum": 0.001, "weight_decay": 0.05}
    | {"warmup_epochs": 0.0, "warmup_momentum": 0.001, "warmup_bias_lr": 0.0}
    | {"box": 0.06, "cls": 0.7, "cls_pw": 1.0, "obj": 1.2, "obj_pw": 1.0, "anchor_t": 4.0, "fl_gamma": 0.0}
    | dict.fromkeys(("hsv_h", "hsv_s", "hsv_v", "degrees", "translate", "scale", "shear", "perspective"), 0.0)
    | dict.fromkeys(("flipud", "fliplr", "mosaic", "mixup", "copy_paste"), 0.0)
)
_LABELS = [
    "0 0.31 0.42 0.21 0.3\n1 0.83 0.77 0.07 0.09\n",
    "2 0.52 0.48 0.7 0.9\n",
    "1 0.06 0.95 0.11 0.09\n2 0.4 0.3 0.41 0.17\n0 0.41 0.31 0.36 0.2\n",  # in a corner, and two that share cells
    "",
]


def seeded_tensor(key, shape):
    """Values for the tensor with this key in YOLOv5's state dict, of a size that lets the picture through."""
    uniform = np.random.RandomState(zlib.crc32(key.encode())).uniform(-1, 1, shape)
    if len(shape) > 1:
        # Each kernel sums to zero, or the activations' mean would drown what varies.
        centred = uniform - uniform.mean(tuple(range(1, len(shape))), keepdims=True)
        values = centred * math.sqrt(6 / math.prod(shape[1:]))
        if key.endswith((".q.weight", ".k.weight")):
            values *= 5  # or attention would be nearly uniform
    elif key.endswith(("running_var", "weight")):
        values = 1 + 0.2 * uniform
    else:
        values = 0.2 * uniform
    return values.astype(np.float16).astype(np.float32)  # YOLOv5 keeps its weights in fp16


def noise(height=128, width=192, seed=0):
    """Random blocks of three sizes, so that fine and coarse maps alike vary from cell to cell."""
    rng = np.random.RandomState(seed)
    layers = [
        rng.randint(0, 86, (height // side, width // side, 3)).repeat(side, 0).repeat(side, 1) for side in (1, 8, 32)
    ]
    return sum(layers).astype(np.uint8)


def write_photos(folder):
    """The drawn cars in shapes that letterboxing has to enlarge, shrink and pad on either side."""
    folder.mkdir()
    cars = np.array(Image.open(CARS).convert("RGB"))
    shapes = {"small": cars[9:80, 5:105], "tall": np.vstack([cars, cars[:, ::-1]])[:187, :99]}
    for name, pixels in shapes.items():
        Image.fromarray(pixels).save(folder / f"{name}.png")
    return folder


def training_flags(case, folder, lr0, epochs):
    """Write a data set that is one batch, with no augmentation, and return the flags that train on it."""
    _, changes, flags = TRAIN[case]
    for kind in ("images", "labels"):
        (folder / kind).mkdir(parents=True)
    for number, rows in enumerate(_LABELS):
        Image.fromarray(noise(128, 128, number)).save(folder / f"images/{number}.png")
        (folder / f"labels/{number}.txt").write_text(rows)
    data = {"path": str(folder), "train": "images", "val": "images", "names": NAMES}
    (folder / "data.yaml").write_text(yaml.safe_dump(data))
    (folder / "hyp.yaml").write_text(yaml.safe_dump(_HYP | changes | {"lr0": lr0}))
    flags += f" --imgsz 128 --batch-size 4 --epochs {epochs} --workers 0 --device cpu --noautoanchor --noplots --noval"
    return ["--data", str(folder / "data.yaml"), "--hyp", str(folder / "hyp.yaml"), *flags.split()]
