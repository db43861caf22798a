"""The settings of a run."""

from typing import Any

import streamlit as st

from risktrace.core.staging.conditions import TEAM_SIZES, Condition, named_condition
from risktrace.core.staging.protocol import MAX_SEED, Plan
from risktrace.core.workspace.jobs.tasks import DebateTask
from risktrace.dashboard.display import words
from risktrace.dashboard.pages.run.case_form import choose_case
from risktrace.dashboard.widgets import url_state
from risktrace.dashboard.widgets.conditions import CHOICES, CUSTOM, choice_name, custom_mix
from risktrace.dashboard.widgets.models import choose_model


def _kept(name: str) -> dict[str, Any]:
    """For a visit to another page and back. A link must not be able to choose a model or its address."""
    return {"key": f"run-{name}", "persist_state": "session"}


def run_form() -> DebateTask | None:
    """None while some setting cannot be used."""
    case, condition = choose_case(), _condition()
    model = choose_model("Model", "debater")
    with st.expander("Other models for the arbiter and the audit, scripted turns, seed"):
        arbiter = (
            choose_model("Arbiter", "arbiter", model)
            if st.toggle("Another model rules", **_kept("ruler"))
            else model
        )
        auditor = (
            choose_model("Auditor", "auditor", arbiter)
            if st.toggle("Another model audits", **_kept("auditor"))
            else arbiter
        )
        scripted = st.toggle(
            "Scripted turns",
            help="Templates write the turns at no cost. A model still rules.",
            **_kept("scripted"),
        )
        seed = st.number_input(
            "Seed",
            0,
            MAX_SEED,
            0,
            width=160,
            help="Fixes the seating and the order of the evidence.",
            **_kept("seed"),
        )
    auditing = st.toggle("Audit it with RiskTrace-Debias", True, help=words.HELP["debias"], **_kept("audit"))
    if not (condition and model and arbiter and auditor):
        return None
    plan = Plan(
        case=case, condition=condition, debater=None if scripted else model, arbiter=arbiter, seed=seed
    )
    return DebateTask(debate_id=plan.debate_id, plan=plan, auditor=auditor if auditing else None)


def _condition() -> Condition | None:
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        choice = st.selectbox(
            "Condition",
            **url_state.bound("condition", CHOICES, "unsafe_majority"),
            format_func=choice_name,
            help=words.HELP["condition"],
        )
        sizes = url_state.bound("agents", list(map(str, TEAM_SIZES)), "5")
        size = int(
            st.segmented_control("Agents", **sizes, required=True, size="large", disabled=choice == CUSTOM)
            or 5
        )
    if choice == CUSTOM:
        return custom_mix(named_condition("unsafe_majority", size), "mix")
    condition = named_condition(choice, size)
    st.caption(f"Agents hold: {condition.summary}.")
    return condition
