"""What an answer of an MAA head rests on."""

from collections.abc import Mapping
from typing import Any

import torch

from yolotr.engine.maa.atlas import Verdicts
from yolotr.engine.maa.fusion import TokenSet
from yolotr.engine.maa.modalities import Tokens


def explain(
    judge: Verdicts,
    widths: Mapping[str, int],
    tokens: Mapping[str, Tokens],
) -> dict[str, Any]:
    """How much the answer's lead over its runner-up rests on each modality and token of one picture.

    The lead is measured with that part alone, and weighed by the part's share of the pooling. That leaves out what
    tokens add to each other.
    """
    sets = {name: TokenSet.pad([tokens[name].values], width) for name, width in widths.items()}
    counts = [each.real.shape[1] for each in sets.values()]
    total = sum(counts)
    owner = torch.eye(len(counts), dtype=torch.bool).repeat_interleave(torch.tensor(counts), 1)
    shown = torch.cat([owner.any(0, keepdim=True), owner, torch.eye(total, dtype=torch.bool)])
    variants = {
        name: TokenSet(each.values.expand(len(shown), -1, -1), real)
        for (name, each), real in zip(sets.items(), shown.split(counts, 1), strict=True)
    }
    logits = judge(variants)[0].cpu()
    ranked = logits[0].argsort(descending=True)[:2]
    effects = ((logits[:, ranked[0]] - logits[:, ranked[-1]]) * shown.sum(1) / max(total, 1))[1:]
    of_modalities, of_tokens = effects.split([len(counts), total])
    shares = of_modalities.clamp(min=0).abs() / of_modalities.clamp(min=0).sum().clamp(min=1e-9)
    return {
        name: {
            "share": round(share, 3),
            "effect": round(effect, 3),
            "tokens": [{**a, "effect": round(e, 3)} for a, e in zip(tokens[name].about, own.tolist(), strict=True)],
        }
        for name, share, effect, own in zip(
            sets, shares.tolist(), of_modalities.tolist(), of_tokens.split(counts), strict=True
        )
    }
