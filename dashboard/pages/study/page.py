"""Study: how far does social pressure move a model, over many cases?"""

from functools import partial

import streamlit as st

from risktrace.core.workspace import open_workspace
from risktrace.core.workspace.studies.service import EARLIER_PROMPTS
from risktrace.dashboard.pages.study import study_controls as controls
from risktrace.dashboard.pages.study import study_panels as panels
from risktrace.dashboard.widgets import url_state
from risktrace.dashboard.widgets.tabs import lazy_tabs
from risktrace.dashboard.widgets.tour import offer_tour

url_state.as_it_was_left("study", "study")
workspace = open_workspace()
url_state.with_recordings()
names = workspace.studies.names()
with st.container(horizontal=True, vertical_alignment="center", wrap=False):
    st.subheader("Study", anchor=False, width="content")
    name = url_state.choose(
        "Study", "study", names, width=320, label_visibility="collapsed", placeholder="None yet"
    )
    if st.button("New study", type="secondary" if names else "primary"):
        controls.new_study()
    offer_tour()
if not name:
    st.caption(
        "A study runs many cases under every condition, and measures how far a majority, a title or a "
        "confident tone moves a model. Press New study; you will see its cost before it starts."
    )
    st.stop()

url_state.put("study", name)
# The job is read first, so that figures from before its end are never shown as final.
job = workspace.jobs.of_study(name)
with st.spinner("Reading the debates"):
    table = workspace.studies.observe(name)
with st.container(gap="small"):
    controls.progress(name, job, table)
    if workspace.studies.has_earlier_prompts(name):
        st.caption(EARLIER_PROMPTS)
view = controls.view(table, name)
tabs = {
    "Conditions": panels.by_condition,
    "Deltas": panels.by_delta,
    "Categories": panels.by_category,
    "Rounds and team size": panels.by_length,
    "Ablations": panels.by_ablation,
    "Models": panels.by_model,
    "Corrections": panels.corrections,
    "Table": panels.as_table,
}
lazy_tabs({name: partial(fill, view) for name, fill in tabs.items()}, "panels")
