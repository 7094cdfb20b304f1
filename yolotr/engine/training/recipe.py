"""The parts of a detector's recipe that follow from its data. Each decision is printed."""

import logging
import math
from collections.abc import Sequence

import numpy as np

from yolotr.config.files import Document
from yolotr.config.options import DEFAULT_IMGSZ
from yolotr.data.examples import Example
from yolotr.data.mirroring import mirror_pair
from yolotr.ops.boxes import sides
from yolotr.ops.letterbox import round_up
from yolotr.structures import Sample

log = logging.getLogger(__name__)

SMALL_SHARE = 0.05
"""Objects are small in their frames if the median one's side is below this share of a frame's."""
CROPS_FOR_SMALL = 0.75
EMPTY_SHARE = 0.1
"""With fewer images than this that hold no object, collages make up the share."""
MAX_DRAWINGS = 300
LEAST_SIDE = 16
WANTED_SIDE = 32
"""In the network's pixels: below the first an object is often missed, and from the second on it seldom is."""
MAX_CHOSEN_IMGSZ = 1024
MIN_CHOSEN_IMGSZ = 256


def object_share(samples: Sequence[Sample]) -> float:
    """The median object's side, sqrt(width * height), over the longest side of its image."""
    shares = [np.sqrt(sides(sample.labels.boxes).prod(1)) / max(sample.size) for sample in samples]
    return max(float(np.median(np.concatenate(shares))), 1e-6)


def choose_imgsz(samples: Sequence[Sample]) -> int:
    """640, but less for thumbnails, and more for small objects in frames that have the pixels."""
    frame = float(np.quantile([max(sample.size) for sample in samples], 0.9))
    usual = min(DEFAULT_IMGSZ, max(2 * frame, MIN_CHOSEN_IMGSZ))
    needed = min(WANTED_SIDE / object_share(samples), max(frame, DEFAULT_IMGSZ), MAX_CHOSEN_IMGSZ)
    imgsz = round_up(round(max(usual, needed)), 32)
    if imgsz != DEFAULT_IMGSZ:
        log.info(f"--imgsz is {imgsz}, to suit pictures of {frame:.0f} pixels and the size of their objects")
    return imgsz


def warn_of_small_objects(samples: Sequence[Sample], imgsz: int) -> None:
    share = object_share(samples)
    if share * imgsz < LEAST_SIDE:
        frame = float(np.median([max(sample.size) for sample in samples]))
        tile = math.ceil(max(frame * share * imgsz / WANTED_SIDE, imgsz))
        log.warning(
            f"Most objects are too small at --imgsz {imgsz}: the median one is {share * imgsz:.0f} pixels. "
            f"Use --imgsz {round_up(WANTED_SIDE / share, 32)}"
            + (f", or detect with --tile {tile}" if tile < frame and share < SMALL_SHARE else "")
        )


def mirroring(examples: Sequence[Example], names: Sequence[str], given: Document) -> Document:
    """No flips if they would teach a wrong class. `given` is the user's file, which wins."""
    if given.get("fliplr") == 0:
        return {}
    if not (pair := mirror_pair(examples, names)):
        log.info("Mirroring is on: no class looks like another's mirror image")
        return {}
    cause = f"a mirrored {pair[0]!r} would pass for {pair[1]!r}"
    if "fliplr" in given:
        log.warning(f"--hyp turns mirroring on, but {cause}; set fliplr: 0")
    else:
        log.info(f"Mirroring is off: {cause}")
    return {"fliplr": 0.0}


def cropping(samples: Sequence[Sample], given: Document) -> Document:
    """Crops around the objects if those are small, unless the user's file says how to compose pictures."""
    share = object_share(samples)
    if share >= SMALL_SHARE or given.keys() & {"crops", "mosaic"}:
        return {}
    log.info(f"Objects are {share:.1%} of a frame's side, so most training pictures are four crops around them")
    return {"crops": CROPS_FOR_SMALL}


def collages(samples: Sequence[Sample], given: Document) -> Document:
    """Images without objects for a data set that has too few, unless the user's file says how many."""
    empty_share = sum(not len(sample.labels) for sample in samples) / len(samples)
    share = round(EMPTY_SHARE - empty_share, 2)
    if share <= 0 or "collages" in given:
        return {}
    log.info(f"{1 - empty_share:.0%} of the pictures hold an object, so an epoch adds {share:.0%} collages with none")
    return {"collages": share}


def drawing_count(samples: Sequence[Sample], given: Document) -> int:
    """Drawn backgrounds are for small objects, which no collage resembles. `collages: 0` turns them off too."""
    if object_share(samples) >= SMALL_SHARE or given.get("collages") == 0:
        return 0
    count = min(len(samples), MAX_DRAWINGS)
    log.info(f"Small shapes are easily taken for such small objects, so {count} drawings of shapes are backgrounds")
    return count
