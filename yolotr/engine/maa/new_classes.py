"""Adding classes to an MAA head, from a few examples or from their names, with no training."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import torch

from yolotr.data.examples import Example
from yolotr.engine.inference.crops import StageWeights
from yolotr.engine.maa.checkpoint import MAACheckpoint
from yolotr.engine.maa.prototypes import normalised
from yolotr.engine.maa.token_cache import TokenCache
from yolotr.engine.maa.token_split import TokenSplit
from yolotr.errors import CheckpointError, ConfigError
from yolotr.system.devices import DeviceConfig
from yolotr.taxonomy import Taxonomy, merge_taxonomies


def knows_names(checkpoint: MAACheckpoint) -> bool:
    """Whether a class can be added from its name alone."""
    return any(prototypes.knows_names for prototypes in (checkpoint.prototypes or {}).values())


def with_classes(
    checkpoint: MAACheckpoint, classes: Mapping[str, Sequence[Example]], device_config: DeviceConfig, taxonomy: Taxonomy
) -> MAACheckpoint:
    """The head with a prototype for each of these classes, which `taxonomy` places in its own."""
    metadata = checkpoint.metadata
    if checkpoint.prototypes is None and any(record.state for record in checkpoint.encoders.values()):
        raise CheckpointError("a head with a tuned encoder takes new classes only in the best.pt of a finished run")
    if checkpoint.prototypes is None:
        raise CheckpointError("this head is of format version 1; train it again, which is quick from the token cache")
    if taken := [name for name in classes if name in metadata.names]:
        raise ConfigError(f"the head has the class {taken[0]!r} already")
    if not (all(classes.values()) or knows_names(checkpoint)):
        raise ConfigError("this head's encoders cannot tell a class from its name; give photos with --source")
    embedder = checkpoint.embedder(device_config)
    widths = checkpoint.fusion.widths
    prototypes = dict(checkpoint.prototypes)
    name_embeddings = embedder.embed_names(checkpoint.config.prompt, list(classes))
    for index, (name, examples) in enumerate(classes.items()):
        tokens = {modality: torch.empty(0, width) for modality, width in widths.items()}
        if examples:
            split = TokenSplit(examples, name).encoded(embedder, TokenCache.shared())
            for modality, token_set in split.batch(np.arange(len(split)), widths).sets.items():
                tokens[modality] = normalised(token_set, widths[modality])[token_set.mask][:, :-1]
        for modality, embeddings in name_embeddings.items():
            name_embedding = None if embeddings is None else embeddings[index]
            prototypes[modality] = prototypes[modality].with_class(tokens[modality], name_embedding)
    metadata = replace(
        metadata, names=(*metadata.names, *classes), taxonomy=merge_taxonomies(metadata.taxonomy, taxonomy)
    )
    # The detector does not know the new classes, so it no longer has a say in the answer.
    alone = replace(checkpoint, cascade_threshold=None, stage_weights=StageWeights())
    return replace(alone, metadata=metadata, prototypes=prototypes, training=None)
