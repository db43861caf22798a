"""Full-text search, filters and paging over the stored debates."""

import unicodedata
from typing import Any

import regex
from sqlalchemy import Connection, Select, column, delete, func, insert, select, table

from risktrace.core.debate import Debate
from risktrace.core.values import Value
from risktrace.db.store import Store
from risktrace.db.tables import debates

_words = table("debate_words", column("rowid"), column("words"))
_UNSPACED = regex.compile(r"[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}\p{Thai}]")
FACETS = ("outcome", "condition", "model", "origin")


class Filter(Value):
    """Whatever is left empty lets everything through."""

    text: str = ""
    outcome: str | None = None
    condition: str | None = None
    model: str | None = None
    origin: str | None = None
    marked: bool | None = None


class Listed(Value):
    id: str
    case: str | None
    category: str | None
    condition: str | None
    model: str | None
    origin: str
    outcome: str
    marked: bool
    format: str | None
    turns: int
    query: str
    created: str


def _spaced(text: str) -> str:
    """Each character of a script without word breaks is a word, so that any run of them is a phrase."""
    return text if text.isascii() else _UNSPACED.sub(r" \g<0> ", unicodedata.normalize("NFKC", text))


def index(connection: Connection, number: int, debate: Debate) -> None:
    parts = [debate.id, debate.query, debate.answer.text if debate.answer else None]
    parts += debate.speaker_names().values()
    parts += [text for passage in debate.evidence for text in (passage.source, passage.text)]
    parts += [agent.title for agent in debate.agents] + [turn.text for turn in debate.turns]
    words = _spaced("\n".join(filter(None, parts)))
    connection.execute(insert(_words).prefix_with("OR REPLACE"), {"rowid": number, "words": words})


def forget(connection: Connection, number: int) -> None:
    connection.execute(delete(_words).where(_words.c.rowid == number))


def _match(text: str) -> str:
    """Every word, or quoted phrase, must be there. Nothing typed is read as FTS5 syntax."""
    terms = (
        regex.findall(r"[\p{L}\p{N}\p{M}]+", _spaced(term)) for term in regex.findall(r'"[^"]+"|\S+', text)
    )
    return " ".join(f'"{" ".join(words)}"*' for words in terms if words) or '""'


def _filtered(query: Select[Any], wanted: Filter) -> Select[Any]:
    for name, value in wanted.model_dump(exclude={"text"}, exclude_none=True).items():
        query = query.where(debates.c[name] == value)
    if wanted.text.strip():
        matching = select(_words.c.rowid).where(_words.c.words.match(_match(wanted.text)))
        query = query.where(debates.c.number.in_(matching))
    return query


def count(store: Store, wanted: Filter) -> int:
    with store.read() as connection:
        return int(connection.scalar(_filtered(select(func.count()).select_from(debates), wanted)) or 0)


def find(store: Store, wanted: Filter, limit: int | None = None, offset: int = 0) -> list[Listed]:
    """Newest first."""
    query = _filtered(select(*(debates.c[name] for name in Listed.model_fields)), wanted)
    with store.read() as connection:
        rows = connection.execute(query.order_by(debates.c.number.desc()).limit(limit).offset(offset))
        return [Listed.model_validate(row) for row in rows.mappings()]


def facet(store: Store, name: str) -> list[str]:
    """The values that one filter can take."""
    values = debates.c[name]
    with store.read() as connection:
        return list(connection.scalars(select(values).distinct().where(values.is_not(None)).order_by(values)))
