"""Training an MAA head. Frozen modalities come from the token cache, and tuned ones are encoded for every batch."""

import logging
import math
from collections.abc import Generator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from yolotr.checkpoints.container import save_checkpoint
from yolotr.checkpoints.migrations import Content
from yolotr.config.options import ValOptions
from yolotr.data.examples import NOTHING
from yolotr.engine.maa.cascade import fitted_to_detector
from yolotr.engine.maa.checkpoint import MAACheckpoint, load_maa
from yolotr.engine.maa.classifier import MAAClassifier
from yolotr.engine.maa.embedder import Embedder
from yolotr.engine.maa.encoders import Encoder
from yolotr.engine.maa.evaluation import evaluate_classes
from yolotr.engine.maa.false_boxes import false_box_count
from yolotr.engine.maa.fusion import Fusion, TokenSet
from yolotr.engine.maa.lda import fit_prototypes
from yolotr.engine.maa.modalities.base import Scene
from yolotr.engine.maa.scenes import SceneSource
from yolotr.engine.maa.scorer import CalibratedFusion
from yolotr.engine.maa.setup import MAASetup, shares_classes
from yolotr.engine.maa.stage_report import report_stages
from yolotr.engine.maa.token_cache import TokenCache
from yolotr.engine.maa.token_split import TokenSplit
from yolotr.engine.training.run import Row
from yolotr.engine.training.schedule import Schedule
from yolotr.engine.training.trainer import Losses, Trainer
from yolotr.metadata import Calibration
from yolotr.metrics.calibration import fit_temperature, kept_scores
from yolotr.metrics.classification import CLASSIFICATION_METRICS, score_classes
from yolotr.reporting.history import metric_column
from yolotr.system.devices import upload

log = logging.getLogger(__name__)


class MAAModel(nn.Module):
    """All that learns: the fusion, and the tuned encoders by their keys in the `Toolkit`."""

    def __init__(self, fusion: Fusion, encoders: Mapping[str, Encoder]) -> None:
        super().__init__()
        self.fusion = fusion
        self.tuned = dict(encoders)
        self.encoders = nn.ModuleList(encoders.values())


@dataclass(frozen=True)
class MAABatch:
    """`sets` has the frozen modalities, and `scenes` are for the tuned ones. `kept` is (modalities, B), for dropout."""

    sets: dict[str, TokenSet]
    scenes: list[Scene]
    class_id: Tensor
    kept: Tensor

    def __len__(self) -> int:
        return len(self.class_id)


def drop_modalities(sets: Mapping[str, TokenSet], kept: Tensor) -> dict[str, TokenSet]:
    """Hide each example's modalities that are not `kept`, unless that would leave it no token."""
    kept = kept & torch.stack([tokens.mask.any(1) for tokens in sets.values()])
    kept |= ~kept.any(0)
    return {
        name: TokenSet(tokens.values, tokens.mask & keep[:, None])
        for (name, tokens), keep in zip(sets.items(), kept, strict=True)
    }


def repeat_factors(class_id: np.ndarray) -> np.ndarray:
    """Repeat-factor sampling (Gupta et al., 2019): (N,) sqrt(the mean count of a class / that of its own), from 1."""
    counts = np.bincount(class_id)
    return np.maximum(np.sqrt(counts[counts > 0].mean() / counts[class_id]).round(), 1).astype(int)


class MAATask:
    """The `Task` of an MAA head. Its detector stays as it is."""

    columns: tuple[str, ...] = ("train/cls_loss", *map(metric_column, CLASSIFICATION_METRICS), "val/cls_loss", "x/lr0")

    def __init__(self, setup: MAASetup) -> None:
        self.setup = setup
        self.options = options = setup.options
        assert options.epochs and options.batch_size
        self.config = setup.checkpoint.config
        self.widths = setup.checkpoint.fusion.widths
        self.backgrounds = setup.backgrounds
        self.file_suffix = "_head" if options.two_stages else ""
        if setup.checkpoint.fusion.presence:
            self.columns = (self.columns[0], "train/obj_loss", *self.columns[1:])
        self.objects = setup.train.objects()
        self.example_count = len(self.objects)
        self.scenes = SceneSource(setup.hyp.fliplr)
        toolkit = setup.embedder.toolkit
        self.device_config = toolkit.device_config

        tuned = {key: encoder for key, encoder in toolkit.encoders.items() if encoder.tuned}
        model = MAAModel(setup.checkpoint.fusion.to(self.device_config.device), tuned)
        epochs = min(options.epochs, self.config.epochs) if options.two_stages else options.epochs
        batch_size = self.config.batch_size if options.two_stages else options.batch_size
        steps = math.ceil(len(self._epoch_rows(np.random.default_rng(0))) / batch_size)
        self.trainer = Trainer(
            model,
            Schedule(setup.hyp, epochs, steps, batch_size, cosine=True, cycles=self.config.cycles),
            self.device_config,
            outputs=list(model.fusion.classifier.parameters()),
            lr_scales={"encoders.": self.config.encoder_lr_scale},
        )
        averaged = replace(toolkit, encoders=toolkit.encoders | self.trainer.ema.module.tuned)
        self.ema_embedder = Embedder(self.config.modalities, averaged)
        log.info(
            f"MAA head on {', '.join(self.widths)}; {len(setup.dataset.names)} classes; {self.example_count} training "
            f"and {len(setup.val)} validation examples; {setup.hyp.optimizer}; {self.device_config}"
        )

    def batches(self, epochs: range, folder: Path) -> Generator[MAABatch, None, None]:
        """Frozen modalities show an example in one of its cached views, and tuned ones in a new one."""
        train = self.setup.train
        tuned = self.setup.embedder.tuned
        frozen_widths = {name: width for name, width in self.widths.items() if name not in tuned}
        for epoch in epochs:
            rng = np.random.default_rng([self.options.seed, epoch])
            for rows in np.array_split(self._epoch_rows(rng), self.trainer.schedule.steps_per_epoch):
                views = rng.integers(train.views, size=len(rows))
                kept = rng.random((len(self.widths), len(rows))) >= self.config.modality_dropout
                cached = train.batch(rows, frozen_widths, views)
                scenes = [self.scenes.augmented(train.examples[row], rng) for row in rows] if tuned else []
                yield MAABatch(cached.sets, scenes, cached.class_id, torch.from_numpy(kept))

    def _epoch_rows(self, rng: np.random.Generator) -> np.ndarray:
        """Each object, shuffled with false boxes. For a tuned encoder, those of a rare class come several times."""
        rows = np.arange(self.example_count)
        if self.setup.embedder.tuned:
            rows = rows.repeat(repeat_factors(self.objects.class_id))
        if false := len(self.setup.train) - self.example_count:
            count = false_box_count(self.example_count) * (2 if self.backgrounds else 1)
            rows = np.concatenate([rows, self.example_count + np.resize(rng.permutation(false), count)])
        return rng.permutation(np.tile(rows, self.config.repeats))

    def losses(self, batch: MAABatch) -> Losses:
        """Cross-entropy on objects (the paper's equation 1), and binary cross-entropy of those against false boxes."""
        device = self.device_config.device
        sets = dict(batch.sets)
        for name in self.setup.embedder.tuned:
            tokens = self.setup.embedder.modalities[name].encode(batch.scenes)
            sets[name] = TokenSet.pad_tensors([torch.as_tensor(t.values) for t in tokens], self.widths[name], device)
        sets = drop_modalities({name: sets[name] for name in self.widths}, batch.kept)
        fusion = self.trainer.model.fusion
        logits, presence = fusion(sets, self.device_config.dtype)
        class_id = upload(batch.class_id, device)
        smoothing = self.setup.hyp.label_smoothing
        total = F.cross_entropy(logits, class_id, ignore_index=NOTHING, reduction="sum", label_smoothing=smoothing)
        losses = {"cls_loss": total / len(batch)}
        if fusion.presence:
            losses["obj_loss"] = F.binary_cross_entropy_with_logits(presence, (class_id != NOTHING).float())
        return losses

    def validate(self) -> Row:
        val = self.setup.val.encoded(self.ema_embedder, TokenCache(), self.ema_embedder.tuned)
        logits = val.scored(CalibratedFusion(self.trainer.ema.module.fusion, None, Calibration()), self.widths).logits
        summary = score_classes(logits.log_softmax(1).numpy(), val.class_id, self.setup.dataset.names)
        loss = float(F.cross_entropy(logits, torch.from_numpy(val.class_id)))
        return {metric_column(name): summary[name] for name in CLASSIFICATION_METRICS} | {"val/cls_loss": loss}

    def fitness(self, row: Mapping[str, float]) -> tuple[float, ...]:
        return row.get(metric_column("top1"), -1), -row.get("val/cls_loss", 0)

    def checkpoint(self, model: MAAModel, training: Content | None = None) -> MAACheckpoint:
        encoders = dict(self.setup.checkpoint.encoders)
        for key, encoder in model.tuned.items():
            encoders[key] = replace(encoders[key], state=encoder.tuned_state())
        prototypes = None if model.tuned else self.setup.checkpoint.prototypes  # tuning moves the tokens; see `finish`
        return replace(
            self.setup.checkpoint, fusion=model.fusion, encoders=encoders, prototypes=prototypes, training=training
        )

    def finish(self, folder: Path) -> None:
        path = folder / "weights/best.pt"
        dataset = self.setup.dataset
        options = ValOptions.after(self.options)
        best = load_maa(path)
        val = self.setup.val
        if self.setup.embedder.tuned:
            best, val = self._with_new_prototypes(best)
        best = replace(best, metadata=replace(best.metadata, calibration=self._calibration(best, val)))
        if shares_classes(best.detector, best.refine, dataset):
            best = fitted_to_detector(best, dataset.split("val"), options)
        save_checkpoint(path, best)
        if self.options.two_stages:
            report_stages(best, dataset, options, folder)
        else:
            evaluate_classes(MAAClassifier.of(best, options), dataset, options, lambda: folder)

    def _with_new_prototypes(self, checkpoint: MAACheckpoint) -> tuple[MAACheckpoint, TokenSplit]:
        """Tuning has moved the tokens. Also returns val with its new ones."""
        embedder = checkpoint.embedder(self.device_config)
        train = self.objects.encoded(embedder, TokenCache(), embedder.tuned)
        val = self.setup.val.encoded(embedder, TokenCache.shared(), embedder.tuned)
        names = checkpoint.metadata.names
        fitted = fit_prototypes(train, val, self.widths, len(names), embedder.embed_names(self.config.prompt, names))
        return replace(checkpoint, prototypes=fitted.prototypes), val

    def _calibration(self, checkpoint: MAACheckpoint, val: TokenSplit) -> Calibration:
        scorer = CalibratedFusion(checkpoint.fusion, checkpoint.prototypes, Calibration()).to(self.device_config.device)
        logits, ood_scores, _ = (tensor.numpy() for tensor in val.scored(scorer, self.widths))
        # A fitted start is the mean of logits that were meant to add up, and the power 1 makes them do so again.
        prior_power = 1.0 if self.config.start == "fitted" else 0.0
        is_right = logits.argmax(1) == val.class_id
        temperature, token_power = fit_temperature(logits, is_right, val.token_counts(self.widths), prior_power)
        return Calibration(temperature, token_power, scores=kept_scores(ood_scores))
