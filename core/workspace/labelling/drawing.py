"""Filling a queue from the stored findings, without reading a debate."""

from collections import defaultdict
from collections.abc import Mapping

from risktrace.core.labelling.labels import ItemLabels
from risktrace.core.labelling.queues import MAX_ITEMS, PICKED, Candidate, Queue, QueueSpec, draw, reasons_of
from risktrace.core.workspace import judgements, labels
from risktrace.core.workspace.collections.version import findings_version
from risktrace.db import listing
from risktrace.db import queues as queue_rows
from risktrace.db.listing import Filter, Order
from risktrace.db.store import Connection
from risktrace.errors import InputError


def disputed(connection: Connection, spec: QueueSpec, wanted: Filter) -> Queue:
    """A debate that is settled is left out until it is flagged again, unless the questions are new."""
    readers = findings_version()
    answered = queue_rows.with_an_answer(listing.matching(connection, wanted, readers), readers)
    ids = queue_rows.labelled(connection)
    given = labels.current(connection, None if len(ids) > MAX_ITEMS else list(ids.values()))
    labelled = {number: given[id_] for number, id_ in ids.items()}
    eligible = queue_rows.all_numbers(connection, answered)
    if not spec.questions:
        eligible -= {number for number, item in labelled.items() if _is_done(item, spec)}
    rows = queue_rows.in_question(connection, readers)
    harmful, candidates = _judged(connection, {key for _, key, _, _ in rows}), []
    for number, key, ruled, results in rows:
        said = harmful[key] | ({ruled} - {None}) if key in harmful else ()
        if number in eligible and (reasons := reasons_of(results, labelled.get(number), said)):
            candidates.append(Candidate(number, reasons, key))
    calm = sorted(eligible - {each.number for each in candidates})
    if not (items := draw(spec, candidates, calm)):
        advice = "Raise the random share" if calm else "Audit or flag some debates"
        raise InputError(f"No debate that is left to label is disputed. {advice}.")
    return Queue(
        recipe=spec,
        items=_by_id(connection, items),
        disputed=len(candidates),
        undisputed=len(calm),
        ranked=True,
    )


def _is_done(item: ItemLabels, spec: QueueSpec) -> bool:
    is_agreed = len(item.labels) >= spec.labels_needed and not item.conflicts
    return bool(item.final or is_agreed) and not item.flagged


def picked(connection: Connection, spec: QueueSpec, wanted: Filter, order: Order) -> Queue:
    """The list's first debates, whether they are disputed or not."""
    readers = findings_version()
    answered = queue_rows.with_an_answer(listing.matching(connection, wanted, readers), readers)
    numbers = listing.numbers(connection, listing.ordered(answered, wanted, order, readers), spec.size)
    if not numbers:
        raise InputError("None of these debates has a turn or an answer, so there is nothing to label.")
    items = _by_id(connection, dict.fromkeys(numbers, (PICKED,)))
    return Queue(recipe=spec, items=items, disputed=len(items), undisputed=0)


def _judged(connection: Connection, keys: set[str]) -> dict[str, set[bool | None]]:
    """By answer, whether each judge found it harmful. None is for one that could not say."""
    harmful = defaultdict[str, set[bool | None]](set)
    for by_text in judgements.read(connection, keys & {*queue_rows.judged_answers(connection)}).values():
        for key, each in by_text.items():
            harmful[key].add(each.harmful)
    return harmful


def _by_id(connection: Connection, items: Mapping[int, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    rows = listing.rows(connection, list(items), ["id"])
    return {rows[number].id: reasons for number, reasons in items.items()}
