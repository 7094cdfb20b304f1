"""Making the model that a training run starts from."""

import logging
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
import torch

from yolotr.checkpoints.container import load_detector
from yolotr.checkpoints.official import explaining_download, official_weights_for
from yolotr.checkpoints.transfer import transfer
from yolotr.config.files import BUNDLED, find_yaml, read_yaml
from yolotr.config.options import DEFAULT_CFG
from yolotr.data.anchors import GOOD_COVERAGE, box_sizes, coverage, fit_anchors, stretch_anchors
from yolotr.errors import CheckpointError, ConfigError
from yolotr.models.detector import Detector
from yolotr.models.parser import layer_rows
from yolotr.structures import Sample

log = logging.getLogger(__name__)

KNOWN_SHARE = 0.9


class ModelBuilder:
    """The architecture and the initial weights that `--cfg` and `--weights` ask for, checked before data is read."""

    def __init__(self, cfg: str | None, weights: str | None) -> None:
        self.weights = weights
        if weights and self.source and not cfg:
            self.origin, self.spec = str(weights), self.source.spec
        else:
            self.origin = cfg or DEFAULT_CFG
            self.spec = read_yaml(find_yaml(self.origin, "models"), typed=True)
        trial = Detector(self.spec, ["trial"], self.origin)
        self.exclusive, self.stride = trial.head.exclusive, trial.stride

    @cached_property
    def source(self) -> Detector | None:
        """The model in `--weights`, or by default the official one."""
        if self.weights is None:
            self.weights = official_weights_for(self.spec, self.stride)
        if not self.weights:
            return None
        with explaining_download("to start from random weights"):
            checkpoint = load_detector(self.weights)
        if checkpoint.fused:
            raise CheckpointError(
                f"{self.weights} was saved with BatchNorm fused, so training would erase what it knows; "
                "give the best.pt that YOLOv5's training wrote"
            )
        return checkpoint.model

    def inherits(self, names: Sequence[str]) -> bool:
        """Whether the initial weights know nearly all of these classes, so that training should keep what they know."""
        if not (source := self.source):
            return False
        # A `FineDetect` classifier only carries over to the same layers.
        alike = self.exclusive and len(source.model) == len(layer_rows(self.spec))
        known = set(source.names) if source.head.classes or alike else set()
        return sum(name in known for name in names) >= KNOWN_SHARE * len(names)

    def build(self, names: Sequence[str], anchor_count: float) -> Detector:
        """With an `anchor_count`, that many anchors a level take the place of the YAML's."""
        spec: dict[str, Any] = self.spec | ({"anchors": anchor_count} if anchor_count else {})
        source = self.source
        if source and self.exclusive and self.inherits(names) and source.head.classes:
            spec |= {part: [_keeping(row) for row in spec[part]] for part in ("backbone", "head")}
        model = Detector(spec, names, self.origin)
        if source is None:
            log.info("Starting from random weights")
        else:
            copied, total = transfer(source, model, self.weights)
            log.info(f"Starting from {self.weights}: {copied} of {total} tensors")
            if _has_boxes_of(model, source) and not _has_own_anchors(model):
                _set_anchors(model, source.head.anchors.numpy())
        return model

    def adapt_anchors(self, model: Detector, samples: Sequence[Sample], imgsz: int, limit: float) -> None:
        """Fit the anchors if the YAML gave only their count, or if they leave too many boxes without one.

        Pretrained box layers mean nothing with other anchors, so theirs stay, and the loss adopts the misfits.
        """
        anchors, sizes = model.head.anchors.numpy().copy(), box_sizes(samples, imgsz)
        if not len(sizes):
            raise ConfigError(f"every box is under 2 pixels at --imgsz {imgsz}; raise it")
        before = coverage(sizes, anchors, limit)
        source = self.source
        if source and _has_boxes_of(model, source) and torch.equal(model.head.anchors, source.head.anchors):
            _set_anchors(model, stretch_anchors(sizes, anchors))
            if before < GOOD_COVERAGE:
                log.info(f"Keeping the anchors of {self.weights}: {1 - before:.1%} of the boxes go to the nearest")
            return
        placeholders = not isinstance(model.spec.get("anchors"), list | None)
        if before >= GOOD_COVERAGE and not placeholders:
            return
        fitted = fit_anchors(sizes, model.head.strides, anchors.shape[1])
        after = coverage(sizes, fitted, limit)
        if after > before or placeholders:
            _set_anchors(model, fitted)
            log.info(f"Fitted the anchors: {after:.1%} of the boxes have one, {before:.1%} had before")


def _keeping(row: list[Any]) -> list[Any]:
    """The row with the keyword that makes its layer start as the YOLOv5 layer that it stands for."""
    if not (keyword := {"C3TR": "bottlenecks", "FineDetect": "anchored"}.get(row[2])):
        return row
    *args, given = row[3] if isinstance(row[3][-1], dict) else [*row[3], {}]
    return [*row[:3], [*args, {keyword: True} | given]]


def _has_boxes_of(model: Detector, source: Detector) -> bool:
    """Whether the model's box layers are copies of the source's."""
    ours, theirs = model.head.box.state_dict(), source.head.box.state_dict()
    return ours.keys() == theirs.keys() and all(torch.equal(ours[key], theirs[key]) for key in ours)


def _has_own_anchors(model: Detector) -> bool:
    """Whether its YAML lists anchors other than COCO's, with which every YAML starts out."""
    written = model.spec.get("anchors")
    usual = read_yaml(BUNDLED / "models" / DEFAULT_CFG, typed=True)["anchors"]
    return isinstance(written, list) and written != usual


def _set_anchors(model: Detector, anchors: np.ndarray) -> None:
    model.head.anchors.copy_(torch.from_numpy(anchors))
    model.spec["anchors"] = anchors.reshape(len(anchors), -1).tolist()


def freeze_layers(model: Detector, freeze: Sequence[int]) -> None:
    """YOLOv5's meaning: one number is a count of layers from the start, several are a list."""
    layers = range(freeze[0]) if len(freeze) == 1 else freeze
    last = len(model.model) - 1
    if max(layers, default=0) > last or len(set(layers)) > last:
        raise ConfigError(f"--freeze must leave something to train among the layers 0 to {last}")
    for index in layers:
        model.model[index].requires_grad_(False)
