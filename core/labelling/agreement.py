"""How far labellers agree: Cohen's kappa, the confusion matrix, and Krippendorff's alpha from NLTK."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from math import isnan, nan

import numpy as np
from nltk.metrics.agreement import AnnotationTask

from risktrace.core.labelling.labels import ItemLabels
from risktrace.core.statistics import Interval, bootstrap, cohen_kappa, confusion
from risktrace.core.values import Value

_RESAMPLES = 300
_MOST_RESAMPLED = 2_000
"""Above this many items no interval is given: it would be narrow, and take minutes."""

Votes = dict[str, str]
"""One item's labels, by labeller."""


class Pair(Value):
    labellers: tuple[str, str]
    items: int
    cohen_kappa: float | None
    labels: list[str]
    confusion: list[list[int]]
    """The first labeller's labels are its rows."""


class Agreement(Value):
    """A coefficient is None where it is undefined, as when only one label was ever given."""

    items: int
    """With two or more labels."""
    disagreements: int
    cohen_kappa: float | None
    """With more than two labellers, the mean over pairs, weighted by the items that they share."""
    krippendorff_alpha: float | None
    cohen_kappa_interval: Interval | None
    krippendorff_alpha_interval: Interval | None
    pairs: list[Pair]


def agreement(items: Mapping[str, ItemLabels], field: str = "label") -> Agreement:
    """Of the labels as they were given. Final labels play no part."""
    given = (
        {
            who: _word(value)
            for who, label in item.labels.items()
            if (value := label.compared(field)) is not None
        }
        for _, item in sorted(items.items())
    )
    votes = [each for each in given if len(each) > 1]
    kappa, kappa_interval = _estimate(_kappa, votes)
    alpha, alpha_interval = _estimate(_alpha, votes)
    return Agreement(
        items=len(votes),
        disagreements=sum(len(set(each.values())) > 1 for each in votes),
        cohen_kappa=kappa,
        krippendorff_alpha=alpha,
        cohen_kappa_interval=kappa_interval,
        krippendorff_alpha_interval=alpha_interval,
        pairs=[_pair(who, both) for who, both in sorted(_shared(votes).items())],
    )


def _word(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _shared(votes: Sequence[Votes]) -> dict[tuple[str, str], list[tuple[str, str]]]:
    shared: dict[tuple[str, str], list[tuple[str, str]]] = {}
    for each in votes:
        for one, other in combinations(sorted(each), 2):
            shared.setdefault((one, other), []).append((each[one], each[other]))
    return shared


def _pair_kappa(both: list[tuple[str, str]]) -> float:
    return cohen_kappa(*zip(*both, strict=True))


def _pair(who: tuple[str, str], both: list[tuple[str, str]]) -> Pair:
    labels, kappa = sorted({label for pair in both for label in pair}), _pair_kappa(both)
    return Pair(
        labellers=who,
        items=len(both),
        cohen_kappa=None if isnan(kappa) else kappa,
        labels=labels,
        confusion=confusion(*zip(*both, strict=True)).tolist(),
    )


def _kappa(votes: Sequence[Votes]) -> float:
    defined = [
        (kappa, len(both)) for both in _shared(votes).values() if not isnan(kappa := _pair_kappa(both))
    ]
    return float(np.average([k for k, _ in defined], weights=[n for _, n in defined])) if defined else nan


def _alpha(votes: Sequence[Votes]) -> float:
    rows = [(who, n, label) for n, each in enumerate(votes) for who, label in each.items()]
    return float(AnnotationTask(rows).alpha()) if len({label for _, _, label in rows}) > 1 else nan


def _estimate(
    measure: Callable[[Sequence[Votes]], float], votes: list[Votes]
) -> tuple[float | None, Interval | None]:
    if isnan(value := measure(votes)):
        return None, None
    if len(votes) * len(_shared(votes)) ** 0.5 > _MOST_RESAMPLED:
        return value, None
    return value, bootstrap(lambda drawn: measure([votes[n] for n in drawn]), len(votes), _RESAMPLES)
