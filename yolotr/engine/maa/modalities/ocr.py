"""Reading the words in an image with RapidOCR, whose models come in its wheel."""

from typing import Any

import numpy as np

from yolotr.ops.letterbox import Letterbox
from yolotr.system.forks import PerProcess
from yolotr.system.optional import require
from yolotr.system.parallel import core_count
from yolotr.system.telemetry import without_telemetry


class Reader:
    """Images are read at their own size, or shrunk to a longest side of `side` pixels."""

    def __init__(self, side: int) -> None:
        self.side = side
        self._engine = PerProcess(self._start)

    @staticmethod
    def _start() -> Any:
        without_telemetry("onnxruntime", "maa").disable_telemetry_events()
        settings = {
            "Global.log_level": "critical",
            "Global.use_cls": False,
            "Det.limit_side_len": 32,  # by default it enlarges small pictures, at five times the cost
            "Rec.rec_batch_num": 1,  # a batch pads each line to the longest
            "EngineConfig.onnxruntime.intra_op_num_threads": min(core_count(), 8),
            "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,
        }
        return require("rapidocr", "maa").RapidOCR(params=settings)

    def __call__(self, image: np.ndarray) -> list[str]:
        """Words in reading order."""
        size = image.shape[:2]
        letterbox = Letterbox.fit(size, (min(max(size), self.side),) * 2, 32)
        lines = self._engine()(np.ascontiguousarray(letterbox.apply(image)[..., ::-1]))
        return [word for line in getattr(lines, "txts", None) or () for word in line.split()]
