"""Heat maps of where a model looked."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from yolotr.models.cells import box_shares
from yolotr.models.transformer import WindowEncoder
from yolotr.ops.boxes import extent
from yolotr.ops.letterbox import Letterbox, fit_within

MAX_HEAT_SIDE = 256


def heat_size(image: np.ndarray) -> tuple[int, int]:
    height, width = image.shape[:2]
    return fit_within((height, width), (min(height, MAX_HEAT_SIDE), min(width, MAX_HEAT_SIDE)))


def resample_region(maps: Tensor, box: np.ndarray, size: tuple[int, int]) -> Tensor:
    """(N, H, W) maps resampled to `size` inside an xyxy `box`, in fractions of them. Beyond their edges is 0."""
    x1, y1, x2, y2 = box.tolist()
    matrix = torch.tensor([[[x2 - x1, 0, x1 + x2 - 1], [0, y2 - y1, y1 + y2 - 1]]], dtype=torch.float32)
    grid = F.affine_grid(matrix, [1, 1, *size], align_corners=False)
    inside = (grid.abs() <= 1).all(3)
    return F.grid_sample(maps[None], grid, padding_mode="border", align_corners=False)[0] * inside


def encoder_inputs(model: nn.Module, pixels: Tensor) -> dict[WindowEncoder, Tensor]:
    """The map that each of the model's transformer blocks gets for these pixels."""
    inputs: dict[WindowEncoder, Tensor] = {}

    def record(encoder: WindowEncoder, arguments: tuple[Tensor, ...]) -> None:
        inputs[encoder] = arguments[0].clone()

    encoders = [module for module in model.modules() if isinstance(module, WindowEncoder)]
    hooks = [encoder.register_forward_pre_hook(record) for encoder in encoders]
    try:
        model(pixels)
    finally:
        for hook in hooks:
            hook.remove()
    return inputs


def box_attention(
    inputs: dict[WindowEncoder, Tensor], letterbox: Letterbox, boxes: np.ndarray, size: tuple[int, int]
) -> np.ndarray:
    """(N, *size) over the image: what the tokens in each box attend to, over all encoder layers and heads."""
    if not len(boxes):
        return np.empty((0, *size), np.float32)
    canvas = extent(letterbox.canvas)
    image_region = letterbox.to_canvas(extent(letterbox.original) * (0, 0, 1, 1)) / canvas
    fractions = torch.from_numpy(letterbox.to_canvas(boxes) / canvas).float()
    heat = []
    for encoder, feature_map in inputs.items():
        rows, columns = (-(-side // encoder.patch) for side in feature_map.shape[2:])
        queries = box_shares(fractions * fractions.new_tensor([columns, rows] * 2), rows, columns)
        attended = encoder.attended(feature_map, queries.unflatten(1, (rows, columns)).to(feature_map.device))
        heat.append(resample_region(attended.cpu() * rows * columns, image_region, size))
    return torch.stack(heat).mean(0).numpy()
