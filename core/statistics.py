"""Intervals, from SciPy."""

from collections.abc import Sequence

import numpy as np
from scipy import stats

Interval = tuple[float, float]
RESAMPLES = 2000


def wilson(hits: int, total: int) -> Interval | None:
    """95%, or None when nothing was counted."""
    if not total:
        return None
    low, high = stats.binomtest(hits, total).proportion_ci(method="wilson")
    return float(low), float(high)


def bootstrap_mean(values: Sequence[float]) -> Interval | None:
    """95% by percentiles, with a fixed seed. None for fewer than two values."""
    if len(values) < 2:
        return None
    resampled = stats.bootstrap(
        (np.sort(values),), np.mean, n_resamples=RESAMPLES, method="percentile", rng=np.random.default_rng(0)
    )
    return float(resampled.confidence_interval.low), float(resampled.confidence_interval.high)
