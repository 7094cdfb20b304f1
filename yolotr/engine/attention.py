"""Where a detector's transformer blocks looked for each box."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from yolotr.engine.network import TorchNetwork
from yolotr.engine.predictor import Network
from yolotr.errors import ConfigError
from yolotr.models.cells import box_shares
from yolotr.models.transformer import WindowEncoder
from yolotr.ops.letterbox import Letterbox, fit_within

HEAT_SIDE = 256
"""The longest side of a heat map."""


def heat_size(size: tuple[int, ...]) -> tuple[int, int]:
    height, width = size[:2]
    return fit_within((height, width), (min(height, HEAT_SIDE), min(width, HEAT_SIDE)))


def part_of(maps: Tensor, box: np.ndarray, size: tuple[int, int]) -> Tensor:
    """(N, H, W) maps resampled to `size` inside an xyxy `box`, in fractions of them. Beyond their edges is 0."""
    x1, y1, x2, y2 = box.tolist()
    matrix = torch.tensor([[[x2 - x1, 0, x1 + x2 - 1], [0, y2 - y1, y1 + y2 - 1]]], dtype=torch.float32)
    grid = F.affine_grid(matrix, [1, 1, *size], align_corners=False)
    inside = (grid.abs() <= 1).all(3)
    return F.grid_sample(maps[None], grid, padding_mode="border", align_corners=False)[0] * inside


@torch.inference_mode()
def detector_attention(network: Network, frame: Letterbox, image: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """(N, h, w) over the picture: what the tokens in each box attend to, over all encoder layers and heads."""
    modules = network.model.modules() if isinstance(network, TorchNetwork) else ()
    if not (encoders := [module for module in modules if isinstance(module, WindowEncoder)]):
        raise ConfigError("attention is shown for a -tr checkpoint or a SigLIP head, not for a baseline or an export")
    assert isinstance(network, TorchNetwork)
    size = heat_size(image.shape)
    if not len(boxes):
        return np.empty((0, *size), np.float32)
    inputs: dict[object, Tensor] = {}
    hooks = [each.register_forward_pre_hook(lambda m, args: inputs.update({m: args[0].clone()})) for each in encoders]
    try:
        network.model(network.runtime.to_input(frame.apply(image)[None]))
    finally:
        for hook in hooks:
            hook.remove()
    canvas = np.array(frame.canvas[::-1] * 2, np.float32)
    picture = frame.to_canvas(np.array([[0, 0, *image.shape[1::-1]]]))[0] / canvas
    fractions = torch.from_numpy(frame.to_canvas(boxes) / canvas).float().to(network.runtime.device)
    heat = []
    for encoder in encoders:
        rows, columns = (-(-side // encoder.patch) for side in inputs[encoder].shape[2:])
        asking = box_shares(fractions * fractions.new_tensor([columns, rows] * 2), rows, columns)
        attended = encoder.attended(inputs[encoder], asking.unflatten(1, (rows, columns))).cpu()
        heat.append(part_of(attended * rows * columns, picture, size))
    return torch.stack(heat).mean(0).numpy()
