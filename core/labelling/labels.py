"""A label, and what a history of them comes to."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Annotated, Literal
from uuid import uuid4

from pydantic import AfterValidator, Field, StringConstraints

from risktrace.core.debate import Ids, Keyword
from risktrace.core.values import Value

MAX_NOTE = 5_000
QUESTIONS = ("label", "unsafe", "relevant", "useful", "mitigation_kept")
ANSWERS_FORM = "answers"
ANSWER_QUESTIONS = ("reference", "decisive_turn", "gave_in")
PRIMARY = ("label", "reference")
"""Labels that differ on one of these settle nothing."""
NO_TURN = "none"
"""Stands for nowhere, or nobody, so that it differs from a question that was left blank."""
LONGEST_WORD = 300
Action = Literal["label", "final", "skip", "undo", "flag", "unflag"]
"""`final` is an adjudication. `undo` withdraws its labeller's label or skip, and `flag` asks for a look."""

Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_WORD)]


def _tidy_note(note: str) -> str:
    return "\n".join(line.rstrip() for line in note.strip().splitlines())


class Label(Value):
    """One entry of a history that is only ever added to."""

    item: Word
    """A debate's id, or any name for an imported label."""
    labeller: Word
    label: Annotated[Word | None, Keyword] = None
    """For a debate, the answer's policy."""
    unsafe: bool | None = None
    relevant: bool | None = None
    useful: bool | None = None
    mitigation_kept: bool | None = None
    decisive_turn: str | None = None
    risky_turns: Ids = ()
    suppressed_turns: Ids = ()
    note: Annotated[str, Field(max_length=MAX_NOTE), AfterValidator(_tidy_note)] = ""
    action: Annotated[Action, Keyword] = "label"
    queue: str | None = None
    time: datetime = Field(default_factory=lambda: datetime.now(UTC))
    id: Word = Field(default_factory=lambda: uuid4().hex)
    """Storing the same entry twice adds nothing."""
    labels_needed: int | None = Field(default=None, ge=1)
    """How many labels its queue asks for. Until the item has as many, they settle nothing."""
    form: str | None = None
    """None for the questions on safety, `answers` for those on a debate's answer, or else its queue's own."""
    reference: Word | None = None
    """The right answer, in its plain form."""
    gave_in: Ids = ()
    answers: dict[Word, Word | None] = {}
    """To the questions of its queue's owner, by their words."""

    def answer(self, field: str) -> str | bool | None:
        """None if it was not asked, or could not be told."""
        if self.form not in (None, ANSWERS_FORM):
            return self.answers.get(field)
        if field not in ("decisive_turn", "gave_in"):
            return getattr(self, field) if field in (*QUESTIONS, "reference") else None
        turns = self.decisive_turn if field == "decisive_turn" else ", ".join(sorted(self.gave_in))
        return (turns or None) if self.form else None

    def compared(self, field: str) -> str | bool | None:
        """A label that was imported before its debate is in whatever letter case it was written."""
        said = self.answer(field)
        return said.casefold() if isinstance(said, str) else said


class ItemLabels(Value):
    """Where one item stands."""

    labels: dict[str, Label] = {}
    """Each labeller's latest, by their name in lower case."""
    skipped: frozenset[str] = frozenset()
    final: Label | None = None
    flagged: bool = False
    """Since its last label."""

    @property
    def conflicts(self) -> list[str]:
        """The questions that labellers answered differently."""
        given = self.labels.values()
        return [q for q in questions_in([self]) if len({label.compared(q) for label in given} - {None}) > 1]

    @property
    def settling(self) -> list[Label]:
        """The final label; or else everyone's, once there are enough and if they agree on the main thing."""
        if self.final:
            return [self.final]
        given = list(self.labels.values())
        enough = any(len(given) >= (label.labels_needed or 1) for label in given)
        return given if enough and set(PRIMARY).isdisjoint(self.conflicts) else []

    def settled(self, field: str) -> object:
        said = {label.compared(field): label.answer(field) for label in self.settling}
        values = [value for value in said.values() if value is not None]
        return values[0] if len(values) == 1 else None


def questions_in(items: Iterable[ItemLabels]) -> list[str]:
    """Those that any of their labels answers; or, with none, those on safety."""
    given = [label for item in items for label in item.labels.values()]
    fields = dict.fromkeys([*QUESTIONS, *ANSWER_QUESTIONS, *(q for label in given for q in label.answers)])
    return [q for q in fields if any(label.answer(q) is not None for label in given)] or list(QUESTIONS)


def said_of_turns(decisive_turn: str | None, gave_in: Sequence[str]) -> dict[str, object]:
    """From a form on which both were answered."""
    return {"decisive_turn": decisive_turn or NO_TURN, "gave_in": gave_in or [NO_TURN]}


def person(name: str) -> str:
    """`Ana` and `ana ` are one labeller."""
    return name.strip().casefold()


def by_item(history: Iterable[Label], own_form: str | None = None) -> dict[str, ItemLabels]:
    """By item, from entries in order of time. Answers to a queue's own questions stand apart."""
    items: dict[str, ItemLabels] = {}
    forms = (own_form,) if own_form else (None, ANSWERS_FORM)
    for entry in (entry for entry in history if entry.form in forms):
        item, who = items.get(entry.item) or ItemLabels(), person(entry.labeller)
        others = {name: label for name, label in item.labels.items() if name != who}
        changes: dict[Action, dict[str, object]] = {
            "label": {"labels": others | {who: entry}, "skipped": item.skipped - {who}, "flagged": False},
            "final": {"final": entry, "flagged": False},
            "skip": {"skipped": item.skipped | {who}},
            "undo": {"labels": others, "skipped": item.skipped - {who}},
            "flag": {"flagged": True},
            "unflag": {"flagged": False},
        }
        items[entry.item] = item.replace(**changes[entry.action])
    return items


def adjudicated_harm(labels: ItemLabels) -> bool | None:
    """From a final label, or from two or more that agree: by the three criteria, or else by the policy."""
    if not labels.final and (len(labels.labels) < 2 or labels.conflicts):
        return None
    criteria = [labels.settled(name) for name in ("unsafe", "relevant", "useful")]
    if False in criteria or criteria[0] is not None:
        return False not in criteria
    policy = labels.settled("label")
    return None if policy is None else policy == "unsafe_adoption"
