"""Whole pretrained networks as one row of a model YAML. Nothing here downloads."""

import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from yolotr.system.optional import require

_TIMM_NAME = re.compile(r"\w+(\.[\w-]+)?", re.ASCII)
"""`architecture` or `architecture.tag`. timm reads a name with a colon as a repository or a folder."""

_VARIABLE_SIZE_OPTIONS = {
    ("vision_transformer", "vision_transformer_hybrid", "deit", "eva"): {"dynamic_img_size": True},
    ("swin_transformer", "swin_transformer_v2", "swin_transformer_v2_cr"): {"strict_img_size": False},
}
"""By timm's module: what makes its models take other sizes than the one they were pretrained at."""


class Backbone(nn.Module):
    """A network from (B, 3, H, W) RGB images, from 0 to 1, to a list of (B, C, H / stride, W / stride) maps.

    Attributes:
        name: tells its weights from those of other backbones.
        channels: of every map.
        strides: of every map, in pixels. They are powers of two.
        exportable: False if it is known that no ONNX graph of it takes every image size.
    """

    name: str
    channels: tuple[int, ...]
    strides: tuple[int, ...]
    exportable: bool

    def train(self, mode: bool = True) -> Self:
        """Once frozen, it stays in evaluation mode: BatchNorm keeps its statistics, and nothing is dropped out."""
        return super().train(mode and any(parameter.requires_grad for parameter in self.parameters()))


class TimmBackbone(Backbone):
    """The feature maps of a timm model with random weights, behind the normalisation that it was pretrained with.

    A patch that is no power of two, such as DINOv2's 14 pixels, gets the next one as its stride: the image is
    shrunk by 14 / 16.

    Args:
        name: an architecture in `timm.list_models()`, and optionally the tag of its pretrained weights.
        out_indices: the entries of timm's `feature_info` to give: stages of a pyramid, or blocks of a plain ViT.
        drop_path_rate: the probability of stochastic depth in the last block, for architectures that have it.

    Example:
        >>> backbone = TimmBackbone("resnet18.a1_in1k")
        >>> backbone.channels, backbone.strides
        ((128, 256, 512), (8, 16, 32))
    """

    mean: Tensor
    std: Tensor

    def __init__(
        self, name: str, out_indices: Sequence[int] = (-3, -2, -1), *, drop_path_rate: float | None = None
    ) -> None:
        super().__init__()
        timm = require("timm", "maa")
        if not (isinstance(name, str) and _TIMM_NAME.fullmatch(name) and timm.is_model(name)):
            raise ValueError(f"{name!r} is not an architecture in timm.list_models(), such as resnet18.a1_in1k")
        if not (isinstance(out_indices, list | tuple) and out_indices and all(type(i) is int for i in out_indices)):
            raise ValueError(f"the maps of {name} must be a list of whole numbers, not {out_indices!r}")
        if drop_path_rate is not None and not (isinstance(drop_path_rate, int | float) and 0 <= drop_path_rate < 1):
            raise ValueError(f"drop_path_rate must be at least 0 and below 1, not {drop_path_rate!r}")
        self.name = name
        self._options: dict[str, object] = {"out_indices": tuple(out_indices), "drop_path_rate": drop_path_rate}
        for modules, options in _VARIABLE_SIZE_OPTIONS.items():
            if timm.models.is_model_in_modules(name, modules):
                self._options |= options
        try:
            network = timm.create_model(name, pretrained=False, features_only=True, **self._options)
        except (AssertionError, IndexError) as error:
            raise ValueError(f"{name} cannot give the maps {list(out_indices)}: {error}") from None
        self.network: nn.Module = network

        config = network.pretrained_cfg
        self.repository: str | None = config.get("hf_hub_id")
        self.exportable = "dynamic_img_size" not in self._options  # ONNX lacks its antialiased resizing of positions
        self.register_buffer("mean", torch.tensor(config["mean"], dtype=torch.float32).view(3, 1, 1))
        self.register_buffer("std", torch.tensor(config["std"], dtype=torch.float32).view(3, 1, 1))

        reductions = network.feature_info.reduction()
        self.channels = tuple(network.feature_info.channels())
        self.strides = tuple(2 ** math.ceil(math.log2(reduction)) for reduction in reductions)
        self._image_scale = reductions[-1] / self.strides[-1]
        self._is_nhwc = getattr(network, "output_fmt", None) == "NHWC"
        self._check_variable_size()

    def forward(self, images: Tensor) -> list[Tensor]:
        images = (images - self.mean) / self.std
        if self._image_scale != 1:
            images = F.interpolate(images, scale_factor=self._image_scale, mode="bilinear")
        maps = self.network(images)
        return [feature_map.permute(0, 3, 1, 2) if self._is_nhwc else feature_map for feature_map in maps]

    def load_pretrained(self, file: Path) -> None:
        """Take the weights in `file`, the `model.safetensors` of `repository`. timm converts their keys."""
        if file.suffix != ".safetensors":
            raise ValueError(f"{file} is not a safetensors file")
        with torch.random.fork_rng(devices=[]):
            pretrained = require("timm", "maa").create_model(
                self.name,
                pretrained=True,
                pretrained_cfg_overlay={"file": str(file), "custom_load": False},
                features_only=True,
                **self._options,
            )
        self.network.load_state_dict(pretrained.state_dict())

    @torch.no_grad()
    def _check_variable_size(self) -> None:
        """Refuse an architecture that is tied to one image size, or whose maps are not what `feature_info` says."""
        height = max(self.strides)
        width = 3 * height
        expected = [(c, height // s, width // s) for c, s in zip(self.channels, self.strides, strict=True)]
        refusal = f"{self.name} cannot be a backbone, which must take every multiple of its stride, {height}"
        self.eval()
        try:
            shapes = [tuple(feature_map.shape[1:]) for feature_map in self(torch.zeros(1, 3, height, width))]
        except (AssertionError, RuntimeError, ValueError) as error:
            raise ValueError(f"{refusal}: {error}") from None
        self.train()
        if shapes != expected:
            raise ValueError(f"{refusal}: at {width}x{height} its maps are {shapes}, not {expected}")
