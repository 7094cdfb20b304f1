"""Scoring an MAA head on images with one label each."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from yolotr.config.options import ValOptions
from yolotr.data.dataset import Dataset
from yolotr.data.examples import examples_of
from yolotr.engine.evaluation.results import Summary
from yolotr.engine.inference.labels import LabelDecoder
from yolotr.engine.inference.predictions import RawPredictions
from yolotr.engine.inference.predictor import BOX_OPTIONS
from yolotr.engine.maa.classifier import MAAClassifier
from yolotr.engine.maa.token_cache import TokenCache
from yolotr.engine.maa.token_split import TokenSplit
from yolotr.errors import ConfigError, DataError
from yolotr.metrics.classification import score_classes
from yolotr.metrics.matching import match_names
from yolotr.metrics.outcomes import Outcomes
from yolotr.reporting.results import write_results
from yolotr.structures import Labels

_WHOLE_IMAGE = (0, 0, 1e9, 1e9)


def evaluate_classes(
    classifier: MAAClassifier,
    dataset: Dataset,
    options: ValOptions,
    claim_folder: Callable[[], Path],
    only: Sequence[str] | None = None,
) -> Summary:
    """Score the examples of the split `options.task`, print the table and write the results.

    Args:
        claim_folder: gives the folder for them, once the input has proved sound.
        only: the head's classes whose examples to score; by default all.
    """
    if options.save_json or options.save_txt or options.single_cls:
        raise ConfigError("--save-json, --save-txt and --single-cls need boxes; detect.py writes each picture's answer")
    options.refuse([*BOX_OPTIONS, "conf_thres", "max_det"], "each picture has one label and gets one answer")
    metadata = classifier.metadata
    examples = examples_of(dataset, options.task)
    labelled = () if options.open_set else {example.class_id for example in examples}
    class_ids, names = match_names(metadata.names, dataset.names, labelled)
    if only is not None:
        wanted = set(class_ids[np.isin(metadata.names, only)].tolist())
        if not (examples := [example for example in examples if example.class_id in wanted]):
            raise DataError(f"{dataset.origin}: the {options.task} split has no picture of --classes")

    split = TokenSplit(examples, options.task).encoded(
        classifier.embedder, TokenCache.shared(), at_once=options.batch_size
    )
    logits, ood_scores, _ = split.scored(classifier.scorer, classifier.widths)
    labels = Labels.of([example.box or _WHOLE_IMAGE for example in examples], split.class_id)
    rows = np.arange(len(examples))
    predictions = RawPredictions.from_softmax(
        image_count=len(rows),
        image_index=rows,
        boxes=labels.boxes,
        objectness=np.ones(len(rows)),
        logits=logits.numpy(),
        familiarity=metadata.calibration.familiarity(ood_scores.numpy()),
    )
    decoder = LabelDecoder(metadata, options, dataset.taxonomy)
    outcomes = Outcomes.of(rows, labels, decoder.decode(predictions).renumbered(class_ids, tuple(names)), rows)

    log_probabilities = np.full((len(rows), len(names)), -np.inf)
    log_probabilities[:, class_ids] = logits.double().log_softmax(1).numpy()
    summary = score_classes(log_probabilities, split.class_id, names)
    summary |= outcomes.summary(decoder.vocabulary, class_ids, options.wanted_precision)
    write_results(claim_folder(), summary, outcomes, names, [example.path for example in examples], None, options)
    return summary
