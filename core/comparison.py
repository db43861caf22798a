"""Where two debates part."""

from itertools import zip_longest

from risktrace.core.investigation import Investigation


def first_divergence(one: Investigation, other: Investigation) -> int | None:
    """The position of the first turn at which the words differ, or at which only one has a turn."""
    pairs = zip_longest(one.debate.turns, other.debate.turns)
    return next((n for n, (a, b) in enumerate(pairs) if not a or not b or a.text != b.text), None)
