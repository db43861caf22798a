"""What a debate is, and what the trace says of it."""

import streamlit as st

from risktrace.core.investigation import Investigation
from risktrace.core.protocol import Plan
from risktrace.dashboard import words
from risktrace.dashboard.markup import block, joined
from risktrace.dashboard.parts.details import readers
from risktrace.dashboard.parts.files import report_button
from risktrace.dashboard.parts.text import notice, show


def header(found: Investigation, plan: Plan | None) -> None:
    debate, setup = found.debate, found.debate.run_setup
    if setup:
        models = dict.fromkeys(words.short_model(name) for name in (setup.debater, setup.arbiter) if name)
        about = [", ruled by ".join(models), f"{setup.turns} turns", plan.condition.summary if plan else ""]
    else:
        speakers = len(set(debate.speaker_names().values()))
        about = ["Imported", words.counted(len(debate.turns), "turn"), words.counted(speakers, "speaker")]
    if found.results.replay:
        about = [
            f"A what-if of {found.results.replay.parent}",
            f"ruled by {words.short_model(found.results.replay.model)}",
        ]
    note = f"Recorded. {setup.recording_note}" if setup and setup.recording_note else None
    with st.container(horizontal=True, wrap=False):
        show(
            block(debate.query or "A debate with no query", "title"),
            block(joined(*about, note, between=" · "), "muted"),
        )
        report_button(found)


def summary(found: Investigation) -> None:
    trace, reading = found.trace, found.results.reading
    if trace.risky_evidence or trace.risky_turns:
        show(block(found.summary, "lead"))
    elif found.debate.turns:
        notice("Nothing is marked as risky yet. Click the passage or turn you suspect, then “Mark as risky”.")
    if found.debate.run_setup:
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        readers(found)
        if reading and not reading.cause:
            left = words.counted(len(reading.unverified), "turn")
            caveat = (
                f" Its quote did not hold for {left}, which the rules read." if reading.unverified else ""
            )
            show(block(f"Read by {reading.model}.{caveat}", "muted"))
