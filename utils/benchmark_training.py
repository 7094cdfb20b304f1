"""Time the same training command here and in a YOLOv5 checkout, in turn, and score both with our val.py.

    python utils/benchmark_training.py --yolov5 ../yolov5 --weights yolov5n.pt --data cars_frames/data.yaml

Each figure is for the whole process: start-up, loading, validation after every epoch, and plots.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

from yolotr.datasets.catalog import open_dataset
from yolotr.datasets.yolo_labels import label_path

ROOT = Path(__file__).resolve().parents[1]
OFFLINE = {"YOLO_OFFLINE": "True", "YOLO_AUTOINSTALL": "False", "YOLOv5_AUTOINSTALL": "False"}


def private_copy(data: str, folder: Path) -> tuple[Path, int]:
    """A copy of the data set, since YOLOv5 writes beside it and may rewrite its JPEGs; and its training size."""
    dataset = open_dataset(data)
    for split in ("train", "val"):
        for kind in ("images", "labels"):
            (folder / kind / split).mkdir(parents=True)
        for number, sample in enumerate(dataset.split(split)):
            copy = shutil.copy(sample.path, folder / "images" / split / f"{number}{sample.path.suffix}")
            if label_path(sample.path).is_file():
                shutil.copy(label_path(sample.path), label_path(Path(copy)))
    config = {
        "path": str(folder),
        "train": "images/train",
        "val": "images/val",
        "names": dict(enumerate(dataset.names)),
    }
    (folder / "data.yaml").write_text(yaml.safe_dump(config))
    return folder / "data.yaml", len(dataset.split("train"))


def timed(command: list[object], folder: Path) -> float:
    start = time.perf_counter()
    done = subprocess.run(list(map(str, command)), cwd=folder, env=os.environ | OFFLINE, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{command[1]} failed in {folder}:\n{done.stderr[-2000:]}")
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--yolov5", type=Path, required=True, help="a checkout of YOLOv5")
    parser.add_argument("--python", default=sys.executable, help="an interpreter with YOLOv5's requirements")
    parser.add_argument("--weights", type=Path, required=True)
    parser.add_argument("--data", required=True)
    parser.add_argument("--cfg", default="yolov5n-tr.yaml", help="our model; YOLOv5 trains the one in --weights")
    parser.add_argument("--imgsz", type=int, default=128)
    parser.add_argument("--batch-size", type=int, default=32)
    parser.add_argument("--epochs", type=int, default=10)
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        data, pictures = private_copy(args.data, Path(scratch, "data"))
        shared = ["--data", data, "--imgsz", args.imgsz, "--project", scratch]
        recipe = ["--weights", args.weights.resolve(), "--batch-size", args.batch_size, "--epochs", args.epochs]
        seconds = {}
        print("| Trainer | Seconds | Images a second | top-1 | mAP50 | mAP50-95 |\n|---|---|---|---|---|---|")
        for name, python, folder, flags in (
            ("YOLOv5", args.python, args.yolov5, []),
            ("yolotr", sys.executable, ROOT, ["--cfg", args.cfg]),
        ):
            seconds[name] = timed([python, "train.py", *shared, *recipe, *flags, "--name", name], folder)
            best = Path(scratch, name, "weights/best.pt")
            timed([sys.executable, "val.py", *shared, "--weights", best, "--name", f"{name}-val", "--noplots"], ROOT)
            metrics = json.loads(Path(scratch, f"{name}-val/metrics.json").read_bytes())
            scores = " | ".join(f"{metrics[key]:.3f}" for key in ("top1", "map50", "map50_95"))
            print(
                f"| {name} | {seconds[name]:.0f} | {args.epochs * pictures / seconds[name]:.0f} | {scores} |",
                flush=True,
            )
        print(f"\nyolotr is {seconds['YOLOv5'] / seconds['yolotr']:.2f}x as fast")


if __name__ == "__main__":
    main()
