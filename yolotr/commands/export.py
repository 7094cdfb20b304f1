"""export.py. A result appears under its name only once it has passed its checks."""

import logging
import shutil
import tempfile
from functools import partial
from pathlib import Path

from yolotr.checkpoints.container import require_own_layers
from yolotr.config.options import ExportOptions
from yolotr.data.catalog import open_dataset
from yolotr.engine.maa.checkpoint import MAACheckpoint, load_any_checkpoint
from yolotr.exporters.detector import DetectorExport
from yolotr.exporters.formats.registry import find_format
from yolotr.exporters.int8 import first_accurate, format_metrics
from yolotr.exporters.maa import MAAExport

log = logging.getLogger(__name__)


def export(options: ExportOptions) -> list[Path]:
    """Write each format beside the checkpoint, and return the paths."""
    formats = {name: find_format(name) for name in options.include}
    weights = Path(options.weights).expanduser()
    stem = f"{weights.stem}_int8" if options.int8 else weights.stem
    checkpoint = load_any_checkpoint(options.weights)
    dataset = open_dataset(options.data) if options.data else None
    job: DetectorExport | MAAExport
    if isinstance(checkpoint, MAACheckpoint):
        job = MAAExport(checkpoint, options.imgsz)
    else:
        job = DetectorExport(require_own_layers(checkpoint, weights), options.imgsz)
    written = []
    for name, export_format in formats.items():
        single_file = export_format.single_file and isinstance(job, DetectorExport)
        target = weights.with_name(stem + export_format.suffix if single_file else f"{stem}_{name}_model")
        with tempfile.TemporaryDirectory(dir=weights.parent, prefix=f".{stem}.") as scratch:
            draft_file = Path(scratch, "new", stem + export_format.suffix)
            draft_file.parent.mkdir()
            draft = draft_file if single_file else draft_file.parent
            job.write(export_format, draft_file)
            log.info(f"{name}: differs from PyTorch by at most {job.check(draft)}")
            if dataset and options.int8:
                attempts = job.int8_attempts(export_format, draft_file, dataset)
                first_accurate(attempts, partial(job.score, draft, dataset))
            elif dataset:
                log.info(f"{name}: {format_metrics(job.score(draft, dataset))}")
            if target.is_dir():
                shutil.move(target, Path(scratch, "old"))
            draft.replace(target)
        log.info(f"Wrote {target}")
        written.append(target)
    return written
