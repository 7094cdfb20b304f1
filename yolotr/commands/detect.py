"""detect.py: running a model on a source, into a run folder."""

import logging
import re
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import numpy as np

from yolotr.api import open_predictor
from yolotr.config.files import find_yaml, read_yaml
from yolotr.config.options import DetectOptions
from yolotr.data.formats.yolo_names import names_in_yaml
from yolotr.engine.inference.predictor import Predictor
from yolotr.errors import ConfigError, DataError, some
from yolotr.io.sources import Source
from yolotr.reporting import writers
from yolotr.reporting.annotate import Annotator
from yolotr.reporting.folders import Plan, claim_folder_for, wanted_folder
from yolotr.reporting.manifest import matching
from yolotr.reporting.names import OutputNames
from yolotr.reporting.recognition import without_results
from yolotr.reporting.tables import answer_lines, speed_line
from yolotr.reporting.window import Window
from yolotr.system.outputs import SignalGate
from yolotr.taxonomy import canonical

log = logging.getLogger(__name__)


def detect(options: DetectOptions) -> Path:
    """Run a checkpoint on a source, and return the run folder. Unreadable files are skipped, then raised together."""
    result_filter = partial(without_results, destination=wanted_folder(options, "detect"))
    source = Source(options.source, options.vid_stride, result_filter)
    predictor = open_predictor(options.weights, options)
    if options.data:
        _require_classes(options.data, predictor)
    names = OutputNames(source.items, _own_names(options))
    inputs = [item.path for item in source.items if not item.remote]
    plan = Plan(inputs, names.copies(), partial(_taken, options, names))
    if options.visualize:  # a model that cannot show its attention says so before anything is written
        predictor.attention(np.zeros((32, 32, 3), np.uint8), np.array([[0, 0, 32, 32]], np.float32))

    count = 0
    with SignalGate() as gate, ExitStack() as stack:
        window = stack.enter_context(closing(Window())) if options.view_img else None
        folder = claim_folder_for(plan, options, "detect")
        frames = stack.enter_context(closing(source.frames()))
        destination = writers.Destination(folder, names)
        sinks = [stack.enter_context(closing(sink)) for sink in _sinks(options, destination, predictor, window)]
        with gate.opened():
            for frame, detections in predictor.stream(
                frames, lambda frame: frame.image, live=source.live or bool(window)
            ):
                with gate.shut():  # a frame is in every output or in none
                    for sink in sinks:
                        sink.write(frame, detections)
                count += 1
                log.info(f"{frame}: {answer_lines(detections)}")
                if window and window.dismissed:
                    break
    if count:
        log.info(speed_line(predictor.timer.milliseconds(count), predictor.runs_on))
        log.info(f"Results are in {folder}")
    if failures := source.failures:
        raise DataError(failures[0] if len(failures) == 1 else f"{len(failures)} were skipped: {some(failures)}")
    return folder


def _require_classes(data: str, predictor: Predictor) -> None:
    """YOLOv5 takes an export's class names from `--data`. Every model here has its own, and they must not differ."""
    file = find_yaml(data, "data")
    written = read_yaml(file, typed=False).get("names")
    if not isinstance(written, list | dict):
        raise ConfigError(f"--data has no effect here: {file} lists no `names`, and the model has its own")
    known = set(map(canonical, predictor.names))
    if missing := [name for name in names_in_yaml(file, written) if name not in known]:
        raise ConfigError(f"--data {data} is for another model: this one has no class {some(missing)}")


def _sinks(
    options: DetectOptions, destination: writers.Destination, predictor: Predictor, window: Window | None
) -> Iterator[writers.Sink]:
    if options.save_txt:
        yield writers.LabelFiles(destination, options.save_conf, corners=options.save_format == 1)
    if options.save_csv:
        yield writers.CsvFile(destination)
    if options.save_json:
        yield writers.JsonFile(destination)
    if options.save_crop:
        yield writers.Crops(destination)
    if options.visualize:
        yield writers.Attention(destination, lambda image, detections: predictor.attention(image, detections.boxes))
    if window or not options.nosave:
        annotator = Annotator(options.line_thickness, not options.hide_labels, not options.hide_conf)
        yield writers.Annotated(None if options.nosave else destination, annotator, window)


def _own_names(options: DetectOptions) -> list[str]:
    """What the run puts at the top of its folder, apart from annotated copies."""
    wanted = {
        "crops": options.save_crop,
        "attention": options.visualize,
        "predictions.csv": options.save_csv,
        "predictions.json": options.save_json,
    }
    return [name for name, is_wanted in wanted.items() if is_wanted]


def _taken(options: DetectOptions, names: OutputNames, folder: Path) -> set[str]:
    """The files in `folder` that have the name of a result to come."""
    taken = matching(folder, _own_names(options))
    if not options.nosave:
        taken.update(filter(names.is_annotated, matching(folder, ["**/*"])))
    for wanted, pattern, form in (
        (options.save_txt, "labels*/**/*.txt", r"labels(?:_unknown)?/(.*)\.txt"),
        (options.save_crop, "crops/**/*.jpg", r"crops/[^/]*/(.*?)(?:~\d+)?\.jpg"),
        (options.visualize, "attention/**/*.jpg", r"attention/(.*)_\d+\.jpg"),
    ):
        if wanted:
            matches = (re.fullmatch(form, name) for name in matching(folder, [pattern]))
            taken.update(match[0] for match in matches if match and names.is_stem(match[1]))
    return taken
