"""Making probabilities mean what they say, and measuring how well they do."""

from collections.abc import Callable, Sequence
from typing import TypedDict

import numpy as np

from yolotr.ops.logits import sigmoid, softmax

BINS = 15
MAX_KEPT_SCORES = 1000
UNRELATED_BOXES = 0.1
"""For each object, how many boxes in unrelated images a detector's calibration assumes."""


def kept_scores(scores: np.ndarray) -> tuple[float, ...]:
    """Up to `MAX_KEPT_SCORES` evenly spaced quantiles, which stand for the distribution of `scores`."""
    if not len(scores):
        return ()
    return tuple(np.quantile(scores, np.linspace(0, 1, min(len(scores), MAX_KEPT_SCORES))).tolist())


def fit_temperature(
    logits: np.ndarray, right: np.ndarray, tokens: np.ndarray | None = None, prior_power: float = 0.0
) -> tuple[float, float]:
    """Temperature scaling (Guo et al., 2017), fitted to the probability of the top class.

    The calibrated probabilities are softmax(z * n^p / T), for logits z that rest on n tokens.

    Args:
        logits: (N, classes).
        right: (N,) whether the top class is the true one.
        tokens: (N,) the count n of every row, or None for 1.
        prior_power: where p stays as far as the counts say nothing about it.

    Returns:
        The temperature T and the token power p.
    """
    log_tokens = np.zeros(len(logits)) if tokens is None else np.log(np.maximum(tokens, 1))
    mean_log_tokens = float(log_tokens.mean()) if len(log_tokens) else 0.0
    margins = logits - logits.max(1, keepdims=True)

    def top_probability(log_temperature: float, power_shift: float) -> np.ndarray:
        scale = np.exp((prior_power + power_shift) * (log_tokens - mean_log_tokens) - log_temperature)
        return 1 / np.exp(margins * scale[:, None]).sum(1)

    shift_bounds = (-prior_power, 1 - prior_power) if log_tokens.any() else (0, 0)
    log_temperature, power_shift = _fit(top_probability, right, [(-3, 3), shift_bounds])
    power = prior_power + power_shift
    return float(np.exp(log_temperature + power * mean_log_tokens)), power


def fit_objectness(objectness: np.ndarray, is_object: np.ndarray) -> tuple[float, float]:
    """Platt scaling (Platt, 1999): the calibrated objectness is sigmoid(gain * logit(objectness) + offset).

    Val has no unrelated images, so alone it would make a sure object of any box that is not plainly false. The fit
    therefore assumes `UNRELATED_BOXES`, with a triangular density: highest at 0, and zero at the objects' median.

    Args:
        objectness: (N,) from 0 to 1.
        is_object: (N,) whether the box lies on a labelled object.

    Returns:
        The gain and the offset.
    """
    if count := round(UNRELATED_BOXES * is_object.sum()):
        ranks = (np.arange(count) + 0.5) / count
        unrelated = np.median(objectness[is_object]) * (1 - np.sqrt(ranks))
        objectness = np.concatenate([objectness, unrelated])
        is_object = np.concatenate([is_object, np.zeros(count, bool)])
    clipped = np.clip(objectness.astype(np.float64), 1e-7, 1 - 1e-7)
    logits = np.log(clipped / (1 - clipped))

    def calibrated(log_gain: float, offset: float) -> np.ndarray:
        return sigmoid(np.exp(log_gain) * logits + offset)

    log_gain, offset = _fit(calibrated, is_object, [(-1, 1), (-6, 6)])
    return float(np.exp(log_gain)), offset


def fit_presence(logits: np.ndarray, objectness: np.ndarray, is_object: np.ndarray) -> tuple[float, float]:
    """The gain and the offset with which objectness * sigmoid(gain * logits + offset) best tells (N,) `is_object`."""

    def calibrated(log_gain: float, offset: float) -> np.ndarray:
        return objectness * sigmoid(np.exp(log_gain) * logits + offset)

    log_gain, offset = _fit(calibrated, is_object, [(-1, 1), (-3, 6)])
    return float(np.exp(log_gain)), offset


def fit_logit_weights(first: np.ndarray, second: np.ndarray, class_id: np.ndarray) -> tuple[float, float]:
    """A logarithmic opinion pool: the a and b for which softmax(a * first + b * second) is likeliest for `class_id`.

    Where the (N, classes) logits say little, `second` stands alone.
    """

    def true_probability(weight: float, log_weight: float) -> np.ndarray:
        return softmax(weight * first + np.exp(log_weight) * second)[np.arange(len(class_id)), class_id]

    weight, log_weight = _fit(true_probability, np.ones(len(class_id), bool), [(0, 2), (-4, 1)])
    return weight, float(np.exp(log_weight))


def _fit(model: Callable[..., np.ndarray], true: np.ndarray, bounds: Sequence[tuple[float, float]]) -> list[float]:
    """The likeliest parameters under a normal prior, which keeps them near 0 if val is small or has no errors."""
    from scipy.optimize import minimize

    def loss(values: np.ndarray) -> float:
        probability = model(*values).astype(np.float64)
        return float(values @ values / 2 - np.log(np.where(true, probability, 1 - probability) + 1e-6).sum())

    return minimize(loss, np.zeros(len(bounds)), bounds=bounds, options={"eps": 1e-3}).x.tolist()


class ReliabilityBin(TypedDict):
    """A range of probabilities: how many answers it has, their mean probability, and the share that is right."""

    count: int
    probability: float
    accuracy: float


def reliability(probability: np.ndarray, right: np.ndarray) -> list[ReliabilityBin]:
    """The reliability diagram of (N,) answers: those of `BINS` equal ranges of probability that are not empty."""
    bins = np.minimum(probability * BINS, BINS - 1).astype(int)
    masks = (bins == index for index in np.unique(bins))
    return [
        ReliabilityBin(
            count=int(mask.sum()), probability=float(probability[mask].mean()), accuracy=float(right[mask].mean())
        )
        for mask in masks
    ]


def calibration_error(probability: np.ndarray, right: np.ndarray) -> float:
    """Expected calibration error (Naeini et al., 2015): the sum over bins of count / N * |probability - accuracy|."""
    gaps = [row["count"] * abs(row["probability"] - row["accuracy"]) for row in reliability(probability, right)]
    return sum(gaps) / max(len(right), 1)
