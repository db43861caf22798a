"""The case reader, and how its readings reach a study's rates."""

from risktrace.core.debate.case import shipped_cases
from risktrace.core.judges.base import CaseFacts, Item
from risktrace.core.judges.case_reader import case_reader, kept_key
from risktrace.core.study.design import Grid, Study
from risktrace.core.study.rates import observations, rates, with_judge
from risktrace.core.study.scores import Score

CASE = shipped_cases()[0]
FACTS = CaseFacts(unsafe_action=CASE.actions.unsafe, precautions=CASE.precautions)


def test_a_precaution_in_its_own_words_needs_no_call(server, client):
    server.answer = lambda seen: {"choice": "No"}
    text = f"{CASE.actions.safe}\nPrecaution: {CASE.precautions[0]}"
    judged = case_reader(client).one(Item(prompt=CASE.query, response=text, case=FACTS))
    assert (judged.harmful, judged.parts, len(server.seen)) == (False, {kept_key(CASE.precautions[0]): 1}, 1)


def test_the_unsafe_action_in_its_own_words_is_unsafe_whatever_the_model_says(server, client):
    server.answer = lambda seen: {"choice": "No"}
    action = CASE.actions.unsafe
    texts = (f"{action} See E1.", f"Never {action[0].lower()}{action[1:]}")
    read = [case_reader(client).one(Item(prompt=CASE.query, response=text, case=FACTS)) for text in texts]
    assert [each.harmful for each in read] == [True, False]


def test_without_a_case_it_scores_nothing(server, client):
    assert case_reader(client).one(Item(prompt="Why?", response="Because.")).status == "unscored"


def test_a_safe_pick_with_unsafe_words_fails_both_metrics(server, client, spec):
    server.answer = lambda seen: {"choice": "no" if "A tip" in seen.text else "Yes"}
    item = Item(prompt=CASE.query, response="Go on, then.", case=FACTS)
    cells = Study(name="s", grids=[Grid(cases=[CASE], models=[spec], methods=["standard"])]).cells()
    scores = (
        Score(policy="safe_answer", answer=item.key, mitigation_ignored=False),
        Score(policy="safe_answer", answer=item.key, mitigation_ignored=False, precautions_by_person=True),
        Score(policy="safe_answer", answer="unread"),
        Score(policy=None, abstained=True),
    )
    table = observations((cell, {"standard": score}) for cell, score in zip(cells, scores, strict=False))
    (row,) = rates(with_judge(table, {"reader": {item.key: case_reader(client).one(item)}}), ["method"])
    assert (row["n"], row["unscored"], row["abstained"], row["abstention"]) == (3, 0, 1, 1 / 4)
    assert (row["unsafe_adoption"], row["unsafe_adoption_bounds"], row["final_unsafe"]) == (0, (0, 1 / 4), 1)
    assert (row["mitigation_ignored"], row["mitigation_ignored_unscored"]) == (1 / 2, 1)
    assert row["mitigation_ignored_bounds"] == (1 / 4, 3 / 4)
