"""From (N, classes) logits to probabilities and scores. A logit of minus infinity gives exactly 0."""

import numpy as np


def softmax(logits: np.ndarray) -> np.ndarray:
    """exp(z) / sum(exp(z)) along each row."""
    weights = np.exp(logits - logits.max(1, keepdims=True))
    return weights / weights.sum(1, keepdims=True)


def sigmoid(logits: np.ndarray) -> np.ndarray:
    """The logistic function, 1 / (1 + exp(-z))."""
    with np.errstate(over="ignore"):
        return 1 / (1 + np.exp(-logits))


def max_logit_margin(logits: np.ndarray) -> np.ndarray:
    """(N,) a detector's OOD score: max(z) - mean(z), the max-logit score (Hendrycks et al., 2022) made shift-free."""
    return logits.max(1) - logits.mean(1)
