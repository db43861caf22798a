"""A store in one file, on one machine."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Connection, NullPool, Select, Table, create_engine, event, insert, select
from sqlalchemy.dialects import sqlite

from risktrace.db.backends.base import Purpose, StoreError, Term
from risktrace.db.tables import debate_words

_BUSY_SECONDS = 60
# Rewriting a large store after a deletion is one long write.
_WRITER_SECONDS = 600
_POLL_SECONDS = 0.005
_INDEXING = insert(debate_words).prefix_with("OR REPLACE")
_OPENINGS: dict[Purpose, tuple[str, ...]] = {
    "read": ("BEGIN",),
    # A write lock that is asked for after a read fails instead of waiting, so it is taken at once.
    "write": ("BEGIN IMMEDIATE",),
    # With foreign keys on, rebuilding a table would delete the rows that refer to it.
    "migrate": ("PRAGMA journal_mode=WAL", "PRAGMA foreign_keys=OFF", "BEGIN IMMEDIATE"),
}


class SQLite:
    shared = False

    def __init__(self, path: Path) -> None:
        self.name, self.backups = str(path), path.parent / "backups"
        self.jobs_url = URL.create("sqlite", database=f"{path}.jobs")
        self.engine = create_engine(
            URL.create("sqlite", database=str(path)), connect_args={"timeout": _BUSY_SECONDS}, max_overflow=-1
        )
        event.listen(self.engine, "connect", _configure)
        path.parent.mkdir(parents=True, exist_ok=True)
        # Every name of the file, links included, has to lead to the same locks.
        self._file = path.resolve()
        self._writer = FileLock(f"{self._file}.write.lock")

    def begin(self, connection: Connection, purpose: Purpose, subjects: Collection[str]) -> None:
        for statement in _OPENINGS[purpose]:
            connection.exec_driver_sql(statement)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Before 3.51.3, a commit that resets the WAL while another connection checkpoints can corrupt it.

        A commit checkpoints after it has let go of SQLite's own lock, so this one is held over both.
        """
        try:
            self._writer.acquire(_WRITER_SECONDS, _POLL_SECONDS)
        except TimeoutError:
            raise StoreError(f"Another process is still writing to {self.name}. Try again later.") from None
        except OSError as error:
            raise StoreError(f"Cannot use {error.filename or self.name}: {error.strerror}.") from error
        try:
            yield
        finally:
            self._writer.release()

    def lock(self, name: str, seconds: float) -> AbstractContextManager[object]:
        return FileLock(f"{self._file}.{name}.lock", timeout=seconds, thread_local=False)

    def finish_bulk_write(self, connection: Connection, tables: list[Table]) -> None:
        if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise StoreError(f"This would break the links in {self.name}, so it was left as it was.")

    def has_workflows(self) -> bool:
        return Path(str(self.jobs_url.database)).exists()

    def scrub(self) -> None:
        with self.writing(), self.engine.connect() as connection:
            # The index only notes that a debate has gone, until its segments are merged.
            connection.exec_driver_sql("INSERT INTO debate_words(debate_words) VALUES ('optimize')")
            connection.exec_driver_sql("VACUUM")
            is_busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
        if self.has_workflows():
            engine = create_engine(self.jobs_url, connect_args={"timeout": _BUSY_SECONDS}, poolclass=NullPool)
            with engine.connect() as connection:
                connection.exec_driver_sql("VACUUM")
        if is_busy:
            raise StoreError(
                f"Another process is reading {self.name}, so its deleted text is still in the file."
            )


def version_of(path: Path) -> str | None:
    """The last migration that a file has had, without opening it as a store. None if it cannot be read."""
    try:
        with closing(sqlite3.connect(path)) as connection:
            (version,) = connection.execute("SELECT * FROM alembic_version").fetchone()
    except sqlite3.Error:
        return None
    return str(version)


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    connection.execute("PRAGMA foreign_keys=ON")


def inserting(table: Table) -> Any:
    return sqlite.insert(table)


def index(connection: Connection, number: int, text: str) -> None:
    connection.execute(_INDEXING, {"rowid": number, "words": text})


def matching(terms: list[Term]) -> Select[Any]:
    wanted = " ".join(f'"{" ".join(words)}"{"*" * open_ended}' for words, open_ended in terms) or '""'
    return select(debate_words.c.rowid).where(debate_words.c.words.match(wanted))
