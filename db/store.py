"""Opening the store, and its transactions."""

import os
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from risktrace.db.backends.base import Backend, Purpose, StoreError
from risktrace.db.backends.sqlite import SQLite
from risktrace.db.copying import copy_rows
from risktrace.errors import InputError
from risktrace.extras import require_extra

__all__ = ["GENERAL", "SCHEMA", "Connection", "Store", "StoreError", "open_store"]

GENERAL = "anything else"
SCHEMA = "0013"
"""The newest migration. Knowing it here spares every start the import of Alembic."""
_UPGRADE_SECONDS = 3600


Location = Path | URL


class Store:
    def __init__(self, path: Location, schema: str = SCHEMA) -> None:
        """`path` names a SQLite file or a PostgreSQL database. Only a backup has an earlier `schema`."""
        self.path = path
        # Threads queue here, where SQLite would have them sleep and try again.
        self._writing = threading.Lock() if isinstance(path, Path) else nullcontext()
        try:
            self.backend = _backend(path)
            with self.lock("schema", _UPGRADE_SECONDS):
                self._upgrade(schema)
        except OSError as error:
            raise StoreError(f"Cannot use {error.filename or path}: {error.strerror}.") from error

    @property
    def shared(self) -> bool:
        return self.backend.shared

    def read(self) -> AbstractContextManager[Connection]:
        """One consistent view."""
        return self._transaction("read")

    def write(self, *subjects: str) -> AbstractContextManager[Connection]:
        """No one else writes on these subjects, such as a debate's id, until it ends.

        Writes that name none share one subject. On SQLite all writers take turns.
        """
        return self._write(subjects or (GENERAL,))

    def write_alone(self) -> AbstractContextManager[Connection]:
        """No one else writes anything until it ends."""
        return self._write(())

    @contextmanager
    def _write(self, subjects: Collection[str]) -> Iterator[Connection]:
        with self._writing, self.backend.writing(), self._transaction("write", subjects) as connection:
            yield connection

    @contextmanager
    def lock(self, name: str, seconds: float = 0) -> Iterator[None]:
        """Among all who use this store, and freed if its holder dies. Raises `TimeoutError`."""
        with self.explained(), self.backend.lock(name, seconds):
            yield

    def is_locked(self, name: str) -> bool:
        try:
            with self.lock(name):
                return False
        except TimeoutError:
            return True

    def version(self) -> str | None:
        """The last migration that it has had."""
        with self.read() as connection:
            versioned = connection.dialect.has_table(connection, "alembic_version")
            return connection.exec_driver_sql("SELECT * FROM alembic_version").scalar() if versioned else None

    def back_up(self, path: Path | None = None, reason: str = "backup") -> Path:
        """Write the store to a SQLite file, while others go on using it. No file is ever replaced."""
        path = path or self.backend.backups / f"risktrace-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{reason}.db"
        if path.exists():
            raise InputError(f"{path} is already there. Choose another name.")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=path.parent) as folder:
                self._snapshot(partial := Path(folder) / path.name)
                partial.rename(path)
        except OSError as error:
            raise StoreError(f"Cannot write the backup {path}: {error.strerror}.") from error
        return path

    def _snapshot(self, path: Path) -> None:
        if self.shared:
            snapshot = Store(path, str(self.version()))
            snapshot.copy_from(self)
            snapshot.backend.engine.dispose()
        else:
            with self.explained(), self.backend.engine.connect() as connection:
                connection.exec_driver_sql("VACUUM INTO ?", (str(path),))

    def copy_from(self, source: "Store", progress: Callable[[str], None] = lambda _: None) -> dict[str, int]:
        """Fill this empty store from one of the same version, wholly or not at all."""
        with source.read() as reading, self.write_alone() as writing:
            return copy_rows(reading, writing, self.backend, progress)

    @contextmanager
    def _transaction(self, purpose: Purpose, subjects: Collection[str] = ()) -> Iterator[Connection]:
        with self.explained(), self.backend.engine.begin() as connection:
            self.backend.begin(connection.execution_options(purpose=purpose), purpose, subjects)
            yield connection

    @contextmanager
    def explained(self) -> Iterator[None]:
        """The driver's errors, as `StoreError`."""
        try:
            yield
        except IntegrityError as error:
            raise StoreError("The debate was deleted meanwhile.") from error
        except DBAPIError as error:
            cause = str(error.orig).partition("\n")[0].rstrip(".")
            # SQLite says "disk I/O error" when it has no room for its own side files.
            advice = " Free some disk space and try again; what was stored is safe." * (
                "disk " in cause and "malformed" not in cause
            )
            raise StoreError(f"Cannot use the database {self.backend.name}: {cause}.{advice}") from error

    def _upgrade(self, schema: str) -> None:
        if (version := self.version()) == schema:
            return
        if version and version > schema:
            raise StoreError(f"{self.backend.name} was written by a newer RiskTrace. Upgrade to open it.")
        from risktrace.db.migrations import upgrade

        if version:
            self.back_up(reason=f"before-{schema}")
        with self.backend.writing(), self._transaction("migrate") as connection:
            upgrade(connection, schema)
            self.backend.finish_bulk_write(connection, [])
        self.backend.engine.dispose()


def _backend(where: Location) -> Backend:
    if isinstance(where, Path):
        return SQLite(where)
    require_extra("team", "psycopg", "A PostgreSQL store")
    from risktrace.db.backends.postgresql import PostgreSQL

    return PostgreSQL(where, _home() / "backups")


def _home() -> Path:
    return Path(os.environ.get("RISKTRACE_HOME") or user_data_path("risktrace")).expanduser().absolute()


def open_store() -> Store:
    """The store that the environment names."""
    if not (address := os.environ.get("RISKTRACE_DB_URL")):
        return store_at(_home() / "risktrace.db")
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url and url.get_backend_name() in ("postgresql", "postgres"):
        return store_at(url)
    if not url or url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise StoreError(
            "RISKTRACE_DB_URL must name a SQLite file, as in sqlite:///debates.db, or a PostgreSQL database, "
            "as in postgresql://user@host/risktrace."
        )
    return store_at(Path(str(url.database)).expanduser().absolute())


@cache
def store_at(where: Location) -> Store:
    """One for each place, in a process."""
    return Store(where)
