"""The layers that a model YAML can name. A new layer is its own file and one entry in `LAYERS`."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from torch import nn

from yolotr.models import backbones, blocks, heads, transformer


class Signature(Enum):
    """What the parser passes to a layer's constructor, in front of the row's remaining arguments."""

    PLAIN = auto()
    """Nothing. The layer reads one map."""
    CHANNELS = auto()
    """`c_in, c_out`. `c_out` is the row's first argument, scaled by `width_multiple`."""
    CHANNELS_AND_DEPTH = auto()
    """`c_in, c_out, depth`. `depth` is the row's repeats, scaled by `depth_multiple`."""
    JOIN = auto()
    """Nothing. The layer reads a list with the map of every row in `from`."""
    SELECT = auto()
    """Nothing. The layer reads the list that one row gives."""
    BACKBONE = auto()
    """Nothing. The layer is a `Backbone`, and reads the image."""
    HEAD = auto()
    """`widths, strides, classes, anchors`. The layer is a `Head`, and is the last row."""


class LayerType(NamedTuple):
    constructor: Callable[..., nn.Module]
    signature: Signature


LAYERS: dict[str, LayerType] = {
    "Conv": LayerType(blocks.Conv, Signature.CHANNELS),
    "DWConv": LayerType(blocks.DWConv, Signature.CHANNELS),
    "Focus": LayerType(blocks.Focus, Signature.CHANNELS),
    "Bottleneck": LayerType(blocks.Bottleneck, Signature.CHANNELS),
    "SPP": LayerType(blocks.SPP, Signature.CHANNELS),
    "SPPF": LayerType(blocks.SPPF, Signature.CHANNELS),
    "GhostConv": LayerType(blocks.GhostConv, Signature.CHANNELS),
    "GhostBottleneck": LayerType(blocks.GhostBottleneck, Signature.CHANNELS),
    "C3": LayerType(blocks.C3, Signature.CHANNELS_AND_DEPTH),
    "C3Ghost": LayerType(blocks.C3Ghost, Signature.CHANNELS_AND_DEPTH),
    "C3TR": LayerType(transformer.C3TR, Signature.CHANNELS_AND_DEPTH),
    "C3TRHead": LayerType(transformer.C3TRHead, Signature.CHANNELS_AND_DEPTH),
    "UpstreamC3TR": LayerType(transformer.UpstreamC3TR, Signature.CHANNELS_AND_DEPTH),
    "TimmBackbone": LayerType(backbones.TimmBackbone, Signature.BACKBONE),
    "Index": LayerType(blocks.Index, Signature.SELECT),
    "Concat": LayerType(blocks.Concat, Signature.JOIN),
    "nn.Upsample": LayerType(nn.Upsample, Signature.PLAIN),
    "nn.MaxPool2d": LayerType(nn.MaxPool2d, Signature.PLAIN),
    "nn.ZeroPad2d": LayerType(nn.ZeroPad2d, Signature.PLAIN),
    "nn.Identity": LayerType(nn.Identity, Signature.PLAIN),
    "Detect": LayerType(heads.Detect, Signature.HEAD),
    "FineDetect": LayerType(heads.FineDetect, Signature.HEAD),
}
