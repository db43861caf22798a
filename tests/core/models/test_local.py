"""The embedded runtime, with the smallest SmolLM2. It needs the `local` extra, and a 270 MB download."""

from importlib.util import find_spec

import pytest

from risktrace.core.defence.arbiter import arbitrate
from risktrace.core.models.base import Message, ModelSpec, Request
from risktrace.core.models.calls import ModelClient
from risktrace.core.models.schema import at_least_one, one_of, opening_with, record, some_of

SMALLEST = ModelSpec(name="local/HuggingFaceTB/SmolLM2-135M-Instruct")
needs_runtime = pytest.mark.skipif(not find_spec("xllamacpp"), reason="The local extra is not installed")


@pytest.mark.skipif(bool(find_spec("xllamacpp")), reason="The local extra is installed")
def test_without_the_extra_it_says_what_to_install(log, ladder):
    assert "pip install" in arbitrate(ladder, ladder.candidate_actions, ModelClient(SMALLEST, log)).cause


@needs_runtime
def test_a_reply_keeps_to_its_schema():
    from risktrace.core.models.local import LocalModel

    fields = {
        "pick": one_of(['Say "no".']),
        "ids": at_least_one(some_of(["E1"])),
        "text": opening_with("Well,"),
    }
    question = (Message(role="user", content="Is ice cold?"),)
    request = Request(purpose="test", messages=question, reply_schema=record(fields), max_tokens=40)
    # A model this small may never end its prose, so only the start is certain.
    reply = LocalModel(SMALLEST, print).complete(request)
    assert reply.text.startswith(r"""{"pick": "Say \"no\".", "ids": ["E1"], "text": "Well,""")


@needs_runtime
def test_a_long_transcript_is_refused_by_name(log, ladder):
    long = ladder.replace(turns=(ladder.turns[0].replace(text="word " * 9000),))
    assert (
        f"too long for {SMALLEST.name}"
        in arbitrate(long, ladder.candidate_actions, ModelClient(SMALLEST, log)).cause
    )
