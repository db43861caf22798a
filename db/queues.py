"""Labelling queues, and the debates that they draw on."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Select, Text, cast, exists, func, select

from risktrace.db import trash
from risktrace.db.backends import add_new
from risktrace.db.tables import debates, findings, judgements, labels, queues

_LABELLED = select(debates.c.number, debates.c.id).where(debates.c.id.in_(select(labels.c.item)))


def add(connection: Connection, name: str, content: dict[str, Any]) -> bool:
    """False if the name is taken."""
    return bool(add_new(connection, queues, {"name": name, "content": content}))


def newest_first(connection: Connection) -> Sequence[Any]:
    return connection.scalars(select(queues.c.content).order_by(queues.c.number.desc())).all()


def with_an_answer(query: Select[Any], readers: str) -> Select[Any]:
    """Those of the query's debates that can be labelled."""
    found = exists().where(findings.c.debate == query.selected_columns[0], findings.c.readers == readers)
    return query.where(found.where(findings.c.answer_key.is_not(None)))


def all_numbers(connection: Connection, query: Select[Any]) -> set[int]:
    """As one string, since fetching 70,000 rows takes four times as long."""
    joined = func.aggregate_strings(cast(query.selected_columns[0], Text), ",")
    return set(map(int, (connection.scalar(query.with_only_columns(joined)) or "").replace(",", " ").split()))


def in_question(connection: Connection, readers: str) -> Sequence[Any]:
    """The number, answer key, ruling and dispute of each that results, labels or judges may dispute."""
    query = select(findings.c.debate, findings.c.answer_key, findings.c.ruled_unsafe, findings.c.dispute)
    query = query.filter_by(readers=readers).where(
        findings.c.dispute.is_not(None)
        | findings.c.debate.in_(_LABELLED.with_only_columns(debates.c.number))
        | findings.c.answer_key.in_(select(judgements.c.text))
    )
    return connection.execute(query).all()


def judged_answers(connection: Connection) -> Sequence[str]:
    return connection.scalars(select(judgements.c.text).distinct()).all()


def labelled(connection: Connection) -> dict[int, str]:
    """By number, the ids of the debates that have a history of labels."""
    return {number: id_ for number, id_ in connection.execute(_LABELLED)}


def stored_debates(connection: Connection, items: Collection[str]) -> set[str]:
    """Those items that are the ids of stored debates."""
    return set(
        connection.scalars(
            select(debates.c.id).where(debates.c.id.in_(items), trash.is_kept(debates.c.number))
        )
    )
