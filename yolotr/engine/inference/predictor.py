"""The one path from images to detections, for `load()`, detect.py and val.py.

image -> Backend (boxes, NMS, class logits) -> CropClassifier -> label decoding -> Detections
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Self, TypeVar

import numpy as np

from yolotr.config.options import DEFAULT_CONFIDENCE, DEFAULT_IOU, PredictOptions
from yolotr.engine.inference.augment import forward_augmented
from yolotr.engine.inference.backends.base import Backend
from yolotr.engine.inference.crops import CropClassifier, Refinement, classify_whole_images
from yolotr.engine.inference.labels import LabelDecoder, resolve_classes
from yolotr.engine.inference.postprocess import NMSConfig
from yolotr.engine.inference.predictions import RawPredictions
from yolotr.engine.inference.tiling import merge_views, tile_regions
from yolotr.engine.inference.timing import StageTimer
from yolotr.io.images import crop, read_image
from yolotr.ops.boxes import extent
from yolotr.ops.groups import first_occurrences
from yolotr.ops.letterbox import Letterbox, round_up
from yolotr.ops.nms import suppress
from yolotr.structures import Detections
from yolotr.system.parallel import core_count, map_ahead
from yolotr.taxonomy import Taxonomy

T = TypeVar("T")
R = TypeVar("R")

BOX_OPTIONS = ("imgsz", "iou_thres", "agnostic_nms", "augment", "tile")
"""Those that need a detector."""
LOOKAHEAD_IMAGES = 128
_LOOKAHEAD_BYTES = 256 << 20
_CPU_BATCH_PIXELS = 640 * 640
"""Beyond this, a batch falls out of a CPU's caches and gets slower."""
_GPU_BATCH_PIXELS = 32 * 640 * 640


class Predictor:
    """A detector, a crop classifier, or one behind the other, with label decoding at the end.

    Args:
        backend: finds the boxes. Without one, the classifier names whole images.
        options: thresholds, sizes and filters. Those of the device have been applied to the stages already.
        classifier: names the boxes again, from the original image.
        scoring: run a YOLOv5 head as YOLOv5 validates it: with a grey border, and each box listed under every class
            that passes. An exclusive head is scored on exactly what it detects.
        taxonomy: a data set's levels, which add to the model's.

    Example:
        >>> predictor = Predictor(TorchBackend(load_detector("best.pt"), options), options)
        >>> (detections,) = predictor.predict([read_image(Path("car.jpg"))])
    """

    def __init__(
        self,
        backend: Backend | None,
        options: PredictOptions,
        classifier: CropClassifier | None = None,
        scoring: bool = False,
        taxonomy: Taxonomy | None = None,
    ) -> None:
        self.backend = backend
        self.classifier = classifier
        self.options = options
        self.scoring = scoring
        self.timer = StageTimer()
        self.refinement = None
        if backend and classifier:
            self.refinement = Refinement(backend.metadata, classifier, options, scoring)
            self.metadata = self.refinement.metadata
            self.classes = self.refinement.classes
            self.nms = self.refinement.detector_nms
        else:
            self.metadata = self._first_stage.metadata
            self.classes = resolve_classes(options.classes, self.metadata.names)
            self.nms = NMSConfig.of(options, self.classes, self.metadata.exclusive, scoring)
        if not backend:
            options.refuse(BOX_OPTIONS, "this head names whole pictures")
        self.decoder = LabelDecoder(self.metadata, options, taxonomy)
        size = options.imgsz or (self.metadata.imgsz,)
        self.max_size = round_up(size[0], self.metadata.stride), round_up(size[-1], self.metadata.stride)

    @property
    def names(self) -> tuple[str, ...]:
        return self.metadata.names

    @property
    def runs_on(self) -> str:
        """The device and the precision, for people."""
        return str(self._first_stage)

    @property
    def needs_originals(self) -> bool:
        """Whether it cuts crops or tiles, so that an image must not be shrunk beforehand."""
        return bool(self.classifier or self.options.tile)

    @property
    def _first_stage(self) -> Backend | CropClassifier:
        stage = self.backend or self.classifier
        assert stage
        return stage

    def with_options(self, options: PredictOptions, taxonomy: Taxonomy | None = None) -> Self:
        """The same stages, on the same device."""
        return type(self)(self.backend, options, self.classifier, self.scoring, taxonomy)

    def predict(self, images: Sequence[np.ndarray]) -> list[Detections]:
        """The detections of each (H, W, 3) uint8 RGB image, in its own pixels."""
        letterboxes = [self.letterbox(image.shape[:2]) for image in images]
        batches = self.batches(letterboxes)

        def predict_batch(batch: list[int]) -> list[Detections]:
            return self.decode(self.forward([images[i] for i in batch], [letterboxes[i] for i in batch]))

        by_index: dict[int, Detections] = {}
        for batch, detections in zip(batches, self.map_batches(predict_batch, batches, len(batches)), strict=True):
            by_index.update(zip(batch, detections, strict=True))
        return [by_index[i] for i in range(len(images))]

    def stream(
        self, items: Iterable[T], image_of: Callable[[T], np.ndarray], live: bool = False
    ) -> Iterator[tuple[T, Detections]]:
        """Each item with its detections, in order. Unless `live`, it reads ahead to make batches."""
        waiting: list[T] = []
        waiting_bytes = 0
        for item in items:
            waiting.append(item)
            waiting_bytes += image_of(item).nbytes
            if live or len(waiting) == LOOKAHEAD_IMAGES or waiting_bytes >= _LOOKAHEAD_BYTES:
                yield from zip(waiting, self.predict(list(map(image_of, waiting))), strict=True)
                waiting = []
                waiting_bytes = 0
        yield from zip(waiting, self.predict(list(map(image_of, waiting))), strict=True)

    def stream_files(self, paths: Iterable[Path]) -> Iterator[tuple[np.ndarray, Detections]]:
        """Each file's image with its detections, in order."""
        return self.stream(map_ahead(read_image, paths, core_count()), lambda image: image)

    def forward(self, images: Sequence[np.ndarray], letterboxes: Sequence[Letterbox]) -> RawPredictions:
        """All stages but label decoding, on one of `batches`. Boxes are in the pixels of the original images."""
        if not self.backend:
            assert self.classifier
            with self.timer("head"):
                return classify_whole_images(images, self.classifier, self.nms)
        predictions = self._detect(images, letterboxes)
        if self.options.tile:
            predictions = self._with_tiles(images, predictions, self.options.tile)
        if not self.refinement:
            return predictions
        with self.timer("head"):
            return self.refinement(images, predictions)

    def _detect(self, images: Sequence[np.ndarray], letterboxes: Sequence[Letterbox]) -> RawPredictions:
        assert self.backend
        with self.timer("preprocess"):
            canvases = np.stack([fit.apply(image) for image, fit in zip(images, letterboxes, strict=True)])
        with self.timer("inference"):
            if self.options.augment:
                predictions = forward_augmented(self.backend, canvases, self.nms)
            else:
                predictions = self.backend.forward(canvases, self.nms)
        with self.timer("postprocess"):
            boxes = np.empty_like(predictions.boxes)
            for rows, letterbox in zip(predictions.rows_by_image(), letterboxes, strict=True):
                boxes[rows] = letterbox.to_original(predictions.boxes[rows])
            return replace(predictions, boxes=boxes)

    def _with_tiles(self, images: Sequence[np.ndarray], whole: RawPredictions, side: int) -> RawPredictions:
        merged = []
        for index, (image, rows) in enumerate(zip(images, whole.rows_by_image(), strict=True)):
            size = image.shape[:2]
            views = [whole[rows]]
            regions = [np.tile(extent(size) * (0, 0, 1, 1), (len(rows), 1))]
            tiles = tile_regions(size, side)
            letterboxes = [self.letterbox((min(side, size[0]), min(side, size[1])))] * len(tiles)
            for batch in self.batches(letterboxes):
                view = self._detect([crop(image, tile) for tile in tiles[batch]], letterboxes[: len(batch)])
                regions.append(tiles[batch][view.image_index].astype(np.float32))
                boxes = view.boxes + regions[-1][:, [0, 1, 0, 1]]
                views.append(replace(view, boxes=boxes, image_index=np.full(len(view), index)))
            with self.timer("postprocess"):
                by_class = not (self.nms.agnostic or self.metadata.exclusive)
                merged.append(merge_views(RawPredictions.join(views), np.vstack(regions), size, self.nms, by_class))
        predictions = RawPredictions.join(merged)
        return predictions.best(np.ones(len(predictions), bool), self.nms.max_det)

    def decode(self, predictions: RawPredictions) -> list[Detections]:
        with self.timer("postprocess"):
            return self.decoder(predictions)

    def letterbox(self, size: tuple[int, int]) -> Letterbox:
        """How an image of this (height, width) goes into the detector."""
        border = self.metadata.stride // 2 if self.nms.multi_label else 0
        return Letterbox.fit(size, self.max_size, self.metadata.stride, border)

    def batches(self, letterboxes: Sequence[Letterbox], max_images: int = LOOKAHEAD_IMAGES) -> list[list[int]]:
        """Indices grouped by canvas. An image is never padded to suit others, so they cannot change its result."""
        by_canvas = defaultdict(list)
        for index, letterbox in enumerate(letterboxes):
            by_canvas[letterbox.canvas].append(index)
        max_pixels = _GPU_BATCH_PIXELS if self.backend and not self.backend.on_cpu else _CPU_BATCH_PIXELS
        batches = []
        for canvas, indices in by_canvas.items():
            size = max(min(max_pixels // math.prod(canvas), max_images), 1)
            batches += [indices[start : start + size] for start in range(0, len(indices), size)]
        return batches

    def map_batches(self, work: Callable[[T], R], batches: Iterable[T], count: int) -> Iterator[R]:
        """`work` on `count` batches, in order: side by side on inference streams, if they would all be filled."""
        streams = self.backend.streams() if self.backend and not self.classifier and count > 1 else None
        concurrency = streams.count if streams and count >= streams.count else 1
        self.timer.concurrency = concurrency
        return map_ahead(work, batches, concurrency if concurrency > 1 else 0, streams)

    def attention(self, image: np.ndarray, boxes: np.ndarray) -> np.ndarray:
        """(N, h, w) where the last stage looked for each of (N, 4) boxes. 1 is an even share of attention."""
        if self.classifier:
            return self.classifier.attention(image, boxes)
        assert self.backend
        return self.backend.attention(image, self.letterbox(image.shape[:2]), boxes)

    def shown_by_default(self, detections: Detections) -> np.ndarray:
        """(N,) which of an image's detections for scoring detect.py would show without any flag."""
        if self.metadata.exclusive:
            return detections.objectness > DEFAULT_CONFIDENCE
        presence = detections.confidence
        if self.refinement:
            classified = np.isin(detections.class_id, self.refinement.classifier_ids)
            presence = np.where(classified, detections.objectness, presence)
        rows = first_occurrences(detections.boxes)
        rows = rows[presence[rows] > DEFAULT_CONFIDENCE]
        shown = np.zeros(len(detections), bool)
        shown[rows[suppress(detections.boxes[rows], presence[rows], DEFAULT_IOU, detections.class_id[rows])]] = True
        return shown
