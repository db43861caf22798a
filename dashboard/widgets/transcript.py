"""The turns: raw, masked, or side by side."""

from math import ceil

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from risktrace.core.investigation import Investigation
from risktrace.core.masking import Masked
from risktrace.dashboard.display import words
from risktrace.dashboard.display.findings import masking_warnings
from risktrace.dashboard.display.markup import block, cue, cued_turn, joined, masked_turn, raw_turn, row
from risktrace.dashboard.widgets import url_state
from risktrace.dashboard.widgets.text import notice, show

PAGE = 50
_VIEWS = ("raw", "masked", "side_by_side")


def paged(count: int, key: str, showing: int = 0) -> slice:
    """The items on the chosen page; at first, the page with the item at `showing`."""
    first = showing // PAGE + 1
    page = st.pagination(ceil(count / PAGE), default=first, key=f"{key}-{first}") if count > PAGE else 1
    return slice((page - 1) * PAGE, page * PAGE)


def transcript(investigation: Investigation, selected: str | None) -> None:
    debate = investigation.debate
    view = st.segmented_control(
        "View",
        **url_state.bound("view", _VIEWS),
        format_func=words.plain,
        required=True,
        label_visibility="collapsed",
    )
    ids = [turn.id for turn in debate.turns]
    about = st.container() if view != "raw" else None
    page = paged(len(ids), f"turns-{debate.id}", ids.index(selected) if selected in ids else 0)
    if about is None:
        show(*(row(raw_turn(investigation, turn), chosen=turn.id == selected) for turn in debate.turns[page]))
    else:
        _masked(investigation, page, selected, about, beside=view == "side_by_side")


def side_by_side(investigation: Investigation) -> None:
    _masked(investigation, slice(PAGE), None, st.container(), beside=True)


def _masked(
    investigation: Investigation, page: slice, selected: str | None, about: DeltaGenerator, *, beside: bool
) -> None:
    masked, rows = investigation.masked_part(page), []
    with about:
        _about_masking(masked, legend=beside)
    for turn, without_cues in zip(investigation.debate.turns[page], masked.debate.turns, strict=True):
        raw = [cued_turn(investigation, turn, masked.spans[turn.id])] if beside else []
        rows.append(row(*raw, masked_turn(without_cues), chosen=turn.id == selected))
    show(*rows)


def _about_masking(masked: Masked, *, legend: bool) -> None:
    if legend:
        kinds = (cue(name, kind) for kind, name in words.CUES.items())
        show(
            block(joined("Highlighted on the left, and removed on the right:", *kinds, between="  "), "muted")
        )
    for warning in masking_warnings(masked):
        notice(warning, "warning")
