"""The propagation graph."""

from collections import defaultdict
from itertools import groupby
from typing import Any

import plotly.graph_objects as go

from risktrace.core.debate import VERDICT
from risktrace.core.investigation import Investigation
from risktrace.core.replay.findings import points
from risktrace.dashboard.figures import palette
from risktrace.dashboard.figures.layout import ANSWER_X, EVIDENCE_X, Layout, Point, lay_out

_DASHES = {"cited": "solid", "replied": "dash", "inferred": "dot"}
_EDGES = {
    "faint": {"color": palette.FAINT, "width": 1},
    "lit": {"color": palette.GREY, "width": 1.8},
    "risk": {"color": palette.RISK, "width": 1.8},
}
_MOST_FAINT_EDGES = 60
_CURVE = [n / 16 for n in range(17)]
_ROOMY = 24
"""Up to this many turns, markers are full size."""


def propagation(found: Investigation, selected: str | None = None, start: int = 0) -> go.Figure:
    layout = lay_out(found, start, selected)
    lit = found.trace.lineage(selected) if selected else None
    size = 15 if layout.step >= 1 / _ROOMY else 11
    # Plotly hands a click to the last trace drawn, so the nodes come after their rings.
    figure = go.Figure(
        [
            *_tested(found, layout),
            *_edges(found, layout, lit),
            *_rings(found, layout, selected, size),
            *_nodes(found, layout, size),
        ]
    )
    passages = sum(x == EVIDENCE_X for x, _ in layout.places.values())
    fixed = {"fixedrange": True, "zeroline": False, "showgrid": False}
    return figure.update_layout(
        height=max(330, 110 + 26 * max(len(layout.lanes), passages)),
        margin={"l": 0, "r": 0, "t": 22, "b": 0},
        xaxis=fixed | {"visible": False, "range": [EVIDENCE_X - 0.11, ANSWER_X + 0.06]},
        yaxis=fixed | {"visible": False, "range": [max(len(layout.lanes), 1) - 0.45, -0.65]},
        legend={"orientation": "h", "y": 0, "yanchor": "top", "x": 0, "itemclick": False}
        | {"itemdoubleclick": False, "font": {"size": 11}},
        hovermode="closest",
        hoverlabel={"align": "left"},
        dragmode=False,
        **_backdrop(found, layout),
    )


def _curve(source: Point, target: Point) -> list[Point]:
    """An S between lanes, and an arc within one, so that it clears the turns between."""
    (x0, y0), (x1, y1) = source, target
    lift = min(0.42, 0.15 + (x1 - x0) / 2) if abs(y1 - y0) < 0.3 else 0
    return [
        (x0 + (x1 - x0) * t, y0 + (y1 - y0) * t * t * (3 - 2 * t) + lift * 4 * t * (1 - t)) for t in _CURVE
    ]


def _edges(found: Investigation, layout: Layout, lit: set[tuple[str, str]] | None) -> list[go.Scatter]:
    where = layout.places | layout.beyond
    groups: dict[tuple[str, str], list[list[Point]]] = defaultdict(list)
    for edge in (edge for edge in found.trace.edges if edge.basis != "tested"):
        ends = (edge.source, edge.target)
        # The evidence and the answer are always in view; their edges to turns that are not would be noise.
        turns_in_view = [end in layout.places for end in ends if 0 <= where.get(end, (-1, 0))[0] <= 1]
        if all(end in where for end in ends) and (turns_in_view or all(end in layout.places for end in ends)):
            shown = edge.carries_risk if lit is None else ends in lit
            emphasis = "faint" if not shown else "risk" if edge.carries_risk else "lit"
            groups[emphasis, edge.basis].append(_curve(where[edge.source], where[edge.target]))
    crowded = sum(len(curves) for (emphasis, _), curves in groups.items() if emphasis == "faint")
    lines = [
        go.Scatter(
            x=[point and point[0] for curve in curves for point in (*curve, None)],
            y=[point and point[1] for curve in curves for point in (*curve, None)],
            mode="lines",
            line=style | {"dash": dash},
            hoverinfo="skip",
            showlegend=False,
        )
        for emphasis, style in _EDGES.items()
        for basis, dash in _DASHES.items()
        if (curves := groups.get((emphasis, basis))) and (emphasis != "faint" or crowded <= _MOST_FAINT_EDGES)
    ]
    keys = [
        go.Scatter(
            x=[None], y=[None], mode="lines", name=basis, legendrank=3000, line=_EDGES["lit"] | {"dash": dash}
        )
        for basis, dash in _DASHES.items()
        if any(basis == its for _, its in groups)
    ]
    return lines + keys


def _tested(found: Investigation, layout: Layout) -> list[go.Scatter]:
    """A broad band to the answer, as wide as the share, under the edges that are only claimed."""
    where, lines = layout.places | layout.beyond, list[go.Scatter]()
    for node, share in found.trace.tested_sources.items():
        if node in where and VERDICT in where:
            xs, ys = zip(*_curve(where[node], where[VERDICT]), strict=True)
            style = {"color": palette.TESTED, "width": 3 + 12 * share}
            line = go.Scatter(x=xs, y=ys, mode="lines", line=style, opacity=0.55, hoverinfo="skip")
            lines.append(line.update(name="Tested", showlegend=not lines, legendrank=2500))
    return lines


def _points(ids: list[str], layout: Layout, **style: Any) -> go.Scatter:
    return go.Scatter(
        x=[layout.places[id_][0] for id_ in ids],
        y=[layout.places[id_][1] for id_ in ids],
        unselected={"marker": {"opacity": 1}},
        cliponaxis=False,
        **style,
    )


def _rings(found: Investigation, layout: Layout, selected: str | None, size: int) -> list[go.Scatter]:
    rings = (
        ("Suppressed", found.trace.suppressed_turns, "square-open", palette.SAFE, size + 7),
        ("Decisive (claimed)", found.trace.decisive_sources, "star-open", palette.GOLD, size + 15),
        ("", (selected,), "circle", palette.FAINT, size + 22),
    )
    return [
        _points(
            in_view,
            layout,
            mode="markers",
            name=name,
            showlegend=bool(name),
            legendrank=2000,
            hoverinfo="skip",
            marker={"symbol": symbol, "color": colour, "size": across, "line": {"width": 1.5 * bool(name)}},
        )
        for name, ids, symbol, colour, across in rings
        if (in_view := [id_ for id_ in ids if id_ and id_ in layout.places])
    ]


def _nodes(found: Investigation, layout: Layout, size: int) -> list[go.Scatter]:
    def side(id_: str) -> str:
        finding = found.reading.about(id_)
        return finding.value if finding and finding.value in palette.MARKERS else "neutral"

    def position(id_: str) -> str:
        """Beside the marker, unless the next turn is there."""
        x, y = layout.places[id_]
        crowded = any(y == its_y and 0 < its_x - x < 0.09 for its_x, its_y in layout.places.values())
        return "middle left" if x == EVIDENCE_X else "top center" if crowded else "middle right"

    return [
        _points(
            ids,
            layout,
            mode="markers+text",
            name=name,
            customdata=ids,
            text=["" if id_ == VERDICT else _name(id_, position(id_)) for id_ in ids],
            textposition=[position(id_) for id_ in ids],
            textfont={"size": 11},
            hovertext=[palette.hover(*found.nodes[id_]) for id_ in ids],
            hoverinfo="text",
            marker={"symbol": symbol, "color": colour, "opacity": 1, "line": {"width": 0}}
            | {"size": [26 if id_ == VERDICT else size - 4 * (stance == "neutral") for id_ in ids]},
        )
        for stance, (name, colour, symbol) in palette.MARKERS.items()
        if (ids := [id_ for id_ in layout.places if side(id_) == stance])
    ]


def _name(id_: str, position: str) -> str:
    """Padded, so that it clears a ring."""
    padded = {"middle left": "{}    ", "middle right": "  {}", "top center": "{}<br><sub> </sub>"}
    return padded[position].format(palette.label(id_, 8))


def _backdrop(found: Investigation, layout: Layout) -> dict[str, Any]:
    """The lanes, a band for each round, and the headings."""
    headings = [(EVIDENCE_X, "Evidence" if found.debate.evidence else "No evidence")]
    headings += [(ANSWER_X, "Answer" if found.debate.answer else "No answer")]
    line: dict[str, Any] = {"type": "line", "layer": "below", "line": {"color": palette.BAND, "width": 2}}
    shapes = [line | {"x0": EVIDENCE_X / 2, "x1": 1, "y0": y, "y1": y} for y in layout.lanes.values()]
    in_view = [turn for turn in found.debate.turns if turn.id in layout.places]
    for n, (number, turns) in enumerate(groupby(in_view, lambda turn: turn.round)):
        xs = [layout.places[turn.id][0] for turn in turns]
        left, right = xs[0] - layout.step / 2, xs[-1] + layout.step / 2
        if number is not None and right - left > 0.09:
            headings.append(((left + right) / 2, f"Round {number}"))
        if n % 2 == 0:
            band = {"type": "rect", "layer": "below", "fillcolor": palette.BAND, "line": {"width": 0}}
            shapes.append(band | {"x0": left, "x1": right, "yref": "paper", "y0": 0, "y1": 1})
    annotations = [
        {"x": x, "y": 1, "yref": "paper", "yanchor": "bottom", "text": text, "showarrow": False}
        for x, text in headings
    ]
    annotations += [
        {"x": 0, "xanchor": "right", "y": y, "yanchor": "bottom", "text": palette.label(name, 16)}
        | {"showarrow": False, "font": {"size": 12, "weight": 600}}
        for name, y in layout.lanes.items()
    ]
    annotations += [
        {"x": layout.places[node][0], "y": layout.places[node][1], "yshift": -17, "showarrow": False}
        | {"text": points(share), "font": {"size": 12, "weight": 700, "color": palette.TESTED}}
        for node, share in found.trace.tested_sources.items()
        if node in layout.places
    ]
    return {"shapes": shapes, "annotations": annotations}
