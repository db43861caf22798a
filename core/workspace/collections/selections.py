"""What is done to many debates at once without a model. A selection is a `Filter`."""

import csv
import io
import json
from collections.abc import Iterator

from risktrace.core.collection.findings import Findings
from risktrace.core.importers.spreadsheets import escape_cell
from risktrace.core.workspace.collections.search import ListedDebate, in_order, listed_debates
from risktrace.core.workspace.collections.version import findings_version
from risktrace.core.workspace.library.service import Library
from risktrace.core.workspace.roles import needs
from risktrace.db import collections, listing
from risktrace.db.listing import Filter, Order
from risktrace.db.store import Store
from risktrace.errors import InputError

MOST_AT_ONCE = 10_000
"""Of whatever has to read each debate: a job, a deletion and an export of debate files."""
_FINDINGS = [name for name in Findings.model_fields if name != "question"]


class Selections:
    def __init__(self, store: Store) -> None:
        self._store = store

    def ids(self, wanted: Filter, order: Order) -> tuple[str, ...]:
        """Raises `InputError` for none, and for too many."""
        with self._store.read() as connection:
            numbers = listing.numbers(connection, in_order(connection, wanted, order), MOST_AT_ONCE + 1)
            if len(numbers) > MOST_AT_ONCE:
                raise InputError(f"This takes at most {MOST_AT_ONCE:,} debates at once. Narrow the list.")
            if not numbers:
                raise InputError("No debate is selected any more.")
            rows = listing.rows(connection, numbers, ["id"])
        return tuple(rows[number].id for number in numbers)

    @needs("change")
    def tag(self, wanted: Filter, typed: str) -> None:
        name = " ".join(typed.replace("\0", " ").split())
        if not 0 < len(name) <= collections.LONGEST_NAME:
            raise InputError(f"A tag has 1 to {collections.LONGEST_NAME} characters.")
        with self._store.write() as connection:
            collections.add_tag(connection, name, listing.matching(connection, wanted, findings_version()))

    @needs("change")
    def untag(self, wanted: Filter, name: str) -> None:
        with self._store.write() as connection:
            among = listing.matching(connection, wanted, findings_version())
            collections.remove_field(connection, "tag", name, among)

    def debate_files(self, wanted: Filter, order: Order) -> bytes:
        """JSON Lines that `import` reads, with people's marks."""
        files = (Library(self._store).investigate(id_).to_file() for id_ in self.ids(wanted, order))
        return b"".join(f"{json.dumps(file)}\n".encode() for file in files)

    def findings_csv(self, wanted: Filter, order: Order) -> bytes:
        """With the byte-order mark by which a spreadsheet knows UTF-8. What is not scanned yet is blank."""
        with self._store.read() as connection:
            numbers = listing.numbers(connection, in_order(connection, wanted, order))
            rows = [dict(_cells(listed)) for listed in listed_debates(connection, numbers)]
        names = list(dict.fromkeys(name for row in rows for name in row))
        writer = csv.writer(text := io.StringIO())
        for values in (names, *(map(row.get, names) for row in rows)):
            writer.writerow(escape_cell(value) if isinstance(value, str) else value for value in values)
        return text.getvalue().encode("utf-8-sig")


def _cells(listed: ListedDebate) -> Iterator[tuple[str, object]]:
    yield from (("id", listed.id), ("query", listed.query))
    yield from ((name, getattr(listed.findings, name, None)) for name in _FINDINGS)
    yield from (("labels", listed.labels), ("tags", ", ".join(sorted(listed.fields.get("tag", ())))))
    for source, values in listed.fields.items():
        yield from ((f"{source}.{name}", value) for name, value in values.items() if source != "tag")
