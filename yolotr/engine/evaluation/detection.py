"""Scoring a predictor's boxes. With several processes, each takes a shard and all get the whole result."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from yolotr.config.options import DEFAULT_VAL_MAX_DET, ValOptions
from yolotr.data.dataset import Dataset
from yolotr.data.image_store import ImageStore
from yolotr.engine.inference.predictions import RawPredictions
from yolotr.engine.inference.predictor import Predictor
from yolotr.errors import DataError
from yolotr.metrics.detection import DetectionEvaluator, Scores
from yolotr.metrics.matching import match_names
from yolotr.structures import Detections, Sample
from yolotr.system.distributed import SINGLE_PROCESS, ProcessGroup
from yolotr.system.parallel import core_count, map_ahead


class PredictedBatch(NamedTuple):
    """`indices` are those of its images in the split."""

    indices: list[int]
    predictions: RawPredictions
    detections: list[Detections]


class ScoredImage(NamedTuple):
    """An image's detections under the class ids that they were scored by, and which of them detect.py would show."""

    number: int
    detections: Detections
    shown: np.ndarray


def with_room_for(options: ValOptions, samples: Sequence[Sample]) -> ValOptions:
    """Unless `--max-det` is given, enough boxes that the fullest image can be scored whole."""
    fullest = max(len(sample.labels) for sample in samples)
    return replace(options, max_det=options.max_det or max(DEFAULT_VAL_MAX_DET, 2 * fullest))


@dataclass(frozen=True)
class Evaluation:
    """A predictor and the labelled images to score it on.

    Attributes:
        names: the classes to score by, in the numbering of the labels.
        class_ids: for each of the predictor's classes its id in `names`. Boxes of a class beyond them are left out.
    """

    predictor: Predictor
    images: ImageStore
    options: ValOptions
    names: tuple[str, ...]
    class_ids: np.ndarray
    distributed: ProcessGroup = SINGLE_PROCESS

    @classmethod
    def of_own_classes(
        cls, predictor: Predictor, images: ImageStore, options: ValOptions, distributed: ProcessGroup = SINGLE_PROCESS
    ) -> "Evaluation":
        """For labels that number the classes as the predictor does."""
        return cls(predictor, images, options, predictor.names, np.arange(len(predictor.names)), distributed)

    @classmethod
    def of_dataset(
        cls, predictor: Predictor, dataset: Dataset, options: ValOptions, distributed: ProcessGroup = SINGLE_PROCESS
    ) -> "Evaluation":
        """On the split `options.task`, with classes matched by name."""
        samples = dataset.split(options.task)
        predictor = predictor.with_options(with_room_for(options, samples), dataset.taxonomy)
        names = list(dataset.names)
        if options.single_cls:
            class_ids = np.zeros(len(predictor.names), np.int64)
        else:
            labelled = () if options.open_set else {i for sample in samples for i in sample.labels.class_id.tolist()}
            class_ids, all_names = match_names(predictor.names, dataset.names, labelled)
            if not predictor.classifier:  # behind one, a general detector also finds people, whom cars' labels lack
                names = all_names
        if predictor.classes is not None:  # the other classes' objects would count as missed
            wanted = class_ids[list(predictor.classes)]
            samples = [replace(s, labels=s.labels[np.isin(s.labels.class_id, wanted)]) for s in samples]
            if not any(sample.labels for sample in samples):
                raise DataError(f"{dataset.origin}: the {options.task} split has no object of --classes")
        images = ImageStore(samples, None if predictor.needs_originals else predictor.max_size)
        return cls(predictor, images, options, tuple(names), class_ids, distributed)

    def batches(self, indices: Sequence[int]) -> Iterator[PredictedBatch]:
        """This process's shard of the images with these indices."""
        predictor = self.predictor
        letterboxes = {index: predictor.letterbox(self.images.samples[index].size) for index in indices}
        groups = predictor.batches(list(letterboxes.values()), self.options.batch_size)
        batches = self.distributed.shard([[indices[i] for i in group] for group in groups])

        def load(batch: list[int]) -> tuple[list[int], list[np.ndarray]]:
            return batch, [self.images[index] for index in batch]

        def predict(loaded: tuple[list[int], list[np.ndarray]]) -> PredictedBatch:
            batch, images = loaded
            predictions = predictor.forward(images, [letterboxes[index] for index in batch])
            return PredictedBatch(batch, predictions, predictor.decode(predictions))

        loading = map_ahead(load, batches, min(self.options.workers, core_count()))
        quiet = None if self.distributed.is_main_process else True
        with tqdm(total=sum(map(len, batches)), desc="Validating", unit="img", leave=False, disable=quiet) as bar:
            for predicted in predictor.map_batches(predict, loading, len(batches)):
                yield predicted
                bar.update(len(predicted.indices))

    def run(
        self,
        on_batch: Callable[[PredictedBatch], None] | None = None,
        on_image: Callable[[ScoredImage], None] | None = None,
    ) -> Scores:
        """Score every image. The callbacks see those of this process."""
        evaluator = DetectionEvaluator(self.names)
        for batch in self.batches(range(len(self.images))):
            for index, detections in zip(batch.indices, batch.detections, strict=True):
                scored = self._renumbered(index, detections)
                sample = self.images.samples[index]
                evaluator.process(
                    scored.detections, sample.labels, sample.crowds, sample.difficult, index, scored.shown
                )
                if on_image:
                    on_image(scored)
            if on_batch:
                on_batch(batch)
        evaluator.records = self.distributed.gather(evaluator.records)
        return evaluator.evaluate()

    def _renumbered(self, index: int, detections: Detections) -> ScoredImage:
        shown = self.predictor.shown_by_default(detections)
        if self.names == self.predictor.names:
            return ScoredImage(index, detections, shown)
        detections = detections.renumbered(self.class_ids, self.names)
        named = detections.class_id < len(self.names)
        return ScoredImage(index, detections[named], shown[named])
