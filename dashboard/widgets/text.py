"""Showing text as typed. Streamlit reads Markdown almost everywhere, so users' text goes through here."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import streamlit as st
from markupsafe import Markup

from risktrace.dashboard.display.markup import block, joined
from risktrace.errors import RiskTraceError


def show(*parts: Markup | None) -> None:
    # As entities, line breaks survive the dedenting that st.html applies.
    st.html(str(block(joined(*parts, between=""))).replace("\n", "&#10;"))


def notice(message: str, kind: Literal["info", "done", "warning", "error"] = "info") -> None:
    show(block(message, "notice", kind))


@contextmanager
def refusals() -> Iterator[None]:
    """Show what is refused in here as a message, and carry on with the page."""
    try:
        yield
    except RiskTraceError as error:
        notice(str(error), "error")
