"""Where an MAA head's classes lie among its tokens. That tells unknown objects, and lets a class be added at once."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Self

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from yolotr.engine.maa.fusion import Fusion, TokenSet
from yolotr.metadata import Calibration

Verdicts = Callable[[Mapping[str, TokenSet]], tuple[Tensor, Tensor]]
"""A `Judge`, or its export."""

NAME_RIDGE = 0.3
"""Of the regression that places a class by its name's embedding, in units of their mean square."""
NAME_ERROR_QUANTILE = 0.9


class Chart(NamedTuple):
    """The classes in one modality, whose tokens are normalised: LN(z).

    Attributes:
        centre, offsets: (D,) the mean token, and (classes, D) each class's mean less that.
        metric: (D, D) the inverse covariance within classes, scaled to give logits.
        novelty: (D, D) the form that measures a token's distance from its class in the ways that classes differ.
        names: (classes, D) embeddings of the class names, scaled to give logits; 0 without a text tower.
        bonus: (classes,) added to the logits.
        slack: (classes,) how far, by `novelty`, the mean of a class that was added may be off.
        noise: what the error of a mean of one token costs in logits; `name_gain` is the scale of `names`.
        trust: the modality's weight in familiarity.
    """

    centre: Tensor
    offsets: Tensor
    metric: Tensor
    novelty: Tensor
    names: Tensor
    bonus: Tensor
    slack: Tensor
    noise: float
    name_gain: float
    trust: float

    def classifier(self) -> Tensor:
        """(classes, D + 1) a linear classifier of single tokens, the bias last."""
        pull = self.offsets @ self.metric
        weight = pull + self.names
        return torch.column_stack([weight, self.bonus - weight @ self.centre - (pull * self.offsets).sum(1) / 2])

    def with_class(self, tokens: Tensor, name: Tensor | None) -> "Chart":
        """With one more class, from its (N, D) tokens and its name's (D,) embedding, which counts as one more token."""
        total, count = (tokens - self.centre).sum(0), len(tokens)
        named = torch.zeros_like(self.centre) if name is None else name * self.name_gain
        guessed = name is not None and self.name_gain > 1e-6
        guess_error = 0.0
        if guessed:
            guess, guess_error = self._guess_offset(named)
            total = total + guess
        weight = max(count + guessed, 1)
        # A mean of few tokens is off, which lowers its own class's logit. Half is given back: all would cost others.
        bonus = torch.tensor(self.noise * count / weight**2 / 2)
        slack = torch.tensor((count + guess_error) / weight**2)  # a token lies at a distance of 1 on average
        added: dict[str, Any] = {"offsets": total / weight, "names": named, "bonus": bonus, "slack": slack}
        grown: Any = {key: torch.cat([getattr(self, key), row[None]]) for key, row in added.items()}
        return self._replace(**grown)

    def _guess_offset(self, named: Tensor) -> tuple[Tensor, float]:
        """By ridge regression from the names; and how far that is off for known classes, each left out in turn."""
        known = self.names - self.names.mean(0)
        gram = known.T @ known
        ridge = (NAME_RIDGE * gram.trace() / len(known) + 1e-12) * torch.eye(len(gram))
        solved = torch.linalg.solve(gram + ridge, known.T)
        coefficients = solved @ self.offsets
        leverage = (known * solved.T).sum(1, keepdim=True)
        residuals = (self.offsets - known @ coefficients) / (1 - leverage)
        errors = ((residuals @ self.novelty) * residuals).sum(1)
        return (named - self.names.mean(0)) @ coefficients, float(errors.quantile(NAME_ERROR_QUANTILE))


class Atlas:
    def __init__(self, charts: Mapping[str, Chart]) -> None:
        self.charts = dict(charts)

    def to_plain(self) -> dict[str, dict[str, Any]]:
        return {name: chart._asdict() for name, chart in self.charts.items()}

    @classmethod
    def from_plain(cls, plain: Mapping[str, Mapping[str, Any]]) -> Self:
        return cls({name: Chart(**chart) for name, chart in plain.items()})


def normalised(tokens: TokenSet, width: int) -> Tensor:
    """(B, N, D + 1): LN(z) and a 1 for the bias; all 0 for padding."""
    return F.pad(F.layer_norm(tokens.values, (width,)), (0, 1), value=1) * tokens.real[..., None]


class _Reading(nn.Module):
    """What prediction needs of a chart."""

    classifier: Tensor
    means: Tensor
    novelty: Tensor
    slack: Tensor

    def __init__(self, chart: Chart) -> None:
        super().__init__()
        self.width, self.trust = len(chart.centre), chart.trust
        self.register_buffer("classifier", chart.classifier())
        self.register_buffer("means", chart.centre + chart.offsets)
        self.register_buffer("novelty", chart.novelty)
        self.register_buffer("slack", chart.slack)


class Judge(nn.Module):
    """A finished head: token sets to calibrated (B, classes) logits, and (B,) how much each looks like its answer."""

    def __init__(self, fusion: Fusion, atlas: Atlas | None, calibration: Calibration) -> None:
        super().__init__()
        self.fusion, self.calibration, self.widths = fusion, calibration, fusion.widths
        self.readings = nn.ModuleList([_Reading(atlas.charts[name]) for name in self.widths] if atlas else [])
        self.eval()

    def forward(self, sets: Mapping[str, TokenSet]) -> tuple[Tensor, Tensor]:
        device = self.fusion.modality_embedding.device
        parts = [TokenSet(*(tensor.to(device) for tensor in sets[name])) for name in self.widths]
        counts = [part.real.float().sum(1, keepdim=True) for part in parts]
        tokens = torch.stack(counts).sum(0).clamp(min=1)
        logits = self.fusion(dict(zip(self.widths, parts, strict=True)))
        gain = tokens**self.calibration.token_power / self.calibration.temperature
        readings: Sequence[Any] = list(self.readings)
        if not readings:
            return logits * gain, logits.new_zeros(logits.shape[0])
        rows = [normalised(part, reading.width) for part, reading in zip(parts, readings, strict=True)]
        logits, learned = logits * gain, self.fusion.classifier.out_features
        if len(readings[0].means) > learned:
            # The atlas says how likely each added class is against all the others, and the fusion shares out the rest.
            linear = torch.stack([own.sum(1) @ r.classifier.T for own, r in zip(rows, readings, strict=True)]).sum(0)
            against = linear[:, learned:] - linear[:, :learned].logsumexp(1, keepdim=True)
            logits = torch.cat([logits, against + logits.logsumexp(1, keepdim=True)], 1)
        best, distance, weight = logits.argmax(1), 0 * tokens, 0 * tokens + 1e-9
        for own, count, reading in zip(rows, counts, readings, strict=True):
            off = (own[..., :-1] - reading.means[best][:, None]) * own[..., -1:]
            summed = ((off @ reading.novelty) * off).sum((1, 2))[:, None] - count * reading.slack[best][:, None]
            distance = distance + reading.trust * summed
            weight = weight + reading.trust * count
        return logits, -(distance / weight)[:, 0]
