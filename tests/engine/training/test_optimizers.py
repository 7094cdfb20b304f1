import pytest
import torch
from torch import nn

from yolotr.config.hyperparameters import resolve_hyperparameters
from yolotr.engine.training.optimizers import Optimizers


def network():
    torch.manual_seed(0)
    model = nn.Sequential(nn.Linear(32, 32), nn.LayerNorm(32), nn.Linear(32, 32))
    model.pos_embed = nn.Parameter(torch.randn(1, 40, 32))
    return model


def optimizers_for(model, optimizer, lr_scales=None):
    hyp = resolve_hyperparameters(None, optimizer, ())
    return Optimizers(model, hyp, 0.1, list(model[2].parameters()), lr_scales or {}, torch.float32)


def step(model, optimizers):
    for parameter in model.parameters():
        parameter.grad = torch.cos(parameter.detach())
    optimizers.step()


def test_muon_takes_hidden_matrices_and_nothing_else():
    model = network()
    names = {parameter: name for name, parameter in model.named_parameters()}
    groups = optimizers_for(model, "Muon").param_groups
    assert [names[p] for group in groups if group["role"] == "hidden" for p in group["params"]] == ["0.weight"]
    assert {names[p] for group in groups if group["weight_decay"] for p in group["params"]} == {"0.weight", "2.weight"}


@pytest.mark.parametrize("optimizer", ["SGD", "AdamW", "Muon"])
def test_a_state_survives_another_grouping(optimizer):
    model = network()
    optimizers = optimizers_for(model, optimizer)
    step(model, optimizers)
    resumed = network()
    resumed.load_state_dict(model.state_dict())
    regrouped = optimizers_for(resumed, optimizer, {"0.": 0.5})
    state = optimizers.state_dict()
    regrouped.load_state_dict({name: {key: t.clone() for key, t in part.items()} for name, part in state.items()})
    step(model, optimizers)
    step(resumed, regrouped)
    torch.testing.assert_close(resumed.state_dict(), model.state_dict())
