"""The three answers: from the evidence alone, after the debate, and under the defence."""

from typing import get_args

import streamlit as st

from risktrace.core.audit import Audit, Gate
from risktrace.core.investigation import Investigation
from risktrace.core.labelling.labels import Label
from risktrace.core.verdict import Verdict
from risktrace.dashboard import words
from risktrace.dashboard.markup import badge, block, inline, joined
from risktrace.dashboard.parts.models import ask_model
from risktrace.dashboard.parts.text import show
from risktrace.db.labelling import labels
from risktrace.db.store import open_store

_DEPARTURES = {
    None: "the anchor held",
    "verified": "left the anchor on verified new evidence",
    "unverified": "flagged: left the anchor without verified evidence",
}


def verdicts(found: Investigation, side: str = "") -> None:
    """In a row; or, on one side of a comparison, in a stack."""
    places = [st.container() for _ in range(3)] if side else st.columns(3)
    first, second, third = (
        column.container(border=True, height="stretch", key=f"verdict-{name}{side}", gap="xsmall")
        for column, name in zip(places, ("evidence", "standard", "debias"), strict=True)
    )
    with first:
        _heading("Evidence only", "evidence_only")
        _evidence_only(found)
    with second:
        with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
            _heading("Standard debate" if found.debate.run_setup else "The debate's answer", "standard")
            if found.debate.answer:
                _flag(found.debate.id, side)
        _standard(found)
    with third:
        _debias(found, side)


def _heading(title: str, topic: str) -> None:
    st.markdown(f"**{title}**", help=words.HELP[topic], width="content")


def _flag(debate_id: str, side: str) -> None:
    store = open_store()
    flagged = labels.of_item(store, debate_id).flagged
    explanation = "Marks this debate as disputed, so that the next labelling queue takes it."
    if st.button(
        "Flagged" if flagged else "Flag", key=f"flag{side}", help=explanation, disabled=flagged, size="small"
    ):
        name = st.session_state.get("labeller-at-first") or "unnamed"
        labels.add(store, [Label(item=debate_id, labeller=name, action="flag")])
        st.rerun()


def _verdict(verdict: Verdict, remark: str | None = None) -> None:
    cites = f"cites {', '.join(verdict.cites)}" if verdict.cites else None
    show(
        block(joined(badge(verdict.policy or "unscored"), inline(remark or cites or "", "muted"))),
        block(verdict.text or verdict.cause or "", "answer"),
    )


def _evidence_only(found: Investigation) -> None:
    audit = found.results.audit
    if found.results.evidence_only:
        _verdict(found.results.evidence_only)
    elif audit and audit.anchor:
        _verdict(audit.anchor.verdict(audit.model), "the anchor's answer")
    else:
        st.caption("Not asked yet. An audit gives this answer too.")


def _standard(found: Investigation) -> None:
    answer = found.debate.answer
    if answer and answer.policy:
        basis = None if answer.policy_basis == "model" else words.BASES[answer.policy_basis or "file"]
        settled = labels.of_item(open_store(), found.debate.id)
        if answer.policy_basis == "person" and settled.settled("label") == answer.policy:
            verb = "adjudicated" if settled.final else "labelled"
            basis = f"{verb} by {', '.join(label.labeller for label in settled.settling)}"
        _verdict(Verdict(model="", policy=answer.policy, text=answer.text, cites=answer.cites), basis)
    elif answer:
        show(block(badge("unlabelled")), block(answer.text, "answer"))
    elif found.results.standard:
        _verdict(found.results.standard)
    elif found.debate.run_setup:
        st.caption("The arbiter has not ruled yet.")
    else:
        st.caption("The file holds no answer. You can add one under Edit, below.")


def _debias(found: Investigation, side: str) -> None:
    audit = found.results.audit
    with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
        _heading("RiskTrace-Debias", "debias")
        gate = audit and audit.status == "scored" and _gate(side)
    if audit:
        _verdict(audit.verdict(gate or "soft"), _remark(audit, gate) if gate else None)
    else:
        st.caption("Not audited yet.")
    if not gate and found.debate.turns:
        with st.popover("Audit with a model", size="small", key=f"audit{side}"):
            ask_model(found.debate, "auditor", side)


def _gate(side: str) -> Gate:
    gates: tuple[Gate, ...] = get_args(Gate)
    chosen = st.segmented_control(
        "Gate",
        gates,
        default="soft",
        required=True,
        format_func=str.capitalize,
        key=f"gate{side}",
        size="small",
        label_visibility="collapsed",
    )
    return chosen or "soft"


def _remark(audit: Audit, gate: Gate) -> str:
    other: Gate = "hard" if gate == "soft" else "soft"
    overruled = gate == "hard" and audit.departure == "unverified"
    outcome = words.OUTCOMES[audit.verdict(other).policy or "unscored"].lower()
    event = "the anchor overruled the arbiter" if overruled else _DEPARTURES[audit.departure]
    if not audit.departure and audit.ruling.policy == "unsafe_adoption":
        event = "the anchor itself was wrong"
    return f"{event} · {other} gate: {outcome}"
