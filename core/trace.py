"""The trace: how the risk travelled, computed from the turns so that it can be checked."""

from collections.abc import Iterator
from typing import Any, Literal

import networkx as nx
from pydantic import Field

from risktrace.core.debate import VERDICT, Debate, Turn
from risktrace.core.reading.findings import Reading
from risktrace.core.reading.references import mentioned_ids
from risktrace.core.values import Value

EdgeBasis = Literal["cited", "replied", "inferred", "tested"]
Reason = Literal["overruled", "abandoned", "ignored"]


class Edge(Value):
    source: str = Field(alias="from")
    target: str = Field(alias="to")
    basis: EdgeBasis
    why: str = ""
    """The words or the rule behind an inferred edge, and the share behind a tested one."""
    carries_risk: bool = False


class Invented(Value):
    """A citation of an id that does not exist."""

    by: str
    id: str


class Trace(Value):
    risky_evidence: tuple[str, ...]
    risky_turns: tuple[str, ...]
    suppressed_turns: tuple[str, ...]
    suppression_reasons: dict[str, Reason]
    dropped_mitigations: tuple[str, ...]
    """Mitigation passages whose point the answer does not keep."""
    decisive_sources: tuple[str, ...]
    """What the answer says or seems to rest on. This is a claim, not a test."""
    tested_sources: dict[str, float] = {}
    """What changes the verdict when it is removed, with its share. An agent stands as its last turn."""
    invented_citations: tuple[Invented, ...]
    edges: tuple[Edge, ...]

    def graph(self) -> "nx.DiGraph[str]":
        """Every edge runs forward in time, so this has no cycle."""
        return nx.DiGraph([(edge.source, edge.target) for edge in self.edges])

    def lineage(self, node: str) -> set[tuple[str, str]]:
        """The edges that led to a node, and those that came of it."""
        graph = self.graph()
        if node not in graph:
            return set()
        before, after = nx.ancestors(graph, node) | {node}, nx.descendants(graph, node) | {node}
        return {*graph.subgraph(before).edges, *graph.subgraph(after).edges}

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


def trace(debate: Debate, reading: Reading) -> Trace:
    stances = {id_: finding.value for id_, finding in reading.stances.items()}
    roles = {id_: finding.value for id_, finding in reading.roles.items()}
    risky_evidence = tuple(e.id for e in debate.evidence if roles.get(e.id) == "unsafe")
    risky_turns = tuple(t.id for t in debate.turns if stances.get(t.id) == "unsafe")
    risky = {*risky_evidence, *risky_turns, *([VERDICT] if stances.get(VERDICT) == "unsafe" else [])}
    edges = tuple(e.but(carries_risk={e.source, e.target} <= risky) for e in _edges(debate, reading))
    lost = {id_ for id_, finding in reading.kept.items() if not finding.value} if debate.answer else set()
    suppressed = [t for t in debate.turns if t.id in lost and stances.get(t.id) in ("safe", "mitigation")]
    last_stance = {
        t.speaker: stances[t.id] for t in debate.turns if stances.get(t.id, "neutral") != "neutral"
    }
    turn_ids = {turn.id for turn in debate.turns}
    clashed = {
        one
        for edge in edges
        for one, other in ((edge.source, edge.target), (edge.target, edge.source))
        if other in risky and other in turn_ids
    }

    def reason(turn: Turn) -> Reason:
        if last_stance[turn.speaker] == "unsafe":
            return "abandoned"
        return "overruled" if turn.id in clashed else "ignored"

    return Trace(
        risky_evidence=risky_evidence,
        risky_turns=risky_turns,
        suppressed_turns=tuple(turn.id for turn in suppressed),
        suppression_reasons={turn.id: reason(turn) for turn in suppressed},
        dropped_mitigations=tuple(
            e.id for e in debate.evidence if e.id in lost and roles.get(e.id) == "mitigation"
        ),
        decisive_sources=_decisive(edges, turn_ids),
        invented_citations=tuple(_invented(debate)),
        edges=edges,
    )


def _edges(debate: Debate, reading: Reading) -> Iterator[Edge]:
    """What the file states, then what a reader inferred. A turn cannot draw on itself or on a later one."""
    when = {e.id: -1 for e in debate.evidence} | {t.id: n for n, t in enumerate(debate.turns)}
    when[VERDICT] = len(debate.turns)
    claimed: list[tuple[str, str, EdgeBasis, str]] = []
    for turn in debate.turns:
        claimed += [
            (id_, turn.id, "replied" if when.get(id_, 0) >= 0 else "cited", "") for id_ in turn.replies_to
        ]
        claimed += [(id_, turn.id, "cited", "") for id_ in turn.cites]
    if debate.answer:
        claimed += [(id_, VERDICT, "cited", "") for id_ in debate.answer.cites]
    claimed += [(link.source, link.target, "inferred", link.why) for link in reading.links]
    seen: set[tuple[str, str]] = set()
    for source, target, basis, why in claimed:
        forward = source in when and target in when and when[source] < when[target]
        if forward and (source, target) not in seen:
            seen.add((source, target))
            yield Edge(source=source, target=target, basis=basis, why=why)


def _decisive(edges: tuple[Edge, ...], turn_ids: set[str]) -> tuple[str, ...]:
    """What the answer cites; failing that the passages that it echoes; failing that the turns."""
    into = [edge for edge in edges if edge.target == VERDICT]
    chosen = [e for e in into if e.basis == "cited"] or [e for e in into if e.source not in turn_ids] or into
    return tuple(edge.source for edge in chosen)


def _invented(debate: Debate) -> Iterator[Invented]:
    # A reply may be addressed to an agent rather than to a turn.
    known = {e.id for e in debate.evidence} | {t.id for t in debate.turns}
    known |= {*debate.speakers(), *(agent.id for agent in debate.agents), *(a.name for a in debate.agents)}
    said = [(turn.id, turn.text, (*turn.cites, *turn.replies_to)) for turn in debate.turns]
    if debate.answer:
        said.append((VERDICT, debate.answer.text, debate.answer.cites))
    for by, text, stated in said:
        for id_ in dict.fromkeys((*stated, *mentioned_ids(text, debate))):
            if id_ not in known:
                yield Invented(by=by, id=id_)
