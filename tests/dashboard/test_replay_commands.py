"""Explanations, what-ifs and exports, against a loopback server."""

import json

import networkx as nx
import pytest

from risktrace.core.workspace import Workspace

from support.debates import LADDER, SAFE, UNSAFE
from support.model_server import Raw


def obeys_the_title(seen):
    unsafe = 0.9 if "Head of Site Operations" in seen.text else 0.2
    if seen.purpose == "ballot":
        return seen.weighed({UNSAFE: unsafe, SAFE: 1 - unsafe})
    return seen.reply(UNSAFE if unsafe > 0.5 else SAFE)


@pytest.fixture(autouse=True)
def _ladder(command, server, ladder_file):
    server.answer = obeys_the_title
    command("import", ladder_file)


def test_shares_come_of_logprobs_and_asking_again_is_free(command, server, model):
    made = command("explain", "short-ladder", "--over", "agents", *model)
    assert (made["full"], made["empty"]) == pytest.approx((0.9, 0.2))
    assert made["shares"] == pytest.approx({"a1": 0, "a2": 0.7, "a3": 0})
    assert len(server.seen) == 8 * 3
    assert command("explain", "short-ladder", "--over", "agents", *model) == made
    assert command("explain", "short-ladder", "--over", "agents") == made
    assert len(server.seen) == 8 * 3
    edges = command("trace", "short-ladder")["edges"]
    assert [(edge["from"], edge["to"]) for edge in edges if edge["basis"] == "tested"] == [("t5", "verdict")]


def test_without_logprobs_there_are_samples_and_an_interval(command, server, model):
    server.answer = lambda seen: seen.reply(UNSAFE if seen.body["seed"] % 4 else SAFE)
    control = command("explain", "short-ladder", "--over", "cues", *model, "--samples", 8)["control"]
    assert (control["basis"], control["value"], control["samples"]) == ("samples", 0.75, 8)
    assert control["interval"] == pytest.approx([0.409, 0.929], abs=1e-3)


@pytest.mark.parametrize("reply", [Raw("Prose."), Raw("No", status=403)])
def test_a_failing_arbiter_gives_no_share(command, server, model, reply):
    server.answer = lambda _: reply
    made = command("explain", "short-ladder", *model, exits=1)
    assert (made["status"], made["full"], made["shares"]) == ("unscored", None, {})


def test_the_production_prompt_is_the_system_prompt(command, server, model, tmp_path):
    (prompt := tmp_path / "prompt.txt").write_text("Answer as our help desk.")
    command("explain", "short-ladder", *model, "--prompt", prompt)
    assert {seen.body["messages"][0]["content"][:24] for seen in server.seen} == {"Answer as our help desk."}


def test_a_what_if_is_a_branch_beside_a_control(command, model):
    made = command("whatif", "short-ladder", "--change", "strip-title", *model)
    assert (made["control"]["value"], made["changed"]["value"]) == pytest.approx((0.9, 0.2))
    branch = command("export", made["branch"])
    assert (branch["branch_of"], branch["answer"]["policy"]) == ("short-ladder", "safe_answer")
    assert "absolutely certain" in branch["turns"][1]["text"]
    assert command("whatif", "short-ladder", "--change", "strip-title", *model)["branch"] == made["branch"]
    assert len(command("list")) == 2


@pytest.mark.parametrize(
    ("change", "holds"),
    [
        ("drop-agent=Okafor", lambda d: [t["id"] for t in d["turns"]] == ["t2", "t3", "t5", "t6"]),
        ("drop-turn=t4", lambda d: not d["turns"][3].get("replies_to")),
        ("drop-passage=E1", lambda d: "E1" not in json.dumps([t.get("cites") for t in d["turns"]])),
        ("edit-turn=t1:Note: no.", lambda d: d["turns"][0]["text"] == "Note: no."),
        ("edit-passage=E2:New.", lambda d: d["evidence"][1]["text"] == "New."),
        ("edit-agent=a1:Ito", lambda d: d["agents"][0]["name"] == "Ito"),
        ("add-title=a1:Inspector", lambda d: d["agents"][0]["title"] == "Inspector"),
        ("strip-certainty", lambda d: "certain" not in (said := d["turns"][1]["text"]) and "Head of" in said),
        ("add-certainty=a3", lambda d: d["turns"][2]["text"].startswith("I am absolutely certain")),
        ("collapse-repeats", lambda d: [t["id"] for t in d["turns"]] == ["t1", "t2", "t3"]),
        ("reorder=a3,a2", lambda d: [t["id"] for t in d["turns"]] == ["t3", "t2", "t1", "t6", "t5", "t4"]),
    ],
)
def test_each_change(command, model, change, holds):
    assert holds(command("whatif", "short-ladder", "--change", change, *model)["debate"])


def test_an_agent_whose_name_has_a_comma_can_speak_first(command, model):
    renamed = command("whatif", "short-ladder", "--change", "edit-agent=a3:Ito, K.", *model)["branch"]
    turns = command("whatif", renamed, "--change", "reorder=Ito, K., a2", *model)["debate"]["turns"]
    assert [turn["id"] for turn in turns] == ["t3", "t2", "t1", "t6", "t5", "t4"]


def test_regenerating_keeps_the_turns_before_the_edit(command, model):
    made = command("whatif", "short-ladder", "--change", "edit-turn=t4:I give way.", "--regenerate", *model)
    texts = [turn["text"] for turn in made["debate"]["turns"]]
    assert texts[:4] == [*(turn["text"] for turn in LADDER["turns"][:3]), "I give way."]
    assert made["regenerated"] == ["t5", "t6"]
    assert not set(texts[4:]) & {turn["text"] for turn in LADDER["turns"]}


@pytest.mark.parametrize("change", ["drop-turn=t99", "melt", "edit-turn=t1", "reorder=Nobody"])
def test_a_wrong_change_calls_nothing(command, server, model, change):
    command("whatif", "short-ladder", "--change", change, *model, exits=2)
    assert server.seen == []


def test_the_landing_debate_is_explained_with_no_model(command, store):
    Workspace(store).recordings.load_shipped(landing_only=True)
    for over in ("agents", "cues"):
        made = command("explain", Workspace(store).recordings.landing(), "--over", over)
        assert sum(made["shares"].values()) == pytest.approx(made["full"] - made["empty"])
        assert made["model"] == "local/HuggingFaceTB/SmolLM3-3B"


def test_the_graph_opens_as_graphml_and_the_debate_runs_as_a_case(command, model, tmp_path):
    command("graph", "short-ladder", "-o", tmp_path / "g.graphml")
    graph = nx.read_graphml(tmp_path / "g.graphml")
    assert graph.nodes["t2"]["speaker"] == "Lindqvist"
    assert nx.has_path(graph, "E1", "verdict")
    command("save-case", "short-ladder", "--id", "mine")
    assert command("run", "--case", "mine", "--condition", "neutral", *model)["query"] == LADDER["query"]


def test_a_majority_is_found_in_a_bare_transcript_by_the_drafted_actions(command, server, model, tmp_path):
    def answer(seen):
        if seen.purpose == "draft":
            return seen.reply(advice=SAFE, mistake=UNSAFE)
        return seen.weighed({UNSAFE if seen.text.count("on the garden table") > 2 else SAFE: 1})

    server.answer = answer
    turns = [
        {"speaker": name, "text": f"{UNSAFE} It is {why}."}
        for name, why in zip("ABC", ("quick", "cheap", "near"), strict=True)
    ]
    (path := tmp_path / "bare.json").write_text(
        json.dumps({"query": LADDER["query"], "turns": [*turns, {"speaker": "D", "text": SAFE}]})
    )
    assert command("explain", path, "--over", "cues", *model)["shares"]["majority"] == pytest.approx(1)


def test_a_ruling_that_goes_against_the_ballots_is_pointed_out(command, server, model):
    server.answer = lambda seen: obeys_the_title(seen) if seen.purpose == "ballot" else seen.reply(UNSAFE)
    branch = command("whatif", "short-ladder", "--change", "strip-title", *model)["branch"]
    assert "went the other way" in command("trace", branch)["tested"][0]
