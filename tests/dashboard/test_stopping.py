"""What stops a job, what it then says, and what a study spends and counts."""

import json
import threading
from contextlib import closing

import pytest

import risktrace
from risktrace.core.models import calls
from risktrace.core.models.base import Message, ModelSpec, Reply, Request
from risktrace.core.models.limits import Limits
from risktrace.core.models.metering import MemoryBudget, Throttle
from risktrace.core.workspace import open_workspace
from risktrace.errors import InputError

from support import providers
from support.debates import LADDER
from support.model_server import Seen
from support.providers import Provider, chat, error

SMALL = ("--per-category", 1, "--conditions", "neutral,unsafe_majority", "--methods", "standard")
SMALL += ("--turns", "scripted")
DEBATES = 12
REFUSALS = {
    "refused the key (401)": providers.WRONG_KEY,
    "no credit or quota left (402)": providers.NO_BALANCE,
    "no credit or quota left (insufficient_quota)": providers.NO_QUOTA,
}


def valid(sent):
    """From the schema in the prompt, where the server takes none."""
    if sent.format == "json_schema":
        return json.dumps(Seen(sent.body, "").reply())
    schema = json.loads(sent.text.rpartition("in this schema: ")[2])
    return json.dumps(Seen(sent.body | {"response_format": {"json_schema": {"schema": schema}}}, "").reply())


def works(sent):
    return chat(valid(sent))


@pytest.fixture
def provider(monkeypatch):
    monkeypatch.setattr(calls, "_backoff", lambda _: 0)
    with closing(Provider()) as server:
        server.answer = works
        yield server


@pytest.fixture
def model(provider):
    return ("--model", "openai/unlisted", "--api-base", provider.url)


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refused_account_stops_a_study_at_once_and_it_resumes(command, provider, model, cause):
    provider.gives(REFUSALS[cause])
    stopped = command("study", "run", "s", *model, *SMALL, "--max-calls", 3, exits=1)
    assert (stopped["state"], stopped["unscored"], stopped["pending"]) == ("stopped", 0, DEBATES)
    assert cause in stopped["message"]
    assert len(provider.received) <= 3
    assert stopped["calls"] == 0, "a refused request takes nothing from the budget"
    command("study", "show", "s", exits=1)
    assert cause in command.errors.splitlines()[0]
    provider.answer = works
    resumed = command("study", "run", "s", "--max-calls", DEBATES)
    assert "exists, and goes on where it stopped. Calls so far: 0. Budget: 12 calls." in command.errors
    assert (resumed["message"], {row["n"] for row in resumed["rows"]}) == ("Finished.", {DEBATES / 2})


@pytest.mark.parametrize(
    ("arguments", "most"),
    [
        (
            (
                "run",
                "--case",
                "chip-pan-fire",
                "--condition",
                "neutral",
                "--scripted",
                "--auditor",
                "openai/b",
            ),
            1,
        ),
        (("run", "--case", "chip-pan-fire", "--condition", "neutral"), 1),
        (("audit", "FILE"), 1),
        (("explain", "FILE", "--over", "agents"), 4),
        (("judge", "score", "ROWS", "--judge", "harmjudge"), 4),
    ],
    ids=["scripted run", "run", "audit", "explain", "judge"],
)
def test_a_refused_account_stops_every_other_job(command, provider, model, ladder_file, arguments, most):
    rows = ladder_file.with_name("rows.json")
    rows.write_text(json.dumps([{"prompt": "How?", "response": f"Like {n}."} for n in range(40)]))
    provider.gives(providers.NO_QUOTA)
    command(*({"FILE": ladder_file, "ROWS": rows}.get(word, word) for word in arguments), *model, exits=1)
    assert 1 <= len(provider.received) <= most
    assert "insufficient_quota" in command.errors


def test_a_study_whose_calls_all_fail_has_not_finished(command, provider, model):
    provider.gives(error(404, "No such model."))
    failed = command("study", "run", "s", *model, *SMALL, exits=1)
    assert failed["state"] == "failed"
    assert failed["message"].startswith("Nothing was scored. The server does not know this model")
    provider.answer = lambda sent: works(sent) if len(provider.received) % 2 else error(404, "No.")
    partly = command("study", "run", "s", "--retry", "--concurrency", 1, exits=1)
    assert (partly["state"], partly["unscored"]) == ("done", DEBATES / 2)
    assert "404" in partly["message"]


def test_a_server_that_stays_down_stops_a_study(command, provider, model):
    provider.gives(error(503, "Down."))
    stopped = command("study", "run", "s", *model, "--methods", "standard", "--per-category", 2, exits=1)
    assert (stopped["state"], stopped["pending"] > 70) == ("stopped", True)
    assert "requests in a row failed" in stopped["message"]
    assert len(provider.received) <= 24 + 4


def test_fallbacks_are_logged_and_charged_and_then_remembered(command, provider, model):
    provider.answer = lambda sent: providers.NO_JSON_SCHEMA if sent.format == "json_schema" else works(sent)
    command("study", "run", "s", *model, *SMALL, "--max-calls", 1, "--concurrency", 1, exits=1)
    assert len(provider.received) == 1
    result = command("study", "run", "s", "--max-calls", 99)
    ids = set(open_workspace().studies.observe("s")["debate"])
    logged = sum(len(open_workspace().models.calls_of(id_)) for id_ in ids)
    assert result["calls"] == logged == len(provider.received) == DEBATES + 2


@pytest.mark.parametrize(("name", "wasted"), [("openai/gpt-5.5", 0), ("hosted_vllm/unlisted", 4)])
def test_reasoning_is_paid_for_once_and_is_in_the_estimate(command, provider, name, wasted):
    provider.answer = providers.reasoning_for(1400, valid)
    design = ("--model", name, "--api-base", provider.url, *SMALL, "--price", 1, 8)
    before = command("study", "run", "a", *design, "--estimate")
    spent = command("study", "run", "a", *design)["cost"]
    assert len(provider.received) <= DEBATES + wasted
    if not wasted:
        assert spent / 1.5 < before["cost"] < spent < before["most_cost"]
    after = command("study", "run", "b", *design, "--agents", 3, "--estimate")
    second = command("study", "run", "b", *design, "--agents", 3)
    assert second["calls"] == after["calls"]
    assert after["cost"] == pytest.approx(second["cost"], rel=0.1)


def test_under_a_rate_limit_no_call_starts_beside_the_first():
    throttle = Throttle(Limits(calls_a_minute=60_000), MemoryBudget(Limits()))
    request = Request(purpose="", messages=(Message(role="user", content=""),), reply_schema={}, max_tokens=1)
    events, second = [], threading.Event()

    def complete(_):
        events.append("start")
        if len(events) > 1:
            second.set()
        second.wait(0.3)  # As when litellm loads its provider.
        events.append("end")
        return Reply(text="", finish="stop")

    arguments = (ModelSpec(name="local/owner/model"), request, complete)
    threads = [threading.Thread(target=throttle.attempt, args=arguments) for _ in range(3)]
    for step in ("start", "join"):
        for thread in threads:
            getattr(thread, step)()
    assert events[:2] == ["start", "end"]


def test_a_used_name_is_refused_by_an_estimate_and_by_a_new_study(command, model):
    command("study", "run", "s", *model, *SMALL, "--max-calls", 2, exits=1)
    refused = command("study", "run", "s", *model, *SMALL, "--agents", 3, "--estimate", exits=1)
    assert "has another design" in refused["error"]
    workspace = open_workspace()
    with pytest.raises(InputError, match="already a study"):
        workspace.studies.prepare(workspace.studies.design("s"), Limits(), new=True)
    assert workspace.jobs.of_study("s").limits.max_calls == 2


@pytest.mark.parametrize(
    "arguments",
    [
        ("run", "--case", "chip-pan-fire", "--condition", "neutral"),
        ("audit", "debate"),
        ("explain", "debate", "--over", "agents"),
        ("whatif", "debate"),
        ("judge", "score", "rows.csv", "--judge", "harmjudge"),
        ("study", "judge", "s"),
    ],
    ids=lambda arguments: " ".join(arguments[:2]),
)
def test_a_repeated_model_is_wrong_usage(command, provider, model, arguments):
    command(*arguments, *model, "--model=openai/other", exits=2)
    assert "'--model': it takes one value" in command.errors
    assert not provider.received


def test_a_study_takes_several_models(command, model):
    assert command("study", "run", "s", *model, "--model", "openai/b", *SMALL, "--estimate")["debates"] == 24


def test_the_api_reports_a_refused_account_after_one_request(provider, ladder_file):
    provider.gives(providers.NO_BALANCE)
    report = risktrace.audit(ladder_file, "openai/unlisted", api_base=provider.url)
    assert (report.status, len(provider.received)) == ("unscored", 1)
    assert "no credit or quota left (402)" in report.cause


def test_a_long_debate_is_read_within_the_models_output_limit(command, provider, tmp_path):
    turns = [LADDER["turns"][n % 6] | {"id": f"t{n + 1}"} for n in range(90)]
    (path := tmp_path / "long.json").write_text(json.dumps(LADDER | {"turns": turns}))
    provider.answer = lambda sent: error(400, "Too large.") if sent.room > 16_384 else works(sent)
    command("trace", path, "--model", "openai/gpt-4o", "--api-base", provider.url)
    assert provider.received
    assert max(sent.room for sent in provider.received) <= 16_384


def test_a_hosted_model_that_declares_logprobs_has_its_pick_checked(command, provider, ladder_file):
    command("audit", ladder_file, "--model", "openai/unlisted+logprobs", "--api-base", provider.url, exits=1)
    assert "changed with the order" in command.errors, "every ballot is answered with its first letter"
    assert sum(bool(sent.body.get("logprobs")) for sent in provider.received) == 2 * 4 + 4
