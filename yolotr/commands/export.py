"""export.py. A result appears under its name only once it has passed its checks."""

import logging
import shutil
import tempfile
from pathlib import Path

from yolotr.checkpoints.container import require_own_layers
from yolotr.config.options import ExportOptions
from yolotr.data.catalog import open_dataset
from yolotr.engine.maa.checkpoint import MAACheckpoint, load_any_checkpoint
from yolotr.exporters.detector import DetectorExport
from yolotr.exporters.formats import SUFFIXES
from yolotr.exporters.int8 import first_accurate, listed
from yolotr.exporters.maa import MAAExport

log = logging.getLogger(__name__)


def export(options: ExportOptions) -> list[Path]:
    """Write each format beside the checkpoint, and return the paths."""
    weights = Path(options.weights).expanduser()
    checkpoint = load_any_checkpoint(options.weights)
    dataset = open_dataset(options.data) if options.data else None
    job: DetectorExport | MAAExport
    if isinstance(checkpoint, MAACheckpoint):
        job = MAAExport(checkpoint, options.imgsz)
    else:
        job = DetectorExport(require_own_layers(checkpoint, weights), options.imgsz)
    written = []
    for kind in dict.fromkeys(options.include):
        stem = weights.stem + "_int8" * options.int8
        one_file = kind == "onnx" and isinstance(job, DetectorExport)
        target = weights.with_name(f"{stem}.onnx" if one_file else f"{stem}_{kind}_model")
        with tempfile.TemporaryDirectory(dir=weights.parent, prefix=f".{stem}.") as scratch:
            draft = Path(scratch, "new", stem + SUFFIXES[kind])
            draft.parent.mkdir()
            result = draft if one_file else draft.parent
            job.write(kind, draft)
            log.info(f"{kind}: differs from PyTorch by at most {job.check(result)}")
            if dataset and not options.int8:
                log.info(f"{kind}: {listed(job.score(result, dataset))}")
            elif dataset:
                first_accurate(job.int8_attempts(kind, draft, dataset), lambda: job.score(result, dataset))  # noqa: B023
            if target.is_dir():
                shutil.move(target, Path(scratch, "old"))
            result.replace(target)
        log.info(f"Wrote {target}")
        written.append(target)
    return written
