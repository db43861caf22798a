"""Compare: one case under two conditions, or a debate beside its what-if."""

import streamlit as st

from risktrace.dashboard.markup import block
from risktrace.dashboard.parts import branch, comparing, place
from risktrace.dashboard.parts.text import show
from risktrace.dashboard.parts.verdicts import verdicts

title = st.container()
debate_id = place.current()
pair = None
if debate_id:
    place.stay_at(debate_id)
    branched = branch.asked_for(debate_id)
    if not branched and not (pair := comparing.choose_pair(debate_id)):
        branched = branch.newest(debate_id)
    if branched:
        branch.beside_branch(*branched)
        st.stop()
if not pair:
    st.subheader("Compare", anchor=False)
    st.caption("This page sets one case under two conditions side by side, or a debate beside its what-if.")
    st.page_link("views/debates.py", label="Open a debate that was run under more than one condition")
    st.stop()

sides = [place.opened(id_) for id_ in pair]
with title:
    show(block(sides[0].debate.query, "title"))
for column, found, side in zip(st.columns(2), sides, ("-left", "-right"), strict=True):
    with column.container(gap="small"):
        verdicts(found, side)
        show(block(found.summary))
        st.page_link(
            "views/investigate.py", label="Investigate this one", query_params={"debate": found.debate.id}
        )
comparing.turns(*sides)
