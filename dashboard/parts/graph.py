"""The propagation graph, and clicks on it."""

import plotly.graph_objects as go
import streamlit as st

from risktrace.core.investigation import Investigation
from risktrace.dashboard.figures.layout import MOST_PASSAGES, WINDOW, window_start
from risktrace.dashboard.figures.propagation import propagation
from risktrace.dashboard.figures.stances import stances
from risktrace.dashboard.parts import place


def clickable(figure: go.Figure, key: str, description: str) -> None:
    """A click on a marker selects the node that its `customdata` names."""

    def clicked() -> None:
        points = st.session_state[key].selection.points
        place.select(next((point["customdata"] for point in points if "customdata" in point), None))

    st.plotly_chart(
        figure,
        key=key,
        on_select=clicked,
        selection_mode="points",
        config={"displayModeBar": False, "showTips": False},
        alt=description,
    )


def graph(found: Investigation, selected: str | None) -> None:
    debate, start = found.debate, window_start(found, selected)
    if len(debate.turns) > WINDOW:
        overview = st.container()
        start = -1 + st.slider(
            f"Showing {WINDOW} of {len(debate.turns):,} turns. Drag, or click the map above, to move.",
            1,
            len(debate.turns) - WINDOW + 1,
            start + 1,
            format="from turn %d",
            key=f"window-{debate.id}-{start}",
        )
        with overview:
            clickable(stances(found, start), "map", "Every turn's stance, with the turns in view framed")
    clickable(
        propagation(found, selected, start), "graph", "How the risk went from the evidence to the answer"
    )
    if len(debate.evidence) > MOST_PASSAGES:
        st.caption(
            f"The graph shows {MOST_PASSAGES} of {len(debate.evidence):,} passages; Evidence lists them all."
        )
