"""A training run of the detector, from options to a run folder."""

import copy
import logging
import math
import time
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from tqdm import tqdm

from yolotr.checkpoints.store import Checkpoint, load_checkpoint, save_checkpoint
from yolotr.config.hyperparameters import Hyperparameters, resolve_hyperparameters
from yolotr.config.options import TrainOptions, ValOptions
from yolotr.datasets.batches import Batch, TrainingBatches, fitted_canvas, stream_batches
from yolotr.datasets.catalog import open_dataset
from yolotr.datasets.pictures import Pictures, default_cache
from yolotr.engine.evaluate import evaluate
from yolotr.engine.loop import Learner
from yolotr.engine.optimizers import Schedule, build_optimizers
from yolotr.engine.predictor import Predictor
from yolotr.engine.setup import Blueprint, adapt_anchors, freeze_layers
from yolotr.engine.validate import score_and_report
from yolotr.errors import CheckpointError, DataError, YolotrError
from yolotr.losses.detection import LOSS_NAMES, DetectionLoss
from yolotr.nn.detector import Detector
from yolotr.ops.files import absolute
from yolotr.ops.letterbox import round_up
from yolotr.ops.runtime import Runtime, core_count
from yolotr.reporting.folders import claim_folder, newest_checkpoint, write_yaml
from yolotr.reporting.history import METRIC_COLUMNS, History
from yolotr.reporting.sheets import write_labelled_sheet
from yolotr.structures import Sample

log = logging.getLogger(__name__)

SAMPLE_BATCHES = 3
_MACHINE_OPTIONS = ("device", "precision", "workers", "cache")
"""What a resumed run may change: where it runs, not what it learns."""


def train(options: TrainOptions) -> Path:
    """Train or resume, and return the run folder. All input is checked before that folder is made."""
    with torch.random.fork_rng(devices=[]):
        run = _resumed(options) if options.resume else _started(options)
        run.fit()
    return run.folder


def _started(options: TrainOptions) -> "Run":
    blueprint = Blueprint(options.cfg, options.weights)
    hyp = resolve_hyperparameters(options.hyp, options.optimizer, fine_grained=blueprint.exclusive)
    if options.label_smoothing is not None:
        hyp = replace(hyp, label_smoothing=options.label_smoothing)
    Runtime.select(options.device, options.precision)
    dataset = open_dataset(options.data, options.single_cls)
    splits = dataset.split("train"), dataset.split("val")
    options = replace(
        options,
        data=str(absolute(dataset.origin)),
        imgsz=max(round_up(options.imgsz, blueprint.stride), 2 * blueprint.stride),
        optimizer=hyp.optimizer,
        rect=options.rect or blueprint.exclusive,
    )
    torch.manual_seed(options.seed)
    model = blueprint.build(dataset.names, hyp.anchors)
    if not options.noautoanchor:
        adapt_anchors(model, splits[0], options.imgsz, hyp.anchor_t)
    run = Run(options, hyp, model, *splits)
    run.folder = claim_folder(options, "train")
    write_yaml(run.folder / "opt.yaml", asdict(options))
    write_yaml(run.folder / "hyp.yaml", asdict(hyp))
    return run


def _resumed(given: TrainOptions) -> "Run":
    path = newest_checkpoint(given) if given.resume == "latest" else Path(str(given.resume))
    path = path / "weights/last.pt" if path.is_dir() else path
    checkpoint = load_checkpoint(path)
    if not (state := checkpoint.training):
        raise CheckpointError(f"{path} is not from an unfinished yolotr run; to train on from it, use --weights {path}")
    changed = {
        name: getattr(given, name)
        for name in (*_MACHINE_OPTIONS, "data")
        if getattr(given, name) != getattr(TrainOptions, name)
    }
    options = TrainOptions(**state["options"] | changed)
    dataset = open_dataset(options.data, options.single_cls)
    samples = dataset.split("train")
    if dataset.names != checkpoint.model.names or len(samples) != state["pictures"]:
        raise DataError(f"{dataset.origin} has other classes or pictures than when {path} was saved; use --weights")
    run = Run(options, Hyperparameters(**state["hyp"]), checkpoint.model, samples, dataset.split("val"))
    run.folder = absolute(path).parent.parent if path.parent.name == "weights" else claim_folder(options, "train")
    run.learner.load_state_dict(state["learner"])
    run.rows = state["rows"]
    log.info(f"Resuming {path} after epoch {len(run.rows)} of {options.epochs}, with the options that it started with")
    return run


class Run:
    """The parts of one run. `rows` are the lines of results.csv so far, one an epoch."""

    folder: Path

    def __init__(
        self, options: TrainOptions, hyp: Hyperparameters, model: Detector, train: list[Sample], val: list[Sample]
    ) -> None:
        self.options, self.hyp = options, hyp
        self.runtime = Runtime.select(options.device, options.precision)
        self.rows: list[dict[str, float]] = []
        self._unsaved_best: Checkpoint | None = None
        square = options.imgsz, options.imgsz
        canvas = fitted_canvas(train, options.imgsz, model.stride) if options.rect else square
        scale_step = model.stride if options.multi_scale else None
        freeze_layers(model, options.freeze)
        self.batches = TrainingBatches(
            Pictures(train, canvas, options.cache or default_cache(train, canvas)), canvas, options.batch_size, hyp, options.seed, scale_step
        )
        self.val = Pictures(val, square, options.cache or default_cache(val, square))
        self.val_options = ValOptions(
            device=options.device,
            precision=options.precision,
            workers=options.workers,
            noplots=options.noplots,
            batch_size=2 * options.batch_size,
        )
        self.criterion = DetectionLoss(model.head, hyp, options.imgsz)

        schedule = Schedule(hyp, options.epochs, len(self.batches), options.batch_size, options.cos_lr)
        decay = hyp.weight_decay
        if hyp.nbs:  # gradients are sums over the pictures of an update, so the decay follows their number
            decay *= options.batch_size * schedule.batches_per_update() / hyp.nbs
        model.place(self.runtime.device)
        optimizers = build_optimizers(model, hyp, decay, model.head.output_parameters(), self.runtime.dtype)
        self.learner = Learner(model, optimizers, schedule, self.runtime)

    def fit(self) -> None:
        options, model = self.options, self.learner.model
        log.info(
            f"{sum(p.numel() for p in model.parameters()):,} parameters, {len(model.names)} classes; "
            f"{len(self.batches.pictures)} training and {len(self.val)} validation pictures; "
            f"batches of {self.batches.canvas[1]}x{self.batches.canvas[0]}; {self.hyp.optimizer}; {self.runtime}\n"
            f"Writing to {self.folder}"
        )
        # On a CPU the model needs the cores more than the loading does.
        on_cpu = self.runtime.device.type == "cpu"
        workers = min(options.workers, core_count() // 6 if on_cpu else core_count() - 1, len(self.batches))
        epochs = range(len(self.rows), options.epochs)
        stream: Any = stream_batches(self.batches, epochs, workers, pin=self.runtime.device.type == "cuda")
        last = self.folder / "weights/last.pt"
        try:
            with closing(stream), closing(History(self.folder, plots=not options.noplots)) as history:
                for epoch in epochs:
                    self.rows.append(self._epoch(epoch, islice(stream, len(self.batches))))
                    stop = 0 < options.patience <= epoch - self._best_epoch()
                    self._save(epoch, final=stop or epoch == epochs[-1])
                    history.update(self.rows, options.epochs)
                    if stop:
                        log.info(f"Stopping early: no better score for {options.patience} epochs (--patience)")
                        break
        except KeyboardInterrupt:
            if self.rows and not options.nosave:
                log.info(f"To go on after epoch {len(self.rows)}: --resume {last}")
            raise
        best = self.folder / "weights/best.pt"
        log.info(f"{best} is from epoch {self._best_epoch() + 1}")
        predictor = Predictor(load_checkpoint(best), self.val_options, scoring=True)
        score_and_report(predictor, self.val, model.names, None, self.val_options, self.folder)

    def _epoch(self, epoch: int, batches: Iterable[Batch]) -> dict[str, float]:
        options, learner = self.options, self.learner
        torch.manual_seed(options.seed + epoch)
        label = f"Epoch {epoch + 1}/{options.epochs}"
        start = time.perf_counter()
        bar = tqdm(self._sampled(batches, epoch), label, len(self.batches), leave=False, unit="batch", disable=None)
        losses = learner.train_epoch(bar, self._losses)
        speed = len(self.batches.pictures) / (time.perf_counter() - start)
        if not (all(map(math.isfinite, losses)) and learner.is_finite()):
            raise YolotrError(f"training diverged in epoch {epoch + 1}, which was not saved; lower lr0 with --hyp")
        row = {"epoch": epoch, **{f"train/{name}": loss for name, loss in zip(LOSS_NAMES, losses, strict=True)}}
        if not options.noval or epoch == options.epochs - 1:
            predictor = Predictor(Checkpoint(learner.average, options.imgsz), self.val_options, scoring=True)
            scores, losses = evaluate(
                predictor,
                self.val,
                predictor.names,
                batch_size=self.val_options.batch_size,
                threads=min(options.workers, core_count() // 2),
                criterion=self.criterion,
            )
            summary = scores.summary()
            row |= {column: summary[name] for name, column in METRIC_COLUMNS.items()}
            row |= {f"val/{name}": loss for name, loss in zip(LOSS_NAMES, losses, strict=True)}
        return row | {"x/lr0": learner.optimizers[0].param_groups[0]["lr"], "x/images_per_second": speed}

    def _losses(self, batch: Batch) -> Tensor:
        model = self.learner.model
        with self.runtime.autocast():
            output = model(self.runtime.to_input(batch.images))
        return self.criterion(model.head, output, batch.labels)

    def _sampled(self, batches: Iterable[Batch], epoch: int) -> Iterator[Batch]:
        for number, batch in enumerate(batches):
            if epoch == 0 and number < SAMPLE_BATCHES and not self.options.noplots:
                path = self.folder / f"train_batch{number}.jpg"
                write_labelled_sheet(path, list(batch.images.numpy()), batch.labels, self.learner.model.names)
            yield batch

    def _best_epoch(self) -> int:
        """By YOLOv5's fitness on val; of equals, the latest. With nothing validated, that is the latest too."""

        def fitness(epoch: int) -> tuple[float, int]:
            map50, map50_95 = (self.rows[epoch].get(METRIC_COLUMNS[name], -1) for name in ("map50", "map50_95"))
            return 0.1 * map50 + 0.9 * map50_95, epoch

        return max(range(len(self.rows)), key=fitness)

    def _save(self, epoch: int, final: bool) -> None:
        options, weights = self.options, self.folder / "weights"
        finished = Checkpoint(self.learner.average, options.imgsz)
        if self._best_epoch() == epoch:
            self._unsaved_best = Checkpoint(copy.deepcopy(finished.model), options.imgsz)
        if options.nosave and not final:
            return
        if self._unsaved_best:
            save_checkpoint(weights / "best.pt", self._unsaved_best)
            self._unsaved_best = None
        state = {
            "options": asdict(options),
            "hyp": asdict(self.hyp),
            "pictures": len(self.batches.pictures),
            "learner": self.learner.state_dict(),
            "rows": self.rows,
        }
        resumable = finished if final else replace(finished, training=state)
        if options.save_period > 0 and epoch % options.save_period == 0:
            save_checkpoint(weights / f"epoch{epoch}.pt", resumable)
        save_checkpoint(weights / "last.pt", resumable)
