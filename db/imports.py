"""Saving what an importer found, with the files that it came from."""

from collections import Counter
from collections.abc import Mapping, Sequence
from hashlib import sha256
from itertools import count
from pathlib import PurePath

from sqlalchemy import Connection, select

from risktrace.core.debate import Debate
from risktrace.core.editing import Edit, edited
from risktrace.core.importers import Found, SourceFile
from risktrace.core.investigation import Investigation
from risktrace.core.reading.embedding import installed_embedder
from risktrace.core.values import Value, digest
from risktrace.db import debates, tables
from risktrace.db.backends import add_new
from risktrace.db.investigations import results_of
from risktrace.db.store import Store
from risktrace.db.tables import debate_originals, originals

_DEBATES_A_TRANSACTION = 200


class Imported(Value):
    id: str
    format: str
    turns: int
    speakers: tuple[str, ...]
    new: bool
    """False when it was there already."""
    missing: tuple[str, ...]
    notes: tuple[str, ...]


def describe(found: Found) -> Imported:
    debate = found.debate
    parts = {
        "query": debate.query,
        "evidence": debate.evidence,
        "answer": debate.answer,
        "roles": any(passage.role for passage in debate.evidence) or not debate.evidence,
        "stances": any(turn.stance for turn in debate.turns),
    }
    return Imported(
        id=debate.id,
        format=found.format,
        turns=len(debate.turns),
        speakers=tuple(dict.fromkeys(debate.speaker_names().values())),
        new=True,
        missing=tuple(name for name, part in parts.items() if not part),
        notes=found.notes,
    )


def save(
    store: Store, files: Sequence[SourceFile], found: Sequence[Found], edits: Mapping[int, Edit] | None = None
) -> list[Imported]:
    """`edits` go by position in `found`. Importing the same thing again adds nothing."""
    final = [
        edited(each.debate, edits[n]) if edits and n in edits else each.debate for n, each in enumerate(found)
    ]
    hashes = [sha256(file.data).hexdigest() for file in files]
    kept: set[str] = set()
    twins: Counter[tuple[object, ...]] = Counter()
    imported = []
    # Short transactions let the dashboard write while a large import goes on.
    for start in range(0, len(found), _DEBATES_A_TRANSACTION):
        with store.write() as connection:
            for each, debate in zip(
                found[start : start + _DEBATES_A_TRANSACTION], final[start:], strict=False
            ):
                # Two samples of one run can be word for word alike, and are still two debates.
                content = digest(each.debate.to_file())
                twins[each.files, content] += 1
                fingerprint = digest([content, 1 if debate.id else twins[each.files, content]])
                stored_id = _already_stored(connection, each.debate, fingerprint)
                id_ = stored_id or _free_id(connection, debate.id, f"{each.format}-{fingerprint[:8]}")
                if not stored_id:
                    debates.add(connection, debate.but(id=id_), fingerprint=fingerprint, format=each.format)
                    for file, hash_ in zip(files, hashes, strict=True):
                        if file.name in each.files:
                            _keep_original(connection, id_, file, hash_, kept)
                imported.append(describe(each.but(debate=debate.but(id=id_))).but(new=not stored_id))
    return imported


def _keep_original(
    connection: Connection, debate_id: str, file: SourceFile, hash_: str, kept: set[str]
) -> None:
    if hash_ not in kept:
        kept.add(hash_)
        values = {"sha256": hash_, "name": PurePath(file.name).name, "data": file.data}
        add_new(connection, originals, values)
    add_new(connection, debate_originals, {"debate_id": debate_id, "sha256": hash_})


def _already_stored(connection: Connection, debate: Debate, fingerprint: str) -> str | None:
    """The id of the debate that was read from the same content, or of which this is an export."""
    if id_ := connection.scalar(
        select(tables.debates.c.id).where(tables.debates.c.fingerprint == fingerprint)
    ):
        return str(id_)
    if not (debate.id and debates.is_stored(connection, debate.id)):
        return None
    stored = debates.load(connection, debate.id)
    marked = debates.current_marks(connection, debate.id)
    exported = Investigation(
        stored, results_of(connection, debate.id), marked, installed_embedder()
    ).to_file()
    return debate.id if debate.to_file() in (stored.to_file(), exported) else None


def _free_id(connection: Connection, wanted: str, otherwise: str) -> str:
    base = wanted or otherwise
    ids = (base if n == 1 else f"{base}-{n}" for n in count(1))
    return next(id_ for id_ in ids if not debates.is_stored(connection, id_))


def original_names(store: Store, debate_id: str) -> dict[str, str]:
    """The names of the files that a debate was read from, by their SHA-256."""
    query = select(originals.c.sha256, originals.c.name).join(debate_originals)
    with store.read() as connection:
        return {
            hash_: name
            for hash_, name in connection.execute(query.where(debate_originals.c.debate_id == debate_id))
        }


def original_data(store: Store, hash_: str) -> bytes:
    with store.read() as connection:
        return bytes(
            connection.execute(select(originals.c.data).where(originals.c.sha256 == hash_)).scalar_one()
        )
