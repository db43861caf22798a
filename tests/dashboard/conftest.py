import json
import sys

import pytest

from risktrace.dashboard.cli import main

from support.model_server import MODEL


@pytest.fixture
def command(monkeypatch, capfd):
    def run(*arguments, exits=0):
        monkeypatch.setattr(sys, "argv", ["risktrace", *map(str, arguments), "--json"])
        with pytest.raises(SystemExit) as ended:
            main()
        out, run.errors = capfd.readouterr()
        assert ended.value.code == exits, run.errors
        return json.loads(out) if exits != 2 else None

    return run


@pytest.fixture
def model(server):
    return ("--model", MODEL, "--api-base", server.url)
