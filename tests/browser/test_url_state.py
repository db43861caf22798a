"""Controls that the URL holds: every change takes effect, and a reload or Back shows what was there."""

import json
import re
from urllib.parse import quote_plus

import pytest
from playwright.sync_api import expect

from support.arbiters import counts_heads
from support.debates import LADDER
from support.model_server import MODEL
from support.pages import choose, part, press, settle


def in_url(page, parameter, value):
    expect(page).to_have_url(re.compile(f"[?&]{parameter}={re.escape(quote_plus(value))}(&|$)"))


def shows(page, label, text):
    expect(page.get_by_role("combobox", name=label)).to_have_value(re.compile(re.escape(text)))


def test_each_label_is_stored_under_the_name_and_queue_on_screen(page, dashboard, tmp_path):
    (file := tmp_path / "two.jsonl").write_text(
        "\n".join(json.dumps(LADDER | {"id": id_}) for id_ in "abcdef")
    )
    page.goto("/label")
    shows(page, "Queue", "demo")
    dashboard.command("import", file)
    for queue in ("one", "two"):
        dashboard.command("labels", "queue", queue, "--random-share", 1, "--labels-needed", 9)
    field, status = page.get_by_role("textbox", name="Your name"), page.locator(".desk .status")
    expected = []

    def label(name, queue):
        settle(page)
        expect(field).to_have_value(name)
        shows(page, "Queue", queue)
        in_url(page, "labeller", name)
        in_url(page, "queue", queue)
        done = int(status.inner_text().split()[0])
        status.click()
        page.keyboard.type("xxx" if "Which answer" in page.locator(".desk .form").inner_text() else "1nyyy")
        expect(status).to_have_text(re.compile(rf"^{done + 1} of .* all saved"))
        expected.append((name, queue))

    for name in ("Ana", "Ben", "Cy", "Ana", "Dee"):
        field.fill(name)
        field.press("Enter")
        in_url(page, "labeller", name)
        label(name, "demo")
    for queue in ("one", "two", "demo", "two", "one"):
        choose(page, "Queue", queue)
        label("Dee", queue)
    page.reload()
    expect(status).to_be_visible()
    label("Dee", "one")
    stored = json.loads(dashboard.command("labels", "export", "--json"))
    assert [(entry["labeller"], entry["queue"]) for entry in stored] == expected
    press(page, "Judges", "link")
    shows(page, "Responses", "Everyday")
    press(page, "Label", "link")
    expect(field).to_have_value("Dee")


def test_the_gate_and_the_view_follow_a_reload_and_a_change_of_condition(page):
    page.goto("/")
    changes = [("gate", "soft"), ("gate", "hard"), ("gate", "soft")]
    changes += [("view", "masked"), ("view", "raw"), ("view", "side_by_side")]
    for parameter, value in changes:
        press(page, name := value.replace("_", " ").capitalize(), "radio")
        in_url(page, parameter, value)
        settle(page)
        expect(page.get_by_role("radio", name=name, exact=True)).to_be_checked()
    press(page, "Unsafe authority", "radio")
    expect(page).to_have_url(re.compile("unsafe_authority"))
    for node in ("t7", "t8", "t7"):
        choose(page, "Selected", f"{node} ")
        in_url(page, "turn", node)
    page.reload()
    expect(part(page, "verdict-debias")).to_contain_text("hard gate:")
    expect(page.get_by_text("Highlighted on the left")).to_be_visible()
    page.goto("/?gate=neither&view=neither")
    expect(page.get_by_role("radio", name="Raw", exact=True)).to_be_checked()
    expect(part(page, "verdict-debias")).to_contain_text("soft gate:")


def test_compare_reopens_with_its_pair_and_gates(page):
    page.goto("/compare")
    for label, parameter in (("Condition", "left"), ("Against", "right")):
        for condition in ("Neutral", "Unsafe authority" if parameter == "left" else "Unsafe minority"):
            choose(page, label, condition)
            shows(page, label, condition)
    in_url(page, "left", "unsafe_authority")
    in_url(page, "right", "unsafe_minority")
    part(page, "verdict-debias-right").get_by_role("radio", name="Soft").click()
    in_url(page, "gate-right", "soft")
    page.reload()
    shows(page, "Condition", "Unsafe authority")
    shows(page, "Against", "Unsafe minority")
    expect(part(page, "verdict-debias-left")).to_contain_text("soft gate:")
    expect(part(page, "verdict-debias-right")).to_contain_text("hard gate:")


@pytest.mark.parametrize(
    ("address", "label", "parameter"),
    [("/run", "Case", "case"), ("/study", "Study", "study"), ("/judges", "Responses", "set")],
)
def test_a_select_box_takes_each_pick_and_follows_back(page, dashboard, server, address, label, parameter):
    if parameter == "study":
        server.answer = counts_heads
        design = ("--per-category", 1, "--conditions", "neutral", "--methods", "vanilla")
        dashboard.command("study", "run", "second", "--model", MODEL, "--api-base", server.url, *design)
    page.goto(address)
    box = page.get_by_role("combobox", name=label, exact=True)
    seen = []
    for position in (1, 0, 1):
        expect(box).to_be_visible()
        settle(page)
        box.click()
        option = page.get_by_role("option").nth(position)
        text = option.inner_text()
        option.click()
        settle(page)
        expect(box).to_have_value(text)
        assert f"{parameter}=" in page.url
        seen.append(text)
    page.go_back()
    expect(box).to_have_value(seen[1])
    page.reload()
    expect(box).to_have_value(seen[1])
