"""Which debates are disputed, and which of them go into a queue."""

import random
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from heapq import nsmallest
from math import ceil
from typing import NamedTuple

from pydantic import Field

from risktrace.core.labelling.forms import OwnQuestion
from risktrace.core.labelling.labels import ItemLabels, Word, person
from risktrace.core.values import Value, digest

MAX_ITEMS = 5_000
_STRETCH = 10
PICKED = "picked from the table"


class Candidate(NamedTuple):
    """A disputed debate."""

    number: int
    reasons: Mapping[str, float]
    """Why it is disputed, each with how much a label would teach."""
    answer: str
    """Equal for debates that gave the same answer to the same query."""


class QueueSpec(Value):
    name: Word
    size: int = Field(default=200, ge=1, le=MAX_ITEMS)
    random_share: float = Field(default=0.2, ge=0, le=1)
    labels_needed: int = Field(default=2, ge=1, le=20)
    study: str | None = None
    """Draw only on this study's debates."""
    questions: tuple[OwnQuestion, ...] = ()
    """Asked of every item, in place of the usual ones."""


class Queue(Value):
    """Frozen when it is made."""

    recipe: QueueSpec
    items: dict[str, tuple[str, ...]]
    """The reasons for each, most instructive first. One with none was drawn at random."""
    disputed: int
    undisputed: int
    """How many there were to draw from, by which an estimate can be weighted."""
    ranked: bool = False
    """Its labellers get the most disputed items first."""

    @property
    def form(self) -> str | None:
        """The name of its own form, if it has one."""
        return f"queue {self.recipe.name}" if self.recipe.questions else None

    def key_for(self, labeller: str) -> str:
        """The name under which a browser keeps this labeller's unsent labels."""
        recipe = self.recipe.model_dump(include={"name", "size", "random_share", "labels_needed", "study"})
        queue = self.model_dump(include={"items", "disputed", "undisputed"}) | {"recipe": recipe}
        return digest([queue, person(labeller)])[:16]

    def order_for(self, labeller: str) -> list[str]:
        """Shuffled within stretches of the ranking, over which the random items are spread evenly."""
        stretch = dict.fromkeys(self.items, 0)
        for is_disputed in (True, False) if self.ranked else ():
            group = [item for item, reasons in self.items.items() if bool(reasons) == is_disputed]
            stretch |= {item: n * len(self.items) // len(group) // _STRETCH for n, item in enumerate(group)}
        return sorted(self.items, key=lambda i: (stretch[i], digest([self.recipe.name, person(labeller), i])))


def reasons_of(
    results: Mapping[str, float] | None, labels: ItemLabels | None, harmful: Collection[bool | None]
) -> Mapping[str, float]:
    """`results` are the reasons that a scan stored. `harmful` holds what the judges and the verdict say."""
    if not labels and not harmful:
        return results or {}
    people = {"flagged": labels.flagged, "labellers differ": bool(labels.conflicts)} if labels else {}
    judges = {"judges disagree": 2.0} if {True, False} <= set(harmful) else {}
    judges |= {"a judge abstained": 1.0} if None in harmful else {}
    return {reason: 4.0 for reason, holds in people.items() if holds} | dict(results or {}) | judges


def draw(recipe: QueueSpec, disputed: Sequence[Candidate], calm: Sequence[int]) -> dict[int, tuple[str, ...]]:
    """The random share is of the whole queue. Each repeat of an answer teaches less than the last."""
    repeats: defaultdict[str, int] = defaultdict(int)
    ranked = []
    for worth, number, each in sorted((-sum(c.reasons.values()), c.number, c) for c in disputed):
        repeats[each.answer] += 1
        ranked.append((worth / repeats[each.answer], number, each))
    share, wanted = recipe.random_share, round(recipe.size * recipe.random_share)
    if ranked and share < 1:
        wanted = min(wanted, ceil(len(ranked) * share / (1 - share)))
    drawn = random.Random(recipe.name).sample(calm, min(wanted, len(calm)))
    first = nsmallest(recipe.size - len(drawn), ranked)
    return {number: tuple(each.reasons) for _, number, each in first} | dict.fromkeys(drawn, ())
