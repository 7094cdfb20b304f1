"""Training the detector: its recipe, its batches, its losses and its validation."""

import logging
import math
from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np
import torch

from yolotr.checkpoints.container import load_detector, save_checkpoint
from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.checkpoints.migrations import Content
from yolotr.config.files import Document
from yolotr.config.hyperparameters import Hyperparameters, given_hyperparameters, resolve_hyperparameters
from yolotr.config.options import DEFAULT_BATCH_SIZE, DEFAULT_EPOCHS, DEFAULT_IMGSZ, TrainOptions, ValOptions
from yolotr.data.anchors import GOOD_COVERAGE, box_sizes, coverage
from yolotr.data.catalog import open_dataset
from yolotr.data.dataset import Dataset
from yolotr.data.drawings import drawn_backgrounds
from yolotr.data.examples import examples_in
from yolotr.data.image_store import ImageStore, default_cache
from yolotr.data.loader import Batch, TrainingBatches, fitted_canvas, full_resolution, stream_batches
from yolotr.data.negatives import BACKGROUND_ZOOM
from yolotr.engine.evaluation.detection import Evaluation, PredictedBatch, with_room_for
from yolotr.engine.evaluation.results import evaluate_and_report
from yolotr.engine.inference.backends.pytorch import TorchBackend
from yolotr.engine.inference.predictor import Predictor
from yolotr.engine.training import recipe
from yolotr.engine.training.backgrounds import choose_backgrounds
from yolotr.engine.training.build import ModelBuilder, freeze_layers
from yolotr.engine.training.calibration import calibrated
from yolotr.engine.training.losses import LOSS_NAMES, DetectionLoss
from yolotr.engine.training.run import Row
from yolotr.engine.training.schedule import Schedule
from yolotr.engine.training.trainer import Losses, Trainer
from yolotr.errors import ConfigError, DataError
from yolotr.io.images import read_size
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


@dataclass(frozen=True)
class DetectorSetup:
    """What a run starts from. Making it reads all input and fills the caches, which a process does alone.

    Attributes:
        options: with every default resolved, and paths that hold from anywhere.
        samples: the training split, with a teacher's logits if there is one.
        backgrounds: the pictures of `--backgrounds` that passed the check, or drawn ones.
    """

    options: TrainOptions
    hyp: Hyperparameters
    model: Detector
    dataset: Dataset
    samples: list[Sample]
    backgrounds: list[Path]

    @classmethod
    def of(cls, options: TrainOptions, read_samples: Callable[[Dataset, TrainOptions], list[Sample]]) -> Self:
        DeviceConfig.select(options.device, options.precision)
        builder = ModelBuilder(options.cfg, options.weights)
        given = given_hyperparameters(options.hyp)  # a wrong file is refused before data is read
        dataset = open_dataset(options.data, options.single_cls)
        if dataset.whole_images:
            raise DataError(f"{dataset.origin} has one label a picture and no boxes; train on it with --head maa")
        if options.teacher and not builder.exclusive:
            raise ConfigError(f"--teacher needs a -tr model, and {builder.origin} is not one")
        samples = read_samples(dataset, options)

        epochs = options.epochs or DEFAULT_EPOCHS
        batch_size = options.batch_size or DEFAULT_BATCH_SIZE
        imgsz = options.imgsz or (recipe.choose_imgsz(samples) if builder.exclusive else DEFAULT_IMGSZ)
        imgsz = max(round_up(imgsz, builder.stride), 2 * builder.stride)
        recipe.warn_of_small_objects(samples, imgsz)
        steps = epochs * math.ceil(len(samples) / batch_size)
        hyp = _hyperparameters(options, given, builder, dataset, samples, steps)
        if options.backgrounds:
            backgrounds = choose_backgrounds(options, dataset, samples, builder.initial)
        else:
            backgrounds = drawn_backgrounds(recipe.drawing_count(samples, given)) if builder.exclusive else []
        options = replace(
            options,
            data=str(absolute(dataset.origin)),
            teacher=options.teacher and str(absolute(Path(options.teacher))),
            unlabelled=options.unlabelled and str(absolute(Path(options.unlabelled))),
            backgrounds=options.backgrounds and str(absolute(Path(options.backgrounds))),
            imgsz=imgsz,
            epochs=epochs,
            batch_size=batch_size,
            optimizer=hyp.optimizer,
            rect=options.rect or builder.exclusive,
        )
        torch.manual_seed(options.seed)
        model = builder.build(dataset.names, hyp.anchors)
        if not options.noautoanchor:
            builder.adapt_anchors(model, samples, imgsz, hyp.anchor_t)
        return cls(options, hyp, model, dataset, samples, backgrounds)


def _hyperparameters(
    options: TrainOptions, given: Document, builder: ModelBuilder, dataset: Dataset, samples: list[Sample], steps: int
) -> Hyperparameters:
    recipes = ["fine-grained"] if builder.exclusive else []
    if builder.exclusive and options.two_stages:
        recipes.append("two-stages")
    if builder.inherits(dataset.names):
        log.info(f"{builder.weights} knows these classes, so the defaults are hyp.known-classes.yaml")
        recipes.append("known-classes")
    from_data = recipe.mirroring(examples_in(samples), dataset.names, given)
    if builder.exclusive:
        from_data |= recipe.cropping(samples, given) | recipe.collages(samples, given)
    width = builder.spec["width_multiple"]
    hyp = resolve_hyperparameters(options.hyp, options.optimizer, recipes, width, steps, from_data)
    if hyp.distil != Hyperparameters.distil and not options.teacher:
        raise ConfigError(f"{options.hyp}: `distil` is the gain of a teacher's loss, and there is no --teacher")
    return hyp if options.label_smoothing is None else replace(hyp, label_smoothing=options.label_smoothing)


class DetectorTask:
    """The `Task` of a detector. All processes of a run make it together."""

    columns: tuple[str, ...] = (
        *(f"train/{name}" for name in LOSS_NAMES),
        *map(metric_column, ("precision", "recall", "map50", "map50_95")),
        *(f"val/{name}" for name in LOSS_NAMES),
        "x/lr0",
        *map(metric_column, ("f1", "top1", "top5")),
    )
    """YOLOv5's in its order, then ours."""
    file_suffix = ""

    def __init__(self, setup: DetectorSetup, distributed: ProcessGroup) -> None:
        self.options = options = setup.options
        assert options.epochs and options.batch_size and options.imgsz
        self.imgsz = options.imgsz
        self.dataset = setup.dataset
        self.distributed = distributed
        self.example_count = len(setup.samples)
        self.backgrounds = setup.backgrounds
        self.device_config = DeviceConfig.select(options.device, options.precision)
        if min(options.batch_size, self.example_count) < distributed.world_size:
            raise ConfigError(
                f"--batch-size is shared among {distributed.world_size} processes, and each needs a picture"
            )
        model = setup.model
        freeze_layers(model, options.freeze)

        val_samples = self.dataset.split("val")
        square = self.imgsz, self.imgsz
        canvas = fitted_canvas(setup.samples, self.imgsz, model.stride) if options.rect else square
        images = self._store(setup.samples, full_resolution(setup.samples, canvas) if setup.hyp.crops else canvas)
        empty = [Sample(path, read_size(path), Labels.of()) for path in setup.backgrounds]
        backgrounds = self._store(empty, (BACKGROUND_ZOOM * self.imgsz,) * 2) if empty else None
        scale_step = model.stride if options.multi_scale else None
        self.loader = TrainingBatches(
            images, canvas, options.batch_size, setup.hyp, options.seed, scale_step, distributed, backgrounds
        )
        self.val = self._store(val_samples, square)
        self.val_options = with_room_for(ValOptions.after(options), val_samples)

        covered = coverage(box_sizes(setup.samples, self.imgsz), model.head.anchors.numpy(), setup.hyp.anchor_t)
        self.criterion = DetectionLoss(model.head, setup.hyp, self.imgsz, adopt_misfits=covered < GOOD_COVERAGE)
        if options.sync_bn and distributed.world_size > 1:
            convert_sync_batchnorm(model)
        model.place(self.device_config.device)
        self.trainer = Trainer(
            model,
            Schedule(setup.hyp, options.epochs, len(self.loader), options.batch_size, options.cos_lr),
            self.device_config,
            outputs=model.head.output_parameters(),
            distributed=distributed,
            keep_gradients=options.compile,
        )
        mode = "reduce-overhead" if self.device_config.device.type == "cuda" else None  # that is CUDA graphs
        self.features = torch.compile(model.forward_features, mode=mode) if options.compile else model.forward_features
        log.info(
            f"{sum(p.numel() for p in model.parameters()):,} parameters, {len(model.names)} classes; "
            f"{self.example_count} training and {len(val_samples)} validation pictures; "
            f"batches of {canvas[1]}x{canvas[0]}; {setup.hyp.optimizer}; {self.device_config}"
        )

    def _store(self, samples: list[Sample], limit: tuple[int, int]) -> ImageStore:
        return ImageStore(samples, limit, self.options.cache or default_cache(samples, limit))

    def batches(self, epochs: range, folder: Path) -> Generator[Batch, None, None]:
        device = self.device_config.device.type
        cores = core_count() // min(self.distributed.world_size, 8)
        # On a CPU the model needs the cores more than the loading does.
        spare_cores = cores // 6 if device == "cpu" else max(cores - 1, 0)
        workers = min(self.options.workers, spare_cores, len(self.loader))
        draws = not epochs.start and self.distributed.is_main_process and not self.options.noplots
        for number, batch in enumerate(stream_batches(self.loader, epochs, workers, device == "cuda")):
            if draws and number < SAMPLE_BATCHES:
                path = folder / f"train_batch{number}.jpg"
                write_label_grid(path, list(batch.images.numpy()), batch.labels, self.dataset.names)
            yield batch

    def losses(self, batch: Batch) -> Losses:
        head = self.trainer.model.head
        if self.options.compile:
            torch.compiler.cudagraph_mark_step_begin()
        with self.device_config.autocast():
            output = head(self.features(self.device_config.to_input(batch.images)))
        return self.criterion(head, output, batch.labels)

    def validate(self) -> Row:
        backend = TorchBackend(self.checkpoint(self.trainer.ema.module), self.val_options)
        predictor = Predictor(backend, self.val_options, scoring=True)
        shares: list[list[float]] = []

        @torch.inference_mode()
        def add_losses(batch: PredictedBatch) -> None:
            output = batch.predictions.head_output
            assert isinstance(output, HeadOutput)
            samples = [self.val.samples[index] for index in batch.indices]
            labels = [s.labels.moved(predictor.letterbox(s.size).to_canvas(s.labels.boxes)) for s in samples]
            losses = self.criterion(backend.model.head, output, labels)
            shares.append([float(loss) * len(samples) / len(self.val) for loss in losses.values()])

        evaluation = Evaluation.of_own_classes(predictor, self.val, self.val_options, self.distributed)
        summary = evaluation.run(on_batch=add_losses).summary()
        losses = np.sum(self.distributed.gather(shares), 0).tolist()
        row = {metric_column(name): summary[name] for name in METRIC_NAMES}
        return row | {f"val/{name}": loss for name, loss in zip(LOSS_NAMES, losses, strict=True)}

    def fitness(self, row: Mapping[str, float]) -> tuple[float, ...]:
        """0.1 mAP50 + 0.9 mAP50-95, as in YOLOv5."""
        return (0.1 * row.get(metric_column("map50"), -1) + 0.9 * row.get(metric_column("map50_95"), -1),)

    def checkpoint(self, model: Detector, training: Content | None = None) -> DetectorCheckpoint:
        checkpoint = DetectorCheckpoint.of(model, self.imgsz, self.dataset.taxonomy, self.dataset.category_ids)
        metadata = replace(checkpoint.metadata, mirror_safe=self.loader.hyp.fliplr > 0)
        return replace(checkpoint, metadata=metadata, training=training)

    def finish(self, folder: Path) -> None:
        path = folder / "weights/best.pt"
        best = calibrated(load_detector(path), self.val, self.val_options)
        save_checkpoint(path, best)
        if self.options.two_stages:
            return
        predictor = Predictor(TorchBackend(best, self.val_options), self.val_options, scoring=True)
        evaluation = Evaluation.of_own_classes(predictor, self.val, self.val_options)
        evaluate_and_report(evaluation, folder, self.dataset.category_ids)
