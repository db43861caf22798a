"""Deleting that can be undone for a week, and is then final."""

from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from risktrace.core.values import Value
from risktrace.core.workspace import roles
from risktrace.core.workspace.deleting.service import Deleting
from risktrace.core.workspace.deleting.values import Deletion
from risktrace.db import debates as debate_rows
from risktrace.db import deleting as queries
from risktrace.db import trash as trash_rows
from risktrace.db.store import Store
from risktrace.errors import InputError

DAYS_TO_UNDO = 7


class Trashed(Value):
    """The debates of one deletion."""

    batch: str
    debates: int
    query: str
    """Of one of them."""
    deleted_by: str
    final_at: datetime

    @property
    def is_due(self) -> bool:
        return self.final_at <= datetime.now(UTC)


class Trash:
    def __init__(self, store: Store, deleting: Deleting) -> None:
        self._store, self._deleting = store, deleting

    @roles.needs("delete")
    def put(self, debate_ids: Collection[str]) -> str:
        """With their branches. Returns the name by which to undo it."""
        batch, who = uuid4().hex[:12], roles.account()
        final_at = (datetime.now(UTC) + timedelta(days=DAYS_TO_UNDO)).isoformat(timespec="seconds")
        with self._store.write() as connection:
            numbers = queries.with_branches(connection, debate_ids)
            trash_rows.add(connection, numbers.values(), batch, final_at, who.name if who else "")
            for debate_id in debate_ids:
                debate_rows.revise_parent(connection, debate_id)
        return batch

    def listed(self) -> list[Trashed]:
        with self._store.read() as connection:
            return [Trashed.model_validate(row._asdict()) for row in trash_rows.batches(connection)]

    @roles.needs("delete")
    def undo(self, batch: str) -> None:
        if not any(each.batch == batch and not each.is_due for each in self.listed()):
            raise InputError("That deletion is final, or has been undone already.")
        with self._store.write() as connection:
            trash_rows.take_out(connection, ids := trash_rows.ids(connection, batch))
            for debate_id in ids:
                debate_rows.revise_parent(connection, debate_id)

    def empty(self, batch: str) -> Deletion:
        """Make one deletion final now."""
        with self._store.read() as connection:
            ids = trash_rows.ids(connection, batch)
        return self._deleting.delete_debates(ids)

    def empty_what_is_due(self) -> None:
        due = [each.batch for each in self.listed() if each.is_due]
        with self._store.read() as connection:
            ids = [id_ for batch in due for id_ in trash_rows.ids(connection, batch)]
        if ids:
            self._deleting.delete_debates(ids)
