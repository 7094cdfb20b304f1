"""Bookkeeping for rows that fall into groups."""

import numpy as np


def rank_within(groups: np.ndarray) -> np.ndarray:
    """For each row, how many earlier rows are of its group."""
    order = np.argsort(groups, kind="stable")
    rank = np.empty_like(order)
    rank[order] = np.arange(len(order)) - np.searchsorted(groups[order], groups[order])
    return rank


def first_occurrences(rows: np.ndarray) -> np.ndarray:
    """The ascending indices of the rows that repeat no earlier row."""
    whole = np.ascontiguousarray(rows).view(f"V{rows.itemsize * rows.shape[1]}")[:, 0]
    return np.sort(np.unique(whole, return_index=True)[1])


def evenly_spaced(count: int, limit: int) -> np.ndarray:
    """Up to `limit` ascending indices from across `count` rows."""
    return np.unique(np.linspace(0, count - 1, limit).astype(int))
