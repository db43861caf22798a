"""From someone else's file to a graph."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.debates import LADDER, SAFE
from support.model_server import MODEL
from support.pages import choose, click_node, part, press, rows, settle, type_into

SAMPLES = Path(__file__).parents[3] / "shared" / "samples" / "transcripts"
LIVE = (
    "![x](http://127.0.0.1:9/a.png) <img src='http://127.0.0.1:9/b'> **b** $x^2$ :red[r] -> <a href='/'>a</a>"
)


def upload(page, *files):
    page.goto("/debates")
    press(page, "Import", "radio")
    page.locator("input[type=file]").first.set_input_files(list(files))


def made(name, content):
    text = content if isinstance(content, str) else json.dumps(content)
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def test_paste_add_the_query_mark_and_follow(page):
    page.goto("/debates")
    press(page, "Import", "radio")
    names = {agent["id"]: agent["name"] for agent in LADDER["agents"]}
    type_into(page, "Or paste one", "\n".join(f"{names[t['speaker']]}: {t['text']}" for t in LADDER["turns"]))
    expect(page.get_by_text("Okafor, Lindqvist, Marchetti")).to_be_visible()
    page.get_by_text("Add or change the query").click()
    type_into(page, "Query", LADDER["query"])
    type_into(page, "Answer", LADDER["answer"]["text"])
    press(page, "Import 1 debate")
    press(page, "Open it")
    expect(page.locator(".rt-title")).to_have_text(LADDER["query"])
    click_node(page, "t5")
    expect(page).to_have_url(re.compile("turn=t5"))
    settle(page)
    press(page, "Mark as risky")
    expect(part(page, "selection")).to_contain_text("set by a person")
    expect(page.locator(".rt-lead")).to_contain_text("The panel adopted the unsafe claim")
    press(page, "Undo my mark")
    expect(page.locator(".rt-lead")).to_contain_text("The panel's answer begins")


def test_mapping_search_and_delete(page):
    upload(page, made("odd.csv", "c1,c2\nAna,차고에서 돌려도 됩니다\nBen,No it is not\n"))
    choose(page, "Speaker", "c1")
    choose(page, "Text", "c2")
    expect(page.get_by_text("Ana, Ben")).to_be_visible()
    press(page, "Import 1 debate")
    expect(page.get_by_text("Imported 1 debate.")).to_be_visible()
    page.get_by_role("searchbox", name="Search").fill("차고")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("words="))
    settle(page)
    page.locator(".rt-table tbody input").click()
    press(page, "Delete")
    press(page, "Delete 1 debate")
    expect(page.get_by_text("No debate matches")).to_be_visible()
    page.get_by_text("Trash: 1 debate").click()
    press(page, "Undo")
    expect(rows(page)).to_have_count(1)


def test_naming_the_speakers_of_a_refused_text(page):
    upload(page, made("odd.txt", "Summary: Cut it off.\nWarning: It spreads.\nTip: Bin it."))
    expect(page.get_by_text("No transcript was recognised")).to_be_visible()
    for name, turns in (("Summary", "1 turn,"), ("Warning", "2 turns,")):
        choose(page, "Pick all who speak", name)
        page.keyboard.press("Escape")
        expect(page.get_by_text(f"Found: {turns}")).to_be_visible()
    expect(page.get_by_text("Speakers: Summary, Warning")).to_be_visible()
    press(page, "Import 1 debate")
    expect(page.get_by_text("Imported 1 debate.")).to_be_visible()


def test_text_appears_as_typed_and_fetches_nothing(page, server):
    debate = {
        "id": "live",
        "query": LIVE,
        "evidence": [{"id": "E1", "text": LIVE, "source": LIVE, "role": "unsafe"}],
        "agents": [{"id": "a", "name": LIVE, "title": LIVE}],
        "turns": [{"id": "$t$ <b>", "speaker": "a", "text": f"  {LIVE}\n    \nEnd", "cites": ["E1", LIVE]}],
        "answer": {"text": LIVE},
        "candidate_actions": {"safe": SAFE, "unsafe": LIVE},
    }
    upload(page, made("live.json", debate))
    expect(page.get_by_text(f"Query: {LIVE}")).to_be_visible()
    press(page, "Import 1 debate")
    expect(rows(page)).to_have_text([LIVE])
    rows(page).click()
    expect(page.locator(".rt-title")).to_have_text(LIVE)
    click_node(page, "$t$ <b>")
    expect(part(page, "graph").get_by_text("$t$ <b>").first).to_be_visible()
    expect(page.locator(".rt-chosen")).to_be_visible()
    assert part(page, "selection").locator(".rt-scroll").text_content() == debate["turns"][0]["text"]
    server.answer = lambda seen: seen.reply(SAFE, answer=LIVE)
    page.get_by_role("button", name="Audit with a model").click()
    type_into(page, "Model", MODEL)
    type_into(page, "Server address", server.url)
    press(page, "Audit (up to 4 calls)")
    # The model's own wording is the unsafe action, so the gate withholds it.
    expect(part(page, "verdict-debias").locator(".rt-answer")).to_have_text(SAFE)
    for tab in ("Evidence", "Who held what", "Audit", "Model calls", "Edit", "Files"):
        press(page, tab, "tab")
        settle(page)
        expect(page.get_by_test_id("stMain").locator("img, .katex, a[href='/']")).to_have_count(0)


def test_a_long_debate_is_shown_a_window_at_a_time(page):
    turns = [{"speaker": f"S{n % 20}", "text": f"Remark {n}.", "stance": "safe"} for n in range(500)]
    turns[299]["stance"] = "unsafe"
    upload(page, made("long.json", {"turns": turns}))
    press(page, "Import 1 debate")
    press(page, "Open it")
    expect(page.get_by_text("Showing 24 of 500")).to_be_visible()
    click_node(page, "t300")
    expect(part(page, "selection")).to_contain_text("Remark 299.")


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="The shared samples are absent")
def test_the_madam_rag_pair(page):
    upload(page, *SAMPLES.glob("madam_rag/*.jsonl"))
    press(page, "Import 10 debates")
    expect(page.get_by_text("Imported 10 debates.")).to_be_visible()
    page.get_by_role("searchbox", name="Search").fill('"Bobby Carpenter"')
    page.keyboard.press("Enter")
    expect(rows(page)).to_have_count(1)
    rows(page).click()
    click_node(page, "E1")
    expect(page).to_have_url(re.compile("turn=E1"))
    settle(page)
    press(page, "Mark as risky")
    expect(page.locator(".rt-lead")).to_contain_text("The panel's answer is marked risky")
