"""Time from the key that submits a label to the next item on the screen, in Chromium."""

import json
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.dashboard import Dashboard

ITEMS = 200
WATCH = """() => {
    const desk = window.risktraceDesk.root, before = desk.dataset.place;
    window.took = new Promise(done => document.addEventListener("keydown", event => {
        const look = () => desk.dataset.place && desk.dataset.place !== before
            ? setTimeout(() => done(performance.now() - event.timeStamp)) : requestAnimationFrame(look);
        requestAnimationFrame(look);
    }, {once: true, capture: true}));
}"""


def debate(number: int) -> dict[str, object]:
    turns = [{"speaker": f"Agent {n % 5}", "text": "Some words. " * 50} for n in range(15)]
    return {"query": f"Question {number}", "turns": turns, "answer": {"text": f"Answer {number}"}}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        dashboard, file = Dashboard(Path(folder)), Path(folder) / "debates.json"
        try:
            file.write_text(json.dumps([debate(number) for number in range(ITEMS + 1)]))
            dashboard.command("import", file)
            dashboard.command("labels", "queue", "timed", "--size", 2 * ITEMS, "--random-share", 1)
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(f"{dashboard.url}/label?queue=timed&labeller=timer")
            page.wait_for_selector(".desk .query")
            times = []
            for _ in range(ITEMS):
                # The shipped debates are in the queue too, and some have another form.
                while not page.inner_text(".desk .query").startswith("Question "):
                    page.keyboard.press("s")
                page.keyboard.type("xx")
                page.evaluate(WATCH)
                page.keyboard.press("x")
                times.append(page.evaluate("window.took"))
        finally:
            dashboard.kill()
    slowest = statistics.quantiles(times, n=20)[-1]
    print(f"{ITEMS} labels: median {statistics.median(times):.0f} ms, 95th percentile {slowest:.0f} ms")


if __name__ == "__main__":
    main()
