"""Scoring an MAA head on pictures with one label each."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from torch import Tensor

from yolotr.checkpoints.store import HeadCheckpoint
from yolotr.config.options import ValOptions
from yolotr.datasets.dataset import Dataset
from yolotr.datasets.examples import examples_of
from yolotr.engine.maa.parts import open_cache, restore_embedder
from yolotr.engine.maa.tokens import CachedSplit
from yolotr.errors import ConfigError
from yolotr.metrics.classification import CLASSIFICATION_METRICS, score_classes
from yolotr.metrics.matching import match_names
from yolotr.ops.files import write_json
from yolotr.ops.runtime import Runtime
from yolotr.reporting.folders import claim_folder
from yolotr.reporting.tables import score_table

log = logging.getLogger(__name__)


def validate_classes(head: HeadCheckpoint, dataset: Dataset, options: ValOptions) -> dict[str, Any]:
    if options.save_json or options.save_txt or options.single_cls:
        raise ConfigError("--save-json, --save-txt and --single-cls need boxes; detect.py writes each picture's answer")
    examples = examples_of(dataset, options.task)
    class_ids, names = match_names(head.names, dataset.names, {example.class_id for example in examples})
    runtime = Runtime.select(options.device, options.precision, options.half)
    split = CachedSplit(examples, restore_embedder(head, runtime), open_cache(), options.task)
    own = split.logits(head.fusion.to(runtime.device).eval())
    logits = own.new_full((len(own), len(names)), -np.inf)
    logits[:, class_ids] = own
    return report_classes(logits, split.class_id, names, options, claim_folder(options, "val"))


def report_classes(
    logits: Tensor, truth: np.ndarray, names: Sequence[str], options: ValOptions, folder: Path
) -> dict[str, Any]:
    summary = score_classes(logits.double().log_softmax(1).numpy(), truth, names)
    write_json(folder / "metrics.json", summary, indent=1)
    log.info(score_table(summary, CLASSIFICATION_METRICS, "images", options.verbose))
    if not options.noplots:
        from yolotr.reporting.plots import plot_confusion

        pairs = np.unique(np.column_stack([logits.argmax(1), truth]), axis=0, return_counts=True)
        plot_confusion(folder / "confusion_matrix.png", np.column_stack(pairs), names)
    log.info(f"Results are in {folder}")
    return summary
