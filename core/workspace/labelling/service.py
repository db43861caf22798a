"""The use cases of labelling: queues, labels, adjudication, agreement and import."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple

from risktrace.core.importers import SourceFile
from risktrace.core.labelling.checking import checked
from risktrace.core.labelling.files import read_labels
from risktrace.core.labelling.labels import ANSWERS_FORM, ItemLabels, Label, person
from risktrace.core.labelling.queues import Queue, QueueSpec
from risktrace.core.workspace import judgements, labels, roles
from risktrace.core.workspace.collections.scanning import Scanning
from risktrace.core.workspace.labelling import drawing
from risktrace.core.workspace.labelling.sessions import Item, LabellingSession, item_of
from risktrace.core.workspace.library import debates
from risktrace.core.workspace.library.investigations import investigation
from risktrace.db import debates as debate_rows
from risktrace.db import labels as label_rows
from risktrace.db import queues as queue_rows
from risktrace.db import saved
from risktrace.db.listing import Filter, Order
from risktrace.db.store import GENERAL, Connection, Store
from risktrace.errors import InputError

if TYPE_CHECKING:
    from risktrace.core.labelling.machines import Comparison, MachineAgreement

_LABELS_PER_TRANSACTION = 200
_LONGEST_NAME = 100


class LabelImport(NamedTuple):
    read: int
    added: int
    errors: list[str]
    """Why each refused row was refused."""


class Labelling:
    def __init__(self, store: Store) -> None:
        self._store = store

    def queues(self) -> dict[str, Queue]:
        """By name, the newest first."""
        with self._store.read() as connection:
            stored = map(Queue.model_validate, queue_rows.newest_first(connection))
        return {queue.recipe.name: queue for queue in stored}

    def queue(self, name: str) -> Queue:
        known = self.queues()
        if name not in known:
            raise InputError(f"There is no queue {name!r}. Stored: {', '.join(known) or 'none'}.")
        return known[name]

    @roles.needs("change")
    def create_queue(self, spec: QueueSpec, among: Collection[str] | None = None) -> Queue:
        """Of the disputed debates. `among` limits it to those with these ids. It first scans what it must."""
        wanted = Filter(ids=None if among is None else tuple(among), study=spec.study)
        Scanning(self._store).run(wanted)
        with self._store.read() as connection:
            queue = drawing.disputed(connection, spec, wanted)
        return self._keep(queue)

    @roles.needs("change")
    def queue_selection(self, spec: QueueSpec, wanted: Filter, order: Order) -> Queue:
        """Of a list's first debates."""
        Scanning(self._store).run(wanted)
        with self._store.read() as connection:
            queue = drawing.picked(connection, spec, wanted, order)
        return self._keep(queue)

    def _keep(self, queue: Queue) -> Queue:
        spec = queue.recipe
        with self._store.write() as connection:
            if not queue_rows.add(connection, spec.name, queue.model_dump(mode="json")):
                raise InputError(f"There is already a queue {spec.name!r}, and a queue never changes.")
        return queue

    @roles.needs("label")
    def session(self, queue: Queue, labeller: str) -> LabellingSession:
        return LabellingSession(self._store, queue, labeller, self.add)

    def history(self, items: Collection[str] | None = None) -> list[Label]:
        with self._store.read() as connection:
            return labels.history(connection, items)

    def of_item(self, item: str) -> ItemLabels:
        with self._store.read() as connection:
            return labels.current(connection, [item])[item]

    def item(self, queue: Queue, debate_id: str) -> Item:
        return item_of(self._store, queue, debate_id)

    def conflicts(self, queue: Queue) -> dict[str, ItemLabels]:
        """The queue's stored debates on which labellers differ, whether adjudicated or not.

        A labeller gets only those that they may settle, and can no longer be asked to label.
        """
        with self._store.read() as connection:
            given = labels.current(connection, list(queue.items), queue.form)
            stored = queue_rows.stored_debates(connection, list(given))
        differing = {item: given[item] for item in queue.items if item in stored and given[item].conflicts}
        if not (who := roles.account()) or roles.may("read"):
            return differing
        return {
            id_: item
            for id_, item in differing.items()
            if person(who.name) not in item.labels and len(item.labels) >= queue.recipe.labels_needed
        }

    @roles.needs("read")
    def machine_agreement(self, items: Collection[str] | None = None) -> "list[MachineAgreement]":
        """Of each reader and judge with the settled labels, over these debates or all."""
        from risktrace.core.judges.texts import texts_of
        from risktrace.core.labelling.machines import comparisons, machine_agreement

        compared: list[Comparison] = []
        with self._store.read() as connection:
            settled = {id_: item for id_, item in labels.current(connection, items).items() if item.settling}
            for id_ in (id_ for id_ in settled if debate_rows.revisions(connection, [id_])):
                read = investigation(connection, id_)
                keys = [answer.key for answer in texts_of(read.unmarked, turns=False).values()]
                by_judge = judgements.read(connection, keys).items()
                judged = {judge: each for judge, by_text in by_judge for each in by_text.values()}
                compared += comparisons(read, settled[id_], judged)
        return machine_agreement(compared)

    @roles.needs("label")
    def add(self, entries: Sequence[Label]) -> int:
        """Returns how many were new. By then they are on disk."""
        added = 0
        for start in range(0, len(entries), _LABELS_PER_TRANSACTION):
            batch = entries[start : start + _LABELS_PER_TRANSACTION]
            items = {entry.item for entry in batch}
            # An import holds many debates at once too, and two who do must not wait for each other.
            with self._store.write(*items, *[GENERAL] * (len(items) > 1)) as connection:
                _check_author(connection, batch)
                labelled = [item for item in sorted(items) if debates.is_stored(connection, item)]
                before = {item: labels.as_marks(connection, item) for item in labelled}
                added += label_rows.add(connection, [entry.model_dump(mode="json") for entry in batch])
                for item in labelled:
                    if labels.as_marks(connection, item) != before[item]:
                        debates.touch(connection, debates.load(connection, item))
                        debate_rows.revise_branches(connection, item)
        return added

    @roles.needs("administer")
    def import_file(self, file: SourceFile) -> LabelImport:
        entries, errors = read_labels(file)
        queues, usable = self.queues(), []
        with self._store.read() as connection:
            for entry in entries:
                debate = (
                    debates.load(connection, entry.item)
                    if debates.is_stored(connection, entry.item)
                    else None
                )
                try:
                    usable.append(checked(entry, debate, queues))
                except InputError as error:
                    errors.append(str(error))
        return LabelImport(len(entries), self.add(usable), errors)

    def labeller_name(self, email: str, name: str) -> str:
        """An account keeps the name that it first came with, and no two accounts have the same."""
        email = email.casefold()
        with self._store.read() as connection:
            known = saved.one(connection, "labeller", email)
        if known:
            return str(known)
        with self._store.write() as connection:
            taken = set(map(person, saved.everything(connection, "labeller").values()))
            name = " ".join(name.split())[:_LONGEST_NAME]
            name = name if name and "@" not in name and person(name) not in taken else email
            saved.put(connection, "labeller", email, name)
        return name


def _check_author(connection: Connection, entries: Sequence[Label]) -> None:
    """Raises `ForbiddenError`."""
    if not (who := roles.account()):
        return
    for entry in entries:
        if person(entry.labeller) != person(who.name):
            roles.require("administer")
        if entry.action != "final":
            continue
        # A label that was withdrawn counts too, or withdrawing it would be the way round.
        history = [
            each for each in (*labels.history(connection, [entry.item]), *entries) if each.item == entry.item
        ]
        if any(each.action == "label" and person(each.labeller) == person(who.name) for each in history):
            roles.require("settle_own")
        item = labels.current(connection, [entry.item], None if entry.form == ANSWERS_FORM else entry.form)[
            entry.item
        ]
        if not item.conflicts or (item.final and person(item.final.labeller) != person(who.name)):
            roles.require("change")
