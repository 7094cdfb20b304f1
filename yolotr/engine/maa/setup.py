"""What the training of an MAA head starts from: its options, its tokens, and its untrained checkpoint."""

import logging
from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import Self

import torch

from yolotr.checkpoints.container import AnyDetector, load_any_detector
from yolotr.checkpoints.official import explaining_download
from yolotr.config.files import find_yaml
from yolotr.config.hyperparameters import Hyperparameters, read_hyperparameters
from yolotr.config.maa import MAAConfig, refuse_detector_keys
from yolotr.config.options import DEFAULT_WEIGHTS, TrainOptions
from yolotr.data.catalog import open_dataset
from yolotr.data.dataset import Dataset
from yolotr.data.examples import examples_of
from yolotr.engine.maa.checkpoint import EncoderRecord, MAACheckpoint, toolkit_for
from yolotr.engine.maa.embedder import Embedder
from yolotr.engine.maa.fusion import Fusion
from yolotr.engine.maa.lda import fit_prototypes
from yolotr.engine.maa.token_cache import TokenCache
from yolotr.engine.maa.token_split import TokenSplit
from yolotr.errors import ConfigError, DataError, some
from yolotr.metadata import ModelMetadata
from yolotr.system.devices import DeviceConfig
from yolotr.system.files import absolute

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class MAASetup:
    """Making one reads all input, and encodes whatever the token cache lacks.

    Attributes:
        options: with every default resolved, and paths that hold from anywhere.
        train, val: with the tokens of the frozen modalities, at least.
    """

    options: TrainOptions
    hyp: Hyperparameters
    checkpoint: MAACheckpoint
    embedder: Embedder
    dataset: Dataset
    train: TokenSplit
    val: TokenSplit

    @classmethod
    def of(cls, options: TrainOptions, config: MAAConfig | None = None) -> Self:
        """For the head that `--head` names, or for `config`."""
        options.refuse(["cos_lr"], "a head's learning rate always falls along a cosine")
        options.refuse(["cache"], "a head's tokens are always cached")
        options.refuse(["sync_bn"], "a head trains on one device")
        device_config = DeviceConfig.select(options.device, options.precision)
        config = config or MAAConfig.read(str(options.head))
        hyp = _hyperparameters(config, options)
        dataset = open_dataset(options.data)
        train = TokenSplit(examples_of(dataset, "train"), "train", config.views)
        val = TokenSplit(examples_of(dataset, "val"), "val")
        names_boxes = bool(options.refine) or not dataset.whole_images
        detector = _detector(options, config, names_boxes)
        refine = _refined_classes(detector, dataset, options.refine) if names_boxes else ()

        embedder = Embedder(config.modalities, toolkit_for(detector, device_config), options.head)
        cache = TokenCache.shared()
        train = train.encoded(embedder, cache)
        val = val.encoded(embedder, cache)
        if not (widths := train.widths()):
            raise DataError(f"no training picture in {dataset.origin} has a token of {some(list(config.modalities))}")
        if absent := [name for name in config.modalities if name not in widths]:
            log.info(f"No training picture has a token of {some(absent)}, so the head does without")
            config = replace(config, modalities={name: config.modalities[name] for name in widths})
            embedder = Embedder(config.modalities, toolkit_for(detector, device_config))
        encoders = {key: EncoderRecord.of(encoder) for key, encoder in embedder.toolkit.encoders.items()}

        torch.manual_seed(options.seed)
        try:
            fusion = Fusion(widths, len(dataset.names), **config.fusion)
        except ValueError as error:
            raise ConfigError(f"{options.head}: {error}") from None
        fitted = fit_prototypes(
            train, val, widths, len(dataset.names), embedder.embed_names(config.prompt, dataset.names)
        )
        if config.start == "fitted":
            fusion.initialise_from(fitted.classifiers)
        metadata = ModelMetadata(dataset.names, dataset.taxonomy)
        checkpoint = MAACheckpoint(fusion, config, metadata, encoders, detector, fitted.prototypes, refine)
        options = replace(
            options,
            data=str(absolute(dataset.origin)),
            epochs=options.epochs or config.epochs,
            batch_size=options.batch_size or config.batch_size,
            optimizer=hyp.optimizer,
        )
        return cls(options, hyp, checkpoint, embedder, dataset, train, val)

    @classmethod
    def resumed(cls, options: TrainOptions, hyp: Hyperparameters, checkpoint: MAACheckpoint, dataset: Dataset) -> Self:
        embedder = checkpoint.embedder(DeviceConfig.select(options.device, options.precision))
        frozen = [name for name in embedder.modalities if name not in embedder.tuned]
        cache = TokenCache.shared()
        train = TokenSplit(examples_of(dataset, "train"), "train", checkpoint.config.views).encoded(
            embedder, cache, frozen
        )
        val = TokenSplit(examples_of(dataset, "val"), "val").encoded(embedder, cache, frozen)
        return cls(options, hyp, checkpoint, embedder, dataset, train, val)


def _hyperparameters(config: MAAConfig, options: TrainOptions) -> Hyperparameters:
    given = read_hyperparameters(find_yaml(options.hyp, "data/hyps")) if options.hyp else {}
    refuse_detector_keys(given, options.hyp)
    flags = {name: getattr(options, name) for name in ("optimizer", "label_smoothing") if options.is_set(name)}
    return config.hyperparameters(given | flags)


def _detector(options: TrainOptions, config: MAAConfig, names_boxes: bool) -> AnyDetector | None:
    is_used = names_boxes or any(entry.get("detected") for entry in config.modalities.values())
    weights = DEFAULT_WEIGHTS if options.weights is None and is_used else options.weights
    with nullcontext() if names_boxes else explaining_download("to do without a detector's crops"):
        detector = load_any_detector(weights) if weights else None
    if options.imgsz is None:
        return detector
    if not (is_used and detector):
        raise ConfigError("--imgsz is the size for a head's detector, and this head runs none")
    return detector.with_imgsz(options.imgsz)


def _refined_classes(detector: AnyDetector | None, dataset: Dataset, asked: tuple[str, ...] | None) -> tuple[str, ...]:
    """The detector's classes whose boxes the head names."""
    if not detector:
        raise ConfigError("to name boxes, --weights must be a detector")
    names = detector.metadata.names
    if unknown := [name for name in asked or () if name not in names]:
        raise ConfigError(f"--refine: the detector has no class {some(unknown)}; it has {some(names, 8)}")
    if asked or len(names) == 1:
        return asked or names
    if not set(dataset.names) <= set(names):
        raise ConfigError(
            f"the detector has other classes than {dataset.origin}; say whose boxes to name, as in --refine car truck"
        )
    return dataset.names
