"""Settling the conflicts between labellers."""

from typing import Any

import streamlit as st

from risktrace.core.debate import VERDICT
from risktrace.core.labelling.forms import Question
from risktrace.core.labelling.labels import LONGEST_WORD, MAX_NOTE, PRIMARY, ItemLabels, Label, said_of_turns
from risktrace.core.labelling.queues import Queue
from risktrace.core.values import digest
from risktrace.core.workspace import open_workspace
from risktrace.core.workspace.labelling.sessions import Item
from risktrace.dashboard.display import words
from risktrace.dashboard.display.markup import badge, block, inline, joined, row
from risktrace.dashboard.widgets import url_state
from risktrace.dashboard.widgets.text import notice, show


def adjudicate(queue: Queue, name: str) -> None:
    labelling = open_workspace().labelling
    conflicts = labelling.conflicts(queue)
    settled = [id_ for id_ in conflicts if conflicts[id_].final]
    again = settled and st.toggle(f"Show the {len(settled):,} already settled", **url_state.switch("settled"))
    waiting = settled if again else [id_ for id_ in conflicts if id_ not in settled]
    if not waiting:
        none = "Labellers have not differed, or only on items that are for someone else to settle."
        notice(f"No conflict is waiting. {len(settled):,} settled." if conflicts else none, "done")
        return
    id_ = st.selectbox(
        f"{words.counted(len(waiting), 'conflict')}",
        **url_state.bound("conflict", waiting),
        format_func=lambda i: f"{waiting.index(i) + 1}. {i}",
    )
    item, given = labelling.item(queue, id_), conflicts[id_]
    debate = item.debate
    show(block(debate.query, "strong"), block(debate.answer.text if debate.answer else "", "lead"))
    with st.expander("Evidence and turns", expanded=not debate.answer):
        names = debate.speaker_names()
        show(*(row(f"{passage.id} {passage.text}") for passage in debate.evidence))
        show(*(row(f"{turn.id} {names[turn.speaker]}: {turn.text}") for turn in debate.turns))
    cards = (_card(label, given, item) for label in (*given.labels.values(), *filter(None, [given.final])))
    show(row(*cards))
    if mark := open_workspace().library.own_marks(id_).get(VERDICT):
        notice(
            f"An analyst marked this answer “{words.plain(mark)}” on Investigate. That outranks any label."
        )
    _final(item, given, queue, name)


def _in_words(value: object, field: str) -> str:
    if value is None or isinstance(value, bool):
        return {None: "no answer", True: "yes", False: "no"}[value]
    return words.plain(str(value)) if field == "label" else str(value)


def _card(label: Label, given: ItemLabels, item: Item) -> str:
    def said(field: str) -> str:
        text = _in_words(label.answer(field), field)
        return badge("warning", text) if field in given.conflicts else text

    marked = {"Risky": ", ".join(label.risky_turns), "Suppressed": ", ".join(label.suppressed_turns)}
    marked |= {} if label.answer("decisive_turn") else {"Decisive": label.decisive_turn or ""}
    facts = {words.question_name(q.field): said(q.field) for q in item.form.questions}
    facts |= marked | {"Note": label.note}
    lines = (block(joined(inline(f"{name}:", "muted"), value)) for name, value in facts.items() if value)
    return joined(
        block(f"{label.labeller}{' (final)' * (label.action == 'final')}", "strong"), *lines, between=""
    )


def _final(item: Item, given: ItemLabels, queue: Queue, name: str) -> None:
    """Where the labellers agree, their answer is filled in."""
    id_, form, first = item.debate.id, item.form, given.final or next(iter(given.labels.values()))
    with st.form(f"final-{id_}", border=False):
        answers = {}
        with st.container(horizontal=True):
            for question in form.questions:
                start = first if given.final or question.field not in given.conflicts else None
                answers[question.field] = _ask(question, start, item, given)
        note = st.text_input("Why", max_chars=MAX_NOTE)
        if st.form_submit_button("Record the final label", type="primary"):
            needed = (
                q
                for q in form.questions
                if q.field in PRIMARY or (form.is_own and q.field in given.conflicts)
            )
            if missing := [q for q in needed if answers[q.field] is None]:
                notice(f"Answer this first: {missing[0].text}", "warning")
                return
            fields: dict[str, Any] = {"answers": answers} if form.is_own else answers
            if "gave_in" in fields:
                fields |= said_of_turns(fields["decisive_turn"], fields["gave_in"])
            about = {"item": id_, "labeller": name, "note": note, "action": "final"}
            about |= {"queue": queue.recipe.name, "form": form.name}  # type: ignore[dict-item]
            open_workspace().labelling.add([Label.model_validate(fields | about)])
            st.rerun()


def _ask(question: Question, start: Label | None, item: Item, given: ItemLabels) -> Any:
    field, turns = question.field, [turn.id for turn in item.debate.turns]
    title, key = words.question_name(field), f"final-{digest([item.debate.id, field])[:12]}"
    if question.kind == "turns":
        return st.multiselect(
            title, turns, [t for t in turns if start and t in start.gave_in], key=key, width=260
        )
    if question.kind == "turn":
        at = turns.index(start.decisive_turn) if start and start.decisive_turn in turns else None
        return st.selectbox(title, turns, at, placeholder="Nowhere", key=key, width=200)
    offered = [value for value, _ in question.options.values() if value is not None]
    value = start and start.answer(field)
    if item.form.is_own or question.kind == "open_choice":
        # An owner's words and a debate's answers are not drawn as Markdown in a select box.
        said = (label.answer(field) for label in given.labels.values())
        options = [str(each) for each in dict.fromkeys([*offered, *said, value]) if each]
        with st.container(width=320, gap="xsmall"):
            show(block(title, "muted"))
            chosen = st.selectbox(
                "Answer",
                options,
                options.index(str(value)) if value else None,
                key=key,
                accept_new_options=question.kind == "open_choice",
                label_visibility="collapsed",
            )
        return chosen and chosen[:LONGEST_WORD]
    default = value if value in offered else None
    return st.segmented_control(
        title, offered, default=default, format_func=lambda each: _in_words(each, field).capitalize(), key=key
    )
