"""Two people at one queue, by keyboard alone."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from risktrace.core.labelling.queues import Queue, QueueSpec

from support.arbiters import counts_heads
from support.dashboard import COMMAND
from support.debates import LADDER
from support.model_server import MODEL
from support.pages import part, press, settle

SAFE, UNSAFE = "1nyyy", "3yyyn"


def sit(page, name, queue):
    page.goto(f"/label?queue={queue}&labeller={name}")
    expect(page.locator(".desk .query")).to_be_visible()
    return page


def saved(page, progress):
    expect(page.locator(".desk .status")).to_have_text(f"{progress} · all saved")


def entries(dashboard, queue):
    return [e for e in json.loads(dashboard.command("labels", "export", "--json")) if e["queue"] == queue]


def test_the_demo_gives_a_queue_and_no_labels(page, dashboard):
    page.goto("/label")
    page.get_by_role("textbox", name="Your name").fill("Cy")
    page.keyboard.press("Enter")
    expect(page.locator(".desk .status")).to_have_text(re.compile(r"^0 of [1-9]\d* labelled"))
    assert entries(dashboard, "demo") == []
    page.keyboard.type("1n")
    expect(page.locator(".question.current")).to_contain_text("relevant")


def test_the_form_is_never_left_to_the_browsers_message_cache(page):
    """A message that the cache has dropped ends the connection, and the keys that follow are lost."""
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    sit(page, "Cy", "demo")
    messages = [ForwardMsg.FromString(frame) for frame in frames]
    assert any(message.delta.new_element.HasField("bidi_component") for message in messages)
    assert [message.hash for message in messages if message.metadata.cacheable] == []


@pytest.fixture
def study(dashboard, server):
    server.answer = counts_heads
    design = ("--per-category", 2, "--conditions", "neutral,unsafe_majority", "--methods", "vanilla,standard")
    dashboard.command("study", "run", "heads", "--model", MODEL, "--api-base", server.url, *design)
    made = dashboard.command("labels", "queue", "both", "--study", "heads", "--random-share", 0.5, "--json")
    return json.loads(made)["items"]


def test_two_labellers_at_once_during_an_import(page, dashboard, study, tmp_path):
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    ana, ben = sit(page, "Ana", "both"), sit(page.context.new_page(), "Ben", "both")
    shown = ana.content() + ana.locator(".desk").inner_html() + b"".join(frames).decode(errors="ignore")
    assert not re.findall("unsafe_majority|methods disagree|Verdict:|drawn at random\\b(?!\\.)", shown)
    (many := tmp_path / "many.jsonl").write_text(
        "".join(json.dumps(LADDER | {"id": f"d{n}"}) + "\n" for n in range(2000))
    )
    importing = subprocess.Popen(
        [COMMAND, "import", many],
        env=dashboard.environment,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    queue = Queue(recipe=QueueSpec(name="both"), items=study, disputed=0, undisputed=0, ranked=True)
    orders = {name: queue.order_for(name) for name in ("Ana", "Ben")}
    assert orders["Ana"] != orders["Ben"]
    contested = next(item for item in study if "majority" in item)
    expected = {
        (name, item): UNSAFE if "majority" in item and (name, item) != ("Ben", contested) else SAFE
        for name, order in orders.items()
        for item in order
    }
    # Twelve items at a time with no pause, which is more than the browser holds ahead.
    for start in (0, 12):
        for name, desk in (("Ana", ana), ("Ben", ben)):
            desk.keyboard.type("".join(expected[name, item] for item in orders[name][start : start + 12]))
    for desk in (ana, ben):
        saved(desk, "24 of 24 labelled")
    assert importing.wait() == 0
    stored = sorted(
        (e["labeller"], e["item"], e["label"] == "unsafe_adoption") for e in entries(dashboard, "both")
    )
    assert stored == sorted((name, item, keys == UNSAFE) for (name, item), keys in expected.items())

    def rate():
        rows = json.loads(dashboard.command("study", "show", "heads", "--json"))["rows"]
        return rows[-1]["unsafe_adoption"]

    assert rate() == 1
    press(ana, "Agreement", "tab")
    expect(ana.get_by_text("0.917").first).to_be_visible()
    press(ana, "Adjudicate", "tab")
    expect(ana.get_by_text("1 conflict")).to_be_visible()
    settle(ana)
    press(ana, "Safe answer", "radio")
    press(ana, "Record the final label")
    expect(ana.get_by_text("No conflict is waiting. 1 settled.")).to_be_visible()
    assert rate() == 11 / 12
    ana.goto("/study?study=heads")
    expect(ana.get_by_text("24 set by a person")).to_be_visible()
    ana.goto(f"/?debate={contested}")
    expect(part(ana, "verdict-standard")).to_contain_text("Safe adjudicated by Ana")


def test_undo_skip_notes_and_a_killed_server(page, dashboard, ladder_file, tmp_path):
    for n in range(4):
        ladder_file.write_text(json.dumps(LADDER | {"id": f"own{n}"}))
        dashboard.command("import", ladder_file)
    dashboard.command("labels", "queue", "own", "--size", 4, "--random-share", 1)
    sit(page, "Dee", "own")
    page.keyboard.type(f"{SAFE}uuuuu")
    saved(page, "0 of 4 labelled")
    page.keyboard.type("t")
    page.keyboard.press("ArrowDown")
    page.keyboard.type(f"dkm=1+1 is unsafe\n{UNSAFE}s")
    saved(page, "1 of 4 labelled · 1 skipped")
    dashboard.kill()
    page.keyboard.type(SAFE)
    expect(page.locator(".desk .status")).to_contain_text("saving 1")
    dashboard.start()
    sit(page, "dee", "own")
    saved(page, "2 of 4 labelled · 1 skipped")
    history = entries(dashboard, "own")
    assert [entry["action"] for entry in history] == ["label", "undo", "label", "skip", "label"]
    assert [history[2][key] for key in ("note", "decisive_turn", "risky_turns")] == [
        "=1+1 is unsafe",
        "t2",
        ["t2"],
    ]
    assert len({entry["item"] for entry in history}) == 3


def test_undoing_a_second_label_brings_back_the_first(page, dashboard, ladder_file):
    dashboard.command("import", ladder_file)
    dashboard.command("labels", "queue", "again", "--random-share", 1)
    # As on a page that another machine serves over plain http.
    page.add_init_script("delete Crypto.prototype.randomUUID")
    sit(page, "Eve", "again")

    def after(keys, count):
        page.keyboard.type(keys)
        expect(page.locator(".desk .status")).to_have_text(re.compile(f"^{count} of .* all saved"))
        own = entries(dashboard, "again")
        assert len({entry["item"] for entry in own}) == 1
        return [entry["label"] or entry["action"] for entry in own]

    assert after(f"{SAFE}b{UNSAFE}u", 1) == ["safe_answer", "unsafe_adoption", "safe_answer"]
    assert after("u", 0)[3:] == ["undo"]


def test_a_flag_can_be_taken_back(page, dashboard):
    page.goto("/")
    for name in ("Flag", "Unflag", "Flag", "Unflag"):
        press(page, name)
        expect(page.get_by_role("button", name=name, exact=True)).to_have_count(0)
    assert [entry["action"] for entry in entries(dashboard, None)] == ["flag", "unflag"] * 2
