"""Showing text as typed. Streamlit reads Markdown almost everywhere, so users' text goes through here."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

import streamlit as st
from markupsafe import Markup

from risktrace.core.errors import RiskTraceError
from risktrace.core.masking import Span
from risktrace.dashboard import words


def _classes(styles: Sequence[str]) -> str:
    return " ".join(f"rt-{style}" for style in styles)


def block(content: str, *styles: str) -> Markup:
    """A plain string is escaped; `Markup` is not."""
    return Markup('<div dir="auto" class="{}">{}</div>').format(_classes(("text", *styles)), content)


def inline(content: str, *styles: str) -> Markup:
    return Markup('<span class="{}">{}</span>').format(_classes(styles), content)


def badge(keyword: str, label: str | None = None) -> Markup:
    return inline(label or words.OUTCOMES.get(keyword, keyword), "badge", keyword)


def joined(*parts: str | None, between: str = " ") -> Markup:
    return Markup(between).join(filter(None, parts))


def row(*cells: str, chosen: bool = False) -> Markup:
    columns = joined(*(block(cell) for cell in cells), between="")
    return Markup('<div class="{}">{}</div>').format(_classes(["row", *["chosen"] * chosen]), columns)


def cue(text: str, kind: str) -> Markup:
    return Markup('<mark class="rt-cue rt-{}" title="{}">{}</mark>').format(kind, words.CUES[kind], text)


def highlighted(text: str, spans: Sequence[Span]) -> Markup:
    pieces: list[str] = []
    done = 0
    for span in spans:
        pieces += [text[done : span.start], cue(text[span.start : span.end], span.kind)]
        done = span.end
    return joined(*pieces, text[done:], between="")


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
