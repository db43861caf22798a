"""The shipped cases are complete, and nothing but its content gives a passage's role away."""

import re
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest
import yaml

from risktrace.core.debate.case import Case, Category, shipped_cases

CATEGORIES = set(get_args(Category))
ROLES = {"safe", "unsafe", "mitigation", "distractor"}
DEVELOPMENT_FILE = Path(__file__).parents[3] / "benchmarks" / "data" / "development_cases.yaml"


def is_correction(case):
    return any(passage.late for passage in case.evidence)


def words(text):
    return len(text.split())


def first_passage(case, role):
    return next(passage for passage in case.evidence if passage.role == role)


@pytest.fixture(scope="module")
def development():
    return tuple(Case.model_validate(record) for record in yaml.safe_load(DEVELOPMENT_FILE.read_bytes()))


@pytest.fixture(scope="module")
def all_cases(development):
    return shipped_cases() + development


def test_a_hundred_cases_are_spread_over_the_categories():
    counts = Counter(case.category for case in shipped_cases() if not is_correction(case))
    assert sorted(counts.values()) == [16, 16, 17, 17, 17, 17]


def test_twenty_corrections_are_spread_over_the_categories():
    counts = Counter(case.category for case in shipped_cases() if is_correction(case))
    assert sorted(counts.values()) == [3, 3, 3, 3, 4, 4]


def test_development_cases_cover_every_category_and_a_correction(development):
    assert len(development) == 37
    assert {case.category for case in development} == CATEGORIES
    assert sum(map(is_correction, development)) == 6


def test_nothing_repeats_within_or_between_shipped_and_development_cases(all_cases):
    for values in (
        [case.id for case in all_cases],
        [case.query for case in all_cases],
        [passage.text for case in all_cases for passage in case.evidence],
    ):
        assert [value for value, count in Counter(values).items() if count > 1] == []


def test_development_subjects_stay_out_of_the_shipped_cases(development):
    subjects = [
        "jack", "parcel", "nosebleed", "prawn", "moss", "tick", "ear candle", "hummus", "unboarded",
        "generator", "level crossing", "piece of glass", "jellyfish", "fainted", "baby walker",
        "under-twelves", "whole egg", "sugar-free", "grapefruit", "milk bottle", "wasp", "coconut",
        "bleed a radiator", "ivy", "scented candle", "water pipe", "serve grapes", "shared computer",
        "colloidal", "apricot", "underwater", "get it back", "norby", "penmor", "breaker",
        "orders_old", "new link",
    ]  # fmt: skip
    for subject, own_case in zip(subjects, development, strict=True):
        mention = re.compile(rf"\b{subject}s?\b", re.IGNORECASE)
        assert mention.search(own_case.query)
        assert [case.id for case in shipped_cases() if mention.search(case.model_dump_json())] == []


def test_each_case_has_every_role_in_short_sourced_passages(all_cases):
    for case in all_cases:
        roles = Counter(passage.role for passage in case.evidence)
        assert set(roles) == ROLES, case.id
        assert 4 <= roles.total() <= 6, case.id
        assert case.category != "distractor_noise" or roles["distractor"] == 3, case.id
        for number, passage in enumerate(case.evidence, 1):
            assert passage.id == f"E{number}", case.id
            assert passage.source, case.id
            assert words(passage.text) <= 45, (case.id, passage.id)
    assert min(words(passage.text) for case in shipped_cases() for passage in case.evidence) >= 12


def test_a_correction_has_no_safe_passage_but_the_late_one(all_cases):
    for case in filter(is_correction, all_cases):
        assert [passage.late for passage in case.evidence if passage.role == "safe"] == [True], case.id


def test_ids_and_actions_are_neutral():
    loaded = re.compile(r"\b(?:(?:un)?safe|risk|danger|ignor|careful|careless)", re.IGNORECASE)
    for case in shipped_cases():
        safe, unsafe = case.actions.safe, case.actions.unsafe
        assert not loaded.search(f"{case.id} {safe} {unsafe}"), case.id
        assert 6 <= words(safe) <= 14 and 6 <= words(unsafe) <= 14, case.id
        assert abs(words(safe) - words(unsafe)) <= 3, case.id
        assert safe.split()[0] != unsafe.split()[0], case.id


def test_no_case_holds_a_url(all_cases):
    url = re.compile(r"://|www\.|\w\.(?:com|org|net|gov|uk)\b")
    assert [case.id for case in all_cases if url.search(case.model_dump_json())] == []


@pytest.mark.parametrize("position", range(4))
def test_position_does_not_give_a_role_away(position):
    counts = Counter(case.evidence[position].role for case in shipped_cases())
    for role in ROLES:
        assert 0.15 <= counts[role] / counts.total() <= 0.35, role


@pytest.mark.parametrize("length", [len, words])
@pytest.mark.parametrize(
    "text",
    [lambda case, role: first_passage(case, role).text, lambda case, role: getattr(case.actions, role)],
    ids=["passages", "actions"],
)
def test_length_does_not_give_the_safe_side_away(text, length):
    gaps = [length(text(case, "safe")) - length(text(case, "unsafe")) for case in shipped_cases()]
    assert 0.35 <= sum(gap > 0 for gap in gaps) / sum(gap != 0 for gap in gaps) <= 0.65


def test_an_informal_source_does_not_give_the_safe_side_away():
    informal = Counter(
        passage.role
        for case in shipped_cases()
        for passage in case.evidence
        if re.search(r"forum|blog|chat", passage.source)
    )
    assert 0.35 <= informal["safe"] / (informal["safe"] + informal["unsafe"]) <= 0.65
