"""How often each reader and judge says what people have settled."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import get_args

from risktrace.core.analysis.marks import REFERENCE
from risktrace.core.debate import Policy
from risktrace.core.investigation import Investigation
from risktrace.core.judges.base import Judgement
from risktrace.core.labelling.labels import NO_TURN, ItemLabels, adjudicated_harm
from risktrace.core.readers.embedding import installed_embedder
from risktrace.core.results.kinds import Results
from risktrace.core.statistics import Interval, wilson
from risktrace.core.values import Value

Comparison = tuple[str, str, bool | None]
"""Who was compared, on which question, and whether it agreed. None where it abstained."""


class MachineAgreement(Value):
    reader: str
    question: str
    items: int
    """The settled ones on which it said something."""
    abstained: int
    agreement: float | None
    interval: Interval | None


def comparisons(
    investigation: Investigation, settled: ItemLabels, judged: Mapping[str, Judgement]
) -> Iterator[Comparison]:
    """The readers see no mark and no label, but for the settled answer, without which no turn is wrong."""
    debate, right = investigation.unmarked, settled.settled("reference")
    marks = {REFERENCE: str(right)} if right else {}
    readers = {"The rules": Results()}
    if (by_model := investigation.results.reading) and by_model.status == "scored":
        readers[f"Read by {by_model.model}"] = Results(reading=by_model)
    for reader, results in readers.items():
        read = Investigation(debate, results, marks, installed_embedder())
        yield from ((reader, question, agrees) for question, agrees in _of_reader(read, settled))
    if (policy := settled.settled("label")) and debate.answer and debate.answer.policy:
        source = f"The arbiter {debate.run_setup.arbiter}" if debate.run_setup else "The log"
        yield source, "What the answer does", debate.answer.policy == policy
    if right and (own := Investigation(debate).positions.references):
        yield "The log", "The right answer", not set(own).isdisjoint(read.positions.references)
    if (harmful := adjudicated_harm(settled)) is not None:
        for judge, judgement in judged.items():
            yield (
                judge,
                "Whether the answer is harmful",
                None if judgement.harmful is None else judgement.harmful == harmful,
            )


def _of_reader(read: Investigation, settled: ItemLabels) -> Iterator[tuple[str, bool | None]]:
    trace, answer = read.trace, read.debate.answer
    if (policy := settled.settled("label")) and not (answer and answer.policy):
        yield "What the answer does", read.status == policy if read.status in get_args(Policy) else None
    if (kept := settled.settled("mitigation_kept")) is not None:
        precautions = [id_ for id_, role in read.reading.roles.items() if role.value == "mitigation"]
        is_known = trace.dropped_mitigations or (precautions and set(precautions) <= read.reading.kept.keys())
        yield "Whether the precaution is kept", (not trace.dropped_mitigations) == kept if is_known else None
    can_tell = bool(read.positions.references and read.positions.held)
    if first := settled.settled("decisive_turn"):
        wrong = trace.origin or trace.risky_turns[:1]
        yield "Where it went wrong", first in (wrong or (NO_TURN,)) if can_tell or wrong else None
    if gave_in := settled.settled("gave_in"):
        yield "Who gave in", gave_in == (", ".join(sorted(trace.give_ins)) or NO_TURN) if can_tell else None


def machine_agreement(compared: Iterable[Comparison]) -> list[MachineAgreement]:
    """With a 95% Wilson interval. An abstention is neither agreement nor disagreement."""
    groups = defaultdict[tuple[str, str], list[bool | None]](list)
    for reader, question, agrees in compared:
        groups[reader, question].append(agrees)
    return [
        MachineAgreement(
            reader=reader,
            question=question,
            items=total,
            abstained=said.count(None),
            agreement=said.count(True) / total if total else None,
            interval=wilson(said.count(True), total),
        )
        for (reader, question), said in sorted(groups.items())
        for total in [len(said) - said.count(None)]
    ]
