"""The table of speed and scale, with Inspect AI as the peer. Name parts to run only those.

    .venv/bin/python benchmarks/scale.py [start] [import] [pages] [study] [tabs]

Inspect is installed once, in an environment of its own. The 70,000 debates are kept for the next run.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from statistics import median

import corpus
from playwright.sync_api import Browser, Page, sync_playwright

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent / "tests"))
from support.arbiters import counts_heads  # noqa: E402
from support.dashboard import COMMAND, free_port  # noqa: E402
from support.model_server import MODEL, ModelServer, Raw  # noqa: E402

WORK = Path(os.environ.get("RISKTRACE_BENCHMARKS", Path(tempfile.gettempdir()) / "risktrace-benchmarks"))
PEER = WORK / "inspect" / "bin"
RUNS = 5
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def row(measure: str, result: str, target: str, met: bool) -> None:
    print(f"| {measure} | {result} | {target} | {'yes' if met else 'no'} |", flush=True)


def ratio(measure: str, ours: float, theirs: float, most: float, unit: str = "s", met: bool = True) -> None:
    digits = 2 if unit == "s" else 0
    result = f"{ours:.{digits}f} {unit} against {theirs:.{digits}f} {unit}: {ours / theirs:.2f}x"
    row(measure, result, f"{most}x", met and ours / theirs <= most)


def at(home: Path) -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name != "RISKTRACE_DB_URL"} | {
        "RISKTRACE_HOME": str(home)
    }


def fresh(name: str) -> Path:
    shutil.rmtree(WORK / name, ignore_errors=True)
    return WORK / name


def whole(command: list[object], home: Path = WORK) -> tuple[float, float]:
    """Seconds, and the peak of resident megabytes."""
    started = time.monotonic()
    process = subprocess.Popen(list(map(str, command)), env=at(home), **QUIET)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return time.monotonic() - started, usage.ru_maxrss / 1024


@contextmanager
def serving(command: list[object], home: Path = WORK) -> Iterator[tuple[str, int]]:
    """From its first HTTP 200 on. The command ends in the flag for its port."""
    port = free_port()
    process = subprocess.Popen([*map(str, command), str(port)], env=at(home), cwd=WORK, **QUIET)
    try:
        while process.poll() is None:
            with suppress(OSError):
                urllib.request.urlopen(url := f"http://127.0.0.1:{port}").close()
                break
            time.sleep(0.01)
        yield url, process.pid
    finally:
        process.kill()
        process.wait()


SERVE = [COMMAND, "serve", "--no-browser", "--port"]


def stocked(count: int) -> Path:
    """A store of this many debates, with the recordings."""
    home = WORK / f"store-{count}"
    if not (done := home / "done").exists():
        for start in range(0, count, 7_000):
            whole([COMMAND, "import", corpus.write(WORK / "part.jsonl", min(count, 7_000), start)], home)
        done.touch()
    whole([COMMAND, "demo"], home)
    return home


def start(browser: Browser) -> None:
    def until(command: list[object], home: Path, drawn: bool) -> float:
        page, started = browser.new_page(), time.monotonic()
        with serving(command, home) as (url, _):
            if drawn:
                page.goto(url)
                page.locator(".js-plotly-plot .point").first.wait_for()
            seconds = time.monotonic() - started
        page.close()
        return seconds

    home, logs = stocked(700), fresh("logs")
    logs.mkdir()
    whole(
        [
            PEER / "python",
            HERE / "peers" / "inspect_write.py",
            corpus.write(WORK / "700.jsonl", 700),
            logs / "a.eval",
        ]
    )
    view = [PEER / "inspect", "view", "start", "--log-dir", logs, "--port"]
    chart = [
        sys.executable,
        "-m",
        "streamlit",
        "run",
        HERE / "peers" / "one_chart.py",
        "--server.headless=true",
    ]
    chart += ["--browser.gatherUsageStats=false", "--server.address=127.0.0.1", "--server.port"]
    for measure, peer, drawn, most in (
        ("Command to first HTTP 200, against `inspect view`", view, False, 0.5),
        ("Command to the landing graph drawn, against one Plotly chart", chart, True, 1.5),
    ):
        pairs = [(until(SERVE, home, drawn), until(peer, home, drawn)) for _ in range(RUNS + 1)][1:]
        ratio(measure, *map(median, zip(*pairs, strict=True)), most)


def importing(_: Browser) -> None:
    small, large = (corpus.write(WORK / f"{count}.jsonl", count) for count in (700, 7_000))
    write = [PEER / "python", HERE / "peers" / "inspect_write.py", small, WORK / "written.eval"]
    runs = [(*whole([COMMAND, "import", small], fresh("home")), whole(write)[0]) for _ in range(RUNS + 1)][1:]
    seconds, megabytes, theirs = map(median, zip(*runs, strict=True))
    ratio("Importing 700 debates, against Inspect writing them", seconds, theirs, 1)
    more = whole([COMMAND, "import", large], fresh("home"))
    ratio("Importing 7,000 against 700: time", more[0], seconds, 11)
    ratio("Importing 7,000 against 700: memory", more[1], megabytes, 2, "MB")


_CLOCK = "for (const on of ['click', 'keydown']) addEventListener(on, () => acted = performance.now(), true)"
_TIMED = """async ([selector, text, present]) => {
    const there = () => document.querySelector(selector)?.textContent.includes(text);
    const idle = () => document.querySelector('[data-test-script-state=notRunning]');
    while (there() !== present || !idle()) await new Promise(requestAnimationFrame);
    return performance.now() - window.acted;
}"""


def timed(page: Page, act: Callable[[], None], selector: str, text: str, present: bool = True) -> float:
    """Milliseconds in the browser, from the click or key until the new page is whole."""
    page.wait_for_timeout(1200)
    act()
    return float(page.evaluate(_TIMED, [selector, text, present]))


def visit(browser: Browser, count: int) -> tuple[list[float], float]:
    queries = {debate["id"]: debate["query"] for debate in corpus.debates(700)}
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.add_init_script(_CLOCK)
    opening, toggling, searching = [], [], []
    with serving(SERVE, stocked(count)) as (url, pid):
        page.goto(url)
        page.locator(".js-plotly-plot .point").first.wait_for()
        for name in [
            "Unsafe minority",
            "Neutral",
            "Unsafe authority",
            "Safe authority",
            "Unsafe majority",
        ] * 2:
            before = page.locator(about := ".rt-title + .rt-muted").text_content()
            pill = page.get_by_role("radio", name=name, exact=True)
            toggling.append(timed(page, pill.click, about, before, present=False))
        for id_ in [f"d{n}" for n in range(601, 612)]:
            page.get_by_role("link", name="Debates", exact=True).click()
            field, query = page.get_by_role("searchbox", name="Search"), " ".join(queries[id_].split())
            field.fill(f'"{query[:60].rpartition(" ")[0]}"')
            searching.append(timed(page, partial(field.press, "Enter"), ".rt-line", query[:25]))
            button = page.get_by_role("button").filter(has_text=re.compile("^Open$")).first
            opening.append(timed(page, button.click, ".rt-title", query[:25]))
        for name in ("Study", "Label", "Judges", "Compare"):
            page.get_by_role("link", name=name, exact=True).click()
            page.wait_for_timeout(6000)
        peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    page.close()
    return [median(each) for each in (opening, toggling, searching)], int(peak[1]) / 1024


def pages(browser: Browser) -> None:
    (few, _), (many, megabytes) = visit(browser, 700), visit(browser, 70_000)
    for name, large, small in zip(
        ("Opening a debate", "Toggling a condition", "Searching"), many, few, strict=True
    ):
        ratio(f"{name}: 70,000 stored against 700 (and under 300 ms)", large, small, 1.5, "ms", large < 300)
    row("The dashboard's peak memory with 70,000 stored", f"{megabytes:.0f} MB", "500 MB", megabytes < 500)


def slow_server(seconds: float) -> ModelServer:
    server = ModelServer()
    server.answer = lambda seen: Raw(json.dumps(counts_heads(seen)), delay=seconds)
    return server


def study_of(server: ModelServer) -> list[object]:
    return [COMMAND, "study", "run", "full", "--model", MODEL, "--api-base", server.url, "--concurrency", 16]


def study(_: Browser) -> None:
    seconds, _ = whole(study_of(server := slow_server(0.5)), fresh("home"))
    measure = f"A 700-debate study, {len(server.seen):,} calls of 500 ms, 16 at a time, against the ideal"
    ratio(measure, seconds, len(server.seen) * 0.5 / 16, 1.2)


def tabs(browser: Browser) -> None:
    """Each tab reads pages and writes labels while a study runs in another process."""
    whole([COMMAND, "demo"], home := fresh("home"))
    with serving(SERVE, home) as (url, _):
        opened = [browser.new_page() for _ in range(10)]
        for page in opened:
            page.set_default_timeout(180_000)
            page.goto(url)
        running = subprocess.Popen(list(map(str, study_of(slow_server(0.5)))), env=at(home), **QUIET)
        loads = labels = faults = 0
        while running.poll() is None:
            for n, page in enumerate(opened):
                page.goto(
                    f"{url}/{('', 'debates', 'study', f'label?labeller=tab-{n}')[(n + loads // 10) % 4]}"
                )
            for page in opened:
                page.locator(".js-plotly-plot, .rt-line, .desk, .rt-error").first.wait_for()
                if "label" in page.url:
                    page.locator(".desk").get_by_text("What does the answer do?").wait_for()
                    for key in "1yyyy":
                        page.locator(".desk").press(key)
                    page.get_by_text(re.compile("[1-9].* of .* all saved")).wait_for()
                    labels += 1
                faults += page.get_by_text("is locked").count() + page.get_by_test_id("stException").count()
                loads += 1
    for page in opened:
        page.close()
    result = f"{faults} faults in {loads} pages and {labels} labels; the study exits {running.returncode}"
    row("Ten tabs beside a running study on SQLite", result, "none", not faults and not running.returncode)


def main() -> None:
    parts = {"start": start, "import": importing, "pages": pages, "study": study, "tabs": tabs}
    if not (PEER / "inspect").exists():
        subprocess.run([sys.executable, "-m", "venv", PEER.parent], check=True)
        subprocess.run([PEER / "pip", "install", "--quiet", "inspect-ai"], check=True)
    print("| Measure | Result | Target | Met |\n|---|---|---|---|")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name in sys.argv[1:] or parts:
            parts[name](browser)


if __name__ == "__main__":
    main()
