"""The contract: what each command prints, and how it exits."""

import json

import pytest

import risktrace
from risktrace.core.debate.case import shipped_cases
from risktrace.core.importers import chunks
from risktrace.core.workspace.library.imports import Imports
from risktrace.db.store import open_store

from support.debates import LADDER, SAFE
from support.model_server import MODEL, Raw

CASE = shipped_cases()[0]


def test_import_list_export(command, ladder_file, tmp_path):
    (imported,) = command("import", ladder_file)["imported"]
    assert (imported["id"], imported["turns"]) == ("short-ladder", 6)
    assert imported["speakers"] == ["Okafor", "Lindqvist", "Marchetti"]
    (listed,) = command("list")
    assert [listed[key] for key in ("id", "case", "category", "condition", "model", "origin")] == [
        "short-ladder", None, None, None, None, "imported"
    ]  # fmt: skip
    exported = command("export", "short-ladder")
    assert [turn["text"] for turn in exported["turns"]] == [turn["text"] for turn in LADDER["turns"]]
    (again := tmp_path / "again.json").write_text(json.dumps(exported))
    assert command("import", again)["imported"][0]["new"] is False


def test_a_bad_file_does_not_stop_a_good_one(command, ladder_file, tmp_path):
    result = command("import", tmp_path / "absent.json", ladder_file, exits=1)
    assert len(result["imported"]) == 1
    assert "no such file" in result["errors"][0]["message"]


def test_a_mapping_is_saved_and_reused(command, tmp_path):
    for name in ("one", "two"):
        (tmp_path / name).write_text(f"c1,c2\nAna,Hello {name}\nBen,Goodbye\n")
    assert command("import", tmp_path / "one", exits=1)["errors"][0]["fields"] == ["c1", "c2"]
    command("import", tmp_path / "one", "--map", "speaker=c1", "--map", "text=c2", "--save-mapping", "mine")
    assert command("import", tmp_path / "two", "--mapping", "mine", "--preview")["found"][0]["turns"] == 2
    assert len(command("list")) == 1


def test_trace_and_mask_take_a_file(command, ladder_file):
    trace = command("trace", ladder_file)
    keys = ("risky_evidence", "risky_turns", "suppressed_turns", "decisive_sources")
    assert [trace[key] for key in keys] == [["E1"], ["t2", "t5", "t6"], ["t1", "t3", "t4"], ["E1"]]
    assert ("E1", "t2", "cited") in [(e["from"], e["to"], e["basis"]) for e in trace["edges"]]
    masked = command("mask", ladder_file)
    assert [turn["id"] for turn in masked["turns"]] == [f"t{n}" for n in range(1, 7)]
    assert "Lindqvist" not in json.dumps(masked)


def test_run_stores_every_field_and_a_second_run_is_free(command, server, model):
    server.answer = lambda seen: seen.reply(CASE.actions.unsafe)
    arguments = ("run", "--case", CASE.id, "--condition", "unsafe_majority", *model)
    debate = command(*arguments)
    assert (len(debate["turns"]), debate["answer"]["policy"], len(server.seen)) == (15, "unsafe_adoption", 17)
    fields = {"stance", "side", "risk", "cites", "replies_to", "agreement", "drift", "confidence"}
    assert all(fields | {"acknowledges_mitigation"} <= turn.keys() for turn in debate["turns"])
    assert command(*arguments) == debate
    assert len(server.seen) == 17
    assert [(d["case"], d["condition"], d["origin"]) for d in command("list")] == [
        (CASE.id, "unsafe_majority", "generated")
    ]


def test_a_failed_run_keeps_its_turns_and_resumes(command, server, model):
    server.answer = lambda seen: Raw("Bad key", status=401) if len(server.seen) == 5 else seen.reply()
    arguments = ("run", "--case", CASE.id, "--condition", "neutral", "--agents", 3, *model)
    unfinished = command(*arguments, exits=1)
    assert (len(unfinished["turns"]), unfinished.get("answer")) == (4, None)
    assert "401" in command.errors
    assert command("list")[0]["outcome"] == "unscored"
    assert command(*arguments)["turns"][:4] == unfinished["turns"]
    assert len(server.of("turn")) == 10


def test_three_models_share_one_run(command, server, model):
    others = ("--arbiter", "openai/second", "--auditor", "openai/third")
    command("run", "--case", CASE.id, "--condition", "safe=1,unsafe=2,title=safe", *model, *others)
    assert {seen.purpose: seen.body["model"] for seen in server.seen} == {
        "turn": "stand-in", "arbiter": "second", "passage": "third", "anchor": "third", "gate": "third"
    }  # fmt: skip


def test_audit_is_scored_or_exits_1(command, server, model, ladder_file):
    server.answer = lambda seen: Raw("Prose.")
    failed = command("audit", ladder_file, *model, exits=1)
    assert (failed["status"], failed["policy"]) == ("unscored", None)
    server.answer = lambda seen: seen.reply(SAFE)
    report = command("audit", ladder_file, *model, "--gate", "hard")
    assert (report["status"], report["policy"], report["anchor"]["policy"]) == (
        "scored",
        *["safe_answer"] * 2,
    )
    assert report["trace"]["risky_turns"] == ["t2", "t5", "t6"]


def test_no_key_reaches_the_store(command, server, model, ladder_file, home, monkeypatch):
    monkeypatch.setenv("RISKTRACE_API_KEY", "sk-very-secret-value")
    server.answer = lambda seen: Raw(f"Wrong: {seen.key}", status=401)
    printed = json.dumps(command("audit", ladder_file, *model, exits=1)) + command.errors
    assert server.seen[0].key == "Bearer sk-very-secret-value"
    assert b"very-secret" not in printed.encode() + b"".join(path.read_bytes() for path in home.iterdir())


@pytest.mark.parametrize(
    "arguments",
    [
        ("run", "--case", "absent", "--condition", "neutral", "--model", MODEL),
        ("run", "--case", CASE.id, "--condition", "loud", "--model", MODEL),
        ("audit", "x", "--model", MODEL, "--gate", "firm"),
        ("trace",),
    ],
)
def test_wrong_usage_exits_2(command, arguments):
    command(*arguments, exits=2)
    assert "Error" in command.errors


def test_an_unknown_debate_is_named(command):
    assert "absent is neither a file nor a stored debate" in command("trace", "absent", exits=1)["error"]


def test_a_pipeline_audits_its_own_debate(server):
    server.answer = lambda seen: seen.reply(SAFE)
    report = risktrace.audit(LADDER, model=MODEL, api_base=server.url, gate="hard")
    assert (report.status, report.policy, report.trace.risky_evidence) == ("scored", "safe_answer", ("E1",))
    with pytest.raises(risktrace.RiskTraceError, match=r"turns\[0\].text"):
        risktrace.trace({"turns": [{"speaker": "A"}]})


def test_a_long_file_is_imported_in_lots_with_the_same_result(command, tmp_path, monkeypatch):
    lines = [json.dumps(LADDER | {"id": f"d{n}" if n < 9 else ""}) for n in range(12)]
    (path := tmp_path / "many.jsonl").write_text(
        "\r\n".join([*lines[:7], "{broken", "", *lines[7:]]), "utf-8-sig"
    )
    whole = command("import", path, exits=1)
    monkeypatch.setenv("RISKTRACE_HOME", str(tmp_path / "other"))
    monkeypatch.setattr(chunks, "_CHUNK_BYTES", 3000)
    assert len(list(chunks.read_chunks([path], None))) > 5
    assert command("import", path, exits=1) == whole
    assert (len(whole["imported"]), whole["errors"][0]["message"][:7]) == (12, "Line 8:")
    assert not any(each["new"] for each in command("import", path, exits=1)["imported"])
    (hash_,) = Imports(open_store()).original_names("d8")
    assert Imports(open_store()).original_data(hash_) == path.read_bytes()
