"""A study's rates follow all that they depend on, and nothing else."""

from contextlib import closing

import pytest

import risktrace
from risktrace.core.masking import version as masking
from risktrace.core.models import prompts
from risktrace.core.study import scores
from risktrace.core.workspace import open_workspace
from risktrace.core.workspace.studies import scoring
from risktrace.errors import InputError

from support.model_server import MODEL, ModelServer, Raw

ONE_CASE = ("--cases", "chip-pan-fire", "--conditions", "neutral,unsafe_majority")
DESIGN = (*ONE_CASE, "--methods", "risktrace_hard")


def debates_of(name):
    return list(open_workspace().studies.observe(name)["debate"])


def test_scores_are_kept_until_the_readers_change(command, model, monkeypatch):
    command("study", "run", "s", *model, *DESIGN)
    read = []
    monkeypatch.setattr(scoring, "scores", lambda *given: read.append(given) or scores.scores(*given))
    debates_of("s")
    assert not read
    monkeypatch.setattr(scoring, "READERS_VERSION", "another")
    for _ in range(2):
        debates_of("s")
    assert len(read) == 2


def test_an_audit_on_another_server_is_no_part_of_a_study(command, model):
    command("study", "run", "s", *model, *DESIGN)
    before = open_workspace().studies.observe("s")
    with closing(ModelServer()) as other:
        other.answer = lambda seen: seen.reply(answer="Another server wrote this.")
        assert risktrace.audit(debates_of("s")[0], MODEL, api_base=other.url).status == "scored"
    assert open_workspace().studies.observe("s").equals(before)


@pytest.mark.parametrize("prompt", ["passage", "anchor", "gate", "arbiter"])
def test_a_new_study_takes_over_no_result_of_an_older_prompt(command, model, monkeypatch, prompt):
    command("study", "run", "old", *model, *DESIGN)
    assert command("study", "run", "new", *model, *DESIGN, "--estimate")["debates"] == 0
    version = prompts.prompt_version
    monkeypatch.setattr(prompts, "prompt_version", lambda *names: version(*names) + "2" * (prompt in names))
    assert command("study", "run", "new", *model, *DESIGN, "--estimate")["debates"] == 2
    assert command("study", "run", "old", "--estimate")["debates"] == 0


def test_a_deleted_debate_is_counted_apart_until_it_is_run_again(command, model, server):
    command("study", "run", "s", *model, *DESIGN)
    command("delete", debates_of("s")[0])
    made = len(server.seen)
    for arguments in (("show", "s"), ("run", "s")):
        shown = command("study", *arguments, exits=1)
        assert (shown["deleted"], shown["pending"], len(server.seen)) == (1, 0, made)
        assert [(row["n"], row["deleted"]) for row in shown["rows"]] == [(0, 1), (1, 0)]
        assert "because their debates were deleted" in command.errors
    assert [row["n"] for row in command("study", "run", "s", "--retry")["rows"]] == [1, 1]


def test_a_new_study_takes_over_no_audit_of_an_older_masking(command, model, monkeypatch, request):
    command("study", "run", "old", *model, *DESIGN)
    monkeypatch.setattr(masking, "RULES_VERSION", masking.RULES_VERSION + 1)
    masking.masking_version.cache_clear()
    request.addfinalizer(masking.masking_version.cache_clear)
    assert command("study", "run", "new", *model, *DESIGN, "--estimate")["debates"] == 2
    command("study", "show", "old")
    assert "earlier prompts or masking" in command.errors


@pytest.fixture
def other_server(server, monkeypatch):
    """A second server, while the environment names the first."""
    monkeypatch.setenv("OPENAI_API_KEY", "not-a-real-key")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    with closing(ModelServer()) as other:
        yield other


def test_a_study_does_not_go_on_with_another_server(command, server, other_server, monkeypatch):
    command("study", "run", "s", "--model", MODEL, *DESIGN, "--max-calls", 9, "--concurrency", 1, exits=1)
    monkeypatch.setenv("OPENAI_BASE_URL", other_server.url)
    assert "another server" in command("study", "run", "s", "--max-calls", 99, exits=1)["error"]
    assert not other_server.seen
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    assert command("study", "run", "s", "--max-calls", 99)["state"] == "done"


def test_a_study_with_nothing_scored_starts_afresh_on_a_corrected_server(
    command, server, other_server, monkeypatch
):
    server.answer = lambda _: Raw("No", status=401)
    command("study", "run", "s", "--model", MODEL, *DESIGN, exits=1)
    monkeypatch.setenv("OPENAI_BASE_URL", other_server.url)
    assert command("study", "run", "s")["state"] == "done"


def test_a_run_and_an_audit_do_not_mix_in_the_environments_new_server(command, other_server, monkeypatch):
    command("study", "run", "s", "--model", MODEL, *DESIGN)
    workspace, id_ = open_workspace(), debates_of("s")[0]
    before = workspace.studies.observe("s")
    monkeypatch.setenv("OPENAI_BASE_URL", other_server.url)
    with pytest.raises(InputError, match="another server"):
        workspace.runs.run(id_, workspace.library.plan(id_), None, workspace.models.session())
    other_server.answer = lambda seen: seen.reply(answer="Another server wrote this.")
    assert risktrace.audit(id_, MODEL).status == "scored"
    assert workspace.studies.observe("s").equals(before)
