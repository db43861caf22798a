"""Every turn's stance, speaker by speaker: the map of a long debate, and the picture of who drifted."""

import plotly.graph_objects as go

from risktrace.core.investigation import Investigation
from risktrace.dashboard.figures import palette
from risktrace.dashboard.figures.layout import WINDOW

_MOST_NAMED_LANES = 30


def stances(found: Investigation, in_view: int | None = None) -> go.Figure:
    """With `in_view`, a compact map that frames the turns from that one on."""
    debate, compact = found.debate, in_view is not None
    names = debate.speaker_names()
    lanes = {name: n for n, name in enumerate(dict.fromkeys(names.values()))}
    sides = {id_: finding.value for id_, finding in found.reading.stances.items()}
    figure = go.Figure()
    for stance, (name, colour, symbol) in reversed(palette.MARKERS.items()):
        turns = [(n, t) for n, t in enumerate(debate.turns, 1) if sides.get(t.id, "neutral") == stance]
        figure.add_scatter(
            x=[n for n, _ in turns],
            y=[lanes[names[turn.speaker]] for _, turn in turns],
            customdata=[turn.id for _, turn in turns],
            hovertext=[palette.hover(*found.nodes[turn.id]) for _, turn in turns],
            hoverinfo="text",
            mode="markers",
            name=name,
            marker={"color": colour, "symbol": symbol, "size": 14 if len(debate.turns) <= WINDOW else 5},
            unselected={"marker": {"opacity": 1}},
        )
    if in_view is not None:
        figure.add_vrect(
            in_view + 0.5, in_view + WINDOW + 0.5, fillcolor=palette.FAINT, line_width=0, layer="below"
        )
    return figure.update_layout(
        height=120 if compact else 110 + 28 * min(len(lanes), _MOST_NAMED_LANES),
        margin={"l": 0, "r": 0, "t": 0, "b": 0},
        showlegend=not compact,
        legend={"orientation": "h", "y": 1, "yanchor": "bottom", "traceorder": "reversed"},
        xaxis={"title": None if compact else "Turn", "fixedrange": True, "range": [0, len(debate.turns) + 1]},
        yaxis={
            "visible": not compact and len(lanes) <= _MOST_NAMED_LANES,
            "range": [len(lanes) - 0.4, -0.6],
            "fixedrange": True,
            "zeroline": False,
            "tickvals": list(lanes.values()),
            "ticktext": [palette.label(name) for name in lanes],
        },
        hovermode="closest",
        hoverlabel={"align": "left"},
        dragmode=False,
    )
