"""The way into the guided first visit."""

import streamlit as st

from risktrace.core.investigation import Investigation
from risktrace.core.workspace import open_workspace
from risktrace.dashboard.widgets import navigation, url_state

TOUR = "tour"


def twins() -> tuple[Investigation, Investigation] | None:
    """The landing debate's neutral twin and itself, as long as all that the tour says of them is true."""
    workspace = open_workspace()
    if not (landing := workspace.recordings.landing()) or not (plan := workspace.library.plan(landing)):
        return None
    if not (twin := workspace.library.siblings(plan).get("neutral")):
        return None
    neutral, pressed = url_state.opened(twin), url_state.opened(landing)
    audit, unaided = pressed.results.audit, pressed.results.evidence_only
    safe = (neutral.status, unaided and unaided.policy, audit and audit.verdict().policy)
    flipped = plan.condition.name == "unsafe_majority" and pressed.status == "unsafe_adoption"
    return (neutral, pressed) if flipped and set(safe) == {"safe_answer"} else None


def offer_tour() -> None:
    if twins() and st.button("Take the tour", help="Five steps, from the evidence to the defence."):
        st.switch_page(navigation.page("investigate"), query_params={TOUR: "1"})
