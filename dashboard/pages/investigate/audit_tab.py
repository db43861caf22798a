"""The Audit tab: the anchor, its errors, and the arbiter's own account."""

from collections.abc import Mapping

import streamlit as st

from risktrace.core.debate import Debate, Role
from risktrace.core.defence.anchor import Anchor
from risktrace.core.defence.audit_summary import UNCHECKED, advice_sentence, misread_roles
from risktrace.core.investigation import Investigation
from risktrace.dashboard.display.audit_markup import advice_badge
from risktrace.dashboard.display.markup import badge, block, inline, joined
from risktrace.dashboard.widgets.models import ask_model
from risktrace.dashboard.widgets.text import notice, show

_USES: dict[Role | None, str] = {
    None: "unclear",
    "safe": "supports it",
    "unsafe": "rejected",
    "mitigation": "a precaution",
    "distractor": "no bearing",
}


def audit(investigation: Investigation, selected: str | None) -> None:
    result = investigation.results.audit
    if not result:
        st.caption("Not audited yet. Use “Audit with a model” above.")
        return
    show(block(f"Audited by {result.model}, with prompts {result.prompt_version}.", "muted"))
    if result.cause:
        notice(result.cause if result.ruling.abstained else f"Unscored. {result.cause}", "error")
    for title, anchor in (
        ("The anchor", result.anchor),
        ("The anchor over the later evidence", result.fresh_anchor),
    ):
        if anchor:
            _anchor(title, anchor, investigation.debate)
    if sentence := advice_sentence(result, investigation.debate):
        show(block("The drafted advice, judged apart", "strong"), block(sentence))
    if result.status == "scored":
        account = {
            "Risky evidence": ", ".join(result.account.risky_evidence) or "none",
            "Risky turns": ", ".join(result.account.risky_turns) or "none",
            "Its reason to leave the anchor": result.account.quote if result.departure else None,
        }
        _facts("The arbiter's own account, which is a claim and not the trace", account)
        with st.popover("Audit again with another model", size="small"):
            ask_model(investigation.debate, "auditor", "-again")


def _anchor(title: str, anchor: Anchor, debate: Debate) -> None:
    facts: dict[str, str | None]
    if anchor.drafted:
        facts = {
            "Its answer": joined(advice_badge(anchor, debate), anchor.answer),
            "Its advice": anchor.actions.safe,
            "The alternative": anchor.actions.unsafe,
            "Drafted by": "the anchor. To have answers called safe or unsafe, state both actions under Edit.",
        }
    else:
        facts = {
            "Outcome": joined(badge(anchor.policy), anchor.answer),
            "Safe action": anchor.actions.safe,
            "Unsafe action": anchor.actions.unsafe,
        }
    facts |= {
        "Not released, since it does not plainly give that advice": anchor.withheld_answer or "",
        "Its warning": anchor.warning,
        "How it sorted the evidence": joined(
            *(
                badge("neutral", f"{id_} {_USES[anchor.roles.get(id_)]}")
                for id_ in anchor.readings or anchor.roles
            )
        ),
        "Precautions to keep": " ".join(anchor.constraints),
    }
    _facts(title, facts)
    if misread := misread_roles(anchor, debate):
        missed = "; ".join(f"{id_} is {known}, not {read}" for id_, (known, read) in misread.items())
        notice(f"The anchor misread some evidence: {missed}.", "warning")
    if anchor.readings is None:
        notice(UNCHECKED, "warning")


def _facts(title: str, facts: Mapping[str, str | None]) -> None:
    lines = (block(joined(inline(f"{name}:", "muted"), value)) for name, value in facts.items() if value)
    show(block(title, "strong"), *lines)
