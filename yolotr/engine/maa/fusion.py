"""The fusion of the Modality-Agnostic Adapter (the MAA paper's equations 2 to 4). It knows only named token sets."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.nn.utils.rnn import pad_sequence

from yolotr.models.transformer import EncoderLayer
from yolotr.system.devices import upload

_LEAKY_SLOPE = 0.01
SURELY_PRESENT = 30.0
"""The presence logit of a head that has not learned from false boxes."""


class TokenSet(NamedTuple):
    """One modality's tokens for a batch: `values` (B, N, D), and `mask` (B, N), which is False for padding."""

    values: Tensor
    mask: Tensor

    @classmethod
    def pad(cls, tokens: Sequence[np.ndarray], width: int) -> Self:
        """From each image's (n, D) tokens; n may be 0."""
        mask = _mask_of(tokens)
        values = np.zeros((*mask.shape, width), np.float32)
        values[mask] = np.concatenate([rows.reshape(-1, width) for rows in tokens])
        return cls(torch.from_numpy(values), torch.from_numpy(mask))

    @classmethod
    def pad_tensors(cls, tokens: Sequence[Tensor], width: int, device: torch.device) -> Self:
        """`pad` for tokens that carry gradients. The mask stays on the host."""
        rows = [upload(tensor.reshape(-1, width).float(), device) for tensor in tokens]
        return cls(pad_sequence(rows, batch_first=True), torch.from_numpy(_mask_of(tokens)))


TokenSets = Mapping[str, TokenSet]
"""By modality."""


class FusionOutput(NamedTuple):
    """Logits: (B, classes) of the classes, and (B,) that there is an object at all."""

    logits: Tensor
    presence: Tensor


def _mask_of(tokens: Sequence[np.ndarray] | Sequence[Tensor]) -> np.ndarray:
    counts = np.array([len(rows) for rows in tokens])
    return np.arange(counts.max()) < counts[:, None]


class _Adapter(nn.Sequential):
    """Equation 2: Act(FC(LN(z)))."""

    def __init__(self, width_in: int, width_out: int) -> None:
        super().__init__(nn.LayerNorm(width_in), nn.Linear(width_in, width_out), nn.LeakyReLU(_LEAKY_SLOPE))


class Fusion(nn.Module):
    """Token sets to class logits. No modality has a place of its own, and the order of tokens has no effect.

    Args:
        widths: each modality's token width.
        width, layers, inner, heads: those of the transformer; `inner` is the width of its MLP.
        adapter: the paper's table III. `shared` sends all tokens through one stack with a layer for each modality, and
            `none` through nothing; both pad narrower tokens with zeros.
        presence: also tell whether a box is on an object at all.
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
        presence: bool = False,
    ) -> None:
        super().__init__()
        self.widths = dict(widths)
        self.adapter = adapter
        widest = max(widths.values())
        if adapter == "none" and widest > width:
            raise ValueError(f"without an adapter, `width` must be at least the widest token, {widest}")
        self.padded_width = width if adapter == "none" else widest
        adapter_inputs = {
            "independent": list(widths.values()),
            "shared": [widest] + [width] * (len(widths) - 1),
            "none": [],
        }
        self.adapters = nn.ModuleList(_Adapter(width_in, width) for width_in in adapter_inputs[adapter])
        self.modality_embedding = nn.Parameter(0.02 * torch.randn(len(widths), width))
        self.layers = nn.ModuleList(EncoderLayer(width, heads, inner / width) for _ in range(layers))
        self.classifier = nn.Linear(width, classes)
        self.presence = nn.Linear(width, 1) if presence else None

    @property
    def device(self) -> torch.device:
        return self.modality_embedding.device

    def forward(self, sets: TokenSets, layer_dtype: torch.dtype = torch.float32) -> FusionOutput:
        pooled = self.pool(sets, layer_dtype)
        presence = self.presence(pooled)[:, 0] if self.presence else 0 * pooled[:, 0] + SURELY_PRESENT
        return FusionOutput(self.classifier(pooled), presence)

    def pool(self, sets: TokenSets, layer_dtype: torch.dtype = torch.float32) -> Tensor:
        """(B, width). Only the encoder layers compute in `layer_dtype`: the path around them needs fp32."""
        adapted = []
        masks = []
        for index, name in enumerate(self.widths):
            mask = upload(sets[name].mask, self.device)
            values = upload(sets[name].values, self.device).where(mask[..., None], 0)
            adapted.append(self._adapt(index, values) + self.modality_embedding[index])
            masks.append(mask)
        tokens = torch.cat(adapted, 1)  # equation 3
        mask = torch.cat(masks, 1)
        if tokens.shape[1]:
            visible = mask | ~mask.any(1, keepdim=True)  # attention needs something to attend to
            with torch.autocast(self.device.type, layer_dtype, enabled=layer_dtype != torch.float32):
                for layer in self.layers:
                    tokens = layer(tokens, visible)  # equation 4
        return (tokens * mask[..., None]).sum(1) / mask.sum(1, keepdim=True).clamp(min=1)

    def _adapt(self, index: int, values: Tensor) -> Tensor:
        if self.adapter == "independent":
            return self.adapters[index](values)
        values = F.pad(values, (0, self.padded_width - values.shape[2]))
        for adapter in self.adapters:
            values = adapter(values)
        return values

    @torch.no_grad()
    def initialise_from(self, classifiers: Mapping[str, Tensor]) -> None:
        """Become the mean, over all tokens, of these linear classifiers: (classes, D + 1) on LN(z), the bias last.

        By a truncated SVD, this is exact for up to `width / 2` classes, and the best fit of that rank for more.
        """
        stacked = torch.cat([classifiers[name] for name in self.widths], 1)
        basis, singular_values, _ = torch.linalg.svd(stacked, full_matrices=False)
        rank = min(basis.shape[1], self.classifier.in_features // 2)
        basis = basis[:, :rank]
        # Split the scale evenly between the two layers, so that one learning rate suits both.
        gain = singular_values[:rank].clamp(min=1e-3).sqrt()
        for name, adapter in zip(self.widths, self.adapters, strict=True):
            rows = (basis / gain).T @ classifiers[name]
            # A value passes the activation as a pair: Act(x) - Act(-x) is linear.
            paired = torch.cat([rows, -rows])
            adapter.get_parameter("1.weight")[: 2 * rank] = paired[:, :-1]
            adapter.get_parameter("1.bias")[: 2 * rank] = paired[:, -1]
        for parameter in (self.modality_embedding, *self.classifier.parameters()):
            parameter.zero_()
        self.classifier.weight[:, : 2 * rank] = torch.cat([basis * gain, -basis * gain], 1) / (1 + _LEAKY_SLOPE)

    @torch.no_grad()
    def initialise_presence(self, sets: TokenSets, is_object: Tensor) -> None:
        """By ridge regression of the pooled tokens on logits of +3 for the (B,) `is_object`, and -3 for the others."""
        assert self.presence
        pooled = self.pool(sets).double()
        targets = 6 * is_object.double() - 3
        spread = pooled.std(0, correction=0) + 1e-3
        features = (pooled - pooled.mean(0)) / spread
        gram = features.T @ features + 0.1 * len(features) * torch.eye(features.shape[1])
        weight = torch.linalg.solve(gram, features.T @ targets) / spread
        self.presence.weight.copy_(weight)
        self.presence.bias.copy_(targets.mean() - pooled.mean(0) @ weight)
