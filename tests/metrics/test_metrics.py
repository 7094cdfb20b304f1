import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import detections
from yolotr.config.options import ValOptions
from yolotr.engine.evaluation.detection import with_room_for
from yolotr.metrics.detection import DetectionEvaluator
from yolotr.reporting.coco import write_coco
from yolotr.structures import Labels, Sample

LEFT, NEAR_LEFT, RIGHT = [0, 0, 10, 10], [0, 0, 10, 9], [20, 0, 30, 10]


def score(*pictures, names="abc"):
    evaluator = DetectionEvaluator(names)
    for found, labels in pictures:
        evaluator.process(found, labels)
    return evaluator.evaluate()


def pycocotools_scores(folder):
    coco, cocoeval = pytest.importorskip("pycocotools.coco"), pytest.importorskip("pycocotools.cocoeval")
    truth = coco.COCO(str(folder / "annotations.json"))
    evaluation = cocoeval.COCOeval(truth, truth.loadRes(json.loads((folder / "predictions.json").read_text())), "bbox")
    evaluation.params.maxDets = [10_000]  # ours has no cap but --max-det
    evaluation.evaluate(), evaluation.accumulate()
    precision = np.ma.masked_less(evaluation.eval["precision"][..., 0, 0], 0)
    return {"map50_95": precision.mean(), "map50": precision[0].mean()}


@given(seed=st.integers(0, 10**6), crowd=st.sampled_from([3, 20, 330]), ties=st.booleans())
def test_ap_agrees_with_pycocotools(tmp_path_factory, seed, crowd, ties):
    rng = np.random.default_rng(seed)
    pictures = []
    for number in range(rng.integers(1, 5)):
        corners = rng.integers(0, 30, (rng.integers(number == 0, 7), 2))
        labels = Labels.of(np.hstack([corners, corners + rng.integers(10, 30, corners.shape)]), corners.sum(1) % 3)
        count = rng.integers(number == 0, crowd)
        like = np.vstack([labels.boxes, LEFT])[rng.integers(0, len(labels) + 1, count)]
        class_id = np.where(rng.random(count) < 0.6, like[:, :2].sum(1) % 3, rng.integers(0, 3, count))
        confidence = rng.random(count).round(1 if ties else 6)
        pictures.append((detections(like + rng.integers(-3, 4, like.shape), class_id, confidence), labels))
    folder, files = tmp_path_factory.mktemp("coco"), [Path(f"{i}.jpg") for i in range(1, len(pictures) + 1)]
    samples = [Sample(file, (64, 64), labels) for file, (_, labels) in zip(files, pictures, strict=True)]
    write_coco(folder, samples, files, [found for found, _ in pictures], "abc", None)
    ours = score(*pictures).summary()
    for name, value in pycocotools_scores(folder).items():
        assert ours[name] == pytest.approx(value, abs=1e-4)


def test_a_crowded_picture_is_scored_whole():
    boxes = [[10 * i, 0, 10 * i + 9, 9] for i in range(700)]
    labels = Labels.of(boxes, [0] * 700)
    summary = score((detections(boxes, [0] * 700, [0.9] * 700), labels)).summary()
    assert [summary[name] for name in ("recall", "f1", "map50_95", "top1")] == [1, 1, 1, 1]
    samples = [Sample(Path(), (9, 7000), labels)]
    assert [with_room_for(ValOptions(max_det=most), samples).max_det for most in (None, 300)] == [1400, 300]


def test_false_boxes_are_the_shown_ones_on_nothing():
    far, crowd = [50, 50, 60, 60], Labels.of([[100, 0, 200, 100]], [2])
    evaluator = DetectionEvaluator("abc")
    found = detections([LEFT, NEAR_LEFT, far, RIGHT, [110, 0, 120, 10]], [0, 1, 1, 0, 0], [0.9, 0.8, 0.7, 0.2, 0.9])
    evaluator.process(found, Labels.of([LEFT], [0]), crowd)
    evaluator.process(detections([LEFT, LEFT, RIGHT], [0, 1, 0], [0.9, 0.5, 0.3]), Labels.of(), picture=1)
    scores = evaluator.evaluate()
    assert scores.summary()["false_boxes"] == 1.5
    assert scores.false_boxes.boxes.tolist() == [far, LEFT, RIGHT] and scores.false_boxes.picture.tolist() == [0, 1, 1]


def test_one_of_two_objects_found():
    summary = score((detections([LEFT], [0], [0.9]), Labels.of([LEFT, RIGHT], [0, 0]))).summary()
    expected = {"precision": 1, "recall": 0.5, "f1": 2 / 3, "map50": 51 / 101, "top1": 0.5, "top5": 0.5}
    assert {name: summary[name] for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize(
    ("found", "labels", "top1", "top5"),
    [
        (detections([], [], []), Labels.of([LEFT], [0]), 0, 0),
        (detections([LEFT], [1], [0.9], top=[[1, 0]]), Labels.of([LEFT], [0]), 0, 1),
        (detections([NEAR_LEFT, LEFT], [1, 0], [0.9, 0.8]), Labels.of([LEFT], [0]), 0, 0),
        (detections([LEFT, NEAR_LEFT], [1, 0], [0.5, 0.8]), Labels.of([LEFT], [0]), 1, 1),
        (detections([[0, 0, 10, 4]], [0], [0.9]), Labels.of([LEFT], [0]), 0, 0),
        (detections([LEFT], [0], [0.9]), Labels.of([LEFT, NEAR_LEFT], [0, 0]), 0.5, 0.5),
        (detections([LEFT, LEFT], [0, 1], [0.9, 0.5]), Labels.of([LEFT, NEAR_LEFT], [0, 1]), 0.5, 0.5),
    ],
    ids=["missed", "second guess", "best box wrong", "best box right", "too small", "used once", "listed twice"],
)
def test_top1_and_top5(found, labels, top1, top5):
    summary = score((found, labels)).summary()
    assert (summary["top1"], summary["top5"]) == (top1, top5)


def test_confusion_counts_misnamed_missed_and_stray_boxes():
    scores = score(
        (detections([LEFT], [1], [0.9]), Labels.of([LEFT, RIGHT], [0, 1])),
        (detections([LEFT, RIGHT], [2, 2], [0.9, 0.1]), Labels.of()),
    )
    assert scores.confusion.tolist() == [[-1, 1, 1], [1, 0, 1], [2, -1, 1]]
