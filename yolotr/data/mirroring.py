"""Telling from a data set whether a mirror turns one class into another, as with arrows, letters and playing cards."""

import itertools
import re
from collections import Counter
from collections.abc import Sequence

import cv2
import numpy as np

from yolotr.data.examples import Example
from yolotr.io.images import crop, read_image
from yolotr.ops.groups import rank_within
from yolotr.system.parallel import core_count, map_ahead

MAX_EXAMPLES = 2000
MAX_PER_CLASS = 16
THUMBNAIL_SIDE = 16
MIN_WITNESSES = 3
_OPPOSITES = {"left": "right", "right": "left"}


def mirror_pair(examples: Sequence[Example], names: Sequence[str]) -> tuple[str, str] | None:
    """A class and the one that its mirror image would be taken for, by their names or their looks; or None."""
    return _pair_by_name(names) or _pair_by_looks(examples, names)


def _pair_by_name(names: Sequence[str]) -> tuple[str, str] | None:
    by_lowered = {name.lower(): name for name in names}
    for lowered, name in by_lowered.items():
        opposite = re.sub("left|right", lambda match: _OPPOSITES[match[0]], lowered)
        if opposite != lowered and opposite in by_lowered:
            return name, by_lowered[opposite]
    return None


def _pair_by_looks(examples: Sequence[Example], names: Sequence[str]) -> tuple[str, str] | None:
    """Half of a class must have their nearest neighbour in their own class, and once mirrored in one other."""
    rank = rank_within(np.array([example.class_id for example in examples], int))
    rows = np.argsort(rank, kind="stable")[:MAX_EXAMPLES]
    chosen = [examples[row] for row in np.sort(rows[rank[rows] < MAX_PER_CLASS])]
    if len(chosen) <= MIN_WITNESSES:
        return None
    class_id = np.array([example.class_id for example in chosen])
    thumbnails = _thumbnails(chosen)
    plain = class_id[_nearest_others(thumbnails, thumbnails)]
    mirrored = class_id[_nearest_others(thumbnails[:, :, ::-1], thumbnails)]
    turned = (plain == class_id) & (mirrored != class_id)
    for (first, second), count in Counter(zip(class_id[turned], mirrored[turned], strict=True)).most_common():
        if count >= max(MIN_WITNESSES, (class_id == first).sum() / 2):
            return names[first], names[second]
    return None


def _thumbnails(examples: Sequence[Example]) -> np.ndarray:
    """(N, side, side, 3), each with mean 0 and length 1, so that their products are correlations."""

    def of_one_image(members: list[Example]) -> list[np.ndarray]:
        image = read_image(members[0].path)
        regions = (image if example.box is None else crop(image, np.array(example.box)) for example in members)
        return [cv2.resize(region, (THUMBNAIL_SIDE,) * 2, interpolation=cv2.INTER_AREA) for region in regions]

    groups = (list(members) for _, members in itertools.groupby(examples, lambda example: example.path))
    pixels = np.concatenate(list(map_ahead(of_one_image, groups, core_count()))).astype(np.float32)
    pixels -= pixels.mean((1, 2, 3), keepdims=True)
    return pixels / np.sqrt(np.square(pixels).sum((1, 2, 3), keepdims=True) + 1e-6)


def _nearest_others(queries: np.ndarray, thumbnails: np.ndarray) -> np.ndarray:
    correlations = queries.reshape(len(queries), -1) @ thumbnails.reshape(len(thumbnails), -1).T
    np.fill_diagonal(correlations, -np.inf)
    return correlations.argmax(1)
