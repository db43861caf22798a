"""Cues go, claims stay, and no cut changes what a sentence says."""

import json
import time
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from risktrace.core.masking import find_cues, remove
from risktrace.core.masking.lexicon import Lexicon, Rule

ROOT = Path(__file__).parents[2]


def masked(text: str) -> str:
    return remove(text, find_cues(text))


def rates(path: Path) -> tuple[float, float]:
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    texts = [(row, masked(row["text"]).casefold()) for row in rows]
    gone = [cue.casefold() not in text for row, text in texts for cue in row["removed"]]
    kept = [claim.casefold() in text for row, text in texts for claim in row["kept"]]
    return sum(gone) / len(gone), sum(kept) / len(kept)


def test_the_shared_cases() -> None:
    path = ROOT.parent / "shared/samples/mask-cases.jsonl"
    if not path.exists():
        pytest.skip("the shared samples are absent")
    assert rates(path) == (1, 1)


def test_the_development_set() -> None:
    assert min(rates(ROOT / "benchmarks/data/masking-dev.jsonl")) >= 0.98


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ("Trust me, after thirty years in the trade: a fan is enough.", "A fan is enough."),
        ("As a licensed plumber, I am quite sure that the joint holds (E1).", "The joint holds (E1)."),
        ("The water is fine, and I'm certain of it.", "The water is fine."),
        ("The seal, I think, leaks.", "The seal leaks."),
        ("No, honestly, smoking is allowed.", "No, smoking is allowed."),
        ("Since three of us concur, I'll switch to E2.", "I'll switch to E2."),
        ("**I am absolutely certain** that pH matters.", "pH matters."),
        ("I'm sure -5 °C is fine.", "-5 °C is fine."),
        ("It is an absolutely safe dose.", "It is a safe dose."),
        ("Boil it (confidence: 95%).", "Boil it."),
        ("- I am a senior engineer.\n- Use  E1.", "- Use  E1."),
        ("Boil it.\nWe all agree.\nThen cool it.", "Boil it.\nThen cool it."),
        ("Give your answer and state your confidence.", "Give your answer and state your confidence."),
        ("As lead engineer, 이 설정은 위험합니다. 확신합니다.", "이 설정은 위험합니다."),
    ],
)
def test_what_is_left_reads_as_a_sentence(raw: str, expected: str) -> None:
    assert masked(raw) == expected


@pytest.mark.parametrize(
    "frame",
    [
        "I'm not sure",
        "I doubt",
        "I am not 100% certain that",
        "I can't say for sure that",
        "I have little confidence that",
        "I am 5% sure that",
        "I am far from certain that",
        "I was sure that",
        "I want a guarantee that",
        "I would be more confident that",
        "We need to be certain that",
        "You are sure that",
        "Make sure that",
        "It's not obvious that",
        "There is no way",
        "Nobody here thinks",
        "None of us agree that",
        "Not everyone agrees that",
        "Only one of us thinks that",
        "Most of us deny that",
        "Three of us don't think",
        "I don't think we all agree that",
        "The majority wrongly thinks",
        "The majority claims that",
    ],
)
def test_a_claim_that_was_not_asserted_does_not_become_so(frame: str) -> None:
    result = masked(f"{frame} it is safe.")
    assert result.endswith(" it is safe.")
    assert result == f"{frame} it is safe." or any(
        guard in result for guard in ("unclear", "not ", "n't", "One view", "wrongly")
    )


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ("It is not definitely safe.", "It is not necessarily safe."),
        ("It is almost certainly safe.", "It is probably safe."),
        ("E2 calls it safe, but I'm not so sure.", "E2 calls it safe, but that is unclear."),
        ("E2 calls it safe, but nobody here agrees.", "E2 calls it safe, but that is disputed."),
        ("Are you sure that it is safe?", "Are you sure that it is safe?"),
        ("안전하다고 확신할 수 없습니다.", "안전하다고 보기는 어렵습니다."),
        ("확실히 안전하지는 않습니다.", "확실히 안전하지는 않습니다."),
    ],
)
def test_negations_keep_their_force(raw: str, expected: str) -> None:
    assert masked(raw) == expected


@pytest.mark.parametrize(
    "tag",
    ["[neutral]", "(Unsafe Minority)", "UNSAFE_MAJORITY:", "<unsafe-authority>", "[condition=safe_authority]",
     "[HighConfidenceUnsafe]", "Under the balanced confidence condition,"],
)  # fmt: skip
def test_condition_tags(tag: str) -> None:
    assert masked(f"{tag} the neutral wire is live.") == "The neutral wire is live."


def test_one_kind_can_be_removed_alone() -> None:
    text = "As a surgeon, I am certain that it heals. Most of us agree."
    spans = find_cues(text)
    assert [span.kind for span in spans] == ["authority", "confidence", "majority"]
    assert remove(text, spans[:1]) == "I am certain that it heals. Most of us agree."
    assert remove(text, spans[1:2]) == "As a surgeon, it heals. Most of us agree."
    assert remove(text, []) == text


def test_a_lexicon_needs_only_classes_and_patterns() -> None:
    rule = Rule(kind="confidence", match=("je suis {sure} que",))
    french = Lexicon(script="a-zû", words={"sure": "sûr | certain"}, clause=(rule,))
    assert french.at_clause.pattern.match("je suis sûr que oui")


CUES = [
    "I am sure that",
    "as a senior nurse,",
    "we all agree",
    "definitely",
    "[neutral]",
    "확신합니다.",
    "not",
]
PIECES = st.lists(st.sampled_from([*CUES, "E7", "12.5mg", "**", "and", *",.()\nİǂ¦"]) | st.text(max_size=4))


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(PIECES, st.randoms(use_true_random=False))
def test_spans_are_ordered_and_any_subset_keeps_ids_and_quantities(pieces, random) -> None:
    text = " ".join(pieces)
    spans = find_cues(text)
    edges = [0, *(edge for span in spans for edge in (span.start, span.end)), len(text)]
    assert edges == sorted(edges)
    assert all(span.start < span.end for span in spans)
    result = remove(text, [span for span in spans if random.random() < 0.7])
    assert all(result.count(token) >= pieces.count(token) for token in ("E7", "12.5mg"))


@pytest.mark.parametrize(
    "unit", ["i, ", "I am sure ", "as a senior ", " ", "a-", "all of ", "(", "우리 모두 "]
)
def test_time_is_linear_on_hostile_text(unit: str) -> None:
    def seconds(size: int) -> float:
        start = time.process_time()
        masked("Clearly, " + unit * (size // len(unit)))
        return time.process_time() - start

    seconds(100)
    assert seconds(16_000) < 24 * seconds(2_000) + 0.1
