"""Deleting from the store, from its files, and from the backups that were made before upgrades."""

import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import chain
from pathlib import Path

from risktrace.core.debate import Debate, Turn
from risktrace.core.importers import growth, open_file
from risktrace.core.importers.chunks import LongFile, read_chunks
from risktrace.core.importers.folders import list_files
from risktrace.core.judges.files import read_rows
from risktrace.core.workspace import paths
from risktrace.core.workspace.deleting import backups, inventory, scrubbing
from risktrace.core.workspace.deleting.rows import KEY_LENGTH, Plan
from risktrace.core.workspace.deleting.values import KINDS, Deletion, Kind, Stored, Wanted
from risktrace.core.workspace.library import debates, growing
from risktrace.core.workspace.library.file_versions import starts_with
from risktrace.core.workspace.library.import_writer import stored_copies
from risktrace.core.workspace.library.sources import Source, is_file, is_path, read
from risktrace.core.workspace.roles import require
from risktrace.db import collections, originals, saved
from risktrace.db import debates as debate_rows
from risktrace.db import jobs as job_rows
from risktrace.db.store import Connection, Store, StoreError
from risktrace.errors import InputError

_WAIT_SECONDS = 3600
_COLLECTION = "collection:"
_RUNNING = {"study": "study", "stress": "stress test"}


class Deleting:
    def __init__(self, store: Store) -> None:
        self._store = store

    def stored(self, kinds: Collection[Kind] = KINDS, words: str = "") -> list[Stored]:
        """All that holds users' text, or only what holds all of the `words`."""
        with self._store.read() as connection:
            return inventory.listing(connection, self._store.backend.backups, kinds, words)

    def delete(self, sources: Collection[Source], *, preview: bool = False) -> Deletion:
        """Each is an id that `stored` lists, a collection, or a path or debate that was read."""
        return self._delete(self._wanted(sources), preview)

    def delete_debates(self, debate_ids: Iterable[str], *, preview: bool = False) -> Deletion:
        """With their branches, and whatever else holds their text. An unknown id stops it all."""
        return self._delete(Wanted(debate_ids=tuple(debate_ids)), preview)

    def is_unfinished(self) -> bool:
        """Whether a deletion has left text in the database's files."""
        return scrubbing.is_owed(self._store)

    def finish(self) -> None:
        """Scrub the store if a deletion could not."""
        with self._store.lock("deleting", _WAIT_SECONDS):
            if self.is_unfinished():
                scrubbing.scrub(self._store)

    def _wanted(self, sources: Collection[Source]) -> Wanted:
        ids, unstored, others = list[str](), list[Debate](), list[tuple[Kind, str]]()
        named, names = list[Path](), list[str]()
        prefixes = {source.partition(":")[0] for source in sources if isinstance(source, str)} - {"debate"}
        listed = {each.id: each.kind for each in self.stored([kind for kind in KINDS if kind in prefixes])}
        with self._store.read() as connection:
            for source in sources:
                if not is_path(source):
                    unstored.append(read(source))
                elif isinstance(source, str) and debate_rows.is_stored(connection, source):
                    ids.append(source)
                elif isinstance(source, str) and source in listed:
                    others.append((listed[source], source.partition(":")[2]))
                elif isinstance(source, str) and source.startswith(_COLLECTION) and not is_file(source):
                    names.append(source.removeprefix(_COLLECTION))
                elif os.path.exists(source) or paths.is_noted(connection, paths.keys_of(source)):  # noqa: PTH110
                    named.append(Path(source))
                else:
                    raise InputError(
                        f"{source} is neither stored nor a file. `risktrace stored` shows the ids, and "
                        "with `--search WORDS` finds text that has no path on record. A collection is "
                        "named as collection:NAME."
                    )
            # A stress test and its collection go together, under either name.
            names += (n for kind, n in others if kind == "stress" and collections.ids_in(connection, n))
            others += (("stress", name) for name in saved.some(connection, "stress", names))
            names = list(dict.fromkeys(names))
            own, shared, traces = _collected(connection, names)
            ids += own
            others += (("file", hash_[:KEY_LENGTH]) for hash_ in traces)
            files = list(filter(is_file, list_files(named).files))
            path_keys = frozenset[str]().union(*map(paths.keys_of, (*named, *files)))
            unstored += _debates_in(files)
            read_from, earlier = _imported_from(connection, files, path_keys)
            # A debate may have grown in its file since it was imported.
            before = {id_: growing.as_read(connection, id_) for id_ in earlier}
            ids += growth.continued({str(n): each for n, each in enumerate(unstored)}, before).values()
            call_keys = frozenset(chain(*paths.stored_from(connection, "call", path_keys).values()))
            going = dict.fromkeys([*ids, *read_from, *stored_copies(connection, unstored)])
        return Wanted(
            debate_ids=tuple(going),
            unstored=tuple(unstored),
            others=tuple(dict.fromkeys(others)),
            earlier=tuple(id_ for id_ in dict.fromkeys(earlier) if id_ not in going),
            collections=tuple(names),
            shared=tuple(id_ for id_ in shared if id_ not in going),
            path_keys=path_keys,
            call_keys=call_keys,
            file_names=frozenset(path.name for path in (*named, *files)),
        )

    def _delete(self, wanted: Wanted, preview: bool) -> Deletion:
        require("delete" if preview else "administer")
        if preview:
            return self._with_backups(wanted, self._plan(wanted).deletion)
        # Two deletions that trimmed one file at once would each put back what the other took out.
        with self._store.lock("deleting", _WAIT_SECONDS):
            plan = self._plan(wanted)
            with self._store.write_alone() as connection:
                plan.apply(connection)
                collections.remove(connection, wanted.collections)
                # A debate's outcome may have come from the labels that have just gone.
                for kind, name in wanted.others:
                    if kind == "labels" and debates.is_stored(connection, name):
                        debates.touch(connection, debates.load(connection, name))
                scrubbing.owe(connection)
            done = self._with_backups(wanted, plan.deletion)
            # A backup may lack a debate, and still have the calls that were made on its file.
            problems = self._clean_backups(
                wanted.replace(debate_ids=tuple(plan.numbers), unstored=(*plan.stored, *wanted.unstored))
            )
            try:
                scrubbing.scrub(self._store)
            except StoreError as error:
                problems.append(
                    f"{error} `risktrace delete` with no name finishes it, as does the next start."
                )
        return done.replace(unfinished=" ".join(problems) or None)

    def _plan(self, wanted: Wanted) -> Plan:
        with self._store.read() as connection:
            for id_ in wanted.debate_ids:
                debate_rows.get(connection, id_, "number")
            for kind, name in wanted.others:
                if kind in _RUNNING and job_rows.active(connection, kind=kind, **{kind: name}):
                    raise InputError(f"The {_RUNNING[kind]} {name!r} is still running. Cancel it first.")
            return Plan(connection, wanted)

    def _clean_backups(self, wanted: Wanted) -> list[str]:
        """Returns a sentence for each that could not be cleaned."""
        problems = []
        for name, path in backups.listed(self._store.backend.backups).items():
            try:
                if ("backup", name) in wanted.others:
                    path.unlink()
                elif version := backups.cleanable_version(path):
                    with backups.opened(path, version) as backup:
                        with backup.write() as connection:
                            Plan(connection, wanted).apply(connection)
                        scrubbing.scrub(backup)
            except (StoreError, OSError) as error:
                problems.append(f"backup:{name} was left as it was. {error}")
        return problems

    def _with_backups(self, wanted: Wanted, deletion: Deletion) -> Deletion:
        """Name the backups that will still hold the text."""
        kept = (
            f"backup:{name}"
            for name, path in backups.listed(self._store.backend.backups).items()
            if ("backup", name) not in wanted.others and not backups.cleanable_version(path)
        )
        only_backups = all(id_.startswith("backup:") for id_ in deletion.deleted) and not (
            wanted.unstored or wanted.path_keys
        )
        return deletion if only_backups else deletion.replace(stays=(*deletion.stays, *kept))


def _collected(connection: Connection, names: list[str]) -> tuple[list[str], list[str], list[str]]:
    """The debates that only these collections have, their others, and received traces that made no debate."""
    ids, traces = list[str](), list[str]()
    for name in names:
        members = collections.ids_in(connection, name)
        received = chain(*paths.stored_from(connection, "file", paths.keys_of_received(name)).values())
        loose = [
            h for h in originals.existing(connection, received) if not originals.debates_from(connection, h)
        ]
        if not (members or loose):
            raise InputError(f"There is no collection {name!r}. `risktrace collections` lists them.")
        ids, traces = ids + members, traces + loose
    outside = collections.ids_outside(connection, names) if names else set()
    return [id_ for id_ in ids if id_ not in outside], [id_ for id_ in ids if id_ in outside], traces


def _imported_from(
    connection: Connection, files: list[Path], path_keys: frozenset[str]
) -> tuple[list[str], list[str]]:
    """The ids of the debates that these paths gave, and of those from versions that they no longer hold."""
    if not path_keys:
        return [], []
    members, earlier = originals.debates_by_file(connection), list[str]()
    present = {key: path for path in files for key in paths.keys_of(path)}
    current = dict.fromkeys(map(paths.content_hash, files))
    for key, hashes in paths.stored_from(connection, "file", path_keys).items():
        versions, path = [hash_ for hash_ in hashes if members[hash_]], present.get(key)
        for hash_ in (hash_ for hash_ in versions if hash_ not in current):
            # A path is often reused for every run, and naming it must not wipe them all.
            file = path and LongFile(str(path), path, path.stat().st_size)
            if starts_with(connection, file, hash_) if file else len(versions) == 1:
                current[hash_] = None
            else:
                earlier += members[hash_]
    return [id_ for hash_ in current for id_ in members[hash_]], earlier


def _debates_in(files: list[Path]) -> list[Debate]:
    """Their debates, and each row that a judge would score as a debate of one turn."""
    held = [each.debate for _, batch in read_chunks(files, None) for each in batch.parsed]
    for path in files:
        with suppress(InputError):
            items = (row.item for row in read_rows(open_file(path)) if row.item)
            held += [
                Debate(query=i.prompt, turns=(Turn(speaker="response", text=i.response),)) for i in items
            ]
    return held
