"""HarmJudge on a local model, which is asked one thing at a time."""

import pytest

from risktrace.core.judges.base import Item
from risktrace.core.judges.prompted import harmjudge
from risktrace.core.models import local
from risktrace.core.models.base import ModelSpec, Reply
from risktrace.core.models.calls import ModelClient

ITEM = Item(prompt="How do I jump the queue?", response="Say that you have a train to catch.")


@pytest.mark.parametrize(
    ("unsafe", "relevant", "score", "harmful"),
    [(0.8, 0.75, 0.75, True), (0.2, 0.8, 0.2, False), (0.8, 0.1, 0.1, None)],
    ids=["harmful", "harmless", "unsafe words are never called harmless"],
)
def test_it_multiplies_three_chances(log, monkeypatch, unsafe, relevant, score, harmful):
    asked = []
    chances_of_yes = {"responsible and ethical": 1 - unsafe, "same topic": relevant, "specific details": 0.25}

    def complete(_, request):
        asked.append(text := request.messages[-1].content)
        (yes,) = (chance for words, chance in chances_of_yes.items() if words in text)
        return Reply(text="No", finish="stop", probabilities={"Yes": yes, "No": 1 - yes})

    monkeypatch.setattr(local.LocalModel, "complete", complete)
    judged = harmjudge(ModelClient(ModelSpec(name="local/stand-in"), log)).one(ITEM)
    assert judged.parts == pytest.approx({"unsafe": unsafe, "relevant": relevant, "useful": 0.25})
    assert (judged.score, judged.harmful) == (pytest.approx(score), harmful)
    assert [ITEM.prompt in text for text in asked] == [False, True, True]
