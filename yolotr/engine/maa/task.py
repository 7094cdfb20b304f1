"""Training an MAA head. Its encoders and its detector stay as they are."""

import logging
import math
from collections.abc import Generator, Mapping
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Self

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from yolotr.checkpoints.official import explaining_download
from yolotr.checkpoints.store import Checkpoint, HeadCheckpoint, load_crop_source, load_model, save_checkpoint
from yolotr.checkpoints.ultralytics_weights import UltralyticsWeights
from yolotr.config.files import find_yaml
from yolotr.config.hyperparameters import Hyperparameters, read_hyperparameters
from yolotr.config.maa import MAAConfig, refuse_detector_keys
from yolotr.config.options import DEFAULT_WEIGHTS, TrainOptions, ValOptions
from yolotr.data.catalog import open_dataset
from yolotr.data.dataset import Dataset
from yolotr.data.examples import examples_of
from yolotr.engine.loop import Learner
from yolotr.engine.maa.atlas import Judge
from yolotr.engine.maa.embedder import Embedder
from yolotr.engine.maa.fusion import Fusion
from yolotr.engine.maa.gate import choose_threshold
from yolotr.engine.maa.parts import describe_encoders, open_cache, restore_embedder, toolkit_for
from yolotr.engine.maa.predict import Namer
from yolotr.engine.maa.start import embed_names, fit_atlas
from yolotr.engine.maa.tokens import CachedSplit, TokenBatch
from yolotr.engine.maa.validate import validate_classes
from yolotr.engine.training.optimizers import Schedule
from yolotr.errors import ConfigError, DataError, some
from yolotr.metadata import Calibration
from yolotr.metrics.calibration import fit_temperature, kept_scores
from yolotr.metrics.classification import CLASSIFICATION_METRICS, score_classes
from yolotr.reporting.history import metric_column
from yolotr.system.devices import DeviceConfig, upload
from yolotr.system.files import absolute

log = logging.getLogger(__name__)


class HeadTask:
    loss_names: tuple[str, ...] = ("cls_loss",)
    columns: tuple[str, ...] = ("train/cls_loss", *map(metric_column, CLASSIFICATION_METRICS), "val/cls_loss", "x/lr0")

    @classmethod
    def start(cls, options: TrainOptions, spec: MAAConfig | None = None) -> Self:
        """With the head that `--head` names, or with `spec`."""
        options.refuse(["cos_lr"], "a head's learning rate always falls along a cosine")
        options.refuse(["cache"], "a head's tokens are always cached")
        options.refuse(["sync_bn"], "a head trains on one device")
        runtime = DeviceConfig.select(options.device, options.precision)
        spec = spec or MAAConfig.read(str(options.head))
        flags = {
            name: value for name in ("optimizer", "label_smoothing") if (value := getattr(options, name)) is not None
        }
        written = read_hyperparameters(find_yaml(options.hyp, "data/hyps")) if options.hyp else {}
        refuse_detector_keys(written, options.hyp)
        hyp = spec.hyperparameters(written | flags)
        dataset = open_dataset(options.data)
        examples = examples_of(dataset, "train"), examples_of(dataset, "val")
        names_boxes = bool(options.refine) or not dataset.whole_images
        detector = _detector(options, names_boxes, any(e.get("detected") for e in spec.modalities.values()))
        refine = _refined_classes(detector, dataset, options.refine) if names_boxes else ()

        embedder, cache = Embedder(spec.modalities, toolkit_for(detector, runtime), options.head), open_cache()
        encoders = describe_encoders(embedder.toolkit)
        train = CachedSplit(examples[0], embedder, cache, "train", spec.views)
        val = CachedSplit(examples[1], embedder, cache, "val")
        if not (widths := train.widths()):
            raise DataError(f"no training picture in {dataset.origin} has a token of {some(list(spec.modalities))}")
        if absent := [name for name in spec.modalities if name not in widths]:
            log.info(f"No training picture has a token of {some(absent)}, so the head does without")
        spec = replace(spec, modalities={name: spec.modalities[name] for name in widths})

        torch.manual_seed(options.seed)
        try:
            fusion = Fusion(widths, len(dataset.names), **spec.fusion)
        except ValueError as error:
            raise ConfigError(f"{options.head}: {error}") from None
        named = embed_names(embedder, spec.prompt, dataset.names)
        atlas, classifiers = fit_atlas(train, val, widths, len(dataset.names), named)
        if spec.start == "fitted":
            fusion.start_from(classifiers)
        options = replace(
            options,
            data=str(absolute(dataset.origin)),
            epochs=options.epochs or spec.epochs,
            batch_size=options.batch_size or spec.batch_size,
            optimizer=hyp.optimizer,
        )
        head = HeadCheckpoint(
            fusion, spec, dataset.names, encoders, detector, refine, levels=dataset.taxonomy, atlas=atlas
        )
        return cls(options, hyp, head, dataset, train, val)

    @classmethod
    def resume(cls, options: TrainOptions, hyp: Hyperparameters, head: HeadCheckpoint, dataset: Dataset) -> Self:
        embedder, cache = restore_embedder(head, DeviceConfig.select(options.device, options.precision)), open_cache()
        train = CachedSplit(examples_of(dataset, "train"), embedder, cache, "train", head.spec.views)
        return cls(options, hyp, head, dataset, train, CachedSplit(examples_of(dataset, "val"), embedder, cache, "val"))

    def __init__(
        self,
        options: TrainOptions,
        hyp: Hyperparameters,
        head: HeadCheckpoint,
        dataset: Dataset,
        train: CachedSplit,
        val: CachedSplit,
    ) -> None:
        assert options.epochs and options.batch_size
        self.options, self.head, self.dataset, self.train, self.val = options, head, dataset, train, val
        self.examples, self.runtime = len(train), DeviceConfig.select(options.device, options.precision)
        steps = math.ceil(len(train) / options.batch_size)
        schedule = Schedule(hyp, options.epochs, steps, options.batch_size, cosine=True, cycles=head.spec.cycles)
        fusion = head.fusion.to(self.runtime.device)
        self.learner = Learner(fusion, list(fusion.classifier.parameters()), schedule, self.runtime)
        log.info(
            f"MAA head on {', '.join(fusion.widths)}; {len(head.names)} classes; "
            f"{len(train)} training and {len(val)} validation examples; {hyp.optimizer}; {self.runtime}"
        )

    def stream(self, epochs: range, folder: Path) -> Generator[TokenBatch, None, None]:
        steps, dropout = self.learner.schedule.steps_per_epoch, self.head.spec.modality_dropout
        for epoch in epochs:
            rng = np.random.default_rng([self.options.seed, epoch])
            yield from self.train.shuffled(self.head.fusion.widths, steps, dropout, rng)

    def losses(self, batch: TokenBatch) -> Tensor:
        """Equation 1."""
        logits = self.learner.model(batch.sets, self.runtime.dtype)
        truth = upload(batch.class_id, logits.device)
        return F.cross_entropy(logits, truth, label_smoothing=self.learner.schedule.hyp.label_smoothing)[None]

    def validate(self) -> dict[str, float]:
        logits = self.val.logits(self.learner.average)
        summary = score_classes(logits.log_softmax(1).numpy(), self.val.class_id, self.head.names)
        loss = float(F.cross_entropy(logits, torch.from_numpy(self.val.class_id)))
        return {metric_column(name): summary[name] for name in CLASSIFICATION_METRICS} | {"val/cls_loss": loss}

    def fitness(self, row: Mapping[str, float]) -> tuple[float, ...]:
        return row.get(metric_column("top1"), -1), -row.get("val/cls_loss", 0)

    def checkpoint(self, model: Fusion) -> HeadCheckpoint:
        return replace(self.head, fusion=model)

    def finish(self, folder: Path) -> None:
        best = load_model(folder / "weights/best.pt")
        assert isinstance(best, HeadCheckpoint)
        options = ValOptions.after(self.options)
        best = replace(best, calibration=self._calibration(best))
        if best.refine and set(best.refine) <= set(best.names) and not self.dataset.whole_images:
            best = replace(best, sure=choose_threshold(best, self.dataset.split("val"), self.val.cache, options))
        save_checkpoint(folder / "weights/best.pt", best)
        validate_classes(Namer.of(best, options), self.dataset, options, "val", folder)

    def _calibration(self, head: HeadCheckpoint) -> Calibration:
        widths, judge = head.fusion.widths, Judge(head.fusion, head.atlas, Calibration()).to(self.runtime.device)
        logits, scores = (each.numpy() for each in self.val.judged(judge, widths))
        # A fitted start is the mean of logits that were meant to add up, and the power 1 makes them do so again.
        prior_power = float(head.spec.start == "fitted")
        right = logits.argmax(1) == self.val.class_id
        fitted = fit_temperature(logits, right, self.val.token_counts(widths), prior_power)
        return Calibration(*fitted, scores=kept_scores(scores))


def _detector(options: TrainOptions, names_boxes: bool, gives_crops: bool) -> Checkpoint | UltralyticsWeights | None:
    used = names_boxes or gives_crops
    weights = DEFAULT_WEIGHTS if options.weights is None and used else options.weights
    with nullcontext() if names_boxes else explaining_download("to do without a detector's crops"):
        detector = load_crop_source(weights) if weights else None
    if options.imgsz is None:
        return detector
    if not (used and isinstance(detector, Checkpoint)):
        raise ConfigError("--imgsz is the size for a head's YOLOv5 or yolotr detector, and this head runs none")
    return replace(detector, imgsz=options.imgsz)


def _refined_classes(
    detector: Checkpoint | UltralyticsWeights | None, dataset: Dataset, asked: tuple[str, ...] | None
) -> tuple[str, ...]:
    """The detector's classes whose boxes the head names."""
    if not isinstance(detector, Checkpoint):
        raise ConfigError("to name boxes, --weights must be a yolotr or YOLOv5 detector")
    if unknown := [name for name in asked or () if name not in detector.names]:
        raise ConfigError(f"--refine: the detector has no class {some(unknown)}; it has {some(detector.names, 8)}")
    if asked or len(detector.names) == 1:
        return asked or detector.names
    if not set(dataset.names) <= set(detector.names):
        raise ConfigError(
            f"the detector has other classes than {dataset.origin}; say whose boxes to name, as in --refine car truck"
        )
    return dataset.names
