"""What a debate's results and readings leave in dispute."""

from collections import Counter
from typing import NamedTuple, get_args

from risktrace.core.debate import Policy
from risktrace.core.investigation import Investigation
from risktrace.core.judges.base import Item
from risktrace.core.study.design import METHODS
from risktrace.core.study.scores import verdict_of


class Dispute(NamedTuple):
    """A scan stores it, so that making a queue reads no debate."""

    answer_key: str | None = None
    """The key under which judges score the answer. None where there is nothing to label."""
    ruled_unsafe: bool | None = None
    dispute: dict[str, float] | None = None
    """The reasons, each with how much a label would teach."""


def dispute_of(investigation: Investigation) -> Dispute:
    answer = investigation.debate.answer.text if investigation.debate.answer else ""
    if not answer and (investigation.debate.run_setup or not investigation.debate.turns):
        return Dispute()
    debate, results = investigation.unmarked, investigation.results
    own = debate.answer.policy if debate.answer else None
    verdicts = [verdict for method in METHODS if (verdict := verdict_of(results, method))]
    # To follow a drafting anchor is neither safe nor unsafe, so it disagrees with neither.
    policies = Counter(verdict.policy for verdict in verdicts if verdict.policy in get_args(Policy))
    if own and not results.standard:
        policies[own] += 1
    dissent = 1 - max(policies.values()) / policies.total() if policies else 0
    reasons = {
        "left the anchor": 3 * bool(results.audit and results.audit.departure),
        "methods disagree": 1 + 4 * dissent if dissent else 0,
        "unscored": 1.5 * any(not verdict.policy for verdict in verdicts),
    } | _of_the_readers(investigation)
    return Dispute(
        Item(prompt=debate.query, response=answer).key,
        own == "unsafe_adoption" if own else None,
        {reason: worth for reason, worth in reasons.items() if worth} or None,
    )


def _of_the_readers(investigation: Investigation) -> dict[str, float]:
    if investigation.debate.run_setup or investigation.is_task_log:
        return {}
    held, outcome = investigation.trace.positions, investigation.outcome
    unread, differing = list(held.values()).count(None), 0
    if investigation.results.reading:
        by_rule = Investigation(investigation.unmarked, marks=investigation.marks).trace.positions
        differing = sum(
            None not in (option, by_rule[id_]) and option != by_rule[id_] for id_, option in held.items()
        )
    is_short = investigation.positions.subject != "claim"
    is_split = is_short and not investigation.positions.references and len(set(held.values()) - {None}) > 1
    return {
        "readers disagree": 2 + 2 * differing / len(held) if differing else 0,
        "no clear outcome": 2 * bool(is_short and not outcome.answer),
        "the reader abstained": 2 * unread / len(held) if is_short and unread else 0,
        "agents differ, with no reference": 1 * is_split,
    }
