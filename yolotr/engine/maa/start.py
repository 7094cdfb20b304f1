"""A fitted start for the fusion. From random weights, it learns small data sets less well.

Each modality gets a linear discriminant over its tokens, in closed form, and where its encoder has a text tower also a
classifier made of the class names. A few weights that mix these are then fitted on val. No modality is favoured.
"""

from collections.abc import Mapping

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from yolotr.engine.maa.tokens import CachedSplit
from yolotr.nn.fusion import TokenSet

SHRINKAGES = (0.1, 0.5, 0.9)
"""How far each discriminant's covariance is drawn to a sphere."""
MOST_VAL_EXAMPLES = 2048
_WEIGHT_PRIOR = 0.5


def fit_classifiers(
    train: CachedSplit, val: CachedSplit, widths: Mapping[str, int], classes: int, named: Mapping[str, Tensor | None]
) -> dict[str, Tensor]:
    """For `Fusion.start_from`. `named` has each modality's (classes, D) embeddings of the class names, or None."""
    candidates = {name: _candidates(train, name, width, classes, named[name]) for name, width in widths.items()}
    held = val.batch(np.unique(np.linspace(0, len(val) - 1, MOST_VAL_EXAMPLES).astype(int)), widths)
    tokens = torch.stack([each.real.sum(1) for each in held.sets.values()]).sum(0).clamp(min=1)
    sums = torch.cat([candidates[name] @ _normalised(each).sum(1).T for name, each in held.sets.items()]).mT
    # The mix is fitted on sums: on means it would favour a modality just because its tokens dilute the others.
    mix = _mix(sums, held.class_id)
    mix = mix * _mix(torch.einsum("k,knc->nc", mix, sums)[None] / tokens[:, None], held.class_id)
    weights = mix.split([len(each) for each in candidates.values()])
    return {
        name: torch.einsum("k,kcd->cd", w, each) for (name, each), w in zip(candidates.items(), weights, strict=True)
    }


def _normalised(tokens: TokenSet) -> Tensor:
    """(B, N, D + 1): LN(z) and a 1 for the bias; all 0 for padding."""
    return F.pad(F.layer_norm(tokens.values, tokens.values.shape[2:]), (0, 1), value=1) * tokens.real[..., None]


def _candidates(train: CachedSplit, name: str, width: int, classes: int, named: Tensor | None) -> Tensor:
    """(K, classes, D + 1) linear classifiers of single tokens, from sums over one pass."""
    sums, moments = torch.zeros(classes, width + 1).double(), torch.zeros(width, width).double()
    for view in range(train.views):
        for batch in train.in_order({name: width}, view):
            rows = _normalised(batch.sets[name])
            sums.index_add_(0, batch.class_id, rows.sum(1).double())
            flat = rows[batch.sets[name].real][:, :-1]
            moments += flat.T @ flat
    totals, counts = sums[:, :-1], sums[:, -1:]
    centre = totals.sum(0) / counts.sum()
    within = (moments - totals.T @ (totals / counts.clamp(min=1))) / counts.sum()
    offsets = (totals - counts * centre) / (counts + 1)  # a class with few tokens stays near the centre
    # With one example a class there is no spread within classes, so the sphere has a floor.
    sphere = torch.eye(width) * within.trace().clamp(min=0.05 * offsets.square().sum(1).mean() + 1e-3) / width
    linear = []
    for shrinkage in SHRINKAGES:
        weight = torch.linalg.solve(torch.lerp(within, sphere.double(), shrinkage), offsets.T).T
        linear.append(torch.column_stack([weight, -(weight * (centre + offsets / 2)).sum(1)]))
    if named is not None:
        linear.append(torch.column_stack([named.double(), -named.double() @ centre]))
    stacked = torch.stack(linear).float()
    return stacked - stacked.mean(1, keepdim=True)


def _mix(scores: Tensor, truth: Tensor) -> Tensor:
    """(K,) weights, none negative, for (K, N, classes) scores: those with the least cross-entropy."""
    scale = scores.std(2, correction=0).mean(1) + 1e-6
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
