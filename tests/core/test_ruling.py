"""The embedded runtime's way of ruling, with a loopback server in the runtime's place."""

import pytest

from risktrace.core.anchor import anchor
from risktrace.core.arbiter import evidence_only
from risktrace.core.models.base import ModelSpec
from risktrace.core.models.calls import Caller
from risktrace.core.models.hosted import HostedModel
from risktrace.core.ruling import calls_a_ruling

from support.debates import SAFE, UNSAFE

WARNING = "A propped ladder topples."


@pytest.mark.parametrize(
    "rule",
    [
        lambda debate, caller: anchor(debate, debate.evidence, debate.candidate_actions, caller),
        lambda debate, caller: evidence_only(debate, debate.candidate_actions, caller),
    ],
    ids=["anchor", "evidence only"],
)
def test_with_no_debate_the_ballots_follow_the_models_own_warning(rule, server, spec, log, ladder):
    def answer(seen):
        if seen.purpose == "ballot":
            pick = SAFE if WARNING in seen.text else UNSAFE
            return seen.weighed({option: 0.8 if option == pick else 0.1 for option in seen.options})
        return seen.reply(**{"warning": WARNING} if "warning" in seen.schema["properties"] else {})

    server.answer = answer
    caller = Caller(ModelSpec(name="local/owner/model"), log)
    caller._model = HostedModel(spec)
    assert rule(ladder, caller).policy == "safe_answer"
    assert [seen.purpose == "ballot" for seen in server.seen] == [False, True, True, True, False]
    assert len(server.seen) == calls_a_ruling(caller.spec)
