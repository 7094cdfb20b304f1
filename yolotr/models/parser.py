"""YOLOv5's `[from, repeats, module, args]` grammar. No text is ever evaluated."""

import copy
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import torch
from torch import Tensor, nn

from yolotr.errors import ConfigError
from yolotr.models.backbones import Backbone
from yolotr.models.blocks import Conv
from yolotr.models.registry import LAYERS, Signature

YamlValue: TypeAlias = Any
ModelSpec: TypeAlias = Mapping[str, YamlValue]
"""The content of a model YAML."""
Features: TypeAlias = Tensor | list[Tensor]
"""What a row gives: one (B, C, H, W) map, or several."""
Section: TypeAlias = Literal["backbone", "neck", "head"]

IMAGE = -1
"""The number by which a layer names the image as its input."""
MAX_REPEATS = 100
MAX_CHANNELS = 16384

_ACTIVATIONS = ("SiLU", "ReLU", "ReLU6", "LeakyReLU", "Hardswish", "Mish", "GELU", "ELU")
_PROBE_SIDE = 256


@dataclass(frozen=True)
class LayerInfo:
    """Where a layer stands in its model.

    Attributes:
        inputs: the numbers of the layers that it reads, or `IMAGE`.
        joins: whether it takes those as a list.
        section: the YAML's `head` holds the neck, and in its last row the detection head.
        stride: of its output, in pixels; of several maps, the largest. 0 for the detection head.
    """

    inputs: tuple[int, ...]
    joins: bool
    section: Section
    stride: int


@dataclass(frozen=True)
class _Row:
    """A row that has been checked, with its repeats scaled and its inputs counted from the first row."""

    name: str
    signature: Signature
    inputs: tuple[int, ...]
    joins: bool
    repeats: int
    args: list[YamlValue]
    keywords: dict[str, YamlValue]


def layer_rows(spec: ModelSpec) -> list[YamlValue]:
    """The rows of `backbone` and then of `head`, as written."""
    for key in ("backbone", "head"):
        if not isinstance(spec.get(key), list) or not spec[key]:
            raise ConfigError(f"`{key}` must be a list of [from, repeats, module, args] rows")
    return spec["backbone"] + spec["head"]


def parse_model(spec: ModelSpec) -> tuple[list[nn.Module], list[LayerInfo]]:
    """Build a module with random weights for every row of a model YAML, and say where it stands.

    Raises:
        ConfigError: with the number of the row that is wrong.
    """
    rows = layer_rows(spec)
    for key in ("nc", "depth_multiple", "width_multiple"):
        if not isinstance(spec.get(key), int | float) or not 0 < spec[key] < math.inf:
            raise ConfigError(f"`{key}` must be a number above 0, not {spec.get(key)!r}")
    activation = _parse_activation(spec.get("activation"))
    # An empty batch goes through every new layer: it costs nothing, gives widths and strides, and finds misfits.
    probes: dict[int, Features] = {IMAGE: torch.empty(0, 3, _PROBE_SIDE, _PROBE_SIDE)}
    modules = []
    infos = []
    for index, written in enumerate(rows):
        is_head = index == len(rows) - 1
        try:
            row = _parse_row(spec, index, written, is_head)
            input_maps = _input_maps(row, probes)
            if is_head:
                module = _build_head(spec, row, input_maps)
                info = LayerInfo(row.inputs, row.joins, "head", 0)
            else:
                module = _build_layer(spec, row, input_maps[0].shape[1])
                probes[index] = _probe(module, input_maps if row.joins else probes[row.inputs[0]])
                section: Section = "backbone" if index < len(spec["backbone"]) else "neck"
                info = LayerInfo(row.inputs, row.joins, section, _stride(probes[index]))
        except (TypeError, ValueError, RuntimeError, IndexError, ArithmeticError) as error:
            raise ConfigError(f"layer {index}: {error}") from None
        if activation:
            _replace_silu(module, activation)
        modules.append(module)
        infos.append(info)
    return modules, infos


def _parse_row(spec: ModelSpec, index: int, row: YamlValue, is_last: bool) -> _Row:
    if not (isinstance(row, list) and len(row) == 4 and isinstance(row[2], str) and isinstance(row[3], list)):
        raise ValueError("expected [from, repeats, module, [args]]")
    source, repeats, name, written_args = row
    if name not in LAYERS:
        raise ValueError(f"unknown layer {name!r}; the layers are {', '.join(LAYERS)}")
    signature = LAYERS[name].signature
    if is_last != (signature is Signature.HEAD):
        heads = [key for key, layer in LAYERS.items() if layer.signature is Signature.HEAD]
        raise ValueError(f"{name} is out of place: the last layer, and no other, is {' or '.join(heads)}")

    joins = signature in (Signature.JOIN, Signature.HEAD)
    if joins != isinstance(source, list):
        raise ValueError(f"{name} takes {'a list of inputs' if joins else 'one input'}")
    inputs = tuple(_parse_input(index, item) for item in (source if joins else [source]))
    if signature is Signature.BACKBONE and (inputs != (IMAGE,) or repeats != 1):
        raise ValueError(f"{name} reads the image: it is the first row, and is not repeated")

    if not isinstance(repeats, int) or not 1 <= repeats * max(spec["depth_multiple"], 1) <= MAX_REPEATS:
        raise ValueError(f"repeats must be a whole number from 1 to {MAX_REPEATS}, not {repeats!r}")
    if repeats > 1:
        repeats = max(round(repeats * spec["depth_multiple"]), 1)

    words = {"None": None, "nc": spec["nc"], "anchors": spec.get("anchors")}
    args = [words.get(arg, arg) if isinstance(arg, str) else arg for arg in written_args]
    keywords = args.pop() if args and isinstance(args[-1], dict) else {}
    return _Row(name, signature, inputs, joins, repeats, args, keywords)


def _parse_input(index: int, source: YamlValue) -> int:
    if not isinstance(source, int) or not -max(index, 1) <= source < index:
        raise ValueError(f"`from` must name an earlier layer, not {source!r}")
    return source if source >= 0 else index + source


def _input_maps(row: _Row, probes: Mapping[int, Features]) -> list[Tensor]:
    """The probes that a row reads. Only a layer that selects can read a row of several maps."""
    selects = row.signature is Signature.SELECT
    maps = []
    for source in row.inputs:
        probe = probes[source]
        if isinstance(probe, list) and not selects:
            raise ValueError(f"layer {source} gives a list of maps; take one with [{source}, 1, Index, [0]]")
        if selects and not isinstance(probe, list):
            raise ValueError(f"{row.name} reads a layer that gives a list of maps, and layer {source} gives one map")
        maps += probe if isinstance(probe, list) else [probe]
    return maps


def _build_layer(spec: ModelSpec, row: _Row, c_in: int) -> nn.Module:
    constructor = LAYERS[row.name].constructor
    if row.signature is Signature.CHANNELS_AND_DEPTH:
        return constructor(c_in, _scaled_width(spec, row), row.repeats, *row.args[1:], **row.keywords)
    if row.signature is Signature.CHANNELS:
        c_out = _scaled_width(spec, row)
        input_widths = [c_in] + [c_out] * (row.repeats - 1)
        copies = [constructor(width, c_out, *row.args[1:], **row.keywords) for width in input_widths]
    else:
        copies = [constructor(*row.args, **row.keywords) for _ in range(row.repeats)]
    return copies[0] if len(copies) == 1 else nn.Sequential(*copies)


def _scaled_width(spec: ModelSpec, row: _Row) -> int:
    width = row.args[0] if row.args else None
    if not isinstance(width, int) or not 0 < width * spec["width_multiple"] <= MAX_CHANNELS:
        raise ValueError(f"the first argument of {row.name} is its width, from 1 to {MAX_CHANNELS}")
    multiple = spec.get("channel_multiple") or 8
    return math.ceil(width * spec["width_multiple"] / multiple) * multiple


def _build_head(spec: ModelSpec, row: _Row, input_maps: Sequence[Tensor]) -> nn.Module:
    if len(row.args) != 2:
        raise ValueError(f"{row.name} takes [nc, anchors]")
    widths = [feature_map.shape[1] for feature_map in input_maps]
    strides = [_stride(feature_map) for feature_map in input_maps]
    anchors = _parse_anchors(row.args[1], strides)
    return LAYERS[row.name].constructor(widths, strides, spec["nc"], anchors, **row.keywords)


@torch.no_grad()
def _probe(module: nn.Module, features: Features) -> Features:
    """The module's output for an empty batch. A backbone declares it, as transformers cannot reshape such a batch."""
    if isinstance(module, Backbone):
        sides = [_PROBE_SIDE // stride for stride in module.strides]
        return [torch.empty(0, channels, side, side) for channels, side in zip(module.channels, sides, strict=True)]
    output = module.eval()(features)
    module.train()
    return output


def _stride(probe: Features) -> int:
    if isinstance(probe, list):
        return max(map(_stride, probe))
    return round(_PROBE_SIDE / probe.shape[2])


def _parse_anchors(written: YamlValue, strides: list[int]) -> Tensor:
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


def _parse_activation(written: YamlValue) -> nn.Module | None:
    if not written:
        return None
    match = re.fullmatch(r"(?:torch\.)?nn\.(\w+)\(\s*(?:\w+=)?(\d*\.?\d+)?[\s,]*(?:inplace=\w+)?\s*\)", str(written))
    if not match or match[1] not in _ACTIVATIONS or (match[2] and match[1] not in ("LeakyReLU", "ELU")):
        raise ConfigError(f"unknown activation {written!r}; use nn.NAME() with one of {', '.join(_ACTIVATIONS)}")
    activation_type = getattr(nn, match[1])
    return activation_type(float(match[2])) if match[2] else activation_type()


def _replace_silu(module: nn.Module, activation: nn.Module) -> None:
    for block in module.modules():
        if isinstance(block, Conv) and isinstance(block.act, nn.SiLU):
            block.act = copy.deepcopy(activation)
