"""What the head and `--tile` cost beside the detector alone, through detect.py, `load()` and the OpenVINO export.

python utils/benchmarks/stages.py --weights best.pt --source frames/ --tile 640
"""

import argparse
import tempfile
import time
from itertools import islice
from pathlib import Path

from utils.benchmarks import inputs
from utils.benchmarks.timing import ours
from yolotr import load
from yolotr.checkpoints.container import save_checkpoint
from yolotr.engine.maa.checkpoint import load_maa
from yolotr.io.sources import still_images


def api_ms(weights: Path, photos: Path, tile: int | None) -> float:
    """From a photo's file to its answers, one photo a call. Three passes warm up."""
    model = load(weights, tile=tile)
    paths = sorted(photos.iterdir())
    for _ in range(4):
        start = time.perf_counter()
        for path in paths:
            model(path)
    return 1000 * (time.perf_counter() - start) / len(paths)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--weights", required=True, help="a checkpoint of two stages")
    parser.add_argument("--source", required=True, help="a folder of photos")
    parser.add_argument("--count", type=int, default=20, help="of photos")
    parser.add_argument("--tile", type=int, help="adds a row with tiles of this size")
    args = parser.parse_args()
    checkpoint = load_maa(args.weights)
    if not checkpoint.detector:
        parser.error(f"{args.weights} has no detector")

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        photos = inputs.photos(list(islice(still_images(args.source), args.count)), scratch / "photos", args.count)
        for name, model in (("detector", checkpoint.detector), ("both", checkpoint)):
            save_checkpoint(scratch / f"{name}.pt", model)
            ours("exporting", "export.py", "--weights", scratch / f"{name}.pt", "--include", "openvino").run()
        rows = [("The detector", "detector", None), ("With its head", "both", None)]
        if args.tile:
            rows.append((f"With its head and `--tile {args.tile}`", "both", args.tile))
        print("| | detect.py, s | Exported | `load()`, ms a photo | Exported |\n|---|---|---|---|---|")
        for title, name, tile in rows:
            forms = scratch / f"{name}.pt", scratch / f"{name}_openvino_model"
            flags = "--source", photos, "--project", scratch / "runs", *(["--tile", tile] if tile else [])
            seconds = [f"{ours(title, 'detect.py', '--weights', form, *flags).run().time:.1f}" for form in forms]
            milliseconds = [f"{api_ms(form, photos, tile):.0f}" for form in forms]
            print(f"| {title} | {' | '.join([*seconds, *milliseconds])} |", flush=True)


if __name__ == "__main__":
    main()
