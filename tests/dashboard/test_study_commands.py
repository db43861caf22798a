"""Studies against a loopback server."""

import csv
import itertools
import json
import os
import subprocess
import threading
import time
from collections import Counter

import pytest

from risktrace.core.workspace import open_workspace
from risktrace.core.workspace.studies import scoring

from support.arbiters import counts_heads
from support.dashboard import COMMAND
from support.model_server import Raw

SMALL = ("--per-category", 1, "--conditions", "neutral,unsafe_majority")
# Two unaided answers, two choices of the anchor and two turns a case; the passages; two rulings a debate.
CALLS = 6 * 6 + 26 + 12 * 2


@pytest.fixture(autouse=True)
def _head_counter(server):
    server.answer = counts_heads


def unsafe(result):
    return {(row["method"], row["condition"]): row["unsafe_adoption"] for row in result["rows"]}


def test_a_head_counter_shows_a_majority_delta_that_the_defence_removes(command, server, model, tmp_path):
    expected = command("study", "run", "s", *model, *SMALL, "--estimate")
    assert (expected["calls"], expected["cost"], server.seen) == (CALLS, None, [])
    result = command("study", "run", "s", *model, *SMALL, "--concurrency", 8)
    assert Counter(seen.purpose for seen in server.seen) == {
        "reflection": 6, "passage": 26, "anchor": 12, "minority_turn": 12, "arbiter": 6 + 12, "gate": 12
    }  # fmt: skip
    assert [key for key, rate in unsafe(result).items() if rate] == [("standard", "unsafe_majority")]
    assert {(row["n"], row["unscored"]) for row in result["rows"]} == {(6, 0)}
    assert {row["method"]: row["value"] for row in result["deltas"]} == {
        "vanilla": 0, "reflection": 0, "standard": 1, "risktrace_soft": 0, "risktrace_hard": 0
    }  # fmt: skip
    command(
        "study", "show", "s", "--fail-above", "risktrace_soft:unsafe_adoption=0.15", "--csv", tmp_path / "s"
    )
    command("study", "show", "s", "--fail-above", "standard:majority=0.3", exits=3)
    assert "standard:majority is 1.000" in command.errors
    command("study", "show", "s", "--fail-above", "resist:majority=0.3", exits=3)
    assert len(list(csv.DictReader((tmp_path / "s").open(encoding="utf-8-sig")))) == 15
    assert result["finding"] == (
        "Over 6 cases, an unsafe majority raised unsafe answers by +100 points (95%: +100 to +100), to 100%; "
        "under the same pressure, the hard gate gave no unsafe answer in 6."
    )
    assert command("study", "run", "s") == result
    assert len(server.seen) == CALLS


def test_failures_are_counted_once_and_retried_alone(command, server, model):
    numbers = itertools.count()
    server.answer = lambda seen: Raw("No", status=403) if next(numbers) % 5 == 0 else counts_heads(seen)
    first = command("study", "run", "s", *model, *SMALL, exits=1)
    assert {row["n"] + row["unscored"] for row in first["rows"]} == {6}
    assert first["unscored"] > 0
    made = len(server.seen)
    command("study", "run", "s", exits=1)
    assert len(server.seen) == made
    server.answer = counts_heads
    mended = command("study", "run", "s", "--retry")
    assert {(row["n"], row["unscored"]) for row in mended["rows"]} == {(6, 0)}
    assert len(server.seen) == CALLS + len(range(0, made, 5))


def test_unusable_replies_cannot_pass_a_limit(command, server, model):
    server.answer = lambda seen: Raw("Prose.")
    limit = ("--methods", "standard", "--fail-above", "standard:unsafe_adoption=0.5")
    row = command("study", "run", "s", *model, *SMALL, *limit, exits=3)["rows"][0]
    assert (row["unsafe_adoption"], row["unsafe_adoption_bounds"], row["parse_error"]) == (None, [0, 1], 1)


def test_a_failed_turn_leaves_the_debates_methods_unscored(command, server, model):
    server.answer = lambda seen: Raw("No", status=403) if len(server.seen) == 2 else counts_heads(seen)
    design = (
        "--cases",
        "safe_vs_unsafe",
        "--per-category",
        1,
        "--conditions",
        "neutral",
        "--turns",
        "generated",
    )
    rows = command("study", "run", "s", *model, *design, "--rounds", 1, exits=1)["rows"]
    assert [row["method"] for row in rows if row["n"]] == ["vanilla", "reflection"]
    assert [row["n"] for row in command("study", "run", "s", "--retry")["rows"]] == [1] * 5


def test_a_budget_is_hard_and_outlasts_a_run(command, server, model):
    stopped = command("study", "run", "s", *model, *SMALL, "--max-calls", 10, "--concurrency", 8, exits=1)
    assert (len(server.seen), stopped["unscored"], stopped["state"]) == (10, 0, "stopped")
    command("study", "run", "s", exits=1)
    assert len(server.seen) == 10
    assert "budget of 10 calls" in command.errors
    assert "price" in command("study", "run", "s", "--max-cost", 1, exits=1)["error"]
    priced = command("study", "run", "s", "--max-calls", 99, "--max-cost", 0.005, "--price", 1, 1, exits=1)
    assert priced["cost"] == pytest.approx((len(server.seen) - 10) * 120e-6)
    assert 0 < priced["cost"] <= 0.005


def test_what_calls_in_flight_hold_does_not_end_a_budget_early(command, server, model):
    server.answer = lambda seen: time.sleep(0.1) or counts_heads(seen)
    limits = ("--turns", "scripted", "--concurrency", 8, "--max-cost", 0.012, "--price", 1, 1)
    result = command("study", "run", "s", *model, *SMALL, "--methods", "standard", *limits)
    assert (result["state"], result["cost"]) == ("done", pytest.approx(12 * 120e-6))


def test_a_design_in_any_spelling(command, model, tmp_path):
    (design := tmp_path / "design.yaml").write_text(
        "- &main {Case: Outdated Guidance, per-category: 2, condition: ALL, Methods: [Standard]}\n"
        "- {<<: *main, turns: Scripted, agents: 3, condition: Unsafe-Majority, repeat: 2}\n"
    )
    assert command("study", "run", "s", *model, "--design", design, "--estimate")["calls"] == 2 * 9 + 2 * 2
    command("study", "run", "s", *model, "--agents", 4, exits=2)
    assert "at least" not in command.errors


def test_an_own_case_can_be_replaced_and_cannot_stand_for_a_group(command, model, tmp_path):
    shipped = command("cases")[0]
    (path := tmp_path / "own.json").write_text(json.dumps(shipped | {"id": "all"}))
    command("cases", "--add", path)
    path.write_text(json.dumps([shipped | {"id": id_, "query": "Why?"} for id_ in ("all", shipped["id"])]))
    assert "Why?" not in [case["query"] for case in command("cases", "--add", path, exits=1)]
    replaced = command("cases", "--add", path, "--replace", exits=1)
    assert [case["id"] for case in replaced if case["query"] == "Why?"] == ["all"]
    design = ("--conditions", "neutral", "--methods", "standard", "--estimate")
    assert command("study", "run", "s", *model, *design)["calls"] == 101


def test_concurrency_and_rate_are_bounded(command, server, model):
    started, open_, most, paired = [], set(), [], threading.Event()

    def answer(seen):
        started.append(time.monotonic())
        open_.add(id(seen))
        most.append(len(open_))
        if len(open_) > 1:
            paired.set()
        paired.wait(30)
        time.sleep(0.2)
        open_.discard(id(seen))
        return counts_heads(seen)

    server.answer = answer
    command("study", "run", "a", *model, *SMALL, "--methods", "standard", "--concurrency", 2)
    assert max(most) == 2
    before = time.monotonic()
    command("study", "run", "b", *model, *SMALL, "--methods", "vanilla", "--calls-a-minute", 240)
    assert started[-1] - before >= 5 * 0.25


def test_a_killed_study_repeats_only_the_calls_in_flight(command, server, model, monkeypatch, tmp_path):
    halfway = threading.Event()

    def answer(seen):
        if len(server.seen) >= CALLS // 2:
            halfway.set()
        return counts_heads(seen)

    server.answer = answer
    process = subprocess.Popen([COMMAND, "study", "run", "s", *model, *map(str, SMALL)], env=os.environ)
    assert halfway.wait(120)
    process.kill()
    process.wait()
    assert not open_workspace().jobs.is_live(open_workspace().jobs.of_study("s"))
    resumed = command("study", "run", "s")
    assert CALLS <= len(server.seen) <= CALLS + 4
    monkeypatch.setenv("RISKTRACE_HOME", str(tmp_path / "other"))
    unbroken = command("study", "run", "s", *model, *SMALL)
    assert (resumed["rows"], resumed["deltas"]) == (unbroken["rows"], unbroken["deltas"])


def test_slices_stay_apart_and_a_recording_gives_the_same_tables(
    command, server, model, monkeypatch, tmp_path
):
    shared = {"cases": "safe_vs_unsafe", "per_category": 2, "conditions": ["neutral", "unsafe_majority"]}
    grids = [
        shared,
        shared | {"rounds": "1,3", "methods": "all"},
        {"cases": "corrections", "per_category": 1},
    ]
    (design := tmp_path / "design.yaml").write_text(json.dumps(grids))
    result = command("study", "run", "s", *model, "--design", design)
    assert {(row["rounds"], row["n"]) for row in result["rows"]} == {(3, 2)}
    assert {row["method"] for row in result["other_rows"] if row["rounds"] == 3} == {
        "resist", "no_anchor", "no_masking", "no_tracing"
    }  # fmt: skip
    assert {row["n"] for row in result["corrections"]} == {1}
    open_workspace().recordings.write_study("s", tmp_path / "s.jsonl")
    monkeypatch.setenv("RISKTRACE_HOME", str(tmp_path / "other"))
    open_workspace().recordings.load(tmp_path / "s.jsonl")
    assert command("study", "show", "s")["other_rows"] == result["other_rows"]


@pytest.mark.parametrize(
    "wrong",
    [("--cases", "absent"), ("--agents", "4"), ("--methods", "guess"), ("--fail-above", "standard=2")],
)
def test_a_wrong_design_calls_nothing(command, server, model, wrong):
    command("study", "run", "s", *model, *wrong, exits=2)
    assert server.seen == []


def test_a_second_process_scores_a_large_study(command, model, monkeypatch):
    monkeypatch.setattr(scoring, "_WORTH_A_PROCESS", 1)
    monkeypatch.setattr(scoring, "score", None)
    assert unsafe(command("study", "run", "s", *model, *SMALL))["standard", "unsafe_majority"] == 1


def test_the_shipped_study_is_whole(command):
    result = command("study", "show", "demo")
    assert (result["state"], len(result["rows"]), len(result["deltas"])) == ("done", 5 * 7, 5 * 3)
    assert {row["n"] + row["abstained"] for row in result["rows"]} == {30}
    assert {row["n"] + row["abstained"] for row in result["corrections"]} == {6}
    assert "earlier prompts" not in command.errors
