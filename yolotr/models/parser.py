"""YOLOv5's `[from, repeats, module, args]` grammar, read from tables. No text is ever evaluated."""

import copy
import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from yolotr.errors import ConfigError
from yolotr.models import blocks
from yolotr.models.heads import Detect, FineDetect
from yolotr.models.transformer import C3TR, C3TRHead, UpstreamC3TR

MAX_REPEATS = 100
MAX_CHANNELS = 16384

Table = dict[str, Callable[..., nn.Module]]
_DEEP: Table = {kind.__name__: kind for kind in (blocks.C3, blocks.C3Ghost, C3TR, C3TRHead, UpstreamC3TR)}
"""Blocks that take their repeats as an argument."""
_WIDE: Table = _DEEP | {
    name: getattr(blocks, name)
    for name in ("Conv", "DWConv", "Focus", "Bottleneck", "SPP", "SPPF", "GhostConv", "GhostBottleneck")
}
"""Blocks whose first argument is an output width."""
_PLAIN: Table = {"Concat": blocks.Concat} | {
    f"nn.{kind.__name__}": kind for kind in (nn.Upsample, nn.MaxPool2d, nn.ZeroPad2d, nn.Identity)
}
_HEADS: Table = {"Detect": Detect, "FineDetect": FineDetect}
LAYER_NAMES = (*_WIDE, *_PLAIN, *_HEADS)

_ACTIVATIONS = ("SiLU", "ReLU", "ReLU6", "LeakyReLU", "Hardswish", "Mish", "GELU", "ELU")
_PROBE_SIDE = 256


@dataclass(frozen=True)
class Layer:
    """A built row. `inputs` are earlier layers' numbers, -1 for the picture; `joins` says that it takes a list."""

    module: nn.Module
    inputs: tuple[int, ...]
    joins: bool


def layer_rows(spec: Mapping[str, Any]) -> list[Any]:
    for key in ("backbone", "head"):
        if not isinstance(spec.get(key), list) or not spec[key]:
            raise ConfigError(f"`{key}` must be a list of [from, repeats, module, args] rows")
    return spec["backbone"] + spec["head"]


def parse_model(spec: Mapping[str, Any]) -> tuple[list[Layer], int]:
    """The layers of a model YAML's content, and the stride of its coarsest map."""
    rows = layer_rows(spec)
    for key in ("nc", "depth_multiple", "width_multiple"):
        if not isinstance(spec.get(key), int | float) or not 0 < spec[key] < math.inf:
            raise ConfigError(f"`{key}` must be a number above 0, not {spec.get(key)!r}")
    activation = _activation(spec.get("activation"))
    # An empty batch goes through each new layer: it costs nothing, gives widths and strides, and finds misfits.
    probes = {-1: torch.empty(0, 3, _PROBE_SIDE, _PROBE_SIDE)}
    layers = []
    for index, row in enumerate(rows):
        try:
            layer = _build_row(spec, index, row, probes, last=index == len(rows) - 1)
            if index < len(rows) - 1:
                maps = [probes[i] for i in layer.inputs]
                with torch.no_grad():
                    probes[index] = layer.module.eval()(maps if layer.joins else maps[0])
                layer.module.train()
        except (TypeError, ValueError, RuntimeError, IndexError, ArithmeticError) as error:
            raise ConfigError(f"layer {index}: {error}") from None
        for block in layer.module.modules():
            if activation and isinstance(block, blocks.Conv) and isinstance(block.act, nn.SiLU):
                block.act = copy.deepcopy(activation)
        layers.append(layer)
    return layers, max(map(_stride, probes.values()))


def _stride(probe: Tensor) -> int:
    return round(_PROBE_SIDE / probe.shape[2])


def _build_row(spec: Mapping[str, Any], index: int, row: Any, probes: Mapping[int, Tensor], last: bool) -> Layer:
    if not (isinstance(row, list) and len(row) == 4 and isinstance(row[2], str) and isinstance(row[3], list)):
        raise ValueError("expected [from, repeats, module, [args]]")
    source, repeats, name, written = row
    if name not in LAYER_NAMES:
        raise ValueError(f"unknown layer {name!r}; the layers are {', '.join(LAYER_NAMES)}")
    if last != (name in _HEADS):
        raise ValueError(f"{name} is out of place: the last layer, and no other, is {' or '.join(_HEADS)}")
    joins = name == "Concat" or last
    if joins != isinstance(source, list):
        raise ValueError(f"{name} takes {'a list of inputs' if joins else 'one input'}")
    inputs = tuple(_input(index, item) for item in (source if joins else [source]))
    if not isinstance(repeats, int) or not 1 <= repeats * max(spec["depth_multiple"], 1) <= MAX_REPEATS:
        raise ValueError(f"repeats must be a whole number from 1 to {MAX_REPEATS}, not {repeats!r}")
    if repeats > 1:
        repeats = max(round(repeats * spec["depth_multiple"]), 1)

    words = {"None": None, "nc": spec["nc"], "anchors": spec.get("anchors")}
    args = [words.get(arg, arg) if isinstance(arg, str) else arg for arg in written]
    keywords = args.pop() if args and isinstance(args[-1], dict) else {}
    widths = [probes[i].shape[1] for i in inputs]

    if last:
        if len(args) != 2:
            raise ValueError(f"{name} takes [nc, anchors]")
        strides = [_stride(probes[i]) for i in inputs]
        return Layer(_HEADS[name](widths, strides, spec["nc"], _anchors(args[1], strides), **keywords), inputs, True)
    if name in _PLAIN:
        copies = [_PLAIN[name](*args, **keywords) for _ in range(repeats)]
    else:
        if not args or not isinstance(args[0], int) or not 0 < args[0] * spec["width_multiple"] <= MAX_CHANNELS:
            raise ValueError(f"the first argument of {name} is its width, from 1 to {MAX_CHANNELS}")
        multiple = spec.get("channel_multiple") or 8
        width = math.ceil(args[0] * spec["width_multiple"] / multiple) * multiple
        if name in _DEEP:
            copies = [_DEEP[name](widths[0], width, repeats, *args[1:], **keywords)]
        else:
            copies = [_WIDE[name](width if i else widths[0], width, *args[1:], **keywords) for i in range(repeats)]
    return Layer(copies[0] if len(copies) == 1 else nn.Sequential(*copies), inputs, joins)


def _input(index: int, source: Any) -> int:
    if not isinstance(source, int) or not -max(index, 1) <= source < index:
        raise ValueError(f"`from` must name an earlier layer, not {source!r}")
    return source if source >= 0 else index + source


def _anchors(written: Any, strides: list[int]) -> Tensor:
    """(levels, count, 2) pixels. A bare count gives squares around four strides wide, which training then fits."""
    if isinstance(written, int | float) and 1 <= written <= 16:
        count = round(written)
        spread = 2 ** (torch.arange(count) / count + 1.5)
        return (torch.tensor(strides)[:, None] * spread)[..., None].repeat(1, 1, 2)
    try:
        anchors = torch.tensor(written, dtype=torch.float32)
    except (TypeError, ValueError):
        anchors = torch.empty(0)
    if anchors.ndim != 2 or not anchors.numel() or anchors.shape[1] % 2 or not (anchors > 0).all():
        raise ValueError("`anchors` must be a count, or one equally long list of widths and heights for each level")
    anchors = anchors.unflatten(1, (-1, 2))
    areas = anchors.prod(2).mean(1)
    # Small anchors belong to fine maps, whichever way round the levels are listed.
    backwards = len(anchors) <= len(strides) and (areas[-1] - areas[0]) * (strides[len(anchors) - 1] - strides[0]) < 0
    return anchors.flip(0) if backwards else anchors


def _activation(written: Any) -> nn.Module | None:
    if not written:
        return None
    match = re.fullmatch(r"(?:torch\.)?nn\.(\w+)\(\s*(?:\w+=)?(\d*\.?\d+)?[\s,]*(?:inplace=\w+)?\s*\)", str(written))
    if not match or match[1] not in _ACTIVATIONS or (match[2] and match[1] not in ("LeakyReLU", "ELU")):
        raise ConfigError(f"unknown activation {written!r}; use nn.NAME() with one of {', '.join(_ACTIVATIONS)}")
    return getattr(nn, match[1])(*([float(match[2])] if match[2] else []))
