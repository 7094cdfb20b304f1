"""`make demo`: draw a small fine-grained data set, then train, validate and detect on it, offline."""

import json
import shlex
import sys
from pathlib import Path

from yolotr.cli.main import run
from yolotr.data.toy import draw_dataset
from yolotr.reporting.recognition import results_in

EXPECTED_MAP50 = 0.8


def main(folder: Path) -> int:
    """Run the demo in `folder`, and return the exit code: 0 if the model reaches `EXPECTED_MAP50`."""
    data = str(draw_dataset(folder / "data"))
    weights = str(folder / "train/weights/best.pt")
    recipe = ["--cfg", "yolov5n-tr.yaml", "--weights", "", "--imgsz", "128", "--epochs", "10", "--cache"]
    steps = {
        "train": ["--data", data, *recipe],
        "val": ["--data", data, "--weights", weights],
        "detect": ["--source", str(folder / "data/images/val/000*.jpg"), "--weights", weights, "--save-json"],
    }
    for command, flags in steps.items():
        for name in results_in(folder / command):  # --exist-ok would keep each earlier demo
            (folder / command / name).unlink()
        flags += ["--project", str(folder), "--name", command, "--exist-ok"]
        print(f"\n$ python {command}.py {shlex.join(flags)}", flush=True)
        if code := run(command, flags):
            return code
    map50 = json.loads((folder / "val/metrics.json").read_bytes())["map50"]
    print(f"\nmAP50 is {map50:.3f}; {EXPECTED_MAP50} or more is expected. Plots and pictures are in {folder}")
    return 0 if map50 >= EXPECTED_MAP50 else 1


if __name__ == "__main__":
    raise SystemExit(main(Path(sys.argv[1] if len(sys.argv) > 1 else "runs/demo")))
