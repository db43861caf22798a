"""The dashboard's entry: navigation, and nothing else."""

import streamlit as st

from risktrace.assets import ASSETS
from risktrace.dashboard.warming import warm

warm()

from risktrace.dashboard import access  # noqa: E402
from risktrace.dashboard.parts import sign_in  # noqa: E402
from risktrace.dashboard.parts.text import refusals  # noqa: E402

st.set_page_config(page_title="RiskTrace", page_icon=ASSETS / "theme" / "icon.svg", layout="wide")
st.logo(ASSETS / "theme" / "logo.svg")
st.html(ASSETS / "theme" / "style.css")

admitted, settings = sign_in.admitted(), access.in_force()
page = st.navigation(
    [
        st.Page("views/investigate.py", title="Investigate", default=True),
        st.Page("views/run.py", title="Run"),
        st.Page("views/debates.py", title="Debates"),
        st.Page("views/compare.py", title="Compare"),
        st.Page("views/study.py", title="Study"),
        st.Page("views/label.py", title="Label"),
        st.Page("views/judges.py", title="Judges"),
        *([st.Page(sign_in.account, title="Account")] if settings and settings.auth else []),
    ],
    position="top" if admitted else "hidden",
)
with refusals():
    (page.run if admitted else sign_in.door)()
