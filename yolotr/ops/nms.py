"""Non-maximum suppression on the host. No step has a time limit, so no result depends on the clock."""

import cv2
import numpy as np

MAX_CANDIDATES = 30_000
"""This many of the best boxes are considered, as in YOLOv5."""


def suppress(
    boxes: np.ndarray, scores: np.ndarray, iou: float, class_id: np.ndarray | None = None, max_det: int = MAX_CANDIDATES
) -> np.ndarray:
    """Greedy non-maximum suppression.

    Args:
        boxes: (N, 4) xyxy.
        scores: (N,). Of equals, the earlier row is the better.
        iou: a box is dropped if its IoU with a better one that is kept is above this.
        class_id: (N,). If given, only boxes of one class suppress each other.
        max_det: how many rows to return at most.

    Returns:
        The indices of the rows that survive, best first.
    """
    order = np.argsort(-scores, kind="stable")[:MAX_CANDIDATES]
    if len(order) < 2 or iou >= 1:
        return order[:max_det]
    # A box never suppresses a better one, so the worse ones are only looked at if too few of the better survive.
    count = 4 * max_det
    while True:
        rows = order[:count]
        rectangles = boxes[rows].astype(np.float64)
        rectangles[:, 2:] = np.maximum(rectangles[:, 2:] - rectangles[:, :2], 1e-3)
        if class_id is not None:
            rectangles[:, 0] += class_id[rows] * (np.ptp(boxes[rows]) + 1.0)
        ranks = np.arange(len(rows), 0, -1, dtype=np.float32)
        kept = rows[np.ravel(cv2.dnn.NMSBoxes(rectangles, ranks, 0, iou))]  # type: ignore[arg-type]
        if len(kept) >= max_det or count >= len(order):
            return kept[:max_det]
        count *= 4
