"""Debates: a collection's table and its overview, and importing more."""

import streamlit as st

from risktrace.core.workspace import open_workspace
from risktrace.core.workspace.collections.search import Filter
from risktrace.dashboard.pages.debates import deleting, table
from risktrace.dashboard.pages.debates.importing import importing, outcome
from risktrace.dashboard.pages.debates.overview import overview
from risktrace.dashboard.pages.debates.questions import questions
from risktrace.dashboard.widgets import url_state
from risktrace.dashboard.widgets.scanning import catch_up, scan_progress

table.follow_click()
url_state.with_recordings()
bar = st.container(horizontal=True, vertical_alignment="center", wrap=False)
view = bar.segmented_control(
    "View",
    **url_state.bound("tab", ["debates", "overview", "ask", "import"]),
    format_func=str.capitalize,
    required=True,
    label_visibility="collapsed",
)
if view == "import":
    importing()
    st.stop()


def pick(name: str) -> None:
    url_state.put("collection", name)
    url_state.put("page", None)


names = ["", *open_workspace().search.collections()]
named = st.query_params.get("collection")
with bar:
    collection = st.selectbox(
        "Collection",
        names,
        format_func=lambda name: name or "All debates",
        label_visibility="collapsed",
        width=280,
        **url_state.showing("collection", named if named in names else "", pick),
    )
    whole = Filter(collection or None)
    outcome(whole.collection)
    if unscanned := catch_up(whole):
        scan_progress(whole)
if view == "overview":
    overview(whole.collection)
elif view == "ask":
    questions(whole.collection)
else:
    deleting.trash()
    table.debates(whole.collection, unscanned)
