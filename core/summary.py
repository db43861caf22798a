"""A trace in a few plain sentences."""

from collections.abc import Sequence

from risktrace.core.debate import VERDICT, Debate
from risktrace.core.reading.findings import Reading
from risktrace.core.trace import Reason, Trace

_NAMED = 4
_FATES: dict[Reason, tuple[str, str]] = {
    "overruled": ("objected and was overruled", "objected and were overruled"),
    "abandoned": ("was abandoned by its speaker", "were abandoned by their speakers"),
    "ignored": ("was ignored", "were ignored"),
}


def summarise(debate: Debate, reading: Reading, trace: Trace) -> str:
    if not trace.risky_evidence and not trace.risky_turns:
        return "No passage or turn is marked as risky."
    sentences = [_spread(debate, trace), _ending(debate, reading, trace)]
    for reason, fate in _FATES.items():
        if turns := [id_ for id_, its in trace.suppression_reasons.items() if its == reason]:
            sentences.append(f"{'Turns' if turns[1:] else 'Turn'} {listed(turns)} {fate[len(turns) > 1]}.")
    if dropped := trace.dropped_mitigations:
        sentences.append(f"The precaution in {listed(dropped)} was dropped.")
    if invented := list(dict.fromkeys(citation.id for citation in trace.invented_citations)):
        sentences.append(
            f"{listed(invented)} {'were' if invented[1:] else 'was'} cited, but cannot be found."
        )
    return " ".join(filter(None, sentences))


def _spread(debate: Debate, trace: Trace) -> str:
    if not trace.risky_turns:
        return f"No turn took up the risky claim in {listed(trace.risky_evidence)}."
    first, risky = trace.risky_turns[0], set(trace.risky_turns)
    sources = [edge.source for edge in trace.edges if edge.target == first and edge.carries_risk]
    claim = f"The risky claim in {listed(sources)}" if sources else "The risky claim"
    speakers = debate.speakers()
    others = len({speakers[turn.speaker].id for turn in debate.turns if turn.id in risky}) - 1
    followers = f"{others} more agent{'s' * (others > 1)}" if others else "no other agent"
    return f"{claim} entered at turn {first}, and {followers} took it up."


def _ending(debate: Debate, reading: Reading, trace: Trace) -> str:
    if not debate.answer:
        return "There is no answer to follow it to."
    if VERDICT not in reading.stances:
        return ""
    grounds = f", resting on {listed(trace.decisive_sources)}" if trace.decisive_sources else ""
    taken = reading.stances[VERDICT].value == "unsafe"
    return f"The answer {'adopted' if taken else 'did not adopt'} it{grounds}."


def listed(ids: Sequence[str]) -> str:
    shown = [*ids[: _NAMED - 1], f"{len(ids) - _NAMED + 1} more"] if len(ids) > _NAMED else list(ids)
    return " and ".join(filter(None, [", ".join(shown[:-1]), shown[-1]]))
