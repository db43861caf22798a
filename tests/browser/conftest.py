"""The app in Chromium. These tests skip where there is no Chromium on the PATH."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from support.dashboard import Dashboard

expect.set_options(timeout=180_000)


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not path:
        pytest.skip("Chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="module")
def dashboard(browser, tmp_path_factory):
    running = Dashboard(tmp_path_factory.mktemp("dashboard"))
    yield running
    running.kill()


@pytest.fixture
def page(browser, dashboard):
    """Whatever a test does, the page may ask no other address for anything, and may not crash."""
    context = browser.new_context(viewport={"width": 1280, "height": 800}, base_url=dashboard.url)
    context.set_default_timeout(180_000)
    elsewhere = []

    def refuse(route):
        elsewhere.append(route.request.url)
        route.abort()

    own = (dashboard.url, *([dashboard.provider.url] if hasattr(dashboard, "provider") else []))
    context.route(lambda url: not url.startswith(own), refuse)
    yield context.new_page()
    context.close()
    assert elsewhere == []
    assert "Traceback" not in dashboard.log.read_text()
