"""The paper's transformer encoder block (section 3.2), and the C3 blocks that hold it."""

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
        self.mlp_in = nn.Linear(width, int(width * mlp_ratio))
        self.mlp_out = nn.Linear(int(width * mlp_ratio), width)
        for parameter in (*self.attention_out.parameters(), *self.mlp_out.parameters()):
            nn.init.zeros_(parameter)

    def forward(self, tokens: Tensor, real: Tensor | None = None) -> Tensor:
        """(B, N, C) tokens. `real` (B, N) is False for padding, which nothing attends to."""
        q, k, v = self.qkv(self.attention_norm(tokens)).unflatten(2, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        attended = F.scaled_dot_product_attention(q, k, v, None if real is None else real[:, None, None])
        tokens = tokens + self.attention_out(attended.transpose(1, 2).flatten(2))
        return tokens + self.mlp_out(F.silu(self.mlp_in(self.mlp_norm(tokens))))


class WindowEncoder(nn.Module):
    """Encoder layers over a feature map, within equal windows of at most `window` cells a side.

    A map that fits in one window gets global attention; beyond that, time and memory grow linearly with its area.
    """

    def __init__(self, width: int, depth: int, window: int, heads: int, mlp_ratio: float) -> None:
        super().__init__()
        if window < 1:
            raise ValueError(f"window must be 1 or more, not {window}")
        self.window = window
        side = min(window, POSITION_GRID)
        self.position = nn.Parameter(0.02 * torch.randn(1, width, side, side))
        self.layers = nn.ModuleList(EncoderLayer(width, heads, mlp_ratio) for _ in range(depth))

    def forward(self, x: Tensor) -> Tensor:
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
    """`C3` with `depth` encoder layers in place of its bottlenecks.

    With `after`, the bottlenecks stay, and that many encoder layers follow them.
    """

    def __init__(
        self,
        c_in: int,
        c_out: int,
        depth: int = 1,
        shortcut: bool = True,
        groups: int = 1,
        expansion: float = 0.5,
        *,
        window: int = 20,
        heads: int = 8,
        mlp_ratio: float = 2.0,
        after: int = 0,
    ) -> None:
        super().__init__(c_in, c_out, depth if after else 0, shortcut, groups, expansion)
        self.m.add_module("encoder", WindowEncoder(self.hidden, after or depth, window, heads, mlp_ratio))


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
