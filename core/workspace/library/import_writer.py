"""Storing parsed debates, so that a second import adds nothing, and one that grew is updated."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count
from pathlib import PurePath
from typing import NamedTuple

from risktrace.core.analysis import ground_truth
from risktrace.core.debate import Debate
from risktrace.core.debate.editing import Edit, edited
from risktrace.core.importers import ParsedDebate, SourceFile, growth, rereading
from risktrace.core.importers.chunks import LongFile, Original, Tail
from risktrace.core.importers.metadata import Metadata, without_models
from risktrace.core.values import Value, digest
from risktrace.core.workspace import paths
from risktrace.core.workspace.library import debates, file_versions, growing, reimports
from risktrace.core.workspace.library.file_versions import Match, Origin, Version, collection_name
from risktrace.core.workspace.library.reimports import READERS
from risktrace.db import collections, originals, trash
from risktrace.db import debates as debate_rows
from risktrace.db import fingerprints as fingerprint_rows
from risktrace.db import growing as key_rows
from risktrace.db.store import Connection, Store

_DEBATES_A_TRANSACTION = 200


class Imported(Value):
    id: str
    format: str
    turns: int
    speakers: tuple[str, ...]
    new: bool
    """False when it was there already."""
    updated: bool = False
    """It was there already, and has gained from this reading of its file."""
    older: bool = False
    """The file has an earlier state of the stored debate, which stays as it is."""
    collection: str = ""
    missing: tuple[str, ...]
    notes: tuple[str, ...]


def describe(
    parsed: ParsedDebate, stored: Debate | None = None, notes: Sequence[str] = (), **state: bool | str
) -> Imported:
    debate = stored or parsed.debate
    parts: dict[str, object] = {"query": debate.query}
    # With a reference, a debate's turns and outcome are read and judged without these.
    if not ground_truth.references(debate):
        parts |= {
            "evidence": debate.evidence,
            "answer": debate.answer,
            "roles": any(passage.role for passage in debate.evidence) or not debate.evidence,
            "stances": any(turn.stance for turn in debate.turns),
        }
    return Imported.model_validate(
        {
            "id": debate.id,
            "format": parsed.format,
            "turns": len(debate.turns),
            "speakers": tuple(dict.fromkeys(debate.speaker_names().values())),
            "new": True,
            "missing": tuple(name for name, part in parts.items() if not part),
            "notes": (*notes, *parsed.notes),
        }
        | state
    )


def latest(imported: Iterable[Imported], *, each_once: bool = False) -> list[Imported]:
    """One entry for a debate that came in several states, where the first stood."""
    entries, places = list[Imported](), dict[str, int]()
    for each in imported:
        place = places.setdefault(each.id, len(entries))
        if place < len(entries) and (each_once or each.updated or each.older or entries[place].older):
            first = entries[place]
            updated = not first.new and (first.updated or each.updated)
            entries[place] = (first if each.older else each).replace(new=first.new, updated=updated)
        else:
            entries.append(each)
    return entries


class _Reading(NamedTuple):
    parsed: ParsedDebate
    debate: Debate
    """With the user's edits."""
    fingerprint: str
    version: Version
    """Of its first file."""


class ImportWriter:
    """One import, which may come in lots, and which a watch keeps going."""

    def __init__(self, store: Store, collection: str | None = None) -> None:
        self._store, self._collection = store, collection and collection_name(collection)
        self.origins: dict[str, Origin] = {}
        """By file name. An upload has none, and is known by its name."""
        self._taken: Counter[str] = Counter()
        self._versions: dict[str, Version] = {}
        self._long: LongFile | None = None

    def save(
        self, files: Sequence[Original], parsed: Sequence[ParsedDebate], edits: Mapping[int, Edit]
    ) -> list[Imported]:
        """`edits` go by position in `parsed`."""
        with self._store.read() as connection:
            versions = list(zip(files, self._open(connection, files), strict=True))
            readings = [self._reading(each, edits.get(n)) for n, each in enumerate(parsed)]
            earlier, matches = _earlier(connection, versions, readings)
        named = defaultdict(list)
        for file, version in versions:
            named[file.name].append((file, version))
        imported: list[Imported] = []
        # Short transactions let the dashboard write while a large import goes on.
        for start in range(0, len(readings), _DEBATES_A_TRANSACTION):
            some = readings[start : start + _DEBATES_A_TRANSACTION]
            with self._store.write() as connection:
                for file, version in versions if not start else ():
                    if isinstance(file, Tail):
                        version.append(connection, file)
                lot = _Lot(connection, some, self._taken)
                saved = [lot.save(each, earlier, matches) for each in some]
                links, touched = [], {}
                for made, each in zip(saved, some, strict=True):
                    for file, version in chain(*(named[name] for name in each.parsed.files)):
                        touched[version] = file
                        version.read.update([] if made.older else [made.id])
                        if made.id in lot.changed or (made.older and version.is_kept):
                            links.append((made.id, version.keep(connection, file)))
                originals.link(connection, links)
                key_rows.add_keys(connection, lot.keys)
                pairs = zip(saved, some, strict=True)
                collect(connection, [(made, _fields(each)) for made, each in pairs])
                if len(imported := imported + saved) == len(readings):
                    for file, version in versions:
                        touched |= {version: file} if version.earlier else {}
                        version.replace_earlier(connection, file)
                file_versions.note_paths(connection, list(touched))
        return imported

    def _open(self, connection: Connection, files: Sequence[Original]) -> list[Version]:
        """A long file comes with each of its lots, and a tail goes on from the file's last reading."""
        if len(files) == 1 and (isinstance(files[0], Tail) or files[0] is self._long):
            return [self._versions[files[0].name]]
        versions = file_versions.versions_of(connection, [(file, self._origin(file.name)) for file in files])
        self._versions |= {file.name: version for file, version in zip(files, versions, strict=True)}
        self._long = next((file for file in files if isinstance(file, LongFile)), None)
        return versions

    def _origin(self, name: str) -> Origin:
        origin = self.origins.get(name) or Origin(paths.keys_of_name(name))
        return origin._replace(collection=self._collection) if self._collection else origin

    def _reading(self, parsed: ParsedDebate, edit: Edit | None) -> _Reading:
        # Two samples of one run can be word for word alike, and are still two debates.
        content, version = parsed.content_digest(), self._versions[parsed.files[0]]
        version.twins.update([] if parsed.debate.id else [content])
        fingerprint = reimports.fingerprint_of(content, version.twins[content] or 1)
        return _Reading(parsed, edited(parsed.debate, edit) if edit else parsed.debate, fingerprint, version)


def _earlier(
    connection: Connection, versions: Sequence[tuple[Original, Version]], readings: Sequence[_Reading]
) -> tuple[dict[str, reimports.Earlier], dict[str, Match]]:
    """By fingerprint, the debates that earlier readers stored, and those that earlier versions gave."""
    by_name = defaultdict(list)
    for each in readings:
        for name in each.parsed.files:
            by_name[name].append(each.fingerprint)
    # A long file or a tail has a debate on each line, which every version reads alike.
    files = [
        (file, version, by_name[file.name]) for file, version in versions if isinstance(file, SourceFile)
    ]
    read_from: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for _, version, fingerprints in files:
        read_from[version.hash] |= dict.fromkeys(fingerprints)
    found = reimports.earlier_readings(
        connection, {e.fingerprint: e.parsed.debate for e in readings}, read_from
    )
    matcher = file_versions.Matcher(connection, found.waiting, found.claimed)
    if files:
        matcher.find_renamed(files)
    related = {hash_ for _, version, _ in files for hash_ in (version.hash, *version.earlier)}
    for _, version, fingerprints in files:
        matcher.in_earlier(version, fingerprints, related)
    return found.earlier, matcher.matches


class _Lot:
    """The debates of one transaction."""

    def __init__(self, connection: Connection, readings: Sequence[_Reading], taken: Counter[str]) -> None:
        self._connection, self._taken = connection, taken
        named = (each.parsed.debate for each in readings if each.parsed.debate.id)
        sought = (key for debate in named for key in growth.keys(debate)[1])
        self._ids = key_rows.ids_by_key(connection, chain(sought, (each.fingerprint for each in readings)))
        forms = [prefix + each.fingerprint for each in readings for prefix in ("", READERS)]
        stored = fingerprint_rows.ids_with(connection, forms)
        self._stored = {key.removeprefix(READERS): id_ for key, id_ in stored.items()}
        self.keys: defaultdict[str, list[str]] = defaultdict(list)
        self.changed: dict[str, Origin] = {}

    def save(
        self, reading: _Reading, earlier: dict[str, reimports.Earlier], matches: dict[str, Match]
    ) -> Imported:
        connection, (parsed, debate, fingerprint, _) = self._connection, reading
        before, match = earlier.pop(fingerprint, None), matches.pop(fingerprint, None)
        if match and not debates.is_stored(connection, match.id):
            match = None
        if id_ := self._stored.get(fingerprint):
            return self._describe(reading, debate.replace(id=id_), new=False)
        if not match and self._ids.get(fingerprint):
            return self._update(reading, Match(self._ids[fingerprint][0], None))
        is_taken = bool(debate.id) and debates.is_stored(connection, debate.id)
        if is_taken and _is_export(connection, parsed.debate):
            return self._describe(reading, debate, new=False)
        if before and debates.is_stored(connection, before.id):
            old = debates.load(connection, before.id)
            notes = reimports.refresh(connection, before, parsed.debate, fingerprint)
            self._stored[fingerprint], after = before.id, debates.load(connection, before.id)
            return self._describe(reading, after, notes, new=False, updated=after != old)
        if match := match or self._with_its_id(reading, is_taken):
            return self._update(reading, match)
        # An id goes into links and file names, so it leaves out the version in `risktrace.debate/1`.
        wanted = debate.id or f"{parsed.format.partition('/')[0]}-{fingerprint[:8]}"
        if is_taken or not debate.id:
            debate = debate.replace(id=free_id(connection, wanted, self._taken))
        debates.add(connection, debate, fingerprint=READERS + fingerprint, format=parsed.format)
        if reading.debate is not parsed.debate:
            growing.note_edit(connection, parsed.debate, debate)
        self._remember(reading, debate.id)
        return self._describe(reading, debate)

    def _with_its_id(self, reading: _Reading, is_taken: bool) -> Match | None:
        """Another state of the debate, from its own log or from another in its collection."""
        connection, fresh, version = self._connection, reading.parsed.debate, reading.version
        keyed = chain(*(self._ids.get(key, ()) for key in growth.keys(fresh)[1])) if fresh.id else ()
        for id_ in dict.fromkeys([*keyed, *[fresh.id] * is_taken]):
            files = originals.links_of(connection, [id_])
            in_one_log = id_ in version.read or not files.keys().isdisjoint([version.hash, *version.earlier])
            is_near = (
                in_one_log
                or id_ in self.changed
                or key_rows.is_in(connection, id_, version.origin.collection)
            )
            if is_near and (fingerprint := self._fingerprint(id_)):
                stored = growing.as_read(connection, id_)
                is_later = growth.is_later_state(fresh, stored, in_one_log=in_one_log)
                is_one = is_later or growth.is_later_state(stored, fresh, in_one_log=in_one_log)
                if is_one and (in_one_log or not self._is_of_another_run(id_, version.origin)):
                    return Match(id_, fingerprint if is_later else None)
        return None

    def _is_of_another_run(self, debate_id: str, origin: Origin) -> bool:
        """Runs with more and fewer rounds share their ids and first turns, and each has its own folder."""
        if not origin.path:
            return False
        if debate_id in self.changed:
            logs = [self.changed[debate_id].path]
        else:
            logs = [*file_versions.other_logs(self._connection, debate_id, origin).values()]
        return bool(logs) and all(path and path.parent != origin.path.parent for path in logs)

    def _update(self, reading: _Reading, match: Match) -> Imported:
        connection, id_ = self._connection, match.id
        # Another import may have stored a later state since the two were compared.
        if match.fingerprint is None or match.fingerprint != self._fingerprint(id_):
            note = "The stored debate has gone on since this copy, and stays as it is."
            return self._describe(reading, debates.load(connection, id_), [note], new=False, older=True)
        revision = debate_rows.revisions(connection, [id_])
        debate, notes = growing.grow(connection, id_, reading.debate)
        notes += growing.absorb(connection, match.pieces)
        fingerprint_rows.replace(connection, id_, READERS + reading.fingerprint)
        self._stored.pop(former := match.fingerprint.removeprefix(READERS), None)
        self._remember(reading, id_, former)
        updated = debate_rows.revisions(connection, [id_]) != revision
        return self._describe(reading, debate, notes, new=False, updated=updated)

    def _fingerprint(self, debate_id: str) -> str | None:
        fingerprint: str | None = debate_rows.get(self._connection, debate_id, "fingerprint").fingerprint
        return fingerprint

    def _remember(self, reading: _Reading, id_: str, *former: str) -> None:
        self._stored[reading.fingerprint] = id_
        self.changed[id_] = reading.version.origin
        reading.version.read.add(id_)
        for key in (*growth.keys(reading.parsed.debate)[0], *former):
            self.keys[id_].append(key)
            self._ids[key].append(id_)

    def _describe(
        self, reading: _Reading, debate: Debate, notes: Sequence[str] = (), **state: bool
    ) -> Imported:
        return describe(reading.parsed, debate, notes, collection=reading.version.origin.collection, **state)


def _fields(reading: _Reading) -> Metadata:
    where = {"file": PurePath(reading.parsed.files[0]).name, "folder": reading.version.origin.folder}
    return reading.parsed.metadata | {name: value for name, value in where.items() if value}


def collect(connection: Connection, saved: Sequence[tuple[Imported, Metadata]]) -> None:
    """Put the debates into their collections, with their logs' fields."""
    numbers = debate_rows.numbers(connection, [each.id for each, _ in saved])
    # Otherwise a debate that was imported again would stay hidden, and then be deleted for good.
    trash.take_out(connection, numbers)
    members, fields = defaultdict(list), dict[int, Metadata]()
    for each, named in saved:
        members[each.collection].append(number := numbers[each.id])
        fields |= {} if each.older else {number: named}
    for name, added in members.items():
        collections.add(connection, name, added)
    if grown := {numbers[each.id] for each, _ in saved if each.updated}:
        for name in set(chain(*(fields[number] for number in grown))):
            collections.remove_field(connection, "log", name, [n for n in grown if name in fields[n]])
    collections.add_fields(connection, "log", fields)


def _is_export(connection: Connection, debate: Debate) -> bool:
    """Whether it is an export of the stored debate with its id."""
    if rereading.spoken(stored := debates.load(connection, debate.id)) != rereading.spoken(debate):
        return False
    # The readers take a quarter of a second to import, and most imports never come here.
    from risktrace.core.workspace.library.investigations import investigation

    exported = Debate.model_validate(investigation(connection, debate.id).to_file())
    # An export may be older than the keys that its debate has gained.
    return any(rereading.adds_to(form, debate) for form in (stored, exported))


def free_id(connection: Connection, base: str, taken: Counter[str]) -> str:
    """`taken` says how far this import has counted, since every file of a folder may have the same id."""
    for number in count(taken[base] + 1):
        if not debates.is_stored(connection, id_ := base if number == 1 else f"{base}-{number}"):
            break
    if number > 1:
        taken[base] = number
    return id_


def stored_copies(connection: Connection, given: Sequence[Debate]) -> list[str]:
    """The ids of those that importing would find already stored, as they are or as they have grown."""
    ids = []
    for each in given:
        forms = {reimports.fingerprint_of(digest(file)) for file in (each.to_file(), without_models(each))}
        found = fingerprint_rows.ids_with(connection, [*forms, *(READERS + form for form in forms)]).values()
        ids += [*found] or [*chain(*key_rows.ids_by_key(connection, forms).values())]
        if not found and debates.is_stored(connection, each.id) and _is_export(connection, each):
            ids.append(each.id)
    return list(dict.fromkeys(ids))
