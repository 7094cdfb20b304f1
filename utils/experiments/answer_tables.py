"""Calibration on pictures that it was not fitted to; and with classes left out, unknown objects and added classes.

    python utils/experiments/answer_tables.py --data cars_official --head maa --weights yolov5n.pt
    python utils/experiments/answer_tables.py --data cars_frames --cfg yolov5n-tr.yaml --imgsz 128 --seeds 0

For each seed it draws the classes to leave out, and trains on the rest with half of val. All figures are then taken on
the other half, and on all the val pictures of the classes that were left out.
"""

import argparse
import json
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from yolotr.checkpoints.container import save_checkpoint
from yolotr.cli.main import run
from yolotr.data.catalog import open_dataset
from yolotr.data.dataset import Dataset
from yolotr.data.examples import examples_of
from yolotr.engine.maa.checkpoint import MAACheckpoint, load_any_checkpoint
from yolotr.engine.maa.new_classes import knows_names, with_classes
from yolotr.structures import Sample
from yolotr.system.devices import DeviceConfig
from yolotr.system.files import safe_name


def write_set(folder: Path, dataset: Dataset, splits: dict[str, Sequence[Sample]], classes: Sequence[int]) -> Path:
    """Class folders of links, or COCO files. The pictures have one object each."""
    for split, samples in splits.items():
        images = []
        annotations = []
        for number, sample in enumerate(samples):
            class_id = int(sample.labels.class_id[0])
            x1, y1, x2, y2 = sample.labels.boxes[0].tolist()
            link = (
                folder
                / split
                / (safe_name(dataset.names[class_id]) * dataset.whole_images)
                / f"{number}{sample.path.suffix}"
            )
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(sample.path)
            images.append({"id": number, "file_name": link.name})
            annotations.append({"image_id": number, "category_id": class_id, "bbox": [x1, y1, x2 - x1, y2 - y1]})
        if not dataset.whole_images:
            categories = [{"id": i, "name": dataset.names[i]} for i in classes]
            content = {"images": images, "annotations": annotations, "categories": categories}
            (folder / split / "boxes.json").write_text(json.dumps(content))
    return folder


def command(name: str, folder: Path, *flags: object) -> dict[str, Any]:
    if run(name, [*map(str, flags), "--project", str(folder), "--name", name, "--exist-ok", "--noplots"]):
        raise SystemExit(1)
    return json.loads((folder / name / "metrics.json").read_bytes())


def measure(
    dataset: Dataset, seed: int, left_out: int, photos: int, flags: list[str], folder: Path
) -> dict[str, float]:
    rng = np.random.default_rng(seed)
    every = range(len(dataset.names))
    new = set(rng.permutation(every)[:left_out].tolist())
    known = {s: [x for x in dataset.split(s) if x.labels.class_id[0] not in new] for s in ("train", "val")}
    strangers = [sample for sample in dataset.split("val") if sample.labels.class_id[0] in new]
    fitted = known["val"][::2]
    held = known["val"][1::2]
    training = write_set(folder / "known", dataset, known | {"val": fitted}, [i for i in every if i not in new])
    scoring = write_set(folder / "held", dataset, {"val": held + strangers}, every)
    command("train", folder, "--data", training, *flags)
    best = folder / "train/weights/best.pt"
    before = command("val", folder, "--data", scoring, "--weights", best, "--open-set")
    figures = {"ece": before["ece"], **before.get("unknown", {"known_top1": before["top1"]})}
    if isinstance(head := load_any_checkpoint(best), MAACheckpoint) and new:
        examples = examples_of(dataset, "train")
        names = {safe_name(dataset.names[i]): i for i in new}
        for count in (photos, 0) if knows_names(head) else (photos,):
            shown: Any = {name: [e for e in examples if e.class_id == i][:count] for name, i in names.items()}
            save_checkpoint(folder / "more.pt", with_classes(head, shown, DeviceConfig.select(), {}))
            added = "--data", scoring, "--weights", folder / "more.pt"
            rows = command("val", folder, *added)["per_class"]
            doubted = command("val", folder, *added, "--classes", *names)["known_called_unknown"]
            on_new, on_rest = (
                _top1([row for row in rows if (row["name"] in names) == is_new]) for is_new in (True, False)
            )
            figures |= {f"added from {count}": on_new, f"lost to {count}": figures["known_top1"] - on_rest}
            figures[f"added from {count}, called unknown"] = doubted
    return figures


def _top1(rows: list[dict[str, Any]]) -> float:
    return float(
        np.average([row["top1"] for row in rows], weights=[row.get("images") or row["objects"] for row in rows])
    )


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other flags go to train.py.", formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--data", required=True)
    parser.add_argument("--left-out", type=int, default=20)
    parser.add_argument("--photos", type=int, default=5)
    parser.add_argument("--seeds", type=int, nargs="+", default=range(5))
    args, flags = parser.parse_known_args(argv)
    dataset = open_dataset(args.data)
    rows = []
    for seed in args.seeds:
        with tempfile.TemporaryDirectory() as scratch:
            rows.append(measure(dataset, seed, args.left_out, args.photos, flags, Path(scratch)))
    print("\n| | Mean | Each seed |\n|---|---|---|")
    for name in rows[0]:
        values = [row[name] for row in rows]
        print(f"| {name} | {np.mean(values):.3f} | {', '.join(f'{value:.3f}' for value in values)} |")


if __name__ == "__main__":
    main(sys.argv[1:])
