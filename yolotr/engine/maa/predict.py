"""Prediction with an MAA head: one label a picture, or a new label for a detector's boxes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import torch

from yolotr.checkpoints.store import HeadCheckpoint
from yolotr.config.options import DEFAULT_MAX_DET, DEFAULT_VAL_MAX_DET, PredictOptions
from yolotr.engine.attention import heat_size, part_of
from yolotr.engine.finder import Finder
from yolotr.engine.maa.atlas import Judge, Verdicts
from yolotr.engine.maa.embedder import Embedder
from yolotr.engine.maa.evidence import explain
from yolotr.engine.maa.fusion import TokenSet
from yolotr.engine.maa.modalities import Scene
from yolotr.engine.maa.parts import restore_embedder
from yolotr.engine.maa.pretrained import ImageEncoder
from yolotr.engine.naming import Naming, chosen_classes
from yolotr.engine.postprocess import Selection, ranked
from yolotr.engine.predictor import Network, Predictor
from yolotr.errors import ConfigError
from yolotr.io.images import crop
from yolotr.metadata import Calibration
from yolotr.ops.boxes import extent, sides
from yolotr.ops.letterbox import Letterbox
from yolotr.ops.nms import suppress
from yolotr.structures import Detections
from yolotr.system.devices import DeviceConfig
from yolotr.taxonomy import Taxonomy, car_taxonomy, merge_taxonomies

FAINT = 0.05
"""A box below this is not worth a pass of the encoders. Only val.py's low threshold lets such boxes through."""
_CROPS_AT_ONCE = 16
BOX_OPTIONS = ("imgsz", "iou_thres", "agnostic_nms", "augment")


@dataclass(frozen=True)
class Namer:
    """A head on one device. Pictures and crops take the same path, so a crop scores the same alone as in a picture.

    The last attributes are those of a `HeadCheckpoint`.
    """

    embedder: Embedder
    judge: Verdicts
    widths: dict[str, int]
    names: tuple[str, ...]
    levels: Taxonomy
    calibration: Calibration
    refine: tuple[str, ...]
    sure: float | None

    @classmethod
    def of(cls, head: HeadCheckpoint, options: PredictOptions) -> Self:
        runtime = DeviceConfig.select(options.device, options.precision, options.half)
        judge = Judge(head.fusion, head.atlas, head.calibration).to(runtime.device)
        rest = head.names, head.levels, head.calibration, head.refine, head.sure
        return cls(restore_embedder(head, runtime), judge, judge.widths, *rest)

    @torch.inference_mode()
    def __call__(self, images: Sequence[np.ndarray], explained: bool) -> tuple[np.ndarray, np.ndarray, list[Any]]:
        """(N, classes) probabilities, (N,) familiarity, and if asked the evidence for each answer."""
        parts, evidence = [(torch.empty(0, len(self.names)), torch.empty(0))], []
        for start in range(0, len(images), _CROPS_AT_ONCE):
            scenes = [Scene(image, image) for image in images[start : start + _CROPS_AT_ONCE]]
            tokens = {name: self.embedder.encode(name, scenes) for name in self.widths}
            logits, scores = self.judge(
                {n: TokenSet.pad([t.values for t in tokens[n]], w) for n, w in self.widths.items()}
            )
            parts.append((logits.softmax(1).cpu(), scores.cpu()))
            each = ({name: sets[i] for name, sets in tokens.items()} for i in range(len(scenes)))
            evidence += [explain(self.judge, self.widths, one) if explained else None for one in each]
        probabilities, standing = (torch.cat(column).numpy() for column in zip(*parts, strict=True))
        return probabilities, self.calibration.familiarity(standing), evidence

    def heat_maps(self, image: np.ndarray, boxes: np.ndarray) -> np.ndarray:
        """(N, h, w) over the picture: the attention with which the first picture encoder pools each box's patches."""
        encoders = [model for model in self.embedder.toolkit.models.values() if isinstance(model, ImageEncoder)]
        size, heat = heat_size(image.shape), []
        for box in boxes:
            if (pooled := encoders[0].attention(crop(image, box)) if encoders else None) is None:
                raise ConfigError("attention is shown for a -tr checkpoint or a SigLIP head, not for this head")
            picture = (extent(image.shape[:2]) * (0, 0, 1, 1) - np.tile(box[:2], 2)) / np.tile(
                sides(box[None])[0] + 1e-3, 2
            )
            heat.append(part_of(pooled[None] * pooled.numel(), picture, size)[0].numpy())
        return np.array(heat, np.float32).reshape(-1, *size)


class Classifier(Finder):
    """One label a picture, given as one detection whose box is the picture."""

    def __init__(self, namer: Namer, options: PredictOptions) -> None:
        self.namer = namer
        super().__init__(options, str(namer.embedder.toolkit.runtime))

    def configure(self, options: PredictOptions) -> None:
        options.refuse(BOX_OPTIONS, "this head names whole pictures")
        self.classes = chosen_classes(options.classes, self.namer.names)
        self.naming = Naming(self.namer.names, self.namer.levels, self.namer.calibration, options)
        self.rule = Selection(0, options.conf_thres or 0, 1, 1, self.classes)

    def find(self, images: Sequence[np.ndarray]) -> list[Detections]:
        with self.timing("head"):
            probabilities, familiarity, evidence = self.namer(images, explained=True)
        corners = np.array([extent(image.shape[:2]) * (0, 0, 1, 1) for image in images], np.float32).reshape(-1, 4)
        found = self.naming(corners, np.ones(len(images), np.float32), probabilities, familiarity)
        found.evidence[:] = evidence
        return [one[ranked(one, self.rule)] for one in (found[index] for index in range(len(images)))]

    def heat_maps(self, image: np.ndarray, found: Detections) -> np.ndarray:
        return self.namer.heat_maps(image, found.boxes)


class Refiner(Predictor):
    """A detector whose boxes of the classes `namer.refine` are named by the head. New classes follow the detector's.

    The detector's other boxes come out exactly as they do without the head.
    """

    def __init__(self, network: Network, namer: Namer, options: PredictOptions, scoring: bool = False) -> None:
        self.namer = namer
        known = network.about.names
        self.all_names = (*known, *(name for name in namer.names if name not in known))
        ids = {name: i for i, name in enumerate(self.all_names)}
        self.head_ids = np.array([ids[name] for name in namer.names])
        self.refined = np.isin(known, namer.refine)
        # Such as `car`: the head gives its boxes other classes.
        self.replaced = np.setdiff1d(np.flatnonzero(self.refined), self.head_ids)
        self.merges = bool(len(self.replaced)) or not network.about.exclusive
        super().__init__(network, options, scoring)
        self.lanes = None

    def configure(self, options: PredictOptions) -> None:
        about, namer = self.about, self.namer
        self.chosen = chosen_classes(options.classes, self.all_names)
        super().configure(replace(options, classes=None))
        self.own_naming.keep_all = True
        levels = merge_taxonomies(self.own_naming.levels, namer.levels or car_taxonomy(namer.names))
        category_ids = about.category_ids if self.all_names == about.names else None
        self.naming = Naming(self.all_names, levels, namer.calibration, options, category_ids)

        # The thresholds, the classes and the count apply to the head's answers, so the detector must let more through.
        self.final = replace(self.rule, confidence=options.conf_thres or 0)
        share = 1 if self.scoring else self.refined.sum()
        self.rule = replace(self.rule, confidence=0 if about.exclusive else self.rule.confidence / share)
        if self.merges:
            self.rule = replace(self.rule, most=max(self.rule.most, DEFAULT_VAL_MAX_DET))
        if self.chosen is not None:
            wants_head = np.isin(self.chosen, [*self.replaced, *self.head_ids]).any()
            self.classes = (
                *self.chosen,
                *(self.head_ids.tolist() if np.isin(self.chosen, self.replaced).any() else ()),
            )
            sources = (*self.chosen, *(np.flatnonzero(self.refined).tolist() if wants_head else ()))
            self.rule = replace(self.rule, classes=sources, most=max(self.rule.most, DEFAULT_MAX_DET))

    @property
    def tells_unknown(self) -> bool:
        return bool(self.namer.calibration.scores or self.about.calibration.scores)

    def presence(self, found: Detections) -> np.ndarray:
        return np.where(np.isin(found.class_id, self.head_ids), found.objectness, super().presence(found))

    def run(self, images: Sequence[np.ndarray], frames: Sequence[Letterbox]) -> tuple[list[Detections], Any]:
        detections, output = super().run(images, frames)
        with self.timing("head"):
            return [self._relabel(image, found) for image, found in zip(images, detections, strict=True)], output

    def heat_maps(self, image: np.ndarray, found: Detections) -> np.ndarray:
        return self.namer.heat_maps(image, found.boxes)

    def _relabel(self, image: np.ndarray, found: Detections) -> Detections:
        found = self._once_each(found)
        ours = self.refined[found.class_id]
        # The probability that a box is of any refined class is what the head shares out.
        among = 1 if self.refined.all() else np.minimum(found.top_probabilities[:, self.refined].sum(1), 1)
        presence = np.where(ours, found.objectness * among, found.confidence)
        present = np.ones(len(found), bool) if self.about.exclusive else presence > self.final.objectness
        asked = ours & present & (presence >= FAINT)
        if self.namer.sure is not None:
            asked &= (found.top_probabilities.max(1) < self.namer.sure) | found.unknown
        crops = [crop(image, box) for box in found.boxes[asked]]
        answers, familiar, evidence = self.namer(crops, explained=not self.scoring)

        probabilities = np.zeros((len(found), len(self.names)), np.float32)
        probabilities[~asked, : len(self.refined)] = found.top_probabilities[~asked]
        probabilities[np.ix_(asked, self.head_ids)] = answers
        class_id, familiarity = found.class_id.copy(), found.familiarity.copy()
        class_id[asked] = self.head_ids[answers.argmax(1)]
        familiarity[asked] = familiar
        objectness = np.where(asked, presence, found.objectness)
        named = self.naming(found.boxes, objectness, probabilities, familiarity, class_id)
        named.evidence[asked] = evidence

        # Two overlapping boxes that the detector told apart are one object if the head gives them one name.
        rows = np.flatnonzero(ours & present)
        kept = present & ~ours
        kept[rows[suppress(named.boxes[rows], named.confidence[rows], self.rule.iou, class_id[rows])]] = True
        if self.chosen is not None:
            kept &= np.isin(class_id, self.chosen) | np.isin(found.class_id, np.intersect1d(self.chosen, self.replaced))
        named = named[kept]
        return named[ranked(named, self.final)[: self.final.most]]

    def _once_each(self, found: Detections) -> Detections:
        """A vehicle that was boxed as a car and as a truck is one object to name."""
        if not self.merges:
            return found
        ours = self.refined[found.class_id]
        rows = np.flatnonzero(ours)
        kept = ~ours
        kept[rows[suppress(found.boxes[rows], found.confidence[rows], self.rule.iou)]] = True
        return found[kept]
