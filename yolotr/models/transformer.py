"""The paper's transformer encoder block (section 3.2), and the C3 blocks that hold it."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from yolotr.models.blocks import C3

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
        attended = _attend(*self._heads(tokens), None if real is None else real[:, None, None])
        tokens = tokens + self.attention_out(attended.transpose(1, 2).flatten(2))
        return tokens + self.mlp_out(F.silu(self.mlp_in(self.mlp_norm(tokens))))

    def attention(self, tokens: Tensor, real: Tensor | None) -> Tensor:
        """(B, N, N) fp32: how much each token attends to each, as the mean over the heads."""
        q, k, _ = (each.float() for each in self._heads(tokens))
        scores = q @ k.mT / q.shape[3] ** 0.5
        return (scores if real is None else scores.where(real[:, None, None], -torch.inf)).softmax(3).mean(1)

    def _heads(self, tokens: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        shape = tokens.shape[0], tokens.shape[1], 3, self.heads, self.qkv.in_features // self.heads
        q, k, v = self.qkv(self.attention_norm(tokens)).reshape(shape).permute(2, 0, 3, 1, 4).unbind(0)
        return q, k, v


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
        patches = self._patches(x)
        windows = _Windows(patches, self.window)
        tokens = self._tokens(patches, windows)
        for layer in self.layers:
            tokens = layer(tokens, windows.real)
        if self.patch == 1:
            return windows.join(tokens)
        added = F.interpolate(windows.join(tokens) - patches, scale_factor=self.patch)
        return x + added[..., : x.shape[2], : x.shape[3]].to(x.dtype)

    def attended(self, x: Tensor, asking: Tensor) -> Tensor:
        """(N, h, w) the mean attention, in one picture's map `x`, of its tokens under (N, h, w) weights."""
        patches = self._patches(x)
        windows = _Windows(patches, self.window)
        tokens, weights, given = self._tokens(patches, windows), windows.split(asking[None]), []
        for layer in self.layers:
            given.append(layer.attention(tokens, windows.real).mT @ weights)  # type: ignore[operator]
            tokens = layer(tokens, windows.real)
        return windows.join(torch.stack(given).mean(0))[0]

    def _patches(self, x: Tensor) -> Tensor:
        return x if self.patch == 1 else F.avg_pool2d(x, self.patch, ceil_mode=True)

    def _tokens(self, patches: Tensor, windows: "_Windows") -> Tensor:
        position = F.interpolate(self.position, (windows.high, windows.wide), mode="bilinear")
        return windows.split(patches) + position.flatten(2).transpose(1, 2).to(patches.dtype).contiguous()


class _Windows:
    """A (B, C, H, W) map's division into equal windows. `real` is False for their padding, or None if there is none."""

    def __init__(self, x: Tensor, side: int) -> None:
        self.height, self.width = x.shape[2:]
        self.rows, self.columns = (self.height + side - 1) // side, (self.width + side - 1) // side
        self.high, self.wide = (
            (self.height + self.rows - 1) // self.rows,
            (self.width + self.columns - 1) // self.columns,
        )
        self.padding = (0, self.columns * self.wide - self.width, 0, self.rows * self.high - self.height)
        self.padded = torch.jit.is_tracing() or any(self.padding)  # an export must serve every size
        self.real = self.split(torch.ones_like(x[:, :1]))[..., 0] > 0 if self.padded else None

    def split(self, grid: Tensor) -> Tensor:
        """To (B * windows, tokens, C)."""
        cells = (F.pad(grid, self.padding) if self.padded else grid).permute(0, 2, 3, 1)
        cells = cells.reshape(-1, self.high, self.columns, self.wide, int(grid.shape[1]))
        return cells.transpose(1, 2).reshape(-1, self.high * self.wide, int(grid.shape[1]))

    def join(self, tokens: Tensor) -> Tensor:
        channels = int(tokens.shape[2])
        cells = tokens.reshape(-1, self.columns, self.high, self.wide, channels).transpose(1, 2)
        cells = cells.reshape(-1, self.rows * self.high, self.columns * self.wide, channels)
        return cells[:, : self.height, : self.width].permute(0, 3, 1, 2)


class C3TR(C3):
    """`C3` with `depth` encoder layers in place of its bottlenecks, or with `bottlenecks` after them.

    Other keywords are those of `WindowEncoder`.
    """

    def __init__(
        self, c_in: int, c_out: int, depth: int = 1, *c3: Any, bottlenecks: bool = False, **encoder: Any
    ) -> None:
        super().__init__(c_in, c_out, depth if bottlenecks else 0, *c3)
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
