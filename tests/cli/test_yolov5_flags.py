"""Each flag of YOLOv5's four scripts (commit 5081342) is either accepted or refused with advice."""

import pytest

from yolotr.cli.main import run

RUN_FOLDER = "--project runs, --name exp, --exist-ok"
ACCEPTED = {
    "train": "--weights a.pt, --cfg a.yaml, --data a.yaml, --hyp a.yaml, --epochs 3, --batch-size 8, --imgsz 320, "
    "--img 320, --img-size 320, --rect, --resume, --resume last.pt, --nosave, --noval, --noautoanchor, --noplots, "
    "--cache, --cache disk, --device 0,1, --multi-scale, --single-cls, --optimizer AdamW, --sync-bn, --workers 2, "
    f"--cos-lr, --label-smoothing 0.1, --patience 5, --freeze 0 1 2, --save-period -1, --seed 1, {RUN_FOLDER}",
    "val": "--data a.yaml, --weights a.pt, --batch-size 8, --imgsz 320, --img 320, --img-size 320, --conf-thres 0.1, "
    "--iou-thres 0.6, --max-det 9, --task test, --device cpu, --workers 2, --single-cls, --augment, --verbose, "
    f"--save-txt, --save-conf, --save-json, --half, {RUN_FOLDER}",
    "detect": "--weights a.pt, --source 0, --data a.yaml, --imgsz 320 640, --img 320, --img-size 320, "
    "--conf-thres 0.1, --iou-thres 0.6, --max-det 9, --device cpu, --view-img, --save-txt, --save-format 1, "
    "--save-csv, --save-conf, --save-crop, --nosave, --classes 0 2, --agnostic-nms, --augment, --line-thickness 2, "
    f"--hide-labels, --hide-conf, --half, --vid-stride 2, {RUN_FOLDER}",
    "export": "--data a.yaml, --weights a.pt, --imgsz 320, --img 320, --img-size 320, --device cpu, --int8, --dynamic, "
    "--simplify, --include onnx openvino",
}

REFUSED = [
    ("train", "--evolve 300", "once for each --hyp file"),
    ("train", "--evolve_population data/hyps", "once for each --hyp file"),
    ("train", "--resume_evolve runs", "once for each --hyp file"),
    ("train", "--bucket name", "write to --project"),
    ("train", "--image-weights", "every picture is used once"),
    ("train", "--quad", "--multi-scale"),
    ("train", "--local_rank=0", "torchrun"),
    ("train", "--entity name", "tensorboard"),
    ("train", "--upload_dataset", "tensorboard"),
    ("train", "--bbox_interval 1", "tensorboard"),
    ("val", "--save-hybrid", "use --save-txt"),
    ("val", "--dnn", "ONNX Runtime"),
    ("detect", "--update", "no optimizer state"),
    ("detect", "--dnn", "ONNX Runtime"),
    ("export", "--batch-size 4", "batch size is variable"),
    ("export", "--half", "OpenVINO picks"),
    ("export", "--opset 12", "opset 17"),
    *(("export", flag, "NMS is inside") for flag in ("--nms", "--iou-thres 0.5", "--conf-thres 0.5")),
    *(("export", flag, "other than ONNX") for flag in ("--inplace", "--keras", "--optimize", "--per-tensor")),
    ("export", "--workspace 4", "other than ONNX"),
    *(
        ("export", flag, "other than ONNX")
        for flag in ("--cache a", "--mlmodel", "--verbose", "--agnostic-nms", "--topk-per-class 9", "--topk-all 9")
    ),
]


@pytest.mark.parametrize("command", ACCEPTED)
def test_accepted(capsys, command):
    """With a flag that nobody has, the command stops after parsing and lists all that it did not understand."""
    for flag in ACCEPTED[command].split(", "):
        assert run(command, [*flag.split(), "--nonsense"]) == 1
        assert capsys.readouterr().err == "error: unknown arguments: --nonsense (see --help)\n", flag


@pytest.mark.parametrize(("command", "flag", "advice"), REFUSED)
def test_refused_with_advice(capsys, command, flag, advice):
    assert run(command, flag.split()) == 1
    refusal, _, remedy = capsys.readouterr().err.partition(" is not supported: ")
    assert refusal == f"error: {flag.replace('=', ' ').split()[0]}"
    assert advice in remedy and remedy.count("\n") == 1
