"""YOLOv5's flags that have no counterpart here, each with what to do instead."""

_EVOLVE = "run train.py once for each --hyp file and compare results.csv"
_LOGGER = "use results.csv, or `tensorboard --logdir runs/train`"
_ONE_DEVICE = "train on one device, chosen with --device"
_DNN = "give --weights a .pt checkpoint and leave this out"

REFUSED = {
    "train": {
        "--evolve": _EVOLVE,
        "--evolve_population": _EVOLVE,
        "--resume_evolve": _EVOLVE,
        "--bucket": "write to --project and copy that folder",
        "--image-weights": "leave it out; every picture is used once an epoch",
        "--quad": "use a larger --imgsz, or --multi-scale",
        "--sync-bn": _ONE_DEVICE,
        "--local_rank": _ONE_DEVICE,
        "--local-rank": _ONE_DEVICE,
        "--entity": _LOGGER,
        "--upload_dataset": _LOGGER,
        "--bbox_interval": _LOGGER,
        "--artifact_alias": _LOGGER,
        "--ndjson-console": _LOGGER,
        "--ndjson-file": _LOGGER,
    },
    "val": {
        "--save-hybrid": "use --save-txt, and join its files with the labels yourself",
        "--dnn": _DNN,
    },
    "detect": {
        "--update": "leave it out; finished checkpoints hold no optimizer state",
        "--visualize": "read the feature maps in Python, with load(WEIGHTS).model.forward_features",
        "--dnn": _DNN,
    },
}
