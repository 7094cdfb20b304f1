"""Prediction with an MAA head: one label a picture, or a new label for a detector's boxes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from torch import Tensor

from yolotr.checkpoints.store import Checkpoint, HeadCheckpoint
from yolotr.config.options import PredictOptions
from yolotr.engine.finder import Finder
from yolotr.engine.maa.modalities import Scene, Tokens
from yolotr.engine.maa.parts import restore_embedder
from yolotr.engine.postprocess import detections_of, suppress
from yolotr.engine.predictor import Predictor
from yolotr.nn.fusion import TokenSet
from yolotr.nn.heads import HeadOutput
from yolotr.ops.boxes import extent
from yolotr.ops.images import crop
from yolotr.ops.letterbox import Letterbox
from yolotr.ops.runtime import Runtime
from yolotr.structures import Detections

FAINT = 0.05
"""A box below this is not worth a pass of the encoders. Only val.py's low threshold lets such boxes through."""
_CROPS_AT_ONCE = 16


class Namer:
    """A head on one device. Pictures and crops take the same path, so a crop scores the same alone as in a picture."""

    def __init__(self, head: HeadCheckpoint, runtime: Runtime) -> None:
        self.embedder = restore_embedder(head, runtime)
        self.fusion = head.fusion.to(runtime.device).eval()

    @torch.inference_mode()
    def __call__(self, images: Sequence[np.ndarray], explain: bool) -> tuple[Tensor, list[dict[str, Any] | None]]:
        """(N, classes) probabilities on the CPU, and if asked the evidence for each answer."""
        probabilities, evidence = [torch.empty(0, self.fusion.classifier.out_features)], []
        for start in range(0, len(images), _CROPS_AT_ONCE):
            scenes = [Scene(image, image) for image in images[start : start + _CROPS_AT_ONCE]]
            tokens = {name: self.embedder.encode(name, scenes) for name in self.fusion.widths}
            probabilities.append(self.fusion(self._sets(tokens)).softmax(1).cpu())
            each = ({name: [sets[i]] for name, sets in tokens.items()} for i in range(len(scenes)))
            evidence += [self._explain(one) if explain else None for one in each]
        return torch.cat(probabilities), evidence

    def _sets(self, tokens: Mapping[str, Sequence[Tokens]]) -> dict[str, TokenSet]:
        return {name: TokenSet.pad([t.values for t in tokens[name]], w) for name, w in self.fusion.widths.items()}

    def _explain(self, tokens: Mapping[str, Sequence[Tokens]]) -> dict[str, Any]:
        """How much the answer's lead over its runner-up rests on each modality and token of one picture.

        The lead is measured with that part alone, and weighed by the part's share of the pooling. That is an exact
        split while the encoder layers do nothing, and leaves out what tokens add to each other.
        """
        sets = self._sets(tokens)
        counts = [each.real.shape[1] for each in sets.values()]
        total = sum(counts)
        owner = torch.eye(len(counts), dtype=torch.bool).repeat_interleave(torch.tensor(counts), 1)
        shown = torch.cat([owner.any(0, keepdim=True), owner, torch.eye(total, dtype=torch.bool)])
        variants = {
            name: TokenSet(each.values.expand(len(shown), -1, -1), real)
            for (name, each), real in zip(sets.items(), shown.split(counts, 1), strict=True)
        }
        logits = self.fusion(variants).cpu()
        ranked = logits[0].argsort(descending=True)[:2]
        effects = ((logits[:, ranked[0]] - logits[:, ranked[-1]]) * shown.sum(1) / max(total, 1))[1:]
        of_modalities, of_tokens = effects.split([len(counts), total])
        shares = of_modalities.clamp(min=0).abs() / of_modalities.clamp(min=0).sum().clamp(min=1e-9)
        return {
            name: {
                "share": round(share, 3),
                "effect": round(effect, 3),
                "tokens": [
                    {**a, "effect": round(e, 3)} for a, e in zip(tokens[name][0].about, own.tolist(), strict=True)
                ],
            }
            for name, share, effect, own in zip(
                sets, shares.tolist(), of_modalities.tolist(), of_tokens.split(counts), strict=True
            )
        }


def _filtered(found: Detections, options: PredictOptions) -> Detections:
    keep = found.confidence > (options.conf_thres or 0)
    if options.classes is not None:
        keep &= np.isin(found.class_id, options.classes)
    found = found[keep]
    return found[np.argsort(-found.confidence, kind="stable")[: options.max_det]]


class Classifier(Finder):
    """One label a picture, given as one detection whose box is the picture."""

    def __init__(self, head: HeadCheckpoint, options: PredictOptions) -> None:
        super().__init__(head.names, options)
        self.options, self.namer = options, Namer(head, self.runtime)

    def find(self, images: Sequence[np.ndarray]) -> list[Detections]:
        with self.timing("head"):
            probabilities, evidence = self.namer(images, explain=True)
        corners = np.array([extent(image.shape[:2]) * (0, 0, 1, 1) for image in images], np.float32).reshape(-1, 4)
        found = detections_of(
            torch.from_numpy(corners), torch.ones(len(images)), probabilities, probabilities.argmax(1), self.names
        )
        found = replace(found, evidence=np.array(evidence, object))
        return [_filtered(found[index], self.options) for index in range(len(images))]


class Refiner(Predictor):
    """A detector whose boxes of the classes `head.refine` are named by the head. New classes follow the detector's."""

    def __init__(self, head: HeadCheckpoint, options: PredictOptions, scoring: bool = False) -> None:
        assert isinstance(head.detector, Checkpoint)
        super().__init__(head.detector, replace(options, classes=None))
        known = self.model.names
        self.names = (*known, *(name for name in head.names if name not in known))
        self.check_classes(options)
        self.options, self.explain, self.sure = options, not scoring, head.sure
        self.namer = Namer(head, self.runtime)
        self.refined = [i for i, name in enumerate(known) if name in head.refine]
        ids = {name: i for i, name in enumerate(self.names)}
        self.head_ids = torch.tensor([ids[name] for name in head.names])

    def run(self, images: Sequence[np.ndarray], frames: Sequence[Letterbox]) -> tuple[list[Detections], HeadOutput]:
        detections, output = super().run(images, frames)
        with self.timing("head"):
            return [self._relabel(image, found) for image, found in zip(images, detections, strict=True)], output

    def _relabel(self, image: np.ndarray, found: Detections) -> Detections:
        # A vehicle that was boxed as a car and as a truck is one object to name.
        ours = np.isin(found.class_id, self.refined)
        kept = suppress(
            torch.from_numpy(found.boxes[ours]), torch.from_numpy(found.confidence[ours]), None, self.rule.iou
        )
        found = Detections.join([found[ours][kept.numpy()], found[~ours]])

        # The probability that a box is of any refined class is what the head shares out.
        refined = np.isin(found.top_ids, self.refined)
        if self.model.head.exclusive or len(self.refined) == len(self.model.names):
            among = 1 - (found.top_probabilities * ~refined).sum(1)
        else:
            among = np.minimum((found.top_probabilities * refined).sum(1), 1)
        asked = (np.arange(len(found)) < len(kept)) & (found.objectness * among >= FAINT)
        if self.sure is not None:
            asked &= found.top_probabilities[:, 0] < self.sure
        answers, reasons = self.namer([crop(image, box) for box in found.boxes[asked]], self.explain)

        probabilities = torch.zeros(len(found), len(self.names))
        probabilities.scatter_(1, torch.from_numpy(found.top_ids), torch.from_numpy(found.top_probabilities))
        probabilities[asked] = torch.zeros(len(answers), len(self.names)).index_copy_(1, self.head_ids, answers)
        objectness = torch.from_numpy(np.where(asked, found.objectness * among, found.objectness))
        evidence = np.full(len(found), None)
        evidence[asked] = reasons
        named = detections_of(
            torch.from_numpy(found.boxes), objectness, probabilities, probabilities.argmax(1), self.names
        )
        return _filtered(replace(named, evidence=evidence), self.options)
