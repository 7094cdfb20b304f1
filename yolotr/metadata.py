"""What is known of a model apart from its weights. One record serves checkpoints, exports and prediction."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Self

import numpy as np

from yolotr.taxonomy import Taxonomy

FEWEST_FOR_TAIL = 20
"""With fewer val objects, nothing is much less familiar than the least familiar of them."""


@dataclass(frozen=True)
class Calibration:
    """What the end of training fits on val. The defaults change nothing.

    Attributes:
        temperature, token_power: class logits are multiplied by `tokens ** token_power / temperature`. An MAA head
            averages over its tokens, so without the power each word that it reads would make it less sure.
        objectness: the gain and the offset of the objectness logit, or of a head's presence logit.
        scores: the val objects' OOD scores, ascending. A high one looks like its class.
    """

    temperature: float = 1.0
    token_power: float = 0.0
    objectness: tuple[float, float] = (1.0, 0.0)
    scores: tuple[float, ...] = ()

    def familiarity(self, scores: np.ndarray) -> np.ndarray:
        """(N,) each OOD score's conformal p-value (Vovk et al., 2005): its rank among the val objects', up to 1.

        It is below p for at most a share p of the known objects.
        """
        if not self.scores:
            return np.ones(len(scores))
        known = np.array(self.scores)
        ranks = np.interp(scores, known, np.linspace(1, len(known) + 1, len(known)) / (len(known) + 1))
        # Below all of val's it falls as an exponential tail, whose scale is the whole lower half of val. That is
        # several times too wide for a light tail, and so is safe for a heavy one.
        beyond = np.maximum(known[0] - scores, 0)
        tail = np.exp(-beyond / (np.median(known) - known[0] + 1e-9))
        return ranks * (tail if len(known) >= FEWEST_FOR_TAIL else 0.99 + 0.01 * tail)


@dataclass(frozen=True)
class ModelMetadata:
    """The classes of a detector or a crop classifier, and how to read its outputs.

    Attributes:
        names: the classes, by id.
        category_ids: the classes' ids in the COCO file that it was trained on.
        imgsz: the longest side in pixels at which a detector runs by default; 0 for a crop classifier.
        stride: the sides of a detector's input are multiples of this many pixels.
        exclusive: whether an object has exactly one class (a softmax), or each class is its own question (sigmoids).
        has_objectness: if not, as in YOLOv8, objectness is 1 and only class scores say that something is there.
        mirror_safe: whether a mirrored object keeps its class. It does not if training had no flips.
    """

    names: tuple[str, ...]
    taxonomy: Taxonomy = field(default_factory=dict)
    calibration: Calibration = field(default_factory=Calibration)
    category_ids: tuple[int, ...] | None = None
    imgsz: int = 0
    stride: int = 1
    exclusive: bool = True
    has_objectness: bool = True
    mirror_safe: bool = True

    def to_stored(self) -> dict[str, Any]:
        """Plain values, under the keys that checkpoints and exports have for them."""
        return {
            "names": list(self.names),
            "imgsz": self.imgsz,
            "stride": self.stride,
            "exclusive": self.exclusive,
            "mirror_safe": self.mirror_safe,
            "levels": self.taxonomy,
            "calibration": asdict(self.calibration),
            "category_ids": self.category_ids,
        }

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        category_ids = stored.get("category_ids")
        return cls(
            names=tuple(stored["names"]),
            taxonomy=stored["levels"],
            calibration=Calibration(**stored["calibration"]),
            category_ids=tuple(category_ids) if category_ids else None,
            **{key: stored[key] for key in ("imgsz", "stride", "exclusive", "mirror_safe") if key in stored},
        )
