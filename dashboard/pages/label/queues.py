"""Choosing a queue or making one, and moving labels in and out."""

from collections.abc import Callable

import streamlit as st

from risktrace.core.importers import SourceFile
from risktrace.core.labelling.files import to_csv, to_json_lines
from risktrace.core.labelling.forms import own_questions
from risktrace.core.labelling.queues import MAX_ITEMS, PICKED, Queue, QueueSpec
from risktrace.core.workspace import open_workspace, roles
from risktrace.core.workspace.collections.search import Filter
from risktrace.dashboard.display import words
from risktrace.dashboard.display.markup import block
from risktrace.dashboard.widgets import sign_in, url_state
from risktrace.dashboard.widgets.queue_questions import ask_questions
from risktrace.dashboard.widgets.scanning import is_scanned
from risktrace.dashboard.widgets.text import notice, refusals, show


def choose() -> tuple[Queue | None, str]:
    """The queue and the labeller, both kept in the URL."""
    known = open_workspace().labelling.queues()
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        name = _name()
        chosen = url_state.choose("Queue", "queue", list(known), width=260)
        if roles.may("change") and st.button("New queue"):
            _new()
        if queue := known.get(chosen or ""):
            drawn = sum(not reasons for reasons in queue.items.values())
            needed = words.counted(queue.recipe.labels_needed, "label")
            held = f"{len(queue.items) - drawn:,} disputed and {drawn:,} drawn at random"
            held = f"{len(queue.items):,} {PICKED}" if (PICKED,) in queue.items.values() else held
            st.caption(f"{held}. Each needs {needed}.")
    if queue:
        # Another person's new queue must not take the place of this one.
        url_state.put("queue", queue.recipe.name)
    return queue, name


def _name() -> str:
    """The URL gives only the first name. After that the field rules, so Back never changes who labels."""
    account = sign_in.signed_in_name()
    name = st.text_input(
        "Your name",
        account or sign_in.typed_name(),
        key="labeller-field",
        width=220,
        max_chars=100,
        help="It is stored with each label.",
        disabled=bool(account),
    ).strip()
    if not account:
        sign_in.keep_typed_name(name)
        url_state.put("labeller", name)
    return account or name


def as_labeller(queue: Queue | None, name: str, fill: Callable[[Queue, str], None]) -> None:
    if not queue:
        st.caption("There is no queue yet. Press New queue to gather the disputed debates.")
    elif not name:
        st.caption("Type your name above and press Enter. You will carry on where you last stopped.")
    else:
        fill(queue, name)


@st.dialog("New queue")
def _new() -> None:
    st.caption(
        "A debate is disputed when readers, judges, methods or labellers disagree or abstain, or when "
        "someone flags it. The most disputed come first. A queue never changes once it is made."
    )
    with st.form("queue", border=False):
        name = st.text_input(
            "Name", f"queue-{len(open_workspace().labelling.queues()) + 1}", max_chars=100
        ).strip()
        study = st.selectbox("From", open_workspace().studies.names(), None, placeholder="All debates")
        size = st.number_input("Items at most", 1, MAX_ITEMS, 200)
        share = st.slider(
            "Undisputed debates, at random", 0, 100, 20, 5, "%d%%", help="They keep an estimate honest."
        )
        needed = st.number_input("Labels for each item", 1, 20, 2)
        asked = ask_questions()
        if st.form_submit_button("Make it", type="primary") and name and is_scanned(Filter(study=study)):
            with refusals():
                recipe = QueueSpec(
                    name=name,
                    study=study,
                    size=size,
                    random_share=share / 100,
                    labels_needed=needed,
                    questions=own_questions(asked),
                )
                st.query_params["queue"] = open_workspace().labelling.create_queue(recipe).recipe.name
                st.rerun()


def files() -> None:
    roles.require("read")
    st.caption("An export is the whole history of every queue: labels, final labels, skips, undos and flags.")
    with st.container(horizontal=True):
        st.download_button(
            "Export CSV", lambda: to_csv(open_workspace().labelling.history()), "labels.csv", "text/csv"
        )
        st.download_button(
            "Export JSON Lines", lambda: to_json_lines(open_workspace().labelling.history()), "labels.jsonl"
        )
    if not roles.may("administer"):
        st.caption("A file can hold anyone's name, so only an admin imports one.")
        return
    upload = st.file_uploader("Labels with the columns item, labeller and label: CSV, xlsx or JSON Lines")
    if upload and st.button("Import the labels", type="primary"):
        with refusals():
            read, new, problems = open_workspace().labelling.import_file(
                SourceFile(name=upload.name, data=upload.getvalue())
            )
            notice(
                f"Added {new:,} of {read:,}; {len(problems):,} refused.",
                "warning" if problems else "done",
            )
            show(block("\n".join(problems), "scroll"))
