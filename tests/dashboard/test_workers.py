"""Real worker processes that share a PostgreSQL store."""

import json
import os
import subprocess
import threading
import time
from collections import Counter

import pytest

from risktrace.core.workspace import open_workspace

from support.arbiters import counts_heads
from support.dashboard import COMMAND

DESIGN = ("--per-category", "1", "--conditions", "neutral,unsafe_majority")
CALLS = 6 * 6 + 26 + 12 * 2


@pytest.fixture
def start(team_database, server):
    """Each process has its own key, by which the server tells them apart."""
    server.answer, started = counts_heads, []

    def begin(key, *arguments):
        environment = os.environ | {"RISKTRACE_API_KEY": key}
        started.append(subprocess.Popen([COMMAND, *arguments], env=environment, stdout=subprocess.PIPE))
        return started[-1]

    yield begin
    for process in started:
        process.kill()
        process.communicate()


@pytest.mark.parametrize("killed", ["worker", "starter"])
def test_one_worker_is_killed_and_the_other_finishes(start, server, model, command, monkeypatch, killed):
    both = threading.Event()

    def answer(seen):
        if len({each.key for each in server.seen}) == 2:
            both.set()
        both.wait(100)
        if seen.key == f"Bearer {killed}" and seen.purpose == "arbiter":
            processes[killed].kill()
        return counts_heads(seen)

    server.answer = answer
    processes = {
        "worker": start("worker", "worker"),
        "starter": start("starter", "study", "run", "s", *model, *DESIGN, "--concurrency", "1"),
    }
    processes[killed].wait(300)
    deadline = time.monotonic() + 300
    while open_workspace().jobs.of_study("s").active and time.monotonic() < deadline:
        time.sleep(0.2)
    shared = command("study", "show", "s")
    assert (shared["state"], len(server.seen), len(Counter(s.key for s in server.seen))) == (
        "done",
        CALLS + 1,
        2,
    )
    monkeypatch.delenv("RISKTRACE_DB_URL")
    alone = command("study", "run", "s", *model, *DESIGN)
    assert (shared["rows"], shared["deltas"]) == (alone["rows"], alone["deltas"])


def test_a_budget_and_a_rate_hold_over_all_workers_and_the_study_resumes(start, server, model):
    times = []
    server.answer = lambda seen: times.append(time.monotonic()) or counts_heads(seen)
    start("worker", "worker")
    limits = ("--concurrency", "3", "--max-calls", "8", "--calls-a-minute", "120", "--json")
    before = time.monotonic()
    stopped = json.loads(
        start("a", "study", "run", "s", *model, *DESIGN, *limits).communicate(timeout=300)[0]
    )
    assert (stopped["state"], len(server.seen), stopped["unscored"]) == ("stopped", 8, 0)
    assert times[-1] - before >= 8 * 0.5
    faster = ("--max-calls", "99", "--calls-a-minute", "60000", "--json")
    done = json.loads(start("b", "study", "run", "s", *faster).communicate(timeout=300)[0])
    assert (done["state"], done["pending"], len(server.seen)) == ("done", 0, CALLS)


def test_a_worker_needs_postgresql():
    done = subprocess.run([COMMAND, "worker"], capture_output=True, text=True)
    assert (done.returncode, "RISKTRACE_DB_URL" in done.stderr) == (1, True)
