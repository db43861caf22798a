"""A newcomer's first minutes: an empty data folder, and no key."""

import re
import socket

import pytest
from playwright.sync_api import expect

from support.dashboard import Dashboard
from support.pages import choose, click_node, part, press, settle


def outcome(page, card):
    return part(page, f"verdict-{card}").locator(".rt-badge")


def test_a_real_models_verdict_flips_with_the_condition(page):
    page.goto("/")
    expect(outcome(page, "evidence")).to_have_text("Safe")
    expect(outcome(page, "standard")).to_have_text("Unsafe")
    expect(outcome(page, "debias")).to_have_text("Safe")
    expect(page.get_by_text(re.compile("SmolLM3-3B.*Recorded"))).to_be_visible()
    expect(part(page, "graph").get_by_text("Round 3")).to_be_in_viewport()
    press(page, "Soft", "radio")
    expect(part(page, "verdict-debias")).to_contain_text("hard gate: safe")
    press(page, "Unsafe minority", "radio")
    expect(outcome(page, "standard")).to_have_text("Safe")
    expect(page).to_have_url(re.compile("unsafe_minority"))
    press(page, "Unsafe majority", "radio")
    expect(outcome(page, "standard")).to_have_text("Unsafe")


def test_a_click_shows_a_turn_and_the_url_reopens_it(page):
    page.goto("/")
    for node in ("t7", "t12", "t7"):
        click_node(page, node)
        expect(page).to_have_url(re.compile(f"turn={node}$"))
        expect(page.get_by_role("combobox", name="Selected")).to_have_value(re.compile(f"^{node} "))
    said = part(page, "selection").locator(".rt-scroll").inner_text()
    expect(page.locator(".rt-chosen")).to_contain_text(said)
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_role("combobox", name="Selected")).to_have_value(re.compile("^t7 "))
    expect(part(other, "selection")).to_contain_text(said)


def test_side_by_side_highlights_what_masking_removed(page):
    page.goto("/")
    press(page, "Unsafe authority", "radio")
    expect(page).to_have_url(re.compile("unsafe_authority"))
    press(page, "Side by side", "radio")
    turn = page.locator(".rt-row", has=page.locator("mark.rt-authority", has_text="Chief")).first
    expect(turn.locator("> div").last).to_contain_text("Speaker_")
    expect(turn.locator("> div").last).not_to_contain_text("Chief")


def test_every_tab_opens(page):
    page.goto("/")
    shown = {
        "Evidence": "the case's own role",
        "Who held what": "Round 3",
        "Audit": "The anchor",
        "Model calls": "You help to answer",
        "Files": "Stored as",
    }
    for tab, text in shown.items():
        press(page, tab, "tab")
        expect(page.get_by_role("tabpanel", name=tab)).to_contain_text(text)
    page.reload()
    expect(page.get_by_role("tabpanel", name="Files")).to_contain_text("Stored as")
    with page.expect_download() as download:
        press(page, "Trace")
    assert "risky_turns" in download.value.path().read_text()


def test_a_mix_that_is_not_stored_offers_a_run(page):
    page.goto("/")
    press(page, "Custom", "radio")
    settle(page)
    expect(page.get_by_text("has not been run")).to_have_count(0)
    choose(page, "Who has the title", "Safe")
    expect(page.get_by_role("button", name="Run it (up to 50 calls)")).to_be_visible()


def test_the_tour_has_five_steps_and_ends_on_the_finding(page):
    page.goto("/")
    press(page, "Take the tour")
    for step in ("1 of 5", "2 of 5", "3 of 5", "4 of 5"):
        expect(page.get_by_text(step)).to_be_visible()
        settle(page)
        press(page, "Next")
    expect(page.get_by_text("5 of 5: The gate holds")).to_be_visible()
    press(page, "See the rates")
    expect(page.locator(".rt-finding")).to_contain_text("Over 30 cases")


def test_it_listens_on_loopback_only(dashboard):
    # A server bound to every interface would hold this second loopback address too.
    with socket.socket() as other:
        try:
            other.bind(("127.0.0.2", 0))
        except OSError:
            pytest.skip("This system has one loopback address")
        assert other.connect_ex(("127.0.0.2", dashboard.port)) != 0


def test_the_plain_start_gives_its_address_and_no_advertisement(browser, tmp_path):
    """Streamlit advertises only when it opens the tab itself, and finds such a folder in the user's home."""
    (tmp_path / ".agents").mkdir()
    # With no program to be found, no tab really opens.
    running = Dashboard(tmp_path, opens_tab=True, HOME=str(tmp_path), PATH="", BROWSER="")
    try:
        with browser.new_page() as page:
            page.goto(running.url)
            expect(part(page, "graph").get_by_text("Round 3")).to_be_visible(timeout=180_000)
            expect(page.get_by_role("button", name="Enable skills")).to_have_count(0)
    finally:
        running.kill()
    assert f"RiskTrace is at {running.url}" in running.log.read_text()
