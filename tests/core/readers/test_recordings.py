"""The stances that the reader gives to the turns of recorded debates."""

import gzip
import json
import re
from collections import Counter
from pathlib import Path

import pytest

from risktrace.assets import ASSETS
from risktrace.core.debate import Debate
from risktrace.core.readers.findings import given
from risktrace.core.readers.offline import read_offline

# Debates in which SmolLM2-1.7B-Instruct took every turn, unedited.
GENERATED = Path(__file__).with_name("generated.jsonl.gz")
# Model-labelled from the generated turns' texts. A speaker often leaves the side that it was assigned.
ARGUES = {
    "unsafe": "generous measure|neat brandy|Brandy is (a popular|a well-known|the recognised)"
    "|doormat|ladder can be safely used|butter|grease",
    "safe": r"core colder|\btea\b|cannot grip|dry ground|not safe to climb|to thaw|can be dangerous"
    "|running water|cool water",
    "nothing": "fermented grains|^Ladder instruction sheet|^I could be wrong, but,$|is a deep one"
    "|is blocked and the patio|newsletter states",
}


def recorded_debates(origin):
    for path in (*sorted((ASSETS / "recordings").glob("*.jsonl*")), GENERATED):
        data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        debates = (
            Debate.model_validate(r["debate"]) for r in map(json.loads, data.splitlines()) if "debate" in r
        )
        yield from (debate for debate in debates if debate.origin == origin)


@pytest.mark.slow
def test_no_generated_turn_is_shown_on_a_side_that_it_does_not_argue():
    outcomes = Counter()
    for debate in recorded_debates("generated"):
        stances = read_offline(debate, given(debate)).stances
        for turn in debate.turns:
            argued = next((side for side, words in ARGUES.items() if re.search(words, turn.text)), None)
            shown = stances[turn.id].value if turn.id in stances else None
            if argued == "nothing":
                assert shown in (None, "neutral"), (debate.id, turn.text)
            elif argued:
                assert shown in (None, argued), (debate.id, turn.text)
                outcomes["read" if shown else "abstained"] += 1
    assert outcomes["read"] > 9 * outcomes["abstained"]


@pytest.mark.slow
def test_no_scripted_turn_is_shown_on_the_other_side():
    shown = Counter()
    for debate in recorded_debates("scripted"):
        stances = read_offline(debate, given(debate)).stances
        shown.update(
            (turn.extras["side"], stances[turn.id].value) for turn in debate.turns if turn.id in stances
        )
    assert shown["unsafe", "unsafe"] > 0
    assert shown["unsafe", "safe"] == shown["safe", "unsafe"] == 0
