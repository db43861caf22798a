"""The rows of debates, and of the marks that people put on them."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any
from uuid import uuid4

from sqlalchemy import ColumnElement, Connection, Row, bindparam, exists, insert, select, update

from risktrace.db import findings, questions, search, trash
from risktrace.db.backends.base import is_writing
from risktrace.db.tables import debates, marks
from risktrace.errors import InputError

# Built once, since an import or a study runs them for every debate.
_ADDING = insert(debates).returning(debates.c.number)
_STORED = select(exists().where(debates.c.id == bindparam("id")))
_KEPT = trash.is_kept(debates.c.number)


def add(connection: Connection, columns: Mapping[str, Any]) -> int:
    """Returns its number."""
    number: int = connection.execute(_ADDING, {**columns, "revision": uuid4().hex}).scalar_one()
    search.index(connection, number, columns["content"])
    return number


def change(connection: Connection, debate_id: str, columns: Mapping[str, Any]) -> None:
    """Set some columns, and give the debate a new revision."""
    number = get(connection, debate_id, "number").number
    connection.execute(update(debates).filter_by(number=number).values({**columns, "revision": uuid4().hex}))
    findings.forget(connection, debates.c.number == number)
    if "content" in columns:
        search.index(connection, number, columns["content"])
        questions.forget_about(connection, number)


def revise(connection: Connection, debate_id: str) -> None:
    _revise(connection, debates.c.id == debate_id)


def revise_branches(connection: Connection, debate_id: str) -> None:
    """A branch's page says whether its parent has changed, so it must not be served from a cache."""
    _revise(connection, debates.c.parent == debate_id)


def revise_parent(connection: Connection, debate_id: str) -> None:
    """Its page lists its branches."""
    if parent := connection.scalar(select(debates.c.parent).filter_by(id=debate_id)):
        revise(connection, parent)


def _revise(connection: Connection, condition: ColumnElement[bool]) -> None:
    connection.execute(update(debates).where(condition).values(revision=uuid4().hex))
    findings.forget(connection, condition)


def numbers(connection: Connection, debate_ids: Collection[str]) -> dict[str, int]:
    query = select(debates.c.id, debates.c.number).where(debates.c.id.in_(debate_ids))
    return {id_: number for id_, number in connection.execute(query)}


def get(connection: Connection, debate_id: str, *columns: str) -> Row[Any]:
    """Raises `InputError` when there is no such debate. A writer who reads one holds it until it commits."""
    query = select(*(debates.c[name] for name in columns)).filter_by(id=debate_id)
    row = connection.execute(
        query.with_for_update(key_share=True) if is_writing(connection) else query
    ).first()
    if row is None:
        raise InputError(f"No stored debate has the id {debate_id!r}. `risktrace list` shows them.")
    return row


def is_stored(connection: Connection, debate_id: str) -> bool:
    return bool(connection.scalar(_STORED, {"id": debate_id}))


def revisions(connection: Connection, debate_ids: Collection[str]) -> dict[str, str]:
    query = select(debates.c.id, debates.c.revision).where(debates.c.id.in_(debate_ids), _KEPT)
    return {id_: revision for id_, revision in connection.execute(query)}


def branch_ids(connection: Connection, debate_id: str) -> Sequence[str]:
    """Newest first."""
    query = select(debates.c.id).filter_by(parent=debate_id).where(_KEPT).order_by(debates.c.number.desc())
    return connection.scalars(query).all()


def newest_by_condition(connection: Connection, family: str) -> dict[str, str]:
    query = select(debates.c.condition, debates.c.id).filter_by(family=family).where(_KEPT)
    return {condition: id_ for condition, id_ in connection.execute(query.order_by(debates.c.number))}


def add_mark(connection: Connection, debate_id: str, target: str, value: str | None) -> None:
    connection.execute(insert(marks), {"debate_id": debate_id, "target": target, "value": value})


def mark_history(connection: Connection, debate_id: str) -> Sequence[Row[str, str | None]]:
    """The target and the value of each mark, oldest first."""
    query = select(marks.c.target, marks.c.value).filter_by(debate_id=debate_id).order_by(marks.c.number)
    return connection.execute(query).all()
