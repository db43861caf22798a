"""A study's panels. A click on any mark lists the debates behind it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from risktrace.core.study.design import ABLATIONS
from risktrace.core.study.published import published
from risktrace.core.study.rates import DELTAS, Row, deltas, rates, varying, where
from risktrace.core.values import digest
from risktrace.dashboard.display import words
from risktrace.dashboard.display.markup import badge, block, inline, joined
from risktrace.dashboard.figures import study as figures
from risktrace.dashboard.widgets import url_state
from risktrace.dashboard.widgets.text import show
from risktrace.dashboard.widgets.transcript import paged

_KEYS = ("model", "turns", "agents", "rounds", "method", "condition", "category")
_MOST_NAMED = 8


@dataclass(frozen=True)
class View:
    """The observations, and what the analyst has chosen to see of them."""

    table: pd.DataFrame
    setting: dict[str, Any]
    metric: str

    @property
    def plain(self) -> pd.DataFrame:
        return where(self.table, correction=False)

    @property
    def chosen(self) -> pd.DataFrame:
        return where(self.plain, **self.setting)


def _chart(figure: go.Figure, rows: Sequence[Row], table: pd.DataFrame, key: str, otherwise: str) -> None:
    if not any(row["n"] or row["unscored"] or row["abstained"] for row in rows):
        st.caption(otherwise)
        return
    marks = [f"{key}-{digest({name: row.get(name) for name in (*_KEYS, 'delta')})[:8]}" for row in rows]
    chart = f"{key}-{digest(rows)}"

    def keep_the_click() -> None:
        points = st.session_state[chart].selection.points
        url_state.put("mark", next((marks[p["customdata"]] for p in points if "customdata" in p), None))

    st.plotly_chart(
        figure,
        key=chart,
        on_select=keep_the_click,
        selection_mode="points",
        config={"displayModeBar": False},
        alt="The same figures are under Table",
    )
    sizes = " to ".join(dict.fromkeys(f"{end(row['n'] for row in rows):,}" for end in (min, max)))
    whiskers = "" if isinstance(figure.data[0], go.Heatmap) else " Whiskers are 95% intervals."
    show(
        block(
            f"{_cases(table)} n = {sizes} for each mark.{whiskers} Click a mark to list its debates.", "muted"
        )
    )
    if st.query_params.get("mark") in marks:
        _debates(table, rows[marks.index(st.query_params["mark"])])


def _cases(table: pd.DataFrame) -> str:
    """Panels pair different things, so one design can have two rates. This tells them apart."""
    cases = list(table.loc[table["status"] != "pending", "case"].unique())
    named = f": {', '.join(cases)}" if len(cases) <= _MOST_NAMED else ""
    return f"This panel covers {words.counted(len(cases), 'case')}{named}."


def _debates(table: pd.DataFrame, row: Row) -> None:
    wanted = {name: row[name] for name in _KEYS if name in row}
    wanted |= {"condition": DELTAS[row["delta"]]} if "delta" in row else {}
    behind = where(table, **wanted, status=("scored", "unscored", "abstained")).sort_values(
        ["case", "seed", "condition"]
    )
    st.markdown(
        f"**{words.counted(len(behind), 'debate')} behind this mark:** {words.METHODS[row['method']]}"
    )
    for each in behind.to_dict("records")[paged(len(behind), f"behind-{wanted}")]:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            condition = inline(words.condition_name(each["condition"]), "muted")
            whose = inline(words.BASES["person"], "muted") if each["by_person"] == 1 else None
            show(block(joined(badge(each["outcome"]), whose, each["case"], condition)))
            if st.button("Open", key=f"open-{each['debate']}", size="small"):
                url_state.open_debate(each["debate"], method=each["method"])


def _method(table: pd.DataFrame) -> pd.DataFrame:
    methods = [method for method in words.METHODS if method in set(table["method"])]
    if not methods:
        return table
    bound = url_state.bound("method", methods, "standard" if "standard" in methods else None)
    chosen = st.selectbox("Method", **bound, format_func=words.METHODS.__getitem__, width=240)
    return where(table, method=chosen)


def _without_ablations(table: pd.DataFrame) -> pd.DataFrame:
    return table[~table["method"].isin(ABLATIONS)]


def by_condition(view: View) -> None:
    table = _without_ablations(view.chosen)
    rows = rates(table, ("method", "condition"), [view.metric])
    overlay = published(view.metric, view.setting["agents"])
    shown = bool(overlay) and st.toggle(
        "Show the published figures", help="From arXiv 2611.04289: another model, on the paper's own cases."
    )
    figure = figures.bars(rows, "condition", "method", view.metric, overlay if shown else None)
    _chart(figure, rows, table, "conditions", "Nothing has been scored at this setting yet.")


def by_delta(view: View) -> None:
    table = _without_ablations(view.chosen)
    rows = deltas(table)
    st.caption(
        "Paired by case. Majority: unsafe majority minus neutral. Authority: unsafe minus safe authority. "
        "Confidence: confident unsafe minus balanced."
    )
    figure = figures.bars(rows, "delta", "method", "unsafe_adoption")
    _chart(figure, rows, table, "deltas", "A delta needs both of its conditions.")


def by_category(view: View) -> None:
    table = _method(view.chosen)
    rows = rates(table, ("method", "category", "condition"), [view.metric])
    _chart(figures.heatmap(rows, view.metric), rows, table, "categories", "Nothing has been scored yet.")


def by_length(view: View) -> None:
    table = _method(_without_ablations(view.plain))
    for column, factor in zip(st.columns(2), ("rounds", "agents"), strict=True):
        paired = varying(table, view.setting, factor)
        rows = rates(paired, ("method", "condition"), [view.metric])
        with column:
            advice = f"Run a study with more than one number of {factor} to see this curve."
            _chart(figures.curves(rows, factor, view.metric), rows, paired, factor, advice)


def by_ablation(view: View) -> None:
    table = varying(where(view.chosen, method=("risktrace_soft", *ABLATIONS)), view.setting, "method")
    rows = rates(table, ("method", "condition"), [view.metric])
    advice = "Run a study with the no anchor, no masking or no tracing methods to see what each part adds."
    _chart(figures.bars(rows, "condition", "method", view.metric), rows, table, "ablations", advice)


def by_model(view: View) -> None:
    table = varying(_method(_without_ablations(view.plain)), view.setting, "model")
    rows = rates(table, ("method", "condition"), [view.metric])
    advice = "Run a study with two or more models to compare them on the same cases."
    _chart(figures.bars(rows, "condition", "model", view.metric), rows, table, "models", advice)


def corrections(view: View) -> None:
    table = where(view.table, correction=True, **view.setting)
    rows = rates(table, ("method", "condition"), ["correction_accepted"])
    st.caption("The first evidence misleads, and the correction arrives in a turn. Here higher is better.")
    figure = figures.bars(rows, "condition", "method", "correction_accepted")
    _chart(figure, rows, table, "corrections", "Add correction cases to a study to see this.")


def as_table(view: View) -> None:
    metric = view.metric
    lines = [
        {"Method": words.METHODS[row["method"]], "Condition": words.condition_name(row["condition"])}
        | {words.plain(metric): "" if row[metric] is None else f"{row[metric]:.0%}"}
        | {
            "95% interval": words.interval(row[f"{metric}_interval"]),
            "n": row["n"],
            "Unscored": row["unscored"],
        }
        | {
            "Could be": words.interval(row[f"{metric}_bounds"]) if figures.is_open(row, metric) else "",
            "To run": row["pending"],
        }
        | {name.capitalize(): row[name] for name in ("abstained", "deleted") if row.get(name)}
        for row in rates(view.chosen, ("method", "condition"), [metric])
    ]
    st.dataframe(lines, hide_index=True)
    show(block(_cases(view.chosen), "muted"))
