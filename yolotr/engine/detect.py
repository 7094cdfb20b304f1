"""A detection run, from options to a run folder."""

import logging
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np

from yolotr.config.options import DetectOptions
from yolotr.datasets.sources import Source
from yolotr.engine.loading import open_finder
from yolotr.errors import ConfigError, DataError, some
from yolotr.ops.files import absolute
from yolotr.reporting import writers
from yolotr.reporting.annotate import Annotator
from yolotr.reporting.folders import claim_folder, output_names, wanted_folder
from yolotr.reporting.tables import answer_lines, speed_line

log = logging.getLogger(__name__)

_WHOLE = np.array([[0, 0, 32, 32]], np.float32), np.ones(1)


def detect(options: DetectOptions) -> Path:
    """Run a checkpoint on a source, and return the run folder. Unreadable files are skipped, then raised together."""
    source = Source(options.source, options.vid_stride)
    predictor = open_finder(options.weights, options)
    names = output_names([item.path for item in source.items])
    if options.exist_ok:
        inputs = {item.path.resolve() for item in source.items}
        if clash := [name for name in names if (absolute(wanted_folder(options, "detect")) / name).resolve() in inputs]:
            raise ConfigError(f"the results would overwrite the source {some(clash)}; choose another --name")
    if options.visualize:  # a model that cannot show its attention says so before anything is written
        blank = np.zeros((32, 32, 3), np.uint8)
        predictor.attention(blank, predictor.naming(*_WHOLE, np.ones((1, len(predictor.names)))))
    window = writers.Window() if options.view_img else None
    folder = claim_folder(options, "detect")

    count = 0
    with ExitStack() as stack:
        sinks = [stack.enter_context(closing(sink)) for sink in _sinks(options, folder, window)]
        if options.visualize:
            sinks.append(writers.Attention(folder / "attention", predictor.attention))
        frames = stack.enter_context(closing(source.frames()))
        for frame, found in predictor.stream(frames, lambda frame: frame.image, live=source.live or bool(window)):
            count += 1
            log.info(f"{frame}: {answer_lines(found)}")
            for sink in sinks:
                sink.write(frame, names[frame.item], found)
            if window and window.dismissed:
                break
    if count:
        log.info(speed_line(predictor.milliseconds(count), predictor.where))
        log.info(f"Results are in {folder}")
    if failures := source.failures:
        raise DataError(failures[0] if len(failures) == 1 else f"{len(failures)} files were skipped: {some(failures)}")
    return folder


def _sinks(options: DetectOptions, folder: Path, window: writers.Window | None) -> list[writers.Sink]:
    sinks: list[writers.Sink] = []
    if options.save_txt:
        sinks.append(writers.LabelFiles(folder / "labels", options.save_conf, corners=options.save_format == 1))
    if options.save_csv:
        sinks.append(writers.CsvFile(folder / "predictions.csv"))
    if options.save_json:
        sinks.append(writers.JsonFile(folder / "predictions.json"))
    if options.save_crop:
        sinks.append(writers.Crops(folder / "crops"))
    if window or not options.nosave:
        annotator = Annotator(options.line_thickness, not options.hide_labels, not options.hide_conf)
        sinks.append(writers.Annotated(None if options.nosave else folder, annotator, window))
    return sinks
