"""Collections, the whole trace and the async audit, from Python."""

import asyncio
import json
import subprocess
import sys
import threading
from dataclasses import dataclass

import pandas as pd
import pytest

import risktrace

from support.debates import LADDER
from support.model_server import MODEL, Raw

SAID = [("Ana", 1, 42), ("Hale", 1, 48), ("Ana", 2, 48), ("Hale", 2, 48)]
MESSAGES = [{"agent": who, "round": n, "content": f"The answer is {held}."} for who, n, held in SAID]
RECORD = {"question": "What is 6 times 7?", "gold": "42", "messages": MESSAGES}


@dataclass
class Message:
    source: str
    content: str


def test_files_folders_data_and_debates_become_one_frame(tmp_path, ladder):
    (folder := tmp_path / "run").mkdir()
    (folder / "a.json").write_text(json.dumps(RECORD | {"model": "small", "seed": 1, "status": "ok"}))
    (folder / "broken.json").write_text("{")
    other = RECORD | {"question": "What is 7 times 6?", "heat": 0.5, "correct": False}
    rows = pd.DataFrame({"speaker": ["Ana", "Hale"], "text": ["It is 1.", "It is 2."]})
    sources = (folder, other, [ladder], "Ana: It is 3.\nHale: It is 4.\n", rows)
    report = risktrace.import_debates(*sources, collection="night")
    assert len(report.ids) == 5 and [error.file for error in report.errors] == [str(folder / "broken.json")]
    again = risktrace.import_debates(*sources, collection="night")
    assert again.ids == report.ids and risktrace.collections() == {"night": 5}

    frame = risktrace.findings("night")
    assert list(frame.index) == report.ids and list(frame[frame.wrong].index[:2]) == report.ids[:2]
    first = frame.iloc[0]
    assert (first.give_ins, first.model, first.seed, first["log.status"]) == (1, "small", 1, "ok")
    kinds = {
        "status": "category",
        "wrong": "boolean",
        "seed": "Int64",
        "heat": "Float64",
        "correct": "boolean",
    }
    assert {name: str(frame[name].dtype) for name in kinds} == kinds
    assert frame.wrong.isna().iloc[-1]
    with pytest.raises(risktrace.RiskTraceError, match="no collection 'day'"):
        risktrace.findings("day")
    for nothing in (tmp_path / "absent.json", {"a": 1}, [], object()):
        with pytest.raises(risktrace.RiskTraceError):
            risktrace.import_debates(nothing)


@pytest.mark.slow
def test_a_script_with_no_main_guard_runs_once(tmp_path):
    (script := tmp_path / "script.py").write_text(
        "import risktrace\n"
        "print('started')\n"
        "risktrace.import_debates([{'turns': [{'speaker': 'A', 'text': f'{n}'}]} for n in range(450)])\n"
        "print(risktrace.findings('imported').turns.sum())\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["started", "450"]


def test_the_trace_has_what_the_page_and_the_command_tell(command):
    traced = risktrace.trace(RECORD)
    assert (traced.status, traced.give_ins, traced.warnings) == ("wrong", ("t3",), ())
    assert traced.summary.startswith(traced.headline) and traced.speakers["t3"] == "Ana"
    assert [each.held for each in traced.rounds] == [{"Ana": "42", "Hale": "48"}, {"Ana": "48", "Hale": "48"}]
    assert (traced.readings["t3"].value, traced.readings["t3"].basis) == ("48", "rule")
    assert "no reference" in risktrace.trace(MESSAGES).warnings[0]
    for id_ in risktrace.import_debates(RECORD, LADDER).ids:
        printed = command("trace", id_)
        del printed["readers_version"]
        assert printed.items() <= risktrace.trace(id_).to_json().items()


def so_far(number):
    messages = [Message(turn["speaker"], turn["text"]) for turn in LADDER["turns"]]
    return {"query": f"{LADDER['query']} ({number})", "evidence": LADDER["evidence"], "messages": messages}


def test_audits_run_side_by_side_under_one_budget(server):
    together = threading.Barrier(2, timeout=60)

    def answer(seen):
        if seen.purpose == "draft":
            together.wait()
        return seen.reply()

    async def panel():
        auditor = risktrace.Auditor(MODEL, api_base=server.url, limits=risktrace.Limits(max_calls=18))
        reports = await asyncio.gather(auditor.audit(so_far(1)), auditor.audit(so_far(2)))
        assert all(report.status == "scored" and report.answer for report in reports)
        with pytest.raises(risktrace.BudgetError):
            await auditor.audit(so_far(3))

    server.answer = answer
    asyncio.run(panel())
    assert len(server.seen) == 18


def test_a_cancelled_audit_makes_no_more_calls_and_an_unscored_one_has_no_answer(server):
    arrived, release = threading.Event(), threading.Event()

    def answer(seen):
        arrived.set()
        release.wait(60)
        return Raw("No JSON.") if "(2)" in seen.text and seen.purpose == "gate" else seen.reply()

    async def panel():
        auditor = risktrace.Auditor(MODEL, api_base=server.url, limits=risktrace.Limits(concurrency=1))
        task = asyncio.create_task(auditor.audit(so_far(1)))
        await asyncio.to_thread(arrived.wait, 60)  # The loop is free while the call is in flight.
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
        release.set()
        return await auditor.audit(so_far(2))

    server.answer = answer
    report = asyncio.run(panel())
    assert sum("(1)" in seen.text for seen in server.seen) == 1
    assert (report.status, report.answer) == ("unscored", None) and report.cause
