"""Making the model that a training run starts from."""

import logging
from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np
import torch

from yolotr.checkpoints.container import load_detector
from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.checkpoints.official import explaining_download, official_weights_for
from yolotr.checkpoints.timm_weights import load_timm_weights
from yolotr.checkpoints.transfer import transfer
from yolotr.config.files import BUNDLED, find_yaml, read_yaml
from yolotr.config.options import DEFAULT_CFG
from yolotr.data.anchors import GOOD_COVERAGE, box_sizes, coverage, fit_anchors, stretch_anchors
from yolotr.errors import CheckpointError, ConfigError
from yolotr.models.backbones import TimmBackbone
from yolotr.models.detector import Detector
from yolotr.models.parser import YamlValue
from yolotr.models.transformer import C3TR
from yolotr.structures import Sample

log = logging.getLogger(__name__)

KNOWN_SHARE = 0.9
"""Initial weights that know this share of a data set's classes keep their class scores."""

YOLOV5_BACKBONE_LAYERS = 10


class ModelBuilder:
    """The architecture and the initial weights that `--cfg` and `--weights` ask for, checked before data is read.

    Args:
        cfg: a model YAML. None is the architecture in `weights`, or else the default one.
        weights: a checkpoint or an official name. None is the official weights that suit `cfg`, and "" is random ones.
            A timm backbone that the checkpoint does not hold gets its pretrained weights, unless this is "".

    Example:
        >>> model = ModelBuilder("yolov5n-tr.yaml", "").build(["sedan", "van"], anchor_count=0)
        >>> model.stride
        32
    """

    def __init__(self, cfg: str | None, weights: str | None) -> None:
        self.weights = weights
        if weights and self.source and not cfg:
            self.origin = str(weights)
            self.spec = self.source.spec
        else:
            self.origin = cfg or DEFAULT_CFG
            self.spec = read_yaml(find_yaml(self.origin, "models"), typed=True)
        trial = Detector(self.spec, ["trial"], self.origin)
        self.exclusive = trial.head.exclusive
        self.stride = trial.stride
        self._layer_count = len(trial.model)
        self._backbone_name = _backbone_name(trial)

    @property
    def source(self) -> Detector | None:
        return self.initial.model if self.initial else None

    @cached_property
    def initial(self) -> DetectorCheckpoint | None:
        """The checkpoint in `--weights`, or by default the official one."""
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
        return checkpoint

    def inherits(self, names: Sequence[str]) -> bool:
        """Whether the initial weights know nearly all of these classes, so that training should keep what they know."""
        source = self.source
        if source is None or _backbone_name(source) != self._backbone_name:
            return False
        # A `FineDetect` classifier only carries over to the same layers.
        same_layers = self.exclusive and len(source.model) == self._layer_count
        known = set(source.names) if source.head.classes or same_layers else set()
        return sum(name in known for name in names) >= KNOWN_SHARE * len(names)

    def build(self, names: Sequence[str], anchor_count: float) -> Detector:
        """The model with its initial weights, which are downloaded if need be.

        Args:
            names: the classes.
            anchor_count: this many anchors a level take the place of the YAML's; 0 keeps those.
        """
        spec = dict(self.spec)
        if anchor_count:
            spec["anchors"] = anchor_count
        source = self.source
        kept_layers = {}
        if source and self.exclusive and self.inherits(names) and source.head.classes:
            kept_layers = {"C3TR": "bottlenecks", "FineDetect": "anchored"}
        elif source and _has_all_bottlenecks(source):
            kept_layers = {"C3TR": "bottlenecks"}
        for section in ("backbone", "head"):
            spec[section] = [_keep_yolov5_layer(row, kept_layers) for row in spec[section]]
        model = Detector(spec, names, self.origin)

        backbone = model.pretrained_backbone
        source_has_backbone = source is not None and _backbone_name(source) == self._backbone_name
        if isinstance(backbone, TimmBackbone) and self.weights != "" and not source_has_backbone:
            with explaining_download("to start from random weights"):
                load_timm_weights(backbone)
            log.info(f"Starting the backbone from {backbone.repository}")
        elif source is None:
            log.info("Starting from random weights")
        if source is not None:
            copied, total = transfer(source, model, self.weights)
            log.info(f"Starting from {self.weights}: {copied} of {total} tensors")
            if _has_boxes_of(model, source) and not _has_custom_anchors(model):
                _set_anchors(model, source.head.anchors.numpy())
        return model

    def adapt_anchors(self, model: Detector, samples: Sequence[Sample], imgsz: int, limit: float) -> None:
        """Fit the anchors if the YAML gave only their count, or if they leave too many boxes without one.

        Pretrained box layers mean nothing with other anchors, so theirs stay, and the loss adopts the misfits.

        Args:
            model: from `build`; changed in place.
            samples: the training split.
            imgsz: the training size in pixels.
            limit: the factor within which an anchor's sides must be of a box's (`anchor_t`).
        """
        anchors = model.head.anchors.numpy().copy()
        sizes = box_sizes(samples, imgsz)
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


def _backbone_name(model: Detector) -> str | None:
    return model.pretrained_backbone.name if model.pretrained_backbone else None


def _has_all_bottlenecks(model: Detector) -> bool:
    """Then a `C3TR` that starts from it keeps them, and adds its encoder, so that the model's boxes start unharmed."""
    return all(layer.has_bottlenecks for layer in model.model if isinstance(layer, C3TR))


def _keep_yolov5_layer(row: list[YamlValue], keywords_by_layer: Mapping[str, str]) -> list[YamlValue]:
    """The row with the keyword that makes its layer start as the YOLOv5 layer that it stands for."""
    source, repeats, name, args = row
    keyword = keywords_by_layer.get(name)
    if keyword is None:
        return row
    args = list(args)
    keywords = args.pop() if isinstance(args[-1], dict) else {}
    return [source, repeats, name, [*args, {keyword: True} | keywords]]


def _has_boxes_of(model: Detector, source: Detector) -> bool:
    """Whether the model's box layers are copies of the source's."""
    state = model.head.box.state_dict()
    source_state = source.head.box.state_dict()
    return state.keys() == source_state.keys() and all(torch.equal(state[key], source_state[key]) for key in state)


def _has_custom_anchors(model: Detector) -> bool:
    """Whether its YAML lists anchors other than COCO's, with which every YAML starts out."""
    written = model.spec.get("anchors")
    usual = read_yaml(BUNDLED / "models" / DEFAULT_CFG, typed=True)["anchors"]
    return isinstance(written, list) and written != usual


def _set_anchors(model: Detector, anchors: np.ndarray) -> None:
    model.head.anchors.copy_(torch.from_numpy(anchors))
    model.spec["anchors"] = anchors.reshape(len(anchors), -1).tolist()


def freeze_layers(model: Detector, freeze: Sequence[int]) -> None:
    """Stop training the layers that `--freeze` names.

    As in YOLOv5, one number is a count of layers from the start, and several are a list. A pretrained backbone is one
    layer that stands for YOLOv5's first ten, so a count up to ten freezes it alone.
    """
    layers = range(freeze[0]) if len(freeze) == 1 else freeze
    backbone = model.pretrained_backbone
    if backbone and len(freeze) == 1:
        if len(layers) > YOLOV5_BACKBONE_LAYERS:
            raise ConfigError(
                f"--freeze 1 to {YOLOV5_BACKBONE_LAYERS} freezes the backbone {backbone.name}; "
                "to freeze more, list the layers: --freeze 0 4 5"
            )
        layers = layers[:1]
    last = len(model.model) - 1
    if max(layers, default=0) > last or len(set(layers)) > last:
        raise ConfigError(f"--freeze must leave something to train among the layers 0 to {last}")
    for index in layers:
        model.model[index].requires_grad_(False)
    model.train(model.training)  # a frozen backbone now goes into evaluation mode
