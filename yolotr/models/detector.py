"""The detector that a model YAML describes."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any, Self

import torch
from torch import Tensor, nn

from yolotr.errors import ConfigError
from yolotr.metadata import Calibration
from yolotr.models.blocks import Conv
from yolotr.models.heads import Head, HeadOutput
from yolotr.models.packed import pack_convolutions
from yolotr.models.parser import parse_model


class Detector(nn.Module):
    """Pictures (B, 3, H, W) from 0 to 1, with sides that are multiples of `stride`, to a `HeadOutput`.

    Args:
        spec: the content of a model YAML.
        names: the classes; their count takes the place of the YAML's `nc`.
        origin: the file that error messages name.
    """

    def __init__(self, spec: Mapping[str, Any], names: Sequence[str], origin: object = "model") -> None:
        super().__init__()
        self.names = tuple(names)
        self.spec = {**spec, "nc": len(names)}
        try:
            layers, self.stride = parse_model(self.spec)
        except ConfigError as error:
            raise ConfigError(f"{origin}: {error}") from None
        self.model = nn.ModuleList(layer.module for layer in layers)
        self._wiring = [(layer.inputs, layer.joins) for layer in layers]
        self._last_reader = {source: index for index, layer in enumerate(layers) for source in layer.inputs}

    @property
    def head(self) -> Head:
        head = self.model[-1]
        assert isinstance(head, Head)
        return head

    def forward_features(self, images: Tensor) -> list[Tensor]:
        """The maps that the head reads. Each other map is let go after its last use."""
        maps = {-1: images}
        for index, (layer, (inputs, joins)) in enumerate(zip(self.model, self._wiring[:-1], strict=False)):
            maps[index] = layer([maps[i] for i in inputs] if joins else maps[inputs[0]])
            maps = {i: grid for i, grid in maps.items() if self._last_reader.get(i, -1) > index}
        return [maps[i] for i in self._wiring[-1][0]]

    def forward(self, images: Tensor) -> HeadOutput:
        return self.head(self.forward_features(images))

    def place(self, device: torch.device) -> Self:
        """Move to `device`, channels-last."""
        return self.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def fuse(self, calibration: Calibration | None = None) -> Self:
        """A copy for prediction, with BatchNorm and the calibration inside its weights."""
        model = copy.deepcopy(self).eval().requires_grad_(False)
        for block in [module for module in model.modules() if isinstance(module, Conv)]:
            block.fold_batch_norm()
        model.head.fold(calibration or Calibration())
        return model

    def for_inference(self, device: torch.device, dtype: torch.dtype, calibration: Calibration | None = None) -> Self:
        """`fuse`, in `dtype` apart from the head, which stays fp32."""
        model = self.fuse(calibration)
        model.model[:-1].to(dtype)
        if device.type == "cpu":
            pack_convolutions(model, dtype)
        return model.place(device)
