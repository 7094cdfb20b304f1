"""What every kind of model offers its user: call it on pictures, get `Detections`."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar, overload

import numpy as np
from PIL import Image

from yolotr.config.options import PredictOptions
from yolotr.engine.naming import Naming
from yolotr.errors import DataError
from yolotr.io.images import read_image, to_rgb
from yolotr.structures import Detections
from yolotr.system.parallel import core_count, map_ahead

T = TypeVar("T")
Picture = str | PathLike[str] | np.ndarray | Image.Image

LOOKAHEAD_PICTURES = 128
_LOOKAHEAD_BYTES = 256 << 20


class Finder:
    """Call it on a picture, or on a list of them. `names` are its classes, and `where` says what it runs on."""

    naming: Naming
    classes: tuple[int, ...] | None
    """The ids that `--classes` lets through."""

    def __init__(self, options: PredictOptions, where: str) -> None:
        self.where, self.parallel = where, 1
        self._seconds: dict[str, float] = defaultdict(float)
        self.configure(options)

    @property
    def names(self) -> tuple[str, ...]:
        return self.naming.names

    def configure(self, options: PredictOptions) -> None:
        """Take on all of the options but those of the device. Nothing changes if they are refused."""
        raise NotImplementedError

    def refuse_idle_thresholds(self, options: PredictOptions) -> None:
        """0 turns a threshold off, which every model can do."""
        if options.answer_thres and not self.naming.levels:
            options.refuse(["answer_thres"], "this model's classes have no hierarchy")
        if options.unknown_thres and not self.tells_unknown:
            options.refuse(["unknown_thres"], "only the best.pt of a -tr model or of a head tells unknown objects")

    @property
    def tells_unknown(self) -> bool:
        return bool(self.naming.calibration.scores)

    def find(self, images: Sequence[np.ndarray]) -> list[Detections]:
        raise NotImplementedError

    def heat_maps(self, image: np.ndarray, found: Detections) -> np.ndarray:
        raise NotImplementedError

    def attention(self, picture: Picture, found: Detections) -> np.ndarray:
        """(N, h, w) where the model looked for each of the picture's detections. 1 is an even share of attention."""
        return self.heat_maps(_as_array(picture), found)

    @overload
    def __call__(self, images: Picture) -> Detections: ...

    @overload
    def __call__(self, images: list[Any] | tuple[Any, ...]) -> list[Detections]: ...

    def __call__(self, images: Any) -> Detections | list[Detections]:
        """A picture is a path, a PIL image or an (H, W, 3) uint8 array in RGB order."""
        if not isinstance(images, list | tuple):
            return self.find([_as_array(images)])[0]
        arrays = map_ahead(_as_array, images, core_count())
        return [found for _, found in self.stream(arrays, lambda image: image)]

    def stream(
        self, items: Iterable[T], image_of: Callable[[T], np.ndarray], live: bool = False
    ) -> Iterator[tuple[T, Detections]]:
        """Each item with its detections, in order. Unless `live`, it reads ahead to make batches."""
        held: list[T] = []
        held_bytes = 0
        for item in items:
            held.append(item)
            held_bytes += image_of(item).nbytes
            if live or len(held) == LOOKAHEAD_PICTURES or held_bytes >= _LOOKAHEAD_BYTES:
                yield from zip(held, self.find([image_of(each) for each in held]), strict=True)
                held, held_bytes = [], 0
        yield from zip(held, self.find([image_of(each) for each in held]), strict=True)

    @contextmanager
    def timing(self, stage: str) -> Iterator[None]:
        """Every stage ends with its result on the host, so a GPU has finished by then."""
        start = time.perf_counter()
        yield
        spent = (time.perf_counter() - start) / self.parallel
        self._seconds[stage] += spent

    def milliseconds(self, pictures: int) -> dict[str, float]:
        """The mean time of each stage for one picture."""
        return {stage: 1000 * seconds / max(pictures, 1) for stage, seconds in self._seconds.items()}


def _as_array(picture: Picture) -> np.ndarray:
    if isinstance(picture, str | PathLike):
        return read_image(Path(picture).expanduser())
    if isinstance(picture, np.ndarray | Image.Image):
        return to_rgb(picture)
    raise DataError(f"a picture is a path, an array or a PIL image, not a {type(picture).__name__}")
