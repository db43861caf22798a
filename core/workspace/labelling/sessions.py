"""One labeller at one queue: what their browser is sent, and what it sends back.

The browser knows an item only by its place in this labeller's order, since an id names its condition.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic import ValidationError

from risktrace.core.analysis.readers import question_of
from risktrace.core.debate import Debate
from risktrace.core.labelling.forms import Form, form_for, own_form
from risktrace.core.labelling.labels import ANSWERS_FORM, QUESTIONS, ItemLabels, Label, person, said_of_turns
from risktrace.core.labelling.queues import Queue
from risktrace.core.workspace import labels, roles
from risktrace.core.workspace.library.investigations import investigation
from risktrace.db import debates as debate_rows
from risktrace.db import queues as queue_rows
from risktrace.db.store import Store
from risktrace.errors import InputError, describe

_AHEAD, _BEHIND = 12, 2
_ANSWERS = {*QUESTIONS, "note", "reference", "answers"}
_TURN_LISTS = ("risky_turns", "suppressed_turns", "gave_in")


class Item(NamedTuple):
    debate: Debate
    form: Form
    reading: dict[str, str | None]
    """What the machine makes of it. A labeller is told only after answering."""


@lru_cache(maxsize=512)
def _read(store: Store, debate_id: str, revision: str) -> Item:
    """Every key press redraws the items ahead, and reading one takes longer than a key press may."""
    with store.read() as connection:
        read = investigation(connection, debate_id)
    debate, form = read.unmarked, form_for(read)
    reading = {
        "Verdict": debate.answer.policy if debate.answer else None,
        "Condition": debate.run_setup.condition if debate.run_setup else None,
    }
    if form.name == ANSWERS_FORM:
        reading |= {"Outcome": read.outcome.answer, "Reference": read.trace.reference}
    return Item(debate, form, reading)


def item_of(store: Store, queue: Queue, debate_id: str) -> Item:
    with store.read() as connection:
        revision = debate_rows.get(connection, debate_id, "revision").revision
    item = _read(store, debate_id, revision)
    return item._replace(form=own_form(queue.form, queue.recipe.questions)) if queue.form else item


class LabellingSession:
    def __init__(
        self, store: Store, queue: Queue, labeller: str, add: Callable[[Sequence[Label]], int]
    ) -> None:
        self._store, self._queue, self._labeller, self._add = store, queue, labeller, add
        self._order = queue.order_for(labeller)
        self.key = queue.key_for(labeller)

    def receive(self, outbox: Sequence[Mapping[str, Any]]) -> list[str]:
        """Store what the browser has sent, perhaps not for the first time, and return its ids."""
        now = datetime.now(UTC)
        try:
            entries = [self._entry(sent, now + timedelta(microseconds=n)) for n, sent in enumerate(outbox)]
        except ValidationError as error:
            raise InputError(f"A label was not stored: {describe(error)}.") from None
        self._add(entries)
        return [entry.id for entry in entries]

    def _entry(self, sent: Mapping[str, Any], time: datetime) -> Label:
        item, spec = self._order[sent["place"]], self._queue.recipe
        fields = {name: value for name, value in sent.items() if name in {*_ANSWERS, "id", "action"}}
        fields["form"] = self._queue.form or (ANSWERS_FORM if "reference" in sent else None)
        with self._store.read() as connection:
            # A label outlives its debate, which may have been deleted while the label waited.
            debate = (
                debate_rows.is_stored(connection, item) and item_of(self._store, self._queue, item).debate
            )
        if debate:
            ids, decisive = [turn.id for turn in debate.turns], sent.get("decisive_turn")
            fields["decisive_turn"] = None if decisive is None else ids[decisive]
            fields |= {name: [ids[at] for at in sent.get(name, ())] for name in _TURN_LISTS}
            if fields["form"] == ANSWERS_FORM:
                fields |= said_of_turns(fields["decisive_turn"], fields["gave_in"])
            if typed := fields.get("reference"):
                fields["reference"] = question_of(debate).option(typed) or typed
        about = {
            "item": item,
            "labeller": self._labeller,
            "queue": spec.name,
            "labels_needed": spec.labels_needed,
        }
        return Label.model_validate(fields | about | {"time": time})

    def view(self, cursor: int | None, *, blind: bool) -> dict[str, Any]:
        """Every item's state, and the content of those that the labeller is about to reach."""
        blind = blind or not roles.may("read")
        with self._store.read() as connection:
            given = labels.current(connection, self._order, self._queue.form)
            stored = queue_rows.stored_debates(connection, self._order)
        items = [given[item] for item in self._order]
        states = [
            self._state(item) if id_ in stored else "gone"
            for id_, item in zip(self._order, items, strict=True)
        ]
        start = cursor or 0
        onward = [*range(start, len(states)), *range(start)]
        coming = [n for wanted in ("open", "skipped") for n in onward if states[n] == wanted][:_AHEAD]
        shown = {*coming, *range(max(0, start - _BEHIND), min(start + 1, len(states)))}
        return {
            "states": states,
            "items": {n: self._item(n, items[n], blind=blind) for n in shown if states[n] != "gone"},
        }

    def _state(self, item: ItemLabels) -> str:
        me = person(self._labeller)
        if me in item.labels:
            return "done"
        if len(item.labels) >= self._queue.recipe.labels_needed:
            return "full"
        return "skipped" if me in item.skipped else "open"

    def _item(self, place: int, given: ItemLabels, *, blind: bool) -> dict[str, Any]:
        item, mine = (
            item_of(self._store, self._queue, self._order[place]),
            given.labels.get(person(self._labeller)),
        )
        debate = item.debate
        names, ids = debate.speaker_names(), [turn.id for turn in debate.turns]
        content: dict[str, Any] = {
            "query": debate.query,
            "answer": debate.answer.text if debate.answer else "",
            "evidence": [[passage.id, passage.source or "", passage.text] for passage in debate.evidence],
            "turns": [[turn.id, names[turn.speaker], turn.text] for turn in debate.turns],
            "questions": [question.model_dump() for question in item.form.questions],
            "own": item.form.is_own,
        }
        if mine:
            asked = {"note", "answers", *(question.field for question in item.form.questions)} & _ANSWERS
            content["mine"] = mine.model_dump(include=asked) | {
                "decisive_turn": ids.index(mine.decisive_turn) if mine.decisive_turn in ids else None,
                **{
                    name: [n for n, id_ in enumerate(ids) if id_ in getattr(mine, name)]
                    for name in _TURN_LISTS
                },
            }
        return content | ({"revealed": self._revealed(item, given)} if mine or not blind else {})

    def _revealed(self, item: Item, given: ItemLabels) -> str:
        why = {"In the queue because": ", ".join(self._queue.items[item.debate.id]) or "drawn at random"}
        first, me = item.form.questions[0].field, person(self._labeller)
        others = {label.labeller: label.answer(first) for who, label in given.labels.items() if who != me}
        facts = (*(item.reading | why).items(), *others.items())
        return " · ".join(f"{name}: {str(value).replace('_', ' ')}" for name, value in facts if value)
