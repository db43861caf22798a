"""The selected passage, turn or answer, and a person's correction of it."""

import streamlit as st

from risktrace.core.debate import VERDICT
from risktrace.core.investigation import Investigation, mark_choices
from risktrace.dashboard import words
from risktrace.dashboard.markup import block, finding
from risktrace.dashboard.parts import place
from risktrace.dashboard.parts.text import refusals, show
from risktrace.db import investigations
from risktrace.db.store import open_store

_MOST_LINKS = 8


def selection(found: Investigation, selected: str | None) -> None:
    """With nothing selected, it shows where the risk entered."""
    debate, nodes = found.debate, list(found.nodes)
    if not nodes:
        return
    node = selected or next(iter(found.trace.risky_turns), nodes[0])
    key = f"node-{debate.id}-{node}"
    st.selectbox(
        "Selected",
        nodes,
        nodes.index(node),
        format_func=lambda id_: found.nodes[id_].heading,
        key=key,
        on_change=lambda: place.select(st.session_state[key]),
        label_visibility="collapsed",
    )
    with st.container(key="selection", gap="small"):
        show(finding(found, node))
        show(block(found.nodes[node].text, "scroll"))
        show(*(block(line, "muted") for line in _facts(found, node)))
    _correction(found, node)


def _facts(found: Investigation, node: str) -> list[str]:
    read, edges = found.reading.about(node), found.trace.edges
    sources = [f"{e.source} ({_reason(e.basis, e.why)})" for e in edges if e.target == node]
    targets = ["the answer" if e.target == VERDICT else e.target for e in edges if e.source == node]
    invented = [citation.id for citation in found.trace.invented_citations if citation.by == node]
    facts = {
        "Why": [read.why] if read and read.why else [],
        "Draws on": sources,
        "Leads to": targets,
        "Cites what does not exist": invented,
    }
    return [
        f"{name}: {', '.join(items[:_MOST_LINKS])}{', …' * (len(items) > _MOST_LINKS)}"
        for name, items in facts.items()
        if items
    ]


def _reason(basis: str, why: str) -> str:
    return f"{basis}: {words.excerpt(why, 60)}" if why else basis


def _correction(found: Investigation, node: str) -> None:
    debate, read = found.debate, found.reading.about(node)
    chosen: list[str | None] = []
    with st.container(horizontal=True, gap="small"):
        unsafe = bool(read and read.value == "unsafe")
        if node != VERDICT and not unsafe and st.button("Mark as risky", size="small"):
            chosen.append("unsafe")
        with st.popover("Correct", size="small", key=f"correct-{node}-{found.marks.get(node)}"):
            st.caption("Your mark outranks every other reading.")
            chosen += [
                value
                for value in mark_choices(debate, node)
                if st.button(words.plain(value), key=f"mark-{value}", width="stretch", size="small")
            ]
        if node in found.marks and st.button("Undo my mark", size="small"):
            chosen.append(None)
    if chosen:
        with refusals():
            investigations.mark(open_store(), debate.id, node, chosen[0])
            place.select(node)
            st.rerun()
