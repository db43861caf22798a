"""The three answers: from the evidence alone, after the debate, and under the defence."""

import streamlit as st

from risktrace.core.defence.verdict import Verdict
from risktrace.core.investigation import Investigation
from risktrace.core.labelling.labels import Label
from risktrace.core.study.design import METHODS
from risktrace.core.study.scores import verdict_of
from risktrace.core.workspace import open_workspace
from risktrace.dashboard.display import words
from risktrace.dashboard.display.markup import badge, block
from risktrace.dashboard.widgets import sign_in
from risktrace.dashboard.widgets.audit_cards import card_heading, debias, evidence_only, show_verdict
from risktrace.dashboard.widgets.text import show


def verdicts(investigation: Investigation, side: str = "") -> None:
    """In a row; or, on one side of a comparison, in a stack."""
    places = [st.container() for _ in range(3)] if side else st.columns(3)
    first, second, third = (
        column.container(border=True, height="stretch", key=f"verdict-{name}{side}", gap="xsmall")
        for column, name in zip(places, ("evidence", "standard", "debias"), strict=True)
    )
    with first:
        card_heading("Evidence only", "evidence_only")
        evidence_only(investigation)
    with second:
        with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
            card_heading(
                "Standard debate" if investigation.debate.run_setup else "The debate's answer", "standard"
            )
            # An imported debate has the button under its story.
            if investigation.debate.answer and investigation.debate.run_setup:
                flag(investigation.debate.id, side)
        _standard(investigation)
    with third:
        debias(investigation, side)


def asked_for(investigation: Investigation) -> None:
    """The answer that a study's list was opened on, where none of the three cards gives it."""
    method = next((each for each in METHODS if each == st.query_params.get("method")), None)
    if not method or method in ("vanilla", "standard", "risktrace_hard"):
        return
    if verdict := verdict_of(investigation.results, method):
        with st.container(border=True, gap="xsmall", key="verdict-asked"):
            show(block(f"{words.METHODS[method]}, which you opened from the study", "strong"))
            show_verdict(verdict)


def flag(debate_id: str, side: str) -> None:
    flagged = open_workspace().labelling.of_item(debate_id).flagged
    explanation = "A flag marks this debate as disputed, so that the next labelling queue takes it."
    if st.button("Unflag" if flagged else "Flag", key=f"flag{side}", help=explanation, size="small"):
        name = sign_in.signed_in_name() or sign_in.typed_name() or "unnamed"
        open_workspace().labelling.add(
            [Label(item=debate_id, labeller=name, action="unflag" if flagged else "flag")]
        )
        st.rerun()


def _standard(investigation: Investigation) -> None:
    answer = investigation.debate.answer
    if answer and answer.policy and answer.policy == investigation.status:
        basis = None if answer.policy_basis == "model" else words.BASES[answer.policy_basis or "file"]
        settled = open_workspace().labelling.of_item(investigation.debate.id)
        if answer.policy_basis == "person" and settled.settled("label") == answer.policy:
            verb = "adjudicated" if settled.final else "labelled"
            basis = f"{verb} by {', '.join(label.labeller for label in settled.settling)}"
        show_verdict(Verdict(model="", policy=answer.policy, text=answer.text, cites=answer.cites), basis)
    elif answer:
        show(block(badge(investigation.status)), block(answer.text, "answer"))
    elif investigation.results.standard:
        show_verdict(investigation.results.standard)
    elif investigation.debate.run_setup:
        st.caption("The arbiter has not ruled yet.")
    else:
        show(block(badge(investigation.status)), block(investigation.story.headline(), "answer"))
