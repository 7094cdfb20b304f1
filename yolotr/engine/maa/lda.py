"""Fitting class prototypes in closed form, by shrinkage LDA. They are also the fusion's fitted start.

Each modality gets linear discriminants over its tokens, and where its encoder has a text tower also a classifier made
of the class names. A few weights that mix these are then fitted on val. No modality is favoured.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F

from yolotr.engine.maa.prototypes import ClassPrototypes, Prototypes, normalised
from yolotr.engine.maa.token_split import TokenSplit
from yolotr.ops.groups import evenly_spaced

SHRINKAGES = (0.1, 0.5, 0.9)
"""The values of s in the shrunk covariance (1 - s) W + s tr(W) / D I (Friedman, 1989)."""
NEW_CLASS_SPREAD = 0.3
"""An unknown class is expected at this share of the known classes' variance from the nearest of them."""
PLAIN_DISTANCE_GAIN = 2.0
"""Brings the plain Mahalanobis distance of the least usual known objects to about their relative one."""
MAX_VAL_EXAMPLES = 2048
HALF_SUPPORT = 10
"""A modality that only this many val examples show gets half of the weight that they give it."""
_WEIGHT_PRIOR = 0.5
_MIN_SPREAD = 1e-4
"""Scores whose spread over the classes is below this say nothing."""
_MIXED_FIELDS = ("precision", "name_embeddings", "token_noise", "name_gain", "ood_weight")


class FittedPrototypes(NamedTuple):
    """The prototypes' logits add up over tokens. `classifiers` are for `Fusion.initialise_from`, which averages."""

    prototypes: Prototypes
    classifiers: dict[str, Tensor]


class _Moments(NamedTuple):
    """In fp64: the (D,) mean token, the (classes, D) class means less that, and the (D, D) covariance in classes."""

    centre: Tensor
    offsets: Tensor
    within: Tensor


def fit_prototypes(
    train: TokenSplit,
    val: TokenSplit,
    widths: Mapping[str, int],
    classes: int,
    name_embeddings: Mapping[str, Tensor | None],
) -> FittedPrototypes:
    """`name_embeddings` has each modality's (classes, D) unit vectors for the class names, or None."""
    candidates = {
        name: _candidates(_moments(train, name, width, classes), name_embeddings[name])
        for name, width in widths.items()
    }
    batch = val.batch(evenly_spaced(len(val), MAX_VAL_EXAMPLES), widths)
    token_count = torch.stack([tokens.mask.sum(1) for tokens in batch.sets.values()]).sum(0).clamp(min=1)
    summed_scores = torch.stack(
        [
            normalised(batch.sets[name], width).sum(1) @ _centred_classifier(candidate).T
            for name, width in widths.items()
            for candidate in candidates[name]
        ]
    )
    # The mix is fitted on sums: on means it would favour a modality just because its tokens dilute the others.
    weights = _mixing_weights(summed_scores, batch.class_id) * _support(summed_scores)
    mean_scores = torch.einsum("k,knc->nc", weights, summed_scores) / token_count[:, None]
    gain = _mixing_weights(mean_scores[None], batch.class_id)
    by_modality = dict(zip(widths, weights.split([len(candidates[name]) for name in widths]), strict=True))
    prototypes = {name: _mixed(candidates[name], by_modality[name].tolist()) for name in widths}
    return FittedPrototypes(prototypes, {name: gain * _centred_classifier(prototypes[name]) for name in widths})


def _moments(train: TokenSplit, modality: str, width: int, classes: int) -> _Moments:
    """From sums over one pass."""
    class_sums = torch.zeros(classes, width + 1).double()
    second_moments = torch.zeros(width, width).double()
    for view in range(train.views):
        for batch in train.in_order({modality: width}, view):
            tokens = normalised(batch.sets[modality], width)
            class_sums.index_add_(0, batch.class_id, tokens.sum(1).double())
            rows = tokens[batch.sets[modality].mask][:, :-1]
            second_moments += rows.T @ rows
    totals = class_sums[:, :-1]
    counts = class_sums[:, -1:]
    centre = totals.sum(0) / counts.sum()
    within = (second_moments - totals.T @ (totals / counts.clamp(min=1))) / counts.sum()
    offsets = (totals - counts * centre) / (counts + 1)  # a class with few tokens stays near the centre
    return _Moments(centre, offsets, within)


def _candidates(moments: _Moments, name_embeddings: Tensor | None) -> list[ClassPrototypes]:
    """Prototypes for each shrinkage, and for the names alone."""
    centre, offsets, within = moments
    classes, width = offsets.shape
    # With one example a class, W is 0, so the trace of the shrinkage target has a lower bound.
    trace = within.trace().clamp(min=0.05 * offsets.square().sum(1).mean() + 1e-3)
    target = (torch.eye(width) * trace / width).double()
    covariances = [torch.lerp(within, target, shrinkage) for shrinkage in SHRINKAGES]
    precisions = [torch.linalg.inv(covariance) for covariance in covariances]

    # The log-likelihood ratio of "this class" against "an unseen class near it": C^-1 - (C + spread * B)^-1.
    between = offsets.T @ offsets / classes
    ood_precision = precisions[1] - torch.linalg.inv(covariances[1] + NEW_CLASS_SPREAD * between)
    ood_precision /= (ood_precision * covariances[1]).sum().clamp(min=1e-9)
    blank = ClassPrototypes(
        centre=centre.float(),
        offsets=offsets.float(),
        precision=torch.zeros(width, width),
        ood_precision=ood_precision.float(),
        plain_precision=(precisions[1] * PLAIN_DISTANCE_GAIN / width).float(),
        name_embeddings=torch.zeros(classes, width),
        bias=torch.zeros(classes),
        mean_error=torch.zeros(classes),
    )
    candidates = [
        replace(
            blank,
            precision=precision.float(),
            token_noise=float((precision * within).sum()) / 2,
            ood_weight=float(((offsets @ precision) * offsets).sum(1).mean()) + 1e-9,
        )
        for precision in precisions
    ]
    if name_embeddings is not None:
        candidates.append(replace(blank, name_embeddings=name_embeddings, name_gain=1.0))
    return candidates


def _centred_classifier(prototypes: ClassPrototypes) -> Tensor:
    rows = prototypes.classifier()
    return rows - rows.mean(0)


def _mixed(candidates: Sequence[ClassPrototypes], weights: Sequence[float]) -> ClassPrototypes:
    fields = {
        name: sum(weight * getattr(candidate, name) for weight, candidate in zip(weights, candidates, strict=True))
        for name in _MIXED_FIELDS
    }
    return ClassPrototypes(**{**vars(candidates[0]), **fields})


def _support(scores: Tensor) -> Tensor:
    """(K,) up to 1: how far to believe the weight of each of (K, N, classes) scores, from how many rows have any."""
    rows = (scores.std(2, correction=0) > _MIN_SPREAD).sum(1)
    support = rows / (rows + HALF_SUPPORT)
    return support / support.max().clamp(min=1e-9)


def _mixing_weights(scores: Tensor, class_id: Tensor) -> Tensor:
    """(K,) weights, none negative, for (K, N, classes) scores: those with the least cross-entropy, by L-BFGS."""
    spread = scores.std(2, correction=0)
    rows = (spread > _MIN_SPREAD).sum(1)
    # The scale is that of the rows that have tokens: with the empty ones in it, a rare modality would be blown up.
    scale = (spread.sum(1) / rows).where(rows > 0, torch.inf)
    scores = scores / scale[:, None, None]
    roots = torch.full((len(scores),), 0.5, requires_grad=True)
    search = torch.optim.LBFGS([roots], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        search.zero_grad()
        weights = roots.square()
        cross_entropy = F.cross_entropy(torch.einsum("k,knc->nc", weights, scores), class_id)
        # The prior keeps the weights finite, and spread, when a small val split is classified without error.
        total = cross_entropy + _WEIGHT_PRIOR * weights.square().sum() / len(class_id)
        total.backward()
        return total

    with torch.enable_grad():
        search.step(loss)
    return roots.detach().square() / scale
