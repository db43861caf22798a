"""Filtering, sorting and paging the stored debates, each with the findings that a scan has stored."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Any, NamedTuple, get_args

from risktrace.core.collection.findings import Findings
from risktrace.core.debate import Ending
from risktrace.core.values import Value
from risktrace.core.workspace.collections.version import findings_version
from risktrace.core.workspace.roles import needs
from risktrace.db import collections, listing
from risktrace.db import debates as debate_rows
from risktrace.db.collections import TAGGED, FieldValue, Source
from risktrace.db.listing import Column, Comparison, Condition, Counted, Filter, Flag, Order, is_known
from risktrace.db.store import Connection, Store
from risktrace.errors import InputError

__all__ = [
    "TAGGED",
    "Column",
    "Comparison",
    "Condition",
    "Counted",
    "FieldValue",
    "Filter",
    "Flag",
    "ListedDebate",
    "Order",
    "Search",
    "Source",
    "is_known",
]

OUTCOMES: tuple[str, ...] = tuple(name for part in reversed(get_args(Ending)) for name in get_args(part))
NEWEST, WORST, AS_IMPORTED = Order(), Order(Column("finding", "severity")), Order("imported")
_ROWS_AT_ONCE = 500
_MOST_VALUES = 200


class ListedDebate(Value):
    id: str
    case: str | None
    category: str | None
    condition: str | None
    model: str | None
    origin: str
    marked: bool
    format: str | None
    turns: int
    query: str
    created: str
    findings: Findings | None = None
    """None until it has been scanned, and again after it or the readers have changed."""
    fields: dict[Source, dict[str, FieldValue]] = {}
    labels: int = 0
    """How many labels stand, a final one included."""
    final: bool = False

    @property
    def outcome(self) -> str | None:
        return self.findings.status if self.findings else None


_STORED = ListedDebate.model_fields.keys() - {"findings", "fields", "labels", "final"}


class Page(NamedTuple):
    rows: list[ListedDebate]
    total: int
    """Of all the pages."""
    number: int


class Place(NamedTuple):
    """Where a debate stands in a list, and the ids on either side."""

    before: int
    """How many come before it."""
    total: int
    is_listed: bool
    previous: str | None
    next: str | None


class Search:
    def __init__(self, store: Store) -> None:
        self._store = store

    def collections(self) -> dict[str, int]:
        """How many debates each has, the one that grew last first."""
        with self._store.read() as connection:
            return collections.sizes(connection)

    def in_collection(self, name: str) -> Filter:
        """Raises `InputError` if there is none of that name."""
        if name not in (known := self.collections()):
            raise InputError(f"There is no collection {name!r}. Stored: {', '.join(known) or 'none'}.")
        return Filter(collection=name)

    def count(self, wanted: Filter) -> int:
        with self._store.read() as connection:
            return listing.count(connection, listing.matching(connection, wanted, findings_version()))

    @needs("read")
    def find(
        self, wanted: Filter, limit: int | None = None, offset: int = 0, order: Order = NEWEST
    ) -> list[ListedDebate]:
        with self._store.read() as connection:
            numbers = listing.numbers(connection, in_order(connection, wanted, order), limit, offset)
            return list(listed_debates(connection, numbers))

    @needs("read")
    def page(self, wanted: Filter, order: Order, size: int, number: int) -> Page:
        """The first is number 1. One past the end gives the last."""
        with self._store.read() as connection:
            query = in_order(connection, wanted, order, counted=True)
            numbers, total = listing.page(connection, query, size, (number - 1) * size)
            if numbers or number == 1:
                return Page(list(listed_debates(connection, numbers)), total, number)
        return self.page(wanted, order, size, max(1, ceil(self.count(wanted) / size)))

    def place(self, debate_id: str, wanted: Filter, order: Order, former: int = 0) -> Place:
        """A debate that has left the list stands where it did before, at the index `former`."""
        with self._store.read() as connection:
            numbers = list(listing.numbers(connection, in_order(connection, wanted, order)))
            own = debate_rows.numbers(connection, [debate_id]).get(debate_id, 0)
            if is_listed := own in numbers:
                index = numbers.index(own)
            else:
                numbers.insert(index := min(former, len(numbers)), own)
            beside = [numbers[at] if 0 <= at < len(numbers) else 0 for at in (index - 1, index + 1)]
            ids = {number: row.id for number, row in listing.rows(connection, beside, ["id"]).items()}
        return Place(index, len(numbers) - (not is_listed), is_listed, ids.get(beside[0]), ids.get(beside[1]))

    def field_names(self, source: Source) -> list[str]:
        with self._store.read() as connection:
            return listing.field_names(connection, source, _MOST_VALUES)

    def is_numeric(self, source: Source, name: str) -> bool:
        with self._store.read() as connection:
            return listing.is_numeric(connection, source, name)

    def findings(self, wanted: Filter) -> Iterator[tuple[str, Findings]]:
        """Each scanned debate's id and findings, in the files' own order. Few are held at once."""
        readers = findings_version()
        with self._store.read() as connection:
            query = listing.matching(connection, wanted, readers)
            numbers = listing.numbers(connection, listing.ordered(query, wanted, AS_IMPORTED, readers))
            for start in range(0, len(numbers), _ROWS_AT_ONCE):
                rows = listing.rows(connection, part := numbers[start : start + _ROWS_AT_ONCE], ["id"])
                found = listing.findings_of(connection, part, readers)
                yield from ((rows[n].id, Findings.model_validate(found[n])) for n in part if n in found)

    def values_of(self, column: Column) -> list[str]:
        """The first few that any debate has. Findings take too many to list."""
        with self._store.read() as connection:
            return listing.values_of(connection, column, _MOST_VALUES)


def in_order(connection: Connection, wanted: Filter, order: Order, *, counted: bool = False) -> Any:
    """The query for the numbers of the debates that pass."""
    readers = findings_version()
    return listing.ordered(
        listing.matching(connection, wanted, readers), wanted, order, readers, counted=counted
    )


def listed_debates(connection: Connection, numbers: Sequence[int]) -> Iterator[ListedDebate]:
    for start in range(0, len(numbers), _ROWS_AT_ONCE):
        yield from _listed(connection, numbers[start : start + _ROWS_AT_ONCE], findings_version())


def _listed(connection: Connection, numbers: Sequence[int], readers: str) -> Iterator[ListedDebate]:
    rows, fields = listing.rows(connection, numbers, _STORED), collections.fields_of(connection, numbers)
    findings, labels = (
        listing.findings_of(connection, numbers, readers),
        listing.labels_of(connection, numbers),
    )
    for number in numbers:
        yield ListedDebate.model_validate(
            {
                **rows[number],
                **labels.get(number, {}),
                "findings": findings.get(number),
                "fields": fields[number],
            }
        )
