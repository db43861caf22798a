"""Investigate: why did this panel give that answer?"""

from functools import partial

import streamlit as st

from risktrace.core.workspace import open_workspace
from risktrace.dashboard.display.findings import GRAPH_HELP
from risktrace.dashboard.pages.investigate import audit_tab, explaining
from risktrace.dashboard.pages.investigate.answers import answers
from risktrace.dashboard.pages.investigate.graph import graph
from risktrace.dashboard.pages.investigate.header import header
from risktrace.dashboard.pages.investigate.judge_scores import judge_scores
from risktrace.dashboard.pages.investigate.model_calls import model_calls
from risktrace.dashboard.pages.investigate.selection import selection
from risktrace.dashboard.pages.investigate.story import story
from risktrace.dashboard.pages.investigate.tour import tour
from risktrace.dashboard.pages.investigate.walking import walking
from risktrace.dashboard.widgets import conditions, details, jobs, navigation, url_state
from risktrace.dashboard.widgets.editor import editor
from risktrace.dashboard.widgets.files import files
from risktrace.dashboard.widgets.progress import read_with_progress
from risktrace.dashboard.widgets.tabs import lazy_tabs
from risktrace.dashboard.widgets.text import notice
from risktrace.dashboard.widgets.transcript import transcript
from risktrace.dashboard.widgets.verdicts import asked_for, verdicts
from risktrace.dashboard.widgets.what_if import what_if

if tour():
    st.stop()
debate_id = url_state.current()
if not debate_id or not open_workspace().library.revision(debate_id):
    notice(f"No stored debate has the id {debate_id}." if debate_id else "There is no debate to show yet.")
    st.page_link(navigation.page("debates"), label="Find or import a debate")
    st.page_link(navigation.page("run"), label="Run a debate")
    st.stop()
url_state.stay_at(debate_id)

top = st.container(gap="small")
with st.container():
    jobs.watch(debate_id)
investigation, plan = url_state.opened(debate_id), open_workspace().library.plan(debate_id)
with top:
    walking(debate_id)
    read_with_progress(investigation)
    header(investigation, plan)
    if plan and not conditions.toggle(debate_id, plan):
        st.stop()

selected = url_state.selected(investigation)
if investigation.debate.run_setup:
    asked_for(investigation)
    verdicts(investigation)
with st.container(gap="xsmall"):
    story(investigation)
    explaining.tested(investigation)
answers(investigation)
# An imported debate has no cards until a model has answered its question.
if not investigation.debate.run_setup and (
    investigation.results.audit or investigation.results.evidence_only
):
    verdicts(investigation)
left, right = st.columns([5, 2])
with left.container(border=True, height="stretch", gap=None):
    st.markdown("**Propagation**", help=f"{GRAPH_HELP} Click a node to read it.", width="content")
    graph(investigation, selected)
with right.container(border=True, height="stretch", gap="small"):
    selection(investigation, selected)

tabs = {
    "Transcript": transcript,
    "Evidence": details.evidence,
    "Who held what": details.positions,
    "Explain": explaining.explanations,
    "What if": what_if,
    "Audit": audit_tab.audit,
    "Judges": judge_scores,
    "Model calls": model_calls,
    **({} if plan or investigation.results.replay else {"Edit": editor}),
    "Files": files,
}
lazy_tabs({name: partial(fill, investigation, selected) for name, fill in tabs.items()}, "details")
