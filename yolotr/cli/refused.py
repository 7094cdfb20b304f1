"""YOLOv5's flags that have no counterpart here, each with what to do instead."""

_EVOLVE = "run train.py once for each --hyp file and compare results.csv"
_LOGGER = "use results.csv, or `tensorboard --logdir runs/train`"
_TORCHRUN = "start the processes with torchrun, or with --device 0,1"
_DNN = "leave it out; an ONNX file runs with ONNX Runtime"
_OTHER_FORMATS = "leave it out; it is for a format other than ONNX and OpenVINO"

REFUSED: dict[str, dict[str, str]] = {
    "train": {
        "--evolve": _EVOLVE,
        "--evolve_population": _EVOLVE,
        "--resume_evolve": _EVOLVE,
        "--bucket": "write to --project and copy that folder",
        "--image-weights": "leave it out; every picture is used once an epoch",
        "--quad": "use a larger --imgsz, or --multi-scale",
        "--local_rank": _TORCHRUN,
        "--local-rank": _TORCHRUN,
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
    "export": {
        "--half": "leave it out; OpenVINO picks bf16 or fp16 where the hardware has it",
        "--opset": "leave it out; the files have opset 17",
        "--batch-size": "leave it out; the batch size is variable",
        **dict.fromkeys(("--nms", "--conf-thres", "--iou-thres"), "NMS is inside, and its thresholds are inputs"),
        **dict.fromkeys(("--inplace", "--keras", "--optimize", "--per-tensor", "--workspace"), _OTHER_FORMATS),
        **dict.fromkeys(("--cache", "--mlmodel", "--verbose"), _OTHER_FORMATS),
        **dict.fromkeys(("--agnostic-nms", "--topk-per-class", "--topk-all"), _OTHER_FORMATS),
    },
    "detect": {
        "--update": "leave it out; finished checkpoints hold no optimizer state",
        "--dnn": _DNN,
    },
}
