"""A store that a team's machines share."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

import psycopg
import regex
import Stemmer
from psycopg.types.string import StrDumperUnknown
from sqlalchemy import (
    URL,
    Connection,
    Select,
    Table,
    bindparam,
    cast,
    create_engine,
    delete,
    event,
    func,
    insert,
    inspect,
    intersect,
    select,
)
from sqlalchemy.dialects import postgresql
from sqlalchemy.exc import OperationalError

from risktrace.db.backends.base import Purpose, Term
from risktrace.db.tables import debate_words, metadata

# A tsvector holds one megabyte, positions up to 16,383, and 255 of them for each word.
_BYTES, _WORDS, _USES_OF_A_WORD = 500_000, 16_000, 255
_OVERLAP = 64
_INDEXING = insert(debate_words).values(
    rowid=bindparam("number"), words=cast(bindparam("vector"), postgresql.TSVECTOR)
)
_SCRUB_WAIT = "20s"


class PostgreSQL:
    shared = True

    def __init__(self, url: URL, backups: Path) -> None:
        self.name, self.backups = url.set(query={}).render_as_string(hide_password=True), backups
        self.jobs_url = url.set(drivername="postgresql+psycopg")
        self.engine = create_engine(
            self.jobs_url, connect_args={"connect_timeout": 10}, max_overflow=-1, pool_pre_ping=True
        )
        event.listen(self.engine, "connect", _configure)

    def begin(self, connection: Connection, purpose: Purpose, subjects: Collection[str]) -> None:
        if purpose == "read":
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            return
        # Every writer shares the store's lock, so that a deletion or a migration can wait for them all.
        whole = func.pg_advisory_xact_lock_shared if subjects else func.pg_advisory_xact_lock
        own = (func.pg_advisory_xact_lock(func.hashtextextended(name, 1)) for name in sorted(subjects))
        connection.execute(select(whole(func.hashtextextended("risktrace", 0)), *own))

    def writing(self) -> AbstractContextManager[object]:
        return nullcontext()

    @contextmanager
    def lock(self, name: str, seconds: float) -> Iterator[None]:
        key = func.hashtextextended(name, 0)
        with self.engine.connect() as connection:
            try:
                connection.exec_driver_sql(f"SET LOCAL lock_timeout = {max(1, round(seconds * 1000))}")
                connection.execute(select(func.pg_advisory_lock(key)))
            except OperationalError as error:
                if isinstance(error.orig, psycopg.errors.LockNotAvailable):
                    raise TimeoutError from None
                raise
            connection.commit()
            try:
                yield
            finally:
                connection.execute(select(func.pg_advisory_unlock(key)))

    def finish_bulk_write(self, connection: Connection, tables: list[Table]) -> None:
        for table in (table for table in tables if "number" in table.c):
            sequence = func.pg_get_serial_sequence(table.name, "number")
            connection.execute(select(func.setval(sequence, func.max(table.c.number))))

    def has_workflows(self) -> bool:
        with self.engine.connect() as connection:
            return inspect(connection).has_table("workflow_status", schema="dbos")

    def scrub(self) -> None:
        """A plain VACUUM would only mark the deleted rows' space as free."""
        with self.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            quote = connection.dialect.identifier_preparer.quote
            workflows = (f"dbos.{quote(name)}" for name in inspect(connection).get_table_names("dbos"))
            tables = [*map(quote, (*metadata.tables, debate_words.name)), *workflows]
            # Others wait behind a table's lock even while it is only being asked for.
            connection.exec_driver_sql(f"SET lock_timeout = '{_SCRUB_WAIT}'")
            try:
                connection.exec_driver_sql(f"VACUUM (FULL, ANALYZE) {', '.join(tables)}")
                # The planner's statistics hold samples of the columns.
                connection.exec_driver_sql("VACUUM FULL pg_statistic")
            finally:
                connection.exec_driver_sql("RESET lock_timeout")


class _Text(StrDumperUnknown):
    """PostgreSQL's text cannot hold NUL. Its JSON can, so a debate's content is kept whole."""

    def dump(self, obj: str) -> Any:
        return super().dump(obj.replace("\0", "\ufffd"))


def _configure(connection: psycopg.Connection[Any], _: object) -> None:
    connection.adapters.register_dumper(str, _Text)
    # A machine that loses power closes nothing. This frees its locks within a minute.
    connection.execute(
        "SET tcp_keepalives_idle=30; SET tcp_keepalives_interval=5; SET tcp_keepalives_count=4"
    )
    connection.commit()


def inserting(table: Table) -> Any:
    return postgresql.insert(table)


def _stems(text: str) -> list[str]:
    """As SQLite reads words. PostgreSQL's own English would drop `not`, and depends on the locale."""
    bare = regex.sub(r"(?<=\p{Latin})\p{M}+", "", unicodedata.normalize("NFD", text.lower()))
    words = regex.findall(r"[\p{L}\p{N}\p{M}]{1,200}", bare)
    return [
        stem or word for stem, word in zip(Stemmer.Stemmer("porter").stemWords(words), words, strict=True)
    ]


def index(connection: Connection, number: int, text: str) -> None:
    connection.execute(delete(debate_words).where(debate_words.c.rowid == number))
    for stems in _stretches(_stems(text)):
        vector = " ".join(f"'{stem}':{position}" for position, stem in enumerate(stems, 1))
        connection.execute(_INDEXING, {"number": number, "vector": vector})


def _stretches(stems: list[str]) -> Iterator[list[str]]:
    """Each fits in a tsvector with all of its positions, and repeats the end of the one before."""
    start, filled, uses = 0, 0, Counter[str]()
    for end, stem in enumerate(stems):
        if uses[stem] == _USES_OF_A_WORD or end - start == _WORDS or filled > _BYTES:
            yield stems[start:end]
            start = end - _OVERLAP
            filled, uses = len("".join(stems[start:end]).encode()), Counter(stems[start:end])
        filled += len(stem.encode())
        uses[stem] += 1
    yield stems[start:]


def matching(terms: list[Term]) -> Select[Any]:
    """The terms may stand in different stretches of a debate."""
    queries = [query for term in terms for query in _queries(term)] or [""]
    holding = (
        select(debate_words.c.rowid).where(debate_words.c.words.op("@@")(cast(query, postgresql.TSQUERY)))
        for query in queries
    )
    return select(intersect(*(each.distinct() for each in holding)).subquery().c.rowid)


def _queries(term: Term) -> Iterator[str]:
    """A phrase longer than the overlap is looked for in pieces that share a word."""
    quoted = [f"'{stem}'" for stem in _stems(" ".join(term.words))]
    quoted[-1:] = [last + ":*" * term.open_ended for last in quoted[-1:]]
    for start in range(0, max(1, len(quoted) - 1), _OVERLAP):
        yield " <-> ".join(quoted[start : start + _OVERLAP + 1])
