"""A head behind a general detector, whose candidates the tests dictate."""

import numpy as np
import pytest

from yolotr.config.options import PredictOptions, ValOptions
from yolotr.engine.maa.predict import Refiner
from yolotr.engine.postprocess import Candidates
from yolotr.engine.predictor import Description, Look, Predictor
from yolotr.metadata import Calibration

GENERAL, MODELS = ("person", "car", "truck", "dog"), ("Golf", "Hilux")
IMAGE = np.zeros((128, 128, 3), np.uint8)
LEFT, NEARLY_LEFT, RIGHT, LOW = [0, 0, 50, 50], [12, 0, 62, 50], [70, 0, 120, 60], [0, 70, 40, 120]


class Network:
    """Each row is a box, its objectness and the classes' probabilities."""

    on_cpu, lanes = True, None

    def __init__(self, rows, exclusive=False, names=GENERAL):
        self.about = Description(names, 128, 32, exclusive, {}, Calibration(), None)
        boxes, objectness, probabilities = (np.float32(column) for column in zip(*rows, strict=True))
        logits = np.log(probabilities if exclusive else probabilities / (1 - probabilities))
        self.candidates = Candidates(np.zeros(len(rows), int), boxes, objectness, logits)

    def look(self, canvases, rule):
        passing = self.candidates.objectness > rule.objectness
        picture, boxes, objectness, logits = (column[passing] for column in self.candidates)
        return Look(Candidates(picture, boxes + (canvases.shape[1] - 128) / 2, objectness, logits))


class Head:
    """It calls a square crop a Golf, and any other a Hilux."""

    names, levels, calibration, sure = MODELS, {}, Calibration(), None

    def __init__(self, refine=("car", "truck")):
        self.refine = refine

    def __call__(self, crops, explained):
        golf = np.float32([0.9 if crop.shape[0] == crop.shape[1] else 0.1 for crop in crops])
        return np.column_stack([golf, 1 - golf]), np.ones(len(crops)), [None] * len(crops)


def refined(rows, exclusive=False, **options):
    return Refiner(Network(rows, exclusive), Head(), PredictOptions(**options))(IMAGE)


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
    network = Network(rows, exclusive=True, names=MODELS)
    assert Predictor(network, PredictOptions())(IMAGE).names == ["Golf", "Hilux"]
    assert Refiner(network, Head(MODELS), PredictOptions())(IMAGE).names == ["Golf"]


def test_scoring_leaves_the_other_classes_as_they_were_and_repeats_nothing():
    network = Network([*STREET, ([60, 70, 120, 120], 0.9, [0.3, 0.02, 0.01, 0.6])])
    plain, behind = (
        [(row["name"], *row["box"], row["confidence"]) for row in model(IMAGE).to_list()]
        for model in (Predictor(network, ValOptions(), True), Refiner(network, Head(), ValOptions(), True))
    )
    assert len({row[:5] for row in behind}) == len(behind)
    for name in ("person", "dog"):
        assert [row for row in behind if row[0] == name] == [row for row in plain if row[0] == name] != []


def test_max_det_comes_after_classes_in_a_plain_detector():
    people = [([x, y, x + 2, y + 2], 0.9, [0.97, 0.01, 0.01, 0.01]) for x in range(0, 120, 3) for y in range(0, 120, 3)]
    network = Network([*people, (LEFT, 0.5, [0.01, 0.01, 0.01, 0.97])], exclusive=True)
    assert Predictor(network, PredictOptions(classes=("dog",), max_det=1))(IMAGE).names == ["dog"]


def test_a_baselines_shown_boxes_are_those_that_detect_shows():
    rows = [*STREET, ([10, 0, 60, 50], 0.6, [0.01, 0.97, 0.01, 0.01]), ([60, 70, 120, 120], 0.9, [0.2] * 4)]
    scoring = Predictor(Network(rows), ValOptions(iou_thres=0.8), True)
    found = scoring(IMAGE)
    assert (
        found[scoring.shown_by_default(found)].to_list() == Predictor(Network(rows), PredictOptions())(IMAGE).to_list()
    )
