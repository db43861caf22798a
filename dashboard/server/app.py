"""The dashboard's entry: navigation, and nothing else."""

import streamlit as st

from risktrace.assets import ASSETS
from risktrace.dashboard.server.warming import warm

warm()

from risktrace.core.workspace import roles  # noqa: E402
from risktrace.dashboard import access  # noqa: E402
from risktrace.dashboard.widgets import navigation, sign_in  # noqa: E402
from risktrace.dashboard.widgets.text import refusals  # noqa: E402

st.set_page_config(page_title="RiskTrace", page_icon=ASSETS / "theme" / "icon.svg", layout="wide")
st.logo(ASSETS / "theme" / "logo.svg")
st.html(ASSETS / "theme" / "style.css")

admitted, settings = sign_in.admitted(), access.in_force()
roles.identify_by(sign_in.acting)
page = st.navigation(
    [
        *map(
            navigation.page,
            navigation.PAGES if roles.may("read") or not admitted else [navigation.LABELLERS_PAGE],
        ),
        *([st.Page(sign_in.account, title="Account")] if settings and settings.auth else []),
    ],
    position="top" if admitted else "hidden",
)
st.session_state[navigation.PREVIOUS] = st.session_state.get("page")
st.session_state["page"] = page.url_path
with refusals():
    (page.run if admitted else sign_in.door)()
