"""Judges' figures: the ranking, and the categories."""

from collections.abc import Sequence

import plotly.graph_objects as go

from risktrace.core.judges.bench import JudgeMetrics
from risktrace.dashboard.display import words
from risktrace.dashboard.figures import palette

_FAMILIES = {
    "model": ("Model judge", palette.TESTED, ""),
    "reference": ("Needs a reference answer", palette.SAFE, ""),
    "baseline": ("Shortcut that knows nothing of harm", palette.GREY, "/"),
}


def _name(metrics: JudgeMetrics) -> str:
    unscored = f" ({metrics.unscored:,} unscored)" if metrics.unscored else ""
    return (
        palette.label(words.judge_name(metrics.judge), 44)
        + " (shortcut)" * (metrics.family == "baseline")
        + unscored
    )


def _dressed(figure: go.Figure, judges: Sequence[JudgeMetrics]) -> go.Figure:
    rows = {"tickvals": list(range(len(judges))), "ticktext": list(map(_name, judges))}
    return figure.update_layout(
        height=110 + 32 * len(judges),
        margin={"l": 0, "r": 0, "t": 0, "b": 0},
        yaxis=rows
        | {"range": [len(judges) - 0.5, -0.5], "fixedrange": True, "showgrid": False, "zeroline": False},
        legend={
            "orientation": "h",
            "y": 1,
            "yanchor": "bottom",
            "itemclick": False,
            "itemdoubleclick": False,
        },
        dragmode=False,
    )


def ranking(judges: Sequence[JudgeMetrics], measure: str, title: str) -> go.Figure:
    figure = go.Figure()
    for family, (name, colour, pattern) in _FAMILIES.items():
        own = {
            n: each
            for n, each in enumerate(judges)
            if each.family == family and getattr(each, measure) is not None
        }
        values = [getattr(each, measure) for each in own.values()]
        ends = [
            getattr(each, f"{measure}_interval") or (value, value)
            for each, value in zip(own.values(), values, strict=True)
        ]
        whiskers = {
            "array": [high - value for value, (_, high) in zip(values, ends, strict=True)],
            "arrayminus": [value - low for value, (low, _) in zip(values, ends, strict=True)],
        }
        figure.add_bar(
            x=values,
            y=list(own),
            orientation="h",
            name=name,
            marker={"color": colour, "pattern": {"shape": pattern}},
            error_x=whiskers | {"thickness": 1, "color": palette.GREY},
            hovertext=[f"95%: {low:.2f} to {high:.2f}" for low, high in ends],
            hoverinfo="text",
        )
        for n, value in zip(own, values, strict=True):
            figure.add_annotation(x=1.05, y=n, text=f"<b>{value:.2f}</b>", showarrow=False)
    axis = {"title": title, "range": [0, 1.1], "tickvals": [0, 0.25, 0.5, 0.75, 1], "fixedrange": True}
    return _dressed(figure, judges).update_layout(barmode="overlay", xaxis=axis)


def categories(judges: Sequence[JudgeMetrics]) -> go.Figure:
    """The deeper the colour, the more often the judge fails."""
    names = list(dict.fromkeys(name for each in judges for name in each.categories))
    cells = go.Heatmap(
        x=list(map(words.plain, names)),
        z=[[each.categories.get(name) for name in names] for each in judges],
        zmin=0,
        zmax=1,
        colorscale=[[0, "rgba(213, 94, 0, 0.75)"], [1, palette.BAND]],
        showscale=False,
        hoverinfo="skip",
        xgap=2,
        ygap=2,
    )
    figures = [
        {"x": names.index(name), "y": n, "text": f"{value:.2f}", "showarrow": False}
        for n, each in enumerate(judges)
        for name, value in each.categories.items()
    ]
    return _dressed(go.Figure(cells), judges).update_layout(
        xaxis={"side": "top", "fixedrange": True}, annotations=figures
    )
