"""The debates whose deletion can still be undone. They are stored whole, and left out of every list."""

from collections.abc import Collection, Iterable, Sequence

from sqlalchemy import ColumnElement, Connection, Row, delete, exists, func, select

from risktrace.db.backends import add_new
from risktrace.db.deleting import chunks
from risktrace.db.tables import debates, trash

_IDS = select(debates.c.id).join(trash)


def is_kept(number: ColumnElement[int]) -> ColumnElement[bool]:
    return number.not_in(select(trash.c.debate).correlate(None))


def is_empty(connection: Connection) -> bool:
    return not connection.scalar(select(exists().select_from(trash)))


def add(connection: Connection, numbers: Collection[int], batch: str, final_at: str, deleted_by: str) -> None:
    """One that is there already keeps its own date."""
    about = {"batch": batch, "final_at": final_at, "deleted_by": deleted_by}
    if numbers:
        add_new(connection, trash, *({"debate": number} | about for number in numbers))


def batches(connection: Connection) -> Sequence[Row[str, str, str, int, str]]:
    """Newest first: `batch`, `final_at`, `deleted_by`, `debates` and one `query`."""
    about = (trash.c.batch, trash.c.final_at, trash.c.deleted_by)
    query = select(*about, func.count().label("debates"), func.min(debates.c.query).label("query"))
    query = query.join_from(trash, debates).group_by(*about).order_by(trash.c.final_at.desc())
    return connection.execute(query).all()


def ids(connection: Connection, batch: str | None = None) -> set[str]:
    return set(connection.scalars(_IDS.where(trash.c.batch == batch) if batch else _IDS))


def holds(connection: Connection, debate_id: str) -> bool:
    return bool(connection.scalar(_IDS.where(debates.c.id == debate_id)))


def take_out(connection: Connection, debate_ids: Iterable[str]) -> None:
    for some in () if is_empty(connection) else chunks(debate_ids):
        numbers = select(debates.c.number).where(debates.c.id.in_(some))
        connection.execute(delete(trash).where(trash.c.debate.in_(numbers)))
