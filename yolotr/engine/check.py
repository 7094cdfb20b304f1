"""`yolotr check`: everything that is wrong with a data set, at once."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from tqdm import tqdm

from yolotr.config.options import CheckOptions
from yolotr.datasets.catalog import open_dataset
from yolotr.datasets.dataset import copies
from yolotr.datasets.pictures import Pictures
from yolotr.datasets.problems import listing_problems, skippable
from yolotr.errors import DataError, some
from yolotr.metrics.matching import match
from yolotr.ops.boxes import pairwise_iou
from yolotr.ops.parallel import core_count, map_ahead
from yolotr.structures import Labels, Sample

log = logging.getLogger(__name__)


def check(options: CheckOptions) -> None:
    """Print the class counts and the problems. If there are any, raise their count."""
    splits: dict[str, list[Sample]] = {}
    names: Sequence[str] = ()
    with listing_problems() as problems, skippable():
        dataset = open_dataset(options.data)
        names = dataset.names
        for split in dataset.readers:
            with skippable():
                splits[split] = dataset.split(split)
    problems += _undecodable([sample for samples in splits.values() for sample in samples]) + _duplicates(splits)
    counts = {
        split: Counter(i for s in samples for i in s.labels.class_id.tolist()) for split, samples in splits.items()
    }
    if splits:
        log.info(_count_table(names, splits, counts))
    if "train" in counts and (unseen := [name for i, name in enumerate(names) if not counts["train"][i]]):
        log.info(f"No training picture shows {some(unseen, 8)}")
    problems = list(dict.fromkeys(problems))
    log.info("\n".join(problems) or "No problems")
    if problems:
        raise DataError(f"{len(problems)} problem{'s' * (len(problems) > 1)} in {options.data}")


def _undecodable(samples: Sequence[Sample]) -> list[str]:
    pictures = Pictures(samples, None)

    def problem(index: int) -> str | None:
        try:
            pictures[index]
        except DataError as error:
            return str(error)
        return None

    found = map_ahead(problem, range(len(samples)), core_count())
    return [each for each in tqdm(found, "Decoding", len(samples), leave=False, disable=None) if each]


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
    rows += [(name, *(own[i] for own in counts.values())) for i, name in enumerate(names)]
    rows += [("(all)", *(own.total() for own in counts.values())), ("(pictures)", *map(len, splits.values()))]
    width = max(len(str(row[0])) for row in rows)
    return "\n".join(f"{row[0]:{width}}" + "".join(f"{cell:>9}" for cell in row[1:]) for row in rows)
