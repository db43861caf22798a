"""The shipped recording."""

import json
from pathlib import Path

import pytest

import risktrace
from risktrace.assets import ASSETS
from risktrace.core.models import LOCAL_MODEL
from risktrace.core.staging.conditions import CONDITION_NAMES
from risktrace.core.workspace import Workspace
from risktrace.core.workspace.collections import search
from risktrace.core.workspace.collections.search import Column, Search
from risktrace.core.workspace.deleting.service import Deleting
from risktrace.core.workspace.library.service import Library
from risktrace.core.workspace.models import Models
from risktrace.db.store import open_store


@pytest.mark.slow
def test_every_recorded_word_is_in_a_stored_reply():
    for id_ in Workspace(store := open_store()).recordings.load_shipped():
        found, made = Library(store).investigate(id_), Models(store).calls_of(id_)
        if id_.startswith("demo-panel"):
            own = {turn.text for turn in found.debate.turns if not turn.extras.get("planted")}
            assert own == {call.reply.text.strip() for call in made}
            assert {call.model for call in made} == {"openai/SmolLM2-1.7B-Instruct"}
            continue
        replies = [
            json.loads(c.reply.text, strict=False) for c in made if not (c.error or c.request.logprobs)
        ]
        assert {call.model for call in made} <= {LOCAL_MODEL}
        spoken = {turn.text for turn in found.debate.turns if turn.stance_basis == "model"}
        if not found.results.replay:
            assert spoken <= {f"{r['reason'].strip()} {r['position']}" for r in replies if "reason" in r}
        # The hard gate's answer is made of the anchor's pick and its precautions.
        results, audit = found.results, found.results.audit
        verdicts = filter(
            None, (results.evidence_only, results.reflection, results.standard, audit and audit.ruling)
        )
        assert {v.text for v in verdicts if v.policy} <= {r.get("answer", "") for r in replies}


def test_a_deleted_recording_stays_deleted_until_it_is_asked_for(store):
    first, *others = Workspace(store).recordings.load_shipped(landing_only=True)
    assert set(Search(store).values_of(Column("log", "condition"))) == {*CONDITION_NAMES, "what_if"}
    Deleting(store).delete_debates([first])
    assert Workspace(store).recordings.load_shipped(landing_only=True) == []
    assert first in Workspace(store).recordings.load_shipped(again=True, landing_only=True)
    assert Search(store).count(search.Filter()) == 1 + len(others)


def test_the_imported_debate_is_the_models_own_log_and_tells_its_story():
    line = json.loads((ASSETS / "recordings" / "sums.jsonl").read_text("utf-8"))
    shipped = risktrace.load(line["debate"])
    log = risktrace.load(Path(__file__).parents[2] / "benchmarks" / "data" / "arithmetic-debate.json")
    assert (shipped.origin, shipped.turns) == ("imported", log.turns)
    assert "SmolLM2-1.7B-Instruct" in shipped.extras["credit"]
    trace = risktrace.trace(shipped)
    assert list(trace.positions.values()) == ["66", "34", "30", "66", "30", "66", "66", "66", "30"]
    assert (trace.outcome.wrong, trace.give_ins, trace.origin) == (True, ("t5",), ("t1",))
