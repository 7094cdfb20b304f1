"""The detector that a model YAML describes."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self, cast

import torch
from torch import Tensor, nn

from yolotr.errors import ConfigError
from yolotr.metadata import Calibration
from yolotr.models.backbones import Backbone
from yolotr.models.blocks import Conv
from yolotr.models.heads import Head, HeadOutput
from yolotr.models.packed import pack_convolutions
from yolotr.models.parser import IMAGE, Features, ModelSpec, parse_model
from yolotr.models.transformer import WindowEncoder

STEM_STRIDE = 4
"""The stem is the backbone up to this stride, in pixels."""


@dataclass(frozen=True)
class ModuleNames:
    """A detector's modules by their job, named as in `named_modules`.

    Attributes:
        backbone: the layers of the YAML's `backbone`.
        neck: the layers between those and the detection head.
        stem: the start of the backbone, which sees the finest detail.
        box_features: the layers whose maps the detection head turns into boxes.
        encoders: the transformer encoders inside the layers.
    """

    backbone: tuple[str, ...]
    neck: tuple[str, ...]
    stem: tuple[str, ...]
    box_features: tuple[str, ...]
    encoders: tuple[str, ...]


class Detector(nn.Module):
    """A network from (B, 3, H, W) RGB images, from 0 to 1, to a `HeadOutput`. It starts with random weights.

    Args:
        spec: the content of a model YAML.
        names: the classes; their count takes the place of the YAML's `nc`.
        origin: the file that error messages name.

    Attributes:
        stride: of the coarsest map, in pixels. H and W must be multiples of it.
        model: a module for every row of the YAML.
        layer_info: where each of those stands.

    Example:
        >>> from yolotr.config.files import find_yaml, read_yaml
        >>> model = Detector(read_yaml(find_yaml("yolov5n-tr.yaml", "models"), typed=True), ["sedan", "van"])
        >>> model(torch.rand(1, 3, 64, 96)).grids[0].shape
        torch.Size([1, 8, 12, 3, 5])
    """

    def __init__(self, spec: ModelSpec, names: Sequence[str], origin: object = "model") -> None:
        super().__init__()
        self.names = tuple(names)
        self.spec = {**spec, "nc": len(names)}
        try:
            modules, self.layer_info = parse_model(self.spec)
        except ConfigError as error:
            raise ConfigError(f"{origin}: {error}") from None
        self.model = nn.ModuleList(modules)
        self.stride = max(1, *(info.stride for info in self.layer_info))
        self._last_reader = {source: index for index, info in enumerate(self.layer_info) for source in info.inputs}

    @property
    def head(self) -> Head:
        head = self.model[-1]
        assert isinstance(head, Head)
        return head

    @property
    def pretrained_backbone(self) -> Backbone | None:
        """The first layer, if that is a whole network such as a `TimmBackbone`."""
        first = self.model[0]
        return first if isinstance(first, Backbone) else None

    def module_names(self) -> ModuleNames:
        """Which modules do what, so that no caller counts rows."""
        layers = {f"model.{index}": info for index, info in enumerate(self.layer_info)}
        backbone = tuple(name for name, info in layers.items() if info.section == "backbone")
        if self.pretrained_backbone is None:
            stem = [name for name in backbone if layers[name].stride <= STEM_STRIDE]
        else:
            stem = [name for name, module in self.named_modules() if isinstance(module, nn.Conv2d)][:1]
        levels = self.layer_info[-1].inputs[: len(self.head.strides)]
        return ModuleNames(
            backbone=backbone,
            neck=tuple(name for name, info in layers.items() if info.section == "neck"),
            stem=tuple(stem),
            box_features=tuple(f"model.{index}" for index in levels),
            encoders=tuple(name for name, module in self.named_modules() if isinstance(module, WindowEncoder)),
        )

    def forward_features(self, images: Tensor) -> list[Tensor]:
        """The maps that the head reads. Every other map is let go after its last use."""
        outputs: dict[int, Features] = {IMAGE: images}
        for index, (layer, info) in enumerate(zip(self.model, self.layer_info[:-1], strict=False)):
            outputs[index] = layer([outputs[i] for i in info.inputs] if info.joins else outputs[info.inputs[0]])
            outputs = {i: output for i, output in outputs.items() if self._last_reader.get(i, IMAGE) > index}
        return [cast(Tensor, outputs[i]) for i in self.layer_info[-1].inputs]

    def forward(self, images: Tensor) -> HeadOutput:
        return self.head(self.forward_features(images))

    def place(self, device: torch.device) -> Self:
        """Move to `device`, channels-last."""
        return self.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def fuse(self, calibration: Calibration | None = None) -> Self:
        """A copy for prediction, with the BatchNorm of every `Conv` and the calibration inside its weights."""
        model = copy.deepcopy(self).eval().requires_grad_(False)
        for block in [module for module in model.modules() if isinstance(module, Conv)]:
            block.fuse()
        model.head.fuse(calibration or Calibration())
        return model

    def for_inference(self, device: torch.device, dtype: torch.dtype, calibration: Calibration | None = None) -> Self:
        """A fused copy on `device`, in `dtype` apart from the head, which stays fp32."""
        model = self.fuse(calibration)
        model.model[:-1].to(dtype)
        if device.type == "cpu":
            pack_convolutions(model, dtype)
        return model.place(device)
