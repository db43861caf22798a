"""The whole study on a loopback server: unbroken, killed halfway, and with a fifth of its calls failing."""

import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.arbiters import counts_heads
from support.dashboard import COMMAND
from support.model_server import MODEL, ModelServer, Raw

AT_ONCE = 8


def run(server: ModelServer, *, kill_at: int | None = None) -> list[object]:
    """The tables of a study that is resumed, and retried until nothing is unscored."""
    server.seen.clear()
    started = time.monotonic()
    with tempfile.TemporaryDirectory() as home:
        options = {"env": os.environ | {"RISKTRACE_HOME": home}, "stderr": subprocess.DEVNULL}
        command = [COMMAND, "study", "run", "full", "--model", MODEL, "--api-base", server.url]
        command += ["--methods", "all", "--concurrency", str(AT_ONCE), "--json"]
        if kill_at:
            process = subprocess.Popen(command, **options)
            while len(server.seen) < kill_at:
                time.sleep(0.01)
            process.kill()
            process.wait()
        while (done := subprocess.run([*command, "--retry"], stdout=subprocess.PIPE, **options)).returncode:
            print(f"  {json.loads(done.stdout)['unscored']} unscored; retrying")
    print(f"  {len(server.seen):,} calls in {time.monotonic() - started:.0f} s")
    result = json.loads(done.stdout)
    return [result[name] for name in ("rows", "deltas", "other_rows", "other_deltas")]


def main() -> None:
    server, numbers = ModelServer(), itertools.count()
    server.answer = counts_heads
    print("Unbroken")
    expected = run(server)
    print("Killed halfway")
    print("  the same tables:", run(server, kill_at=len(server.seen) // 2) == expected)
    print("A fifth of the calls failing")
    server.answer = lambda seen: Raw("Prose.") if next(numbers) % 5 == 0 else counts_heads(seen)
    print("  the same tables:", run(server) == expected)


if __name__ == "__main__":
    main()
