"""Jobs that run in the peers' interpreter, inside the YOLOv5 checkout: `peer.py JOB JSON_KEYWORDS`."""

import json
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ultralytics import YOLO

THREADS = int(os.environ.setdefault("OMP_NUM_THREADS", str(len(os.sched_getaffinity(0)))))


def _yolo(weights: str | Path, task: str | None = None) -> "YOLO":
    """An Ultralytics model with every core. Left alone, it keeps one free."""
    import ultralytics

    ultralytics.utils.torch_utils.NUM_THREADS = THREADS
    return ultralytics.YOLO(weights, task=task)


def untrained(size: str, classes: int, folder: str) -> None:
    """YOLOv5 and YOLO26 checkpoints of that size. They find nothing, which saves them NMS and drawing."""
    import torch
    from models.yolo import DetectionModel as Upstream
    from ultralytics.nn.tasks import DetectionModel

    names = {i: str(i) for i in range(classes)}
    for name, kind, cfg in (
        ("yolov5", Upstream, f"models/yolov5{size}.yaml"),
        ("yolo26", DetectionModel, f"yolo26{size}.yaml"),
    ):
        model = kind(cfg, nc=classes)
        model.names = names
        torch.save({"model": model, "train_args": {}}, Path(folder, f"{name}{size}-{classes}.pt"))


def predict(weights: str, **options: Any) -> None:
    """Ultralytics' prediction, which saves annotated copies."""
    for _ in _yolo(weights, task="detect").predict(stream=True, save=True, exist_ok=True, **options):
        pass


def train(cfg: str, start: str | None, **options: Any) -> None:
    """From YOLOv5's backbone and neck in the checkpoint `start`. Leaves val's detections in predictions.json."""
    import torch

    model = _yolo(cfg)
    if start:
        from ultralytics.nn.modules import SPPF

        build = SPPF.__init__

        def as_in_yolov5(self: Any, *arguments: Any) -> None:
            build(self, *arguments)
            self.cv1.act = torch.nn.SiLU()  # those weights need it

        SPPF.__init__ = as_in_yolov5  # type: ignore[method-assign, assignment]
        model.model.load(torch.load(start, weights_only=False))  # type: ignore[union-attr]
        torch.save({"model": model.model, "train_args": {}}, started := Path(options["project"], "start.pt"))
        model = _yolo(started)
    model.train(exist_ok=True, **options)


def score(weights: str, **options: Any) -> None:
    """Ultralytics' validation, which leaves its detections in predictions.json."""
    _yolo(weights).val(save_json=True, plots=False, exist_ok=True, **options)


def export(weights: str, **options: Any) -> None:
    """Ultralytics' export."""
    _yolo(weights).export(**options)


def latency(library: str, weights: str, source: str, imgsz: int) -> None:
    """Print the ms from a photo's file to its boxes, one photo a call. Three passes warm up."""
    if library == "yolotr":
        from yolotr import load

        call: Callable[[str], object] = load(weights, imgsz=imgsz)
    elif library == "ultralytics":
        model = _yolo(weights, task="detect")
        call = lambda path: model(path, imgsz=imgsz, verbose=False)  # noqa: E731
    else:
        from models.common import AutoShape, DetectMultiBackend

        shaped = AutoShape(DetectMultiBackend(weights, fuse=True))
        if not weights.endswith(".pt"):  # its exports take squares alone
            sys.modules["models.common"].make_divisible = lambda *_: imgsz  # type: ignore[attr-defined]
        call = lambda path: shaped(path, size=imgsz)  # noqa: E731
    paths = sorted(map(str, Path(source).iterdir()))
    for _ in range(4):
        start = time.perf_counter()
        for path in paths:
            call(path)
    print(1000 * (time.perf_counter() - start) / len(paths))


if __name__ == "__main__":
    sys.path[0] = os.getcwd()  # noqa: PTH109
    jobs = {job.__name__: job for job in (untrained, predict, train, score, export, latency)}
    jobs[sys.argv[1]](**json.loads(sys.argv[2]))
