"""The queries that filter, sort and page debates. They keep off the table of debates, whose rows are long."""

import operator
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal, NamedTuple

from sqlalchemy import (
    Boolean,
    ColumnElement,
    Connection,
    Integer,
    RowMapping,
    Select,
    Subquery,
    Text,
    case,
    exists,
    func,
    select,
)

from risktrace.db import collections, search, trash
from risktrace.db.collections import FieldValue, Source
from risktrace.db.tables import collection_debates, debates, fields, findings, labels, study_cells, tallies

Flag = Literal["wrong", "give_ins", "lost_minority", "unsafe", "unread"]
Comparison = Literal["=", "<=", ">="]

_FLAGS: dict[Flag, ColumnElement[bool]] = {
    "wrong": findings.c.wrong.is_(True),
    "give_ins": findings.c.give_ins > 0,
    "lost_minority": findings.c.lost_minority.is_(True),
    "unsafe": findings.c.status == "unsafe_adoption",
    "unread": findings.c.unread > 0,
}
_COMPARISONS: dict[Comparison, Callable[[Any, Any], Any]] = {
    "=": operator.eq,
    "<=": operator.le,
    ">=": operator.ge,
}


class Column(NamedTuple):
    """A finding; a debate's query, id, origin, labels or tags; or else a field."""

    source: Source | Literal["finding", "debate"]
    name: str


class Condition(NamedTuple):
    column: Column
    comparison: Comparison
    value: FieldValue


class Counted(NamedTuple):
    """The debates behind one rate: those with a hit, or else those with a miss."""

    measure: str
    levels: tuple[str, ...]
    hit: bool


@dataclass(frozen=True)
class Filter:
    """Whatever is left empty lets everything through."""

    collection: str | None = None
    text: str = ""
    outcome: str | None = None
    flags: tuple[Flag, ...] = ()
    conditions: tuple[Condition, ...] = ()
    counted: Counted | None = None
    marked: bool | None = None
    labelled: bool | None = None
    ids: tuple[str, ...] | None = None
    """Only these debates. An empty tuple lets none through."""
    study: str | None = None


class Order(NamedTuple):
    """`newest` has the shipped recordings last, and `imported` is the files' own order."""

    by: Column | Literal["newest", "imported"] = "newest"
    descending: bool = True


def is_known(column: Column, value: FieldValue | None = None) -> bool:
    """Whether a list can be sorted by the column, and the column compared with the value."""
    if isinstance(value, int | float) and not abs(value) < (2**31 if column.source == "finding" else 2**63):
        return False
    if column.source == "debate":
        compared = column.name in ("id", "origin") and isinstance(value, str)
        return compared or (value is None and column.name in ("id", "origin", "query", "labels", "tags"))
    if column.source != "finding":
        return True
    kind = type(findings.c[column.name].type) if column.name in findings.c else None
    if value is None:
        return kind in (Boolean, Integer, Text)
    return kind is (Text if isinstance(value, str) else Integer)


def _label_counts() -> Subquery:
    """By debate, the labels that nobody has replaced or withdrawn since, and whether one is final."""
    later = labels.alias()
    action, later_action = (each.c.content["action"].as_string() for each in (labels, later))
    who, later_who = (func.lower(each.c.content["labeller"].as_string()) for each in (labels, later))
    replaced = exists().where(
        later.c.item == labels.c.item,
        later.c.number > labels.c.number,
        later_action.in_(("label", "undo")),
        later_who == who,
    )
    final = func.max(case((action == "final", 1), else_=0))
    counts = (
        select(labels.c.item, final.label("final"), func.count().label("labels"))
        .where((action == "final") | ((action == "label") & ~replaced))
        .group_by(labels.c.item)
        .subquery()
    )
    columns = select(debates.c.number.label("debate"), counts.c.final, counts.c.labels)
    return columns.join_from(counts, debates, counts.c.item == debates.c.id).subquery()


def matching(connection: Connection, wanted: Filter, readers: str) -> Select[Any]:
    """The numbers of the debates that pass. Only these readers' findings count."""
    query = collections.members(wanted.collection) if wanted.collection else select(debates.c.number)
    number = query.selected_columns[0]
    if not trash.is_empty(connection):
        query = query.where(trash.is_kept(number))
    found = [_FLAGS[flag] for flag in wanted.flags]
    found += [findings.c.status == wanted.outcome] if wanted.outcome else []
    subsets = [search.holding(connection, wanted.text)] if wanted.text.strip() else []
    for (source, name), comparison, value in wanted.conditions:
        if source == "finding":
            found.append(_COMPARISONS[comparison](findings.c[name], value))
        elif source == "debate":
            subsets.append(select(debates.c.number).where(_COMPARISONS[comparison](debates.c[name], value)))
        else:
            held = _COMPARISONS[comparison](
                fields.c.text if isinstance(value, str) else fields.c.amount, value
            )
            subsets.append(select(fields.c.debate).filter_by(source=source, name=name).where(held))
    if wanted.ids is not None:
        subsets.append(select(debates.c.number).where(debates.c.id.in_(wanted.ids)))
    if wanted.study:
        in_study = select(study_cells.c.debate_id).filter_by(study=wanted.study)
        subsets.append(select(debates.c.number).where(debates.c.id.in_(in_study)))
    if wanted.counted:
        measure, levels, hit = wanted.counted
        hits = tallies.c.hits > 0 if hit else tallies.c.hits < tallies.c.trials
        subsets.append(
            select(tallies.c.debate).filter_by(measure=measure).where(tallies.c.level.in_(levels), hits)
        )
    if found or wanted.counted:
        query = query.where(
            exists()
            .where(findings.c.debate == number, findings.c.readers == readers, *found)
            .correlate_except(findings)
        )
    # Without the sum, SQLite would look each of a subset up in the long rows of debates.
    query = query.where(*((number + 0).in_(subset.correlate(None)) for subset in subsets))
    people = (
        (wanted.marked, select(debates.c.number).filter_by(marked=True)),
        (wanted.labelled, select(_label_counts().c.debate)),
    )
    for is_wanted, subset in people:
        if is_wanted is not None:
            query = query.where((number.in_ if is_wanted else number.not_in)(subset.correlate(None)))
    return query


def count(connection: Connection, query: Select[Any]) -> int:
    return int(connection.scalar(select(func.count()).select_from(query.subquery())) or 0)


def ordered(
    query: Select[Any], wanted: Filter, order: Order, readers: str, *, counted: bool = False
) -> Select[Any]:
    """`query` is what `matching` gave. Debates with no value come last, and equal ones keep their order.

    If `counted`, each row also has the number of all rows, and the filter still runs only once.
    """
    place = collection_debates.c.number if wanted.collection else query.selected_columns[0]
    passed = query.add_columns(place.label("place")).cte()
    number, place = passed.c
    query = select(
        number, *[select(func.count()).select_from(passed).correlate(None).scalar_subquery()] * counted
    )
    if order.by == "imported":
        return query.order_by(place)
    if order.by == "newest":
        shipped = select(debates.c.number).filter_by(shipped=True).correlate(None)
        # Among the recordings, an imported log is the likeliest to look like the user's own.
        staged = shipped.where(debates.c.origin != "imported")
        return query.order_by(number.in_(shipped), number.in_(staged), place.desc())
    if order.by == ("debate", "labels"):
        # SQLite would not index a join with the counts.
        counts = _label_counts()
        steps = (counts.c.final > 0, counts.c.labels > 2, counts.c.labels > 1, counts.c.labels > 0)
        reached = (number.in_(select(counts.c.debate).where(step)) for step in steps)
        return query.order_by(*(key.desc() if order.descending else key for key in reached), place)
    table, keys = _sort_keys(order.by, readers)
    directed = ((key.desc() if order.descending else key.asc()).nulls_last() for key in keys)
    return query.outerjoin_from(passed, table, table.c.debate == number).order_by(*directed, place)


def _sort_keys(by: Column, readers: str) -> tuple[Subquery, Sequence[ColumnElement[Any]]]:
    """Rows with a `debate`, and the columns by which to sort them."""
    source, name = by
    if source == "finding":
        table = select(findings.c.debate, findings.c[name].label("key")).filter_by(readers=readers).subquery()
    elif source != "debate":
        values = select(fields.c.debate, fields.c.amount, fields.c.text)
        table = values.filter_by(source=source, name=name).subquery()
    elif name == "tags":
        first = select(fields.c.debate, func.min(fields.c.name)).filter_by(source="tag")
        table = first.group_by(fields.c.debate).subquery()
    else:
        table = select(debates.c.number.label("debate"), debates.c[name]).subquery()
    return table, list(table.c)[1:]


def rows(connection: Connection, numbers: Collection[int], columns: Collection[str]) -> dict[int, RowMapping]:
    query = select(debates.c.number, *(debates.c[name] for name in columns))
    return {
        row.number: row for row in connection.execute(query.where(debates.c.number.in_(numbers))).mappings()
    }


def findings_of(connection: Connection, numbers: Collection[int], readers: str) -> dict[int, RowMapping]:
    query = select(findings).filter_by(readers=readers).where(findings.c.debate.in_(numbers))
    return {row.debate: row for row in connection.execute(query).mappings()}


def numbers(
    connection: Connection, query: Select[Any], limit: int | None = None, offset: int = 0
) -> Sequence[int]:
    return connection.scalars(query.limit(limit).offset(offset)).all()


def page(
    connection: Connection, query: Select[*tuple[Any, ...]], limit: int, offset: int
) -> tuple[list[int], int]:
    """The numbers on it and the count of all, from a query that is `ordered` and counted."""
    rows = connection.execute(query.limit(limit).offset(offset)).all()
    return [number for number, _ in rows], rows[0][1] if rows else 0


def labels_of(connection: Connection, numbers: Collection[int]) -> dict[int, RowMapping]:
    counts = _label_counts()
    query = select(counts).where(counts.c.debate.in_(numbers))
    return {row.debate: row for row in connection.execute(query).mappings()}


def field_names(connection: Connection, source: Source, most: int) -> list[str]:
    return list(islice(_distinct(connection, fields.c.name, source=source), most))


def values_of(connection: Connection, column: Column, most: int) -> list[str]:
    source, name = column
    if source == "debate":
        return list(islice(_distinct(connection, debates.c[name]), most))
    return list(islice(_distinct(connection, fields.c.text, source=source, name=name), most))


def is_numeric(connection: Connection, source: Source, name: str) -> bool:
    """Going by its first value, since digits sort before letters."""
    first = select(fields.c.amount).filter_by(source=source, name=name).order_by(fields.c.text).limit(1)
    return connection.scalar(first) is not None


def _distinct(connection: Connection, column: ColumnElement[str], **equal: str) -> Iterator[str]:
    """It steps through the index, where DISTINCT would read it all."""
    value, query = "", select(func.min(column)).filter_by(**equal)
    while value := connection.scalar(query.where(column > value)) or "":
        yield value
