"""Tabs that the URL remembers."""

import re
from collections.abc import Callable, Mapping

import streamlit as st

from risktrace.dashboard.widgets import url_state
from risktrace.dashboard.widgets.text import refusals

TAB = "tab"


def lazy_tabs(fills: Mapping[str, Callable[[], None]], key: str) -> None:
    """Only the open tab is worked out."""
    slugs = {title: re.sub(r"\W+", "-", title.lower()) for title in fills}
    first = next(iter(fills))
    wanted = next((title for title, slug in slugs.items() if slug == st.query_params.get(TAB)), first)
    bound = url_state.showing(key, wanted, lambda title: url_state.put(TAB, slugs[title]))
    for tab, fill in zip(st.tabs(list(fills), **bound), fills.values(), strict=True):
        if tab.open:
            with tab, refusals():
                fill()
