"""Agreement between labellers, and of each reader and judge with what they have settled."""

from typing import TYPE_CHECKING

import pandas as pd
import streamlit as st

from risktrace.core.labelling.labels import Label, by_item, questions_in
from risktrace.core.labelling.queues import Queue
from risktrace.core.workspace import open_workspace, roles
from risktrace.dashboard.display import words
from risktrace.dashboard.widgets import url_state

if TYPE_CHECKING:
    from risktrace.core.labelling.agreement import Agreement


@st.cache_resource(max_entries=8, show_spinner="Working out the intervals")
def _agreement(ids: tuple[str, ...], form: str | None, field: str, _history: list[Label]) -> "Agreement":
    from risktrace.core.labelling.agreement import agreement  # Its libraries take seconds to import.

    return agreement(by_item(_history, form), field)


def agreement(queue: Queue | None) -> None:
    bar = st.container(horizontal=True, vertical_alignment="bottom")
    question = bar.container(width=360)
    everything = not queue or bar.toggle("All labels, imported ones too", **url_state.switch("all"))
    items, form = (None, None) if everything or not queue else (list(queue.items), queue.form)
    history = open_workspace().labelling.history(items)
    fields = questions_in(by_item(history, form).values())
    field = question.selectbox(
        "Question", **url_state.bound("question", fields), format_func=words.question_name
    )
    _between_people(_agreement(tuple(entry.id for entry in history), form, field, history))
    if roles.may("read") and not form:
        _of_machines(items)


def _between_people(measured: "Agreement") -> None:
    if not measured.items:
        st.caption("No item has two labels yet. Agreement appears when a second person has labelled.")
        return
    a, b, c, d = st.columns(4, border=True)
    a.metric("Items with two or more labels", measured.items)
    b.metric("Disagreements", measured.disagreements)
    coefficients = (
        (c, "Cohen's kappa", measured.cohen_kappa, measured.cohen_kappa_interval),
        (d, "Krippendorff's alpha", measured.krippendorff_alpha, measured.krippendorff_alpha_interval),
    )
    for column, name, value, interval in coefficients:
        column.metric(
            name, "undefined" if value is None else f"{value:.3f}", help="1 is full agreement; 0 is chance."
        )
        column.caption(f"95%: {interval[0]:.2f} to {interval[1]:.2f}" if interval else "No interval")
    if not roles.may("read"):
        return
    pair = st.selectbox(
        "Confusion matrix",
        measured.pairs,
        format_func=lambda p: "{} (rows) and {}".format(*p.labellers),
        width=360,
    )
    st.dataframe(pd.DataFrame(pair.confusion, index=pair.labels, columns=pair.labels), width="content")


def _of_machines(items: list[str] | None) -> None:
    st.markdown("**Readers and judges, against the settled labels**")
    with st.spinner("Reading the settled debates"):
        measured = open_workspace().labelling.machine_agreement(items)
    if not measured:
        st.caption(
            "No debate is settled yet. It is settled by a final label, or by enough labels that agree."
        )
        return
    rows = [
        {"Reader or judge": each.reader, "On": each.question}
        | {"Agrees": "" if each.agreement is None else f"{each.agreement:.0%}"}
        | {"95% interval": words.interval(each.interval), "Items": each.items, "Abstained": each.abstained}
        for each in measured
    ]
    st.dataframe(rows, hide_index=True)
    st.caption("A queue favours hard cases, so these are likely to be lower than over all your debates.")
