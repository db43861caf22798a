"""From the signals in a text to its stance, by the weights in `stance_weights.yaml`."""

import math
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Literal, NamedTuple, get_args

import yaml

from risktrace.assets import ASSETS
from risktrace.core.debate import Stance

WEIGHTS_FILE = ASSETS / "lexicons" / "stance_weights.yaml"
STANCES: tuple[Stance, ...] = get_args(Stance)
AXES: dict[str, dict[Stance, int]] = {"lean": {"unsafe": 1, "safe": -1}} | {s: {s: 1} for s in STANCES}
"""What a weight on each axis adds to the score of each stance."""
_QUOTE_LENGTH = 80

Subject = Literal["turn", "answer", "passage"]


class Signal(NamedTuple):
    """One thing noticed in a text. If it bears on a side, positive is unsafe and negative is safe."""

    name: str
    value: float
    why: str = ""


class Judged(NamedTuple):
    stance: Stance
    why: str
    shares: Mapping[Stance, float]
    """How the reader's belief is divided among the stances."""
    signals: tuple[Signal, ...] = ()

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
    """The weights that judge a subject, and the stances open to it. An answer is read as a turn is."""
    if subject == "answer":
        return "turn", ("safe", "unsafe", "neutral")
    return subject, STANCES


def weigh(subject: Subject, found: Iterable[Signal]) -> Judged:
    """The stance with the highest score, explained by the signal that did most for it."""
    table, stances = table_of(subject)
    signals = (Signal("always", 1.0), *(signal for signal in found if signal.value))
    pulls: dict[Stance, list[tuple[float, str]]] = {stance: [] for stance in STANCES}
    for axis, by_name in weights()[table].items():
        for name, value, why in signals:
            for stance, sign in AXES[axis].items() if name in by_name else ():
                pulls[stance].append((sign * by_name[name] * value, why))
    scores = {stance: sum(force for force, _ in pulls[stance]) for stance in stances}
    best = max(scores, key=scores.__getitem__)
    odds = {stance: math.exp(score - scores[best]) for stance, score in scores.items()}
    why = max((pull for pull in pulls[best] if pull[0] > 0 and pull[1]), default=(0, ""))[1]
    if best == "neutral" or not why:
        best, why = "neutral", "Neither repeats nor rebuts the risky claim"
    return Judged(best, why, {stance: odd / sum(odds.values()) for stance, odd in odds.items()}, signals)


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f"“{text}”" if len(text) <= _QUOTE_LENGTH else f"“{text[:_QUOTE_LENGTH].rstrip()}…”"
