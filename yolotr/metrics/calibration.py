"""Making probabilities mean what they say, and measuring how well they do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

BINS = 15
MOST_SCORES = 1000
FEWEST_FOR_TAIL = 20
"""With fewer val objects, nothing is much less familiar than the least familiar of them."""


@dataclass(frozen=True)
class Calibration:
    """What the end of training fits on val. The defaults change nothing.

    Attributes:
        temperature, token_power: class logits are multiplied by `tokens ** token_power / temperature`. An MAA head
            averages over its tokens, so without the power each word that it reads would make it less sure.
        objectness: the gain and the offset of the objectness logit.
        scores: ascending; how much the val objects looked like their answers.
    """

    temperature: float = 1.0
    token_power: float = 0.0
    objectness: tuple[float, float] = (1.0, 0.0)
    scores: tuple[float, ...] = ()

    def familiarity(self, scores: np.ndarray) -> np.ndarray:
        """Each score's rank among the val objects', up to 1. It is below p for at most p of the known objects."""
        if not self.scores:
            return np.ones(len(scores))
        known = np.array(self.scores)
        ranks = np.interp(scores, known, np.linspace(1, len(known) + 1, len(known)) / (len(known) + 1))
        # Below all of val's it falls as an exponential tail, whose scale is the whole lower half of val. That is
        # several times too wide for a light tail, and so is safe for a heavy one.
        beyond = np.maximum(known[0] - scores, 0)
        tail = np.exp(-beyond / (np.median(known) - known[0] + 1e-9))
        return ranks * (tail if len(known) >= FEWEST_FOR_TAIL else 0.99 + 0.01 * tail)


def softmax(logits: np.ndarray) -> np.ndarray:
    weights = np.exp(logits - logits.max(1, keepdims=True))
    return weights / weights.sum(1, keepdims=True)


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-np.maximum(logits, -80)))


def standing(logits: np.ndarray) -> np.ndarray:
    """A detector's score for familiarity: how far its best class stands above the mean class."""
    return logits.max(1) - logits.mean(1)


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
