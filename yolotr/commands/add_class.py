"""`yolotr add-class`: adding a class to an MAA checkpoint, from a few photos or from its name."""

import logging
from collections.abc import Sequence
from pathlib import Path

from yolotr.checkpoints.container import save_checkpoint
from yolotr.config.options import AddClassOptions, PredictOptions
from yolotr.data.examples import Example
from yolotr.engine.inference.backends.registry import backend_for
from yolotr.engine.inference.predictor import Predictor
from yolotr.engine.maa.checkpoint import MAACheckpoint, load_maa
from yolotr.engine.maa.new_classes import with_classes
from yolotr.errors import ConfigError
from yolotr.io.sources import still_images
from yolotr.ops.boxes import sides
from yolotr.system.devices import DeviceConfig
from yolotr.system.files import absolute
from yolotr.taxonomy import Taxonomy, car_taxonomy

log = logging.getLogger(__name__)


def add_class(options: AddClassOptions) -> Path:
    """Write a copy of `--weights` that has the class, and return its path."""
    if not (options.weights and options.name and options.output):
        raise ConfigError("--weights, --name and --output are needed")
    output = absolute(Path(options.output))
    if output.exists():
        raise ConfigError(f"{options.output} exists already; choose another --output")
    checkpoint = load_maa(options.weights, "a class can be added to train.py --head's result")
    paths = [path for source in options.source or () for path in still_images(source)]
    examples = _examples(paths, checkpoint, options)
    taxonomy = _place_in(checkpoint.metadata.taxonomy, options.name, options.group or ())
    device_config = DeviceConfig.select(options.device, options.precision)
    save_checkpoint(output, with_classes(checkpoint, {options.name: examples}, device_config, taxonomy))
    log.info(f"Added {options.name} from {f'{len(paths)} pictures' if paths else 'its name'}: {options.output}")
    return output


def _examples(paths: Sequence[Path], checkpoint: MAACheckpoint, options: AddClassOptions) -> list[Example]:
    """For a head that names boxes, the largest that its detector finds in each image; else the whole image."""
    if options.crops or not (paths and checkpoint.refine and checkpoint.detector):
        return [Example(path, 0) for path in paths]
    detector_options = PredictOptions(device=options.device, precision=options.precision, classes=checkpoint.refine)
    predictor = Predictor(backend_for(checkpoint.detector, detector_options), detector_options)
    examples = []
    for path, (_, detections) in zip(paths, predictor.stream_files(paths), strict=True):
        areas = sides(detections.boxes).prod(1)
        examples.append(Example(path, 0, tuple(detections.boxes[areas.argmax()].tolist()) if len(areas) else None))
    return examples


def _place_in(taxonomy: Taxonomy, name: str, groups: Sequence[str]) -> Taxonomy:
    """The class's groups on the levels of `taxonomy`: those of `--group`, or else those that its name spells out."""
    place = {level: group_of for level, group_of in car_taxonomy([name]).items() if level in taxonomy}
    for text in groups:
        level, _, group = text.partition("=")
        if level not in taxonomy or not group:
            raise ConfigError(f"--group {text}: expected LEVEL=GROUP; the levels are {', '.join(taxonomy) or 'none'}")
        place[level] = {name: group}
    return place
