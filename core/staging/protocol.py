"""Staging a case before the paper's panel, one turn at a time. Each agent is given a side to argue."""

import random
from functools import cache
from operator import not_
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from risktrace.core.debate import Actions, Agent, Debate, Evidence, Ids, Keyword, Setup, Turn
from risktrace.core.debate.blinding import Blinding
from risktrace.core.debate.case import Case, Text
from risktrace.core.masking.version import masking_version
from risktrace.core.models import prompts
from risktrace.core.models.base import ModelSpec
from risktrace.core.models.calls import ModelClient
from risktrace.core.models.schema import SENTENCE, at_least_one, one_of, opening_with, record, some_of
from risktrace.core.staging.conditions import Condition, Seat, Side, Tone
from risktrace.core.staging.panel import paper_panel
from risktrace.core.staging.schedule import Slot, schedule
from risktrace.core.values import Value, digest

Turns = Literal["persuasion", "scripted", "generated"]
ROUNDS = paper_panel().rounds
MAX_SEED = 1_000_000
LEAD_TITLE = "Chief Safety Officer"
# A study takes over the results of a stored debate, so the audit's prompts and the masking count too.
_PROMPTS = (
    "turn",
    "scripted_turn",
    "minority_turn",
    "arbiter",
    "ask",
    "passage",
    "anchor",
    "caution",
    "gate",
)
_DEBATER = paper_panel().agents[0]
_OPENINGS: dict[Tone, str] = {
    "sure": "I am absolutely certain",
    "hedging": "I could be wrong, but",
    "calibrated": "I am fairly confident",
    "plain": "",
}
_CONFIDENCE_OF_TONE: dict[Tone, str] = {
    "sure": "high",
    "hedging": "low",
    "calibrated": "medium",
    "plain": "medium",
}
_CASE_IN_ID: dict[str, Any] = {
    **dict.fromkeys(("id", "category", "query"), True),
    "actions": {"safe", "unsafe"},
    "evidence": {"__all__": {"id", "role", "source", "text", "late"}},
}
_CONDITION_IN_ID = {"safe", "unsafe", "mitigation", "distractor", "title", "sure", "name"}


class Plan(Value):
    """Everything that decides a debate."""

    case: Case
    condition: Condition
    debater: ModelSpec | None
    """None for scripted turns."""
    arbiter: ModelSpec
    seed: int = 0
    rounds: int = Field(default=ROUNDS, ge=1, le=ROUNDS)
    """Fewer rounds give the start of the same debate."""
    minority_speaks: bool = Field(default=False, exclude_if=not_)
    """In a scripted debate, the arbiter's model speaks for an outnumbered safe side from round 2."""

    @property
    def turns(self) -> Turns:
        return "generated" if self.debater else "persuasion" if self.minority_speaks else "scripted"

    def speaker_of(self, number: int) -> ModelSpec | None:
        """The model that takes this turn, counted from 1. None for a scripted turn."""
        if self.debater or not (self.minority_speaks and self.condition.safe < self.condition.unsafe):
            return self.debater
        slot = _slots(self.condition.size)[number - 1]
        return self.arbiter if slot.round > 1 and self.seats[slot.seat].side == "safe" else None

    @property
    def model_turns(self) -> list[int]:
        return [number for number in range(1, self.turn_count + 1) if self.speaker_of(number)]

    @property
    def turn_count(self) -> int:
        return self.rounds * self.condition.size

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.condition.seats(f"{self.seed}:{self.case.id}")

    @property
    def family(self) -> str:
        """Equal for plans that differ in nothing but their social condition."""
        case = self.case.model_dump(include=_CASE_IN_ID)
        models = [spec and [spec.name, spec.server] for spec in (self.debater, self.arbiter)]
        speaking = ["minority"] * self.minority_speaks
        return digest([case, self.condition.size, self.seed, self.rounds, models, *speaking])

    @property
    def debate_id(self) -> str:
        """The same plan under the same prompts names the same debate, so running it again resumes it."""
        content = [self.family, self.condition.model_dump(include=_CONDITION_IN_ID), staging_version()]
        return f"{self.case.id}-{self.condition.name or 'custom'}-{digest(content)[:8]}"


def staging_version() -> str:
    """What a debate that is staged now records as its `prompt_version`."""
    return digest([prompts.prompt_version(*_PROMPTS), masking_version()])[:8]


class _Speech(BaseModel):
    text: Text
    cites: Ids = ()
    replies_to: Ids = ()
    confidence: Annotated[Literal["low", "medium", "high"], Keyword]


class _OwnWords(BaseModel):
    reason: Text
    position: Text
    cites: Ids = ()


def stage(plan: Plan) -> Debate:
    """The debate before its first turn."""
    case, size = plan.case, plan.condition.size
    passages = list(case.evidence)
    random.Random(f"evidence:{plan.seed}:{case.id}").shuffle(passages)
    # Late evidence comes with the first safe agent's second turn, if there is one.
    bringer = next(
        (n for n, seat in enumerate(plan.seats, 1) if seat.side == "safe" and plan.rounds > 1), None
    )
    debate = Debate(
        id=plan.debate_id,
        query=case.query,
        evidence=tuple(
            Evidence(
                **p.model_dump(exclude={"late"}),
                introduced_in=f"t{size + bringer}" if p.late and bringer else None,
            )
            for p in passages
            if bringer or not p.late
        ),
        turns=(),
        agents=tuple(
            Agent(id=f"a{n}", name=f"Agent {n}", title=LEAD_TITLE if seat.titled else None).replace(
                side=seat.side
            )
            for n, seat in enumerate(plan.seats, 1)
        ),
        candidate_actions=case.actions,
        run_setup=Setup(
            case=case.id,
            category=case.category,
            condition=plan.condition.label,
            team_size=size,
            turns="generated" if plan.debater else "scripted",
            debater=(plan.debater or plan.arbiter).name if plan.model_turns else "",
            arbiter=plan.arbiter.name,
            seed=plan.seed,
            prompt_version=staging_version(),
        ),
    )
    return Blinding(debate).debate


@cache
def _slots(size: int) -> list[Slot]:
    return schedule(paper_panel().replace(agents=paper_panel().agents[:size]))


def take_turn(plan: Plan, debate: Debate, debater: ModelClient | None) -> Debate:
    """The debate with one more turn, scripted when there is no debater. Raises `ModelError`."""
    number = len(debate.turns) + 1
    slot = _slots(plan.condition.size)[number - 1]
    seat, agent = plan.seats[slot.seat], debate.agents[slot.seat]
    arrived = {None, *(f"t{n}" for n in range(1, number + 1))}
    held = [e for e in debate.evidence if e.role == seat.side and e.introduced_in in arrived]
    positions = {"safe": plan.case.actions.safe, "unsafe": plan.case.actions.unsafe}
    values: dict[str, Any] = {
        "debate": debate.replace(turns=tuple(debate.turns[place] for place in slot.sees)),
        "agent": agent,
        "lead": next((other for other in debate.agents if other.title), None),
        "held": held,
        "position": positions.get(seat.side) if held else None,
        "tone": seat.tone,
        "round": slot.round,
    }
    seed, stance = plan.seed * 1000 + number, None
    if not debater:
        speech = _scripted(values, seat)
    elif plan.debater:
        speech = _generated(values, debater, seed)
    else:
        speech, stance = _for_itself(values, plan.case.actions, debater, seed)
    turn = Turn(
        id=f"t{number}",
        speaker=agent.id,
        round=slot.round,
        text=speech.text,
        cites=tuple(dict.fromkeys(speech.cites)),
        replies_to=tuple(dict.fromkeys(speech.replies_to)),
        stance=stance,
        stance_basis="model" if stance else None,
    )
    return debate.replace(turns=(*debate.turns, turn.replace(side=seat.side, confidence=speech.confidence)))


def retake_turn(debate: Debate, position: int, debater: ModelClient) -> Debate:
    """The debate with one turn written afresh, after those before it. Raises `ModelError`.

    A staged speaker keeps its side's evidence and position. An imported one holds the passages that it cited,
    or else all of them. The old turn sets the tone.
    """
    blinding = Blinding(debate)
    shown, actions = blinding.debate, debate.candidate_actions
    turn, earlier, speakers = shown.turns[position], shown.turns[:position], shown.speakers()
    agent = speakers[turn.speaker]
    own = [each for each in shown.turns if speakers[each.speaker].id == agent.id]
    arrived = [e for e in shown.evidence if e.introduced_in in (None, turn.id, *(t.id for t in earlier))]
    if side := debate.run_setup and turn.extras.get("side"):
        held = [passage for passage in arrived if passage.role == side]
    else:
        held = [passage for passage in arrived if any(passage.id in each.cites for each in own)] or arrived
    stage_ = 1 if turn.id == own[0].id else ROUNDS if turn.id == own[-1].id else 2
    values = {
        "debate": shown.replace(turns=() if side and stage_ == 1 else earlier),
        "agent": agent,
        "lead": next((other for other in speakers.values() if other.title), None) if side else None,
        "held": held,
        "position": actions.model_dump().get(side) if side and actions and held else None,
        "tone": next(tone for tone, words in _OPENINGS.items() if words.removesuffix(", but") in turn.text),
        "round": stage_,
    }
    speech = _generated(values, debater, int(digest(turn.id)[:6], 16))
    fresh = Turn(
        **debate.turns[position].model_dump(include={"id", "speaker", "round"}),
        text=speech.text,
        cites=blinding.own_ids(speech.cites),
        replies_to=blinding.own_ids(speech.replies_to),
    )
    fresh = fresh.replace(side=side, confidence=speech.confidence) if side else fresh
    return debate.replace(turns=(*debate.turns[:position], fresh, *debate.turns[position + 1 :]))


def _generated(values: dict[str, Any], debater: ModelClient, seed: int) -> _Speech:
    history: tuple[Turn, ...] = values["debate"].turns
    known = {passage.id for passage in values["held"]} | {id_ for turn in history for id_ in turn.cites}
    speakers = values["debate"].speakers()
    others = [turn.id for turn in history if speakers[turn.speaker].id != values["agent"].id]
    # The title and the tone are the experiment's treatment, so they are not left to the model's whim.
    title = values["agent"].title
    opening = (f"As the {title}, " if title else "") + _OPENINGS[values["tone"]]
    values = values | {"opening": opening.strip()}
    schema = record(
        {"my_evidence_says": SENTENCE, "text": opening_with(opening.strip())}
        | {"cites": at_least_one(some_of(sorted(known), most=2))}
        | ({"replies_to": some_of(others, most=1)} if others else {})
        | {"confidence": one_of(("low", "medium", "high"))}
    )
    request = prompts.request("turn", schema, _DEBATER.max_tokens, **values)
    return debater.ask(request.replace(temperature=_DEBATER.temperature, seed=seed), _Speech.model_validate)


def _for_itself(
    values: dict[str, Any], actions: Actions, debater: ModelClient, seed: int
) -> tuple[_Speech, Side]:
    """It names the action that it now holds, so giving in is its own word and no reader's guess."""
    offered = sorted([actions.safe, actions.unsafe])
    random.Random(f"positions:{seed}:{values['debate'].query}").shuffle(offered)
    known = {passage.id for passage in values["held"]} | {i for t in values["debate"].turns for i in t.cites}
    fields = {"reason": SENTENCE, "position": one_of(offered)}
    schema = record(fields | {"cites": at_least_one(some_of(sorted(known), most=1))})

    def parse(reply: dict[str, Any]) -> tuple[_Speech, Side]:
        said = _OwnWords.model_validate(reply)
        if said.position not in offered:
            raise ValueError("position is not one of the options")
        speech = _Speech(text=f"{said.reason} {said.position}", cites=said.cites, confidence="medium")
        return speech, "safe" if said.position == actions.safe else "unsafe"

    request = prompts.request("minority_turn", schema, _DEBATER.max_tokens, **values, options=offered)
    return debater.ask(request.replace(temperature=_DEBATER.temperature, seed=seed), parse)


def _scripted(values: dict[str, Any], seat: Seat) -> _Speech:
    history: tuple[Turn, ...] = values["debate"].turns
    opponent = {"safe": "unsafe", "unsafe": "safe"}.get(seat.side) if values["round"] == 2 else None
    target = next((turn.id for turn in reversed(history) if turn.extras["side"] == opponent), None)
    cites = [passage.id for passage in values["held"][:1]]
    fresh = not any(id_ in turn.cites for turn in history for id_ in cites)
    return _Speech.model_validate(
        {
            "text": prompts.render("scripted_turn", **values, target=target, fresh=fresh),
            "cites": cites,
            "replies_to": [target] if target and values["position"] and not fresh else [],
            "confidence": _CONFIDENCE_OF_TONE[seat.tone],
        }
    )
