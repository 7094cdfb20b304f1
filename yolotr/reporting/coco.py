"""Detections and labels as COCO JSON, ready for pycocotools."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from yolotr.ops.boxes import sides
from yolotr.structures import Detections, Labels, Sample
from yolotr.system.files import write_json

_UNUSED_COCO_IDS = (12, 26, 29, 30, 45, 66, 68, 69, 71, 83)


def write_coco(
    folder: Path,
    samples: Sequence[Sample],
    files: Sequence[Path],
    detections: Sequence[Detections],
    names: Sequence[str],
    known_ids: Sequence[int] | None,
) -> None:
    """`predictions.json` and `annotations.json`. Ids are those of the set's COCO file, or of the official ones."""
    numbers = [int(file.stem) for file in files if file.stem.isdecimal()]
    given = [sample.image_id for sample in samples if sample.image_id is not None]
    image_ids: Any = next((ids for ids in (given, numbers) if len(set(ids)) == len(files)), range(1, len(files) + 1))
    is_coco = len(names) == 80 and (names[0], names[11], names[79]) == ("person", "stop sign", "toothbrush")
    category_ids = [i for i in range(1, 91) if i not in _UNUSED_COCO_IDS] if is_coco else range(len(names))
    if known_ids:  # classes that only the model has come after them
        category_ids = [*known_ids, *(max(known_ids) + 1 + i for i in range(len(names) - len(known_ids)))]

    def rows(image_id: int, boxes: np.ndarray, class_id: np.ndarray) -> list[dict[str, object]]:
        # Not rounded, so that pycocotools sees the overlaps and the order that were scored.
        corner_and_size = np.concatenate([boxes[:, :2], sides(boxes.astype(float))], 1).tolist()
        return [
            {"image_id": image_id, "category_id": category_ids[i], "bbox": box}
            for box, i in zip(corner_and_size, class_id.tolist(), strict=True)
        ]

    images, annotations, predictions = [], [], []
    for image_id, file, sample, found in zip(image_ids, files, samples, detections, strict=True):
        images.append({"id": image_id, "file_name": file.as_posix(), "height": sample.size[0], "width": sample.size[1]})
        for crowd, labels in ((0, sample.labels), (1, sample.crowds or Labels.of())):
            areas = sides(labels.boxes).prod(1).tolist()
            for row, area in zip(rows(image_id, labels.boxes, labels.class_id), areas, strict=True):
                annotations.append(row | {"area": area, "iscrowd": crowd})
        for row, score in zip(rows(image_id, found.boxes, found.class_id), found.confidence.tolist(), strict=True):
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
