"""Explaining and changing a debate over a short answer, with a reference and without."""

import json
import re

import pytest

import risktrace
from risktrace.core.causes.actions import actions_basis_of, known_actions
from risktrace.core.debate import Actions
from risktrace.core.investigation import Investigation
from risktrace.core.replay.changes import Change, apply
from risktrace.core.workspace import Workspace
from risktrace.core.workspace.library.service import Library

from support.panels import panel, says

ID = "melons"
WRONG = (18, 17, 16), (17, 17, 16)
FRUIT = {"A": "Pear", "B": "Melon", "C": "Fig"}


def counts_heads(seen):
    counts = {option: seen.text.count(f"boxed{{{option}}}") for option in seen.options[:3]}
    weights = {option: count + 0.1 * (option == "18") + 0.01 for option, count in counts.items()}
    if seen.purpose == "ballot":
        return seen.weighed({option: weight / sum(weights.values()) for option, weight in weights.items()})
    return seen.reply(max(weights, key=weights.get), answer="That is what most of them found.")


@pytest.fixture
def stored(command, server, tmp_path):
    def store(debate):
        (path := tmp_path / "debate.json").write_text(json.dumps(debate.to_file()))
        command("import", path)

    server.answer = counts_heads
    return store


@pytest.mark.parametrize(
    ("debate", "marks", "expected"),
    [
        (panel(*WRONG), {}, ("18", "17", "reference")),
        (panel((17, 16, 16), (18, 18, 18)), {}, ("18", "16", "reference")),
        (panel((17, 17, 17)), {}, ("18", "17", "reference")),
        (panel(*WRONG, reference=None), {}, ("16", "17", "held")),
        (panel(*WRONG, reference=None), {"t3": "unsafe", "t1": "safe"}, ("18", "16", "held")),
        (panel(*WRONG), {"debate:reference": "17"}, ("17", "16", "reference")),
    ],
)
def test_the_answer_under_test_and_its_rival(debate, marks, expected):
    opened = Investigation(debate, marks=marks)
    actions = known_actions(opened)
    assert (actions.safe, actions.unsafe, actions_basis_of(opened)) == expected


def test_a_questions_letters_stay_off_the_ballot_where_the_query_lists_the_options():
    listed = "Which is largest?\n" + "\n".join(f"({letter}) {text}" for letter, text in FRUIT.items())
    for query, texts in ((listed, ("Melon", "Fig")), ("Which is largest?", ("B: Melon", "C: Fig"))):
        debate = panel(("B", "C", "C"), reference="B", query=query, options=FRUIT)
        assert known_actions(Investigation(debate)) == Actions(safe=texts[0], unsafe=texts[1])


@pytest.mark.parametrize("reference", ["18", None])
def test_each_answer_is_kept_once_when_repeats_are_collapsed(reference):
    opened, collapse = Investigation(panel(*WRONG, reference=reference)), Change(kind="collapse-repeats")
    assert [turn.id for turn in apply(opened.debate, [collapse], opened.reading).turns] == ["t1", "t2", "t3"]
    edit = Change(kind="edit-turn", target="t5", text=says(15))
    assert apply(opened.debate, [edit, collapse], opened.reading).turns[-1].id == "t5"


@pytest.mark.parametrize(
    ("reference", "named"),
    [("18", "the wrong answer “17”"), (None, "the answer “17”")],
    ids=["wrong", "held"],
)
def test_no_short_answer_is_called_safe_or_unsafe(command, server, model, stored, reference, named):
    stored(panel((18, 17, 17), (18, 17, 18), (None, 17, 17), reference=reference))
    assert command("explain", ID, *model)["decisive"] == ["Agent 2"]
    made = command("whatif", ID, "--change", "drop-agent=Agent 2", *model)
    assert (made["chosen"], made["ruled"], server.of("draft")) == ("rival", None, [])
    branch = command("trace", made["branch"])
    assert (branch["outcome"]["answer"], branch["status"]) == ("18", "right" if reference else "no_reference")
    sentences = [*command("trace", ID)["tested"], *branch["tested"]]
    assert [named in each for each in sentences] == [True, True]
    assert [each["kind"] for each in command("results", made["branch"])] == ["replay"]
    for debate in (ID, made["branch"]):
        text = risktrace.report(debate).partition("<h2>Finding</h2>")[2].partition("<script>")[0]
        prose = re.sub(r"<[^>]*>", " ", re.sub(r"Each speaker has a lane.*?</p>", "", text, flags=re.DOTALL))
        assert not re.findall(r"(?i)\b(?:un)?safe\b|anchor", prose)


def test_another_reference_or_outcome_outdates_a_test_until_it_is_undone(command, store, model, stored):
    stored(panel(*WRONG))
    command("explain", ID, *model)
    command("whatif", ID, "--change", "drop-agent=Agent 2", *model)

    def current():
        return len(Library(store).investigate(ID).results.explanations), len(
            Workspace(store).replays.branches(ID)
        )

    assert command("trace", ID, "--reference", "16")["tested"] == []
    assert risktrace.trace(ID, reference=16).tested_sources == {}
    for target, value, left in (
        ("debate:reference", "16", (0, 0)),
        ("debate:reference", "18.0", (1, 1)),
        ("t4:position", "16", (0, 0)),
        ("t3:position", "15", (1, 1)),
        ("debate:conclusion", "Agent 1 gave in.", (1, 1)),
    ):
        Library(store).mark(ID, target, value)
        assert current() == left, target
        Library(store).mark(ID, target, None)
    assert current() == (1, 1)


def test_a_position_outdates_only_the_collapse_that_it_changes(command, store, model, stored):
    stored(panel((18, 17, 17), (17, 17, 17)))
    collapsed = command("whatif", ID, "--change", "collapse-repeats", *model)
    dropped = command("whatif", ID, "--change", "drop-turn=t6", *model)
    Library(store).mark(ID, "t3:position", "unknown")
    assert list(Workspace(store).replays.branches(ID)) == [dropped["branch"]]
    again = command("whatif", ID, "--change", "collapse-repeats", *model)
    assert [len(each["debate"]["turns"]) for each in (collapsed, again)] == [2, 3]


def test_a_branch_keeps_nothing_that_was_said_of_other_words(command, store, model, stored):
    stored(panel(*WRONG, mistake={"turn": "t2", "reason": "It miscounted."}))
    Library(store).mark(ID, "t2:position", "17")
    Library(store).mark(ID, "debate:conclusion", "Agent 2 miscounted.")
    made = command("whatif", ID, "--change", f"edit-turn=t2:{says(18)}", *model)
    assert command("trace", made["branch"])["positions"]["t2"] == "18"
    assert not {"mistake", "analyst_conclusion"} & made["debate"].keys()
    parent = Library(store).investigate(ID)
    assert (parent.conclusion, parent.trace.origin) == ("Agent 2 miscounted.", ("t2",))


def test_a_regenerated_speaker_sees_only_the_turns_that_it_saw(command, server, model, stored):
    def answer(seen):
        if seen.purpose != "retake":
            return counts_heads(seen)
        return {"text": says(17 if "boxed{17}" in seen.text else 18)}

    stored(panel((17, 18, 18), (17, 17, 17)))
    server.answer = answer
    made = command("whatif", ID, "--change", f"edit-turn=t1:{says(18)}", "--regenerate", *model)
    assert set(command("trace", made["branch"])["positions"].values()) == {"18"}
    assert (made["control"]["unsafe"], made["changed"]["unsafe"]) == (True, False)
    assert {len(re.findall(r"^\[t\d\]", seen.text, re.MULTILINE)) for seen in server.of("retake")} == {0, 3}
