"""`yolotr check`: everything that is wrong with a data set, at once."""

import itertools
import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import cv2
import numpy as np
from tqdm import tqdm

from yolotr.config.options import CheckOptions
from yolotr.data.catalog import open_dataset
from yolotr.data.dataset import copies
from yolotr.data.image_store import ImageStore
from yolotr.errors import DataError, some
from yolotr.io.problems import listing_findings, note, report, skippable
from yolotr.metrics.matching import match
from yolotr.ops.boxes import pairwise_iou
from yolotr.structures import Labels, Sample
from yolotr.system.parallel import core_count, map_ahead

log = logging.getLogger(__name__)

THUMBNAIL_SIDE = 16
THUMBNAIL_TOLERANCE = 6
"""Grey levels by which no pixel of the thumbnail changes when a picture is saved again or resized."""
MAX_NAMED = 100


def check(options: CheckOptions) -> None:
    """Print the class counts, what is left out, and the problems. If there are problems, raise their count."""
    splits: dict[str, list[Sample]] = {}
    names: Sequence[str] = ()
    with listing_findings() as findings:
        dataset = open_dataset(options.data)
        names = dataset.names
        for split in dataset.readers:
            with skippable():
                splits[split] = dataset.split(split)
        _note_look_alikes(splits, _thumbnails([sample for samples in splits.values() for sample in samples]))
    problems = list(dict.fromkeys(findings.problems + _duplicates(splits)))
    counts = {split: _class_counts(samples) for split, samples in splits.items()}
    if splits:
        log.info(_count_table(names, splits, counts))
    if "train" in counts and (unseen := [name for i, name in enumerate(names) if not counts["train"][i]]):
        log.info(f"No training picture shows {some(unseen, 8)}")
    for heading, items in findings.notes.items():
        more = [f"and {len(items) - MAX_NAMED:,} more"] if len(items) > MAX_NAMED else []
        log.info("\n  ".join([f"{heading} ({len(items):,}):", *list(items)[:MAX_NAMED], *more]))
    if problems:
        log.info("\n".join(problems))
        raise DataError(f"{len(problems)} problem{'s' * (len(problems) > 1)} in {options.data}")
    log.info("Nothing would stop a run, but see the lists above" if findings.notes else "No problems")


def _class_counts(samples: Sequence[Sample]) -> Counter[int]:
    return Counter(class_id for sample in samples for class_id in sample.labels.class_id.tolist())


def _thumbnails(samples: Sequence[Sample]) -> dict[Path, np.ndarray]:
    """Decode every picture, and report those that fail."""
    images = ImageStore(samples, None)

    def thumbnail(index: int) -> np.ndarray | str:
        try:
            grey = cv2.cvtColor(images[index], cv2.COLOR_RGB2GRAY)
        except DataError as error:
            return str(error)
        return cv2.resize(grey, (THUMBNAIL_SIDE, THUMBNAIL_SIDE), interpolation=cv2.INTER_AREA).ravel()

    results = map_ahead(thumbnail, range(len(samples)), core_count())
    thumbnails = {}
    for result, sample in zip(tqdm(results, "Decoding", len(samples), leave=False, disable=None), samples, strict=True):
        if isinstance(result, str):
            report(result)
        else:
            thumbnails[sample.path] = result
    return thumbnails


def _note_look_alikes(splits: Mapping[str, Sequence[Sample]], thumbnails: Mapping[Path, np.ndarray]) -> None:
    """Copies across splits that were saved again or resized. Still frames of a video look the same, so it is a note."""
    from scipy.spatial import KDTree  # it is slow to import

    detailed = {path for path, thumbnail in thumbnails.items() if np.ptp(thumbnail) > 4 * THUMBNAIL_TOLERANCE}
    paths = {split: [sample.path for sample in samples if sample.path in detailed] for split, samples in splits.items()}
    for first, second in itertools.combinations([split for split in paths if paths[split]], 2):
        tree = KDTree([thumbnails[path] for path in paths[first]])
        queries = [thumbnails[path] for path in paths[second]]
        distances, nearest = tree.query(queries, p=np.inf, distance_upper_bound=THUMBNAIL_TOLERANCE + 0.5)
        for index in np.flatnonzero(np.isfinite(distances)):
            pair = [paths[first][nearest[index]], paths[second][index]]
            if len(copies(pair)) == 2:
                note("Pictures that look the same in several splits", f"{pair[0]} ({first}), {pair[1]} ({second})")


def _duplicates(splits: Mapping[str, Sequence[Sample]]) -> list[str]:
    placed = [(split, sample) for split, samples in splits.items() for sample in samples]
    problems = []
    for group in copies([sample.path for _, sample in placed]):
        members = [placed[index] for index in group]
        listed = ", ".join(f"{sample.path} ({split})" for split, sample in members)
        if len({split for split, _ in members}) > 1:
            problems.append(f"The same picture is in several splits: {listed}")
        if not all(_agree(members[0][1].labels, sample.labels) for _, sample in members[1:]):
            problems.append(f"The same picture has conflicting labels: {listed}")
    return problems


def _agree(a: Labels, b: Labels) -> bool:
    """Whether they have the same objects, in boxes that overlap by half."""
    overlaps = pairwise_iou(a.boxes, b.boxes) * (a.class_id[:, None] == b.class_id)
    return len(a) == len(b) and bool((match(overlaps, np.array([0.5])) >= 0).all())


def _count_table(
    names: Sequence[str], splits: Mapping[str, Sequence[Sample]], counts: Mapping[str, Counter[int]]
) -> str:
    rows: list[Sequence[object]] = [("Objects of", *splits)]
    rows += [(name, *(count[i] for count in counts.values())) for i, name in enumerate(names)]
    rows += [("(all)", *(count.total() for count in counts.values())), ("(pictures)", *map(len, splits.values()))]
    width = max(len(str(row[0])) for row in rows)
    return "\n".join(f"{row[0]:{width}}" + "".join(f"{cell:>9}" for cell in row[1:]) for row in rows)
