import numpy as np
import torch

from yolotr.engine.maa.fusion import Fusion, TokenSet
from yolotr.engine.maa.lda import _candidates, _Moments
from yolotr.engine.maa.scorer import CalibratedFusion
from yolotr.metadata import Calibration

WIDTH = 64


def test_the_ood_score_tells_a_look_alike_and_a_thing_of_another_kind():
    """The classes differ along one direction. A look-alike is off along that, and the other thing across it."""
    common, along, across = (torch.tensor([1.0, -1.0]).repeat_interleave(n).repeat(32 // n) for n in (1, 2, 4))
    offsets = 0.3 * torch.stack([along, -along])
    moments = _Moments(0.95 * common.double(), offsets.double(), 0.01 * torch.eye(WIDTH).double())
    prototypes = _candidates(moments, None)[1]
    fusion = Fusion({"global": WIDTH}, 2, width=WIDTH, layers=0)
    torch.nn.init.zeros_(fusion.classifier.weight)
    fusion.classifier.bias.data = torch.tensor([1.0, 0.0])
    scorer = CalibratedFusion(fusion, {"global": prototypes}, Calibration())

    def scores(tokens):
        return scorer({"global": TokenSet.pad(list(tokens[:, None].numpy()), WIDTH)}).ood_scores

    mean = 0.95 * common + offsets[0]
    known = scores(mean + 0.1 * torch.from_numpy(np.random.default_rng(0).normal(size=(200, WIDTH))).float())
    look_alike, other_kind = scores(torch.stack([mean + 0.06 * along, mean + 0.4 * across]))
    assert max(look_alike, other_kind) < known.min()
