"""What each backend has to provide."""

from collections.abc import Collection, Hashable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol

from sqlalchemy import URL, Connection, Engine, Select, Table

from risktrace.errors import RiskTraceError

Purpose = Literal["read", "write", "migrate"]


def is_writing(connection: Connection) -> bool:
    return bool(connection.get_execution_options().get("purpose") == "write")


class Term(NamedTuple):
    """A run of words to search for."""

    words: list[str]
    open_ended: bool
    """The last may be only the start of a word."""


class StoreError(RiskTraceError):
    """The database cannot be opened, read or written."""


class Backend(Protocol):
    name: str
    """For messages. It holds no password."""
    shared: bool
    """Several machines may use it."""
    engine: Engine
    jobs_url: URL
    """Where the workflow engine keeps its own tables."""
    backups: Path

    def begin(self, connection: Connection, purpose: Purpose, subjects: Collection[str]) -> None:
        """A reader has one view. Writers on one subject take turns, and one with no subject writes alone."""

    def writing(self) -> AbstractContextManager[object]:
        """Held from before a write begins until after its commit has returned."""

    def lock(self, name: str, seconds: float) -> AbstractContextManager[object]:
        """Across processes, and freed when its holder dies. Raises `TimeoutError`."""

    def finish_bulk_write(self, connection: Connection, tables: list[Table]) -> None:
        """After rows were moved by a migration or a copy: check their links, and number on from them."""

    def has_workflows(self) -> bool:
        """Whether the workflow engine has ever made its tables."""

    def scrub(self) -> None:
        """Rewrite the files, the workflow engine's too, so that nothing deleted is left in them."""


class Dialect(Hashable, Protocol):
    """A backend's module."""

    def inserting(self, table: Table) -> Any:
        """An insert that can be told what to do on a conflict."""

    def index(self, connection: Connection, number: int, text: str) -> None: ...

    def matching(self, terms: list[Term]) -> Select[Any]:
        """The numbers of the debates that hold every term."""
