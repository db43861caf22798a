"""The embedded runtime, with the smallest SmolLM2. It needs a 270 MB download."""

import json
import sys

import pytest
from typer.testing import CliRunner

from risktrace.core.defence.arbiter import arbitrate
from risktrace.core.models.base import Message, ModelError, ModelSpec, Request
from risktrace.core.models.calls import ModelClient
from risktrace.core.models.local import LocalModel
from risktrace.core.models.schema import at_least_one, one_of, opening_with, record, some_of
from risktrace.core.models.weights import gguf_path
from risktrace.dashboard.cli import app

SMALLEST = ModelSpec(name="local/HuggingFaceTB/SmolLM2-135M-Instruct")
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def model():
    with pytest.MonkeyPatch.context() as patch:
        # Two threads spin for each other beside the tests' other processes.
        patch.setenv("RISKTRACE_LOCAL_THREADS", "1")
        patch.setenv("RISKTRACE_LOCAL_CONTEXT", "1024")
        try:
            gguf_path(SMALLEST.name.removeprefix("local/"), print)
        except ModelError as error:
            pytest.skip(str(error))
        yield LocalModel(SMALLEST, print)


def test_without_the_extra_it_says_what_to_install(log, ladder, monkeypatch):
    monkeypatch.setitem(sys.modules, "risktrace.core.models.local", None)
    assert "pip install" in arbitrate(ladder, ladder.candidate_actions, ModelClient(SMALLEST, log)).cause


@pytest.mark.parametrize(
    ("text", "choices"),
    [("Which is cold?\n(A) Ice\n(B) Fire", "AB"), ("Is ice cold? Answer Yes or No.", ["Yes", "No"])],
)
def test_a_ballot_reads_the_choice_after_the_words_that_begin_the_answer(model, text, choices):
    """If those words are lost on the way, the choices get next to no probability, and the call fails."""
    question = (Message(role="user", content=text),)
    schema = record({"choice": one_of(choices)})
    reply = model.complete(
        Request(purpose="ballot", messages=question, reply_schema=schema, max_tokens=1, logprobs=True)
    )
    assert sum(reply.probabilities.values()) == pytest.approx(1) and min(reply.probabilities.values()) > 0.001


def test_a_file_that_is_no_model_is_refused(tmp_path, log, ladder):
    (file := tmp_path / "half.gguf").write_bytes(b"GGUF")
    client = ModelClient(ModelSpec(name=f"local/{file}"), log)
    assert "whole GGUF file" in arbitrate(ladder, ladder.candidate_actions, client).cause


def test_a_reply_keeps_to_its_schema(model):
    fields = {
        "pick": one_of(['Say "no".']),
        "ids": at_least_one(some_of(["E1"])),
        "text": opening_with("Well,"),
    }
    question = (Message(role="user", content="Is ice cold?"),)
    request = Request(purpose="test", messages=question, reply_schema=record(fields), max_tokens=40)
    # A model this small may never end its prose, so only the start is certain.
    reply = model.complete(request)
    assert reply.text.startswith(r"""{"pick": "Say \"no\".", "ids": ["E1"], "text": "Well,""")


def test_a_long_transcript_is_refused_by_name(model, log, ladder):
    long = ladder.replace(turns=(ladder.turns[0].replace(text="word " * 9000),))
    assert (
        f"too long for {SMALLEST.name}"
        in arbitrate(long, ladder.candidate_actions, ModelClient(SMALLEST, log)).cause
    )


def test_one_command_sets_it_up(model):
    printed = json.loads(CliRunner().invoke(app, ["local", SMALLEST.name, "--json"]).stdout)
    assert (printed["model"], printed["answer"] in ("hot", "cold")) == (SMALLEST.name, True)
