"""The rows of studies: their designs, their debates, and what those score."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection, Row, Select, delete, exists, func, insert, select

from risktrace.db import trash
from risktrace.db.backends import put_row
from risktrace.db.tables import debates, results, saved, scores, studies, study_cells

_DELETED = "deleted_from_study"


def _debate_ids(study: str) -> Select[Any]:
    return select(study_cells.c.debate_id).where(study_cells.c.study == study)


def names(connection: Connection) -> list[str]:
    """Newest first."""
    return list(connection.scalars(select(studies.c.name).order_by(studies.c.created.desc())))


def design(connection: Connection, name: str) -> Any:
    return connection.scalar(select(studies.c.design).filter_by(name=name))


def add(connection: Connection, name: str, content: dict[str, Any]) -> None:
    connection.execute(insert(studies), {"name": name, "design": content})


def debate_ids(connection: Connection, study: str) -> Sequence[str]:
    return connection.scalars(_debate_ids(study).order_by(study_cells.c.position)).all()


def set_debate_ids(connection: Connection, study: str, ids: Iterable[str]) -> None:
    connection.execute(delete(study_cells).filter_by(study=study))
    rows = [{"study": study, "position": position, "debate_id": id_} for position, id_ in enumerate(ids)]
    connection.execute(insert(study_cells), rows)


def any_debate(connection: Connection, study: str) -> Any:
    """The content of one of the study's debates, or None while none is stored."""
    return connection.scalar(select(debates.c.content).where(debates.c.id.in_(_debate_ids(study))).limit(1))


def has_scored_result(connection: Connection, study: str) -> bool:
    scored = exists().where(results.c.debate_id.in_(_debate_ids(study)), results.c.scored)
    return bool(connection.scalar(select(scored)))


def last_result_number(connection: Connection) -> int:
    return connection.scalar(select(func.max(results.c.number))) or 0


def kinds_after(connection: Connection, debate_id: str, number: int) -> set[str]:
    """The kinds of result that a debate has been given since the result of that number."""
    query = select(results.c.kind).where(results.c.debate_id == debate_id, results.c.number > number)
    return set(connection.scalars(query))


def stored_scores(connection: Connection, study: str) -> dict[str, Row[Any]]:
    """For each stored debate: its `revision`, and the `content` and `stamp` of its scores if it has any."""
    query = (
        select(debates.c.id, debates.c.revision, scores.c.content, scores.c.revision.label("stamp"))
        .join_from(study_cells, debates, study_cells.c.debate_id == debates.c.id)
        .outerjoin(scores)
        .where(study_cells.c.study == study, trash.is_kept(debates.c.number))
    )
    return {row.id: row for row in connection.execute(query)}


def put_scores(connection: Connection, debate_id: str, stamp: str, content: dict[str, Any]) -> None:
    put_row(connection, scores, {"debate_id": debate_id, "revision": stamp, "content": content})


def note_deleted(connection: Connection, ids: Iterable[str]) -> None:
    """Call it in the transaction that deletes these debates, so that studies can count them apart."""
    deleting = set(ids)
    for study, debate_id in connection.execute(select(study_cells.c.study, study_cells.c.debate_id)).all():
        if debate_id in deleting:
            put_row(connection, saved, {"kind": _DELETED, "name": f"{study}/{debate_id}", "content": {}})


def deleted_ids(connection: Connection, study: str) -> set[str]:
    """A debate that has been run again is no longer among them."""
    query = (
        _debate_ids(study)
        .join(saved, saved.c.name == study_cells.c.study + "/" + study_cells.c.debate_id)
        .where(saved.c.kind == _DELETED, ~exists().where(debates.c.id == study_cells.c.debate_id))
    )
    trashed = trash.ids(connection)
    return set(connection.scalars(query)) | (trashed and trashed.intersection(debate_ids(connection, study)))
