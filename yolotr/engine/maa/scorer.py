"""From token sets to calibrated logits and OOD scores: the part of a finished head that follows its encoders."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn

from yolotr.engine.maa.fusion import Fusion, TokenSet, TokenSets
from yolotr.engine.maa.prototypes import ClassPrototypes, Prototypes, normalised
from yolotr.metadata import Calibration


class HeadScores(NamedTuple):
    """(B, classes) calibrated logits; (B,) OOD scores, high for what looks like its class; (B,) presence logits."""

    logits: Tensor
    ood_scores: Tensor
    presence: Tensor


Scorer = Callable[[TokenSets], HeadScores]
"""A `CalibratedFusion`, or its export."""


class _PrototypeBuffers(nn.Module):
    """What prediction needs of one modality's prototypes."""

    classifier: Tensor
    means: Tensor
    ood_precision: Tensor
    plain_precision: Tensor
    mean_error: Tensor

    def __init__(self, prototypes: ClassPrototypes) -> None:
        super().__init__()
        self.ood_weight = prototypes.ood_weight
        self.register_buffer("classifier", prototypes.classifier())
        self.register_buffer("means", prototypes.centre + prototypes.offsets)
        self.register_buffer("ood_precision", prototypes.ood_precision)
        self.register_buffer("plain_precision", prototypes.plain_precision)
        self.register_buffer("mean_error", prototypes.mean_error)

    def summed_distance(self, tokens: Tensor, class_id: Tensor) -> Tensor:
        """(B,) over the `normalised` tokens of each example, from the mean of its class."""
        mask = tokens[..., -1:]
        deviations = (tokens[..., :-1] - self.means[class_id][:, None]) * mask
        relative = ((deviations @ self.ood_precision) * deviations).sum((1, 2))
        plain = ((deviations @ self.plain_precision) * deviations).sum((1, 2))
        return torch.maximum(relative, plain) - mask.sum((1, 2)) * self.mean_error[class_id]


class CalibratedFusion(nn.Module):
    """Token sets to `HeadScores`.

    The OOD score is minus the tokens' mean Mahalanobis distance from that class: the larger of the relative one (Ren et
    al., 2021), which tells look-alikes, and the plain one (Lee et al., 2018), which tells things of another kind.
    """

    def __init__(self, fusion: Fusion, prototypes: Prototypes | None, calibration: Calibration) -> None:
        super().__init__()
        self.fusion = fusion
        self.calibration = calibration
        self.by_modality = {name: _PrototypeBuffers(prototypes[name]) for name in fusion.widths} if prototypes else {}
        self.prototypes = nn.ModuleList(self.by_modality.values())
        self.eval()

    def forward(self, sets: TokenSets) -> HeadScores:
        widths = self.fusion.widths
        sets = {name: TokenSet(*(tensor.to(self.fusion.device) for tensor in sets[name])) for name in widths}
        counts = {name: sets[name].mask.float().sum(1) for name in widths}
        token_count = torch.stack(list(counts.values())).sum(0).clamp(min=1)
        gain = token_count[:, None] ** self.calibration.token_power / self.calibration.temperature
        logits, presence = self.fusion(sets)
        logits = logits * gain
        if not self.by_modality:
            return HeadScores(logits, logits.new_zeros(logits.shape[0]), presence)
        tokens = {name: normalised(sets[name], width) for name, width in widths.items()}
        logits = self._with_added_classes(logits, tokens)

        class_id = logits.argmax(1)
        distance = 0 * token_count
        weight = 0 * token_count + 1e-9
        for name, prototypes in self.by_modality.items():
            distance = distance + prototypes.ood_weight * prototypes.summed_distance(tokens[name], class_id)
            weight = weight + prototypes.ood_weight * counts[name]
        return HeadScores(logits, -distance / weight, presence)

    def _with_added_classes(self, logits: Tensor, tokens: dict[str, Tensor]) -> Tensor:
        """The prototypes say how likely each added class is against all others, and the fusion shares out the rest."""
        trained = self.fusion.classifier.out_features
        if all(len(prototypes.means) == trained for prototypes in self.by_modality.values()):
            return logits
        by_modality = [tokens[name].sum(1) @ prototypes.classifier.T for name, prototypes in self.by_modality.items()]
        linear = torch.stack(by_modality).sum(0)
        log_odds = linear[:, trained:] - linear[:, :trained].logsumexp(1, keepdim=True)
        return torch.cat([logits, log_odds + logits.logsumexp(1, keepdim=True)], 1)
