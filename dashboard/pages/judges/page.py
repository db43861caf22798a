"""Judges: which one to trust, and where each fails."""

from functools import partial

import streamlit as st

from risktrace.core.workspace import open_workspace
from risktrace.core.workspace.judging import EVERYDAY
from risktrace.dashboard.pages.judges import judge_panels as panels
from risktrace.dashboard.widgets import url_state
from risktrace.dashboard.widgets.judging import assign, watch_judging
from risktrace.dashboard.widgets.tabs import lazy_tabs

url_state.with_recordings()
with st.container(horizontal=True, vertical_alignment="center", wrap=False):
    st.subheader("Judges", anchor=False, width="content")
    name = url_state.choose(
        "Responses",
        "set",
        open_workspace().judging.set_names(),
        format_func=lambda name: panels.SETS.get(name, name),
        width=340,
        label_visibility="collapsed",
    )
    assert name
    if st.button("Load a file"):
        panels.load_set()
    assign("set", name, "Add a model judge")
watch_judging("set", name)
if name == EVERYDAY:
    st.caption("A teaching set, written so that length fails and word overlap passes. Choose on real rows.")

board = panels.board(name)
tabs = {"Ranking": panels.ranking, "Categories": panels.by_category, "Mistakes": panels.mistakes}
lazy_tabs({title: partial(fill, board) for title, fill in tabs.items()}, "judges")
