"""What can be done to the selected debates. Each action asks first, in a dialog."""

from collections.abc import Callable
from functools import partial
from itertools import count

import streamlit as st

from risktrace.core.labelling.forms import own_questions
from risktrace.core.labelling.queues import MAX_ITEMS, QueueSpec
from risktrace.core.models.limits import Limits
from risktrace.core.replay.records import OVERS
from risktrace.core.workspace import open_workspace
from risktrace.core.workspace.collections.search import Filter, Order
from risktrace.core.workspace.collections.selections import MOST_AT_ONCE
from risktrace.core.workspace.jobs.tasks import SelectionTask
from risktrace.dashboard.display import words
from risktrace.dashboard.pages.debates import deleting
from risktrace.dashboard.widgets import jobs, navigation
from risktrace.dashboard.widgets.limits import choose_limits
from risktrace.dashboard.widgets.models import choose_model
from risktrace.dashboard.widgets.queue_questions import ask_questions
from risktrace.dashboard.widgets.scanning import is_scanned
from risktrace.dashboard.widgets.starting import submit
from risktrace.dashboard.widgets.text import notice, refusals

_OPEN, _IDS = "action", "action-ids"
_SPARE = 2
"""The suggested budget, as a multiple of the estimate: retries and checks take calls too."""


def progress() -> None:
    """Of the jobs over selections, with the newest one's ending."""
    recent = open_workspace().jobs.of_selections()
    for job in recent:
        if job.active:
            jobs.show_progress(job.id)
        elif job is recent[0]:
            jobs.show_ending(job)


def buttons(selection: Filter | None) -> None:
    for name in _ACTIONS:
        if st.button(name, disabled=not selection, size="small", key=f"action-{name}"):
            _close()
            st.session_state[_OPEN] = name


def dialog(selection: Filter | None, order: Order) -> None:
    """It is drawn on every run, so that the end of a scan or a job does not close it."""
    if not (selection and (name := st.session_state.get(_OPEN))):
        _close()
        return
    size = len(st.session_state.get(_IDS, ())) or open_workspace().search.count(selection)

    @st.dialog(f"{name} {words.counted(size, 'debate')}", width="medium", on_dismiss=_close)
    def ask() -> None:
        with refusals():
            if _ACTIONS[name](selection, order):
                _close()
                st.rerun()

    ask()


def _close() -> None:
    for key in (_OPEN, _IDS):
        st.session_state.pop(key, None)


def _ids(selection: Filter, order: Order) -> tuple[str, ...]:
    """As they were when the dialog opened, so that what is done is what was shown."""
    if _IDS not in st.session_state:
        st.session_state[_IDS] = open_workspace().selections.ids(selection, order)
    return tuple(st.session_state[_IDS])


def _tag(selection: Filter, order: Order) -> bool:
    workspace = open_workspace()
    known = workspace.search.field_names("tag")
    name = st.selectbox("Tag", known, None, placeholder="Choose or type", accept_new_options=True)
    with st.container(horizontal=True):
        adding = st.button("Add the tag", type="primary", disabled=not name)
        removing = st.button("Take it off", disabled=name not in known)
    if name and (adding or removing):
        (workspace.selections.tag if adding else workspace.selections.untag)(selection, name)
    return adding or removing


def _ask_model(selection: Filter, order: Order, *, explains: bool) -> bool:
    ids, over = _ids(selection, order), None
    if explains:
        over = st.segmented_control(
            "Share the blame among", OVERS, default="agents", required=True, format_func=words.plain
        )
    if not (model := choose_model("Stand-in arbiter" if explains else "Model", "selection")):
        return False
    task = SelectionTask(debate_ids=ids, model=model, over=over)
    estimate = open_workspace().worker.estimate(task)
    notice(str(estimate))
    left_out = "Debates that this model has done already, and those with no query, are left out."
    st.caption(left_out + " A model that gives no logprobs takes several times the calls." * explains)
    limits = choose_limits(Limits(), "selection", suggested_calls=_SPARE * estimate.calls or None)
    if starting := st.button("Start", type="primary"):
        limits.check_prices([model])
        submit(task, limits)
    return starting


def _queue(selection: Filter, order: Order) -> bool:
    labelling = open_workspace().labelling
    st.caption(f"They go into a new queue, which takes the table's first {MAX_ITEMS:,} at most.")
    taken = labelling.queues()
    unused = next(name for number in count(len(taken) + 1) if (name := f"queue-{number}") not in taken)
    name = st.text_input("Name", unused, max_chars=100).strip()
    needed = st.number_input("Labels for each item", 1, 20, 2)
    questions = own_questions(ask_questions())
    if st.button("Make the queue", type="primary", disabled=not name) and is_scanned(selection):
        labelling.queue_selection(
            QueueSpec(name=name, size=MAX_ITEMS, labels_needed=needed, questions=questions), selection, order
        )
        _close()
        st.switch_page(navigation.page("label"), query_params={"queue": name})
    return False


def _export(selection: Filter, order: Order) -> bool:
    selections = open_workspace().selections
    table, files = (partial(f, selection, order) for f in (selections.findings_csv, selections.debate_files))
    st.download_button("Findings as CSV", table, "findings.csv", "text/csv", on_click="ignore")
    st.caption("A row for each debate, with its findings, tags and fields. No cell is read as a formula.")
    too_many = open_workspace().search.count(selection) > MOST_AT_ONCE
    st.download_button(
        "Debate files as JSON Lines", files, "debates.jsonl", on_click="ignore", disabled=too_many
    )
    st.caption(f"With people's marks, in a file that Import reads. At most {MOST_AT_ONCE:,} at once.")
    return False


_ACTIONS: dict[str, Callable[[Filter, Order], bool]] = {
    "Tag": _tag,
    "Audit": partial(_ask_model, explains=False),
    "Explain": partial(_ask_model, explains=True),
    "Label": _queue,
    "Export": _export,
    "Delete": lambda selection, order: deleting.confirm(_ids(selection, order)),
}
"""Each fills its dialog, and returns whether it is done."""
