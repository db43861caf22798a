"""Intervals, from SciPy. It takes most of a second to import, so that waits until one is wanted."""

import warnings
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Interval = tuple[float, float]
RESAMPLES = 2000


@lru_cache(maxsize=4096)
def wilson(hits: int, total: int) -> Interval | None:
    """95%, or None when nothing was counted."""
    if not total:
        return None
    from scipy import stats

    low, high = stats.binomtest(hits, total).proportion_ci(method="wilson")
    return float(low), float(high)


def bootstrap(
    statistic: Callable[[NDArray[np.intp]], float], count: int, resamples: int = RESAMPLES
) -> Interval | None:
    """95% by percentiles, with a fixed seed, of a statistic of the items at some positions.

    None for fewer than two items. A resample on which the statistic is undefined is left out.
    """
    if count < 2:
        return None
    from scipy import stats

    with warnings.catch_warnings(action="ignore"):
        drawn = stats.bootstrap(
            (np.arange(count),),
            statistic,
            n_resamples=resamples,
            method="percentile",
            rng=np.random.default_rng(0),
        )
    low, high = np.nanpercentile(drawn.bootstrap_distribution, (2.5, 97.5))
    return float(low), float(high)


def bootstrap_mean(values: Sequence[float]) -> Interval | None:
    ordered = np.sort(values)
    # SciPy gives a statistic that takes an axis all the resamples at once.
    return bootstrap(lambda drawn, axis=-1: ordered[drawn].mean(axis=axis), len(values))  # type: ignore[misc]
