"""Reading the stored labels, inside a caller's transaction."""

from collections import defaultdict
from collections.abc import Collection
from typing import get_args

from risktrace.core.analysis.marks import PRECAUTIONS_KEPT, REFERENCE
from risktrace.core.debate import VERDICT, Policy
from risktrace.core.labelling.labels import ItemLabels, Label, by_item
from risktrace.db import labels as label_rows
from risktrace.db.store import Connection


def history(connection: Connection, items: Collection[str] | None = None) -> list[Label]:
    """In order of time, since an import can bring entries that are older than the stored ones."""
    entries = map(Label.model_validate, label_rows.contents(connection, items))
    return sorted(entries, key=lambda entry: entry.time)


def current(
    connection: Connection, items: Collection[str] | None = None, own_form: str | None = None
) -> defaultdict[str, ItemLabels]:
    """What the history comes to, by item."""
    return defaultdict(ItemLabels, by_item(history(connection, items), own_form))


def as_marks(connection: Connection, debate_id: str) -> dict[str, str]:
    """What labellers have settled about a debate, in the form of an analyst's marks."""
    if not label_rows.exist(connection, debate_id):
        return {}
    given = current(connection, [debate_id])[debate_id]
    policy, kept = given.settled("label"), given.settled("mitigation_kept")
    marks = {VERDICT: str(policy)} if policy in get_args(Policy) else {}
    marks |= {REFERENCE: str(right)} if (right := given.settled("reference")) else {}
    return marks if kept is None else marks | {PRECAUTIONS_KEPT: "yes" if kept else "no"}
