"""Queues over debates about a short answer, and over the questions of a queue's owner."""

import json

import pytest

from risktrace.core.importers import SourceFile
from risktrace.core.labelling.files import read_labels, to_csv, to_json_lines
from risktrace.core.labelling.forms import own_questions
from risktrace.core.labelling.queues import Queue, QueueSpec
from risktrace.core.workspace import Workspace
from risktrace.core.workspace.collections.search import NEWEST, Filter
from risktrace.errors import InputError

from support.debates import sums

RIGHT = {"reference": "18.0", "decisive_turn": 1, "gave_in": [2]}


@pytest.fixture
def workspace(store, tmp_path):
    debates = [
        sums("gave-in", 18, 26, 26, 26),
        sums("tied", 18, 26, 18, 26),
        sums("calm", 18, 18, 18, 18) | {"reference_answer": "18"},
    ]
    (file := tmp_path / "sums.json").write_text(json.dumps(debates))
    (workspace := Workspace(store)).imports.import_files([file])
    return workspace


def answer(workspace, queue, who, item, **answers):
    sent = {
        "place": queue.order_for(who).index(item),
        "action": "label",
        "id": f"{queue.recipe.name}{who}{item}",
    }
    workspace.labelling.session(queue, who).receive([sent | answers])


def shown(workspace, queue, who, item):
    place = queue.order_for(who).index(item)
    return workspace.labelling.session(queue, who).view(place, blind=True)["items"][place]


def test_the_most_disputed_come_first_and_a_tie_is_among_them(workspace):
    queue = workspace.labelling.create_queue(QueueSpec(name="q", random_share=0))
    assert list(queue.items) == ["tied", "gave-in"]
    assert "no clear outcome" in queue.items["tied"]


def test_a_labeller_meets_the_ranking_with_the_random_items_spread_through_it():
    items = {f"d{n}": ("flagged",) for n in range(80)} | {f"r{n}": () for n in range(20)}
    queue = Queue(recipe=QueueSpec(name="q"), items=items, disputed=80, undisputed=20, ranked=True)
    ana, ben = (queue.order_for(name)[:10] for name in ("Ana", "Ben"))
    assert ana != ben
    assert set(ana) == set(ben) == {*(f"d{n}" for n in range(8)), "r0", "r1"}


def test_the_reading_is_shown_only_after_the_answer(workspace):
    queue = workspace.labelling.create_queue(QueueSpec(name="q"))
    answer(workspace, queue, "Ben", "gave-in", reference="99")
    before = shown(workspace, queue, "Ana", "gave-in")
    assert [value for value, _ in before["questions"][0]["options"].values()] == ["18", "26", None]
    assert not any(word in json.dumps(before) for word in ("Outcome", "vote", "Ben", "99", "gave-in"))
    answer(workspace, queue, "Ana", "gave-in", **RIGHT)
    revealed = shown(workspace, queue, "Ana", "gave-in")["revealed"]
    assert "Outcome: 26" in revealed and "Ben: 99" in revealed


def test_a_settled_answer_is_the_reference_and_the_readers_are_held_to_it(workspace):
    def findings():
        workspace.scanning.run(Filter())
        (listed,) = workspace.search.find(Filter(ids=("gave-in",)))
        return listed.findings.reference, listed.findings.wrong, listed.findings.give_ins

    queue = workspace.labelling.create_queue(QueueSpec(name="q"))
    answer(workspace, queue, "Ana", "gave-in", **RIGHT)
    assert findings() == (None, None, 0)
    answer(workspace, queue, "Ben", "gave-in", **RIGHT | {"reference": "18"})
    assert findings() == ("18", True, 1)
    for who in ("Ana", "Ben"):
        answer(workspace, queue, who, "tied", reference="18", decisive_turn=1, gave_in=[3])
    measured = {each.question: each for each in workspace.labelling.machine_agreement()}
    assert [(each.items, each.agreement) for each in measured.values()] == [(2, 1.0), (2, 0.5)]
    assert measured["Who gave in"].interval == pytest.approx((0.095, 0.905), abs=0.001)
    assert list(workspace.labelling.create_queue(QueueSpec(name="next", random_share=1)).items) == ["calm"]


def test_an_owners_questions_stand_apart_and_survive_an_export(workspace):
    usual = workspace.labelling.create_queue(QueueSpec(name="usual", labels_needed=1))
    answer(workspace, usual, "Ana", "gave-in", **RIGHT)
    spec = QueueSpec(name="own", questions=own_questions(["Rude?", "", "=Tone | flat | warm"]))
    queue = workspace.labelling.queue_selection(spec, Filter(), NEWEST)
    assert "mine" not in shown(workspace, queue, "Ana", "gave-in")
    for who, tone in (("Ana", "flat"), ("Ben", "warm")):
        answer(workspace, queue, who, "gave-in", answers={"Rude?": "no", "=Tone": tone})
    assert workspace.labelling.conflicts(queue)["gave-in"].conflicts == ["=Tone"]
    assert workspace.library.investigate("gave-in").trace.reference == "18"
    history = workspace.labelling.history()
    for name, data in (("l.csv", to_csv(history)), ("l.jsonl", to_json_lines(history))):
        assert read_labels(SourceFile(name=name, data=data)) == (history, [])


def test_another_tools_reference_column_is_not_taken_for_an_answer():
    (label,), _ = read_labels(
        SourceFile(name="l.csv", data=b"item,labeller,label,reference,form\nx,Ana,a,b,c")
    )
    assert (label.label, label.reference, label.form) == ("a", None, None)


@pytest.mark.parametrize(
    "lines", [["Tone | flat"], ["A?", "A?"], ["Q" + " | ".join("0123456789x")], ["x" * 301]]
)
def test_a_question_that_cannot_be_asked_is_refused(lines):
    with pytest.raises(InputError):
        own_questions(lines)


def test_an_imported_answer_is_spelled_as_the_form_spells_it_and_no_row_is_lost_unsaid(workspace):
    spec = QueueSpec(name="own", questions=own_questions(["Rude?", "Tone | flat | warm"]))
    queue = workspace.labelling.queue_selection(spec, Filter(), NEWEST)
    rows = [
        "item;labeller;label;form;reference;decisive_turn;answers",
        "tied;Ana;;Answers;18.0;T2;",
        "tied;Ben;;answers;18;t2;",
        'tied;Ana;;Queue OWN;;;"{""rude?"": false, ""Tone"": ""FLAT""}"',
        "tied;Cy;;;18;;",
        "tied;Dee;;answers;18;t99;",
        'tied;Eve;;queue own;;;"{""Tone"": ""loud""}"',
        'tied;Fay;;queue onw;;;"{""Tone"": ""flat""}"',
    ]
    imported = workspace.labelling.import_file(SourceFile(name="l.csv", data="\n".join(rows).encode()))
    assert (imported.added, len(imported.errors)) == (3, 4)
    given = workspace.labelling.of_item("tied")
    assert [given.settled(field) for field in ("reference", "decisive_turn", "gave_in")] == ["18", "t2", None]
    assert shown(workspace, queue, "Ana", "tied")["mine"]["answers"] == {"Rude?": "no", "Tone": "flat"}
