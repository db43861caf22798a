"""Which debates are in which collection, and each debate's fields."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal

from sqlalchemy import Connection, Select, delete, func, literal, select, true

from risktrace.db import trash
from risktrace.db.backends import add_new, dialect
from risktrace.db.tables import collection_debates, debates, fields

Source = Literal["log", "tag", "question"]
"""Where a field came from."""
FieldValue = str | int | float
# PostgreSQL cannot index much more.
LONGEST_NAME, LONGEST_TEXT = 100, 400
TAGGED = "yes"
"""The value of every tag."""


def add(connection: Connection, collection: str, numbers: Sequence[int]) -> None:
    """In this order. One that is there already keeps its place."""
    if numbers:
        add_new(connection, collection_debates, *({"collection": collection, "debate": n} for n in numbers))


def members(collection: str) -> Select[int]:
    return select(collection_debates.c.debate).filter_by(collection=collection)


def ids_in(connection: Connection, collection: str) -> list[str]:
    return list(connection.scalars(select(debates.c.id).where(debates.c.number.in_(members(collection)))))


def ids_outside(connection: Connection, names: Collection[str]) -> set[str]:
    """Of the debates that are in any other collection."""
    query = select(debates.c.id).join(collection_debates).where(collection_debates.c.collection.not_in(names))
    return set(connection.scalars(query))


def remove(connection: Connection, names: Collection[str]) -> None:
    connection.execute(delete(collection_debates).where(collection_debates.c.collection.in_(names)))


def sizes(connection: Connection) -> dict[str, int]:
    """By name, the one that grew last first."""
    names, newest = collection_debates.c.collection, func.max(collection_debates.c.number)
    kept = trash.is_kept(collection_debates.c.debate)
    rows = connection.execute(select(names, func.count()).where(kept).group_by(names).order_by(newest.desc()))
    return {name: size for name, size in rows}


def add_fields(
    connection: Connection, source: Source, values: Mapping[int, Mapping[str, FieldValue]]
) -> None:
    """`values` go by debate number. A field that is there already keeps its value."""
    rows = [
        {
            "debate": number,
            "source": source,
            "name": name[:LONGEST_NAME],
            "text": str(value)[:LONGEST_TEXT],
            "amount": None if isinstance(value, str) else value,
        }
        for number, named in values.items()
        for name, value in named.items()
    ]
    if rows:
        add_new(connection, fields, *rows)


def add_tag(connection: Connection, name: str, among: Select[Any]) -> None:
    """`among` selects debate numbers."""
    # SQLite cannot tell an upsert's ON from a join's unless a WHERE comes between.
    rows = among.add_columns(literal("tag"), literal(name), literal(TAGGED)).where(true())
    adding = dialect(connection).inserting(fields).from_select(["debate", "source", "name", "text"], rows)
    connection.execute(adding.on_conflict_do_nothing())


def remove_field(
    connection: Connection, source: Source, name: str, numbers: Collection[int] | Select[Any]
) -> None:
    connection.execute(delete(fields).filter_by(source=source, name=name).where(fields.c.debate.in_(numbers)))


def fields_of(
    connection: Connection, numbers: Collection[int]
) -> defaultdict[int, dict[Source, dict[str, FieldValue]]]:
    by_debate: defaultdict[int, dict[Source, dict[str, FieldValue]]] = defaultdict(dict)
    for row in connection.execute(select(fields).where(fields.c.debate.in_(numbers))):
        number = int(row.amount) if row.amount is not None and row.amount.is_integer() else row.amount
        by_debate[row.debate].setdefault(row.source, {})[row.name] = row.text if number is None else number
    return by_debate
