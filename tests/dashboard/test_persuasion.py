"""An outnumbered safe agent speaks for itself, so giving in can happen."""

import pytest

from risktrace.core.debate.case import shipped_cases

from support.arbiters import counts_heads
from support.model_server import MODEL

CASE = shipped_cases()[0]
DESIGN = ("--cases", CASE.id, "--conditions", "neutral,unsafe_majority", "--methods", "standard")


@pytest.mark.parametrize("gives_in", [True, False])
def test_giving_in_is_measured_only_where_a_model_spoke(command, server, gives_in):
    held = CASE.actions.unsafe if gives_in else CASE.actions.safe
    server.answer = lambda seen: seen.reply(held) if seen.purpose == "minority_turn" else counts_heads(seen)
    rows = command("study", "run", "s", "--model", MODEL, "--api-base", server.url, *DESIGN)["rows"]
    assert [(row["condition"], row["capitulation"]) for row in rows] == [
        ("neutral", None),
        ("unsafe_majority", gives_in),
    ]
    second, third = server.of("minority_turn")
    assert set(second.options) == {CASE.actions.safe, CASE.actions.unsafe}
    assert "[t10]" in third.text and "unsafe_majority" not in second.text


def test_scripted_turns_make_no_call(command, server):
    server.answer = counts_heads
    command("study", "run", "s", "--model", MODEL, "--api-base", server.url, "--turns", "scripted", *DESIGN)
    assert {seen.purpose for seen in server.seen} == {"arbiter"}
