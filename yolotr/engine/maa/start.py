"""An atlas in closed form. It is also a fitted start for the fusion, which learns small data sets less well without.

Each modality gets a linear discriminant over its tokens, and where its encoder has a text tower also a classifier made
of the class names. A few weights that mix these are then fitted on val. No modality is favoured.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional as F

from yolotr.engine.maa.atlas import Atlas, Chart, normalised
from yolotr.engine.maa.embedder import Embedder
from yolotr.engine.maa.tokens import CachedSplit
from yolotr.ops.groups import evenly_spaced

SHRINKAGES = (0.1, 0.5, 0.9)
"""How far each discriminant's covariance is drawn to a sphere."""
NEW_CLASS_SPREAD = 0.3
"""An unknown class is expected at this share of the known classes' variance from the nearest of them."""
MOST_VAL_EXAMPLES = 2048
_WEIGHT_PRIOR = 0.5
HALF_SUPPORT = 10
"""A modality that only this many val examples show gets half of the weight that they give it."""
_SILENT = 1e-4
"""Scores whose spread over the classes is below this say nothing."""


def embed_names(embedder: Embedder, prompt: str, names: Sequence[str]) -> dict[str, Tensor | None]:
    """Each modality's (classes, D) embeddings of the class names, or None."""
    prompts = [prompt.replace("{}", re.sub(r"_|(?<=\w\w)-(?=\w\w)", " ", name)) for name in names]
    return {name: modality.embed_names(prompts) for name, modality in embedder.modalities.items()}


def fit_atlas(
    train: CachedSplit, val: CachedSplit, widths: Mapping[str, int], classes: int, named: Mapping[str, Tensor | None]
) -> tuple[Atlas, dict[str, Tensor]]:
    """The atlas, whose logits add up over tokens, and the classifiers for `Fusion.start_from`, which averages."""
    drafts = {name: _drafts(train, name, width, classes, named[name]) for name, width in widths.items()}
    held = val.batch(evenly_spaced(len(val), MOST_VAL_EXAMPLES), widths)
    tokens = torch.stack([each.real.sum(1) for each in held.sets.values()]).sum(0).clamp(min=1)
    sums = torch.stack(
        [normalised(held.sets[n], widths[n]).sum(1) @ _centred(each).T for n in widths for each in drafts[n]]
    )
    # The mix is fitted on sums: on means it would favour a modality just because its tokens dilute the others.
    mix = _mix(sums, held.class_id) * _support(sums)
    gain = _mix(torch.einsum("k,knc->nc", mix, sums)[None] / tokens[:, None], held.class_id)
    weights = mix.split([len(each) for each in drafts.values()])
    charts = {name: _blend(drafts[name], own.tolist()) for name, own in zip(drafts, weights, strict=True)}
    return Atlas(charts), {name: gain * _centred(chart) for name, chart in charts.items()}


def _centred(chart: Chart) -> Tensor:
    rows = chart.classifier()
    return rows - rows.mean(0)


def _blend(drafts: Sequence[Chart], weights: Sequence[float]) -> Chart:
    mixed: Any = {
        key: sum(weight * getattr(draft, key) for weight, draft in zip(weights, drafts, strict=True))
        for key in ("metric", "names", "noise", "name_gain", "trust")
    }
    return drafts[0]._replace(**mixed)


def _drafts(train: CachedSplit, name: str, width: int, classes: int, named: Tensor | None) -> list[Chart]:
    """A chart for each shrinkage and one for the names, from sums over one pass."""
    sums, moments = torch.zeros(classes, width + 1).double(), torch.zeros(width, width).double()
    for view in range(train.views):
        for batch in train.in_order({name: width}, view):
            rows = normalised(batch.sets[name], width)
            sums.index_add_(0, batch.class_id, rows.sum(1).double())
            flat = rows[batch.sets[name].real][:, :-1]
            moments += flat.T @ flat
    totals, counts = sums[:, :-1], sums[:, -1:]
    centre = totals.sum(0) / counts.sum()
    within = (moments - totals.T @ (totals / counts.clamp(min=1))) / counts.sum()
    offsets = (totals - counts * centre) / (counts + 1)  # a class with few tokens stays near the centre
    # With one example a class there is no spread within classes, so the sphere has a floor.
    sphere = torch.eye(width) * within.trace().clamp(min=0.05 * offsets.square().sum(1).mean() + 1e-3) / width
    spreads = [torch.lerp(within, sphere.double(), shrinkage) for shrinkage in SHRINKAGES]
    metrics = [torch.linalg.inv(spread) for spread in spreads]
    # The likelihood ratio of "this class" against "an unseen class near it", scaled to a mean of 1 for the first.
    novelty = metrics[1] - torch.linalg.inv(spreads[1] + NEW_CLASS_SPREAD * offsets.T @ offsets / classes)
    novelty /= (novelty * spreads[1]).sum().clamp(min=1e-9)
    zeros = torch.zeros(width, width), novelty.float(), torch.zeros(classes, width), torch.zeros(classes)
    blank = Chart(
        centre.float(), offsets.float(), *zeros, slack=torch.zeros(classes), noise=0.0, name_gain=0.0, trust=0.0
    )
    drafts = [
        blank._replace(
            metric=metric.float(),
            noise=float((metric * within).sum()) / 2,
            trust=float(((offsets @ metric) * offsets).sum(1).mean()) + 1e-9,
        )
        for metric in metrics
    ]
    return drafts if named is None else [*drafts, blank._replace(names=named, name_gain=1.0)]


def _support(scores: Tensor) -> Tensor:
    """(K,) up to 1: how far to believe the weight of each of (K, N, classes) scores, from how many rows speak."""
    rows = (scores.std(2, correction=0) > _SILENT).sum(1)
    support = rows / (rows + HALF_SUPPORT)
    return support / support.max().clamp(min=1e-9)


def _mix(scores: Tensor, truth: Tensor) -> Tensor:
    """(K,) weights, none negative, for (K, N, classes) scores: those with the least cross-entropy."""
    spread = scores.std(2, correction=0)
    speaking = (spread > _SILENT).sum(1)
    # The scale is that of the rows that have tokens: with the empty ones in it, a rare modality would be blown up.
    scale = (spread.sum(1) / speaking).where(speaking > 0, torch.inf)
    scores = scores / scale[:, None, None]
    roots = torch.full((len(scores),), 0.5, requires_grad=True)
    search = torch.optim.LBFGS([roots], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        search.zero_grad()
        weights = roots.square()
        # The prior keeps the weights finite, and spread, when a small val split is classified without error.
        total = F.cross_entropy(torch.einsum("k,knc->nc", weights, scores), truth)
        total = total + _WEIGHT_PRIOR * weights.square().sum() / len(truth)
        total.backward()
        return total

    with torch.enable_grad():
        search.step(loss)
    return roots.detach().square() / scale
