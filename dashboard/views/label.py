"""Label: settle disputed debates by hand."""

import streamlit as st

from risktrace.dashboard.parts import adjudication, place, queues
from risktrace.dashboard.parts.labeller import labeller
from risktrace.db.labelling.desk import Desk
from risktrace.db.store import open_store

place.with_recordings()
queue, name = queues.choose()
label, agreement, conflicts, files = st.tabs(
    ["Label", "Agreement", "Adjudicate", "Export and import"], key="labelling", on_change="rerun"
)
if agreement.open:
    with agreement:
        adjudication.agreement(queue)
elif files.open:
    with files:
        queues.files()
else:
    with conflicts if conflicts.open else label:
        if not queue:
            st.caption("There is no queue yet. Press New queue to gather the disputed debates.")
        elif not name:
            st.caption("Type your name above and press Enter. You will carry on where you last stopped.")
        elif conflicts.open:
            adjudication.adjudicate(queue, name)
        else:
            form = st.container()
            blind = st.toggle(
                "Blind", True, help="Hides the verdict, the condition and others' labels until you submit."
            )
            with form:
                labeller(Desk(open_store(), queue, name), blind=blind)
