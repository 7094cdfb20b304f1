"""Detections and labels as COCO JSON, and pycocotools' summary of them."""

import io
import json
import logging
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np

from yolotr.ops.boxes import sides
from yolotr.structures import Detections, Labels, Sample
from yolotr.system.files import write_json

log = logging.getLogger(__name__)

COCO_METRICS = (
    "ap",
    "ap50",
    "ap75",
    "ap_small",
    "ap_medium",
    "ap_large",
    "ar1",
    "ar10",
    "ar100",
    "ar_small",
    "ar_medium",
    "ar_large",
)
"""In the order of `COCOeval.stats`."""
_UNUSED_COCO_IDS = (12, 26, 29, 30, 45, 66, 68, 69, 71, 83)


def write_coco(
    folder: Path,
    samples: Sequence[Sample],
    files: Sequence[Path],
    detections: Sequence[Detections],
    names: Sequence[str],
    known_ids: Sequence[int] | None,
) -> None:
    """Write `predictions.json` and `annotations.json` into `folder`. An object's `area` is that of its box.

    Args:
        folder: the run folder.
        samples: the labelled images.
        files: every sample's `file_name`.
        detections: every sample's, with class ids that index `names`.
        names: the classes.
        known_ids: the category ids of the data set's COCO file, if it has one.
    """
    category_ids = _category_ids(names, known_ids)

    def rows(image_id: int | str, boxes: np.ndarray, class_id: np.ndarray) -> list[dict[str, object]]:
        # Not rounded, so that pycocotools sees the overlaps and the order that were scored.
        corner_and_size = np.concatenate([boxes[:, :2], sides(boxes.astype(float))], 1).tolist()
        return [
            {"image_id": image_id, "category_id": category_ids[i], "bbox": box}
            for box, i in zip(corner_and_size, class_id.tolist(), strict=True)
        ]

    images = []
    annotations = []
    predictions = []
    for image_id, file, sample, predicted in zip(_image_ids(samples, files), files, samples, detections, strict=True):
        images.append({"id": image_id, "file_name": file.as_posix(), "height": sample.size[0], "width": sample.size[1]})
        for is_crowd, labels in ((0, sample.labels), (1, sample.crowds or Labels.of())):
            areas = sides(labels.boxes).prod(1).tolist()
            for row, area in zip(rows(image_id, labels.boxes, labels.class_id), areas, strict=True):
                annotations.append(row | {"area": area, "iscrowd": is_crowd})
        scores = predicted.confidence.tolist()
        for row, score in zip(rows(image_id, predicted.boxes, predicted.class_id), scores, strict=True):
            predictions.append(row | {"score": score})
    write_json(folder / "predictions.json", predictions)
    write_json(
        folder / "annotations.json",
        {
            "info": {},
            "images": images,
            "annotations": [{"id": number, **row} for number, row in enumerate(annotations, 1)],
            "categories": [{"id": i, "name": name} for i, name in zip(category_ids, names, strict=True)],
        },
    )


def _image_ids(samples: Sequence[Sample], files: Sequence[Path]) -> Sequence[int | str]:
    """The first that tell all images apart: the data set's ids, the numbers that name the files, or 1, 2, 3, ..."""
    given = [sample.image_id for sample in samples if sample.image_id is not None]
    if len(set(given)) == len(files):
        return given
    numbers = [int(file.stem) for file in files if file.stem.isdecimal()]
    return numbers if len(set(numbers)) == len(files) else range(1, len(files) + 1)


def _category_ids(names: Sequence[str], known_ids: Sequence[int] | None) -> Sequence[int]:
    if known_ids:  # classes that only the model has come after them
        return [*known_ids, *(max(known_ids) + 1 + i for i in range(len(names) - len(known_ids)))]
    is_coco = len(names) == 80 and (names[0], names[11], names[79]) == ("person", "stop sign", "toothbrush")
    return [i for i in range(1, 91) if i not in _UNUSED_COCO_IDS] if is_coco else range(len(names))


def coco_summary(folder: Path) -> dict[str, float | None]:
    """Run pycocotools on the files that `write_coco` left in `folder`, and log its table.

    Small objects cover less than 32² pixels, and large ones more than 96². Only an image's best 100 boxes of a class
    count.

    Returns:
        The figures of `COCO_METRICS`, from 0 to 1. One is None if there is no object of its size.
    """
    from pycocotools.coco import COCO
    from pycocotools.cocoeval import COCOeval

    dataset = json.loads((folder / "annotations.json").read_bytes())
    predictions = json.loads((folder / "predictions.json").read_bytes())
    # pycocotools sorts the ids, which it cannot if some are numbers and some are text.
    if any(isinstance(image["id"], str) for image in dataset["images"]):
        for image in dataset["images"]:
            image["id"] = repr(image["id"])
        for row in (*dataset["annotations"], *predictions):
            row["image_id"] = repr(row["image_id"])
    with redirect_stdout(io.StringIO()) as progress:
        truth = COCO()
        truth.dataset = dataset
        truth.createIndex()
        evaluation = COCOeval(truth, truth.loadRes(predictions) if predictions else COCO(), "bbox")
        evaluation.evaluate()
        evaluation.accumulate()
    log.debug(progress.getvalue())
    with redirect_stdout(io.StringIO()) as table:
        evaluation.summarize()
    log.info(f"COCO's summary, by pycocotools:\n{table.getvalue().rstrip()}")
    figures = zip(COCO_METRICS, map(float, evaluation.stats), strict=True)
    return {name: None if value < 0 else value for name, value in figures}
