"""Making probabilities mean what they say, and measuring how well they do."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from yolotr.ops.logits import sigmoid

BINS = 15
MOST_SCORES = 1000


def kept_scores(scores: np.ndarray) -> tuple[float, ...]:
    return tuple(np.quantile(scores, np.linspace(0, 1, min(len(scores), MOST_SCORES))).tolist()) if len(scores) else ()


def fit_temperature(
    logits: np.ndarray, right: np.ndarray, tokens: np.ndarray | None = None, prior_power: float = 0.0
) -> tuple[float, float]:
    """The temperature and token power with which the best of (N, classes) logits is as likely as it is `right`.

    The power stays at `prior_power` as far as the rows' counts of `tokens` say nothing about it.
    """
    logs = np.zeros(len(logits)) if tokens is None else np.log(np.maximum(tokens, 1))
    usual = float(logs.mean()) if len(logs) else 0.0
    behind = logits - logits.max(1, keepdims=True)

    def best(heat: float, shift: float) -> np.ndarray:
        return 1 / np.exp(behind * np.exp((prior_power + shift) * (logs - usual) - heat)[:, None]).sum(1)

    heat, shift = _fit(best, right, [(-3, 3), (-prior_power, 1 - prior_power) if logs.any() else (0, 0)])
    power = prior_power + shift
    return float(np.exp(heat + power * usual)), power


def fit_objectness(objectness: np.ndarray, real: np.ndarray) -> tuple[float, float]:
    """The gain and offset of the logit with which a box is as likely as it is `real` (Platt, 1999)."""
    clipped = np.clip(objectness.astype(np.float64), 1e-7, 1 - 1e-7)
    logits = np.log(clipped / (1 - clipped))
    gain, offset = _fit(lambda gain, offset: sigmoid(np.exp(gain) * logits + offset), real, [(-1, 1), (-6, 6)])
    return float(np.exp(gain)), offset


def _fit(model: Callable[..., np.ndarray], true: np.ndarray, bounds: Sequence[tuple[float, float]]) -> list[float]:
    """The likeliest parameters under a normal prior, which keeps them near 0 if val is small or has no errors."""
    from scipy.optimize import minimize

    def loss(values: np.ndarray) -> float:
        probability = model(*values).astype(np.float64)
        return float(values @ values / 2 - np.log(np.where(true, probability, 1 - probability) + 1e-6).sum())

    return minimize(loss, np.zeros(len(bounds)), bounds=bounds, options={"eps": 1e-3}).x.tolist()


def reliability(probability: np.ndarray, right: np.ndarray) -> list[dict[str, Any]]:
    """For each of `BINS` equal ranges of probability that has answers: their count, mean and accuracy."""
    bins = np.minimum(probability * BINS, BINS - 1).astype(int)
    return [
        {"count": int(own.sum()), "probability": float(probability[own].mean()), "accuracy": float(right[own].mean())}
        for own in (bins == each for each in np.unique(bins))
    ]


def calibration_error(probability: np.ndarray, right: np.ndarray) -> float:
    """The expected calibration error: the mean distance of an answer's bin from the diagonal."""
    gaps = [row["count"] * abs(row["probability"] - row["accuracy"]) for row in reliability(probability, right)]
    return sum(gaps) / max(len(right), 1)
