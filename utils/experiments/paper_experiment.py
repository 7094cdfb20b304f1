"""The detector paper's experiment: two YOLOv5 sizes and the transformer model, each with SGD and with Adam.

    python utils/experiments/paper_experiment.py --data stanford_cars.yaml

Run it again to go on where it stopped. It writes table.md and curves.png beside the runs.
"""

import argparse
import csv
import sys
from pathlib import Path

from matplotlib.figure import Figure

from utils.experiments.runs import markdown_table, scored_once, train_to_the_end
from yolotr.checkpoints.container import load_detector
from yolotr.reporting.history import metric_column
from yolotr.reporting.tables import METRIC_TITLES

METRICS = ("precision", "recall", "map50", "map50_95", "f1", "top1")
LOSSES = [f"{split}/{name}_loss" for split in ("train", "val") for name in ("box", "obj", "cls")]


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
    rows = []
    folders = []
    for model in args.models:
        for optimizer in ("SGD", "Adam"):
            folders.append(folder := args.project / f"{model}-{optimizer}")
            recipe = ["--hyp", "hyp.paper.yaml", "--optimizer", optimizer, "--epochs", args.epochs, "--patience", "0"]
            train_to_the_end(folder, ["--cfg", f"{model}.yaml", "--data", args.data, *recipe, *more])
            metrics = scored_once(folder, args.data, args.task, ["--noplots"])
            parameters = load_detector(folder / "weights/best.pt").model.parameters()
            cost = f"{sum(p.numel() for p in parameters) / 1e6:.1f} M", f"{sum(metrics['ms_per_image'].values()):.1f}"
            rows.append([model, optimizer, *(f"{metrics[name]:.3f}" for name in METRICS), *cost])
    text = markdown_table(titles, rows)
    (args.project / "table.md").write_text(text)
    plot_curves(args.project / "curves.png", folders)
    print(f"\n{text}")


if __name__ == "__main__":
    main(sys.argv[1:])
