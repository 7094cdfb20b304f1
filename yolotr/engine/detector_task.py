"""Training the detector."""

import logging
import math
from collections.abc import Callable, Generator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

import numpy as np
import torch
from torch import Tensor

from yolotr.checkpoints.store import Checkpoint, load_checkpoint, save_checkpoint
from yolotr.config.hyperparameters import Hyperparameters, resolve_hyperparameters
from yolotr.config.options import DEFAULT_BATCH_SIZE, DEFAULT_EPOCHS, DEFAULT_IMGSZ, TrainOptions, ValOptions
from yolotr.data.anchors import GOOD_COVERAGE, box_sizes, coverage
from yolotr.data.catalog import open_dataset
from yolotr.data.dataset import Dataset
from yolotr.data.image_store import ImageStore, default_cache
from yolotr.data.loader import Batch, TrainingBatches, fitted_canvas, stream_batches
from yolotr.engine.calibrate import calibrated
from yolotr.engine.evaluate import evaluate
from yolotr.engine.loop import Learner
from yolotr.engine.maa.teacher import training_samples
from yolotr.engine.network import predictor_for
from yolotr.engine.training.build import ModelBuilder, freeze_layers
from yolotr.engine.training.losses import LOSS_NAMES, DetectionLoss
from yolotr.engine.training.optimizers import Schedule
from yolotr.engine.validate import score_and_report, with_room_for
from yolotr.errors import ConfigError, DataError
from yolotr.metrics.detection import METRIC_NAMES
from yolotr.models.detector import Detector
from yolotr.models.heads import HeadOutput
from yolotr.models.sync_batchnorm import convert_sync_batchnorm
from yolotr.ops.letterbox import round_up
from yolotr.reporting.history import metric_column
from yolotr.reporting.image_grids import write_label_grid
from yolotr.structures import Labels, Sample
from yolotr.system.devices import DeviceConfig
from yolotr.system.distributed import ProcessGroup
from yolotr.system.files import absolute
from yolotr.system.parallel import core_count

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
    def prepare(cls, options: TrainOptions) -> Callable[[], Self]:
        """Read the input and fill the caches, which a process does alone. The result makes the task, in its team."""
        DeviceConfig.select(options.device, options.precision)
        blueprint = ModelBuilder(options.cfg, options.weights)
        resolve_hyperparameters(options.hyp, options.optimizer, ())  # a wrong file is refused before data is read
        dataset = open_dataset(options.data, options.single_cls)
        if dataset.whole_images:
            raise DataError(f"{dataset.origin} has one label a picture and no boxes; train on it with --head maa")
        if options.teacher and not blueprint.exclusive:
            raise ConfigError(f"--teacher needs a -tr model, and {blueprint.origin} is not one")
        train = training_samples(dataset, options)
        recipes = ["fine-grained"] * blueprint.exclusive
        if blueprint.inherits(dataset.names):
            log.info(f"{blueprint.weights} knows these classes, so the defaults are hyp.known-classes.yaml")
            recipes.append("known-classes")
        epochs, batch_size = options.epochs or DEFAULT_EPOCHS, options.batch_size or DEFAULT_BATCH_SIZE
        size = blueprint.spec["width_multiple"], epochs * math.ceil(len(train) / batch_size)
        hyp = resolve_hyperparameters(options.hyp, options.optimizer, recipes, *size)
        if options.label_smoothing is not None:
            hyp = replace(hyp, label_smoothing=options.label_smoothing)
        if hyp.distil != Hyperparameters.distil and not options.teacher:
            raise ConfigError(f"{options.hyp}: `distil` is the gain of a teacher's loss, and there is no --teacher")
        imgsz = max(round_up(options.imgsz or DEFAULT_IMGSZ, blueprint.stride), 2 * blueprint.stride)
        options = replace(
            options,
            data=str(absolute(dataset.origin)),
            teacher=options.teacher and str(absolute(Path(options.teacher))),
            unlabelled=options.unlabelled and str(absolute(Path(options.unlabelled))),
            imgsz=imgsz,
            epochs=epochs,
            batch_size=batch_size,
            optimizer=hyp.optimizer,
            rect=options.rect or blueprint.exclusive,
        )
        torch.manual_seed(options.seed)
        model = blueprint.build(dataset.names, hyp.anchors)
        if not options.noautoanchor:
            blueprint.adapt_anchors(model, train, imgsz, hyp.anchor_t)
        return partial(cls, options, hyp, model, dataset, train)

    def __init__(
        self, options: TrainOptions, hyp: Hyperparameters, model: Detector, dataset: Dataset, train: list[Sample]
    ) -> None:
        assert options.epochs and options.batch_size and options.imgsz
        self.options, self.examples, self.dataset, self.distributed = (
            options,
            len(train),
            dataset,
            ProcessGroup.current(),
        )
        if min(options.batch_size, len(train)) < self.distributed.world_size:
            raise ConfigError(
                f"--batch-size is shared among {self.distributed.world_size} processes, and each needs a picture"
            )
        val = dataset.split("val")
        self.runtime = DeviceConfig.select(options.device, options.precision)
        freeze_layers(model, options.freeze)
        square = options.imgsz, options.imgsz
        canvas = fitted_canvas(train, options.imgsz, model.stride) if options.rect else square
        pictures = ImageStore(train, canvas, options.cache or default_cache(train, canvas))
        scale_step = model.stride if options.multi_scale else None
        self.batches = TrainingBatches(
            pictures, canvas, options.batch_size, hyp, options.seed, scale_step, self.distributed
        )
        self.val = ImageStore(val, square, options.cache or default_cache(val, square))
        self.val_options = with_room_for(ValOptions.after(options), val)
        covered = coverage(box_sizes(train, options.imgsz), model.head.anchors.numpy(), hyp.anchor_t)
        self.criterion = DetectionLoss(model.head, hyp, options.imgsz, adopt_misfits=covered < GOOD_COVERAGE)
        schedule = Schedule(hyp, options.epochs, len(self.batches), options.batch_size, options.cos_lr)
        if options.sync_bn and self.distributed.world_size > 1:
            convert_sync_batchnorm(model)
        model.place(self.runtime.device)
        self.learner = Learner(model, model.head.output_parameters(), schedule, self.runtime, self.distributed)
        mode = "reduce-overhead" if self.runtime.device.type == "cuda" else None  # that is CUDA graphs
        if options.compile:
            self.learner.keep_gradients()
        self.features = torch.compile(model.forward_features, mode=mode) if options.compile else model.forward_features
        log.info(
            f"{sum(p.numel() for p in model.parameters()):,} parameters, {len(model.names)} classes; "
            f"{len(train)} training and {len(val)} validation pictures; "
            f"batches of {canvas[1]}x{canvas[0]}; {hyp.optimizer}; {self.runtime}"
        )

    def stream(self, epochs: range, folder: Path) -> Generator[Batch, None, None]:
        # On a CPU the model needs the cores more than the loading does.
        kind = self.runtime.device.type
        cores = core_count() // min(self.distributed.world_size, 8)
        workers = min(self.options.workers, cores // 6 if kind == "cpu" else max(cores - 1, 0), len(self.batches))
        for number, batch in enumerate(stream_batches(self.batches, epochs, workers, pin=kind == "cuda")):
            if (
                not epochs.start
                and number < SAMPLE_BATCHES
                and self.distributed.is_main_process
                and not self.options.noplots
            ):
                path = folder / f"train_batch{number}.jpg"
                write_label_grid(path, list(batch.images.numpy()), batch.labels, self.learner.model.names)
            yield batch

    def losses(self, batch: Batch) -> Tensor:
        model = self.learner.model
        if self.options.compile:
            torch.compiler.cudagraph_mark_step_begin()
        with self.runtime.autocast():
            output = model.head(self.features(self.runtime.to_input(batch.images)))
        return self.criterion(model.head, output, batch.labels)

    def validate(self) -> dict[str, float]:
        predictor = predictor_for(self.checkpoint(self.learner.average), self.val_options, scoring=True)

        @torch.inference_mode()
        def criterion(output: HeadOutput, labels: list[Labels]) -> np.ndarray:
            return self.criterion(predictor.model.head, output, labels).cpu().numpy()

        options, names = self.val_options, predictor.names
        scores, losses = evaluate(
            predictor, self.val, names, options, criterion=criterion, distributed=self.distributed
        )
        summary = scores.summary()
        row = {metric_column(name): summary[name] for name in METRIC_NAMES}
        return row | {f"val/{name}": loss for name, loss in zip(LOSS_NAMES, losses, strict=True)}

    def fitness(self, row: Mapping[str, float]) -> tuple[float, ...]:
        """YOLOv5's."""
        return (0.1 * row.get(metric_column("map50"), -1) + 0.9 * row.get(metric_column("map50_95"), -1),)

    def checkpoint(self, model: Detector) -> Checkpoint:
        assert self.options.imgsz
        return Checkpoint(
            model, self.options.imgsz, None, self.dataset.taxonomy, category_ids=self.dataset.category_ids
        )

    def finish(self, folder: Path) -> None:
        best = calibrated(load_checkpoint(folder / "weights/best.pt"), self.val, self.val_options)
        save_checkpoint(folder / "weights/best.pt", best)
        predictor, class_ids = predictor_for(best, self.val_options, scoring=True), np.arange(len(best.names))
        score_and_report(predictor, self.val, best.names, class_ids, self.val_options, folder, self.dataset)
