import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from yolotr.metrics.classification import score_classes


def test_classification_scores_by_hand():
    scores = np.array([[0.6, 0.3, 0.1], [0.2, 0.5, 0.3], [0.4, 0.45, 0.15]])
    summary = score_classes(scores, np.array([0, 0, 1]), "abc")
    expected = {"top1": 2 / 3, "top5": 1, "map": ((1 + 2 / 3) / 2 + 1 / 2) / 2, "map_paper": ((1 + 1 / 3) / 2 + 1) / 2}
    assert {name: summary[name] for name in expected} == pytest.approx(expected)
    assert [row["name"] for row in summary["per_class"]] == ["a", "b"]


@given(st.integers(0, 10**6))
def test_classification_scores_ignore_order_and_reward_no_ties(seed):
    rng = np.random.default_rng(seed)
    scores, truth, order = rng.random((20, 7)).round(1), rng.integers(0, 7, 20), rng.permutation(20)
    summary, shuffled = score_classes(scores, truth, "abcdefg"), score_classes(scores[order], truth[order], "abcdefg")
    assert [summary[key] for key in ("map", "map_paper")] == pytest.approx([shuffled["map"], shuffled["map_paper"]])
    assert 0 <= summary["top1"] <= summary["top5"] <= 1
    assert score_classes(0 * scores, truth, "abcdefg")["top5"] == 0
    assert score_classes(np.eye(7)[truth], truth, "abcdefg")["map"] == 1


def test_precision_and_recall_by_hand():
    """`c` has no picture, and `b` is answered twice but never rightly."""
    summary = score_classes(np.eye(3)[[0, 0, 1, 1, 2, 0]], np.array([0, 0, 0, 0, 1, 1]), "abc")
    by_class = [[row[name] for name in ("precision", "recall", "f1")] for row in summary["per_class"]]
    np.testing.assert_allclose(by_class, [[2 / 3, 1 / 2, 4 / 7], [0, 0, 0]])
    assert [summary[name] for name in ("precision", "recall", "f1")] == pytest.approx([1 / 3, 1 / 4, 2 / 7])


@given(st.integers(0, 10**6))
def test_precision_and_recall_follow_from_the_confusion_matrix(seed):
    rng = np.random.default_rng(seed)
    scores = rng.random((20, 7))
    truth = rng.integers(0, 7, 20)
    confusion = np.zeros((7, 7))
    np.add.at(confusion, (truth, scores.argmax(1)), 1)
    for row in score_classes(scores, truth, "abcdefg")["per_class"]:
        hits = confusion[row["class_id"], row["class_id"]]
        assert row["precision"] * confusion[:, row["class_id"]].sum() == pytest.approx(hits)
        assert row["recall"] * confusion[row["class_id"]].sum() == pytest.approx(hits)
