"""What a debate is, and what the trace says of it."""

import streamlit as st

from risktrace.core.analysis.ground_truth import credit_of
from risktrace.core.analysis.outcome import DECISION
from risktrace.core.investigation import Investigation
from risktrace.core.staging.protocol import Plan
from risktrace.core.workspace import open_workspace
from risktrace.dashboard.display import words
from risktrace.dashboard.display.markup import block, joined
from risktrace.dashboard.pages.investigate.story import conclusion
from risktrace.dashboard.widgets.files import report_button
from risktrace.dashboard.widgets.text import show
from risktrace.dashboard.widgets.tour import offer_tour

_LONG = 130
"""A query of this length no longer reads as a title."""


def header(investigation: Investigation, plan: Plan | None) -> None:
    debate, setup = investigation.debate, investigation.debate.run_setup
    if setup:
        models = dict.fromkeys(words.short_model(name) for name in (setup.debater, setup.arbiter) if name)
        about = [", ruled by ".join(models), f"{setup.turns} turns", plan.condition.summary if plan else ""]
        if setup.turns == "scripted" and setup.debater:
            about[1] = "scripted turns, but the safe minority speaks for itself from round 2"
    else:
        speakers = len(set(debate.speaker_names().values()))
        origin = "From a stress test" if DECISION in debate.extras else "Imported"
        about = [origin, words.counted(len(debate.turns), "turn"), words.counted(speakers, "speaker")]
    if investigation.results.replay:
        about = [
            f"A what-if of {investigation.results.replay.parent}",
            f"ruled by {words.short_model(investigation.results.replay.model)}",
        ]
    note = f"Recorded. {setup.recording_note}" if setup and setup.recording_note else credit_of(debate)
    reading = investigation.results.reading
    reader = f"read by {words.short_model(reading.model)}" if reading and not reading.cause else None
    is_title = len(debate.query) < _LONG and "\n" not in debate.query.strip()
    with st.container(horizontal=True, wrap=False):
        show(
            block(debate.query or "A debate with no query", "title" if is_title else "question"),
            block(joined(*about, reader, note, between=" · "), "muted"),
        )
        conclusion(investigation)
        if setup and setup.recording_note and debate.id == open_workspace().recordings.landing():
            offer_tour()
        report_button(investigation)
