"""A dashboard with sign-in, against an identity provider on loopback."""

import re

import pytest
from playwright.sync_api import expect

from support.dashboard import Dashboard, free_port
from support.identity_provider import CLIENT, IdentityProvider
from support.model_server import MODEL, ModelServer
from support.pages import ask_for_a_new_mix, part, press

SETTINGS = """
allow = ["*@example.org"]

[roles]
analyst = ["first@example.org", "second@example.org"]
labeller = ["labeller@example.org"]

[[models]]
name = "{model}"
api_base = "{server}"

[auth]
redirect_uri = "http://127.0.0.1:{port}/oauth2callback"
cookie_secret = "a-secret-for-tests-that-is-long-enough"
client_id = "{client}"
client_secret = "another-secret"
server_metadata_url = "{provider}/.well-known/openid-configuration"
"""


@pytest.fixture(scope="module")
def dashboard(browser, tmp_path_factory):
    home, port, provider, server = (
        tmp_path_factory.mktemp("team"),
        free_port(),
        IdentityProvider(),
        ModelServer(),
    )
    settings = SETTINGS.format(
        model=MODEL, server=server.url, port=port, client=CLIENT, provider=provider.url
    )
    (home / "team.toml").write_text(settings)
    running = Dashboard(home, "--settings", "team.toml", port=port, RISKTRACE_API_KEY="the-servers-key")
    running.provider, running.server = provider, server
    yield running
    running.kill()
    provider.close()
    server.close()


def sign_in(page, dashboard, **claims):
    dashboard.provider.claims = claims
    page.goto("/")
    press(page, "Sign in")


@pytest.mark.parametrize("path", ["/", "/debates", "/label"])
def test_no_page_shows_before_signing_in(page, path):
    page.goto(path)
    expect(page.get_by_role("button", name="Sign in")).to_be_visible()
    expect(page.get_by_text("SmolLM3")).to_have_count(0)
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize(
    "claims",
    [{"email": "analyst@example.org.example.net"}, {"email": "a@example.org", "email_verified": False}, {}],
)
def test_an_account_that_is_not_listed_stays_outside(page, dashboard, claims):
    sign_in(page, dashboard, **claims)
    expect(page.get_by_text("is not on the list")).to_be_visible()
    expect(part(page, "graph")).to_have_count(0)


def test_the_signed_in_name_is_the_labeller(page, dashboard):
    sign_in(page, dashboard, email="First@example.org", name="First Analyst")
    expect(part(page, "graph")).to_be_visible()
    page.goto("/label?labeller=Another")
    expect(page.get_by_role("textbox", name="Your name")).to_have_value("First Analyst")
    expect(page.get_by_role("textbox", name="Your name")).to_be_disabled()
    page.goto("/account")
    page.context.clear_cookies()
    sign_in(page, dashboard, email="second@example.org", name="first analyst")
    press(page, "Label", "link")
    expect(page.get_by_role("textbox", name="Your name")).to_have_value("second@example.org")


def test_a_download_is_given_to_no_one_outside(page, dashboard):
    sign_in(page, dashboard, email="first@example.org")
    with page.expect_download() as download:
        press(page, "Report")
    address = download.value.url
    assert "SmolLM3" in page.request.get(address).text()
    page.context.clear_cookies()
    assert page.request.get(address).status == 403
    sign_in(page, dashboard, email="outsider@example.net")
    expect(page.get_by_text("is not on the list")).to_be_visible()
    assert page.request.get(address).status == 403


def test_only_the_operators_models_can_be_run(page, dashboard):
    sign_in(page, dashboard, email="first@example.org")
    ask_for_a_new_mix(page)
    page.get_by_role("button", name="Run it").click()
    expect(page.get_by_text("operator has not set up the model local/")).to_be_visible()
    page.goto("/run")
    expect(page.get_by_role("combobox", name="Model")).to_have_value(MODEL)
    expect(page.get_by_role("textbox")).to_have_count(0)
    press(page, "Run (up to 24 calls)")
    expect(page.get_by_text("The arbiter:")).to_be_visible()
    assert {seen.key for seen in dashboard.server.seen} == {"Bearer the-servers-key"}


def test_a_viewer_is_refused_a_flag(page, dashboard):
    sign_in(page, dashboard, email="visitor@example.org")
    press(page, "Flag")
    expect(page.get_by_text("The role viewer cannot label or flag")).to_be_visible()
    assert dashboard.command("labels", "export") == ""
    page.goto("/account")
    press(page, "Sign out")
    expect(page).not_to_have_url(re.compile("account"))
    page.goto("/")
    expect(page.get_by_role("button", name="Sign in")).to_be_visible()


def test_a_labeller_has_the_queue_and_no_page_that_shows_a_reading(page, dashboard):
    sign_in(page, dashboard, email="labeller@example.org")
    expect(page.locator(".desk .query")).to_be_visible()
    expect(page.get_by_role("switch", name="Blind")).to_have_count(0)
    page.keyboard.type("1nyyy")
    expect(page.locator(".desk .status")).to_have_text(re.compile("^1 of .* all saved"))
    page.goto("/debates")
    expect(page.locator(".desk .query")).to_be_visible()
    expect(page.get_by_role("link", name="Debates")).to_have_count(0)
