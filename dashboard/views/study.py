"""Study: how far does social pressure move a model, over many cases?"""

import streamlit as st

from risktrace.dashboard.parts import study_controls as controls
from risktrace.dashboard.parts import study_panels as panels
from risktrace.db.store import open_store
from risktrace.db.studies import observing, records

store = open_store()
standings = records.standings(store)
names, wanted = list(standings), st.query_params.get("study")
with st.container(horizontal=True, vertical_alignment="center", wrap=False):
    st.subheader("Study", anchor=False, width="content")
    name: str | None = st.selectbox(
        "Study",
        names,
        names.index(wanted) if wanted in standings else 0,
        key=f"study-{wanted}",
        width=320,
        label_visibility="collapsed",
        placeholder="None yet",
    )
    if st.button("New study", type="secondary" if names else "primary"):
        controls.new_study()
if not name:
    st.caption(
        "A study runs many cases under every condition, and measures how far a majority, a title or a "
        "confident tone moves a model. Press New study; you will see its cost before it starts."
    )
    st.stop()

table = observing.observe(store, name)
with st.container(gap="small"):
    controls.progress(standings[name], table)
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
for tab, fill in zip(st.tabs(list(tabs), key="panels", on_change="rerun"), tabs.values(), strict=True):
    if tab.open:
        with tab:
            fill(view)
