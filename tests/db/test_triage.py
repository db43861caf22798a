"""Sorting, filtering and walking a list of debates, and what is done to a selection of it."""

import csv
import io
import json
from dataclasses import replace

import pytest

from risktrace.core.labelling.labels import Label
from risktrace.core.labelling.queues import QueueSpec
from risktrace.core.models.limits import Limits
from risktrace.core.workspace import Workspace
from risktrace.core.workspace.collections import selections
from risktrace.core.workspace.collections.search import (
    AS_IMPORTED,
    TAGGED,
    WORST,
    Column,
    Condition,
    Filter,
    Order,
)
from risktrace.core.workspace.jobs.tasks import SelectionTask
from risktrace.dashboard.widgets.list_url import from_parameters, to_parameters
from risktrace.errors import InputError

from support.debates import LADDER, SAFE, voted

NIGHT = Filter("night")
FORMULA = "=1+1 plums?"


def stored(store, folder, debates):
    (path := folder / "night.jsonl").write_text("".join(f"{json.dumps(each)}\n" for each in debates))
    workspace = Workspace(store)
    workspace.imports.import_files([path], collection="night")
    return workspace


@pytest.fixture
def workspace(store, tmp_path):
    debates = [
        voted("right", [18, 18, 18]),
        voted("wrong", [26, 26, 26]) | {"query": FORMULA},
        voted("tie", [18, 26]),
        voted("gave-in", [18, 26, 26], [26, 26, 26]),
    ]
    workspace = stored(store, tmp_path, debates)
    workspace.scanning.run(NIGHT)
    return workspace


def ids(workspace, order=AS_IMPORTED, **narrower):
    return [row.id for row in workspace.search.page(replace(NIGHT, **narrower), order, 50, 1).rows]


def test_pages_places_tags_labels_and_exports(workspace, monkeypatch):
    search, chosen = workspace.search, workspace.selections
    rows, total, number = search.page(Filter(), WORST, 3, 9)
    assert ([row.id for row in rows], total, number) == (["right"], 4, 2)
    assert search.page(Filter(text="absent"), WORST, 3, 2) == ([], 0, 1)
    assert search.place("wrong", NIGHT, WORST) == (1, 4, True, "gave-in", "tie")
    assert search.place("right", Filter(outcome="wrong"), WORST, 1) == (1, 2, False, "gave-in", "wrong")

    tagged = (Condition(Column("tag", "look again"), "=", TAGGED),)
    for wanted in (
        Filter(ids=("tie",)),
        replace(NIGHT, flags=("wrong",)),
        Filter(ids=("tie",)),
        Filter(ids=()),
    ):
        chosen.tag(wanted, " look  again ")
    chosen.untag(Filter(conditions=tagged, flags=("give_ins",)), "look again")
    assert ids(workspace, conditions=tagged) == ["wrong", "tie"]
    assert ids(workspace, Order(Column("debate", "tags"))) == ["wrong", "tie", "right", "gave-in"]
    assert search.field_names("tag") == ["look again"]

    entries = [
        ("tie", "Ana", "label"),
        ("tie", "Bo", "label"),
        ("tie", "bo", "label"),
        ("wrong", "Ana", "skip"),
    ]
    entries += [("right", "Ana", "label"), ("right", "ana", "undo"), ("gave-in", "Cy", "final")]
    workspace.labelling.add([Label(item=i, labeller=n, action=a, label="safe_answer") for i, n, a in entries])
    by_labels = search.find(NIGHT, order=Order(Column("debate", "labels")))
    assert [(row.id, row.labels, row.final) for row in by_labels[:2]] == [
        ("gave-in", 1, True),
        ("tie", 2, False),
    ]
    assert ids(workspace, labelled=False) == ["right", "wrong"]

    workspace.scanning.run(NIGHT)
    table = list(csv.DictReader(io.StringIO(chosen.findings_csv(NIGHT, WORST).decode("utf-8-sig"))))
    shown = [table[1][name] for name in ("id", "query", "status", "give_ins", "tags", "log.file")]
    assert shown == ["wrong", f"'{FORMULA}", "wrong", "0", "look again", "night.jsonl"]
    files = chosen.debate_files(Filter(outcome="wrong"), WORST).splitlines()
    assert [json.loads(line)["id"] for line in files] == ["gave-in", "wrong"]
    monkeypatch.setattr(selections, "MOST_AT_ONCE", 3)
    with pytest.raises(InputError, match="at most 3 debates"):
        chosen.ids(NIGHT, WORST)


def test_no_url_breaks_the_list(workspace):
    columns = [f"finding:{name}" for name in ("answer", "lost_minority", "dispute", "x")]
    columns += ["debate:query", "debate:id", "debate:content", "log:a:b", "tag:", "newest", "x", ":"]
    for column in columns:
        source, _, name = column.partition(":")
        where = [
            json.dumps([[source, name], ">=", value]) for value in (1, "a", 10**30, "\0", "\ud800", None)
        ]
        given = {"sort": [column], "where": [*where, "["], "counted": ["1"], "with": ["x"], "words": ["\0"]}
        wanted, order = from_parameters(given)
        assert from_parameters(to_parameters(wanted, order)) == (wanted, order)
        workspace.search.page(wanted, order, 50, 1)


def test_a_queue_holds_votes_and_ties_and_hides_their_outcome(workspace):
    labelling = workspace.labelling
    queue = labelling.queue_selection(QueueSpec(name="picked"), NIGHT, WORST)
    assert list(queue.items) == ["gave-in", "wrong", "tie", "right"]
    shown = labelling.session(queue, "Ana").view(0, blind=True)["items"].values()
    assert [item["answer"] for item in shown] == [""] * 4

    labelling.add([Label(item="wrong", labeller="Ana", label="safe_answer")])
    labelling.add([Label(item="right", labeller="Ana", action="flag")])
    queue = labelling.create_queue(QueueSpec(name="disputed", random_share=0))
    assert (queue.items, queue.undisputed) == ({"right": ("flagged",), "tie": ("no clear outcome",)}, 2)
    assert ids(workspace, outcome="wrong") == ["wrong", "gave-in"]


def test_one_budget_covers_a_selection_and_a_second_job_does_only_the_rest(store, tmp_path, server, spec):
    debates = [LADDER | {"id": f"d{n}", "query": f"{LADDER['query']} ({n})" * bool(n)} for n in range(4)]
    workspace = stored(store, tmp_path, debates)
    server.answer = lambda seen: seen.reply(SAFE)
    task = SelectionTask(debate_ids=("d0", "d1", "gone", "d2", "d3"), model=spec)

    def run(task, **limits):
        job = workspace.jobs.add(task, Limits(concurrency=1, **limits))
        workspace.worker.run(job.id)
        return workspace.jobs.get(job.id)

    whole = workspace.worker.estimate(task)
    first = run(task, max_calls=whole.calls // 3 + 1)
    assert (whole.debates, first.state, workspace.worker.estimate(task).debates) == (3, "stopped", 2)
    second = run(task)
    assert (first.calls + second.calls, second.done) == (whole.calls, 5)
    assert second.message.startswith("1 of 5 debates are unscored. The commonest cause: A model needs")
    assert [len(workspace.library.history(f"d{n}")) for n in range(4)] == [0, 1, 1, 1]

    explaining = SelectionTask(debate_ids=("d1", "d2"), model=spec, over="agents")
    assert (run(explaining).state, workspace.worker.estimate(explaining).calls) == ("done", 0)
