"""The paper's transformer encoder block (section 3.2), and the C3 blocks that hold it."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from yolotr.nn.blocks import C3

POSITION_GRID = 8
"""The position embedding is learned on a grid of at most this side, and resized to the window."""


class EncoderLayer(nn.Module):
    """Multi-head self-attention (equations 3 and 4) and an MLP, each behind a LayerNorm and a residual.

    Both branches end in zeros, so a new layer passes pretrained features through unchanged.
    """

    def __init__(self, width: int, heads: int, mlp_ratio: float) -> None:
        super().__init__()
        if width % heads:
            raise ValueError(f"a width of {width} does not divide into {heads} heads")
        self.heads = heads
        self.attention_norm = nn.LayerNorm(width)
        self.qkv = nn.Linear(width, 3 * width)
        self.attention_out = nn.Linear(width, width)
        self.mlp_norm = nn.LayerNorm(width)
        self.mlp_in = nn.Linear(width, round(width * mlp_ratio))
        self.mlp_out = nn.Linear(round(width * mlp_ratio), width)
        for parameter in (*self.attention_out.parameters(), *self.mlp_out.parameters()):
            nn.init.zeros_(parameter)

    def forward(self, tokens: Tensor, real: Tensor | None = None) -> Tensor:
        """(B, N, C) tokens. `real` (B, N) is False for padding, which nothing attends to."""
        q, k, v = self.qkv(self.attention_norm(tokens)).unflatten(2, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        attended = _attend(q, k, v, None if real is None else real[:, None, None])
        tokens = tokens + self.attention_out(attended.transpose(1, 2).flatten(2))
        return tokens + self.mlp_out(F.silu(self.mlp_in(self.mlp_norm(tokens))))


def _attend(q: Tensor, k: Tensor, v: Tensor, mask: Tensor | None) -> Tensor:
    if not q.is_cpu:
        return F.scaled_dot_product_attention(q, k, v, mask)
    # The CPU's fused kernel is faster in fp32, up to four times in the backward pass.
    with torch.autocast("cpu", enabled=False):
        return F.scaled_dot_product_attention(q.float(), k.float(), v.float(), mask).to(q.dtype)


class WindowEncoder(nn.Module):
    """Encoder layers over a feature map, within equal windows of at most `window` tokens a side.

    A map that fits in one window gets global attention; beyond that, time and memory grow linearly with its area.
    A token is the mean of `patch` x `patch` cells, and what the layers add to it is added to each of them.
    """

    def __init__(
        self, width: int, depth: int, window: int = 20, patch: int = 1, heads: int = 8, mlp_ratio: float = 2.0
    ) -> None:
        super().__init__()
        if not all(isinstance(count, int) and 1 <= count <= 128 for count in (depth, window, patch, heads)):
            raise ValueError("layers, window, patch and heads must be whole numbers from 1 to 128")
        self.window, self.patch = window, patch
        side = min(window, POSITION_GRID)
        self.position = nn.Parameter(torch.zeros(1, width, side, side))
        self.layers = nn.ModuleList(EncoderLayer(width, heads, mlp_ratio) for _ in range(depth))

    def forward(self, x: Tensor) -> Tensor:
        if self.patch == 1:
            return self._encode(x)
        patches = F.avg_pool2d(x, self.patch, ceil_mode=True)
        added = F.interpolate(self._encode(patches) - patches, scale_factor=self.patch)
        return x + added[..., : x.shape[2], : x.shape[3]].to(x.dtype)

    def _encode(self, x: Tensor) -> Tensor:
        batch, channels, height, width = x.shape
        rows, columns = -(-height // self.window), -(-width // self.window)
        high, wide = -(-height // rows), -(-width // columns)
        padding = (0, columns * wide - width, 0, rows * high - height)

        def to_windows(grid: Tensor) -> Tensor:
            cells = (F.pad(grid, padding) if any(padding) else grid).permute(0, 2, 3, 1)
            cells = cells.unflatten(1, (rows, high)).unflatten(3, (columns, wide))
            return cells.transpose(2, 3).flatten(3, 4).flatten(0, 2)

        real = to_windows(x.new_ones(batch, 1, height, width))[..., 0] > 0 if any(padding) else None
        position = F.interpolate(self.position, (high, wide), mode="bilinear").flatten(2).transpose(1, 2)
        tokens = to_windows(x) + position.to(x.dtype).contiguous()
        for layer in self.layers:
            tokens = layer(tokens, real)
        cells = tokens.reshape(batch, rows, columns, high, wide, channels).transpose(2, 3)
        return cells.reshape(batch, rows * high, columns * wide, channels)[:, :height, :width].permute(0, 3, 1, 2)


class C3TR(C3):
    """`C3` with `depth` encoder layers in place of its bottlenecks. Keywords are those of `WindowEncoder`."""

    def __init__(self, c_in: int, c_out: int, depth: int = 1, *c3: Any, **encoder: Any) -> None:
        super().__init__(c_in, c_out, 0, *c3)
        self.m.add_module("encoder", WindowEncoder(self.hidden, depth, **encoder))


class C3TRHead(C3):
    """A transformer head: `C3` with encoder layers after its bottlenecks. Keywords are those of `WindowEncoder`.

    The bottlenecks keep the local detail that boxes need, and their pretrained weights.
    """

    def __init__(self, c_in: int, c_out: int, depth: int = 1, *c3: Any, layers: int = 1, **encoder: Any) -> None:
        super().__init__(c_in, c_out, depth, *c3)
        self.m.add_module("encoder", WindowEncoder(self.hidden, layers, **encoder))


class _UpstreamLayer(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.q, self.k, self.v, self.fc1, self.fc2 = (nn.Linear(width, width, bias=False) for _ in range(5))
        self.ma = nn.MultiheadAttention(width, 4, batch_first=True)

    def forward(self, tokens: Tensor) -> Tensor:
        attended, _ = self.ma(self.q(tokens), self.k(tokens), self.v(tokens), need_weights=False)
        tokens = tokens + attended
        return tokens + self.fc2(self.fc1(tokens))


class _UpstreamEncoder(nn.Module):
    def __init__(self, width: int, depth: int) -> None:
        super().__init__()
        self.linear = nn.Linear(width, width)
        self.tr = nn.Sequential(*(_UpstreamLayer(width) for _ in range(depth)))

    def forward(self, x: Tensor) -> Tensor:
        cells = x.permute(0, 2, 3, 1)
        tokens = cells.flatten(1, 2)
        return self.tr(tokens + self.linear(tokens)).reshape(cells.shape).permute(0, 3, 1, 2)


class UpstreamC3TR(C3):
    """What YOLOv5's checkpoints mean by `C3TR`: 4 heads, and no LayerNorm, activation, position or windows."""

    def inner(self, depth: int, shortcut: bool, groups: int) -> nn.Module:
        return _UpstreamEncoder(self.hidden, depth)
