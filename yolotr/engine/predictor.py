"""A detector's one path from pictures to detections, for `load()`, detect.py and val.py. It does not need torch."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Protocol, TypeVar

import cv2
import numpy as np

from yolotr.config.options import DEFAULT_CONFIDENCE, DEFAULT_IOU, DEFAULT_MAX_DET, YOLOV5_VAL_IOU, PredictOptions
from yolotr.engine.finder import LOOKAHEAD_PICTURES, Finder
from yolotr.engine.naming import Naming, chosen_classes
from yolotr.engine.postprocess import (
    Candidates,
    Selection,
    independent_classes,
    one_class_each,
    rows_by_picture,
    shortlist,
)
from yolotr.metadata import Calibration
from yolotr.ops.groups import first_of_each
from yolotr.ops.letterbox import GREY, Letterbox, resize, round_up
from yolotr.ops.nms import suppress
from yolotr.structures import Detections
from yolotr.system.parallel import map_ahead
from yolotr.system.streams import InferenceStreams
from yolotr.taxonomy import Taxonomy

B = TypeVar("B")
R = TypeVar("R")

_CPU_BATCH_PIXELS = 640 * 640
"""Beyond this, a batch falls out of a CPU's caches and gets slower."""
_GPU_BATCH_PIXELS = 32 * 640 * 640
_AUGMENTED_VIEWS = ((0.83, True), (0.67, False))


@dataclass(frozen=True)
class Description:
    """What prediction needs to know of a detector, apart from its weights."""

    names: tuple[str, ...]
    imgsz: int
    stride: int
    exclusive: bool
    levels: Taxonomy
    calibration: Calibration
    category_ids: tuple[int, ...] | None


class Look(NamedTuple):
    """A network's result. `lists` are the pictures' shortlists if it made them, and `output` is a torch head's."""

    candidates: Candidates
    lists: list[tuple[np.ndarray, np.ndarray]] | None = None
    output: Any = None


class Network(Protocol):
    """A checkpoint or an export, ready to run. `lanes` gives the threads on which batches can run side by side."""

    about: Description
    on_cpu: bool

    @property
    def lanes(self) -> Callable[[], InferenceStreams] | None: ...

    def look(self, canvases: np.ndarray, rule: Selection) -> Look:
        """At (B, H, W, 3) uint8 pictures."""


class Predictor(Finder):
    """A detector.

    For `scoring`, a YOLOv5 head is run as YOLOv5 validates it: with a grey border, and each box listed under every
    class that passes. An exclusive head is scored on exactly what it detects.
    """

    def __init__(self, network: Network, options: PredictOptions, scoring: bool = False) -> None:
        self.network, self.about, self.lanes, self.scoring = network, network.about, network.lanes, scoring
        super().__init__(options, str(network))

    def configure(self, options: PredictOptions) -> None:
        about = self.about
        self.classes = chosen_classes(options.classes, about.names)
        self.naming = self.own_naming = Naming(
            about.names, about.levels, about.calibration, options, about.category_ids
        )
        self.augment = options.augment
        size = options.imgsz or (about.imgsz,)
        self.limit = round_up(size[0], about.stride), round_up(size[-1], about.stride)
        threshold = DEFAULT_CONFIDENCE if options.conf_thres is None else options.conf_thres
        # By default an object that is surely there is shown, even if look-alike classes share its probability.
        confidence = 0.0 if options.conf_thres is None and about.exclusive else threshold
        every_class = self.scoring and not about.exclusive
        self.border = about.stride // 2 if every_class else 0
        iou = (YOLOV5_VAL_IOU if every_class else DEFAULT_IOU) if options.iou_thres is None else options.iou_thres
        most = options.max_det or DEFAULT_MAX_DET
        self.rule = Selection(threshold, confidence, iou, most, self.classes, options.agnostic_nms, every_class)

    def presence(self, found: Detections) -> np.ndarray:
        """(N,) what the default threshold applies to."""
        return found.objectness if self.about.exclusive else found.confidence

    def shown_by_default(self, found: Detections) -> np.ndarray:
        """(N,) which of the detections for scoring detect.py would show without any flag."""
        presence = self.presence(found)
        if self.about.exclusive:
            return presence > DEFAULT_CONFIDENCE
        rows = first_of_each(found.boxes)
        rows = rows[presence[rows] > DEFAULT_CONFIDENCE]
        shown = np.zeros(len(found), bool)
        shown[rows[suppress(found.boxes[rows], presence[rows], DEFAULT_IOU, found.class_id[rows])]] = True
        return shown

    @property
    def model(self) -> Any:
        """The torch module, as it runs."""
        return self.network.model  # type: ignore[attr-defined]

    def letterbox(self, size: tuple[int, int]) -> Letterbox:
        return Letterbox.fit(size, self.limit, self.about.stride, self.border)

    def batches(self, frames: Sequence[Letterbox], most: int = LOOKAHEAD_PICTURES) -> list[list[int]]:
        """Indices grouped by canvas. A picture is never padded to suit others, so they cannot change its result."""
        groups = defaultdict(list)
        for index, frame in enumerate(frames):
            groups[frame.canvas].append(index)
        budget = _CPU_BATCH_PIXELS if self.network.on_cpu else _GPU_BATCH_PIXELS
        batches = []
        for canvas, indices in groups.items():
            size = max(min(budget // math.prod(canvas), most), 1)
            batches += [indices[start : start + size] for start in range(0, len(indices), size)]
        return batches

    def each(self, work: Callable[[B], R], batches: Iterable[B], count: int) -> Iterator[R]:
        """`work` on `count` batches, in order: side by side if the network has lanes and they would all be filled."""
        lanes = self.lanes() if self.lanes and count > 1 else None
        self.parallel = lanes.count if lanes and count >= lanes.count else 1
        return map_ahead(work, batches, self.parallel if self.parallel > 1 else 0, lanes)

    def run(self, images: Sequence[np.ndarray], frames: Sequence[Letterbox]) -> tuple[list[Detections], Any]:
        """One batch from `batches`: its detections in the original pictures' pixels, and a torch head's output."""
        with self.timing("preprocess"):
            canvases = np.stack([frame.apply(image) for image, frame in zip(images, frames, strict=True)])
        found, output = self._look(canvases)
        if self.augment:
            views = [self._look_again(canvases, scale, mirror) for scale, mirror in _AUGMENTED_VIEWS]
            found = [self._merge(parts) for parts in zip(found, *views, strict=True)]
        with self.timing("postprocess"):
            for each, frame in zip(found, frames, strict=True):
                each.boxes[:] = frame.to_original(each.boxes)
        return found, output

    def find(self, images: Sequence[np.ndarray]) -> list[Detections]:
        frames = [self.letterbox(image.shape[:2]) for image in images]
        batches = self.batches(frames)

        def run(batch: list[int]) -> list[Detections]:
            return self.run([images[i] for i in batch], [frames[i] for i in batch])[0]

        results = self.each(run, batches, len(batches))
        found = {i: d for batch, own in zip(batches, results, strict=True) for i, d in zip(batch, own, strict=True)}
        return [found[i] for i in range(len(images))]

    def heat_maps(self, image: np.ndarray, found: Detections) -> np.ndarray:
        from yolotr.engine.attention import detector_attention

        return detector_attention(self.network, self.letterbox(image.shape[:2]), image, found.boxes)

    def _look(self, canvases: np.ndarray) -> tuple[list[Detections], Any]:
        with self.timing("inference"):
            candidates, lists, output = self.network.look(canvases, self.rule)
        with self.timing("postprocess"):
            pictures = rows_by_picture(candidates.picture, len(canvases))
            if not self.about.exclusive:
                return [independent_classes(candidates, own, self.own_naming, self.rule) for own in pictures], output
            if lists is None:
                chosen = (shortlist(candidates.boxes[own], candidates.objectness[own], self.rule) for own in pictures)
                lists = [(own[best], own[rivals]) for own, (best, rivals) in zip(pictures, chosen, strict=True)]
            return one_class_each(candidates, lists, self.own_naming, self.rule), output

    def _look_again(self, canvases: np.ndarray, scale: float, mirror: bool) -> list[Detections]:
        height, width = canvases.shape[1:3]
        high, wide = round(height * scale), round(width * scale)
        padding = 0, -high % self.about.stride, 0, -wide % self.about.stride
        views = (resize(cv2.flip(canvas, 1) if mirror else canvas, (high, wide)) for canvas in canvases)
        padded = np.stack([cv2.copyMakeBorder(view, *padding, cv2.BORDER_CONSTANT, value=GREY) for view in views])
        gain = np.array([width / wide, height / high] * 2, np.float32)

        def restore(boxes: np.ndarray) -> np.ndarray:
            if mirror:
                boxes = np.stack([wide - boxes[:, 2], boxes[:, 1], wide - boxes[:, 0], boxes[:, 3]], 1)
            return boxes * gain

        return [replace(found, boxes=restore(found.boxes)) for found in self._look(padded)[0]]

    def _merge(self, views: Sequence[Detections]) -> Detections:
        found, rule = Detections.join(views), self.rule
        class_id = None if rule.agnostic or self.about.exclusive else found.class_id
        return found[suppress(found.boxes, found.confidence, rule.iou, class_id, rule.most)]
