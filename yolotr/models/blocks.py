"""YOLOv5's convolutional blocks.

Attribute names (`cv1`, `m`, ...) are the keys of YOLOv5's checkpoints, and arguments come in the order of its YAMLs.
"""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.nn.utils.fusion import fuse_conv_bn_eval


def batch_norm(channels: int) -> nn.BatchNorm2d:
    """BatchNorm with YOLOv5's settings, which its checkpoints assume."""
    return nn.BatchNorm2d(channels, eps=1e-3, momentum=0.03)


class Conv(nn.Module):
    """Convolution, BatchNorm and SiLU.

    Args:
        c_in, c_out: the channels of the input and of the output.
        kernel, stride, groups, dilation: as in `nn.Conv2d`.
        padding: in cells. By default it keeps the size at stride 1.
        activate: False leaves SiLU out.
    """

    def __init__(
        self,
        c_in: int,
        c_out: int,
        kernel: int = 1,
        stride: int = 1,
        padding: int | None = None,
        groups: int = 1,
        dilation: int = 1,
        activate: bool = True,
    ) -> None:
        super().__init__()
        if padding is None:
            padding = (dilation * (kernel - 1) + 1) // 2
        self.conv = nn.Conv2d(c_in, c_out, kernel, stride, padding, dilation, groups, bias=False)
        self.bn: nn.Module = batch_norm(c_out)
        self.act: nn.Module = nn.SiLU() if activate else nn.Identity()

    def forward(self, x: Tensor) -> Tensor:
        return self.act(self.bn(self.conv(x)))

    def fuse(self) -> None:
        """Move BatchNorm into the convolution, for inference: w' = w g / sqrt(var + eps), with g BatchNorm's gain.

        The activation works in place from here on, which would slow a backward pass.
        """
        if isinstance(self.act, nn.SiLU):
            self.act.inplace = True
        if isinstance(self.bn, nn.BatchNorm2d):
            self.conv = fuse_conv_bn_eval(self.conv, self.bn)
            self.bn = nn.Identity()


class DWConv(Conv):
    """A depth-wise `Conv`."""

    def __init__(
        self, c_in: int, c_out: int, kernel: int = 1, stride: int = 1, dilation: int = 1, activate: bool = True
    ) -> None:
        super().__init__(c_in, c_out, kernel, stride, None, math.gcd(c_in, c_out), dilation, activate)


class Focus(nn.Module):
    """Moves each 2x2 patch into the channels, column by column, then convolves."""

    def __init__(self, c_in: int, c_out: int, kernel: int = 1, stride: int = 1) -> None:
        super().__init__()
        self.conv = Conv(4 * c_in, c_out, kernel, stride)

    def forward(self, x: Tensor) -> Tensor:
        return self.conv(torch.cat([x[:, :, row::2, column::2] for column in (0, 1) for row in (0, 1)], 1))


class Bottleneck(nn.Module):
    """A 1x1 and a 3x3 `Conv`, with a residual connection if `shortcut` is set and the widths agree."""

    def __init__(self, c_in: int, c_out: int, shortcut: bool = True, groups: int = 1, expansion: float = 0.5) -> None:
        super().__init__()
        hidden = int(c_out * expansion)
        self.cv1 = Conv(c_in, hidden)
        self.cv2 = Conv(hidden, c_out, 3, groups=groups)
        self.residual = shortcut and c_in == c_out

    def forward(self, x: Tensor) -> Tensor:
        y = self.cv2(self.cv1(x))
        return x + y if self.residual else y


class C3(nn.Module):
    """Cross-stage partial block (CSPNet, Wang et al., 2020): one branch passes bottlenecks, the other goes round them.

    Args:
        c_in, c_out: the channels of the input and of the output.
        depth: the number of bottlenecks.
        shortcut, groups: those of the bottlenecks.
        expansion: the width of a branch, as a share of `c_out`.
    """

    def __init__(
        self, c_in: int, c_out: int, depth: int = 1, shortcut: bool = True, groups: int = 1, expansion: float = 0.5
    ) -> None:
        super().__init__()
        self.hidden = int(c_out * expansion)
        self.cv1 = Conv(c_in, self.hidden)
        self.cv2 = Conv(c_in, self.hidden)
        self.cv3 = Conv(2 * self.hidden, c_out)
        self.m = self.build_branch(depth, shortcut, groups)

    def build_branch(self, depth: int, shortcut: bool, groups: int) -> nn.Module:
        return nn.Sequential(*(Bottleneck(self.hidden, self.hidden, shortcut, groups, 1.0) for _ in range(depth)))

    def forward(self, x: Tensor) -> Tensor:
        return self.cv3(torch.cat([self.m(self.cv1(x)), self.cv2(x)], 1))


class SPP(nn.Module):
    """Spatial pyramid pooling (He et al., 2015): the map beside its local maxima over several window sizes."""

    def __init__(self, c_in: int, c_out: int, kernels: Sequence[int] = (5, 9, 13)) -> None:
        super().__init__()
        self.kernels = tuple(kernels)
        self.cv1 = Conv(c_in, c_in // 2)
        self.cv2 = Conv(c_in // 2 * (len(kernels) + 1), c_out)

    def forward(self, x: Tensor) -> Tensor:
        x = self.cv1(x)
        return self.cv2(torch.cat([x, *(F.max_pool2d(x, k, 1, k // 2) for k in self.kernels)], 1))


class SPPF(SPP):
    """`SPP` whose larger windows come from pooling the last result again."""

    def __init__(self, c_in: int, c_out: int, kernel: int = 5) -> None:
        super().__init__(c_in, c_out, (kernel,) * 3)

    def forward(self, x: Tensor) -> Tensor:
        pyramid = [self.cv1(x)]
        for k in self.kernels:
            pyramid.append(F.max_pool2d(pyramid[-1], k, 1, k // 2))
        return self.cv2(torch.cat(pyramid, 1))


class GhostConv(nn.Module):
    """GhostNet's module (Han et al., 2020): half of the channels are a cheap depth-wise convolution of the others."""

    def __init__(
        self, c_in: int, c_out: int, kernel: int = 1, stride: int = 1, groups: int = 1, activate: bool = True
    ) -> None:
        super().__init__()
        self.cv1 = Conv(c_in, c_out // 2, kernel, stride, groups=groups, activate=activate)
        self.cv2 = DWConv(c_out // 2, c_out // 2, 5, activate=activate)

    def forward(self, x: Tensor) -> Tensor:
        half = self.cv1(x)
        return torch.cat([half, self.cv2(half)], 1)


class GhostBottleneck(nn.Module):
    """Two `GhostConv`s and a residual connection. `stride` is 1 or 2."""

    def __init__(self, c_in: int, c_out: int, kernel: int = 3, stride: int = 1) -> None:
        super().__init__()
        hidden = c_out // 2
        middle: nn.Module = nn.Identity()
        self.shortcut: nn.Module = nn.Identity()
        if stride == 2:
            middle = DWConv(hidden, hidden, kernel, 2, activate=False)
            self.shortcut = nn.Sequential(
                DWConv(c_in, c_in, kernel, 2, activate=False), Conv(c_in, c_out, activate=False)
            )
        self.conv = nn.Sequential(GhostConv(c_in, hidden), middle, GhostConv(hidden, c_out, activate=False))

    def forward(self, x: Tensor) -> Tensor:
        return self.shortcut(x) + self.conv(x)


class C3Ghost(C3):
    """`C3` with `GhostBottleneck`s."""

    def build_branch(self, depth: int, shortcut: bool, groups: int) -> nn.Module:
        return nn.Sequential(*(GhostBottleneck(self.hidden, self.hidden) for _ in range(depth)))


class Index(nn.Module):
    """Selects one of the maps of a row that gives several. A negative `index` counts from the last."""

    def __init__(self, index: int) -> None:
        super().__init__()
        self.index = index

    def forward(self, maps: list[Tensor]) -> Tensor:
        if not isinstance(self.index, int) or not -len(maps) <= self.index < len(maps):
            raise ValueError(f"the input has the maps 0 to {len(maps) - 1}, and not {self.index!r}")
        return maps[self.index]


class Concat(nn.Module):
    """Joins maps of one size along their channels."""

    def __init__(self, dimension: int = 1) -> None:
        super().__init__()
        if dimension != 1:
            raise ValueError("maps are joined along dimension 1, the channels")

    def forward(self, maps: list[Tensor]) -> Tensor:
        return torch.cat(maps, 1)
