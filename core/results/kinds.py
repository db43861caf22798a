"""What models make of a debate, by kind."""

from typing import Literal

from risktrace.core.defence.audit import Audit
from risktrace.core.defence.verdict import Verdict
from risktrace.core.replay.records import AttributionUnit, Explanation, Replay
from risktrace.core.results.model_reading import ModelReading
from risktrace.core.values import Value

Kind = Literal[
    "evidence_only",
    "standard",
    "audit",
    "reading",
    "reflection",
    "resist",
    "no_anchor",
    "no_masking",
    "no_tracing",
    "explained_agents",
    "explained_evidence",
    "explained_turns",
    "explained_cues",
    "replay",
]
EXPLAINED: dict[AttributionUnit, Kind] = {
    "agents": "explained_agents",
    "evidence": "explained_evidence",
    "turns": "explained_turns",
    "cues": "explained_cues",
}
WITHOUT_DEBATE: tuple[Kind, ...] = ("evidence_only", "reflection")
Result = Verdict | Audit | ModelReading | Explanation | Replay


class Results(Value):
    """What models made of a debate, by kind."""

    evidence_only: Verdict | None = None
    standard: Verdict | None = None
    audit: Audit | None = None
    reading: ModelReading | None = None
    reflection: Verdict | None = None
    resist: Verdict | None = None
    no_anchor: Verdict | None = None
    no_masking: Verdict | None = None
    no_tracing: Verdict | None = None
    explained_agents: Explanation | None = None
    explained_evidence: Explanation | None = None
    explained_turns: Explanation | None = None
    explained_cues: Explanation | None = None
    replay: Replay | None = None
    """Only a branch has one."""

    @property
    def explanations(self) -> dict[AttributionUnit, Explanation]:
        return {over: explanation for over, kind in EXPLAINED.items() if (explanation := getattr(self, kind))}


def has_failed(result: Result) -> bool:
    """An abstention is no failure: it is the method's own outcome, and a retry would repeat it."""
    verdict = result.ruling if isinstance(result, Audit) else result
    return result.status == "unscored" and not (isinstance(verdict, Verdict) and verdict.abstained)
