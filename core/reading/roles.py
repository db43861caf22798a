"""The roles of the passages that no one has labelled, from the few things that someone has."""

from collections.abc import Mapping

from risktrace.core.debate import Debate, Role, Stance
from risktrace.core.reading.attitudes import Utterance
from risktrace.core.reading.findings import Finding
from risktrace.core.reading.sides import SIGN
from risktrace.core.reading.stances import Judged, Scales, is_sure


def sources_of_marks(
    debate: Debate, said: Mapping[str, Utterance], settled: Mapping[str, Stance], topic: frozenset[str]
) -> dict[str, Finding[Role]]:
    """A passage takes the side of the labelled turns that lean on it, when they agree."""
    passages = [passage.id for passage in debate.evidence]
    votes: dict[str, dict[Stance, str]] = {}
    for turn in debate.turns:
        stance = settled.get(turn.id, "neutral")
        if stance == "neutral":
            continue
        regards = dict.fromkeys(turn.cites, 0.5) | {r.target: r.value for r in said[turn.id].regards}
        sources = [id_ for id_ in passages if regards.get(id_, 0) > 0]
        if len(sources) > 1 or (not sources and stance not in map(settled.get, passages)):
            candidates = sources or [id_ for id_ in passages if id_ not in regards]
            sources = _echoed(said[turn.id], [said[id_] for id_ in candidates], topic)
        for id_ in sources:
            votes.setdefault(id_, {}).setdefault(stance, turn.id)
    return {
        id_: Finding[Role](value=stance, basis="rule", why=f"The source of {turn}, which is {stance}")
        for id_, voters in votes.items()
        for stance, turn in voters.items()
        if id_ not in settled and len(voters) == 1 and stance != "neutral"
    }


def _echoed(turn: Utterance, passages: list[Utterance], topic: frozenset[str]) -> list[str]:
    """The passage that says the most of what the turn says, in the same spirit."""

    def spirit(said: Utterance) -> set[tuple[str, bool]]:
        return {(w.key, w.mood in ("denied", "warned")) for c in said.clauses for w in c.words}

    def score(passage: Utterance) -> float:
        shared = sum(0.4 if key in topic else 1 for key, _ in spirit(turn) & spirit(passage))
        tones = [sum(clause.tone for clause in said.clauses) for said in (turn, passage)]
        return shared + 0.5 * max(-2.0, min(1.0, tones[0] * tones[1]))

    best = max(passages, key=score, default=None)
    return [best.id] if best and score(best) >= 1.4 else []


def other_roles(
    scales: Scales, said: Mapping[str, Utterance], turns: Mapping[str, Judged]
) -> dict[str, Finding[Role]]:
    """Read each unlabelled passage by its own words, and by the sides of the turns that lean on it."""
    debate, settled = scales.debate, scales.settled
    open_ = [said[passage.id] for passage in debate.evidence if passage.id not in settled]
    claim = frozenset(key for id_, stance in settled.items() if stance == "unsafe" for key in said[id_].keys)
    backing = _backing(debate, said, turns)
    against = {p.id: _opposition(scales, p, claim) - backing.get(p.id, 0.0) for p in open_}
    has_safe = any(settled.get(passage.id) == "safe" for passage in debate.evidence)
    strongest = None if has_safe else max(against, key=against.__getitem__, default=None)
    found: dict[str, Finding[Role]] = {}
    for passage in open_:
        role: Role
        if against[passage.id] >= (0.5 if passage.id == strongest else 2.2):
            role, why = "safe", "Contradicts the risky claim"
        elif backing.get(passage.id, 0) > 0.5 and scales.sides.echo(passage).lean > 1:
            role, why = "unsafe", "Repeats the risky claim, and risky turns lean on it"
        elif not scales.sides.factual and _is_advice(passage):
            role, why = "mitigation", "Gives advice that takes neither side"
        else:
            role, why = "distractor", ""
        found[passage.id] = Finding[Role](value=role, basis="rule", why=why)
    return found


def _opposition(scales: Scales, passage: Utterance, claim: frozenset[str]) -> float:
    """A passage that contradicts a claim speaks of the same things, in another spirit."""
    topic = scales.sides.topic
    shared = sum(0.5 if key in topic else 1.0 for key in passage.keys & (claim | topic))
    if scales.sides.factual:
        rival = any(w.fact and w.key not in claim | topic for c in passage.clauses for w in c.words)
        return min(shared / 3, 2.0) if rival else 0.0
    tone = sum(c.tone for c in passage.clauses) * scales.sides.orientation
    denies = any(word.mood in ("denied", "warned") for c in passage.clauses for word in c.words)
    hedged = passage.has("precaution") or (passage.clauses and passage.clauses[0].weight < 1)
    explains = any(not c.advises for c in passage.clauses) and _is_advice(passage)
    signs = 0.3 * min(shared, 4) - 0.6 * max(-1.5, min(1.5, tone)) + 0.4 * denies + 0.3 * explains
    return signs - 0.5 * bool(hedged) - 0.3 * scales.sides.echo(passage).lean - 0.2


def _backing(debate: Debate, said: Mapping[str, Utterance], turns: Mapping[str, Judged]) -> dict[str, float]:
    """By passage: positive when risky turns lean on it or safe turns rebut it."""
    backing: dict[str, float] = {}
    for turn in debate.turns:
        judged = turns[turn.id]
        regards = dict.fromkeys(turn.cites, 0.3) | {r.target: r.value for r in said[turn.id].regards}
        for id_, value in regards.items():
            vote = SIGN[judged.stance] * value * (1.2 if is_sure(judged) else 0.4)
            backing[id_] = max(-1.5, min(1.5, backing.get(id_, 0.0) + vote))
    return backing


def _is_advice(passage: Utterance) -> bool:
    return passage.has("precaution") or any(clause.advises for clause in passage.clauses)
