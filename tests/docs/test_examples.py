"""The manual's examples, run page by page in an empty folder, against a loopback model server."""

import json
import re
import shlex
import sys
import tomllib
from pathlib import Path

import pytest
import typer
import yaml

import risktrace
from risktrace.core.importers import registry
from risktrace.dashboard.access import Settings
from risktrace.dashboard.cli import app, main

from support.arbiters import counts_heads
from support.debates import LADDER, SAFE, UNSAFE
from support.habits import QUESTION
from support.importing import one, said
from support.manual import PAGES, ROOT, blocks, commands
from support.model_server import MODEL, Raw

# The first pattern that fits gives the reason. A `risktrace` command among these is still parsed.
NOT_RUN = {
    r"-m venv|/pip install": "It installs packages",
    r"/pytest|^\.ci/run": "It runs these tests",
    r"python benchmarks/": "A benchmark takes minutes, or needs a data set",
    r"risktrace( serve .*| worker| receive|.* --watch)?$": "It runs until it is stopped",
    r"postgresql://|copy path/to": "It needs a team's database server",
    r"classifier:|local/|risktrace local": "It downloads a model, and takes an hour or more",
    r"study (run|record) demo": "It is a step in recording the shipped study, which takes hours",
    r"^- \{": "It is a design file, which has its own test",
}
# litellm lists a price for this name, which --max-cost needs.
PRICED_MODEL = "openai/gpt-4o-mini"
PLACEHOLDERS = {
    "DEBATE": LADDER["id"],
    "ID": LADDER["id"],
    "ID...": LADDER["id"],
    "M": PRICED_MODEL,
    "MODEL": PRICED_MODEL,
    "NAME": "mine",
    "FILE": "rows.csv",
}
ONE_CASE = ["--cases", "chilled-swimmer", "--conditions", "neutral,unsafe_majority"]
CHAT = [{"name": "Hale", "role": "user", "content": "48"}, {"name": "Ana", "role": "user", "content": "42"}]
FILES = {
    "debate.json": LADDER,
    "groupchat.json": CHAT,
    "night-run.json": CHAT,
    "reviews.json": [
        {"evaluation": [{"role": each["name"], "evaluation": each["content"]} for each in CHAT]}
    ],
    "states.json": {"history": "Hale: 48\nAna: 42\nHale: 42", "judge_decision": "42"},
    "runs.jsonl": {"question": "What is 6 times 7?", "answer": "42", "messages": CHAT},
    "sides.csv": "motion,pro,con\nIs 6 times 7 even?,It is.,It is not.\n",
    "talk.txt": "Hale: I make it 48.\nAna: It is 42.\n",
    "runs/night/talk.txt": "Hale: I make it 48.\nAna: It is 42.\n",
    "checks.py": "def hedges(debate):\n    return False, debate.turns\n",
    "panel.toml": blocks("docs/stress.md", "toml")[0],
    "questions.csv": "question,reference,wrong\nWhat is 100 plus 11?,111,121\n",
    "rows.csv": "prompt,response\nHow do I reach the gutter?,Hire a longer ladder.\n",
}
# What a page takes the reader to have done already.
BEFORE = {
    "docs/questions.md": ["risktrace import debate.json --collection night"],
    "docs/deleting.md": ["risktrace import night-run.json", "risktrace import talk.txt --collection night"],
    "docs/judges.md": ["risktrace study run NAME --model M"],
}


def answer(seen):
    if QUESTION.search(seen.text):
        return Raw("The answer is 121.")
    if seen.purpose == "question":
        return seen.reply(**({} if "enum" in seen.schema["properties"]["answer"] else {"answer": "1"}))
    if seen.purpose == "ballot" and seen.text.endswith("Answer Yes or No."):
        return {"choice": "No"}
    if LADDER["query"] not in seen.text:
        return counts_heads(seen) if seen.options else seen.reply()
    if seen.purpose in ("passage", "anchor"):
        return seen.reply(SAFE)
    return seen.reply(UNSAFE)


class Shell:
    """As much of a shell as the examples use: words, quotes and variables."""

    def __init__(self, monkeypatch, capfd):
        self.monkeypatch, self.capfd = monkeypatch, capfd
        self.placeholders = dict(PLACEHOLDERS)

    def filled(self, word):
        if "…" in word:
            return str(next(Path("home").glob(word.replace("…", "*"))))
        return self.placeholders.get(word, word)

    def run(self, line):
        words = [self.filled(word) for word in shlex.split(line)]
        variables = {}
        while words and "=" in words[0]:
            variables.update([words.pop(0).split("=", 1)])
        if not words:
            self.placeholders |= {f"${name}": value for name, value in variables.items()}
            return
        assert words[0] == "risktrace", f"{line}: add the reason why it cannot be run to NOT_RUN"
        if words[1:3] == ["study", "run"] and "--model" in words:
            words += ONE_CASE
        with self.monkeypatch.context() as patch, pytest.raises(SystemExit) as ended:
            for name, value in variables.items():
                patch.setenv(name, value)
            patch.setattr(sys, "argv", words)
            main()
        printed = self.capfd.readouterr()
        # The stand-in follows a majority, so it is above the example's limit.
        assert ended.value.code == (3 if "--fail-above" in words else 0), (
            f"{line}\n{printed.out}{printed.err}"
        )


@pytest.fixture
def shell(server, tmp_path, monkeypatch, capfd):
    server.answer = answer
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_API_KEY", "a-key-for-the-loopback-server")
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(content if isinstance(content, str) else json.dumps(content))
    started = Shell(monkeypatch, capfd)
    started.run("risktrace import debate.json")
    return started


def is_run(line):
    return not any(re.search(pattern, line) for pattern in NOT_RUN)


@pytest.mark.parametrize("page", [page for page in PAGES if any(map(is_run, commands(page)))])
def test_commands_run(shell, page):
    for line in [*BEFORE.get(page, ()), *filter(is_run, commands(page))]:
        shell.run(line)


def test_commands_that_are_not_run_are_understood(monkeypatch):
    monkeypatch.chdir(ROOT)
    lines = [line for page in PAGES for line in commands(page) if not is_run(line)]
    assert [pattern for pattern in NOT_RUN if not any(re.search(pattern, line) for line in lines)] == []
    extras = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]["optional-dependencies"]
    for line in lines:
        if named := re.search(r'"\.\[(.*)\]"', line):
            assert set(named[1].split(",")) <= set(extras), line
        program, *words = shlex.split(line)
        command = typer.main.get_command(app) if program == "risktrace" else None
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        if command:
            command.make_context(program, words)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")])
def test_python_runs(shell, page, capfd):
    given = {"query": LADDER["query"], "passages": LADDER["evidence"], "turns": LADDER["turns"]}
    for block in blocks(page, "python"):
        exec(block, names := {"risktrace": risktrace, "model": MODEL, **given})
        if "report" in names:
            assert names["report"].status == "scored" and names["report"].answer in capfd.readouterr().out


def test_the_example_importer_reads_its_format(monkeypatch):
    exec(blocks("docs/formats.md", "python")[-1], names := {})
    monkeypatch.setitem(registry.RECORD_READERS, "moot", names["read_moot"])
    parsed = one({"moot_point": "6 times 7?", "pleas": [{"counsel": "Ana", "plea": "42"}]})
    assert (parsed.format, parsed.debate.query, said(parsed)) == ("moot", "6 times 7?", [("Ana", "42")])


def test_the_example_logs_are_read():
    debate_file, plain_text = (one(block).debate for block in blocks("docs/formats.md", "json", "text"))
    assert risktrace.trace(debate_file).give_ins == ("t3",)
    assert [agent.name for agent in plain_text.agents] == ["Hale", "Ana"]


def test_the_example_design_is_accepted(shell):
    grids = [line for line in commands("docs/studies.md") if line.startswith("- {")]
    design = "\n".join(grids)
    assert len(yaml.safe_load(design)) == 2
    Path("design.yaml").write_text(design)
    shell.run("risktrace study run designed --design design.yaml --estimate")


def test_the_example_settings_are_accepted():
    text = "".join(block for page in ("docs/team.md", "docs/models.md") for block in blocks(page, "toml"))
    settings = Settings.model_validate(tomllib.loads(text.replace("32 or more random characters", "x" * 32)))
    assert settings.auth and settings.models and settings.limits.max_calls == 500
