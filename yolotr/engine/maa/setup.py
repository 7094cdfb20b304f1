"""What the training of an MAA head starts from: its options, its tokens, and its untrained checkpoint."""

import logging
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np
import torch

from yolotr.checkpoints.container import AnyDetector, load_any_detector
from yolotr.checkpoints.official import explaining_download
from yolotr.config.hyperparameters import Hyperparameters, given_hyperparameters
from yolotr.config.maa import MAAConfig, refuse_detector_keys
from yolotr.config.options import DEFAULT_WEIGHTS, TrainOptions, ValOptions
from yolotr.data.catalog import open_dataset
from yolotr.data.dataset import Dataset
from yolotr.data.examples import NOTHING, Example, examples_in, examples_of
from yolotr.engine.inference.backends.registry import backend_for
from yolotr.engine.maa.checkpoint import EncoderRecord, MAACheckpoint, toolkit_for
from yolotr.engine.maa.embedder import Embedder
from yolotr.engine.maa.false_boxes import false_boxes
from yolotr.engine.maa.fusion import Fusion
from yolotr.engine.maa.lda import fit_prototypes
from yolotr.engine.maa.token_cache import TokenCache
from yolotr.engine.maa.token_split import TokenSplit
from yolotr.engine.training.detector import DetectorTask
from yolotr.engine.training.recipe import mirroring
from yolotr.errors import ConfigError, DataError, some
from yolotr.metadata import ModelMetadata
from yolotr.ops.boxes import sides
from yolotr.ops.groups import evenly_spaced
from yolotr.structures import Sample
from yolotr.system.devices import DeviceConfig
from yolotr.system.files import absolute

log = logging.getLogger(__name__)

MAX_PRESENCE_EXAMPLES = 4096


@dataclass(frozen=True)
class MAASetup:
    """Making one reads all input, and encodes whatever the token cache lacks.

    Attributes:
        options: with every default resolved, and paths that hold from anywhere. In a run of two stages they are the
            detector's.
        train, val: with the tokens of the frozen modalities, at least. A detector's false boxes end `train`.
        backgrounds: the pictures of `--backgrounds` that passed the check, or drawn ones.
    """

    options: TrainOptions
    hyp: Hyperparameters
    checkpoint: MAACheckpoint
    embedder: Embedder
    dataset: Dataset
    train: TokenSplit
    val: TokenSplit
    backgrounds: list[Path]

    @classmethod
    def of(cls, options: TrainOptions, config: MAAConfig | None = None) -> Self:
        """Behind `--weights`, for the head that `--head` names or for `config`."""
        options.refuse(["cos_lr"], "a head's learning rate always falls along a cosine")
        options.refuse(["cache"], "a head's tokens are always cached")
        options.refuse(["sync_bn"], "a head trains on one device")
        DeviceConfig.select(options.device, options.precision)
        config = config or MAAConfig.read(str(options.head))
        _hyperparameters(config, options)  # a wrong file is refused before data is read
        dataset = open_dataset(options.data)
        config = _sized(config, dataset)
        hyp = _hyperparameters(config, options)
        if config.augments:
            hyp = replace(hyp, **mirroring(examples_of(dataset, "train"), dataset.names, {}))
        names_boxes = bool(options.refine) or not dataset.whole_images
        detector = _detector(options, config, names_boxes)
        refine = _refined_classes(detector, dataset, options.refine) if names_boxes else ()
        options = replace(
            options,
            data=str(absolute(dataset.origin)),
            epochs=options.epochs or config.epochs,
            batch_size=options.batch_size or config.batch_size,
            optimizer=hyp.optimizer,
        )
        return cls._untrained(options, config, hyp, dataset, detector, refine, [])

    @classmethod
    def after(cls, first: DetectorTask, detector: AnyDetector) -> Self:
        """The second of two stages, behind the `detector` that the first has trained."""
        config = _sized(MAAConfig.read(str(first.options.head)), first.dataset)
        hyp = replace(config.hyperparameters({}), fliplr=first.trainer.schedule.hyp.fliplr)
        dataset = first.dataset
        return cls._untrained(first.options, config, hyp, dataset, detector, dataset.names, first.backgrounds)

    @classmethod
    def resumed(
        cls,
        options: TrainOptions,
        hyp: Hyperparameters,
        checkpoint: MAACheckpoint,
        dataset: Dataset,
        backgrounds: list[Path],
    ) -> Self:
        embedder = checkpoint.embedder(DeviceConfig.select(options.device, options.precision), training=True)
        frozen = [name for name in embedder.modalities if name not in embedder.tuned]
        own_detector = checkpoint.detector if checkpoint.fusion.presence else None
        train, val = _examples(dataset, own_detector, backgrounds, options)
        cache = TokenCache.shared()
        train_split = TokenSplit(train, "train", checkpoint.config.views, hyp.fliplr).encoded(embedder, cache, frozen)
        val_split = TokenSplit(val, "val").encoded(embedder, cache, frozen)
        return cls(options, hyp, checkpoint, embedder, dataset, train_split, val_split, backgrounds)

    @classmethod
    def _untrained(
        cls,
        options: TrainOptions,
        config: MAAConfig,
        hyp: Hyperparameters,
        dataset: Dataset,
        detector: AnyDetector | None,
        refine: tuple[str, ...],
        backgrounds: list[Path],
    ) -> Self:
        device_config = DeviceConfig.select(options.device, options.precision)
        embedder = Embedder(config.modalities, toolkit_for(detector, device_config), options.head)
        embedder.check()
        own_detector = detector if shares_classes(detector, refine, dataset) else None
        train_examples, val_examples = _examples(dataset, own_detector, backgrounds, options)
        cache = TokenCache.shared()
        train = TokenSplit(train_examples, "train", config.views, hyp.fliplr).encoded(embedder, cache)
        val = TokenSplit(val_examples, "val").encoded(embedder, cache)
        objects = train.objects()
        if not (widths := objects.widths()):
            raise DataError(f"no training picture in {dataset.origin} has a token of {some(list(config.modalities))}")
        if absent := [name for name in config.modalities if name not in widths]:
            log.info(f"No training picture has a token of {some(absent)}, so the head does without")
            config = replace(config, modalities={name: config.modalities[name] for name in widths})
            embedder = Embedder(config.modalities, toolkit_for(detector, device_config))
        encoders = {key: EncoderRecord.of(encoder) for key, encoder in embedder.toolkit.encoders.items()}

        torch.manual_seed(options.seed)
        try:
            fusion = Fusion(widths, len(dataset.names), **config.fusion, presence=len(objects) < len(train))
        except ValueError as error:
            raise ConfigError(f"{options.head}: {error}") from None
        name_embeddings = embedder.embed_names(config.prompt, dataset.names)
        fitted = fit_prototypes(objects, val, widths, len(dataset.names), name_embeddings)
        if config.start == "fitted":
            fusion.initialise_from(fitted.classifiers)
        if fusion.presence:
            batch = train.batch(evenly_spaced(len(train), MAX_PRESENCE_EXAMPLES), widths)
            fusion.initialise_presence(batch.sets, batch.class_id != NOTHING)
        metadata = ModelMetadata(dataset.names, dataset.taxonomy)
        checkpoint = MAACheckpoint(fusion, config, metadata, encoders, detector, fitted.prototypes, refine)
        return cls(options, hyp, checkpoint, embedder, dataset, train, val, backgrounds)


def check_head(options: TrainOptions, samples: list[Sample]) -> TrainOptions:
    """Build the head of a run of two stages, so that no detector is trained for one that cannot be had.

    Returns the options with a `head` that is found from anywhere.
    """
    config = MAAConfig.read(str(options.head))
    toolkit = toolkit_for(None, DeviceConfig.select(options.device, options.precision))
    Embedder(config.sized_for(_object_side(samples)).modalities, toolkit, options.head).check()
    file = Path(str(options.head)).expanduser()
    return replace(options, head=str(absolute(file))) if file.is_file() else options


def shares_classes(detector: AnyDetector | None, refine: tuple[str, ...], dataset: Dataset) -> bool:
    """Whether the head names the boxes of a detector that has just its classes, and has labelled boxes to go by."""
    return bool(detector) and set(refine) == set(dataset.names) and not dataset.whole_images


def _examples(
    dataset: Dataset, own_detector: AnyDetector | None, backgrounds: list[Path], options: TrainOptions
) -> tuple[list[Example], list[Example]]:
    """Those of train and of val. Behind a detector of the same classes, they are like its boxes."""
    samples = dataset.split("train")
    train = examples_in(samples, dataset.whole_images)
    val = examples_of(dataset, "val")
    settings = replace(ValOptions.after(options), agnostic_nms=True)
    false = false_boxes(backend_for(own_detector, settings), samples, backgrounds, settings) if own_detector else []
    if not false:
        return train, val
    log.info(f"The head also learns from {len(false)} of the detector's false boxes")
    return _jittered(train) + false, _jittered(val)


def _jittered(examples: list[Example]) -> list[Example]:
    return [replace(example, jittered=True) for example in examples]


def _sized(config: MAAConfig, dataset: Dataset) -> MAAConfig:
    if config == config.sized_for(0):
        return config
    side = _object_side(dataset.split("train"))
    sized = config.sized_for(side)
    encoders = (
        f"{e.get('model', e.get('encoder'))} at {e.get('size', 'its own size')}" for e in sized.modalities.values()
    )
    log.info(f"The median object has {side:.0f} pixels, so the head takes {', '.join(encoders)}")
    return sized


def _object_side(samples: list[Sample]) -> float:
    boxes = np.concatenate([sample.labels.boxes for sample in samples])
    return float(np.median(np.sqrt(sides(boxes).prod(1))))


def _hyperparameters(config: MAAConfig, options: TrainOptions) -> Hyperparameters:
    given = given_hyperparameters(options.hyp)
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
            f"the detector has other classes than {dataset.origin}; say whose boxes to name, as in --refine car truck, "
            "or train a detector first with --cfg"
        )
    return dataset.names
