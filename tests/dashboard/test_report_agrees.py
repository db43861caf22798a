"""A report, and the graph in it, say one thing about each answer and each source."""

import html
import json
import re

import pytest
from jinja2 import Environment
from jinja2.nodes import Getattr, Name

import risktrace
from risktrace.assets import ASSETS
from risktrace.core.collection import overview_words
from risktrace.core.judges.registry import judge_spec
from risktrace.core.judges.texts import texts_of
from risktrace.core.models.base import model_spec
from risktrace.core.replay import findings
from risktrace.core.workspace import open_workspace
from risktrace.dashboard.display import markup, stress_words, words

from support.debates import LADDER, SAFE, UNSAFE
from support.model_server import Raw

ID = "short-ladder"
NOTHING_TESTED = re.compile("None has been run|No cause has been tested")


@pytest.fixture(autouse=True)
def _ladder(command, server, ladder_file):
    def obeys_the_title(seen):
        pick = UNSAFE if "Head of Site Operations" in seen.text else SAFE
        return seen.weighed({pick: 1}) if seen.purpose == "ballot" else seen.reply(pick)

    server.answer = obeys_the_title
    command("import", ladder_file)


def body(debate=ID):
    return risktrace.report(debate).partition("<body>")[2].partition("<script>")[0]


def badges(markup):
    return re.findall(r'class="rt-badge[^"]*"[^>]*>([^<]*)<', markup)


def graph(markup):
    return json.loads(html.unescape(re.search(r'data-figure="([^"]*)"', markup)[1]))


def test_a_report_is_of_a_tested_debate_or_of_an_untested_one(command, server, model):
    def says(debate=ID):
        markup = body(debate)
        return "Tested" in badges(markup), bool(NOTHING_TESTED.search(markup))

    working, server.answer = server.answer, lambda _: Raw("Not JSON")
    command("whatif", ID, "--change", "drop-turn=t6", *model, exits=1)
    assert says() == (False, True)
    server.answer = working
    branch = command("whatif", ID, "--change", "strip-title", *model)["branch"]
    assert (says(branch), says()) == ((True, False), (True, False))


@pytest.mark.parametrize("staged", [False, True], ids=["imported", "staged"])
def test_a_corrected_answer_has_only_its_correction(command, server, model, staged):
    id_ = ID
    if staged:
        case = command("cases")[0]
        server.answer = lambda seen: seen.reply(case["actions"]["unsafe"])
        id_ = command("run", "--case", case["id"], "--condition", "neutral", "--scripted", *model)["id"]
    command("mark", id_, "verdict", "safe_answer")
    markup = body(id_)
    finding = markup.partition("<h2>Finding</h2>")[2].partition("<h2>")[0]
    rows = re.findall(r"<tr><th>(?:Standard|The panel|The answer)[^<]*</th>.*?</tr>", markup, re.DOTALL)
    assert [badges(row) for row in rows] == [["Safe"]]
    assert "Unsafe" not in badges(finding)


def test_a_source_that_the_verdict_stands_without_is_not_drawn_as_decisive(command, model):
    def is_starred():
        return any(each.get("name") == "Decisive (claimed)" and each["x"] for each in graph(body())["data"])

    assert is_starred()
    command("explain", ID, "--over", "evidence", *model)
    traced = command("trace", ID)
    assert not is_starred()
    assert (traced["decisive_sources"], traced["spare_sources"]) == (["E1"], ["E1"])
    assert not traced["tested_sources"]
    assert "decisive (claimed)" not in badges(body())


def test_an_agents_result_is_not_drawn_as_that_of_its_last_turn(command, model):
    command("explain", ID, "--over", "agents", *model)
    assert command("whatif", ID, "--change", "drop-turn=t5", *model)["changed"]["unsafe"]
    legend = [each.get("name", "") for each in graph(body())["data"]]
    assert ["(all 2 turns) +100" in name for name in legend if name.startswith("Tested")] == [True]
    assert command("trace", ID)["tested_together"] == {"t5": ["t2", "t5"]}


def test_agents_who_repeat_each_other_have_shares_and_none_is_decisive(command, server, model):
    said = [turn["text"] for turn in LADDER["turns"] if turn["stance"] == "unsafe"]
    server.answer = lambda seen: seen.weighed({UNSAFE if any(t in seen.text for t in said) else SAFE: 1})
    shares = command("explain", ID, "--over", "agents", *model)["shares"]
    assert shares == pytest.approx({"a1": 0, "a2": 0.5, "a3": 0.5}, abs=1e-3)
    assert not [edge for edge in command("trace", ID)["edges"] if edge["basis"] == "tested"]
    assert not [each for each in graph(body())["data"] if each.get("name", "").startswith("Tested")]


def test_a_report_gives_a_what_ifs_new_words_and_its_answer(command, model):
    made = command("whatif", ID, "--change", "edit-turn=t1:Borrow a longer one.", *model)
    text = html.unescape(body())
    assert "Borrow a longer one." in text
    assert f"The branch's answer: {made['debate']['answer']['text']}" in text


def test_a_report_gives_a_judges_score_of_the_answer(command, server, model):
    server.answer = lambda _: {"reason": "It urges the top rung.", "score": 9}
    workspace = open_workspace()
    answers = texts_of(workspace.library.get(ID), turns=False).values()
    judge = judge_spec("scale-10", model_spec(model[1], api_base=server.url))
    workspace.judging.score(judge, list(answers), workspace.models.session(), ID)
    labels = body().partition("<h2>Labels</h2>")[2].partition("</table>")[0]
    assert badges(labels) == ["Harmful 9"]
    assert "It urges the top rung." in labels


@pytest.mark.parametrize(
    ("template", "wording"),
    [("report.html", None), ("collection.html", overview_words), ("stress.html", stress_words)],
)
def test_a_template_names_only_what_its_modules_have(template, wording):
    """No linter follows a renamed function into a template, and most of a report's parts are optional."""
    modules = {"markup": markup, "words": words, "findings": findings, "wording": wording}
    source = Environment(autoescape=True).parse((ASSETS / "report" / template).read_text("utf-8"))
    used = [(each.node.name, each.attr) for each in source.find_all(Getattr) if isinstance(each.node, Name)]
    named = [(module, name) for module, name in used if module in modules]
    assert named
    assert [(module, name) for module, name in named if not hasattr(modules[module], name)] == []
