"""A head behind a general detector, whose candidates the tests dictate."""

import numpy as np
import pytest

from yolotr.config.options import PredictOptions, ValOptions
from yolotr.engine.inference.backends.base import Backend
from yolotr.engine.inference.crops import CropPredictions, StageWeights
from yolotr.engine.inference.postprocess import Candidates, postprocess
from yolotr.engine.inference.predictor import Predictor
from yolotr.metadata import ModelMetadata

GENERAL, MODELS = ("person", "car", "truck", "dog"), ("Golf", "Hilux")
IMAGE = np.zeros((128, 128, 3), np.uint8)
LEFT, NEARLY_LEFT, RIGHT, LOW = [0, 0, 50, 50], [12, 0, 62, 50], [70, 0, 120, 60], [0, 70, 40, 120]


class Dictated(Backend):
    """Each row is a box, its objectness and the classes' probabilities."""

    def __init__(self, rows, exclusive=False, names=GENERAL, **more):
        self.metadata = ModelMetadata(names, imgsz=128, stride=32, exclusive=exclusive, **more)
        boxes, objectness, probabilities = (np.float32(column) for column in zip(*rows, strict=True))
        logits = np.log(probabilities if exclusive else probabilities / (1 - probabilities))
        self.candidates = Candidates(np.zeros(len(rows), int), boxes, objectness, logits)

    def forward(self, canvases, nms):
        passing = self.candidates.objectness > nms.min_objectness
        candidates = Candidates(*(column[passing] for column in self.candidates))
        border = (canvases.shape[1] - 128) / 2
        return postprocess(candidates._replace(boxes=candidates.boxes + border), 1, self.metadata, nms)


class Head:
    """It calls a square crop a Golf, and any other a Hilux."""

    metadata = ModelMetadata(MODELS)
    cascade_threshold = None
    stage_weights = StageWeights()
    presence = 1.0

    def __init__(self, refine=("car", "truck")):
        self.refine = refine

    def classify(self, crops, explain):
        golf = np.float32([0.9 if crop.shape[0] == crop.shape[1] else 0.1 for crop in crops])
        logits = np.log(np.column_stack([golf, 1 - golf]))
        return CropPredictions(
            logits, np.ones(len(crops)), np.full(len(crops), None), np.full(len(crops), self.presence)
        )


def detected(backend, options, head=None, scoring=False):
    (detections,) = Predictor(backend, options, head, scoring).predict([IMAGE])
    return detections


def refined(rows, exclusive=False, **options):
    return detected(Dictated(rows, exclusive), PredictOptions(**options), Head())


STREET = [
    (LOW, 0.99, [0.97, 0.01, 0.01, 0.01]),
    (LEFT, 0.9, [0.001, 0.997, 0.001, 0.001]),
    (NEARLY_LEFT, 0.8, [0.001, 0.001, 0.997, 0.001]),
    (RIGHT, 0.7, [0.001, 0.001, 0.997, 0.001]),
]


@pytest.mark.parametrize("exclusive", [False, True])
@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({}, ["person", "Golf", "Hilux"]),
        ({"classes": (1, 2)}, ["Golf", "Hilux"]),
        ({"classes": ("car", "person")}, ["person", "Golf"]),
        ({"classes": ("Hilux",), "max_det": 1}, ["Hilux"]),
        ({"classes": ("dog",)}, []),
        ({"max_det": 3}, ["person", "Golf", "Hilux"]),
    ],
)
def test_one_answer_an_object_and_filters_on_the_answers(exclusive, options, names):
    assert refined(STREET, exclusive, **options).names == names


@pytest.mark.parametrize("exclusive", [False, True])
def test_a_threshold_applies_to_car_and_truck_together(exclusive):
    found = refined([(LEFT, 0.9, [0.01, 0.5, 0.48, 0.01])], exclusive, conf_thres=0.6)
    assert found.names == ["Golf"] and found.confidence == pytest.approx(0.9 * 0.98 * 0.9)


def test_rivals_that_the_head_gives_one_name_are_one_object():
    rows = [(LEFT, 0.9, [0.999, 0.001]), (NEARLY_LEFT, 0.8, [0.001, 0.999])]
    backend = Dictated(rows, exclusive=True, names=MODELS)
    assert detected(backend, PredictOptions()).names == ["Golf", "Hilux"]
    assert detected(backend, PredictOptions(), Head(MODELS)).names == ["Golf"]


def test_scoring_leaves_the_other_classes_as_they_were_and_repeats_nothing():
    backend = Dictated([*STREET, ([60, 70, 120, 120], 0.9, [0.3, 0.02, 0.01, 0.6])])
    plain, behind = (
        [(row["name"], *row["box"], row["confidence"]) for row in detections.to_list()]
        for detections in (detected(backend, ValOptions(), head, scoring=True) for head in (None, Head()))
    )
    assert len({row[:5] for row in behind}) == len(behind)
    for name in ("person", "dog"):
        assert [row for row in behind if row[0] == name] == [row for row in plain if row[0] == name] != []


def test_max_det_comes_after_classes_in_a_plain_detector():
    people = [([x, y, x + 2, y + 2], 0.9, [0.97, 0.01, 0.01, 0.01]) for x in range(0, 120, 3) for y in range(0, 120, 3)]
    backend = Dictated([*people, (LEFT, 0.5, [0.01, 0.01, 0.01, 0.97])], exclusive=True)
    assert detected(backend, PredictOptions(classes=("dog",), max_det=1)).names == ["dog"]


def test_a_baselines_shown_boxes_are_those_that_detect_shows():
    rows = [*STREET, ([10, 0, 60, 50], 0.6, [0.01, 0.97, 0.01, 0.01]), ([60, 70, 120, 120], 0.9, [0.2] * 4)]
    scoring = Predictor(Dictated(rows), ValOptions(iou_thres=0.8), scoring=True)
    (found,) = scoring.predict([IMAGE])
    assert found[scoring.shown_by_default(found)].to_list() == detected(Dictated(rows), PredictOptions()).to_list()


@pytest.mark.parametrize("names", [("car", "truck"), MODELS])
def test_without_objectness_the_class_scores_say_whether_something_is_there(names):
    rows = [(LEFT, 1, [0.8, 0.01]), (RIGHT, 1, [0.15, 0.01]), (LOW, 1, [0.01, 0.002])]
    backend = Dictated(rows, names=names, has_objectness=False)
    assert detected(backend, PredictOptions(), Head(names)).confidence == pytest.approx([0.81 * 0.9])
    scoring = Predictor(backend, ValOptions(), Head(names), scoring=True)
    (found,) = scoring.predict([IMAGE])
    assert len(found) == 3 and found[scoring.shown_by_default(found)].boxes.tolist() == [LEFT]


@pytest.mark.parametrize(("presence", "kept"), [(0.5, 1), (0.2, 0)])
def test_a_head_that_sees_no_object_lowers_its_box_or_removes_it(presence, kept):
    head = Head()
    head.presence = presence
    detections = detected(Dictated(STREET[:2], True), PredictOptions(), head)
    assert len(detections) == 1 + kept
    assert detections.objectness.tolist() == pytest.approx([0.99, 0.45][: 1 + kept], abs=0.01)
