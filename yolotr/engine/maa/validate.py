"""Scoring an MAA head on pictures with one label each."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from yolotr.config.options import ValOptions
from yolotr.data.dataset import Dataset
from yolotr.data.examples import Example, examples_of
from yolotr.engine.maa.parts import open_cache
from yolotr.engine.maa.predict import BOX_OPTIONS, Namer
from yolotr.engine.maa.tokens import CachedSplit
from yolotr.engine.naming import Naming, chosen_classes
from yolotr.errors import ConfigError, DataError
from yolotr.metrics.classification import score_classes
from yolotr.metrics.matching import match_names
from yolotr.metrics.outcomes import Outcomes
from yolotr.reporting.folders import claim_folder
from yolotr.reporting.results import write_results
from yolotr.structures import Labels

_EVERYTHING = (0, 0, 1e9, 1e9)


def validate_classes(
    namer: Namer, dataset: Dataset, options: ValOptions, split: str, folder: Path | None = None
) -> dict[str, Any]:
    """Writes to `folder`, or to a new one."""
    if options.save_json or options.save_txt or options.single_cls:
        raise ConfigError("--save-json, --save-txt and --single-cls need boxes; detect.py writes each picture's answer")
    options.refuse([*BOX_OPTIONS, "conf_thres", "max_det"], "each picture has one label and gets one answer")
    examples = examples_of(dataset, split)
    labelled = () if options.open_set else {example.class_id for example in examples}
    class_ids, names = match_names(namer.names, dataset.names, labelled)
    if options.classes is not None:
        chosen = class_ids[list(chosen_classes(options.classes, namer.names) or ())]
        if not (examples := [example for example in examples if example.class_id in chosen]):
            raise DataError(f"{dataset.origin}: the {split} split has no picture of --classes")
    cached = CachedSplit(examples, namer.embedder, open_cache(), split, at_once=options.batch_size)
    logits, scores = cached.judged(namer.judge, namer.widths)
    naming = Naming(namer.names, namer.levels, namer.calibration, options)
    naming.add_levels(dataset.taxonomy)
    outcomes = _outcomes(examples, naming, logits.softmax(1).numpy(), scores.numpy(), class_ids)

    ranking = np.full((len(examples), len(names)), -np.inf)
    ranking[:, class_ids] = logits.double().log_softmax(1).numpy()
    summary = score_classes(ranking, outcomes.truth, names)
    summary |= outcomes.summary(naming.vocabulary, class_ids, options.wanted_precision)
    paths = [example.path for example in examples]
    write_results(folder or claim_folder(options, "val"), summary, outcomes, names, paths, None, options)
    return summary


def _outcomes(
    examples: Sequence[Example], naming: Naming, probabilities: np.ndarray, scores: np.ndarray, class_ids: np.ndarray
) -> Outcomes:
    labels = Labels.of([each.box or _EVERYTHING for each in examples], [each.class_id for each in examples])
    rows = np.arange(len(examples))
    found = naming(labels.boxes, np.ones(len(rows)), probabilities, naming.calibration.familiarity(scores))
    return Outcomes.of(rows, labels, found.renumbered(class_ids, ()), rows)
