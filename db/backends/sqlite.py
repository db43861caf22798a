"""A store in one file, on one machine."""

import sqlite3
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Connection, Select, Table, create_engine, event, insert, select
from sqlalchemy.dialects import sqlite

from risktrace.db.backends import Purpose, StoreError, Term
from risktrace.db.tables import debate_words

_BUSY_SECONDS = 60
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

    def opening(self, purpose: Purpose) -> tuple[str, ...]:
        return _OPENINGS[purpose]

    def lock(self, name: str, seconds: float) -> AbstractContextManager[object]:
        return FileLock(f"{self.name}.{name}.lock", timeout=seconds, thread_local=False)

    def settle(self, connection: Connection, tables: list[Table]) -> None:
        if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise StoreError(f"This would break the links in {self.name}, so it was left as it was.")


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
