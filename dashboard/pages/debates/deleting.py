"""Asking before a deletion, and the list of what is stored besides debates."""

from collections.abc import Sequence

import streamlit as st

from risktrace.core.workspace import open_workspace
from risktrace.core.workspace.collections.search import WORST, Filter
from risktrace.core.workspace.deleting.trash import DAYS_TO_UNDO
from risktrace.core.workspace.deleting.values import KINDS, Deletion
from risktrace.dashboard.display import words
from risktrace.dashboard.display.deletion_words import what_goes, what_stays
from risktrace.dashboard.display.markup import block
from risktrace.dashboard.widgets.text import notice, refusals, show

# Backups and accounts are the operator's, on the command line.
_SHOWN = [kind for kind in KINDS if kind not in ("debate", "backup", "account")]
_OUTCOME = "deletion"
_NAMED = 6
DELETIONS = "deletions"


def confirm(ids: Sequence[str]) -> bool:
    """Fills a dialog, and returns whether it can close."""
    workspace = open_workspace()
    first = workspace.search.find(Filter(ids=tuple(ids[:_NAMED])), order=WORST)
    more = f"and {len(ids) - _NAMED:,} more" if len(ids) > _NAMED else ""
    show(*(block(listed.query or listed.id, "line") for listed in first), block(more, "muted"))
    account, buttons = st.container(), st.container(horizontal=True)
    if buttons.button("Keep"):
        return True
    if buttons.button(f"Delete {words.counted(len(ids), 'debate')}", type="primary"):
        workspace.trash.put(ids)
        st.session_state[DELETIONS] = st.session_state.get(DELETIONS, 0) + 1
        return True
    with account:
        with st.spinner("Finding what holds the text"):
            planned = workspace.deleting.delete_debates(ids, preview=True)
        _account(planned, "Results, marks and jobs")
        st.caption(
            f"They leave every list now. For {DAYS_TO_UNDO} days, Trash can bring them back whole; then all "
            "this goes for good. Labels stay without their notes, and queues and studies keep the id. Text "
            "that another debate has too stays with it."
        )
    return False


def trash() -> None:
    """The deletions that can still be undone."""
    workspace = open_workspace()
    if not (listed := [each for each in workspace.trash.listed() if not each.is_due]):
        return
    with st.expander(f"Trash: {words.counted(sum(each.debates for each in listed), 'debate')}"), refusals():
        for each in listed:
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                about = words.counted(each.debates, "debate") + f", deleted by {each.deleted_by}" * bool(
                    each.deleted_by
                )
                final = f"Final on {each.final_at:%d %B at %H:%M} UTC"
                show(block(words.excerpt(each.query, 120), "line"), block(f"{about}. {final}.", "muted"))
                if st.button("Undo", key=f"undo-{each.batch}", size="small"):
                    workspace.trash.undo(each.batch)
                    st.rerun()
                if st.button("Delete for good", key=f"empty-{each.batch}", size="small"):
                    with st.spinner("Deleting"):
                        st.session_state[_OUTCOME] = workspace.trash.empty(each.batch).unfinished
                    st.rerun()


@st.dialog("What else is stored", width="large")
def other_things() -> None:
    st.caption(
        "Calls and scores are listed when they belong to no debate or set, as after an audit of a file."
    )
    text = st.text_input("Holding the words", type="search")
    if not (listed := open_workspace().deleting.stored(_SHOWN, text)):
        st.caption("Nothing else holds these words." if text else "Nothing else is stored.")
        return
    table = [{"Kind": each.kind, "Name": each.id.partition(":")[2], "About": each.about} for each in listed]
    # The key changes with the rows, so that a tick never passes to another one.
    key = f"stored-{hash(tuple(each.id for each in listed))}"
    height = min(290, 38 + 35 * len(table))
    rows = st.dataframe(
        table, hide_index=True, height=height, on_select="rerun", selection_mode="multi-row", key=key
    )
    ids = [listed[row].id for row in rows["selection"]["rows"]]
    account = st.container()
    with refusals():
        label = f"Delete {words.counted(len(ids), 'item') if ids else 'ticked'} for good"
        if st.button(label, type="primary", disabled=not ids):
            with st.spinner("Deleting"):
                st.session_state[_OUTCOME] = open_workspace().deleting.delete(ids).unfinished
            st.rerun()
        if ids:
            with account:
                _account(open_workspace().deleting.delete(ids, preview=True))


def _account(planned: Deletion, *also: str) -> None:
    if goes := [*also, *what_goes(planned)]:
        show(block("What goes", "muted"), *(block(f"• {line}") for line in goes))
    for line in what_stays(planned):
        notice(line, "warning")


def unfinished() -> None:
    """Say so when the last deletion left text in the database's files."""
    if cause := st.session_state.pop(_OUTCOME, None):
        notice(cause, "warning")
