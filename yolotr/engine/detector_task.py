"""Training the detector."""

import logging
from collections.abc import Generator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Self

import torch
from torch import Tensor

from yolotr.checkpoints.store import Checkpoint, load_checkpoint
from yolotr.config.hyperparameters import Hyperparameters, resolve_hyperparameters
from yolotr.config.options import DEFAULT_BATCH_SIZE, DEFAULT_EPOCHS, TrainOptions, ValOptions
from yolotr.datasets.batches import Batch, TrainingBatches, fitted_canvas, stream_batches
from yolotr.datasets.catalog import open_dataset
from yolotr.datasets.pictures import Pictures, default_cache
from yolotr.engine.evaluate import evaluate
from yolotr.engine.loop import Learner
from yolotr.engine.optimizers import Schedule
from yolotr.engine.predictor import Predictor
from yolotr.engine.setup import Blueprint, adapt_anchors, freeze_layers
from yolotr.engine.validate import score_and_report
from yolotr.errors import DataError
from yolotr.losses.detection import LOSS_NAMES, DetectionLoss
from yolotr.metrics.detection import METRIC_NAMES
from yolotr.nn.detector import Detector
from yolotr.ops.files import absolute
from yolotr.ops.letterbox import round_up
from yolotr.ops.runtime import Runtime, core_count
from yolotr.reporting.history import metric_column
from yolotr.reporting.sheets import write_labelled_sheet
from yolotr.structures import Sample

log = logging.getLogger(__name__)

SAMPLE_BATCHES = 3


class DetectorTask:
    loss_names: tuple[str, ...] = LOSS_NAMES
    columns: tuple[str, ...] = (
        *(f"train/{name}" for name in LOSS_NAMES),
        *map(metric_column, ("precision", "recall", "map50", "map50_95")),
        *(f"val/{name}" for name in LOSS_NAMES),
        "x/lr0",
        *map(metric_column, ("f1", "top1", "top5")),
    )
    """YOLOv5's in its order, then ours."""

    @classmethod
    def start(cls, options: TrainOptions) -> Self:
        Runtime.select(options.device, options.precision)
        blueprint = Blueprint(options.cfg, options.weights)
        hyp = resolve_hyperparameters(options.hyp, options.optimizer, fine_grained=blueprint.exclusive)
        if options.label_smoothing is not None:
            hyp = replace(hyp, label_smoothing=options.label_smoothing)
        dataset = open_dataset(options.data, options.single_cls)
        if dataset.whole_pictures:
            raise DataError(f"{dataset.origin} has one label a picture and no boxes; train on it with --head maa")
        train, val = dataset.split("train"), dataset.split("val")
        options = replace(
            options,
            data=str(absolute(dataset.origin)),
            imgsz=max(round_up(options.imgsz, blueprint.stride), 2 * blueprint.stride),
            epochs=options.epochs or DEFAULT_EPOCHS,
            batch_size=options.batch_size or DEFAULT_BATCH_SIZE,
            optimizer=hyp.optimizer,
            rect=options.rect or blueprint.exclusive,
        )
        torch.manual_seed(options.seed)
        model = blueprint.build(dataset.names, hyp.anchors)
        if not options.noautoanchor:
            adapt_anchors(model, train, options.imgsz, hyp.anchor_t)
        return cls(options, hyp, model, train, val)

    def __init__(
        self, options: TrainOptions, hyp: Hyperparameters, model: Detector, train: list[Sample], val: list[Sample]
    ) -> None:
        assert options.epochs and options.batch_size
        self.options, self.examples = options, len(train)
        self.runtime = Runtime.select(options.device, options.precision)
        freeze_layers(model, options.freeze)
        square = options.imgsz, options.imgsz
        canvas = fitted_canvas(train, options.imgsz, model.stride) if options.rect else square
        pictures = Pictures(train, canvas, options.cache or default_cache(train, canvas))
        scale_step = model.stride if options.multi_scale else None
        self.batches = TrainingBatches(pictures, canvas, options.batch_size, hyp, options.seed, scale_step)
        self.val = Pictures(val, square, options.cache or default_cache(val, square))
        self.val_options = ValOptions.after(options)
        self.criterion = DetectionLoss(model.head, hyp, options.imgsz)
        schedule = Schedule(hyp, options.epochs, len(self.batches), options.batch_size, options.cos_lr)
        self.learner = Learner(model.place(self.runtime.device), model.head.output_parameters(), schedule, self.runtime)
        log.info(
            f"{sum(p.numel() for p in model.parameters()):,} parameters, {len(model.names)} classes; "
            f"{len(train)} training and {len(val)} validation pictures; "
            f"batches of {canvas[1]}x{canvas[0]}; {hyp.optimizer}; {self.runtime}"
        )

    def stream(self, epochs: range, folder: Path) -> Generator[Batch, None, None]:
        # On a CPU the model needs the cores more than the loading does.
        kind = self.runtime.device.type
        workers = min(self.options.workers, core_count() // 6 if kind == "cpu" else core_count() - 1, len(self.batches))
        for number, batch in enumerate(stream_batches(self.batches, epochs, workers, pin=kind == "cuda")):
            if not epochs.start and number < SAMPLE_BATCHES and not self.options.noplots:
                path = folder / f"train_batch{number}.jpg"
                write_labelled_sheet(path, list(batch.images.numpy()), batch.labels, self.learner.model.names)
            yield batch

    def losses(self, batch: Batch) -> Tensor:
        model = self.learner.model
        with self.runtime.autocast():
            output = model(self.runtime.to_input(batch.images))
        return self.criterion(model.head, output, batch.labels)

    def validate(self) -> dict[str, float]:
        predictor = Predictor(self.checkpoint(self.learner.average), self.val_options, scoring=True)
        scores, losses = evaluate(predictor, self.val, predictor.names, self.val_options, criterion=self.criterion)
        summary = scores.summary()
        row = {metric_column(name): summary[name] for name in METRIC_NAMES}
        return row | {f"val/{name}": loss for name, loss in zip(LOSS_NAMES, losses, strict=True)}

    def fitness(self, row: Mapping[str, float]) -> tuple[float, ...]:
        """YOLOv5's."""
        return (0.1 * row.get(metric_column("map50"), -1) + 0.9 * row.get(metric_column("map50_95"), -1),)

    def checkpoint(self, model: Detector) -> Checkpoint:
        return Checkpoint(model, self.options.imgsz)

    def finish(self, folder: Path) -> None:
        predictor = Predictor(load_checkpoint(folder / "weights/best.pt"), self.val_options, scoring=True)
        score_and_report(predictor, self.val, predictor.names, None, self.val_options, folder)
