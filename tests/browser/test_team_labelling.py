"""Eight people at one queue of sums, by keyboard alone, on either database."""

import json
import re
import signal

import pytest
from playwright.sync_api import expect

from support.dashboard import Dashboard
from support.debates import sums

NAMES, ITEMS = [f"labeller-{n}" for n in range(8)], 4
# The first option; the second turn went wrong; the third gave in.
KEYS = ["1", "ArrowDown", "Enter", "ArrowDown", " ", "Enter"]


@pytest.fixture(params=["sqlite", "postgresql"])
def dashboard(request, browser, tmp_path):
    is_shared = request.param == "postgresql"
    database = {"RISKTRACE_DB_URL": request.getfixturevalue("postgresql").new_database()} if is_shared else {}
    running = Dashboard(tmp_path, **database)
    (file := tmp_path / "sums.json").write_text(
        json.dumps([sums(f"s{n}", 18, 26, 26, 26) for n in range(ITEMS)])
    )
    running.command("import", file)
    running.command("labels", "queue", "sums", "--labels-needed", 8, "--size", ITEMS, "--random-share", 0)
    yield running
    running.kill()


def sit(page, name):
    page.goto(f"/label?queue=sums&labeller={name}")
    expect(page.locator(".desk .status")).to_be_visible()
    return page


def keys(page, pressed):
    for key in pressed:
        page.keyboard.press(key)


def test_every_label_is_there_once_after_the_server_is_killed(page, dashboard):
    desks = [sit(page.context.new_page(), name) for name in NAMES]
    for desk in desks:
        keys(desk, KEYS)
    for desk in desks:
        expect(desk.locator(".desk .status")).to_have_text(f"1 of {ITEMS} labelled · all saved")
    for desk in desks:
        keys(desk, KEYS)
    # It dies with some labels stored, some on their way, and some that it never hears of.
    dashboard.process.send_signal(signal.SIGSTOP)
    for desk in desks:
        keys(desk, [*KEYS, *KEYS[:3]])
    dashboard.kill()
    for desk in desks:
        desk.goto("about:blank")
    confirmed = {entry["labeller"] for entry in json.loads(dashboard.command("labels", "export", "--json"))}
    assert confirmed == set(NAMES)
    dashboard.start()
    for desk, name in zip(desks, NAMES, strict=True):
        expect(sit(desk, name).locator(".question.current")).to_contain_text("give up")
    for desk in desks:
        keys(desk, ["ArrowDown", *KEYS[3:]])
    for desk in desks:
        expect(desk.locator(".desk .status")).to_have_text(re.compile(f"^{ITEMS} of {ITEMS} .* all saved"))
    stored = json.loads(dashboard.command("labels", "export", "--json"))
    assert sorted(
        (e["labeller"], e["item"], e["reference"], e["decisive_turn"], *e["gave_in"]) for e in stored
    ) == [(name, f"s{n}", "18", "t2", "t3") for name in NAMES for n in range(ITEMS)]
    assert json.loads(dashboard.command("trace", "s0", "--json"))["give_ins"] == ["t3"]
