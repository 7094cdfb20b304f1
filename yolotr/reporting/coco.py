"""Detections and labels as COCO JSON, ready for pycocotools."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from yolotr.ops.boxes import sides
from yolotr.ops.files import write_json
from yolotr.structures import Detections, Sample

_UNUSED_COCO_IDS = (12, 26, 29, 30, 45, 66, 68, 69, 71, 83)


def write_coco(
    folder: Path,
    samples: Sequence[Sample],
    files: Sequence[Path],
    detections: Sequence[Detections],
    names: Sequence[str],
) -> None:
    """`predictions.json` and `annotations.json`. Ids are those of the official files where the set is COCO."""
    numbers = [int(file.stem) for file in files if file.stem.isdecimal()]
    image_ids = numbers if len(set(numbers)) == len(files) else range(1, len(files) + 1)
    is_coco = len(names) == 80 and (names[0], names[11], names[79]) == ("person", "stop sign", "toothbrush")
    category_ids = [i for i in range(1, 91) if i not in _UNUSED_COCO_IDS] if is_coco else range(len(names))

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
        labels = sample.labels
        for row, area in zip(rows(image_id, labels.boxes, labels.class_id), sides(labels.boxes).prod(1), strict=True):
            annotations.append(row | {"area": float(area), "iscrowd": 0})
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
