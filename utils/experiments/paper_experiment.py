"""The detector paper's experiment: two YOLOv5 sizes and the transformer model, each with SGD and with Adam.

    python utils/experiments/paper_experiment.py --data stanford_cars.yaml

Run it again to go on where it stopped. It writes table.md and curves.png beside the runs.
"""

import argparse
import csv
import json
import sys
from pathlib import Path

from matplotlib.figure import Figure

from yolotr.checkpoints.container import load_detector
from yolotr.cli.main import run
from yolotr.reporting.history import metric_column
from yolotr.reporting.tables import METRIC_TITLES

METRICS = ("precision", "recall", "map50", "map50_95", "f1", "top1")
LOSSES = [f"{split}/{name}_loss" for split in ("train", "val") for name in ("box", "obj", "cls")]


def train_to_the_end(folder: Path, flags: list[str]) -> None:
    """Start, resume or skip the run in `folder`. One that was started with other flags is refused."""
    last = folder / "weights/last.pt"
    record = folder / "flags.json"
    if record.exists() and json.loads(record.read_bytes()) != flags:
        raise SystemExit(f"{folder} was started with other options; choose another --project")
    folder.mkdir(parents=True, exist_ok=True)
    record.write_text(json.dumps(flags))
    if last.exists() and not load_detector(last).training:
        return
    fresh = [*flags, "--project", str(folder.parent), "--name", folder.name, "--exist-ok"]
    if code := run("train", ["--resume", str(last)] if last.exists() else fresh):
        raise SystemExit(code)


def plot_curves(path: Path, folders: list[Path]) -> None:
    figure = Figure((18, 7), layout="constrained")
    runs = {folder.name: list(csv.DictReader((folder / "results.csv").read_text().splitlines())) for folder in folders}
    for axes, column in zip(figure.subplots(2, 6).flat, [*map(metric_column, METRICS), *LOSSES], strict=True):
        axes.set(title=column, xlabel="epoch")
        lines = [axes.plot([float(row[column] or "nan") for row in rows], marker=".")[0] for rows in runs.values()]
    figure.legend(lines, runs, loc="outside lower center", ncols=6)
    figure.savefig(path, dpi=100)


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other flags go to train.py.", formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--data", default="stanford_cars.yaml")
    parser.add_argument("--models", nargs="+", default=["yolov5l", "yolov5x", "yolov5l-tr"])
    parser.add_argument("--epochs", default="300")
    parser.add_argument("--task", default="test", help="the split of the table; checkpoints are picked on val")
    parser.add_argument("--project", type=Path, default=Path("runs/paper"))
    args, more = parser.parse_known_args(argv)

    titles = ["Model", "Optimizer", *(METRIC_TITLES[name] for name in METRICS), "Parameters", "ms an image"]
    table = [titles, ["---"] * len(titles)]
    folders = []
    for model in args.models:
        for optimizer in ("SGD", "Adam"):
            folders.append(folder := args.project / f"{model}-{optimizer}")
            recipe = ["--hyp", "hyp.paper.yaml", "--optimizer", optimizer, "--epochs", args.epochs, "--patience", "0"]
            train_to_the_end(folder, ["--cfg", f"{model}.yaml", "--data", args.data, *recipe, *more])
            best = folder / "weights/best.pt"
            scored = folder / args.task / "metrics.json"
            place = ["--project", str(folder), "--name", args.task, "--exist-ok", "--noplots"]
            if not scored.exists() and run(
                "val", ["--weights", str(best), "--data", args.data, "--task", args.task, *place]
            ):
                raise SystemExit(1)
            metrics = json.loads(scored.read_bytes())
            parameters = load_detector(best).model.parameters()
            cost = f"{sum(p.numel() for p in parameters) / 1e6:.1f} M", f"{sum(metrics['ms_per_image'].values()):.1f}"
            table.append([model, optimizer, *(f"{metrics[name]:.3f}" for name in METRICS), *cost])
    text = "".join(f"| {' | '.join(row)} |\n" for row in table)
    (args.project / "table.md").write_text(text)
    plot_curves(args.project / "curves.png", folders)
    print(f"\n{text}")


if __name__ == "__main__":
    main(sys.argv[1:])
