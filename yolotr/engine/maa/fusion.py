"""The Modality-Agnostic Adapter (MAA, equations 1 to 4). It takes named token sets and knows nothing of detection."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from yolotr.models.transformer import EncoderLayer
from yolotr.system.devices import upload

_SLOPE = 0.01


class TokenSet(NamedTuple):
    """One modality's tokens for a batch: `values` (B, N, D), and `real` (B, N), which is False for padding."""

    values: Tensor
    real: Tensor

    @classmethod
    def pad(cls, sets: Sequence[np.ndarray], width: int) -> Self:
        """From each picture's (n, D) tokens; n may be 0."""
        counts = np.array([len(tokens) for tokens in sets])
        real = np.arange(counts.max()) < counts[:, None]
        values = np.zeros((*real.shape, width), np.float32)
        values[real] = np.concatenate([tokens.reshape(-1, width) for tokens in sets])
        return cls(torch.from_numpy(values), torch.from_numpy(real))


def _adapter(width_in: int, width_out: int) -> nn.Sequential:
    """Equation 2: Act(FC(LN(z)))."""
    return nn.Sequential(nn.LayerNorm(width_in), nn.Linear(width_in, width_out), nn.LeakyReLU(_SLOPE))


class Fusion(nn.Module):
    """Token sets to class logits. No modality has a place of its own, and the order of tokens has no effect.

    Args:
        widths: each modality's token width.
        adapter: the paper's table III. `shared` sends all tokens through one stack with a layer for each modality, and
            `none` through nothing; both pad narrower tokens with zeros.
    """

    def __init__(
        self,
        widths: Mapping[str, int],
        classes: int,
        width: int = 768,
        layers: int = 2,
        inner: int = 2048,
        heads: int = 8,
        adapter: str = "independent",
    ) -> None:
        super().__init__()
        self.widths, self.adapter = dict(widths), adapter
        self.padded = width if adapter == "none" else max(widths.values())
        if adapter == "none" and max(widths.values()) > width:
            raise ValueError(f"without an adapter, `width` must be at least the widest token, {max(widths.values())}")
        inputs = {"independent": widths.values(), "shared": [self.padded] + [width] * (len(widths) - 1), "none": []}
        self.adapters = nn.ModuleList(_adapter(each, width) for each in inputs[adapter])
        self.modality_embedding = nn.Parameter(0.02 * torch.randn(len(widths), width))
        self.layers = nn.ModuleList(EncoderLayer(width, heads, inner / width) for _ in range(layers))
        self.classifier = nn.Linear(width, classes)

    def forward(self, sets: Mapping[str, TokenSet], layers_in: torch.dtype = torch.float32) -> Tensor:
        """(B, classes). Only the encoder layers compute in `layers_in`: the path around them needs fp32."""
        device = self.modality_embedding.device
        parts, masks = [], []
        for index, name in enumerate(self.widths):
            values, real = (upload(tensor, device) for tensor in sets[name])
            parts.append(self._adapt(index, values.where(real[..., None], 0)) + self.modality_embedding[index])
            masks.append(real)
        tokens, real = torch.cat(parts, 1), torch.cat(masks, 1)  # equation 3
        visible = real | ~real.any(1, keepdim=True)  # attention needs something to attend to
        with torch.autocast(device.type, layers_in, enabled=layers_in != torch.float32):
            for layer in self.layers if tokens.shape[1] else ():
                tokens = layer(tokens, visible)  # equation 4
        return self.classifier((tokens * real[..., None]).sum(1) / real.sum(1, keepdim=True).clamp(min=1))

    def _adapt(self, index: int, values: Tensor) -> Tensor:
        if self.adapter == "independent":
            return self.adapters[index](values)
        values = F.pad(values, (0, self.padded - values.shape[2]))
        for adapter in self.adapters:
            values = adapter(values)
        return values

    @torch.no_grad()
    def start_from(self, classifiers: Mapping[str, Tensor]) -> None:
        """Become the mean, over all tokens, of these linear classifiers: (classes, D + 1) on LN(z), the bias last.

        This is exact for up to `width / 2` classes, and the best approximation of that rank for more.
        """
        stacked = torch.cat([classifiers[name] for name in self.widths], 1)
        basis, strengths, _ = torch.linalg.svd(stacked, full_matrices=False)
        rank = min(basis.shape[1], self.classifier.in_features // 2)
        # Split the scale evenly between the two layers, so that one learning rate suits both.
        basis, gain = basis[:, :rank], strengths[:rank].clamp(min=1e-3).sqrt()
        for name, adapter in zip(self.widths, self.adapters, strict=True):
            rows = (basis / gain).T @ classifiers[name]
            # A value passes the activation as a pair: Act(x) - Act(-x) is linear.
            adapter[1].weight[: 2 * rank] = torch.cat([rows[:, :-1], -rows[:, :-1]])  # type: ignore[index]
            adapter[1].bias[: 2 * rank] = torch.cat([rows[:, -1], -rows[:, -1]])  # type: ignore[index]
        for parameter in (self.modality_embedding, *self.classifier.parameters()):
            parameter.zero_()
        self.classifier.weight[:, : 2 * rank] = torch.cat([basis * gain, -basis * gain], 1) / (1 + _SLOPE)
