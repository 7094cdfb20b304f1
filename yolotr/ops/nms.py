"""Non-maximum suppression on the host. No step has a time limit, so no result depends on the clock."""

import cv2
import numpy as np

MOST_CANDIDATES = 30_000
"""This many of the best boxes are considered, as in YOLOv5."""


def suppress(
    boxes: np.ndarray, scores: np.ndarray, iou: float, class_id: np.ndarray | None = None, most: int = MOST_CANDIDATES
) -> np.ndarray:
    """The first `most` rows that survive, best first. With `class_id`, only boxes of one class suppress each other."""
    order = np.argsort(-scores, kind="stable")[:MOST_CANDIDATES]
    if len(order) < 2 or iou >= 1:
        return order[:most]
    # A box never suppresses a better one, so the worse ones are only looked at if too few of the better survive.
    count = 4 * most
    while True:
        rows = order[:count]
        rectangles = boxes[rows].astype(np.float64)
        rectangles[:, 2:] = np.maximum(rectangles[:, 2:] - rectangles[:, :2], 1e-3)
        if class_id is not None:
            rectangles[:, 0] += class_id[rows] * (np.ptp(boxes[rows]) + 1.0)
        ranks = np.arange(len(rows), 0, -1, dtype=np.float32)
        kept = rows[np.ravel(cv2.dnn.NMSBoxes(rectangles, ranks, 0, iou))]  # type: ignore[arg-type]
        if len(kept) >= most or count >= len(order):
            return kept[:most]
        count *= 4
