"""The app in Chromium. These tests skip where there is no Chromium on the PATH."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from support.dashboard import Dashboard

expect.set_options(timeout=180_000)
# Without a graphics card, Chromium would imitate one on the processor.
NO_GPU = ["--disable-gpu-compositing", "--disable-gpu-rasterization"]


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running, so it must not outlive these tests."""
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not path:
        pytest.skip("Chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=NO_GPU)


@pytest.fixture(scope="module")
def dashboard(browser, tmp_path_factory):
    running = Dashboard(tmp_path_factory.mktemp("dashboard"))
    yield running
    running.kill()


@pytest.fixture
def page(browser, dashboard):
    """Whatever a test does, the page may ask no other address for anything, and may not crash."""
    # Drawing the animations of a page that is loading takes as much processor time as loading it.
    context = browser.new_context(
        viewport={"width": 1280, "height": 800}, base_url=dashboard.url, reduced_motion="reduce"
    )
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
