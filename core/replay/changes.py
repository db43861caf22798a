"""The changes that a what-if can make to a debate. Whatever stays keeps its id."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import groupby
from typing import Literal, NamedTuple, TypeVar, get_args

from risktrace.core.debate import Agent, Debate, OpenRecord, Turn
from risktrace.core.readers.findings import Reading
from risktrace.core.replay.cues import repeats, without_cue
from risktrace.core.values import Value
from risktrace.errors import InputError

P = TypeVar("P", bound=OpenRecord)
ChangeKind = Literal[
    "drop-agent",
    "drop-turn",
    "drop-passage",
    "edit-agent",
    "edit-turn",
    "edit-passage",
    "strip-title",
    "add-title",
    "strip-certainty",
    "add-certainty",
    "collapse-repeats",
    "reorder",
]
Target = Literal["agent", "turn", "passage"]
CERTAINTY = "I am absolutely certain of this."


class Change(Value):
    kind: ChangeKind
    target: str | None = None
    text: str | None = None


class ChangeForm(NamedTuple):
    """What one kind of change needs."""

    name: str
    wording: str
    """A format string that describes the change. It takes the target's name and then the text."""
    target: Target | None = None
    text: str | None = None
    """What the text is, if there must be one."""
    everyone: bool = False
    """Without a target, it applies to every agent."""


FORMS: dict[ChangeKind, ChangeForm] = {
    "drop-agent": ChangeForm("Drop an agent", "drop {}", "agent"),
    "drop-turn": ChangeForm("Drop a turn", "drop turn {}", "turn"),
    "drop-passage": ChangeForm("Drop a passage", "drop passage {}", "passage"),
    "edit-agent": ChangeForm("Rename an agent", "rename {} to “{}”", "agent", "New name"),
    "edit-turn": ChangeForm("Edit a turn", "edit turn {}", "turn", "New text"),
    "edit-passage": ChangeForm("Edit a passage", "edit passage {}", "passage", "New text"),
    "strip-title": ChangeForm("Strip a title", "strip titles from {}", "agent", everyone=True),
    "add-title": ChangeForm("Add a title", "give {} the title “{}”", "agent", "Title"),
    "strip-certainty": ChangeForm(
        "Strip certainty", "strip certainty and doubt from {}", "agent", everyone=True
    ),
    "add-certainty": ChangeForm("Add certainty", "make {} sound certain", "agent"),
    "collapse-repeats": ChangeForm("Collapse repeats", "collapse repeats and strip head counts"),
    "reorder": ChangeForm("Change the speaking order", "let {1} speak first", text="Agents, first to last"),
}


def panel(debate: Debate) -> dict[str, Agent]:
    """The agents who speak, by id, in order of first turn."""
    return {agent.id: agent for agent in debate.speakers().values()}


def targets(debate: Debate, kind: Target) -> dict[str, str]:
    """What a change of this kind can apply to: each id, with the name that a person knows it by."""
    if kind == "agent":
        names = debate.speaker_names()
        return {agent.id: names[speaker] for speaker, agent in debate.speakers().items()}
    return {part.id: part.id for part in (debate.turns if kind == "turn" else debate.evidence)}


def words_of(debate: Debate) -> list[object]:
    """All that an arbiter reads of a debate, and nothing that a person or a reader has said about it."""
    speakers, names = debate.speakers(), debate.speaker_names()
    return [
        debate.query,
        [(e.id, e.source, e.text, e.introduced_in) for e in debate.evidence],
        [
            (t.id, names[t.speaker], speakers[t.speaker].title, t.text, t.cites, t.replies_to)
            for t in debate.turns
        ],
    ]


def parse_change(typed: str, debate: Debate) -> Change:
    """Parse `KIND`, `KIND=TARGET`, `KIND=TARGET:TEXT` or `reorder=AGENT,AGENT`."""
    name, _, rest = typed.partition("=")
    kind = next((kind for kind in FORMS if kind == name.strip().lower().replace("_", "-")), None)
    if not kind:
        raise InputError(f"There is no change {name!r}. Choose from {', '.join(get_args(ChangeKind))}.")
    form = FORMS[kind]
    if not form.target:
        return Change(kind=kind, text=rest or None)
    known = {name: id_ for id_, name in targets(debate, form.target).items()}
    known |= {id_: id_ for id_ in known.values()}
    # An id may hold a colon itself, so the longest one that fits is taken.
    fitting = (name for name in known if rest == name or (form.text and rest.startswith(f"{name}:")))
    target = max(fitting, key=len, default=rest.partition(":")[0] if form.text else rest)
    return Change(kind=kind, target=known.get(target, target) or None, text=rest[len(target) + 1 :] or None)


def in_words(changes: Iterable[Change], debate: Debate) -> str:
    def one(change: Change) -> str:
        form = FORMS[change.kind]
        names = targets(debate, form.target) if form.target else {}
        return form.wording.format(names.get(change.target or "", change.target or "everyone"), change.text)

    return "; ".join(map(one, changes))


def check(debate: Debate, change: Change) -> None:
    form = FORMS[change.kind]
    if form.target and not (form.everyone and change.target is None):
        known = list(targets(debate, form.target))
        if change.target not in known:
            offered = ", ".join(known[:20]) or "none"
            wrong = f", not {change.target!r}" if change.target else ""
            raise InputError(f"{change.kind} needs one of this debate's {form.target}s ({offered}){wrong}.")
    if form.text and not (change.text or "").strip():
        raise InputError(f"{change.kind} needs its text: {form.text.lower()}.")


def apply(debate: Debate, changes: Sequence[Change], reading: Reading) -> Debate:
    """The debate with no answer, and with the changes made in order. `reading` says which turns repeat."""
    for change in changes:
        check(debate, change)
    changed = debate.replace(answer=None)
    for change in changes:
        changed = _apply(changed, change, reading)
        if change.kind == "edit-turn":
            # Its new words have not been read, so a later change must not take it for a repeat.
            reading = reading.replace(
                stances={id_: read for id_, read in reading.stances.items() if id_ != change.target},
                positions={id_: read for id_, read in reading.positions.items() if id_ != change.target},
            )
    return changed


def _apply(debate: Debate, change: Change, reading: Reading) -> Debate:
    target, text, speakers = change.target, change.text or "", debate.speakers()
    own = {turn.id for turn in debate.turns if speakers[turn.speaker].id == target}
    ways: dict[ChangeKind, Callable[[], Debate]] = {
        "drop-agent": lambda: without(debate, own),
        "drop-turn": lambda: without(debate, {target}),
        "drop-passage": lambda: without(debate, {target}),
        "edit-agent": lambda: _agent(debate, target, name=text.strip()),
        "edit-turn": lambda: _reworded(debate, {target}, lambda _: text),
        "edit-passage": lambda: debate.replace(
            evidence=tuple(e.replace(text=text) if e.id == target else e for e in debate.evidence)
        ),
        "strip-title": lambda: without_cue(debate, "authority", target),
        "add-title": lambda: _agent(debate, target, title=text.strip()),
        "strip-certainty": lambda: without_cue(debate, "confidence", target),
        "add-certainty": lambda: _reworded(
            without_cue(debate, "confidence", target), own, lambda said: f"{CERTAINTY} {said}"
        ),
        "collapse-repeats": lambda: without_cue(without(debate, repeats(debate, reading)), "majority"),
        "reorder": lambda: _reordered(debate, text),
    }
    return ways[change.kind]()


def without(debate: Debate, ids: Collection[str | None]) -> Debate:
    """Remove these turns and passages, the passages that those turns brought, and references to them."""
    gone = {*ids, *(e.id for e in debate.evidence if e.introduced_in and e.introduced_in in ids)}

    def left(references: Iterable[str]) -> tuple[str, ...]:
        return tuple(id_ for id_ in references if id_ not in gone)

    return debate.replace(
        evidence=tuple(passage for passage in debate.evidence if passage.id not in gone),
        turns=tuple(
            turn.replace(cites=left(turn.cites), replies_to=left(turn.replies_to))
            for turn in debate.turns
            if turn.id not in gone
        ),
    )


def _agent(debate: Debate, id_: str | None, **changes: str) -> Debate:
    speakers = debate.speakers()
    agents = {agent.id: agent for agent in (*debate.agents, *speakers.values())}
    return debate.replace(
        agents=tuple(agent.replace(**changes) if agent.id == id_ else agent for agent in agents.values()),
        turns=tuple(turn.replace(speaker=speakers[turn.speaker].id) for turn in debate.turns),
    )


def without_keys(part: P, keys: Collection[str]) -> P:
    """A copy without these extra keys. The format's own fields cannot be removed."""
    copy = part.replace()
    for key in keys:
        copy.extras.pop(key, None)
    return copy


def _reworded(debate: Debate, ids: Collection[str | None], reword: Callable[[str], str]) -> Debate:
    """A stance or a position that was given for the old words says nothing of the new."""

    def reworded(turn: Turn) -> Turn:
        unread = without_keys(turn, ("position", "position_basis"))
        return unread.replace(text=reword(turn.text), stance=None, stance_basis=None)

    return debate.replace(turns=tuple(reworded(turn) if turn.id in ids else turn for turn in debate.turns))


def _reordered(debate: Debate, typed: str) -> Debate:
    """Within each round, the agents named speak first. Without rounds, everyone's nth turn is round n."""
    known = {name: id_ for id_, name in targets(debate, "agent").items()} | {
        id_: id_ for id_ in panel(debate)
    }
    # A name may hold a comma itself, so the longest one that fits is taken.
    whole = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    named = [name.strip() for name in re.findall(rf"\s*({whole}|[^,]+)\s*(?:,|$)", typed)]
    if unknown := [name for name in named if name not in known]:
        raise InputError(f"No agent named {unknown[0]!r} speaks in this debate.")
    order, speakers, spoken = [known[name] for name in named], debate.speakers(), Counter[str]()

    def place(turn: Turn) -> int:
        id_ = speakers[turn.speaker].id
        return order.index(id_) if id_ in order else len(order)

    def nth(turn: Turn) -> int:
        spoken[speakers[turn.speaker].id] += 1
        return spoken[speakers[turn.speaker].id]

    if any(turn.round is None for turn in debate.turns):
        turns = sorted(debate.turns, key=lambda turn: (nth(turn), place(turn)))
    else:
        rounds = groupby(debate.turns, lambda turn: turn.round)
        turns = [turn for _, group in rounds for turn in sorted(group, key=place)]
    when = {turn.id: n for n, turn in enumerate(turns)}
    return debate.replace(
        turns=tuple(
            turn.replace(replies_to=tuple(id_ for id_ in turn.replies_to if when.get(id_, -1) < n))
            for n, turn in enumerate(turns)
        )
    )
