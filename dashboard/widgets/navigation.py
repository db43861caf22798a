"""The dashboard's pages. Each name is a folder in `dashboard/pages`, and the page's address."""

from pathlib import Path

import streamlit as st
from streamlit.navigation.page import StreamlitPage

PAGES = ("investigate", "run", "debates", "compare", "study", "stress_test", "label", "judges")
"""In the order of the top bar. The first is the landing page."""
PREVIOUS = "previous-page"
"""The key under which a session keeps the page of its last run."""
LABELLERS_PAGE = "label"
_FOLDER = Path(__file__).resolve().parents[1] / "pages"


def page(name: str) -> StreamlitPage:
    title = name.replace("_", " ").capitalize()
    return st.Page(_FOLDER / name / "page.py", title=title, url_path=name, default=name == PAGES[0])
