"""The values that pass between the parts. Boxes are pixel xyxy; images are uint8 RGB of shape (H, W, 3)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from yolotr.taxonomy import Vocabulary

TOP_K = 5
"""How many ranked classes a detection carries."""


@dataclass(frozen=True)
class Labels:
    """The objects in one picture: `boxes` (N, 4) float32 and `class_id` (N,) int64.

    `teacher_logits` is (N, classes): a teacher's logits for each object, if training has a teacher.
    """

    boxes: np.ndarray
    class_id: np.ndarray
    teacher_logits: np.ndarray | None = None

    @classmethod
    def of(cls, boxes: ArrayLike = (), class_id: ArrayLike = ()) -> Self:
        return cls(np.asarray(boxes, np.float32).reshape(-1, 4), np.asarray(class_id, np.int64))

    @classmethod
    def join(cls, parts: Sequence[Labels]) -> Self:
        boxes = np.concatenate([part.boxes for part in parts])
        class_id = np.concatenate([part.class_id for part in parts])
        teacher_logits = [part.teacher_logits for part in parts if part.teacher_logits is not None]
        return cls(boxes, class_id, np.concatenate(teacher_logits) if teacher_logits else None)

    def __len__(self) -> int:
        return len(self.boxes)

    def __getitem__(self, rows: np.ndarray) -> Labels:
        teacher_logits = None if self.teacher_logits is None else self.teacher_logits[rows]
        return Labels(self.boxes[rows], self.class_id[rows], teacher_logits)

    def moved(self, boxes: np.ndarray) -> Labels:
        """The same objects at other places."""
        return Labels(boxes.astype(np.float32), self.class_id, self.teacher_logits)


@dataclass(frozen=True)
class Sample:
    """A labelled picture on disk. `size` is (height, width) once upright; `words` are any that came with it.

    `crowds` (COCO) and `difficult` objects (VOC) are not trained on, and a box on one is neither right nor wrong.
    `image_id` is the picture's in a COCO file.
    """

    path: Path
    size: tuple[int, int]
    labels: Labels
    words: tuple[str, ...] | None = None
    crowds: Labels | None = None
    difficult: Labels | None = None
    image_id: int | str | None = None


FALLBACK_FPS = Fraction(30)


class VideoFrame(NamedTuple):
    """A frame as a reader gives it: its `number` from 1, when it is shown, and the usual rate of such frames."""

    image: np.ndarray
    number: int
    seconds: float
    fps: Fraction


@dataclass(frozen=True)
class Frame:
    """A picture from source item number `item`.

    Attributes:
        number: from 1, for a frame of a video or a page of a file that has several.
        seconds, fps: when a video shows the frame, and its usual rate. A page has no `fps`.
        live: whether the frames of other videos may come in between.
    """

    item: int
    origin: str
    image: np.ndarray
    number: int | None = None
    seconds: float = 0.0
    fps: Fraction | None = None
    live: bool = False

    @property
    def unit(self) -> str:
        """What `number` counts."""
        return "frame" if self.fps else "page"

    def __str__(self) -> str:
        return self.origin if self.number is None else f"{self.origin}, {self.unit} {self.number}"


UNKNOWN = "unknown"
_DECIMALS = 5


class Answer(NamedTuple):
    """`level` is "class", a level of the taxonomy, or None for an unknown object, which has no `probability`."""

    name: str
    level: str | None
    probability: float | None

    def to_dict(self) -> dict[str, object]:
        return self._asdict() | {"probability": self.probability and round(self.probability, _DECIMALS)}


_COLUMNS = (
    *("boxes", "confidence", "class_id", "objectness", "top_ids", "top_probabilities"),
    *("evidence", "familiarity", "group_ids", "group_probabilities"),
)


_ABSENT: Any = None


@dataclass(frozen=True, eq=False)
class Detections:
    """What was found in one picture, best first. Index it with a number, a slice or a mask.

    Attributes:
        boxes: (N, 4) pixel xyxy.
        confidence: (N,) objectness times the probability of `class_id`.
        class_id: (N,) indices into `class_names`.
        objectness: (N,) how sure the model is that something is there.
        top_ids: (N, K) the likeliest classes, best first; K is 5, or the class count if that is less.
        top_probabilities: (N, K) their probabilities, given that something is there.
        class_names: every class of the model.
        evidence: (N,) objects: for an answer of an MAA head, what each modality and token gave to it; else None.
        familiarity: (N,) the share of validation objects that looked less like their answer; 1 if not calibrated.
        group_ids, group_probabilities: (N, levels) the likeliest group on each level of `vocabulary`.

    Example:
        >>> detections = load("best.pt")("street.jpg")
        >>> confident = detections[detections.confidence > 0.5]
        >>> list(zip(confident.names, confident.boxes.tolist()))
    """

    boxes: np.ndarray
    confidence: np.ndarray
    class_id: np.ndarray
    objectness: np.ndarray
    top_ids: np.ndarray
    top_probabilities: np.ndarray
    class_names: tuple[str, ...] = field(repr=False)
    evidence: np.ndarray = field(default=_ABSENT, repr=False)
    familiarity: np.ndarray = field(default=_ABSENT, repr=False)
    group_ids: np.ndarray = field(default=_ABSENT, repr=False)
    group_probabilities: np.ndarray = field(default=_ABSENT, repr=False)
    vocabulary: Vocabulary = field(default=Vocabulary((), {}), repr=False)

    def __post_init__(self) -> None:
        count = len(self.boxes)
        for name, shape, fill in (
            ("evidence", count, None),
            ("familiarity", count, 1.0),
            ("group_ids", (count, 0), 0),
            ("group_probabilities", (count, 0), 0.0),
        ):
            if getattr(self, name) is None:
                object.__setattr__(self, name, np.full(shape, fill))
        if self.boxes.ndim != 2 or self.boxes.shape[1] != 4:
            raise ValueError(f"boxes must have shape (N, 4), not {self.boxes.shape}")
        for name in _COLUMNS:
            if len(getattr(self, name)) != count:
                raise ValueError(f"{name} has {len(getattr(self, name))} rows for {count} boxes")
        ordered = self.boxes[:, 2:] >= self.boxes[:, :2]
        if not ordered.all():
            index = int(ordered.all(1).argmin())
            raise ValueError(f"box {index} is not x1 <= x2, y1 <= y2: {self.boxes[index].tolist()}")

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        columns: Any = {name: np.concatenate([getattr(part, name) for part in parts]) for name in _COLUMNS}
        return replace(parts[0], **columns)

    def __len__(self) -> int:
        return len(self.boxes)

    def __getitem__(self, index: int | slice | Sequence[int] | np.ndarray) -> Self:
        rows: Any = [index] if isinstance(index, int | np.integer) else index
        part = object.__new__(type(self))  # rows of checked columns need no new check
        vars(part).update(vars(self), **{name: getattr(self, name)[rows] for name in _COLUMNS})
        return part

    def renumbered(self, class_ids: np.ndarray, names: tuple[str, ...]) -> Self:
        """With each class i as class `class_ids[i]` of `names`."""
        return replace(self, class_id=class_ids[self.class_id], top_ids=class_ids[self.top_ids], class_names=names)

    @property
    def names(self) -> list[str]:
        """The class name of each box."""
        return [self.class_names[i] for i in self.class_id]

    @property
    def unknown(self) -> np.ndarray:
        """(N,) whether each object looks like none of the classes. Its `class_id` is then only the nearest."""
        return self.familiarity < self.vocabulary.unknown_threshold

    @property
    def answers(self) -> list[Answer]:
        """For each box its class if that is likely enough, or else the finest group that is, or else the class."""
        return [self._answer(row) for row in range(len(self))]

    def _answer(self, row: int) -> Answer:
        if self.familiarity[row] < self.vocabulary.unknown_threshold:
            return Answer(UNKNOWN, None, None)
        finest = Answer(self.class_names[self.class_id[row]], "class", float(self.top_probabilities[row, 0]))
        for answer in (finest, *reversed(self._groups(row))):
            if (answer.probability or 0) >= self.vocabulary.answer_threshold:
                return answer
        return finest

    def _groups(self, row: int) -> list[Answer]:
        """The likeliest group on each level, from coarse to fine."""
        ids = self.group_ids[row].tolist()
        probabilities = self.group_probabilities[row].tolist()
        levels = zip(self.vocabulary.level_names, self.vocabulary.groups, ids, probabilities, strict=True)
        return [Answer(groups[i], level, probability) for level, groups, i, probability in levels]

    def to_list(self) -> list[dict[str, Any]]:
        """Plain values, as `predictions.json` holds them."""
        return [self._row_as_dict(row) for row in range(len(self))]

    def _row_as_dict(self, row: int) -> dict[str, object]:
        class_id = int(self.class_id[row])
        category_ids = self.vocabulary.category_ids
        answer = self._answer(row)
        top = zip(self.top_ids[row].tolist(), self.top_probabilities[row].tolist(), strict=True)
        return {
            "box": [round(value, 2) for value in self.boxes[row].tolist()],
            "class_id": class_id,
            **({"category_id": category_ids[class_id]} if category_ids else {}),
            "name": self.class_names[class_id],
            "confidence": round(float(self.confidence[row]), _DECIMALS),
            "objectness": round(float(self.objectness[row]), _DECIMALS),
            "top": [{"name": self.class_names[i], "probability": round(p, _DECIMALS)} for i, p in top],
            "answer": answer.to_dict(),
            "levels": [group.to_dict() for group in self._groups(row)],
            "unknown": answer.level is None,
            "familiarity": round(float(self.familiarity[row]), _DECIMALS),
            **({"evidence": self.evidence[row]} if self.evidence[row] else {}),
        }
