import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.nn import functional as F

from yolotr.config.maa import MAAConfig
from yolotr.engine.maa.cascade import lowest_threshold
from yolotr.engine.maa.fusion import Fusion, TokenSet

WIDTHS = {"global": 6, "local": 8, "text": 4}
counts = st.tuples(*[st.integers(0, 4)] * 3)


def busy_fusion(adapter="independent", widths=WIDTHS):
    torch.manual_seed(0)
    fusion = Fusion(widths, 5, width=16, layers=2, inner=24, heads=4, adapter=adapter)
    for parameter in fusion.parameters():
        torch.nn.init.normal_(parameter, std=0.3)
    return fusion


def picture(sizes, seed=0):
    rng = np.random.default_rng(seed)
    return {name: rng.normal(size=(n, width)) for (name, width), n in zip(WIDTHS.items(), sizes, strict=True)}


def batch(*pictures):
    return {name: TokenSet.pad([each[name] for each in pictures], width) for name, width in WIDTHS.items()}


def assert_same(a, b):
    torch.testing.assert_close(a, b, atol=1e-4, rtol=1e-4)


@given(counts, counts, st.sampled_from(["independent", "shared", "none"]))
def test_order_padding_and_neighbours_change_nothing(own, other, adapter):
    fusion, alone = busy_fusion(adapter), picture(own)
    expected = fusion(batch(alone)).logits[0]
    assert expected.isfinite().all()
    assert_same(fusion(batch({name: tokens[::-1] for name, tokens in alone.items()})).logits[0], expected)
    together = batch(picture(other, seed=1), alone)
    for values, real in together.values():
        values[~real] = torch.nan
    assert_same(fusion(together).logits[1], expected)


def test_every_token_and_the_modality_embedding_count():
    fusion, full = busy_fusion(), picture((1, 3, 2))
    expected = fusion(batch(full)).logits
    for name in WIDTHS:
        assert not torch.allclose(fusion(batch(full | {name: full[name][1:]})).logits, expected)
    fusion.modality_embedding.data[2] += torch.arange(16)
    assert not torch.allclose(fusion(batch(full)).logits, expected)


def test_a_picture_without_tokens_gives_finite_gradients():
    fusion = busy_fusion()
    fusion(batch(picture((0, 0, 0)), picture((1, 2, 0))), torch.bfloat16).logits.sum().backward()
    assert all(p.grad.isfinite().all() for p in fusion.parameters())


@given(counts.filter(any))
def test_a_fitted_start_is_the_mean_of_its_linear_classifiers(sizes):
    torch.manual_seed(0)
    fusion, tokens = Fusion(WIDTHS, 5, width=16, heads=4), picture(sizes)
    linear = {name: torch.randn(5, width + 1) for name, width in WIDTHS.items()}
    fusion.initialise_from(linear)
    each = [
        F.linear(F.layer_norm(torch.tensor(tokens[name]).float(), (width,)), linear[name][:, :-1], linear[name][:, -1])
        for name, width in WIDTHS.items()
    ]
    assert_same(fusion(batch(tokens)).logits[0], torch.cat(each).mean(0))


def test_the_papers_head():
    spec = MAAConfig.read("maa-paper")
    layers = Fusion(WIDTHS, 28, **spec.fusion).layers
    assert [(layer.heads, *layer.mlp_in.weight.shape) for layer in layers] == [(8, 2048, 768)] * 2
    hyp = spec.hyperparameters({})
    assert (hyp.optimizer, hyp.lr0, spec.epochs, spec.batch_size) == ("AdamW", 3e-5, 50, 8)


def test_the_threshold_asks_the_head_only_where_it_helps():
    probability = np.array([0.3, 0.655, 0.9, 0.99])
    assert lowest_threshold(probability, probability > 0.7, np.ones(4)) == pytest.approx(0.66)
    assert lowest_threshold(probability, np.zeros(4), np.ones(4)) > 0.99
