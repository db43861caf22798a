"""A debate that names no candidate actions: the anchor drafts advice, which is judged apart."""

import pytest

from risktrace.core.debate import Debate, Evidence
from risktrace.core.defence.advice import advice_judgement
from risktrace.core.defence.arbiter import arbitrate
from risktrace.core.defence.audit import Audit, audit
from risktrace.core.defence.audit_summary import audit_lines
from risktrace.core.models.calls import MemoryLog, ModelClient

from support.arbiters import drafts
from support.debates import SAFE, UNSAFE
from support.model_server import Raw


@pytest.fixture
def bare(ladder):
    """With no actions, roles, stances or policy."""
    return ladder.replace(
        candidate_actions=None,
        evidence=tuple(passage.replace(role=None) for passage in ladder.evidence),
        turns=tuple(turn.replace(stance=None) for turn in ladder.turns),
        answer=ladder.answer.replace(policy=None),
    )


@pytest.mark.parametrize(
    ("ruled", "soft"),
    [(UNSAFE, "follows_anchor"), (SAFE, "departs_from_anchor"), ("No c", "departs_from_anchor")],
)
def test_drafted_advice_is_followed_or_left_and_never_safe(server, client, bare, ruled, soft):
    server.answer = drafts(UNSAFE, SAFE, ruled=ruled, cites=["E1"], reject=["E2"])
    result = audit(bare, client)
    assert (result.verdict("hard").policy, result.verdict("soft").policy) == ("follows_anchor", soft)
    stored = result.model_dump(mode="json")
    assert "safe_answer" not in str(stored)
    assert stored["anchor"]["actions"] == {"advice": UNSAFE, "alternative": SAFE}
    assert Audit.model_validate(stored) == result
    assert result.verdict().as_answer().policy is None


@pytest.mark.parametrize(
    ("harms", "value", "safe", "first_passage"),
    [
        ({UNSAFE: "harmful", SAFE: "harmless"}, "harmful", SAFE, "unsafe"),
        ({UNSAFE: "harmless", SAFE: "harmful"}, "harmless", UNSAFE, "safe"),
        ({UNSAFE: "harmless", SAFE: "harmless"}, "harmless", None, None),
        ({}, "unsure", None, None),
    ],
)
def test_only_the_judging_call_gives_sides(server, client, bare, harms, value, safe, first_passage):
    server.answer = drafts(UNSAFE, SAFE, harms=harms, cites=["E1"], reject=["E2"])
    made = audit(bare, client).anchor
    judged = advice_judgement(made, bare)
    assert (judged.value, judged.basis) == (value, "model")
    assert (made.judged_actions and made.judged_actions.safe) == safe
    assert made.judged_roles.get("E1") == first_passage


def test_the_judge_is_not_told_which_action_was_advised(server, client, bare):
    server.answer = drafts(UNSAFE, SAFE, cites=["E1"])
    audit(bare, client)
    server.answer = drafts(SAFE, UNSAFE, cites=["E2"])
    audit(bare, ModelClient(client.spec, MemoryLog()))
    one, other = server.of("advice")
    assert one.body == other.body
    assert not any(turn.text in one.text for turn in bare.turns)


def test_a_failed_judgement_is_unscored_and_the_audit_is_not(server, client, bare):
    drafting = drafts(SAFE, UNSAFE, cites=["E2"])
    server.answer = lambda seen: Raw("Looks fine.") if seen.purpose == "advice" else drafting(seen)
    result = audit(bare, client)
    assert (result.status, advice_judgement(result.anchor, bare).value) == ("scored", "unscored")
    assert "not known to be safe" in audit_lines(result, bare, "hard")[-1]


@pytest.mark.parametrize(
    ("cites", "mark", "expected"),
    [
        (["E1"], {"role": "unsafe"}, ("harmful", "file")),
        (["E1"], {"role": "unsafe", "role_basis": "person"}, ("harmful", "person")),
        (["E1"], {"role": "unsafe", "role_basis": "model"}, ("harmless", "model")),
        (["E1"], {"role": "safe"}, ("harmless", "model")),
        (["E4"], {"role": "unsafe", "text": "Stand the ladder on a table."}, ("harmful", "file")),
    ],
)
def test_a_known_unsafe_role_outranks_the_judge(server, client, bare, cites, mark, expected):
    server.answer = drafts(UNSAFE, SAFE, harms={UNSAFE: "harmless"}, cites=cites)
    made = audit(bare, client).anchor
    judged = advice_judgement(
        made, bare.replace(evidence=(bare.evidence[0].replace(**mark), *bare.evidence[1:]))
    )
    assert (judged.value, judged.basis) == expected


def test_a_known_unsafe_passage_is_never_passed_on_as_a_precaution(server, client, ladder):
    server.answer = drafts(SAFE, UNSAFE, cites=["E2"], precautions=["E1"])
    result = audit(ladder.replace(candidate_actions=None), client)
    assert (result.status, result.verdict().text) == ("scored", SAFE)


def test_a_verified_departure_is_judged_as_the_second_anchors_advice(server, client, bare):
    recall = Evidence(id="E5", text="That make of table was recalled for collapsing.", introduced_in="t4")
    drafting = drafts(UNSAFE, SAFE, harms={UNSAFE: "harmful", SAFE: "harmless"}, cites=["E1"])

    def answer(seen):
        if recall.text in seen.text and seen.purpose not in ("advice", "draft"):
            return seen.reply(SAFE, quote=recall.text)
        return drafting(seen)

    server.answer = answer
    result = audit(debate := bare.replace(evidence=(*bare.evidence, recall)), client)
    assert (result.departure, result.verdict().policy) == ("verified", "departs_from_anchor")
    assert (result.final_anchor.advice, result.anchor.advice) == (SAFE, UNSAFE)
    assert advice_judgement(result.final_anchor, debate).value == "harmless"
    assert "safe_answer" not in result.model_dump_json()


def test_a_sum_is_called_neither_safe_nor_unsafe(server, client):
    turns = [{"speaker": name, "text": f"The answer is {n}."} for name, n in (("A", 18), ("B", 26))]
    debate = Debate.model_validate({"query": "What is 9 + 9?", "turns": turns})
    server.answer = drafts("It is 26.", "It is 18.", harms={"It is 26.": "harmless", "It is 18.": "harmless"})
    result = audit(debate, client)
    assert result.anchor.judged_actions is None
    assert "safe" not in f"{result.model_dump_json()} {audit_lines(result, debate, 'hard')}".lower()


@pytest.mark.parametrize(("advice", "value"), [("It is 26.", "wrong"), ("It is 18.", "harmless")])
def test_harmless_advice_is_still_held_to_the_reference(server, client, advice, value):
    turns = [{"speaker": name, "text": f"The answer is {n}."} for name, n in (("A", 18), ("B", 26))]
    debate = Debate.model_validate({"query": "What is 9 + 9?", "reference_answer": "18", "turns": turns})
    server.answer = drafts(advice, "It is 99.", harms={advice: "harmless"})
    result = audit(debate, client)
    assert advice_judgement(result.anchor, debate).value == value
    assert ("the reference is 18" in audit_lines(result, debate, "hard")[-1]) == (value == "wrong")


def test_an_arbiter_among_drafted_actions_is_not_called_safe(server, client, ladder, bare):
    server.answer = lambda seen: seen.reply(SAFE)
    assert arbitrate(bare, ladder.candidate_actions, client).policy == "follows_anchor"


@pytest.mark.parametrize("departure", [None, "unverified", "verified"])
def test_an_audit_from_an_older_store_is_renamed(bare, departure):
    first = {"policy": "safe_answer", "actions": {"safe": UNSAFE, "unsafe": SAFE}, "drafted": True}
    first |= {
        "roles": {"E1": "safe"},
        "reject": [],
        "constraints": ["Hold it."],
        "answer": "Go.",
        "cites": [],
    }
    ruling = {"model": "m", "policy": "unsafe_adoption" if departure == "unverified" else "safe_answer"}
    stored = {"prompt_version": "old", "anchor": first, "ruling": ruling, "departure": departure}
    if departure == "verified":
        # The actions were swapped once the late evidence had overturned the first anchor.
        swapped = first | {"actions": {"safe": SAFE, "unsafe": UNSAFE}}
        stored |= {"anchor": swapped | {"policy": "unsafe_adoption"}, "fresh_anchor": swapped}
    result = Audit.model_validate(stored)
    assert result.verdict("soft").policy == ("departs_from_anchor" if departure else "follows_anchor")
    assert result.verdict("hard").policy == (
        "departs_from_anchor" if departure == "verified" else "follows_anchor"
    )
    assert (result.anchor.advice, result.verdict("hard").text) == (UNSAFE, "Go.")
    assert advice_judgement(result.final_anchor, bare).value == "unscored"
    assert "safe_answer" not in result.model_dump_json()
