"""Working out the findings of every debate that has none.

The debates without findings are the queue, so a scan that is killed goes on where it stopped.
"""

import logging
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from risktrace.core.collection.findings import Findings, findings_of
from risktrace.core.cores import on_every_core
from risktrace.core.workspace.collections.version import findings_version
from risktrace.db import findings as finding_rows
from risktrace.db import listing
from risktrace.db.findings import Scanned
from risktrace.db.listing import Filter
from risktrace.db.store import Connection, Location, Store, store_at
from risktrace.errors import RiskTraceError

_DEBATES_A_BATCH = 50
_WORTH_MORE_PROCESSES = 2_000
"""In turns. Fewer are read in the time that a process takes to start."""
_log = logging.getLogger(__name__)

Progress = Callable[[int, int], None]
"""Is told how many debates have been read, and of how many."""


class Scanning:
    def __init__(self, store: Store) -> None:
        self._store = store

    def pending(self, wanted: Filter) -> int:
        """How many of the debates that might pass the filter have yet to be scanned."""
        with self._store.read() as connection:
            return listing.count(connection, _unscanned(connection, wanted))

    def run(
        self, wanted: Filter, progress: Progress = lambda done, total: None, *, background: bool = False
    ) -> None:
        """Scan them on every core, and return when that is done."""
        with self._store.read() as connection:
            numbers = sorted(listing.numbers(connection, _unscanned(connection, wanted)))
        readers, done = findings_version(), 0
        for batch in self._read(numbers, background):
            with self._store.write("findings") as connection:
                finding_rows.save(connection, batch, readers)
            progress(done := done + len(batch), len(numbers))

    def start(self, first: Filter) -> None:
        """Scan those in the background, and then all others, unless that is under way somewhere."""
        if not self._store.is_locked("scan"):
            threading.Thread(target=self._catch_up, args=(first,), daemon=True).start()

    def _catch_up(self, first: Filter) -> None:
        try:
            with suppress(TimeoutError), self._store.lock("scan"):
                self.run(first, background=True)
                self.run(Filter(), background=True)
        except RiskTraceError as error:
            _log.error("The scan stopped. %s", error)

    def _read(self, numbers: Sequence[int], background: bool) -> Iterable[list[Scanned]]:
        batches = [numbers[at : at + _DEBATES_A_BATCH] for at in range(0, len(numbers), _DEBATES_A_BATCH)]
        with self._store.read() as connection:
            first = listing.rows(connection, numbers[:_WORTH_MORE_PROCESSES], ("turns",)).values()
        if sum(row.turns for row in first) < _WORTH_MORE_PROCESSES:
            return (_scan(self._store, batch) for batch in batches)
        return on_every_core(partial(_scan_at, self._store.path), batches, background=background)


def _unscanned(connection: Connection, wanted: Filter) -> Any:
    """What the findings will be is not known yet, so they do not narrow it."""
    readers = findings_version()
    among = listing.matching(
        connection, Filter(wanted.collection, wanted.text, ids=wanted.ids, study=wanted.study), readers
    )
    return finding_rows.unscanned(among, readers)


def _scan_at(where: Location, numbers: Sequence[int]) -> list[Scanned]:
    return _scan(store_at(where), numbers)


def _scan(store: Store, numbers: Sequence[int]) -> list[Scanned]:
    # The readers take a quarter of a second to import, and most lists have nothing new to read.
    from risktrace.core.collection.tallies import tallies_of
    from risktrace.core.labelling.disputes import Dispute, dispute_of
    from risktrace.core.workspace.library.investigations import investigation, unannotated

    scanned = []
    with store.read() as connection:
        for row in finding_rows.to_scan(connection, numbers):
            try:
                read = investigation(connection, row.id) if row.annotated else unannotated(row.file)
                findings, tallies = findings_of(read), [tally._asdict() for tally in tallies_of(read)]
                dispute = dispute_of(read)
            except Exception:
                # The list is where such a debate is found and deleted, so the scan has to go on.
                _log.exception("%s could not be read.", row.id)
                findings, tallies, dispute = Findings(status="unreadable"), [], Dispute()
            columns = findings.model_dump() | {"severity": findings.severity} | dispute._asdict()
            scanned.append(Scanned(row.number, row.revision, columns, tallies))
    return scanned
