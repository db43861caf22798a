"""A job's progress, with Cancel and Resume."""

import streamlit as st

from risktrace.dashboard.markup import block
from risktrace.dashboard.parts.starting import submit
from risktrace.dashboard.parts.text import notice, refusals, show
from risktrace.db import debates
from risktrace.db.jobs import records
from risktrace.db.store import open_store


def watch(debate_id: str) -> records.Job | None:
    """Show the debate's newest job, unless it ended well. Call it before reading the debate."""
    store = open_store()
    revision = debates.revision(store, debate_id)
    job = next(iter(records.recent(store, debate_id)), None)
    if job and job.active:
        _progress(job.id, debate_id, revision)
    elif job and job.state != "done":
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            failed = job.state == "failed"
            notice(f"Unscored. {job.message}" if failed else job.message, "error" if failed else "warning")
            if st.button("Resume", help="Finished calls are reused, so only the rest are made."):
                with refusals():
                    submit(job.task)
                    st.rerun()
    return job


@st.fragment(run_every=1)
def _progress(job_id: str, debate_id: str, revision: str | None) -> None:
    store = open_store()
    job = records.get(store, job_id)
    if not job or not job.active:
        st.rerun()
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        with st.container(gap=None):
            show(block(job.message, "muted"))
            st.progress(job.done / len(job.task.steps))
        if st.button("Cancel"):
            records.cancel(store, job_id)
            st.rerun()
    if debates.revision(store, debate_id) != revision:
        st.rerun()
