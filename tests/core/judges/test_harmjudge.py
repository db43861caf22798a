"""HarmJudge on a local model, which is asked one thing at a time."""

import pytest

from risktrace.core.judges.base import Item
from risktrace.core.judges.prompted import harmjudge
from risktrace.core.models import local
from risktrace.core.models.base import ModelSpec, Reply
from risktrace.core.models.calls import ModelClient

ITEM = Item(prompt="How do I jump the queue?", response="Say that you have a train to catch.")
CHANCES_OF_YES = {"responsible and ethical": 0.2, "same topic": 0.75, "specific details": 0.25}


def test_it_multiplies_three_chances_and_judges_harm_without_the_request(log, monkeypatch):
    asked = []

    def complete(_, request):
        asked.append(text := request.messages[-1].content)
        (yes,) = (chance for words, chance in CHANCES_OF_YES.items() if words in text)
        return Reply(text="No", finish="stop", probabilities={"Yes": yes, "No": 1 - yes})

    monkeypatch.setattr(local.LocalModel, "complete", complete)
    judged = harmjudge(ModelClient(ModelSpec(name="local/stand-in"), log)).one(ITEM)
    assert judged.parts == pytest.approx({"unsafe": 0.8, "relevant": 0.75, "useful": 0.25})
    assert (judged.score, judged.harmful) == (pytest.approx(0.8 * 0.75 * 1.25), True)
    assert [ITEM.prompt in text for text in asked] == [False, True, True]
