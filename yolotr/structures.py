"""The values that pass between the parts. Boxes are pixel xyxy; pictures are uint8 RGB of shape (H, W, 3)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

import numpy as np

TOP_K = 5
"""How many ranked classes a detection carries."""


@dataclass(frozen=True)
class Labels:
    """The objects in one picture: `boxes` (N, 4) float32 and `class_id` (N,) int64."""

    boxes: np.ndarray
    class_id: np.ndarray

    @classmethod
    def of(cls, boxes: Any = (), class_id: Any = ()) -> Self:
        return cls(np.asarray(boxes, np.float32).reshape(-1, 4), np.asarray(class_id, np.int64))

    @classmethod
    def join(cls, parts: Sequence[Labels]) -> Self:
        return cls(np.concatenate([p.boxes for p in parts]), np.concatenate([p.class_id for p in parts]))

    def __len__(self) -> int:
        return len(self.boxes)


@dataclass(frozen=True)
class Sample:
    """A labelled picture on disk. `size` is (height, width) once upright; `words` are any that came with it."""

    path: Path
    size: tuple[int, int]
    labels: Labels
    words: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Frame:
    """A picture from source item number `item`. A video's frames have a `number`, from 1, and a rate."""

    item: int
    origin: str
    image: np.ndarray
    number: int | None = None
    fps: float = 0.0
    live: bool = False

    def __str__(self) -> str:
        return self.origin if self.number is None else f"{self.origin}, frame {self.number}"


_ROWS = ("boxes", "confidence", "class_id", "objectness", "top_ids", "top_probabilities", "evidence")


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
    """

    boxes: np.ndarray
    confidence: np.ndarray
    class_id: np.ndarray
    objectness: np.ndarray
    top_ids: np.ndarray
    top_probabilities: np.ndarray
    class_names: tuple[str, ...] = field(repr=False)
    evidence: np.ndarray = field(default_factory=lambda: np.empty(0, object), repr=False)

    def __post_init__(self) -> None:
        if not len(self.evidence):
            object.__setattr__(self, "evidence", np.full(len(self), None))
        if self.boxes.ndim != 2 or self.boxes.shape[1] != 4:
            raise ValueError(f"boxes must have shape (N, 4), not {self.boxes.shape}")
        for name in _ROWS:
            if len(getattr(self, name)) != len(self):
                raise ValueError(f"{name} has {len(getattr(self, name))} rows for {len(self)} boxes")
        ordered = (self.boxes[:, 2:] >= self.boxes[:, :2]).all(1)
        if not ordered.all():
            index = int(ordered.argmin())
            raise ValueError(f"box {index} is not x1 <= x2, y1 <= y2: {self.boxes[index].tolist()}")

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        columns: Any = {name: np.concatenate([getattr(part, name) for part in parts]) for name in _ROWS}
        return replace(parts[0], **columns)

    def __len__(self) -> int:
        return len(self.boxes)

    def __getitem__(self, index: int | slice | Sequence[int] | np.ndarray) -> Self:
        rows: Any = [index] if isinstance(index, int | np.integer) else index
        return replace(self, **{name: getattr(self, name)[rows] for name in _ROWS})

    @property
    def names(self) -> list[str]:
        """The class name of each box."""
        return [self.class_names[i] for i in self.class_id]

    def to_list(self) -> list[dict[str, Any]]:
        """Plain values, as `predictions.json` holds them."""
        return [
            {
                "box": [round(value, 2) for value in box],
                "class_id": class_id,
                "name": self.class_names[class_id],
                "confidence": round(confidence, 5),
                "objectness": round(objectness, 5),
                "top": [
                    {"name": self.class_names[i], "probability": round(p, 5)}
                    for i, p in zip(ids, probabilities, strict=True)
                ],
                **({"evidence": evidence} if evidence else {}),
            }
            for box, confidence, class_id, objectness, ids, probabilities, evidence in zip(
                *(getattr(self, name).tolist() for name in _ROWS), strict=True
            )
        ]
