"""What the recipe, the class head, C3TR, the transformer heads and a teacher each add, one after another.

    python utils/experiments/ablation.py --data cars_frames --weights yolov5n.pt --imgsz 128 --batch-size 32 --epochs 10

Run it again to go on where it stopped. Scores are those of the last epoch on val.
"""

import argparse
import json
import statistics
import sys
from pathlib import Path
from typing import Any

import yaml

from utils.experiments.runs import markdown_table, train_to_the_end
from yolotr.config.files import find_yaml, read_yaml

ROWS = {
    "yolov5": "YOLOv5's model and recipe",
    "recipe": "+ the recipe",
    "head": "+ the class head",
    "c3tr": "+ C3TR on layer 8",
    "heads": "+ the transformer heads",
    "teacher": "+ the teacher",
}
REPEATED = ("head", "c3tr", "heads")


def without(size: str, modules: tuple[str, ...], path: Path) -> str:
    """The `-tr` model with `C3` in place of these modules."""
    spec: dict[str, Any] = read_yaml(find_yaml(f"yolov5{size}-tr.yaml", "models"), typed=True)
    for row in spec["backbone"] + spec["head"]:
        if row[2] in modules:
            row[2:] = "C3", row[3][:-1]
    path.write_text(yaml.safe_dump(spec))
    return str(path)


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other flags go to train.py.", formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--size", default="n")
    parser.add_argument("--teacher", help="an MAA checkpoint, for the last row")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--seeds", nargs="+", default=["0", "1", "2"], help="of the rows about the transformer")
    parser.add_argument("--project", type=Path, default=Path("runs/ablation"))
    args, more = parser.parse_known_args(argv)

    args.project.mkdir(parents=True, exist_ok=True)
    baseline = f"yolov5{args.size}.yaml"
    full = f"yolov5{args.size}-tr.yaml"
    flags = {
        "yolov5": ["--cfg", baseline],
        "recipe": ["--cfg", baseline, "--hyp", "hyp.fine-grained.yaml", "--rect", "--label-smoothing", "0"],
        "head": ["--cfg", without(args.size, ("C3TR", "C3TRHead"), args.project / "head.yaml")],
        "c3tr": ["--cfg", without(args.size, ("C3TRHead",), args.project / "c3tr.yaml")],
        "heads": ["--cfg", full],
        "teacher": ["--cfg", full, "--teacher", args.teacher],
    }
    table = []
    for row in (row for row in args.rows if row != "teacher" or args.teacher):
        results = []
        for seed in args.seeds if row in REPEATED else args.seeds[:1]:
            folder = args.project / f"{row}-{seed}"
            train_to_the_end(folder, [*flags[row], "--seed", seed, "--noval", "--noplots", *more])
            results.append(json.loads((folder / "metrics.json").read_bytes()))
        columns = ([100 * each[key] for each in results] for key in ("top1", "map50"))
        cells = (f"{statistics.mean(c):.1f}" + (f" ± {statistics.stdev(c):.1f}" if c[1:] else "") for c in columns)
        table.append([ROWS[row], *cells])
    print("", markdown_table(["", "top-1", "mAP50"], table), sep="\n", end="")


if __name__ == "__main__":
    main(sys.argv[1:])
