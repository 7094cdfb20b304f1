"""The MAA paper's tables II to IV on any data set, with a linear probe and a comparison of crops, over several seeds.

    python utils/experiments/maa_tables.py --data cartons --weights yolov5n.pt

The encoders are those of --head. Each row but the last two trains the fusion from random weights, as the paper does,
and is scored on val after its last epoch. Tokens are cached, so each picture is encoded once for all rows.
"""

import argparse
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from yolotr.cli.main import tune_process
from yolotr.config.maa import MAAConfig
from yolotr.config.options import TrainOptions
from yolotr.engine.maa.scorer import CalibratedFusion
from yolotr.engine.maa.setup import MAASetup
from yolotr.engine.maa.training import MAATask
from yolotr.metadata import Calibration
from yolotr.metrics.classification import score_classes


def trained_logits(setup: MAASetup) -> Tensor:
    task = MAATask(setup)
    schedule = task.trainer.schedule
    batches = task.batches(range(schedule.epochs), Path())
    for _ in range(schedule.epochs):
        task.trainer.train_epoch(islice(batches, schedule.steps_per_epoch), task.losses)
    logits, *_ = setup.val.scored(CalibratedFusion(task.trainer.ema.module.fusion, None, Calibration()), task.widths)
    return logits


def probe_logits(setup: MAASetup) -> Tensor:
    """Logistic regression on the global embeddings, with the penalty that is best on val."""
    widths = {"global": setup.checkpoint.fusion.widths["global"]}
    train, val = (
        torch.cat([b.sets["global"].values[:, 0] for b in s.in_order(widths)]) for s in (setup.train, setup.val)
    )
    train, val = ((F.normalize(x) - F.normalize(train).mean(0)) / F.normalize(train).std(0) for x in (train, val))
    truth = torch.from_numpy(setup.train.class_id)

    def fitted(penalty: float) -> Tensor:
        weight = torch.zeros(train.shape[1] + 1, len(setup.dataset.names), requires_grad=True)
        search = torch.optim.LBFGS([weight], max_iter=100, history_size=10, line_search_fn="strong_wolfe")

        def loss() -> Tensor:
            search.zero_grad()
            total = F.cross_entropy(train @ weight[1:] + weight[0], truth) + penalty * weight[1:].square().sum()
            total.backward()
            return total

        search.step(loss)
        return (val @ weight[1:] + weight[0]).detach()

    tries = map(fitted, (1e-1, 1e-2, 1e-3, 1e-4, 1e-5))
    return max(tries, key=lambda logits: (logits.argmax(1).numpy() == setup.val.class_id).mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", required=True)
    parser.add_argument("--weights", help="the detector that proposes crops")
    parser.add_argument("--refine", nargs="+", help="for a detection set, as in train.py")
    parser.add_argument("--head", default="maa", help="a head with the modalities global, local and text")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--epochs", type=int, default=8)
    parser.add_argument("--lr", type=float, default=5e-4)
    parser.add_argument("--inner", type=int, default=512, help="the MLP width of a layer; the paper has 2048")
    parser.add_argument("--only", nargs="+", default=[""], help="tables whose titles start like this")
    parser.add_argument("--device", default="")
    args = parser.parse_args()
    tune_process()
    head = MAAConfig.read(args.head)
    crops = {"encoder": "Crops", "model": head.modalities["local"]["model"]}
    entries = head.modalities | {
        "five": crops | {"fixed": 0.6},
        "pooled": crops | {"fixed": 0.6, "pooled": True},
        "detected": crops | {"detected": 1},
    }

    def start(spec: MAAConfig, seed: int) -> MAASetup:
        shared: Any = {name: getattr(args, name) for name in ("head", "data", "weights", "device")}
        return MAASetup.of(TrainOptions(refine=args.refine and tuple(args.refine), seed=seed, **shared), spec)

    def cells(runs: list[tuple[MAASetup, Tensor]]) -> str:
        scores = [score_classes(x.log_softmax(1).numpy(), setup.val.class_id, setup.dataset.names) for setup, x in runs]
        columns = [100 * np.array([each[key] for each in scores]) for key in ("top1", "map_paper")]
        return " | ".join(f"{c.mean():.1f}" + (f" ± {c.std(ddof=1):.1f}" if len(c) > 1 else "") for c in columns)

    def over_seeds(spec: MAAConfig) -> str:
        return cells([(setup := start(spec, seed), trained_logits(setup)) for seed in range(args.seeds)])

    @cache
    def paper(names: str = "global five text", layers: int = 2, adapter: str = "independent") -> str:
        fusion = {"width": 768, "layers": layers, "inner": args.inner, "adapter": adapter}
        chosen = {name: entries[name] for name in names.split()}
        return over_seeds(MAAConfig(chosen, fusion, {"lr0": args.lr}, args.epochs, batch_size=32, start="random"))

    def probe() -> str:
        setup = start(replace(head, modalities={"global": entries["global"]}, start="random"), 0)
        return cells([(setup, probe_logits(setup))])

    def rows(**variants: dict[str, Any]) -> dict[str, Any]:
        return {label: lambda keys=keys: paper(**keys) for label, keys in variants.items()}

    both = {"names": "global five"}
    tables = {
        "Modalities (table II)": rows(
            **{"Global": {"names": "global"}, "Global, local": both, "Local, text": {"names": "five text"}},
            **{"Global, text": {"names": "global text"}, "All three": {}},
        ),
        "Adapter (table III)": rows(
            **{"None": {"adapter": "none"}, "Shared": {"adapter": "shared"}, "Independent": {}}
        ),
        "Layers (table IV)": rows(**{str(n): {} if n == 2 else {"layers": n} for n in (0, 1, 2, 4)}),
        "Crops beside global": rows(
            **{"Five fixed, a pass each": both, "Five fixed, pooled": {"names": "global pooled"}},
            **{"The detector's best": {"names": "global detected"}},
        ),
        "Reference": {"Linear probe on global": probe, f"--head {args.head}": lambda: over_seeds(head)},
    }
    for title, table in tables.items():
        if title.startswith(tuple(args.only)):
            print(f"\n| {title} | top-1 | `map_paper` |\n|---|---|---|")
            for label, figures in table.items():
                print(f"| {label} | {figures()} |", flush=True)


if __name__ == "__main__":
    main()
