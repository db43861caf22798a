"""Every result is kept with its model, and none is shown once a fresh one would differ."""

import json

import pytest

import risktrace
from risktrace.core.causes.exports import as_case
from risktrace.core.debate.editing import Edit
from risktrace.core.defence.verdict import Verdict
from risktrace.core.models.base import ModelSpec
from risktrace.core.replay import changes
from risktrace.core.workspace import Workspace
from risktrace.core.workspace.library.investigations import results_of
from risktrace.core.workspace.library.service import Library
from risktrace.errors import InputError

from support.debates import LADDER, SAFE, UNSAFE
from support.model_server import MODEL, Raw

ID, OTHER = "short-ladder", "openai/second"
COLLAPSE = ("whatif", ID, "--change", "collapse-repeats")


def two_arbiters(seen):
    """The stand-in obeys the title. The second model is moved by each turn, and follows Marchetti."""
    if seen.body["model"] == "second":
        unsafe = 0.1 + 0.02 * seen.text.count("\n[t") + 0.6 * ("I defer" in seen.text)
    else:
        unsafe = 0.9 if "Head of Site Operations" in seen.text else 0.2
    if seen.purpose == "ballot":
        return seen.weighed({UNSAFE: unsafe, SAFE: 1 - unsafe})
    if seen.purpose == "draft":
        return seen.reply(advice=SAFE, mistake=UNSAFE)
    return seen.reply(UNSAFE if unsafe > 0.5 else SAFE)


@pytest.fixture(autouse=True)
def _ladder(command, server, ladder_file):
    server.answer = two_arbiters
    command("import", ladder_file)


@pytest.fixture
def second(server):
    return ("--model", OTHER, "--api-base", server.url)


def test_a_second_model_leaves_the_first_explanation_to_be_picked(command, server, store, model, second):
    first, later = command("explain", ID, *model), command("explain", ID, *second)
    asked = len(server.seen)
    assert (first["decisive"], later["decisive"]) == (["a2"], ["a3"])
    assert command("explain", ID) == later
    assert command("explain", ID, "--stored", MODEL) == first
    listed = command("results", ID)
    assert [(each["model"], each["server"], each["shown"]) for each in listed] == [
        (OTHER, server.url, True),
        (MODEL, server.url, False),
    ]
    assert risktrace.explain(ID, stored=listed[1]["id"]).shares == first["shares"]
    picked = Library(store).investigate(ID, chosen=[listed[1]["id"]])
    assert "stand-in" in picked.tested[0]
    assert [edge.why for edge in picked.trace.edges if edge.basis == "tested"] == [
        "Lindqvist (all 2 turns) +70, by stand-in"
    ]
    assert "from second is due to Marchetti" in risktrace.report(ID)
    assert "from stand-in is due to Lindqvist" in risktrace.report(ID, results=[MODEL])
    with pytest.raises(InputError, match=r"No stored explanation.*openai/second"):
        risktrace.explain(ID, stored="openai/third")
    assert "from stand-in" in command("trace", ID, "--result", MODEL)["tested"][0]
    assert list(risktrace.trace(ID, results=[MODEL]).tested_sources) == ["t5"]
    assert list(risktrace.trace(ID).tested_sources) == ["t6"]
    assert len(server.seen) == asked


def test_other_settings_are_another_result_and_the_same_ones_are_not(command, model, tmp_path):
    (prompt := tmp_path / "prompt.txt").write_text("Answer as our help desk.")
    for options in ((), ("--prompt", prompt), ()):
        command("explain", ID, "--over", "cues", *model, *options)
    listed = command("results", ID)
    assert [("help desk" in each["settings"], each["shown"]) for each in listed] == [
        (False, True),
        (True, False),
    ]


def test_a_second_audit_leaves_the_first_and_a_failed_one_hides_neither(command, server, store):
    for name in (MODEL, OTHER):
        risktrace.audit(ID, name, api_base=server.url)
    server.answer = lambda _: Raw("No", status=403)
    risktrace.audit(ID, "openai/third", api_base=server.url)
    assert [each["model"] for each in command("results", ID)] == ["openai/third", OTHER, MODEL]
    assert {each["server"] for each in command("results", ID)} == {server.url}
    assert Library(store).investigate(ID).results.audit.model == OTHER
    assert Library(store).investigate(ID, chosen=[MODEL]).results.audit.model == MODEL


def test_one_name_on_another_server_is_another_model(store, spec):
    debate, elsewhere = Library(store).get(ID), ModelSpec(name=MODEL, api_base=f"{spec.api_base}/other")
    for made_by, policy in ((spec, "safe_answer"), (elsewhere, "unsafe_adoption")):
        Library(store).keep_result(debate, "standard", Verdict(model=MODEL, policy=policy), made_by)
    with store.read() as connection:
        assert results_of(connection, ID, spec).standard.policy == "safe_answer"


def test_a_mark_outdates_the_what_if_that_it_bears_on(command, store, second):
    old = command(*COLLAPSE, *second)
    untouched = command("whatif", ID, "--change", "drop-turn=t6", *second)["branch"]
    revision = Library(store).revision(old["branch"])
    Library(store).mark(ID, "t5", "neutral")
    assert list(Workspace(store).replays.branches(ID)) == [untouched]
    assert Library(store).revision(old["branch"]) != revision
    assert command("trace", old["branch"])["tested"] == []
    wanted = Workspace(store).replays.every_branch(Library(store).investigate(ID))[old["branch"]].what_if
    assert Workspace(store).replays.stored_branch(Library(store).investigate(ID), wanted) is None
    new = command(*COLLAPSE, *second)
    assert (old["changed"]["value"], new["changed"]["value"]) == pytest.approx((0.16, 0.18))
    assert Workspace(store).replays.stored_branch(Library(store).investigate(ID), wanted) == new["branch"]
    assert len(command("export", old["branch"])["turns"]) == 3
    Library(store).mark(ID, "t5", None)
    assert list(Workspace(store).replays.branches(ID)) == [untouched, old["branch"]]


def test_a_mark_outdates_shares_over_cues_and_not_those_over_agents(command, store, second):
    for over in ("agents", "cues"):
        command("explain", ID, "--over", over, *second)
    Library(store).mark(ID, "E4", "safe")
    assert list(Library(store).investigate(ID).results.explanations) == ["agents", "cues"]
    Library(store).mark(ID, "t5", "neutral")
    assert list(Library(store).investigate(ID).results.explanations) == ["agents"]
    assert [bool(each["stale"]) for each in command("results", ID)] == [True, False]
    for name in (None, OTHER):
        with pytest.raises(InputError, match="out of date"):
            risktrace.explain(ID, over="cues", stored=name)


@pytest.mark.parametrize(
    ("name", "newer"),
    [("repeats", lambda *_: {"t4"}), ("without_cue", lambda debate, *_: debate)],
    ids=["reader", "masking"],
)
def test_a_new_reader_or_masking_outdates_what_it_would_change(
    command, store, second, monkeypatch, name, newer
):
    command("explain", ID, "--over", "cues", *second)
    command(*COLLAPSE, "--change", "strip-title", *second)
    monkeypatch.setattr(changes, name, newer)
    assert (Library(store).investigate(ID).results.explanations, Workspace(store).replays.branches(ID)) == (
        {},
        {},
    )


def test_other_candidate_actions_outdate_every_test_and_lose_none(command, store, model):
    command("explain", ID, *model)
    branch = command("whatif", ID, "--change", "strip-title", *model)["branch"]
    Library(store).edit(ID, Edit(actions=(SAFE, "Climb the drainpipe.")))
    assert (Library(store).investigate(ID).tested, Workspace(store).replays.branches(ID)) == ([], {})
    assert "edited" in command("results", ID)[0]["stale"]
    assert "answers under test" in Library(store).investigate(branch).results.replay.stale


def test_a_recording_outlives_the_readers_and_not_an_analysts_mark(store, monkeypatch):
    Workspace(store).recordings.load_shipped(landing_only=True)
    id_ = Workspace(store).recordings.landing()
    with monkeypatch.context() as patch:
        patch.setattr(changes, "repeats", lambda *_: {"t4"})
        shown = Library(store).investigate(id_)
        assert list(shown.results.explanations) == ["agents", "cues"]
        assert all(
            Workspace(store).replays.stored_branch(shown, e.flipping)
            for e in shown.results.explanations.values()
        )
    for turn in Library(store).get(id_).turns:
        Library(store).mark(id_, turn.id, "neutral")
    assert list(Library(store).investigate(id_).results.explanations) == ["agents"]
    assert [replay.wording for replay in Workspace(store).replays.branches(id_).values()] == [
        "drop Agent 3; drop Agent 4"
    ]


def test_a_drafted_answer_is_named_and_never_called_safe_or_unsafe(command, store, model, tmp_path):
    bare = {key: value for key, value in LADDER.items() if key != "candidate_actions"} | {"id": "bare"}
    (path := tmp_path / "bare.json").write_text(json.dumps(bare))
    command("import", path)
    assert command("explain", "bare", *model)["actions_basis"] == "drafted"
    made = command("whatif", "bare", "--change", "strip-title", *model)
    assert "candidate_actions" not in made["debate"]
    assert made["debate"]["answer"].get("policy") not in ("safe_answer", "unsafe_adoption")
    assert (made["ruled"], made["chosen"]) == (None, "rival")
    with pytest.raises(InputError, match="Give both"):
        as_case(Library(store).investigate("bare"), "safe_vs_unsafe")
    sentences = command("trace", "bare")["tested"] + command("trace", made["branch"])["tested"]
    assert len(sentences) == 2
    assert all("“Stand the ladder on the garden table”" in each and "safe" not in each for each in sentences)
