"""Scoring a predictor on labelled pictures."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import torch
from tqdm import tqdm

from yolotr.config.options import ValOptions
from yolotr.datasets.pictures import Pictures
from yolotr.engine.predictor import Predictor
from yolotr.losses.detection import DetectionLoss
from yolotr.metrics.detection import DetectionEvaluator, Scores
from yolotr.ops.parallel import map_ahead
from yolotr.ops.runtime import core_count
from yolotr.structures import Detections, Labels


def evaluate(
    predictor: Predictor,
    pictures: Pictures,
    names: Sequence[str],
    options: ValOptions,
    *,
    class_ids: np.ndarray | None = None,
    criterion: DetectionLoss | None = None,
    observe: Callable[[int, Detections], None] | None = None,
) -> tuple[Scores, list[float]]:
    """The scores, and with a `criterion` the mean losses.

    `class_ids` maps the model's classes into `names`, if they differ; boxes of a class that it maps beyond
    them are left out. `observe` is given each picture's index and its detections in that numbering.
    """
    samples = pictures.samples
    frames = [predictor.letterbox(sample.size) for sample in samples]
    batches = predictor.batches(frames, options.batch_size)
    loaded = map_ahead(lambda batch: [pictures[i] for i in batch], batches, min(options.workers, core_count() // 2))
    evaluator, losses = DetectionEvaluator(names), []
    with tqdm(total=len(samples), desc="Validating", unit="img", leave=False, disable=None) as bar:
        for batch, images in zip(batches, loaded, strict=True):
            detections, output = predictor.run(images, [frames[i] for i in batch])
            for index, found in zip(batch, detections, strict=True):
                if class_ids is not None:
                    renamed = {"class_id": class_ids[found.class_id], "top_ids": class_ids[found.top_ids]}
                    found = replace(found, class_names=tuple(names), **renamed)
                    found = found[found.class_id < len(names)]
                evaluator.process(found, samples[index].labels)
                if observe:
                    observe(index, found)
            if criterion:
                labels = [
                    Labels(frames[i].to_canvas(samples[i].labels.boxes), samples[i].labels.class_id) for i in batch
                ]
                with torch.inference_mode():
                    losses.append(criterion(predictor.model.head, output, labels) * (len(batch) / len(samples)))
            bar.update(len(batch))
    return evaluator.evaluate(), torch.stack(losses).sum(0).tolist() if losses else []
