"""Stanford Cars' benchmark: train on the official training split, and score the official test split once.

    python utils/experiments/cars_benchmark.py --head maa --weights yolov5n.pt --refine car truck bus

The epoch and the calibration are chosen on val, which is carved out of the training split. Compare settings with
--task val, which leaves test alone. Run it again to go on where it stopped. It writes table.md into the run folder.
"""

import argparse
import sys
from pathlib import Path

from utils.experiments.runs import markdown_table, scored_once, train_to_the_end
from yolotr.reporting.tables import METRIC_TITLES

METRICS = ("top1", "precision", "recall", "map50", "map", "f1")
"""Whole frames have `map50`, and crops of the true boxes `map`."""
OFFICIAL_TEST_PHOTOS = 8041


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="Other flags go to train.py.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--data", default="stanford_cars.yaml", help="whole frames, or class folders of the true boxes")
    parser.add_argument("--task", default="test", choices=("val", "test"), help="the split to score")
    parser.add_argument("--project", type=Path, default=Path("runs/stanford_cars"))
    parser.add_argument("--name", default="exp")
    args, more = parser.parse_known_args(argv)

    folder = args.project / args.name
    train_to_the_end(folder, ["--data", args.data, *more])
    metrics = scored_once(folder, args.data, args.task)
    names = [name for name in METRICS if name in metrics]
    titles = ["Run", "Split", "Photos", *(METRIC_TITLES[name] for name in names)]
    row = [args.name, args.task, str(metrics["images"]), *(f"{100 * metrics[name]:.1f}" for name in names)]
    text = markdown_table(titles, [row])
    if args.task == "test" and metrics["images"] != OFFICIAL_TEST_PHOTOS:
        text += f"\nThis is not the official test split, which has {OFFICIAL_TEST_PHOTOS:,} photos.\n"
    (folder / "table.md").write_text(text, encoding="utf-8")
    print(f"\n{text}")


if __name__ == "__main__":
    main(sys.argv[1:])
