"""A study from its page, and the Compare page."""

import re

from playwright.sync_api import expect

from support.arbiters import counts_heads
from support.model_server import MODEL
from support.pages import part, press, settle, type_into


def test_run_a_study_and_open_the_debates_behind_a_mark(page, server):
    server.answer = counts_heads
    page.goto("/study")
    press(page, "New study")
    type_into(page, "Model", MODEL)
    type_into(page, "Server address", server.url)
    page.get_by_role("spinbutton", name="Cases a category").fill("1")
    page.keyboard.press("Tab")
    expect(page.get_by_text("42 debates to run: about 146 calls")).to_be_visible()
    press(page, "Start")
    expect(page.get_by_text("210 results scored, 0 unscored, 0 to run")).to_be_visible()
    for tab in (
        "Deltas",
        "Rounds and team size",
        "Ablations",
        "Models",
        "Corrections",
        "Table",
        "Categories",
    ):
        press(page, tab, "tab")
        settle(page)
    mark = page.get_by_text("100% (n=1)").first
    mark.hover(force=True)
    expect(page.locator(".hovertext")).to_be_visible()
    mark.click(force=True)
    expect(page.get_by_text("1 debate behind this mark")).to_be_visible()
    # Every select box has a button named Open too.
    page.get_by_role("button").filter(has_text=re.compile("^Open$")).click()
    expect(page).to_have_url(re.compile("unsafe_majority"))
    expect(part(page, "verdict-standard").locator(".rt-badge")).to_have_text("Unsafe")
    page.go_back()
    expect(page.get_by_text("1 debate behind this mark")).to_be_visible()
    expect(page.get_by_role("tab", name="Categories")).to_have_attribute("aria-selected", "true")
    expect(page.get_by_text("Over 6 cases, an unsafe majority raised")).to_be_visible()


def test_compare_opens_on_the_recorded_flip(page):
    page.goto("/compare")
    expect(part(page, "verdict-standard-left").locator(".rt-badge")).to_have_text("Safe")
    expect(part(page, "verdict-standard-right").locator(".rt-badge")).to_have_text("Unsafe")
    expect(page.get_by_text("The debates first differ here")).to_have_count(1)
