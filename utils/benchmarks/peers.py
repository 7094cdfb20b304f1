"""Time yolotr, YOLOv5 and Ultralytics in turn on the same inputs and cores. docs/performance.md has the results.

    python utils/benchmarks/peers.py --yolov5 CHECKOUT --weights yolov5n.pt --data cars_frames --photos coco128 \\
        --trained best.pt

Times are of whole processes unless they are in ms. `--device 0 --only gpu` is the comparison on a GPU.
"""

import argparse
import json
import shutil
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
import yaml

from utils.benchmarks import inputs
from utils.benchmarks.timing import ROOT, Runner, compare, epochs_within, ours, print_table
from yolotr.checkpoints.container import save_checkpoint
from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.config.files import Document
from yolotr.data.catalog import open_dataset
from yolotr.engine.training.build import ModelBuilder
from yolotr.metrics.detection import DetectionEvaluator
from yolotr.structures import Detections

CASES = ("start", "detect", "inputs", "sizes", "exports", "train", "val", "scale")
ON_REQUEST = ("scenes", "gpu")
TUNED = {"optimizer": "AdamW", "lr0": 0.001, "mosaic": 0.0, "warmup_bias_lr": 0.0}


class Benchmark:
    """The comparisons, with a method for each of `CASES`. Inputs and results go into `scratch`."""

    def __init__(self, args: argparse.Namespace, scratch: Path) -> None:
        self.args = args
        self.scratch = scratch
        self.weights = shutil.copy(args.weights, scratch)
        self.output = "--project", scratch / "runs", "--exist-ok", "--device", args.device

    @cached_property
    def data(self) -> Path:
        return inputs.dataset_copy(self.args.data, self.scratch / "data")

    @cached_property
    def photo_paths(self) -> list[Path]:
        return [sample.path for sample in open_dataset(self.args.photos).split("val")]

    def photos(self, count: int, size: tuple[int, int] | None = None) -> Path:
        return inputs.photos(self.photo_paths, self.scratch / f"photos{count}{size and size[0]}", count, size)

    def peer(self, name: str, job: str, note: Callable[[], str] = str, **keywords: object) -> Runner:
        command = [self.args.python, ROOT / "utils/benchmarks/peer.py", job, json.dumps(keywords, default=str)]
        return Runner(name, command, self.args.yolov5, note, reports=job == "latency")

    def upstream(self, name: str, script: str, *flags: object, note: Callable[[], str] = str) -> Runner:
        return Runner(name, [self.args.python, script, *flags], self.args.yolov5, note)

    def wanted(self, runners: list[Runner]) -> list[Runner]:
        return [runner for runner in runners if runner.name not in self.args.without]

    def untrained(self, size: str, classes: int = 80) -> tuple[Path, Path]:
        """YOLOv5's and YOLO26's checkpoints."""
        paths = self.scratch / f"yolov5{size}-{classes}.pt", self.scratch / f"yolo26{size}-{classes}.pt"
        if not paths[0].exists():
            self.peer("making models", "untrained", size=size, classes=classes, folder=self.scratch).run()
        return paths

    def with_transformer(self, size: str, weights: object) -> Path:
        """The `-tr` model that starts from these weights, and so finds what they find."""
        builder = ModelBuilder(f"yolov5{size}-tr.yaml", str(weights))
        path = self.scratch / f"{size}-tr.pt"
        save_checkpoint(path, DetectorCheckpoint.of(builder.build(builder.source.names, 0), 640))  # type: ignore[union-attr]
        return path

    def exported(self, weights: object, *flags: object) -> Path:
        copy = Path(shutil.copy(str(weights), self.scratch / "ours.pt"))
        formats = ["openvino"] if flags else ["onnx", "openvino"]
        ours("exporting", "export.py", "--weights", copy, "--include", *formats, *flags).run()
        return copy.with_name(f"ours{'_int8' * bool(flags)}_openvino_model")

    def scored(self, weights: object, *flags: object, data: object = None) -> Callable[[], str]:
        def note() -> str:
            given = "--weights", weights, "--data", data or self.data, "--name", "scored", "--noplots"
            ours("scoring", "val.py", *given, "--task", self.args.task, *self.output, *flags).run()
            return _figures(json.loads((self.scratch / "runs/scored/metrics.json").read_bytes()))

        return note

    def compare_detection(
        self, title: str, source: Path, size: str = "n", imgsz: int = 640, more: tuple[Runner, ...] = ()
    ) -> None:
        weights = self.weights if size == "n" else self.untrained(size)[0]
        flags = "--source", source, "--imgsz", imgsz, *self.output
        theirs = {"source": source, "imgsz": imgsz, "project": self.scratch / "runs", "device": self.args.device}
        runners = [
            ours(f"yolotr, YOLOv5{size}", "detect.py", "--weights", weights, *flags),
            *more,
            self.upstream(f"YOLOv5{size}", "detect.py", "--weights", weights, *flags),
            self.peer(f"Ultralytics YOLO26{size}", "predict", weights=self.untrained(size)[1], **theirs),
        ]
        compare(title, runners, self.args.rounds)

    def start(self) -> None:
        helps = [ours("yolotr", "detect.py", "--help"), self.upstream("YOLOv5", "detect.py", "--help")]
        compare("--help", helps, self.args.rounds)
        self.compare_detection("detect.py, one photo", self.photos(1))

    def detect(self) -> None:
        def variant(name: str, weights: object, *flags: object) -> Runner:
            given = "--weights", weights, "--source", self.photos(600), *self.output, *flags
            return ours(name, "detect.py", *given, note=self.scored(weights, *flags, data=self.args.photos))

        more = (
            variant("yolotr, yolov5n-tr", self.with_transformer("n", self.weights)),
            variant("yolotr, YOLOv5n in fp32", self.weights, "--precision", "fp32"),
            variant("yolotr, YOLOv5n as OpenVINO", self.exported(self.weights)),
        )
        self.compare_detection("detect.py, 600 photos", self.photos(600), more=more)

    def inputs(self) -> None:
        self.compare_detection("detect.py, 2,000 thumbnails at 128 pixels", self.photos(2000, (128, 96)), imgsz=128)
        self.compare_detection("detect.py, 30 photos of 12 megapixels", self.photos(30, (4000, 3000)))
        self.compare_detection(
            "detect.py, 300 frames of 720p", inputs.video(self.photo_paths, self.scratch / "a.mp4", 300)
        )

    def sizes(self) -> None:
        for size, count in (("s", 128), ("l", 48)):
            flags = "--weights", self.with_transformer(size, self.untrained(size)[0]), "--source", self.photos(count)
            more = ours(f"yolotr, yolov5{size}-tr", "detect.py", *flags, *self.output)
            self.compare_detection(f"detect.py, {count} photos", self.photos(count), size, more=(more,))

    def exports(self) -> None:
        def timed(name: str, library: str, weights: object) -> Runner:
            runner = self.peer(name, "latency", library=library, weights=weights, source=self.photos(64), imgsz=640)
            if library != "yolotr":
                return runner
            return Runner(name, [sys.executable, *runner.command[1:]], ROOT, self.scored(weights), reports=True)

        yolov5, yolo26 = self.untrained("n", len(open_dataset(self.args.data).names))
        plain = self.exported(self.args.trained)
        small = self.exported(self.args.trained, "--int8", "--data", self.data)
        self.upstream("exporting", "export.py", "--weights", yolov5, "--include", "torchscript", "onnx").run()
        calibration = inputs.dataset_copy(self.args.data, self.scratch / "calibration", every=20)
        for options in ({"format": "torchscript"}, {"format": "onnx", "simplify": False}, {"format": "openvino"}):
            self.peer("exporting", "export", weights=yolo26, **options).run()
        self.peer("exporting", "export", weights=yolo26, format="openvino", int8=True, data=calibration).run()
        runners = [
            timed("yolotr, OpenVINO INT8", "yolotr", small),
            timed("yolotr, OpenVINO", "yolotr", plain),
            timed("yolotr, ONNX", "yolotr", self.scratch / "ours.onnx"),
            timed("yolotr, checkpoint", "yolotr", self.args.trained),
            *(timed(f"YOLOv5n, {end}", "yolov5", yolov5.with_suffix(end)) for end in (".torchscript", ".onnx")),
            *(
                timed(f"YOLO26n, {end}", "ultralytics", yolo26.with_name(yolo26.stem + end))
                for end in (".torchscript", ".onnx", "_openvino_model", "_int8_openvino_model")
            ),
        ]
        compare("From a photo's file to boxes, one a call, at 640 pixels", runners, self.args.rounds, "ms")

    def trainer(self, name: str, epochs: int, *flags: object, theirs: bool = False) -> Runner:
        folder = "".join(filter(str.isalnum, name))
        given = "--data", self.data, "--weights", self.weights, "--epochs", epochs, "--name", folder, *self.output
        sizes = "--imgsz", self.args.imgsz, "--batch-size", self.args.batch_size
        note = self.scored(self.scratch / "runs" / folder / "weights/best.pt", *sizes[:2])
        if theirs:
            return self.upstream(name, "train.py", *given, *sizes, *flags, note=note)
        return ours(name, "train.py", *given, *sizes, "--cfg", "yolov5n-tr.yaml", *flags, note=note)

    def ultralytics_trainer(self, name: str, cfg: str, start: object, epochs: int, **options: object) -> Runner:
        (project := self.scratch / "runs").mkdir(exist_ok=True)
        shared = {"data": self.data, "imgsz": self.args.imgsz, "project": project, "device": self.args.device}

        def note() -> str:
            weights = project / "train/weights/best.pt"
            self.peer("scoring", "score", weights=weights, split=self.args.task, **shared).run()
            return _score_json(project / "val/predictions.json", self.data, self.args.task)

        recipe = {"epochs": epochs, "batch": self.args.batch_size, "cache": True, **TUNED, **options}
        return self.peer(name, "train", note, cfg=cfg, start=start, **shared, **recipe)

    def train(self) -> None:
        epochs = self.args.epochs
        runners = [
            self.trainer("yolotr", epochs),
            self.trainer("yolotr in fp32", epochs, "--precision", "fp32"),
            self.trainer("YOLOv5n", epochs, theirs=True),
            self.ultralytics_trainer("YOLO26n, cached, no mosaic", "yolo26n.yaml", None, epochs),
        ]
        compare(f"train.py, {epochs} epochs at {self.args.imgsz} pixels", self.wanted(runners), 1)

    def scenes(self) -> None:
        """Two stages for `--epochs`, then each peer for as many epochs as take that long, or for `--peer-epochs`."""
        two_stages = self.trainer("yolotr", self.args.epochs, "--head", "maa-fast", "--data", self.args.data)
        runners = self.wanted([two_stages])
        times = [runner.run() for runner in runners]
        for name, make in (("Ultralytics", self.tuned_ultralytics), ("YOLOv5n", self.tuned_yolov5)):
            if name not in self.args.without:
                epochs = self.args.peer_epochs or epochs_within(times[0].time, make)
                runners.append(replace(make(epochs), name=f"{name}, {epochs} epochs"))
                times.append(runners[-1].run())
        print_table(f"train.py for the same time, scored on {self.args.task}", runners, [times])

    def tuned_yolov5(self, epochs: int) -> Runner:
        """With `TUNED` and `--yolov5-hyp`. It caches the images and validates only its last epoch, to save time."""
        hyp = yaml.safe_load((self.args.yolov5 / "data/hyps/hyp.scratch-low.yaml").read_bytes())
        hyp |= TUNED | self.args.yolov5_hyp
        batch_size = hyp.pop("batch", self.args.batch_size)
        rect = ["--rect"] if hyp.pop("rect", False) else []
        (file := self.scratch / "tuned.yaml").write_text(yaml.safe_dump(hyp))
        flags = "--optimizer", "AdamW", "--hyp", file, "--batch-size", batch_size, "--cache", "--noval", "--noplots"
        return self.trainer("YOLOv5n", epochs, *flags, *rect, theirs=True)

    def tuned_ultralytics(self, epochs: int) -> Runner:
        """The same with `--ultralytics-hyp`, and its own head on the backbone and the neck of `--weights`."""
        options = {"val": False, "plots": False, **self.args.ultralytics_hyp}
        return self.ultralytics_trainer("Ultralytics", "yolov5n.yaml", self.weights, epochs, **options)

    def val(self) -> None:
        """With a checkpoint that YOLOv5 trained on the data: that of `train`, or else of one epoch."""
        if not (weights := self.scratch / "runs/YOLOv5n/weights/best.pt").exists():
            self.trainer("YOLOv5n", 1, theirs=True).run()
        flags = "--data", self.data, "--imgsz", self.args.imgsz, *self.output
        runners = [
            ours("yolotr, yolov5n-tr", "val.py", "--weights", self.args.trained, *flags),
            ours("yolotr, YOLOv5n", "val.py", "--weights", weights, *flags),
            self.upstream("YOLOv5n", "val.py", "--weights", weights, *flags),
        ]
        compare("val.py", runners, self.args.rounds)

    def scale(self) -> None:
        copies = {n: inputs.dataset_copy(self.args.data, self.scratch / f"classes{n}", n, every=2) for n in (0, 5000)}
        named = {n: f"{n or 'its own'} classes" for n in copies}
        trainers = [self.trainer(named[n], 1, "--data", data, "--noplots") for n, data in copies.items()]
        compare("train.py, more classes", [Runner(runner.name, runner.command) for runner in trainers], 1)

        def detecting(name: str, weights: object, count: int, imgsz: int) -> Runner:
            flags = "--weights", weights, "--source", self.photos(count), "--imgsz", imgsz, *self.output
            return ours(name, "detect.py", *flags)

        best = {n: self.scratch / "runs" / name.replace(" ", "") / "weights/best.pt" for n, name in named.items()}
        compare("detect.py, more classes", [detecting(named[n], best[n], 200, 640) for n in best], self.args.rounds)
        sizes = (200, 640), (200, 1280), (2000, 640)
        runners = [detecting(f"{count} photos at {imgsz}", self.args.trained, count, imgsz) for count, imgsz in sizes]
        compare("detect.py, more pixels and more photos", runners, 1)

    def gpu(self) -> None:
        weights = self.untrained("l")[0]
        flags = ("--imgsz", 640, "--batch-size", 16, "--weights", "")
        runners = [
            self.trainer("yolov5l-tr", self.args.epochs, *flags, "--cfg", "yolov5l-tr.yaml"),
            self.trainer("yolov5l-tr compiled", self.args.epochs, *flags, "--cfg", "yolov5l-tr.yaml", "--compile"),
            self.trainer("YOLOv5l", self.args.epochs, *flags, "--cfg", "models/yolov5l.yaml", theirs=True),
        ]
        compare("train.py at 640 pixels", self.wanted(runners), 1)
        given = "--weights", self.with_transformer("l", weights), "--source", self.photos(2000), *self.output
        self.compare_detection(
            "detect.py, 2,000 photos", self.photos(2000), "l", more=(ours("yolov5l-tr", "detect.py", *given),)
        )


def _figures(summary: Document) -> str:
    return f"top-1 {summary['top1']:.3f}, mAP50 {summary['map50']:.3f}, mAP50-95 {summary['map50_95']:.3f}"


def _score_json(file: Path, data: Path, split: str) -> str:
    """Ultralytics' detections, whose categories count from 1, through our evaluator."""
    dataset = open_dataset(str(data))
    rows = defaultdict(list)
    predictions = json.loads(file.read_bytes()) if file.exists() else []
    for row in predictions:
        rows[str(row["image_id"])].append([*row["bbox"], row["score"], row["category_id"] - 1])
    evaluator = DetectionEvaluator(dataset.names)
    for sample in dataset.split(split):
        corner, size, score, class_id = np.split(np.reshape(rows[sample.path.stem], (-1, 6)), [2, 4, 5], 1)
        boxes = np.hstack([corner, corner + size])
        ids = class_id.astype(np.int64)
        evaluator.process(
            Detections(boxes, score[:, 0], ids[:, 0], score[:, 0], ids, score, dataset.names), sample.labels
        )
    return _figures(evaluator.evaluate().summary())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    whole = lambda text: Path(text).absolute()  # noqa: E731
    parser.add_argument("--yolov5", type=whole, required=True, help="a checkout of YOLOv5")
    parser.add_argument("--python", default=sys.executable, help="an interpreter with Ultralytics and YOLOv5's needs")
    parser.add_argument("--weights", type=whole, required=True, help="the official yolov5n.pt")
    parser.add_argument("--data", required=True, help="the data set to train and validate on")
    parser.add_argument("--photos", type=lambda text: str(whole(text)), help="a COCO set whose photos to detect in")
    parser.add_argument("--trained", type=whole, help="yolov5n-tr, trained on --data")
    parser.add_argument("--only", nargs="+", default=CASES, choices=(*CASES, *ON_REQUEST))
    parser.add_argument("--without", nargs="+", default=(), help="runners to leave out of the training comparisons")
    parser.add_argument("--peer-epochs", type=int, help="a fixed number for `scenes`, to try the peers' settings")
    for flag in ("--yolov5-hyp", "--ultralytics-hyp"):
        parser.add_argument(flag, type=yaml.safe_load, default={}, help="for `scenes`, as in '{cls: 2, batch: 32}'")
    parser.add_argument("--task", default="val", choices=("val", "test"), help="the split that `scenes` scores")
    parser.add_argument("--device", default="cpu")
    for flag, default in (("--imgsz", 128), ("--batch-size", 32), ("--epochs", 3), ("--rounds", 3)):
        parser.add_argument(flag, type=int, default=default)
    args = parser.parse_args()
    if "scenes" in args.only and "yolotr" in args.without and not args.peer_epochs:
        parser.error("without yolotr there is no time to match; give --peer-epochs")
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(args, Path(scratch))
        for case in args.only:
            getattr(benchmark, case)()


if __name__ == "__main__":
    main()
