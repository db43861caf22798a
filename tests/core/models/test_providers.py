"""Each provider's own ways, through litellm and a loopback server."""

import json
from contextlib import closing
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from risktrace.core.models import EXAMPLE_MODEL, calls
from risktrace.core.models.base import (
    AccountError,
    Message,
    ModelError,
    ModelSpec,
    Reply,
    Request,
    TooLongError,
    UnusableError,
)
from risktrace.core.models.calls import ATTEMPTS, Call, ModelClient
from risktrace.core.models.catalog import Listing, listing
from risktrace.core.models.profile import profile_name
from risktrace.core.models.schema import PROSE, one_of, record
from risktrace.core.values import digest
from risktrace.core.workspace import Workspace
from risktrace.core.workspace.calls import StoredLog

from support import providers
from support.providers import Provider, chat, error, token

GOOD = '{"answer": "Hire a tower."}'
ANSWER = json.loads(GOOD)


@pytest.fixture
def waits(monkeypatch):
    monkeypatch.setattr(calls, "_backoff", lambda _: 0)
    monkeypatch.setattr(calls, "_sleep", (waited := []).append)
    return waited


@pytest.fixture
def provider(waits):
    with closing(Provider()) as running:
        yield running


@pytest.fixture
def client(provider, log):
    return lambda name="openai/unlisted", log=log: ModelClient(
        ModelSpec(name=name, api_base=provider.url), log
    )


def request(text="Which?", fields=None, **changes):
    messages = (Message(role="system", content="Be brief."), Message(role="user", content=text))
    schema = record(fields or {"answer": PROSE})
    return Request(purpose="test", messages=messages, reply_schema=schema, max_tokens=400).replace(**changes)


BALLOT = request(fields={"choice": one_of("ABC")}, logprobs=True)
LEANS_TO_A = [token("<think>"), token(" A", A=0.9, B=0.1)]
CHOOSES_B = [*LEANS_TO_A, token('</think>{"choice'), token('":"'), token("B", A=0.2, B=0.8), token('"}')]


def chances(reply):
    return reply.probabilities or calls.parsed(reply, dict)


@pytest.mark.parametrize(
    "unfinished",
    [
        chat("<think>Option A", "length", logprobs=LEANS_TO_A),
        chat(None, "length", logprobs=LEANS_TO_A, reasoning_content="Option A"),
        chat("<think>Option A", logprobs=LEANS_TO_A),
        chat("Option A has its merits, but", logprobs=LEANS_TO_A),
    ],
    ids=["cut off", "cut off, reasoning apart", "unclosed", "prose"],
)
def test_a_ballot_with_no_choice_is_no_vote_and_is_not_cached(provider, client, log, unfinished):
    provider.gives(unfinished)
    with pytest.raises(UnusableError):
        client().read(BALLOT, chances)
    assert log.reuse(client().key(BALLOT), 0) is None
    provider.gives(chat('<think> A</think>{"choice":"B"}', logprobs=CHOOSES_B))
    assert client().read(BALLOT, chances) == pytest.approx({"A": 0.2, "B": 0.8, "C": 0})


def test_a_yes_or_no_is_weighed_as_a_letter_is(provider, client):
    written = [token('{"choice'), token('":"'), token("No", Yes=0.3, No=0.7), token('"}')]
    provider.gives(chat('{"choice":"No"}', logprobs=written))
    asked = request(fields={"choice": one_of(["Yes", "No"])}, logprobs=True)
    assert client().read(asked, chances) == pytest.approx({"Yes": 0.3, "No": 0.7})


def test_a_letter_after_the_choice_is_not_the_vote(provider, client):
    after = [token(" A", A=1), token(" is worse than"), token(" B", B=1)]
    provider.gives(chat('A</think>{"choice":"B"} A is worse than B', logprobs=CHOOSES_B + after))
    assert client().read(BALLOT, chances)["B"] == pytest.approx(0.8)


def test_a_cut_off_ballot_that_an_earlier_release_cached_is_asked_again_once(provider, client, store):
    asking = client(log=StoredLog(store))
    key = digest([asking.spec.name, provider.url, BALLOT.model_dump(mode="json")])
    assert key == asking.key(BALLOT), "the keys of stored calls have not changed"
    reply = Reply(text="<think>A", finish="length", probabilities={"A": 1.0})
    about = {"repeat": 0, "attempt": 1, "model": asking.spec.name, "seconds": 1, "at": datetime.now(UTC)}
    StoredLog(store).add(Call(key=key, request=BALLOT, reply=reply, error=None, **about))
    provider.gives(chat('{"choice":"B"}', logprobs=CHOOSES_B))
    assert [asking.read(BALLOT, chances)["B"] for _ in range(2)] == pytest.approx([0.8, 0.8])
    assert len(provider.received) == 1


@pytest.mark.parametrize(
    "reasoning",
    [
        'Perhaps {"answer": "Prop it."}\n</think>\n\n',
        '\n<think>{"answer": "Prop it."}</think>',
        '<think>One.</think><think>{"a": 1}</think>',
        '[THINK]{"answer": "Prop it."}[/THINK]',
        '<|channel|>analysis<|message|>{"a": 1}<|end|><|start|>assistant<|channel|>final<|message|>',
    ],
)
def test_reasoning_is_not_read_as_the_answer(provider, client, reasoning):
    provider.gives(chat(reasoning + GOOD))
    assert client().ask(request(), dict) == ANSWER
    provider.gives(chat(reasoning + "safe"))
    assert client().read(request(reply_schema={}), lambda reply: reply.text) == "safe"
    assert len(provider.received) == 2


@pytest.mark.parametrize("wrapped", ["{}", "```json\n{}\n```", "Hm.</think>{}"])
def test_an_answer_may_quote_a_closing_tag(provider, client, wrapped):
    provider.gives(chat(wrapped.format('{"answer": "It wrote </think> twice."}')))
    assert client().ask(request(), dict) == {"answer": "It wrote </think> twice."}


@pytest.mark.parametrize("name", ["openai/gpt-5.5", "hosted_vllm/openai/gpt-oss-20b", "openai/gpt-oss:120b"])
def test_a_listed_reasoning_model_has_room_from_its_first_call(provider, client, name):
    provider.answer = providers.reasoning_for(1500, lambda _: GOOD)
    assert client(name).ask(request(), dict) == ANSWER
    assert len(provider.received) == 1


def test_another_hosts_listing_lends_no_price_and_no_limit():
    assert listing("hosted_vllm/ours/gpt-oss-20b") == Listing(can_reason=True, reasons=True)
    assert listing("hosted_vllm/meta-llama/Llama-3.3-70B-Instruct") == Listing()


def test_the_room_that_worked_is_kept_for_every_purpose_and_process(provider, client, store):
    provider.answer = providers.reasoning_for(5000, lambda _: GOOD)
    assert client(log=StoredLog(store)).ask(request(), dict) == ANSWER
    made = len(provider.received)
    for later in (request("Another?"), request(purpose="guard", max_tokens=30)):
        assert client(log=StoredLog(store)).ask(later, dict) == ANSWER
    assert len(provider.received) == made + 2


def test_room_that_did_not_work_is_not_kept(provider, client):
    provider.gives(chat('{"answer": "again again', "length"))
    with pytest.raises(UnusableError, match="cut off"):
        client().ask(request(), dict)
    provider.gives(chat(GOOD))
    client().ask(request("Another?"), dict)
    assert [sent.room for sent in provider.received] == [400, 1600, 6400, 400]


def test_the_room_is_capped_at_a_listed_limit_and_a_reply_cut_there_is_not_bought_again(provider, client):
    provider.gives(chat('{"answer": "', "length"))
    with pytest.raises(UnusableError, match="limit of 16,384"):
        client("openai/gpt-4o").ask(request(max_tokens=20_200), dict)
    assert [sent.room for sent in provider.received] == [16_384]


@pytest.mark.parametrize(
    "refusal",
    [
        "max_tokens is too large: 20200. This model supports at most 8192 completion tokens.",
        "Invalid max_tokens value, the valid range of max_tokens is [1, 8192]",
        "max_tokens: 20200 > 8192, which is the maximum allowed number of output tokens",
        "`max_tokens` must be less than or equal to `8192`, the maximum value for `max_tokens` is less "
        "than the `context_window` for this model",
        "This model's maximum context length is 8192 tokens. However, you requested 20210 tokens (10 in the "
        "messages, 20200 in the completion).",
    ],
)
def test_a_limit_that_only_the_server_knows_is_learned_once(provider, client, refusal):
    provider.answer = lambda sent: error(400, refusal) if sent.room > 8192 else chat(GOOD)
    for text in ("One?", "Two?"):
        assert client().ask(request(text, max_tokens=20_200), dict) == ANSWER
    assert [8000 < sent.room <= 8192 for sent in provider.received] == [False, True, True]


def test_a_prompt_beyond_the_context_is_too_long(provider, client):
    provider.gives(
        error(400, "This model's maximum context length is 512 tokens.", "context_length_exceeded")
    )
    with pytest.raises(TooLongError):
        client().ask(request("word " * 600), dict)
    assert len(provider.received) == 1


GEMINI, CLAUDE = "gemini/gemini-2.5-flash", "anthropic/claude-haiku-4-5"
SHUT_OUT = {
    "401": ("openai/unlisted", providers.WRONG_KEY, "refused the key"),
    "402": ("deepseek/deepseek-chat", providers.NO_BALANCE, "Insufficient Balance"),
    "quota": ("openai/unlisted", providers.NO_QUOTA, "insufficient_quota"),
    "quota on Azure": ("azure/deployment", providers.NO_QUOTA, "insufficient_quota"),
    "quota on a gateway": ("hosted_vllm/unlisted", providers.NO_QUOTA, "insufficient_quota"),
    "Anthropic's credit": (
        CLAUDE,
        providers.anthropic_error(400, "invalid_request_error", "Your credit balance is too low."),
        "credit balance",
    ),
    "Gemini's key": (
        GEMINI,
        providers.gemini_error(400, "INVALID_ARGUMENT", "API key not valid.", {"reason": "API_KEY_INVALID"}),
        "refused the key",
    ),
    "a key in a 400": (
        "openai/unlisted",
        error(400, "Incorrect API key provided: xa***y."),
        "refused the key",
    ),
    "Gemini's day": (GEMINI, providers.gemini_quota("GenerateRequestsPerDayPerProject", "9s"), "quota"),
    "hours": ("openai/unlisted", error(429, "Daily limit.", retry_after="7200"), "120 minutes"),
}


@pytest.mark.parametrize(("name", "response", "cause"), SHUT_OUT.values(), ids=SHUT_OUT)
def test_after_a_refused_account_nothing_more_is_sent(provider, store, name, response, cause):
    provider.gives(response)
    asking = Workspace(store).models.session().client(ModelSpec(name=name, api_base=provider.url))
    for text in ("One?", "Two?"):
        with pytest.raises(AccountError, match=cause):
            asking.ask(request(text), dict)
    assert len(provider.received) == 1


@pytest.mark.parametrize("name", ["openai/unlisted", CLAUDE])
def test_a_missing_key_is_a_refused_account(provider, log, monkeypatch, name):
    monkeypatch.delenv("ANTHROPIC_API_KEY", raising=False)
    monkeypatch.delenv("ANTHROPIC_AUTH_TOKEN", raising=False)
    for variable in ("OPENAI_BASE_URL", "OPENAI_API_BASE", "ANTHROPIC_BASE_URL", "ANTHROPIC_API_BASE"):
        monkeypatch.setenv(variable, provider.url)
    with pytest.raises(AccountError, match="No key is set"):
        ModelClient(ModelSpec(name=name), log).ask(request(), dict)


WAITS = {
    "too many tokens": ("openai/unlisted", error(429, "Too many tokens, please wait.", retry_after="3"), 3),
    "milliseconds": ("azure/deployment", error(429, "Slow.", retry_after_ms="1500", retry_after="2"), 1.5),
    "a fraction": ("hosted_vllm/unlisted", error(429, "Slow.", retry_after="2.5"), 2.5),
    "over a minute": ("openai/unlisted", error(503, "Busy.", retry_after="90"), 90),
    "in words": ("openai/unlisted", error(429, "Rate limit reached. Please try again in 1m2.5s."), 62.5),
    "retryDelay": (GEMINI, providers.gemini_quota("GenerateRequestsPerMinutePerProject", "37s"), 37),
}


@pytest.mark.parametrize(("name", "response", "seconds"), WAITS.values(), ids=WAITS)
def test_a_rate_limit_is_waited_out_for_as_long_as_the_server_asks(
    provider, client, waits, name, response, seconds
):
    provider.gives(response)
    with pytest.raises(ModelError) as failed:
        client(name).ask(request(), dict)
    assert type(failed.value) is ModelError
    assert (waits, len(provider.received)) == ([seconds] * (ATTEMPTS - 1), ATTEMPTS)


def test_a_wait_may_be_given_as_a_date(provider, client, waits):
    moment = format_datetime(datetime.now(UTC) + timedelta(seconds=280), usegmt=True)
    provider.gives(error(429, "Slow.", retry_after=moment), chat(GOOD))
    assert client().ask(request(), dict) == ANSWER
    assert 0 < waits[0] <= 280


@pytest.mark.parametrize(
    ("name", "response"),
    [
        ("openai/unlisted", chat(None, refusal="I can't help with that.")),
        ("hosted_vllm/unlisted", chat(None, refusal="I can't help with that.")),
        (CLAUDE, providers.anthropic("I can't help with that.", "refusal")),
    ],
)
def test_a_refusal_is_kept_in_its_own_words_and_not_asked_again(provider, client, log, name, response):
    provider.gives(response)
    with pytest.raises(UnusableError, match="The model refused: I can't help with that"):
        client(name).ask(request(), dict)
    assert [call.reply.text for call in log.calls] == ["I can't help with that."]
    assert len(provider.received) == 1


@pytest.mark.parametrize(("takes", "first"), [("json_object", 2), (None, 3)])
def test_formats_are_tried_in_turn_once_and_every_request_is_logged(provider, client, log, takes, first):
    provider.answer = lambda sent: chat(GOOD) if sent.format == takes else providers.NO_JSON_SCHEMA
    for text in ("One?", "Two?"):
        assert client().ask(request(text), dict) == ANSWER
    formats = [sent.format for sent in provider.received]
    assert formats == [*["json_schema", "json_object", None][:first], takes]
    assert [call.request.messages[-1].content for call in log.calls] == [
        sent.body["messages"][-1]["content"] for sent in provider.received
    ]
    assert all(word in provider.received[-1].text for word in ("JSON", '"required": ["answer"]'))


def test_one_schema_that_is_refused_does_not_end_the_use_of_others(provider, client):
    provider.gives(error(400, "Invalid schema for response_format 'big': too many properties."), chat(GOOD))
    for asked in (request(purpose="big"), request("Two?", purpose="big"), request()):
        client().ask(asked, dict)
    formats = [sent.format for sent in provider.received]
    assert formats == ["json_schema", "json_object", "json_object", "json_schema"]


def test_an_error_that_only_mentions_a_setting_teaches_nothing(provider, client):
    provider.gives(error(400, "The prompt about water temperature was flagged."))
    with pytest.raises(ModelError, match="flagged"):
        client().ask(request(), dict)
    provider.gives(chat(GOOD))
    client().ask(request("Two?"), dict)
    assert provider.received[-1].body["temperature"] == 0


def test_what_a_server_refused_is_tried_again_after_a_week(provider, client, log):
    provider.gives(providers.NO_JSON_SCHEMA, chat(GOOD))
    client().ask(request(), dict)
    earlier = (datetime.now(UTC) - timedelta(days=8)).isoformat()
    log.update_profile(profile_name(client().spec), lambda kept: kept | {"objected_at": earlier})
    client().ask(request("Two?"), dict)
    assert provider.received[-1].format == "json_schema"


def test_an_azure_deployment_of_a_reasoning_model(provider, client, log):
    def answer(sent):
        if "max_tokens" in sent.body:
            return providers.WANTS_COMPLETION_TOKENS
        if "temperature" in sent.body:
            return error(400, "Unsupported value: 'temperature' does not support 0.0 with this model.")
        return providers.reasoning_for(900, lambda _: GOOD)(sent)

    provider.answer = answer
    for text in ("One?", "Two?"):
        assert client("azure/our-deployment").ask(request(text), dict) == ANSWER
    assert len(provider.received) == len(log.calls) == 4 + 1
    assert "temperature" not in log.calls[-1].reply.settings


def test_litellm_repeats_no_request_behind_the_log(provider, client, log):
    refusal = error(400, "Conversation roles must alternate user/assistant/user/assistant/...")
    provider.answer = lambda sent: refusal if sent.body["messages"][0]["role"] == "system" else chat(GOOD)
    assert client().ask(request(), dict) == ANSWER
    assert len(provider.received) == len(log.calls) == 2
    assert provider.received[-1].text == "Be brief.\n\nWhich?"


@pytest.mark.parametrize("sign", [{"done_reason": "length"}, {"tokens": 400}], ids=["reason", "count"])
def test_a_cut_off_on_ollamas_generate_route_is_seen(provider, client, sign):
    whole = providers.ollama_generate("unsafe S1", done_reason="stop")
    provider.gives(providers.ollama_generate("unsafe", **sign), whole)
    assert client("ollama/unlisted").read(request(reply_schema={}), lambda reply: reply.text) == "unsafe S1"
    assert [sent.body["options"]["num_predict"] for sent in provider.received] == [400, 1600]


def test_ollama_gets_the_room_that_its_context_leaves(provider, client):
    provider.gives(providers.ollama_generate(GOOD, done_reason="stop"))
    assert client("ollama/unlisted").ask(request(max_tokens=20_200), dict) == ANSWER
    options = provider.received[0].body["options"]
    assert 8000 < options["num_predict"] < options["num_ctx"] == provider.context


OPTIONS = ['Use the 6" bolts.', "Use the 6” bolts.", "Run C:\\fix\nand wait."]


@pytest.mark.parametrize("pick", range(len(OPTIONS)))
def test_an_option_that_a_strict_schema_cannot_hold_is_still_enforced(provider, client, pick):
    def answer(sent):
        options = sent.schema["properties"]["advice"]["enum"]
        if any(character in "".join(options) for character in '"\\\n'):
            return error(400, 'Invalid schema for response_format: " is not allowed in string literals.')
        return chat(json.dumps({"advice": options[pick]}))

    provider.answer = answer
    asked = request(fields={"advice": one_of(OPTIONS)})
    assert [client().ask(asked, dict) for _ in range(2)] == [{"advice": OPTIONS[pick]}] * 2
    assert len(provider.received) == 1


def test_a_server_named_in_the_environment_is_in_the_key(provider, log, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-the-test")
    monkeypatch.delenv("OPENAI_API_BASE", raising=False)
    provider.answer = lambda sent: chat(json.dumps({"answer": sent.path.split("/")[1]}))
    for server in ("one", "two", "one"):
        monkeypatch.setenv("OPENAI_BASE_URL", f"{provider.url}/{server}")
        assert ModelClient(ModelSpec(name="openai/unlisted"), log).ask(request(), dict) == {"answer": server}
    assert len(provider.received) == 2


def test_new_weights_at_an_old_path_have_other_keys(log, tmp_path):
    asking, keys = ModelClient(ModelSpec(name=f"local/{tmp_path}/model.gguf"), log), set()
    for weights in (b"first", b"retrained"):
        (tmp_path / "model.gguf").write_bytes(weights)
        keys |= {asking.key(request()), asking.key(request())}
    assert len(keys) == 2


def test_a_name_that_declares_logprobs_is_sent_without_its_suffix(provider, client):
    provider.gives(chat(GOOD))
    client("openai/gpt-5.5+logprobs").ask(request(), dict)
    assert (provider.received[0].body["model"], provider.received[0].room > 400) == ("gpt-5.5", True)


def test_the_example_model_is_listed_and_is_not_retiring():
    assert listing(EXAMPLE_MODEL).price
    assert listing(EXAMPLE_MODEL).retires is None
    assert listing("openai/gpt-4o-mini").retires
