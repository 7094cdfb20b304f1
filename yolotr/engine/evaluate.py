"""Scoring a predictor on labelled pictures. With several processes, each takes a part and all get the whole result."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from tqdm import tqdm

from yolotr.config.options import ValOptions
from yolotr.data.image_store import ImageStore
from yolotr.engine.predictor import Predictor
from yolotr.metrics.detection import DetectionEvaluator, Scores
from yolotr.structures import Detections, Labels
from yolotr.system.distributed import SINGLE_PROCESS, ProcessGroup
from yolotr.system.parallel import core_count, map_ahead

Criterion = Callable[[Any, list[Labels]], np.ndarray]
"""From a head's output and a batch's labels to its mean losses."""


def predictions(
    predictor: Predictor,
    pictures: ImageStore,
    options: ValOptions,
    chosen: Sequence[int],
    distributed: ProcessGroup = SINGLE_PROCESS,
) -> Iterator[tuple[list[int], list[Detections], Any]]:
    """For each of this process's batches of the `chosen` pictures: their indices, detections and the head's output."""
    frames = {index: predictor.letterbox(pictures.samples[index].size) for index in chosen}
    grouped = predictor.batches(list(frames.values()), options.batch_size)
    batches = distributed.shard([[chosen[i] for i in batch] for batch in grouped])
    loaded = map_ahead(lambda batch: (batch, [pictures[i] for i in batch]), batches, min(options.workers, core_count()))

    def run(item: tuple[list[int], list[np.ndarray]]) -> tuple[list[int], list[Detections], Any]:
        return item[0], *predictor.run(item[1], [frames[i] for i in item[0]])

    quiet = None if distributed.is_main_process else True
    with tqdm(total=sum(map(len, batches)), desc="Validating", unit="img", leave=False, disable=quiet) as bar:
        for result in predictor.each(run, loaded, len(batches)):
            yield result
            bar.update(len(result[0]))


def evaluate(
    predictor: Predictor,
    pictures: ImageStore,
    names: Sequence[str],
    options: ValOptions,
    *,
    class_ids: np.ndarray | None = None,
    criterion: Criterion | None = None,
    observe: Callable[[int, Detections], None] | None = None,
    distributed: ProcessGroup = SINGLE_PROCESS,
) -> tuple[Scores, list[float]]:
    """The scores, and with a `criterion` the mean losses.

    `class_ids` maps the model's classes into `names`, if they differ; boxes of a class that it maps beyond
    them are left out. `observe` is given each of this process's pictures' index and detections in that numbering.
    """
    samples, names = pictures.samples, tuple(names)
    evaluator, losses = DetectionEvaluator(names), []
    for batch, detections, output in predictions(predictor, pictures, options, range(len(samples)), distributed):
        for index, found in zip(batch, detections, strict=True):
            shown = predictor.shown_by_default(found)
            if class_ids is not None:
                found = found.renumbered(class_ids, names)
                named = found.class_id < len(names)
                found, shown = found[named], shown[named]
            sample = samples[index]
            evaluator.process(found, sample.labels, sample.crowds, sample.difficult, index, shown)
            if observe:
                observe(index, found)
        if criterion:
            own = [samples[index] for index in batch]
            labels = [s.labels.moved(predictor.letterbox(s.size).to_canvas(s.labels.boxes)) for s in own]
            losses.append(criterion(output, labels) * (len(batch) / len(samples)))
    evaluator.records, losses = distributed.gather(evaluator.records), distributed.gather(losses)
    return evaluator.evaluate(), np.sum(losses, 0).tolist() if losses else []
