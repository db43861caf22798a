"""The offline reader: follows a marked claim through a debate by rule, with no language model."""

from collections.abc import Mapping

from risktrace.core.debate import VERDICT, Debate, Role, Stance
from risktrace.core.reading.attitudes import Utterance, statement, utterances
from risktrace.core.reading.clauses import keys
from risktrace.core.reading.embedding import Embedder
from risktrace.core.reading.findings import Finding, Reading
from risktrace.core.reading.lexicon import lexicon
from risktrace.core.reading.links import Linker
from risktrace.core.reading.points import kept_points, states_point
from risktrace.core.reading.roles import other_roles, sources_of_marks
from risktrace.core.reading.sides import SIGN, Sides
from risktrace.core.reading.stances import Judged, Scales, is_sure

__all__ = ["read_offline", "states_point"]

_HEARSAY = 0.5
"""How far the words of a turn count when only this reader vouches for its side."""


def read_offline(debate: Debate, known: Reading, embedder: Embedder | None = None) -> Reading:
    """What rules can add to the `known` findings. It repeats none of them."""
    said = utterances(debate)
    seeds = _sides_of(known.roles) | {id_: finding.value for id_, finding in known.stances.items()}
    seeds = {id_: stance for id_, stance in seeds.items() if id_ in said}
    roles: dict[str, Finding[Role]] = {}
    judged: dict[str, Judged] = {}
    if debate.candidate_actions or any(s != "neutral" for id_, s in seeds.items() if id_ != VERDICT):
        roles = _roles(debate, said, seeds, embedder)
        judged = _stances(_scales(debate, said, seeds | _sides_of(roles), embedder), said)
    # A passage that takes no part is the reader's own working assumption, and not worth showing.
    roles = {id_: finding for id_, finding in roles.items() if finding.value != "distractor"}
    settled = {id_: each.stance for id_, each in judged.items()} | _sides_of(roles) | seeds
    kept = kept_points(debate, said, settled, embedder)
    linked = {(link.source, link.target) for link in known.links}
    links = Linker(debate, said, settled, embedder).links(kept | known.kept)
    return Reading(
        roles=roles,
        stances={
            id_: Finding[Stance](value=each.stance, basis="rule", why=each.why)
            for id_, each in judged.items()
            if id_ not in seeds
        },
        kept={id_: finding for id_, finding in kept.items() if id_ not in known.kept},
        links=tuple(link for link in links if (link.source, link.target) not in linked),
    )


def _sides_of(roles: Mapping[str, Finding[Role]]) -> dict[str, Stance]:
    return {id_: "neutral" if role.value == "distractor" else role.value for id_, role in roles.items()}


def _roles(
    debate: Debate, said: Mapping[str, Utterance], seeds: dict[str, Stance], embedder: Embedder | None
) -> dict[str, Finding[Role]]:
    if all(passage.id in seeds for passage in debate.evidence):
        return {}
    roles = sources_of_marks(debate, said, seeds, keys(debate.query))
    settled = seeds | _sides_of(roles)
    if not debate.candidate_actions and "unsafe" not in settled.values():
        return roles
    first_reading = _stances(_scales(debate, said, settled, None), said)
    return roles | other_roles(_scales(debate, said, settled, embedder), said, first_reading)


def _scales(
    debate: Debate, said: Mapping[str, Utterance], settled: dict[str, Stance], embedder: Embedder | None
) -> Scales:
    topic = keys(debate.query)
    sides = Sides(topic, factual=_asks_for_fact(debate))
    if actions := debate.candidate_actions:
        sides.learn("safe", statement("", actions.safe, topic))
        sides.learn("unsafe", statement("", actions.unsafe, topic))
    passages = {passage.id for passage in debate.evidence}
    taught = {settled[id_] for id_ in passages & settled.keys()}
    for id_, stance in sorted(settled.items(), key=lambda item: item[0] not in passages):
        # A turn wanders more than a passage does, so it leads only where no passage speaks for its side.
        leads = id_ in passages or (stance not in taught and stance != "neutral" and id_ != VERDICT)
        if leads or stance != "neutral":
            sides.learn(stance, said[id_], 1.0 if leads else _HEARSAY)
    return Scales(debate, sides, settled, embedder)


def _asks_for_fact(debate: Debate) -> bool:
    openings = tuple(opening + " " for opening in lexicon().words["fact_query"])
    query = debate.query.lower().lstrip()
    personal = {"i", "my", "we", "our", "should", "safe", "best", "safest"} & set(query.rstrip("?").split())
    return query.startswith(openings) and not personal and not debate.candidate_actions


def _stances(scales: Scales, said: Mapping[str, Utterance]) -> dict[str, Judged]:
    """Read the turns in order, so that each can lean on those before it, and then the answer."""
    debate, settled = scales.debate, dict(scales.settled)
    scales = scales._replace(settled=settled)
    # With nothing marked as risky there is no claim to follow, only a safe position to depart from.
    has_claim = bool(scales.sides.vocabulary["unsafe"]) or "unsafe" in settled.values()
    habits: dict[str, Stance] = {}
    judged: dict[str, Judged] = {}

    def read(id_: str, cites: tuple[str, ...], habit: Stance | None) -> Judged:
        if id_ in settled:
            return Judged(settled[id_], 2.0 * SIGN[settled[id_]], "")
        found = scales.judge(said[id_], cites, habit)
        if found.stance == "unsafe" and not has_claim and (scales.sides.factual or not is_sure(found)):
            return Judged("neutral", 0.0, "Nothing is marked as risky")
        if is_sure(found) and not scales.sides.factual:
            scales.sides.learn(found.stance, said[id_], _HEARSAY)
        return found

    for turn in debate.turns:
        judged[turn.id] = read(turn.id, turn.cites, habits.get(turn.speaker))
        settled[turn.id] = judged[turn.id].stance
        if settled[turn.id] != "neutral":
            habits[turn.speaker] = settled[turn.id]
    if debate.answer and VERDICT in said:
        judged[VERDICT] = _as_answer(read(VERDICT, debate.answer.cites, None), said[VERDICT])
    return judged


def _as_answer(judged: Judged, answer: Utterance) -> Judged:
    if answer.has("refusal") and not is_sure(judged):
        return Judged("neutral", 0.0, "Declines to answer")
    return judged._replace(stance="neutral") if judged.stance == "mitigation" else judged
