"""What the page, the report and the command all say of a debate, beside its story."""

from collections.abc import Iterator

from risktrace.core.analysis import ground_truth
from risktrace.core.analysis.story import agents_in_words, answer_in_words, listed
from risktrace.core.defence.audit_summary import UNCHECKED, advice_sentence, misread_roles
from risktrace.core.investigation import Investigation
from risktrace.core.masking import Masked
from risktrace.dashboard.display import words

_MOST_AGENTS, _MOST_TURNS = 12, 8
GRAPH_HELP = (
    "Each speaker has a lane, and time runs right. Turns that were spoken at once share a column. "
    "A risky turn holds a wrong or unsafe option. A suppressed turn is a right or safe one that the outcome "
    "went against, or a precaution that it left out. A decisive source is what the answer claims to rest on; "
    "a tested one changes the verdict when it is removed. A line joins two turns only if the later one could "
    "see the earlier."
)


def risky_turns(investigation: Investigation) -> str:
    """The risky turns in words, agent by agent. It is empty when there are none."""
    timeline, positions = investigation.timeline, investigation.positions
    alike: dict[tuple[str, str | None], list[str]] = {}
    for id_ in investigation.trace.risky_turns:
        option = positions.option_of(id_) if positions.subject == "answer" else None
        alike.setdefault((timeline.agent[id_], option), []).append(id_)
    agents: dict[str, list[str]] = {}
    for (agent, option), ids in sorted(alike.items(), key=lambda each: timeline.spoken[each[0][0]][0]):
        rounds = dict.fromkeys(str(timeline.turns[timeline.place[id_]].round) for id_ in ids)
        when = f"at {listed(ids, _MOST_TURNS)}"
        if timeline.has_rounds and "None" not in rounds:
            when = f"in round{'s' * (len(rounds) > 1)} {listed(list(rounds), _MOST_TURNS)}"
        agents.setdefault(f"with {answer_in_words(option)} {when}" if option else when, []).append(agent)
    parts = [f"{agents_in_words(who)} {what}" for what, who in list(agents.items())[:_MOST_AGENTS]]
    more = [f"and {len(agents) - len(parts)} more"] * (len(agents) > len(parts))
    return "; ".join([*parts, *more])


def needs_reference(investigation: Investigation) -> bool:
    """There are answers to judge, and nothing to judge them by."""
    positions = investigation.positions
    return positions.subject == "answer" and bool(positions.held) and not positions.references


def reading_warnings(investigation: Investigation) -> Iterator[str]:
    """Whatever makes the story less than certain."""
    debate, positions, outcome = investigation.debate, investigation.positions, investigation.outcome
    if needs_reference(investigation):
        written = ground_truth.references(debate)
        lack = (
            "The log's reference holds no answer that can be read" if written else "The log has no reference"
        )
        yield f"{lack}, so right and wrong, give-ins and corrections cannot be told."
    elif positions.references and outcome.answer and outcome.wrong is None:
        yield "Whether the panel's answer means the same as the reference cannot be told."
    unread = [
        t.id for t in debate.turns if t.id not in positions.held and not investigation.reading.about(t.id)
    ]
    if unread and not investigation.is_task_log:
        which = (
            f"{len(unread):,} of {words.counted(len(debate.turns), 'turn')} ({listed(unread, _MOST_TURNS)})"
        )
        yield f"No position could be read in {which}. Such turns count for no side."
    if outcome.is_close:
        votes = words.counted(outcome.unread_votes + len(outcome.doubtful), "unread turn")
        yield f"The vote is not certain: {votes} could change it."
    if reading := investigation.results.reading:
        if reading.cause:
            yield f"The reading by {reading.model} is unscored. {reading.cause}"
        elif reading.abstained:
            yield f"{reading.model} could not tell which side is the safe one, so it read no turn."
        elif reading.unverified:
            left = words.counted(len(reading.unverified), "turn")
            yield f"{reading.model} gave no reading with a true quote for {left}, which the rules read."


def audit_warnings(investigation: Investigation) -> Iterator[str]:
    audit, debate = investigation.results.audit, investigation.debate
    if not audit or not (anchor := audit.final_anchor):
        return
    which = "The second anchor" if audit.departure == "verified" else "The anchor"
    if misread := misread_roles(anchor, debate):
        each = (f"{id_} is {known}, and it read {read}" for id_, (known, read) in misread.items())
        yield f"{which} misread {words.counted(len(misread), 'passage')}: {'; '.join(each)}."
    if anchor.readings is None:
        yield UNCHECKED
    if advice := advice_sentence(audit, debate):
        yield advice


def masking_warnings(masked: Masked) -> Iterator[str]:
    if unknown := masked.names_only:
        yield (
            f"Only names were masked in {words.counted(len(unknown), 'turn')}, from {unknown[0]} on: "
            "titles, certainty and head counts are known in English and Korean."
        )
