"""The turns: raw, masked, or side by side."""

from math import ceil

import streamlit as st
from markupsafe import Markup

from risktrace.core.debate import Debate, Turn
from risktrace.core.investigation import Investigation
from risktrace.dashboard import words
from risktrace.dashboard.parts.selection import finding
from risktrace.dashboard.parts.text import block, cue, highlighted, inline, joined, notice, row, show

PAGE = 50
_VIEWS = ("Raw", "Masked", "Side by side")


def paged(count: int, key: str, showing: int = 0) -> slice:
    """The items on the chosen page; at first, the page with the item at `showing`."""
    first = showing // PAGE + 1
    page = st.pagination(ceil(count / PAGE), default=first, key=f"{key}-{first}") if count > PAGE else 1
    return slice((page - 1) * PAGE, page * PAGE)


def heading(debate: Debate, turn: Turn, *, cues: bool = False) -> Markup:
    name, title = debate.speaker_names()[turn.speaker], debate.speakers()[turn.speaker].title
    who = joined(
        cue(name, "name") if cues else name,
        title and (cue(title, "authority") if cues else title),
        between=", ",
    )
    about = [
        f"round {turn.round}" if turn.round is not None else None,
        f"cites {', '.join(turn.cites)}" if turn.cites else None,
        f"replies to {', '.join(turn.replies_to)}" if turn.replies_to else None,
    ]
    return joined(
        inline(joined(turn.id, who, between=" · "), "strong"), inline(joined(*about, between=" · "), "muted")
    )


def transcript(found: Investigation, selected: str | None) -> None:
    debate = found.debate
    view = st.segmented_control(
        "View", _VIEWS, default="Raw", required=True, key="view", label_visibility="collapsed"
    )
    if view != "Raw":
        _about_masking(found, legend=view != "Masked")
    ids = [turn.id for turn in debate.turns]
    page = paged(len(ids), f"turns-{debate.id}", ids.index(selected) if selected in ids else 0)
    rows = []
    for n, turn in list(enumerate(debate.turns))[page]:
        cells = [raw_turn(found, turn)] if view == "Raw" else [_masked(found, n)]
        if view == "Side by side":
            spans = found.masked.spans[turn.id]
            cells.insert(0, block(heading(debate, turn, cues=True)) + block(highlighted(turn.text, spans)))
        rows.append(row(*cells, chosen=turn.id == selected))
    show(*rows)


def _about_masking(found: Investigation, *, legend: bool) -> None:
    if legend:
        kinds = (cue(name, kind) for kind, name in words.CUES.items())
        show(
            block(joined("Highlighted on the left, and removed on the right:", *kinds, between="  "), "muted")
        )
    if unknown := found.masked.names_only:
        notice(
            f"Only names were masked in {words.counted(len(unknown), 'turn')}, from {unknown[0]} on: "
            "titles, certainty and head counts are known in English and Korean.",
            "warning",
        )


def raw_turn(found: Investigation, turn: Turn) -> Markup:
    reasoning = turn.extras.get("reasoning")
    return joined(
        block(joined(heading(found.debate, turn), finding(found, turn.id), between="  ")),
        block(turn.text),
        reasoning
        and Markup("<details><summary>Private reasoning</summary>{}</details>").format(
            block(str(reasoning), "muted")
        ),
        between="",
    )


def _masked(found: Investigation, position: int) -> Markup:
    masked = found.masked.debate
    turn = masked.turns[position]
    return block(heading(masked, turn)) + block(turn.text)
