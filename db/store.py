"""Opening the store, and its transactions."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DatabaseError, IntegrityError

from risktrace.core.errors import RiskTraceError

SCHEMA = "0004"
"""The newest migration. Knowing it here spares every start the import of Alembic."""
_BUSY_SECONDS = 60


class StoreError(RiskTraceError):
    """The database cannot be opened, read or written."""


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)), connect_args={"timeout": _BUSY_SECONDS}, max_overflow=-1
        )
        event.listen(self._engine, "connect", _configure)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.beside("lock")):
                self._upgrade()
        except OSError as error:
            raise StoreError(f"Cannot use the data folder {path.parent}: {error.strerror}.") from error

    def beside(self, suffix: str) -> Path:
        """A file that belongs to this database."""
        return self.path.with_name(f"{self.path.name}.{suffix}")

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One consistent view."""
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """Takes the write lock at once: one that is asked for after a read fails instead of waiting."""
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                for statement in opening:
                    connection.exec_driver_sql(statement)
                yield connection
        except IntegrityError as error:
            raise StoreError("The debate was deleted meanwhile.") from error
        except DatabaseError as error:
            raise StoreError(f"Cannot use the database {self.path}: {error.orig}.") from error

    def _upgrade(self) -> None:
        with self.read() as connection:
            versioned = connection.dialect.has_table(connection, "alembic_version")
            version = versioned and connection.exec_driver_sql("SELECT * FROM alembic_version").scalar()
        if version == SCHEMA:
            return
        if version and version > SCHEMA:
            raise StoreError(f"{self.path} was written by a newer RiskTrace. Upgrade to open it.")
        from risktrace.db.migrations import upgrade

        # With foreign keys on, rebuilding a table would delete the rows that refer to it.
        with self._transaction(
            "PRAGMA journal_mode=WAL", "PRAGMA foreign_keys=OFF", "BEGIN IMMEDIATE"
        ) as connection:
            upgrade(connection)
            if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise StoreError(f"Upgrading {self.path} would break its links, so it was left as it was.")
        self._engine.dispose()


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    connection.execute("PRAGMA foreign_keys=ON")


def open_store() -> Store:
    """The store that the environment names."""
    if address := os.environ.get("RISKTRACE_DB_URL"):
        try:
            url = make_url(address)
        except (ArgumentError, ValueError):
            url = None
        if not url or url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
            raise StoreError("RISKTRACE_DB_URL must name a SQLite file, as in sqlite:///debates.db.")
        return _open(Path(str(url.database)).expanduser().absolute())
    home = Path(os.environ.get("RISKTRACE_HOME") or user_data_path("risktrace"))
    return _open(home.expanduser().absolute() / "risktrace.db")


@cache
def _open(path: Path) -> Store:
    return Store(path)
