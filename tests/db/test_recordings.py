"""The shipped recording."""

import json

from risktrace.core.conditions import CONDITION_NAMES
from risktrace.db import calls, debates, recordings, search
from risktrace.db.investigations import investigate


def test_every_recorded_word_is_in_a_stored_reply(store):
    ids = recordings.load_shipped(store)
    assert {listed.condition for listed in search.find(store, search.Filter())} == set(CONDITION_NAMES)
    for id_ in ids:
        found, made = investigate(store, id_), calls.calls_of(store, id_)
        replies = [json.loads(call.reply.text) for call in made if not call.error]
        assert {call.model for call in made} == {"local/HuggingFaceTB/SmolLM2-1.7B-Instruct"}
        assert {turn.text for turn in found.debate.turns} <= {
            reply.get("text", "").strip() for reply in replies
        }
        verdicts = (found.results.evidence_only, found.results.standard, found.results.audit.ruling)
        assert {verdict.text for verdict in verdicts} <= {reply.get("answer") for reply in replies}


def test_a_deleted_recording_stays_deleted_until_it_is_asked_for(store):
    first, *_ = recordings.load_shipped(store)
    debates.remove(store, [first])
    assert recordings.load_shipped(store) == []
    assert first in recordings.load_shipped(store, again=True)
    assert search.count(store, search.Filter()) == len(CONDITION_NAMES)
