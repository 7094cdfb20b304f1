"""The one type that travels between the stages of a `Predictor`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from yolotr.ops.logits import sigmoid, softmax
from yolotr.ops.nms import suppress

_COLUMNS = (
    "image_index",
    "boxes",
    "objectness",
    "logits",
    "exclusive",
    "class_id",
    "confidence",
    "familiarity",
    "evidence",
)


def rows_by_image(image_index: np.ndarray, image_count: int) -> list[np.ndarray]:
    """For each image of a batch, its rows in their order."""
    order = np.argsort(image_index, kind="stable")
    ends = np.bincount(image_index, minlength=image_count).cumsum().tolist()
    return [order[start:end] for start, end in zip([0, *ends], ends, strict=False)]


@dataclass(frozen=True, eq=False)
class RawPredictions:
    """The boxes of a batch of images, each with the logit of every class. An image's best box comes first.

    Attributes:
        image_index: (N,) the image that each box is in.
        boxes: (N, 4) pixel xyxy.
        objectness: (N,) the probability that something is there.
        logits: (N, classes); minus infinity for a class that the box's model lacks.
        exclusive: (N,) whether a box's logits are those of one softmax, or of a sigmoid each.
        class_id: (N,) the class that the box is listed under.
        confidence: (N,) objectness times the probability of that class.
        familiarity: (N,) the share of val objects that looked less like their class.
        evidence: (N,) objects: what a crop classifier's answer rests on, or None.
        head_output: the dense output of a torch head, from which a val loss is computed.
    """

    image_count: int
    image_index: np.ndarray
    boxes: np.ndarray
    objectness: np.ndarray
    logits: np.ndarray
    exclusive: np.ndarray
    class_id: np.ndarray
    confidence: np.ndarray
    familiarity: np.ndarray
    evidence: np.ndarray
    head_output: object = None

    @classmethod
    def from_softmax(
        cls,
        image_count: int,
        image_index: np.ndarray,
        boxes: np.ndarray,
        objectness: np.ndarray,
        logits: np.ndarray,
        familiarity: np.ndarray,
    ) -> Self:
        """Each box under its likeliest class."""
        return cls(
            image_count=image_count,
            image_index=image_index,
            boxes=boxes,
            objectness=objectness,
            logits=logits,
            exclusive=np.ones(len(boxes), bool),
            class_id=logits.argmax(1),
            confidence=objectness * softmax(logits).max(1),
            familiarity=familiarity,
            evidence=np.full(len(boxes), None),
        )

    @classmethod
    def join(cls, views: Sequence[Self]) -> Self:
        """All the boxes of several predictions for the same batch."""
        columns = {name: np.concatenate([getattr(view, name) for view in views]) for name in _COLUMNS}
        return cls(**{**vars(views[0]), **columns})

    def __len__(self) -> int:
        return len(self.boxes)

    def __getitem__(self, rows: np.ndarray) -> Self:
        return replace(self, **{name: getattr(self, name)[rows] for name in _COLUMNS})

    def probabilities(self) -> np.ndarray:
        """(N, classes), given that something is there."""
        if self.exclusive.all():
            return softmax(self.logits)
        probabilities = sigmoid(self.logits)
        probabilities[self.exclusive] = softmax(self.logits[self.exclusive])
        return probabilities

    def rows_by_image(self) -> list[np.ndarray]:
        return rows_by_image(self.image_index, self.image_count)

    def best(self, wanted: np.ndarray, max_det: int) -> Self:
        """Of the rows in the (N,) mask `wanted`, the `max_det` most confident in each image, in that order."""
        order = np.argsort(-self.confidence, kind="stable")
        order = order[wanted[order]]
        groups = rows_by_image(self.image_index[order], self.image_count)
        return self[order[np.concatenate([rows[:max_det] for rows in groups])]]

    def survivors(self, competing: np.ndarray, iou: float, by_class: bool) -> np.ndarray:
        """(N,) the rows that are left by NMS on confidence among those in the mask `competing`. Others all stay."""
        kept = ~competing
        for rows in self.rows_by_image():
            rows = rows[competing[rows]]
            class_id = self.class_id[rows] if by_class else None
            kept[rows[suppress(self.boxes[rows], self.confidence[rows], iou, class_id)]] = True
        return kept
