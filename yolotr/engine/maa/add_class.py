"""Adding a class to an MAA checkpoint, from a few photos or from its name, with no training."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from yolotr.checkpoints.store import Checkpoint, HeadCheckpoint, load_model, save_checkpoint
from yolotr.config.options import AddClassOptions, PredictOptions
from yolotr.data.examples import Example
from yolotr.engine.maa.atlas import Atlas, normalised
from yolotr.engine.maa.parts import open_cache, restore_embedder
from yolotr.engine.maa.start import embed_names
from yolotr.engine.maa.tokens import CachedSplit
from yolotr.engine.network import predictor_for
from yolotr.errors import CheckpointError, ConfigError
from yolotr.io.sources import still_images
from yolotr.ops.boxes import sides
from yolotr.system.devices import DeviceConfig
from yolotr.system.files import absolute
from yolotr.taxonomy import Taxonomy, car_taxonomy, merge_taxonomies

log = logging.getLogger(__name__)


def add_class(options: AddClassOptions) -> Path:
    """Write a copy of `--weights` that has the class, and return its path."""
    if not (options.weights and options.name and options.output):
        raise ConfigError("--weights, --name and --output are needed")
    output = absolute(Path(options.output))
    if output.exists():
        raise ConfigError(f"{options.output} exists already; choose another --output")
    head = load_model(options.weights)
    if not isinstance(head, HeadCheckpoint):
        raise CheckpointError(
            f"{options.weights} is a plain detector; a class can be added to train.py --head's result"
        )
    paths = [path for source in options.source or () for path in still_images(source)]
    examples = [Example(path, 0) for path in paths] if options.crops else _objects_in(paths, head, options)
    runtime = DeviceConfig.select(options.device, options.precision)
    save_checkpoint(output, with_classes(head, {options.name: examples}, runtime, _levels(head, options)))
    log.info(f"Added {options.name} from {f'{len(paths)} pictures' if paths else 'its name'}: {options.output}")
    return output


def with_classes(
    head: HeadCheckpoint, classes: dict[str, Sequence[Example]], runtime: DeviceConfig, levels: Taxonomy
) -> HeadCheckpoint:
    if head.atlas is None:
        raise CheckpointError("this head is of format version 1; train it again, which is quick from the token cache")
    if taken := [name for name in classes if name in head.names]:
        raise ConfigError(f"the head has the class {taken[0]!r} already")
    embedder, charts, widths = restore_embedder(head, runtime), dict(head.atlas.charts), head.fusion.widths
    named = embed_names(embedder, head.spec.prompt, list(classes))
    for index, (name, examples) in enumerate(classes.items()):
        if not (examples or any(chart.name_gain > 1e-6 for chart in charts.values())):
            raise ConfigError("this head's encoders cannot tell a class from its name; give photos with --source")
        tokens = {modality: torch.empty(0, width) for modality, width in widths.items()}
        if examples:
            sets = CachedSplit(examples, embedder, open_cache(), name).batch(np.arange(len(examples)), widths).sets
            tokens = {key: normalised(each, widths[key])[each.real][:, :-1] for key, each in sets.items()}
        for modality, embeddings in named.items():
            own = None if embeddings is None else embeddings[index]
            charts[modality] = charts[modality].with_class(tokens[modality], own)
    # The detector does not know the new classes, so it can no longer answer alone.
    names, levels = (*head.names, *classes), merge_taxonomies(head.levels, levels)
    return replace(head, names=names, atlas=Atlas(charts), levels=levels, sure=None, training=None)


def _objects_in(paths: Sequence[Path], head: HeadCheckpoint, options: AddClassOptions) -> list[Example]:
    """For a head that names boxes, the largest that its detector finds in each picture; else the whole picture."""
    if not (paths and head.refine and isinstance(head.detector, Checkpoint)):
        return [Example(path, 0) for path in paths]
    ids = tuple(i for i, name in enumerate(head.detector.names) if name in head.refine)
    finder = predictor_for(
        head.detector, PredictOptions(device=options.device, precision=options.precision, classes=ids)
    )
    return [
        Example(path, 0, tuple(found.boxes[sides(found.boxes).prod(1).argmax()].tolist()) if len(found) else None)
        for path, found in zip(paths, finder(list(paths)), strict=True)
    ]


def _levels(head: HeadCheckpoint, options: AddClassOptions) -> Taxonomy:
    name = str(options.name)
    levels = {level: groups for level, groups in car_taxonomy([name]).items() if level in head.levels}
    for text in options.group or ():
        level, _, group = text.partition("=")
        if level not in head.levels or not group:
            raise ConfigError(
                f"--group {text}: expected LEVEL=GROUP; the levels are {', '.join(head.levels) or 'none'}"
            )
        levels[level] = {name: group}
    return levels
