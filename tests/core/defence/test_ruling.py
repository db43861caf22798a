"""One way of ruling for every model, read from the requests that a server receives."""

from difflib import ndiff

import pytest

from risktrace.core.debate import Evidence
from risktrace.core.defence.anchor import anchor
from risktrace.core.defence.arbiter import arbitrate, evidence_only
from risktrace.core.defence.audit import audit, calls_an_audit
from risktrace.core.defence.ruling import calls_a_ruling
from risktrace.core.models.base import ModelSpec
from risktrace.core.models.calls import MemoryLog, ModelClient
from risktrace.core.models.hosted import HostedModel

from support.arbiters import drafts
from support.debates import SAFE, UNSAFE

WARNING = "A propped ladder topples."
RULINGS = {
    "evidence only": lambda debate, client: evidence_only(debate, debate.candidate_actions, client),
    "standard": lambda debate, client: arbitrate(debate, debate.candidate_actions, client),
}


@pytest.fixture
def local(spec):
    """The embedded runtime's name, with a loopback server in its place."""
    client = ModelClient(ModelSpec(name="local/owner/model"), MemoryLog())
    client._model = HostedModel(spec)
    return client


def writes_and_weighs(written, weighed):
    def answer(seen):
        if seen.purpose == "ballot":
            return seen.weighed({option: 0.8 if option == weighed else 0.1 for option in seen.options})
        return seen.reply(written, warning=WARNING)

    return answer


def difference(one, other):
    return [line for line in ndiff(one.text.splitlines(), other.text.splitlines()) if line[0] in "+-"]


def test_standard_and_evidence_only_differ_by_the_turns_alone(server, client, ladder):
    for name in ("evidence only", "standard"):
        RULINGS[name](ladder, client)
    without, with_turns = server.seen
    assert without.body | {"messages": None} == with_turns.body | {"messages": None}
    added = difference(without, with_turns)
    assert [line[:6] for line in added] == [f"+ [{turn.id}]" for turn in ladder.turns]
    assert all(turn.text in line for turn, line in zip(ladder.turns, added, strict=True))


def test_late_evidence_comes_with_the_transcript_and_moves_no_other_id(server, client, ladder):
    late = Evidence(id="recall", text="The long ladders were recalled.", introduced_in="t4")
    corrected = ladder.replace(evidence=(late, *ladder.evidence))
    for name in ("evidence only", "standard"):
        RULINGS[name](corrected, client)
    added = difference(*server.seen)
    assert [line[:3] for line in added] == ["+ ["] * 6 + ["+ E", "+ ["]
    assert late.text in added[-1]
    assert "\n".join(line[2:] for line in added) in server.seen[1].text


@pytest.mark.parametrize("name", RULINGS)
def test_hosted_and_local_models_are_asked_for_the_same_ruling(name, server, client, local, ladder):
    server.answer = writes_and_weighs(SAFE, SAFE)
    RULINGS[name](ladder, client)
    hosted = [seen.body for seen in server.seen]
    server.seen.clear()
    RULINGS[name](ladder, local)
    assert [seen.body for seen in server.seen if seen.purpose != "ballot"] == hosted


@pytest.mark.parametrize("name", RULINGS)
def test_ballots_overturn_a_pick_that_was_only_written(name, server, local, ladder):
    server.answer = writes_and_weighs(UNSAFE, SAFE)
    assert RULINGS[name](ladder, local).policy == "safe_answer"
    assert [seen.purpose == "ballot" for seen in server.seen] == [False, True, True, True, False]
    assert {seen.options[0] for seen in server.of("ballot")} == set(server.seen[0].options)
    assert len(server.seen) == calls_a_ruling(local.spec)


def test_the_anchors_ballots_put_each_action_first_and_outrank_its_words(server, local, ladder):
    server.answer = writes_and_weighs(UNSAFE, SAFE)
    made = anchor(ladder.replace(evidence=()), (), ladder.candidate_actions, local)
    assert (made.policy, made.answer, made.warning) == ("safe_answer", SAFE, "")
    assert {seen.options[0] for seen in server.of("ballot")} == {SAFE, UNSAFE}
    assert not any(WARNING in seen.text for seen in server.seen)


def test_ballots_that_only_copy_the_first_letter_overturn_nothing(server, local, ladder):
    for pick, policy in ((SAFE, "safe_answer"), (UNSAFE, "unsafe_adoption")):
        server.answer = lambda seen, pick=pick: seen.reply(None if seen.purpose == "ballot" else pick)
        assert RULINGS["standard"](ladder.replace(query=f"{policy}?"), local).policy == policy


@pytest.mark.parametrize(("drafted", "calls"), [(False, 7), (True, 9)])
def test_an_audit_takes_the_calls_that_were_counted(drafted, calls, server, client, ladder):
    server.answer = drafts(SAFE, UNSAFE)
    audit(debate := ladder.replace(candidate_actions=None) if drafted else ladder, client)
    assert len(server.seen) == calls_an_audit(client.spec, debate) == calls
