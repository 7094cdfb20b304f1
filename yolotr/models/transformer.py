"""The paper's transformer encoder block (section 3.2), and the C3 blocks that hold it."""

from typing import TypedDict, Unpack, cast

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from yolotr.models.blocks import C3

POSITION_GRID = 8
"""The position embedding is learned on a grid of at most this side, and resized to the window."""


class EncoderLayer(nn.Module):
    """Multi-head self-attention (equations 3 and 4) and an MLP, each behind a LayerNorm and a residual.

    Both branches end in zeros, so a new layer passes pretrained features through unchanged.

    Args:
        width: the channels of a token.
        heads: the number of attention heads, which must divide `width`.
        mlp_ratio: the MLP's hidden width, as a multiple of `width`.

    Example:
        >>> EncoderLayer(64, 4, 2.0)(torch.rand(1, 10, 64)).shape
        torch.Size([1, 10, 64])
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

    def forward(self, tokens: Tensor, mask: Tensor | None = None) -> Tensor:
        """Encode (B, N, C) tokens. `mask` (B, N) is False for padding, which nothing attends to."""
        q, k, v = self._project(tokens)
        attended = _attend(q, k, v, None if mask is None else mask[:, None, None])
        tokens = tokens + self.attention_out(attended.transpose(1, 2).flatten(2))
        return tokens + self.mlp_out(F.silu(self.mlp_in(self.mlp_norm(tokens))))

    def attention(self, tokens: Tensor, mask: Tensor | None) -> Tensor:
        """(B, N, N) fp32 attention weights, softmax(Q K^T / sqrt(d)) (Vaswani et al., 2017), averaged over heads."""
        q, k, _ = self._project(tokens)
        scores = q.float() @ k.float().mT / q.shape[3] ** 0.5
        if mask is not None:
            scores = scores.where(mask[:, None, None], -torch.inf)
        return scores.softmax(3).mean(1)

    def _project(self, tokens: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Queries, keys and values, (B, heads, N, C / heads)."""
        shape = tokens.shape[0], tokens.shape[1], 3, self.heads, self.qkv.in_features // self.heads
        q, k, v = self.qkv(self.attention_norm(tokens)).reshape(shape).permute(2, 0, 3, 1, 4).unbind(0)
        return q, k, v


def _attend(q: Tensor, k: Tensor, v: Tensor, mask: Tensor | None) -> Tensor:
    if not q.is_cpu:
        return F.scaled_dot_product_attention(q, k, v, mask)
    # The CPU's fused kernel is faster in fp32, up to four times in the backward pass.
    with torch.autocast("cpu", enabled=False):
        return F.scaled_dot_product_attention(q.float(), k.float(), v.float(), mask).to(q.dtype)


class EncoderOptions(TypedDict, total=False):
    """The keywords of `WindowEncoder`."""

    window: int
    patch: int
    heads: int
    mlp_ratio: float


class WindowEncoder(nn.Module):
    """Encoder layers over a feature map, within equal windows of at most `window` tokens a side.

    A map that fits in one window gets global attention; beyond that, time and memory grow linearly with its area.

    Args:
        width: the channels of the map.
        depth: the number of encoder layers.
        window: the largest side of a window, in tokens.
        patch: a token is the mean of `patch` x `patch` cells, and what the layers add to it is added to all of them.
        heads, mlp_ratio: those of `EncoderLayer`.
    """

    def __init__(
        self, width: int, depth: int, window: int = 20, patch: int = 1, heads: int = 8, mlp_ratio: float = 2.0
    ) -> None:
        super().__init__()
        if not all(isinstance(count, int) and 1 <= count <= 128 for count in (depth, window, patch, heads)):
            raise ValueError("layers, window, patch and heads must be whole numbers from 1 to 128")
        self.window = window
        self.patch = patch
        side = min(window, POSITION_GRID)
        self.position = nn.Parameter(torch.zeros(1, width, side, side))
        self.layers = nn.ModuleList(EncoderLayer(width, heads, mlp_ratio) for _ in range(depth))

    def forward(self, x: Tensor) -> Tensor:
        patches = self._patches(x)
        windows = _Windows(patches, self.window)
        tokens = self._tokens(patches, windows)
        for layer in self.layers:
            tokens = layer(tokens, windows.mask)
        if self.patch == 1:
            return windows.join(tokens)
        added = F.interpolate(windows.join(tokens) - patches, scale_factor=self.patch)
        return x + added[..., : x.shape[2], : x.shape[3]].to(x.dtype)

    def attended(self, x: Tensor, query_weights: Tensor) -> Tensor:
        """What groups of tokens attend to, averaged over layers and heads.

        Args:
            x: the (1, C, H, W) map of one image.
            query_weights: (N, h, w) the weight of every token in each of N groups; h and w count tokens.

        Returns:
            (N, h, w) the attention that every token gets from the group.
        """
        patches = self._patches(x)
        windows = _Windows(patches, self.window)
        tokens = self._tokens(patches, windows)
        weights = windows.split(query_weights[None])
        received = []
        for layer in self.layers:
            received.append(cast(EncoderLayer, layer).attention(tokens, windows.mask).mT @ weights)
            tokens = layer(tokens, windows.mask)
        return windows.join(torch.stack(received).mean(0))[0]

    def _patches(self, x: Tensor) -> Tensor:
        return x if self.patch == 1 else F.avg_pool2d(x, self.patch, ceil_mode=True)

    def _tokens(self, patches: Tensor, windows: "_Windows") -> Tensor:
        position = F.interpolate(self.position, (windows.window_height, windows.window_width), mode="bilinear")
        return windows.split(patches) + position.flatten(2).transpose(1, 2).to(patches.dtype).contiguous()


def _ceil_divide(size: int, divisor: int) -> int:
    """Without a negative number, which a traced graph would round towards zero."""
    return (size + divisor - 1) // divisor


class _Windows:
    """A (B, C, H, W) map's division into equal windows. `mask` is False for their padding, or None if there is none."""

    def __init__(self, x: Tensor, max_side: int) -> None:
        self.height, self.width = x.shape[2:]
        self.rows = _ceil_divide(self.height, max_side)
        self.columns = _ceil_divide(self.width, max_side)
        self.window_height = _ceil_divide(self.height, self.rows)
        self.window_width = _ceil_divide(self.width, self.columns)
        self.padded_height = self.rows * self.window_height
        self.padded_width = self.columns * self.window_width
        self.padding = (0, self.padded_width - self.width, 0, self.padded_height - self.height)
        self.is_padded = torch.jit.is_tracing() or any(self.padding)  # an export must serve every size
        self.mask = self.split(torch.ones_like(x[:, :1]))[..., 0] > 0 if self.is_padded else None

    def split(self, grid: Tensor) -> Tensor:
        """From (B, C, H, W) to (B * windows, tokens, C)."""
        channels = int(grid.shape[1])
        cells = (F.pad(grid, self.padding) if self.is_padded else grid).permute(0, 2, 3, 1)
        cells = cells.reshape(-1, self.window_height, self.columns, self.window_width, channels)
        return cells.transpose(1, 2).reshape(-1, self.window_height * self.window_width, channels)

    def join(self, tokens: Tensor) -> Tensor:
        """The inverse of `split`."""
        channels = int(tokens.shape[2])
        cells = tokens.reshape(-1, self.columns, self.window_height, self.window_width, channels).transpose(1, 2)
        cells = cells.reshape(-1, self.padded_height, self.padded_width, channels)
        return cells[:, : self.height, : self.width].permute(0, 3, 1, 2)


class C3TR(C3):
    """`C3` with `depth` encoder layers in place of its bottlenecks, or with `bottlenecks` after them.

    Other keywords are those of `WindowEncoder`.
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
        bottlenecks: bool = False,
        **encoder: Unpack[EncoderOptions],
    ) -> None:
        super().__init__(c_in, c_out, depth if bottlenecks else 0, shortcut, groups, expansion)
        self.has_bottlenecks = bottlenecks
        self.m.add_module("encoder", WindowEncoder(self.hidden, depth, **encoder))


class C3TRHead(C3):
    """The paper's transformer prediction head: `C3` with `layers` encoder layers after its bottlenecks.

    The bottlenecks keep the local detail that boxes need, and their pretrained weights. Other keywords are those of
    `WindowEncoder`.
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
        layers: int = 1,
        **encoder: Unpack[EncoderOptions],
    ) -> None:
        super().__init__(c_in, c_out, depth, shortcut, groups, expansion)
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

    def build_branch(self, depth: int, shortcut: bool, groups: int) -> nn.Module:
        return _UpstreamEncoder(self.hidden, depth)
