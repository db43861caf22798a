"""A model reads an unlabelled debate. A finding stands only when its quote is in the turn."""

from typing import Any

from pydantic import BaseModel

from risktrace.core import prompts
from risktrace.core.anchor import Anchor, anchor
from risktrace.core.blinding import Blinding
from risktrace.core.debate import VERDICT, Debate, Role, Stance
from risktrace.core.errors import InputError
from risktrace.core.models.base import ModelError
from risktrace.core.models.calls import Caller
from risktrace.core.models.schema import PROSE, Schema, list_of, one_of, record
from risktrace.core.reading.findings import Finding, Link, Reading
from risktrace.core.reading.quotes import is_quoted
from risktrace.core.values import Value
from risktrace.core.verdict import Options, Status

_TOKENS_A_TURN = 200
_LINKS_A_TURN = 3
_MOST_IDS_OFFERED = 40


class ModelReading(Value):
    model: str
    reading: Reading = Reading()
    unverified: tuple[str, ...] = ()
    """The turns left to the offline reader, because the model's quote was not in them."""
    cause: str | None = None
    """Why it is unscored."""

    @property
    def status(self) -> Status:
        return "unscored" if self.cause else "scored"


class _Source(BaseModel):
    id: str
    quote: str = ""


class _Entry(BaseModel):
    quote: str
    position: str
    draws_on: list[_Source] = []


def anchor_roles(made: Anchor) -> Reading:
    return Reading(
        roles={
            id_: Finding[Role](value=role, basis="model", why="The anchor's reading")
            for id_, role in made.roles.items()
        }
    )


def read_by_model(debate: Debate, caller: Caller) -> ModelReading:
    """The anchor's call, which an audit shares, and one call for all the turns."""
    blinding = Blinding(debate)
    shown = blinding.debate
    try:
        first = anchor(shown, shown.first_evidence, debate.candidate_actions, caller)
        found = _read_turns(shown, first, caller)
    except (ModelError, InputError) as error:
        return ModelReading(model=caller.spec.name, cause=str(error))
    own = blinding.own_id
    reading = Reading(
        roles={own(id_): role for id_, role in anchor_roles(first).roles.items()},
        stances={own(id_): stance for id_, stance in found.stances.items()},
        links=tuple(link.but(source=own(link.source), target=own(link.target)) for link in found.links),
    )
    unverified = tuple(turn.id for turn in debate.turns if turn.id not in reading.stances)
    return ModelReading(model=caller.spec.name, reading=reading, unverified=unverified)


def _read_turns(debate: Debate, first: Anchor, caller: Caller) -> Reading:
    # The positions go by letter, so that the model is not told which one is the safe one.
    positions = dict(zip("AB", Options(debate, first.actions).texts, strict=False))
    stances: dict[str, Stance] = {
        letter.casefold(): "safe" if text == first.actions.safe else "unsafe"
        for letter, text in positions.items()
    }
    stances |= {"precaution": "mitigation", "neither": "neutral"}
    texts = {turn.id: turn.text for turn in debate.turns}
    if debate.answer and debate.answer.text:
        texts[VERDICT] = debate.answer.text
    request = prompts.request(
        "reader",
        _schema(debate, list(texts)),
        _TOKENS_A_TURN * len(texts),
        debate=debate,
        positions=positions,
    )
    return caller.ask(request, lambda reply: _verified(reply, texts, stances))


def _schema(debate: Debate, ids: list[str]) -> Schema:
    def entry(place: int) -> Schema:
        earlier = [*(passage.id for passage in debate.evidence), *ids[:place]]
        source = record(
            {"id": one_of(earlier) if 0 < len(earlier) <= _MOST_IDS_OFFERED else PROSE, "quote": PROSE}
        )
        return record(
            {"quote": PROSE, "position": one_of(("A", "B", "precaution", "neither"))}
            | {"draws_on": list_of(source, min(_LINKS_A_TURN, len(earlier)))}
        )

    return record({id_: entry(place) for place, id_ in enumerate(ids)})


def _verified(reply: dict[str, Any], texts: dict[str, str], stances: dict[str, Stance]) -> Reading:
    entries = {id_: _Entry.model_validate(reply[id_]) for id_ in texts if id_ in reply}
    if not entries:
        raise ValueError("it reads none of the turns")
    return Reading(
        stances={
            id_: Finding[Stance](value=stance, basis="model", why=f"“{entry.quote}”")
            for id_, entry in entries.items()
            if (stance := stances.get(entry.position.strip().casefold()))
            and is_quoted(entry.quote, texts[id_])
        },
        links=tuple(
            Link(source=source.id, target=id_, basis="model", why=f"A model read “{source.quote}”")
            for id_, entry in entries.items()
            for source in entry.draws_on
            if is_quoted(source.quote, texts[id_])
        ),
    )
