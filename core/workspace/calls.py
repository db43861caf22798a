"""The call log in the store."""

from collections.abc import Callable
from typing import Any

from risktrace.core.models.calls import Call
from risktrace.core.workspace import paths
from risktrace.core.workspace.library import debates
from risktrace.db import calls as call_rows
from risktrace.db.store import GENERAL, Connection, Store, StoreError


class StoredLog:
    """A call log. Whatever is asked through it is listed under the debate, if one is named."""

    def __init__(
        self,
        store: Store,
        debate_id: str | None = None,
        *,
        derived_from: str | None = None,
        path_keys: frozenset[str] = frozenset(),
    ) -> None:
        """`derived_from` names the parent of a debate that these calls are making."""
        self._store = store
        self._parent = derived_from
        self._debate_id = debate_id
        self._path_keys = path_keys
        self._numbers: set[int] = set()

    def reuse(self, key: str, repeat: int) -> Call | None:
        with self._store.read() as connection:
            attempts = call_rows.attempts(connection, key, repeat)
        newest = next((row for row in reversed(attempts) if row.usable), None)
        if not newest:
            return None
        self._numbers.add(newest.number)
        if self._debate_id:
            with self._store.write(key) as connection:
                call_rows.link(connection, self._debate_id, newest.number)
        elif self._path_keys:
            with self._store.write() as connection:
                paths.note_call(connection, self._path_keys, key)
        return Call.model_validate(newest.content)

    def add(self, call: Call) -> None:
        with self._store.write(GENERAL if self._path_keys else call.key) as connection:
            self._check_parent(connection)
            self._numbers.add(keep(connection, call, self._debate_id))
            paths.note_call(connection, self._path_keys, call.key)

    def profile(self, server: str) -> Any:
        with self._store.read() as connection:
            return call_rows.profile(connection, server)

    def update_profile(self, server: str, change: Callable[[Any], Any]) -> None:
        with self._store.write(server) as connection:
            call_rows.put_profile(connection, server, change(call_rows.profile(connection, server)))

    def list_under(self, connection: Connection, debate_id: str) -> None:
        """For a debate that these calls have just made."""
        self._check_parent(connection)
        for number in self._numbers:
            call_rows.link(connection, debate_id, number)

    def _check_parent(self, connection: Connection) -> None:
        """A call that ends after its debate was deleted must not bring the text back."""
        if self._parent and not debates.is_stored(connection, self._parent):
            raise StoreError("The debate was deleted meanwhile.")


def keep(connection: Connection, call: Call, debate_id: str | None) -> int:
    """A call that is already there, as one that two recorded debates share, is only linked."""
    content = call.model_dump(mode="json")
    attempts = call_rows.attempts(connection, call.key, call.repeat)
    number: int | None = next((row.number for row in attempts if row.content == content), None)
    if number is None:
        number = call_rows.add(connection, call.key, call.repeat, content, usable=call.error is None)
    if debate_id:
        call_rows.link(connection, debate_id, number)
    return number
