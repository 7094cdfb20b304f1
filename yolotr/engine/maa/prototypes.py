"""Class prototypes: where the classes lie among a modality's tokens. They tell unknown objects and take new classes."""

from dataclasses import dataclass, replace
from typing import Self

import torch
from torch import Tensor
from torch.nn import functional as F

from yolotr.checkpoints.migrations import Content
from yolotr.engine.maa.fusion import TokenSet

NAME_RIDGE = 0.3
"""Of the regression that places a class by its name's embedding, in units of their mean square."""
NAME_ERROR_QUANTILE = 0.9

_STORED_KEYS = {
    "centre": "centre",
    "offsets": "offsets",
    "precision": "metric",
    "ood_precision": "novelty",
    "plain_precision": "plain_precision",
    "name_embeddings": "names",
    "bias": "bonus",
    "mean_error": "slack",
    "token_noise": "noise",
    "name_gain": "name_gain",
    "ood_weight": "trust",
}


def normalised(tokens: TokenSet, width: int) -> Tensor:
    """(B, N, D + 1): LN(z) and a 1 for the bias; all 0 for padding."""
    return F.pad(F.layer_norm(tokens.values, (width,)), (0, 1), value=1) * tokens.mask[..., None]


@dataclass(frozen=True)
class ClassPrototypes:
    """The classes in one modality, whose tokens are normalised: LN(z).

    Attributes:
        centre: (D,) the mean token.
        offsets: (classes, D) each class's mean, less the centre.
        precision: (D, D) the inverse of the shrunk covariance within classes, scaled to give logits.
        ood_precision: (D, D) the form of the relative Mahalanobis distance; a known token lies at 1 on average.
        plain_precision: (D, D) the form of the plain Mahalanobis distance, on a like scale.
        name_embeddings: (classes, D) of the class names, times `name_gain` to give logits; 0 without a text tower.
        bias: (classes,) added to the logits.
        mean_error: (classes,) the distance by which the mean of a class that was added may be off.
        token_noise: what the error of a mean of one token costs in logits.
        ood_weight: the modality's weight in the OOD score.
    """

    centre: Tensor
    offsets: Tensor
    precision: Tensor
    ood_precision: Tensor
    plain_precision: Tensor
    name_embeddings: Tensor
    bias: Tensor
    mean_error: Tensor
    token_noise: float = 0.0
    name_gain: float = 0.0
    ood_weight: float = 0.0

    @classmethod
    def from_content(cls, content: Content) -> Self:
        return cls(**{name: content[key] for name, key in _STORED_KEYS.items()})

    def to_content(self) -> Content:
        return {key: getattr(self, name) for name, key in _STORED_KEYS.items()}

    @property
    def knows_names(self) -> bool:
        """Whether a class can be placed by its name alone."""
        return self.name_gain > 1e-6

    def classifier(self) -> Tensor:
        """(classes, D + 1) a linear classifier of single tokens, the bias last.

        It is the linear discriminant m' P (z - centre) - m' P m / 2 of each offset m, plus the names' embeddings.
        """
        discriminant = self.offsets @ self.precision
        weight = discriminant + self.name_embeddings
        bias = self.bias - weight @ self.centre - (discriminant * self.offsets).sum(1) / 2
        return torch.column_stack([weight, bias])

    def with_class(self, tokens: Tensor, name: Tensor | None) -> Self:
        """With one more class, from its (N, D) tokens and its name's (D,) embedding, which counts as one more token."""
        name_embedding = torch.zeros_like(self.centre) if name is None else name * self.name_gain
        total = (tokens - self.centre).sum(0)
        weight = len(tokens)
        guess_error = 0.0
        if name is not None and self.knows_names:
            guess, guess_error = self._guess_offset(name_embedding)
            total = total + guess
            weight += 1
        weight = max(weight, 1)
        # A mean of few tokens is off, which lowers its own class's logit. Half is given back: all would cost others.
        bias = self.token_noise * len(tokens) / weight**2 / 2
        return replace(
            self,
            offsets=torch.cat([self.offsets, total[None] / weight]),
            name_embeddings=torch.cat([self.name_embeddings, name_embedding[None]]),
            bias=F.pad(self.bias, (0, 1), value=bias),
            mean_error=F.pad(self.mean_error, (0, 1), value=(len(tokens) + guess_error) / weight**2),
        )

    def _guess_offset(self, name_embedding: Tensor) -> tuple[Tensor, float]:
        """By ridge regression from the names; and a high leave-one-out error of that among the known classes."""
        mean_name = self.name_embeddings.mean(0)
        names = self.name_embeddings - mean_name
        gram = names.T @ names
        ridge = (NAME_RIDGE * gram.trace() / len(names) + 1e-12) * torch.eye(len(gram))
        solved = torch.linalg.solve(gram + ridge, names.T)
        coefficients = solved @ self.offsets
        leverage = (names * solved.T).sum(1, keepdim=True)
        residuals = (self.offsets - names @ coefficients) / (1 - leverage)
        errors = ((residuals @ self.ood_precision) * residuals).sum(1)
        return (name_embedding - mean_name) @ coefficients, float(errors.quantile(NAME_ERROR_QUANTILE))


Prototypes = dict[str, ClassPrototypes]
"""By modality."""
