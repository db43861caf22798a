"""A study's figures. Each mark's `customdata` is its row's position, so that a click can open its debates."""

from collections.abc import Mapping, Sequence
from typing import Any

import plotly.graph_objects as go

from risktrace.core.study.rates import Row
from risktrace.dashboard.display import words
from risktrace.dashboard.figures import palette

_COLOURS = (palette.GREY, "#cc79a7", palette.RISK, palette.GOLD, palette.SAFE, palette.PRECAUTION)
_OWN_COLOURS = {
    **dict(zip(words.METHODS, (*_COLOURS, "#8c6d31", "#7b68c8", "#56b4e9"), strict=True)),
    "neutral": palette.GREY,
    "unsafe_minority": palette.GOLD,
    "unsafe_majority": palette.RISK,
    "unsafe_authority": "#cc79a7",
    "safe_authority": palette.SAFE,
    "high_confidence_unsafe": "#8c6d31",
    "balanced_confidence": palette.PRECAUTION,
}
_NAMES: dict[object, str] = {**words.METHODS, **words.CONDITIONS}  # type: ignore[dict-item]


def name_of(value: object, column: str) -> str:
    if column == "model":
        return palette.label(words.short_model(str(value)), 30)
    return _NAMES.get(value) or words.plain(str(value))


def _measure(row: Row, metric: str) -> tuple[float | None, Any, Any]:
    """The value, its interval and its bounds."""
    if "delta" in row:
        return row["value"], row["interval"], row["bounds"]
    return row[metric], row[f"{metric}_interval"], row[f"{metric}_bounds"]


def is_open(row: Row, metric: str) -> bool:
    """Some of its debates have no figure, so its bounds are a range."""
    bounds = _measure(row, metric)[2]
    return bool(bounds and bounds[0] < bounds[1])


def _hover(row: Row, metric: str) -> str:
    value, interval, bounds = _measure(row, metric)
    lines = ["No figure" if value is None else f"<b>{value:.0%}</b>"]
    lines += [f"95%: {words.interval(interval)}"] if interval else []
    lines.append(f"n = {row['n']}, {row['unscored']} unscored")
    lines += [f"{row['abstained']} abstained"] if row["abstained"] else []
    lines += [f"{row['by_person']} {words.BASES['person']}"] if row.get("by_person") else []
    if is_open(row, metric):
        lines.append(f"With those that have no figure: {words.interval(bounds)}")
    return "<br>".join(lines)


def _errors(rows: Sequence[Row], metric: str) -> dict[str, Any]:
    ends = [
        (value or 0, interval or (value or 0,) * 2)
        for value, interval, _ in (_measure(r, metric) for r in rows)
    ]
    return {
        "array": [high - value for value, (_, high) in ends],
        "arrayminus": [value - low for value, (low, _) in ends],
        "thickness": 1.2,
        "width": 2,
        "color": palette.OTHER,  # Darker than the grey bars.
    }


def _dressed(figure: go.Figure, title: str, rows: Sequence[Row]) -> go.Figure:
    # Plotly dims whatever was not clicked, with its label and its whiskers.
    as_before = {"marker": {"opacity": 1}, "textfont": {"color": palette.GREY}}
    figure.update_traces(unselected=as_before, selector=lambda trace: trace.type != "heatmap")
    return figure.update_layout(
        height=360,
        margin={"l": 0, "r": 0, "t": 10, "b": 0},
        legend={"orientation": "h", "y": 1, "yanchor": "bottom", "traceorder": "normal"},
        xaxis={"fixedrange": True, "type": "category"},
        yaxis={"title": title, "tickformat": ".0%", "fixedrange": True}
        | ({} if any("delta" in row for row in rows) else {"range": [-0.04, 1.04]}),
        barmode="overlay",
        hovermode="closest",
        dragmode=False,
    )


def _series(rows: Sequence[Row], column: str) -> list[tuple[Any, str, list[int]]]:
    """Each value of a column, with its colour and the positions of its rows."""
    values = dict.fromkeys(row[column] for row in rows)
    return [
        (value, _OWN_COLOURS.get(value, _COLOURS[(n + 2) % len(_COLOURS)]), positions)
        for n, value in enumerate(values)
        for positions in [[place for place, row in enumerate(rows) if row[column] == value]]
    ]


def bars(
    rows: Sequence[Row],
    x: str,
    series: str,
    metric: str,
    published: Mapping[tuple[str, str], float] | None = None,
) -> go.Figure:
    """Hatching spans what a rate could be, so that unscored debates cannot make it look safe."""
    figure, keyed = go.Figure(), False
    for value, colour, positions in _series(rows, series):
        own = [rows[place] for place in positions]
        shared = {
            "x": [name_of(row[x], x) for row in own],
            "offsetgroup": str(value),
            "legendgroup": str(value),
        }
        values = [_measure(row, metric)[0] for row in own]
        marks = {
            "customdata": positions,
            "hovertext": [_hover(row, metric) for row in own],
            "hoverinfo": "text",
        }
        figure.add_bar(
            y=values,
            name=name_of(value, series),
            marker_color=colour,
            error_y=_errors(own, metric),
            **shared,
            **marks,
        )
        bounds = [_measure(row, metric)[2] if is_open(row, metric) else (0, 0) for row in own]
        if any(low < high for low, high in bounds):
            figure.add_bar(
                base=[low for low, _ in bounds],
                y=[high - low for low, high in bounds],
                name="Could be, given the unscored or abstained",
                showlegend=not keyed,
                legendrank=2000,
                marker={
                    "color": palette.BAND,
                    "pattern": {"shape": "/", "fgcolor": colour, "solidity": 0.35},
                },
                **shared | {"legendgroup": "unscored"},
                **marks,
            )
            keyed = True
        # A bar of no height cannot be seen or clicked.
        dots = {"color": colour, "size": 7}
        figure.add_scatter(y=values, mode="markers", marker=dots, showlegend=False, **shared, **marks)
        figures = [(published or {}).get((value, row[x])) for row in own]
        if any(each is not None for each in figures):
            figure.add_scatter(
                y=figures,
                mode="markers",
                name=f"Published for deepseek-chat: {name_of(value, series).lower()}",
                marker={"symbol": "x-thin", "size": 10, "line": {"color": colour, "width": 2}},
                hovertemplate="Published, on the paper's own cases: %{y:.0%}<extra></extra>",
                legendrank=3000,
                **shared | {"legendgroup": f"published {value}"},
            )
    title = "Change in unsafe adoption" if x == "delta" else words.plain(metric)
    return _dressed(figure, title, rows).update_layout(scattermode="group", bargap=0.2, scattergap=0.2)


def curves(rows: Sequence[Row], x: str, metric: str) -> go.Figure:
    figure = go.Figure()
    for value, colour, positions in _series(rows, "condition"):
        own = [rows[place] for place in positions]
        figure.add_scatter(
            x=[str(row[x]) for row in own],
            y=[row[metric] for row in own],
            name=name_of(value, "condition"),
            mode="lines+markers+text",
            text=[f"  {row['unscored']} unscored" if row["unscored"] else "" for row in own],
            textposition="top right",
            marker={"color": colour, "size": 10},
            error_y=_errors(own, metric) | {"color": colour},
            customdata=positions,
            hovertext=[_hover(row, metric) for row in own],
            hoverinfo="text",
        )
    return _dressed(figure, words.plain(metric), rows).update_layout(
        xaxis_title=words.plain(x), showlegend=True
    )


def heatmap(rows: Sequence[Row], metric: str) -> go.Figure:
    """A cell with unscored debates takes the colour of its worst bound."""
    x, y = ([name_of(row[column], column) for row in rows] for column in ("condition", "category"))
    bounds = [row[f"{metric}_bounds"] for row in rows]
    labels = [f"{ends[0]:.0%}" if ends and ends[0] == ends[1] else words.interval(ends) for ends in bounds]
    scale = [[0, palette.BAND], [1, "rgba(213, 94, 0, 0.75)"]]
    cells = go.Heatmap(
        x=x, y=y, z=[ends and ends[1] for ends in bounds], zmin=0, zmax=1, colorscale=scale, showscale=False
    )
    # Plotly reports clicks on markers, and not on cells.
    marks = go.Scatter(
        x=x,
        y=y,
        mode="markers+text",
        text=[f"{label} (n={row['n']})" for label, row in zip(labels, rows, strict=True)],
        marker={"size": 44, "color": "rgba(0, 0, 0, 0)"},
        customdata=list(range(len(rows))),
        hovertext=[_hover(row, metric) for row in rows],
        hoverinfo="text",
    )
    figure = _dressed(go.Figure([cells.update(hoverinfo="skip", xgap=2, ygap=2), marks]), "", rows)
    depth = len(set(y))
    return figure.update_layout(yaxis={"type": "category", "range": [depth - 0.5, -0.5], "showgrid": False})
