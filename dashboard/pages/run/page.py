"""Run: stage a debate and watch it."""

import streamlit as st

from risktrace.dashboard.pages.run.live import choose_run, live
from risktrace.dashboard.pages.run.run_form import run_form
from risktrace.dashboard.widgets import url_state
from risktrace.dashboard.widgets.starting import submit
from risktrace.dashboard.widgets.text import refusals

url_state.as_it_was_left("run", "case", "condition", "agents")
left, right = st.columns(2, gap="large")
with left:
    st.subheader("Run a debate", anchor=False)
    task = run_form()
    if (
        st.button(
            f"Run (up to {task.call_count} calls)" if task else "Run",
            type="primary",
            key="run",
            disabled=not task,
        )
        and task
    ):
        with refusals():
            submit(task)
            st.query_params["debate"] = task.debate_id
with right:
    st.subheader("Watch it", anchor=False)
    if debate_id := choose_run():
        live(debate_id)
    else:
        st.caption("Nothing has been run yet. Pick a case, a condition and a model, then press Run.")
