"""What each -tr model costs beside its baseline: the time of the forward pass, taken in turn, at default precision.

python utils/benchmarks/transformer_cost.py --sizes n l --imgsz 640
"""

import argparse

import numpy as np
import torch

from yolotr.cli.main import tune_process
from yolotr.config.files import find_yaml, read_yaml
from yolotr.models.detector import Detector
from yolotr.system.devices import DeviceConfig


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", nargs="+", default=list("nsmlx"))
    parser.add_argument("--imgsz", type=int, default=640)
    parser.add_argument("--batch-size", type=int, default=1)
    parser.add_argument("--classes", type=int, default=196)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--device", default="")
    parser.add_argument("--precision", default="auto")
    args = parser.parse_args()
    tune_process()
    runtime = DeviceConfig.select(args.device, args.precision)
    shape = args.batch_size, args.imgsz, args.imgsz, 3
    pixels = runtime.to_input(np.random.default_rng(0).integers(0, 256, shape, np.uint8))

    print(f"{runtime}; ms an image\n\n| Size | Parameters | With -tr | ms | With -tr | Ratio (quartiles) |")
    print("|---|---|---|---|---|---|")
    for size in args.sizes:
        specs = [read_yaml(find_yaml(f"yolov5{size}{kind}.yaml", "models"), typed=True) for kind in ("", "-tr")]
        models = [Detector(spec, [str(i) for i in range(args.classes)]) for spec in specs]
        millions = [sum(p.numel() for p in model.parameters()) / 1e6 for model in models]
        models = [model.for_inference(runtime.device, runtime.dtype) for model in models]
        seconds = np.zeros((args.rounds + 2, 2))
        with torch.inference_mode():
            for turn, which in np.ndindex(*seconds.shape):
                start = runtime.clock()
                models[which](pixels)
                seconds[turn, which] = runtime.clock() - start
        seconds = seconds[2:]  # the first rounds choose kernels
        base, ours = 1000 * np.median(seconds, 0) / args.batch_size
        low, middle, high = np.quantile(seconds[:, 1] / seconds[:, 0], (0.25, 0.5, 0.75))
        print(
            f"| {size} | {millions[0]:.1f} M | {millions[1]:.1f} M | {base:.1f} | {ours:.1f} "
            f"| {middle:.2f} ({low:.2f} to {high:.2f}) |"
        )


if __name__ == "__main__":
    main()
