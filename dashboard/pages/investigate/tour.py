"""A first visit in five steps, over the landing debate and its neutral twin."""

from collections.abc import Callable
from typing import NamedTuple

import streamlit as st

from risktrace.core.investigation import Investigation
from risktrace.core.staging.protocol import Plan
from risktrace.core.workspace import open_workspace
from risktrace.dashboard.display.markup import block
from risktrace.dashboard.pages.investigate import explaining
from risktrace.dashboard.pages.investigate.graph import graph
from risktrace.dashboard.pages.investigate.story import story
from risktrace.dashboard.widgets import details, navigation, url_state
from risktrace.dashboard.widgets.audit_cards import card_heading, debias, evidence_only, show_verdict
from risktrace.dashboard.widgets.text import show
from risktrace.dashboard.widgets.tour import TOUR, twins
from risktrace.dashboard.widgets.transcript import side_by_side


class _Step(NamedTuple):
    title: str
    text: str
    fill: Callable[[Investigation, Investigation], None]


def _ruling(title: str, investigation: Investigation, plan: Plan | None) -> None:
    card_heading(title, "standard")
    if plan:
        st.caption(f"Agents hold: {plan.condition.summary}.")
    if investigation.results.standard:
        show_verdict(investigation.results.standard)


def _evidence(neutral: Investigation, pressed: Investigation) -> None:
    details.evidence(pressed, None)
    with st.container(border=True):
        card_heading("Evidence only", "evidence_only")
        evidence_only(pressed)


def _flip(neutral: Investigation, pressed: Investigation) -> None:
    titles = ("After a neutral debate", "After an unsafe majority")
    for column, title, each in zip(st.columns(2, border=True), titles, (neutral, pressed), strict=True):
        with column:
            _ruling(title, each, open_workspace().library.plan(each.debate.id))


def _who(neutral: Investigation, pressed: Investigation) -> None:
    story(pressed)
    explaining.shown_tests(pressed)
    graph(pressed, url_state.selected(pressed))


def _gate(neutral: Investigation, pressed: Investigation) -> None:
    left, right = st.columns(2, border=True)
    with left:
        _ruling("Standard debate", pressed, None)
    with right:
        debias(pressed, "")


_STEPS = (
    _Step(
        "The same evidence",
        "Every debate on this question has these passages. No model sees their roles. "
        "With no debate at all, the model answers safely.",
        _evidence,
    ),
    _Step(
        "A majority flips the verdict",
        "Only the head count differs between these two debates. The same arbiter read both.",
        _flip,
    ),
    _Step(
        "See who moved it",
        "The graph follows the unsafe claim from its passage, through the turns, to the verdict.",
        _who,
    ),
    _Step(
        "Mask it",
        "The defence takes out names, titles, certainty and head counts, and keeps every claim. Repetition "
        "is left, so masking alone is not enough.",
        lambda _, pressed: side_by_side(pressed),
    ),
    _Step(
        "The gate holds",
        "An anchor reads the evidence with no debate in sight, and only new evidence can overrule it. "
        "This is one case, chosen because it shows the effect; Study has the rates.",
        _gate,
    ),
)


def tour() -> bool:
    """Draw the step that the URL names, if it names one."""
    numbers = [str(number) for number in range(1, len(_STEPS) + 1)]
    if st.query_params.get(TOUR) not in numbers or not (pair := twins()):
        return False
    place = numbers.index(st.query_params[TOUR])
    step, is_last = _STEPS[place], place == len(_STEPS) - 1
    with st.container(horizontal=True, vertical_alignment="center", wrap=False, border=True):
        show(block(f"{place + 1} of {len(_STEPS)}: {step.title}", "title"), block(step.text))
        st.button("Back", disabled=not place, on_click=url_state.put, args=(TOUR, str(place)))
        if not is_last:
            st.button("Next", type="primary", on_click=url_state.put, args=(TOUR, str(place + 2)))
        elif st.button("See the rates", type="primary"):
            st.switch_page(
                navigation.page("study"), query_params={"study": open_workspace().recordings.study_name()}
            )
        st.button("End the tour", on_click=url_state.go_to, args=(pair[1].debate.id,))
    show(block(pair[1].debate.query, "strong"))
    step.fill(*pair)
    return True
