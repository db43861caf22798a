"""Importing debates, and the mappings and original files that go with them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from risktrace.core.debate.editing import Edit
from risktrace.core.importers import FieldMapping, ParsedDebate, Problem
from risktrace.core.importers.chunks import Original, chunks_of, name_of, opened
from risktrace.core.importers.folders import list_files
from risktrace.core.workspace.library.file_versions import origin_of
from risktrace.core.workspace.library.import_writer import Imported, ImportWriter, describe, latest
from risktrace.core.workspace.roles import needs
from risktrace.db import originals, saved
from risktrace.db.store import Store
from risktrace.errors import InputError


class ImportResult(NamedTuple):
    imported: list[Imported]
    problems: list[Problem]
    passed_over: list[str]
    """What lay in a folder and is no log."""


@dataclass
class Intake:
    """How one import reads and stores whatever it is given."""

    writer: ImportWriter
    mapping: FieldMapping | None = None
    query: str | None = None
    """For the debates that have none."""
    preview: bool = False
    progress: Callable[[int], object] = lambda debates: None
    """Is told how many more debates have been read."""

    def read_paths(self, paths: Sequence[Path]) -> ImportResult:
        """Files and folders."""
        listing = list_files(paths)
        self.writer.origins |= {name_of(path): origin_of(path, root) for path, root in listing.files.items()}
        result = self.read(opened(path, self.mapping) for path in listing.files)
        for path in () if listing.files else paths:
            result.problems.append(Problem(file=name_of(path), message="This folder holds no log."))
        return result._replace(passed_over=list(map(name_of, listing.passed_over)))

    def read(self, given: Iterable[Original | Problem], fruitful: set[str] | None = None) -> ImportResult:
        """`fruitful` gains the names of the files that held a debate."""
        imported, problems = list[Imported](), list[Problem]()
        for files, batch in chunks_of(given, self.mapping):
            problems += batch.problems
            lacking = (n for n, each in enumerate(batch.parsed) if self.query and not each.debate.query)
            edits = dict.fromkeys(lacking, Edit(query=self.query))
            imported += (
                map(describe, batch.parsed) if self.preview else self.writer.save(files, batch.parsed, edits)
            )
            if fruitful is not None:
                fruitful.update(name for each in batch.parsed for name in each.files)
            self.progress(len(batch.parsed))
        return ImportResult(latest(imported), problems, [])


class Imports:
    def __init__(self, store: Store) -> None:
        self._store = store

    @needs("change")
    def intake(self, collection: str | None = None) -> Intake:
        return Intake(ImportWriter(self._store, collection))

    def import_files(self, paths: Sequence[Path], *, collection: str | None = None) -> ImportResult:
        return self.intake(collection).read_paths(paths)

    @needs("change")
    def save(
        self,
        files: Sequence[Original],
        parsed: Sequence[ParsedDebate],
        edits: Mapping[int, Edit] | None = None,
        collection: str | None = None,
    ) -> list[Imported]:
        """Store what was read from these files. `edits` go by position in `parsed`."""
        return ImportWriter(self._store, collection).save(files, parsed, edits or {})

    def mappings(self) -> dict[str, FieldMapping]:
        with self._store.read() as connection:
            kept = saved.everything(connection, "mapping")
        return {name: FieldMapping.model_validate(fields) for name, fields in kept.items()}

    def mapping(
        self, name: str | None, fields: Mapping[str, str], speakers: Sequence[str]
    ) -> FieldMapping | None:
        """The mapping that is saved under `name`, with these fields and speakers in place of its own."""
        known = self.mappings()
        if name and name not in known:
            raise InputError(f"No mapping is saved as {name!r}. Saved: {', '.join(known) or 'none'}.")
        if unknown := fields.keys() - FieldMapping().paths.keys():
            raise InputError(f"{min(unknown)!r} is not one of {', '.join(FieldMapping().paths)}.")
        changes = {**fields, **({"speakers": tuple(speakers)} if speakers else {})}
        return (known[name] if name else FieldMapping()).replace(**changes) if name or changes else None

    @needs("change")
    def save_mapping(self, name: str, mapping: FieldMapping) -> None:
        with self._store.write() as connection:
            saved.put(connection, "mapping", name, mapping.model_dump(exclude_none=True))

    def original_names(self, debate_id: str) -> dict[str, str]:
        """The names of the files that a debate was read from, by their SHA-256."""
        with self._store.read() as connection:
            return originals.names(connection, debate_id)

    def original_data(self, hash_: str) -> bytes:
        with self._store.read() as connection:
            return b"".join(originals.parts_of(connection, hash_))
