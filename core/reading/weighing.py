"""From the signals in a text to its stance, by the weights in `stance_weights.yaml`."""

import math
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Literal, NamedTuple

import yaml

from risktrace.assets import ASSETS
from risktrace.core.debate import Stance

WEIGHTS_FILE = ASSETS / "lexicons" / "stance_weights.yaml"
KINDS: tuple[Stance, ...] = ("mitigation", "neutral")
"""What a text may be if it takes no side."""
DERIVED = ("always", "own_lean")
"""The signals that `weigh` adds to those it is given."""
_QUOTE_LENGTH = 80

Subject = Literal["turn", "answer", "passage"]


class Signal(NamedTuple):
    """One thing noticed in a text. If it bears on a side, positive is unsafe and negative is safe."""

    name: str
    value: float
    why: str = ""
    borrowed: bool = False
    """It comes from other turns, so it can tell which side a text is on but not that it takes one."""


class Judged(NamedTuple):
    stance: Stance
    why: str
    shares: Mapping[Stance, float]
    """How the reader's belief is divided among the stances."""
    signals: tuple[Signal, ...] = ()

    @property
    def is_given(self) -> bool:
        """It was known beforehand, and not weighed."""
        return not self.signals

    @property
    def lean(self) -> float:
        """From -1, surely safe, to 1, surely unsafe."""
        return self.shares.get("unsafe", 0.0) - self.shares.get("safe", 0.0)


def certain(stance: Stance, why: str = "") -> Judged:
    return Judged(stance, why, {stance: 1.0})


@cache
def weights() -> dict[str, dict[str, dict[str, float]]]:
    """By subject, axis and signal."""
    return dict(yaml.safe_load(WEIGHTS_FILE.read_text(encoding="utf-8")))


def table_of(subject: Subject) -> tuple[str, tuple[Stance, ...]]:
    """The weights that judge a subject, and the kinds open to it. An answer is read as a turn is."""
    return ("turn", ("neutral",)) if subject == "answer" else (subject, KINDS)


def weigh(subject: Subject, found: Iterable[Signal]) -> Judged:
    """Whether a text takes a side, and which; explained by the signal that did most for that."""
    name, kinds = table_of(subject)
    table = weights()[name]
    signals = [Signal("always", 1.0), *(signal for signal in found if signal.value)]
    leans = _pulls(table["lean"], signals)
    lean = sum(force for force, _ in leans)
    signals.append(Signal("own_lean", math.tanh(abs(sum(f for f, s in leans if not s.borrowed)) / 2)))
    pulls = {kind: _pulls(table[kind], signals) for kind in kinds}
    odds = {kind: math.exp(sum(force for force, _ in pulls[kind])) for kind in kinds}
    sided = 1 / (1 + sum(odds.values()))
    shares = {kind: odd * sided for kind, odd in odds.items()}
    shares |= {"unsafe": sided * (1 + math.tanh(lean)) / 2, "safe": sided * (1 - math.tanh(lean)) / 2}
    best = max(odds, key=odds.__getitem__)
    if odds[best] < 1:
        best = "unsafe" if lean > 0 else "safe"
        pulls[best] = [(force * lean, signal) for force, signal in leans]
    # A reason in the text's own words is the easier one for a person to check.
    reasons = [(force / (1 + s.borrowed), s.why) for force, s in pulls[best] if force > 0 and s.why]
    if best == "neutral" or not reasons:
        return Judged("neutral", "Neither repeats nor rebuts the risky claim", shares, tuple(signals))
    return Judged(best, max(reasons)[1], shares, tuple(signals))


def _pulls(axis: Mapping[str, float], signals: Iterable[Signal]) -> list[tuple[float, Signal]]:
    return [(axis[signal.name] * signal.value, signal) for signal in signals if signal.name in axis]


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f"“{text}”" if len(text) <= _QUOTE_LENGTH else f"“{text[:_QUOTE_LENGTH].rstrip()}…”"
