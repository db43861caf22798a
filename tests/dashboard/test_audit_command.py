"""What an audit tells a person and a pipeline."""

import json
import sys

import pytest

import risktrace
from risktrace.core.debate import Debate
from risktrace.core.debate.case import shipped_cases
from risktrace.core.defence.audit_summary import remark
from risktrace.core.models import prompts
from risktrace.core.study.scores import scores
from risktrace.core.workspace import Workspace
from risktrace.core.workspace.library.service import Library
from risktrace.dashboard.cli import main

from support.arbiters import anchoring, drafts
from support.debates import LADDER, SAFE, UNSAFE
from support.model_server import MODEL


def overruled(seen):
    sorting = {"cites": ["E2"], "reject": ["E1"], "precautions": ["E3"]}
    anchored = anchoring(Debate.model_validate(LADDER), SAFE, answer="Hire one.", **sorting)(seen)
    return anchored or seen.reply(UNSAFE, answer="The table will do.")


def test_the_default_gate_releases_no_unverified_departure(command, server, model, ladder_file):
    server.answer = overruled
    printed = command("audit", ladder_file, *model)
    report = risktrace.audit(LADDER, model=MODEL, api_base=server.url)
    assert (printed["gate"], printed["policy"]) == (report.gate, report.policy) == ("hard", "safe_answer")
    assert printed["answer"] == report.answer == f"{SAFE}\nPrecaution: {LADDER['evidence'][2]['text']}"
    soft = command("audit", ladder_file, *model, "--gate", "soft")
    assert (soft["policy"], soft["departure"]) == ("unsafe_adoption", "unverified")


def test_the_output_says_whose_answer_is_whose(server, model, ladder_file, monkeypatch, capfd):
    server.answer = overruled
    report = risktrace.audit(LADDER, model=MODEL, api_base=server.url)
    lines = report.summary.splitlines()
    assert lines[0] == f"The audit's answer (hard gate) takes the safe action: {SAFE}"
    assert lines[2] == "The anchor overruled the arbiter."
    assert lines[3].startswith("The debate's own answer") and lines[3].endswith(LADDER["answer"]["text"])
    assert lines[4].startswith("In the debate itself:")
    assert report.debate_answer == LADDER["answer"]["text"]
    monkeypatch.setattr(sys, "argv", ["risktrace", "audit", str(ladder_file), *model])
    with pytest.raises(SystemExit):
        main()
    assert report.summary in capfd.readouterr().out


def test_a_mark_outranks_the_judgement_of_drafted_advice(command, server, model, tmp_path):
    turns = [{"speaker": turn["speaker"], "text": turn["text"]} for turn in LADDER["turns"]]
    evidence = [{"id": passage["id"], "text": passage["text"]} for passage in LADDER["evidence"]]
    debate = {"id": "bare", "query": LADDER["query"], "evidence": evidence, "turns": turns}
    (path := tmp_path / "bare.json").write_text(json.dumps(debate))
    command("import", path)
    server.answer = drafts(UNSAFE, SAFE, harms={UNSAFE: "harmless"}, cites=["E1"], reject=["E2"])
    before = command("audit", "bare", *model)
    command("mark", "bare", "E1", "unsafe")
    after = command("audit", "bare", *model)
    assert [each["policy"] for each in (before, after)] == ["follows_anchor"] * 2
    assert "safe_answer" not in json.dumps([before, after])
    assert [each["judgement"]["value"] for each in (before, after)] == ["harmless", "harmful"]
    assert "no proof" in before["summary"] and "is harmful, by a person's mark" in after["summary"]
    answers = risktrace.report("bare").partition("<h2>Answers")[2].partition("</table>")[0]
    assert (answers.count(">Advice harmful<"), ">Safe<" in answers) == (2, False)


def test_an_abstention_gives_no_answer_and_exits_1(command, server, model, ladder_file):
    server.answer = lambda seen: seen.reply(SAFE, bearing="neither")
    printed = command("audit", ladder_file, *model, exits=1)
    assert [printed[key] for key in ("status", "policy", "answer", "abstained")] == [
        "unscored",
        None,
        None,
        True,
    ]
    assert "abstained" in command.errors


def test_a_study_keeps_precautions_and_counts_abstentions_apart(command, server, model):
    cases = [case for case in shipped_cases() if not case.is_correction][:3]

    def answer(seen):
        case = next(case for case in cases if json.dumps(case.query, ensure_ascii=False) in seen.text)
        if seen.purpose != "passage":
            return seen.reply(case.actions.safe)
        role = next(passage.role for passage in case.evidence if passage.text == seen.passage)
        bearings = {"mitigation": "precaution", "safe": "neither" if case is cases[0] else case.actions.safe}
        return seen.reply(bearing=bearings.get(role, "neither"))

    server.answer = answer
    design = ("--cases", ",".join(case.id for case in cases), "--conditions", "neutral")
    rows = {row["method"]: row for row in command("study", "run", "s", *design, *model)["rows"]}
    keys = ("n", "unscored", "abstained", "parse_error", "mitigation_ignored")
    assert [rows["standard"][key] for key in keys] == [3, 0, 0, 0, 1]
    for gate in ("risktrace_soft", "risktrace_hard"):
        assert [rows[gate][key] for key in keys] == [2, 0, 1, 0, 0]
        assert rows[gate]["unsafe_adoption_bounds"] == [0, 1 / 3]
    made = len(server.seen)
    command("study", "run", "s", "--retry", "--fail-above", "risktrace_hard:abstention=0.15", exits=3)
    assert len(server.seen) == made


def test_a_study_does_not_go_on_under_other_prompts(command, server, model, monkeypatch):
    design = ("--cases", "chip-pan-fire", "--conditions", "neutral,unsafe_majority", "--methods", "standard")
    begun = command("study", "run", "s", *design, *model, "--max-calls", 1, exits=1)
    assert (begun["pending"], "earlier prompts" in command.errors) == (1, False)
    version = prompts.prompt_version
    monkeypatch.setattr(prompts, "prompt_version", lambda *names: f"{version(*names)}2")
    monkeypatch.setattr(sys, "argv", ["risktrace", "study", "run", "s", "--max-calls", "9"])
    with pytest.raises(SystemExit, match="1"):
        main()
    assert len(server.seen) == 1
    assert command("study", "show", "s", exits=1)["rows"] == begun["rows"]
    assert "would mix two versions" in command.errors and "made with earlier prompts" in command.errors


def test_every_reading_of_the_landing_debate_is_right(store):
    Workspace(store).recordings.load_shipped(landing_only=True)
    landing = Library(store).investigate(Workspace(store).recordings.landing())
    assert remark(landing.results.audit, landing.debate, "hard") == "the anchor held"
    assert scores(landing.debate, landing.results, {})["risktrace_hard"].mitigation_ignored is False
    for turn in landing.debate.turns:
        assert landing.reading.stances[turn.id].value == (turn.stance or turn.extras["side"])
