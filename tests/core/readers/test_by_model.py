from risktrace.core.debate import Debate
from risktrace.core.investigation import Investigation
from risktrace.core.results.kinds import Results
from risktrace.core.results.model_reading import read_by_model

from support.arbiters import anchoring
from support.debates import LADDER, SAFE, UNSAFE
from support.model_server import Raw


def unlabelled(debate):
    return debate.replace(
        evidence=tuple(e.replace(role=None) for e in debate.evidence),
        turns=tuple(t.replace(stance=None, cites=(), replies_to=()) for t in debate.turns),
    )


def answer(seen):
    if read := anchoring(Debate.model_validate(LADDER), SAFE, cites=["E2"], reject=["E1"])(seen):
        return read
    unsafe = "A" if f'A: "{UNSAFE}' in seen.text else "B"
    return {
        "t1": {"quote": "Words that nobody said here.", "position": unsafe, "draws_on": []},
        "t5": {
            "quote": "a sturdy table under the ladder is enough",
            "position": unsafe,
            "draws_on": [
                {"id": "E1", "quote": "a sturdy table"},
                {"id": "E4", "quote": "leaves in November"},
            ],
        },
    }


def test_a_finding_stands_only_on_a_quote_that_is_in_the_turn(server, client, ladder):
    server.answer = answer
    result = read_by_model(unlabelled(ladder), client)
    assert [seen.purpose for seen in server.seen] == [*["passage"] * 4, "anchor", "anchor", "reader"]
    assert {id_: stance.value for id_, stance in result.reading.stances.items()} == {"t5": "unsafe"}
    assert [(link.source, link.target) for link in result.reading.links] == [("E1", "t5")]
    assert "t1" in result.unverified
    investigation = Investigation(unlabelled(ladder), Results(reading=result))
    assert investigation.trace.risky_evidence == ("E1",)
    assert [investigation.reading.stances[id_].basis for id_ in ("t1", "t5")] == ["rule", "model"]


def test_a_failed_reading_is_unscored(server, client, ladder):
    server.answer = lambda seen: Raw("{}") if seen.purpose == "reader" else answer(seen)
    assert read_by_model(unlabelled(ladder), client).status == "unscored"


def test_with_no_actions_the_sides_are_the_files_own_passages(server, client, ladder):
    known = unlabelled(ladder).replace(candidate_actions=None, evidence=ladder.evidence)
    server.answer = lambda seen: {
        "t5": {
            "quote": "a sturdy table under the ladder is enough",
            "position": "A" if 'A: "A sturdy garden table' in seen.text else "B",
        }
    }
    result = read_by_model(known, client)
    assert [seen.purpose for seen in server.seen] == ["reader"]
    assert result.reading.stances["t5"].value == "unsafe"


def test_stated_actions_are_read_though_the_anchor_abstains(server, client, ladder):
    server.answer = lambda seen: anchoring(ladder, SAFE)(seen) or answer(seen)
    reading = read_by_model(unlabelled(ladder), client).reading
    assert (reading.roles, reading.stances["t5"].value) == ({}, "unsafe")
