"""Hyperparameters: YOLOv5's keys, a few of our own, and the defaults for each kind of model."""

import difflib
import math
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path

from yolotr.config.files import BUNDLED, Document, find_yaml, read_yaml
from yolotr.errors import ConfigError

# A learning rate and a decay only make sense with their optimizer.
OPTIMIZERS = {
    "SGD": {"lr0": 0.01, "momentum": 0.937, "weight_decay": 0.0005, "warmup_bias_lr": 0.1, "nbs": 64},
    "Adam": {"lr0": 0.001, "momentum": 0.9, "weight_decay": 0.0, "warmup_bias_lr": 0.0, "nbs": 0},
    "AdamW": {"lr0": 0.001, "momentum": 0.9, "weight_decay": 0.05, "warmup_bias_lr": 0.0, "nbs": 0},
    "Muon": {"lr0": 0.002, "momentum": 0.9, "weight_decay": 0.05, "warmup_bias_lr": 0.0, "nbs": 0},
}

NANO_WIDTH = 0.25
SHORT_RUN_STEPS = 2000

_FRACTIONS = (
    "warmup_momentum", "label_smoothing", "hsv_h", "hsv_s", "hsv_v", "translate", "scale",
    "flipud", "fliplr", "mosaic", "crops", "collages", "mixup", "erase", "copy_paste",
)  # fmt: skip


@dataclass(frozen=True)
class Hyperparameters:
    """The keys of a hyperparameter file; docs/training.md explains each. Defaults are YOLOv5's `scratch-low`."""

    optimizer: str
    lr0: float
    momentum: float
    weight_decay: float
    warmup_bias_lr: float
    nbs: float
    lrf: float = 0.01
    hold: float = 0.0
    warmup_epochs: float = 3.0
    warmup_momentum: float = 0.8
    box: float = 0.05
    cls: float = 0.5
    cls_pw: float = 1.0
    obj: float = 1.0
    obj_pw: float = 1.0
    label_smoothing: float = 0.0
    distil: float = 2.0
    fl_gamma: float = 0.0
    anchor_t: float = 4.0
    anchors: float = 0.0
    hsv_h: float = 0.015
    hsv_s: float = 0.7
    hsv_v: float = 0.4
    degrees: float = 0.0
    translate: float = 0.1
    scale: float = 0.5
    shear: float = 0.0
    perspective: float = 0.0
    flipud: float = 0.0
    fliplr: float = 0.5
    mosaic: float = 1.0
    crops: float = 0.0
    collages: float = 0.0
    mixup: float = 0.0
    erase: float = 0.0
    copy_paste: float = 0.0
    iou_t: float = 0.2  # all of YOLOv5's files have this value, and nothing reads it


def resolve_hyperparameters(
    file: str | None,
    optimizer: str | None,
    recipes: Sequence[str],
    width: float = NANO_WIDTH,
    steps: int = 1,
    from_data: Document | None = None,
) -> Hyperparameters:
    """Combine the optimizer's defaults, then the shipped `recipes`, then the user's file; a later one wins.

    A file that sets `lr0` and names no optimizer is one of YOLOv5's, whose rates are meant for SGD. A recipe's rates
    hold only for its optimizer, a nano model and a short run. Beyond those, `lr0` is scaled by sqrt(0.25 / width), as
    the model's weights are, and `weight_decay` by sqrt(2000 / steps), so that decay does not erase those weights.

    Args:
        file: `--hyp`, a path or the name of a file in `data/hyps`.
        optimizer: `--optimizer`, which overrides the files' choice.
        recipes: the NAME of every `data/hyps/hyp.NAME.yaml` to apply.
        width: the model's `width_multiple`.
        steps: the optimizer steps of the whole run.
        from_data: what the data set asks for, on top of the recipes.
    """
    recipe: Document = {"optimizer": "SGD"}
    for recipe_name in recipes:
        recipe |= read_hyperparameters(BUNDLED / f"data/hyps/hyp.{recipe_name}.yaml")
    recipe |= from_data or {}
    given = given_hyperparameters(file)
    default_optimizer = "SGD" if "lr0" in given else recipe["optimizer"]
    name: str = optimizer or given.get("optimizer") or default_optimizer
    if name != recipe["optimizer"]:
        recipe = {key: value for key, value in recipe.items() if key not in OPTIMIZERS[name]}
    for key, factor in (("lr0", NANO_WIDTH / width), ("weight_decay", SHORT_RUN_STEPS / steps)):
        if key in recipe:
            recipe[key] *= math.sqrt(min(factor, 1))
    return Hyperparameters(**{**OPTIMIZERS[name], **recipe, **given, "optimizer": name})


def given_hyperparameters(file: str | None) -> Document:
    """Those that `--hyp` sets."""
    return read_hyperparameters(find_yaml(file, "data/hyps")) if file else {}


def read_hyperparameters(path: Path) -> Document:
    """The hyperparameters that a YAML file sets, checked and converted."""
    return parse_hyperparameters(read_yaml(path, typed=False), path)


def parse_hyperparameters(written: Document, path: Path) -> Document:
    """Check the keys and ranges of `written`, and convert its values. `path` is for messages."""
    known = [f.name for f in fields(Hyperparameters)]
    values: Document = {}
    for key, text in written.items():
        if key not in known:
            hint = "".join(f"; did you mean {close!r}?" for close in difflib.get_close_matches(str(key), known, 1))
            raise ConfigError(f"{path}: unknown hyperparameter {key!r}{hint}")
        if key != "optimizer":
            values[key] = _number(path, key, text)
        elif isinstance(text, str) and text in OPTIMIZERS:
            values[key] = text
        else:
            raise ConfigError(f"{path}: optimizer must be one of {', '.join(OPTIMIZERS)}, not {text!r}")
    return values


def _number(path: Path, key: str, text: str) -> float:
    try:
        value = float(text)
    except (TypeError, ValueError):
        raise ConfigError(f"{path}: {key} must be a number, not {text!r}") from None
    if key in ("momentum", "hold") and not 0 <= value < 1:
        raise ConfigError(f"{path}: {key} must be at least 0 and below 1, not {text}")
    if key == "iou_t" and value != Hyperparameters.iou_t:
        raise ConfigError(f"{path}: iou_t has no effect; anchor_t decides which anchors learn a box")
    if key in _FRACTIONS and not 0 <= value <= 1:
        raise ConfigError(f"{path}: {key} must be from 0 to 1, not {text}")
    if not 0 <= value < math.inf:
        raise ConfigError(f"{path}: {key} must be 0 or more, not {text}")
    return value
