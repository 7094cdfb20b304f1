"""What an answer of an MAA head rests on."""

from collections.abc import Mapping

import torch

from yolotr.engine.maa.embedder import FrozenTokens
from yolotr.engine.maa.fusion import TokenSet
from yolotr.engine.maa.scorer import Scorer


def evidence_for(tokens: Mapping[str, FrozenTokens], scorer: Scorer, widths: Mapping[str, int]) -> dict[str, object]:
    """How much the answer's lead over its runner-up rests on each modality and token of one image.

    An effect is the lead in logits with that part alone, times the part's share of the pooling. That leaves out what
    tokens add to each other.
    """
    sets = {name: TokenSet.pad([tokens[name].values], width) for name, width in widths.items()}
    counts = [token_set.mask.shape[1] for token_set in sets.values()]
    total = sum(counts)
    each_modality = torch.eye(len(counts), dtype=torch.bool).repeat_interleave(torch.tensor(counts), 1)
    each_token = torch.eye(total, dtype=torch.bool)
    masks = torch.cat([torch.ones(1, total, dtype=torch.bool), each_modality, each_token])
    ablations = {
        name: TokenSet(sets[name].values.expand(len(masks), -1, -1), mask)
        for name, mask in zip(sets, masks.split(counts, 1), strict=True)
    }
    logits = scorer(ablations).logits.cpu()
    best_two = logits[0].argsort(descending=True)[:2]
    leads = logits[:, best_two[0]] - logits[:, best_two[-1]]
    effects = leads * masks.sum(1) / max(total, 1)
    modality_effects, token_effects = effects[1:].split([len(counts), total])
    positive = modality_effects.clamp(min=0).abs()
    shares = positive / positive.sum().clamp(min=1e-9)

    evidence: dict[str, object] = {}
    for index, (name, of_tokens) in enumerate(zip(sets, token_effects.split(counts), strict=True)):
        described = zip(tokens[name].about, of_tokens.tolist(), strict=True)
        evidence[name] = {
            "share": round(float(shares[index]), 3),
            "effect": round(float(modality_effects[index]), 3),
            "tokens": [{**about, "effect": round(effect, 3)} for about, effect in described],
        }
    return evidence
