"""The stored findings. A debate's go whenever it gets a new revision, so a stale one is never read."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Select, Text, cast, delete, exists, insert, or_, select

from risktrace.db.tables import debates, findings, labels, marks, results, tallies


class Scanned(NamedTuple):
    number: int
    revision: str
    """Of the debate as it was read."""
    findings: Mapping[str, Any]
    tallies: Sequence[Mapping[str, Any]]


def forget(connection: Connection, condition: ColumnElement[bool]) -> None:
    """Those of the debates that meet the condition."""
    connection.execute(
        delete(findings).where(findings.c.debate.in_(select(debates.c.number).where(condition)))
    )


def unscanned(among: Select[Any], readers: str) -> Select[Any]:
    """`among` selects debate numbers. This leaves those that these readers have yet to read."""
    number = among.selected_columns[0]
    return among.where(~exists().where(findings.c.debate == number, findings.c.readers == readers))


def to_scan(connection: Connection, numbers: Sequence[int]) -> Sequence[Row[int, str, int, str, bool]]:
    """`file` is left as text, so that a damaged one fails alone."""
    about = (marks.c.debate_id, labels.c.item, results.c.debate_id)
    annotated = or_(*(exists().where(id_ == debates.c.id) for id_ in about)).label("annotated")
    file = cast(debates.c.content, Text).label("file")
    query = select(debates.c.number, debates.c.id, debates.c.revision, file, annotated)
    return connection.execute(query.where(debates.c.number.in_(numbers))).all()


def save(connection: Connection, scanned: Sequence[Scanned], readers: str) -> None:
    """A debate that has changed or gone since it was read is left out."""
    current = select(debates.c.number, debates.c.revision).where(
        debates.c.number.in_([each.number for each in scanned])
    )
    # Those that are read cannot change until this commits, and one that is being changed is left out.
    revisions = dict(connection.execute(current.with_for_update(read=True, skip_locked=True)).all())
    if not (kept := [each for each in scanned if revisions.get(each.number) == each.revision]):
        return
    connection.execute(delete(findings).where(findings.c.debate.in_([each.number for each in kept])))
    connection.execute(
        insert(findings), [{"debate": e.number, "readers": readers, **e.findings} for e in kept]
    )
    if rows := [{"debate": each.number, **tally} for each in kept for tally in each.tallies]:
        connection.execute(insert(tallies), rows)
