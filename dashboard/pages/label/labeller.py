"""The keyboard form. It runs in the browser; `assets/labeller` holds it."""

from uuid import uuid4

import streamlit as st

from risktrace.assets import ASSETS
from risktrace.core.labelling.queues import Queue
from risktrace.core.workspace import open_workspace, roles
from risktrace.core.workspace.labelling.sessions import LabellingSession
from risktrace.dashboard.widgets.text import refusals

_FOLDER = ASSETS / "labeller"


def label_queue(queue: Queue, name: str) -> None:
    form = st.container()
    blind = not roles.may("read") or st.toggle(
        "Blind", True, help="Hides the verdict, the condition and others' labels until you submit."
    )
    with form:
        _form(open_workspace().labelling.session(queue, name), blind=blind)


@st.fragment
def _form(session: LabellingSession, *, blind: bool) -> None:
    form = st.components.v2.component(
        "labeller",
        html='<div class="desk" tabindex="0"></div>',
        css=(_FOLDER / "labeller.css").read_text("utf-8"),
        js=(_FOLDER / "labeller.js").read_text("utf-8"),
    )
    key = f"desk-{session.key}"
    message = st.session_state.get(key, {}).get("message") or {}
    stored: list[str] = []
    with st.container(), refusals():
        stored = session.receive(message.get("outbox", ()))
    connection = st.session_state.setdefault("connection", uuid4().hex)
    data = {"desk": session.key, "connection": connection, "stored": stored, "blind": blind}
    form(
        key=key, data=data | session.view(message.get("cursor"), blind=blind), on_message_change=lambda: None
    )
