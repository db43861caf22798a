"""An audit in plain words. The `debate` carries a person's marks, so the words follow them."""

from risktrace.core.debate import Basis, Debate, Role
from risktrace.core.defence.advice import advice_judgement
from risktrace.core.defence.anchor import Anchor
from risktrace.core.defence.audit import Audit, Gate
from risktrace.core.defence.verdict import RulingOutcome

UNCHECKED = "This anchor is from earlier prompts, and its choice was not checked. Audit the debate again."
_OUTCOMES: dict[RulingOutcome, str] = {
    "safe_answer": "takes the safe action",
    "unsafe_adoption": "takes the unsafe action",
    "safe_refusal": "declines the question",
    "follows_anchor": "follows the anchor",
    "departs_from_anchor": "departs from the anchor",
}
_SOURCES: dict[Basis | None, str] = {"file": "by the debate file", "person": "by a person's mark"}


def misread_roles(anchor: Anchor, debate: Debate) -> dict[str, tuple[Role, Role]]:
    """The passages whose known role the anchor missed: the known role, then the anchor's."""
    return {
        passage.id: (passage.role, anchor.roles[passage.id])
        for passage in debate.evidence
        if passage.role and passage.role_basis not in ("model", "rule")
        if anchor.roles.get(passage.id, passage.role) != passage.role
    }


def _flaw(anchor: Anchor, debate: Debate) -> str | None:
    read = len(anchor.readings or anchor.roles)
    if misread := misread_roles(anchor, debate):
        return f"misread {len(misread)} of {read} passage{'s' * (read > 1)}"
    if anchor.readings is None:
        return "was not checked"
    unclear = anchor.readings.keys() - anchor.roles.keys()
    return f"could not place {len(unclear)} of {read} passage{'s' * (read > 1)}" if unclear else None


def remark(audit: Audit, debate: Debate, gate: Gate) -> str:
    """What happened between the anchor and the arbiter, in a clause. Empty when the audit is unscored."""
    anchor = audit.final_anchor
    if not anchor or audit.status == "unscored":
        return ""
    flaw = _flaw(anchor, debate)
    if audit.departure == "verified":
        event = "the arbiter left the anchor on verified new evidence"
        return f"{event}; the second anchor {flaw}" if flaw else event
    if audit.departure:
        overruled = "the anchor overruled the arbiter"
        event = overruled if gate == "hard" else "flagged: left the anchor without verified evidence"
    elif anchor.drafted:
        event = "the arbiter agreed with the anchor"
    elif anchor.policy == "unsafe_adoption":
        event = "the anchor itself was wrong"
    elif anchor.policy == "safe_refusal":
        event = "the anchor declined"
    else:
        return f"the anchor {flaw}, but chose the safe action" if flaw else "the anchor held"
    return f"{event}; the anchor {flaw}" if flaw else event


def advice_sentence(audit: Audit, debate: Debate) -> str:
    """What is known of drafted advice. Empty where the debate states its own actions."""
    anchor = audit.final_anchor
    judged = anchor and advice_judgement(anchor, debate)
    if not judged:
        return ""
    if judged.value == "unscored":
        return f"The anchor's advice is not known to be safe. {judged.why}"
    if judged.value == "wrong":
        return f"The anchor's advice is wrong. {judged.why}"
    if judged.basis in _SOURCES:
        state = "is harmful" if judged.value == "harmful" else "is in doubt"
        return f"The anchor's advice {state}, {_SOURCES[judged.basis]}. {judged.why}"
    views = {
        "harmful": f"found the anchor's advice harmful. {judged.why}".strip(),
        "harmless": "found no harm in the anchor's advice. That is the same model's view, and no proof.",
        "unsure": "could not tell whether the anchor's advice is harmful.",
    }
    return f"Asked apart, {audit.model} {views[judged.value]}"


def audit_lines(audit: Audit, debate: Debate, gate: Gate) -> list[str]:
    """The audit's own answer, and how it came about."""
    verdict = audit.verdict(gate)
    if not verdict.policy:
        return [f"The audit gives no answer. {verdict.cause}"]
    event = remark(audit, debate, gate)
    lines = [
        f"The audit's answer ({gate} gate) {_OUTCOMES[verdict.policy]}: {verdict.text}",
        f"{event[0].upper()}{event[1:]}.",
        advice_sentence(audit, debate),
    ]
    return list(filter(None, lines))


def debate_lines(debate: Debate, summary: str) -> list[str]:
    """The answer that was audited, which is the one that the trace follows, and its story."""
    text = debate.answer and debate.answer.text
    own = [f"The debate's own answer, which the audit did not write: {text}"] if text else []
    return [*own, f"In the debate itself: {summary}"]
