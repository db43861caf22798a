"""A real PostgreSQL server of the tests' own, on loopback."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from uuid import uuid4

import psycopg

from support.dashboard import free_port


def programs():
    """The server's folder, which Debian keeps off the PATH."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)]
    return next((Path(path).resolve().parent for path in found if path), None)


class PostgreSQL:
    def __init__(self):
        self._folder = Path(tempfile.mkdtemp())
        # The server refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        port = free_port()
        self.url = f"postgresql://team@127.0.0.1:{port}"
        self._run("initdb", "--username=team", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        options = f"-h 127.0.0.1 -p {port} -k {self._folder} -c fsync=off -c max_connections=400"
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "-o", options)

    def _run(self, program, *arguments):
        command = [programs() / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, capture_output=True)

    def new_database(self):
        name = f"test_{uuid4().hex}"
        with psycopg.connect(f"{self.url}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self.url}/{name}"

    def close(self):
        self._run("pg_ctl", "stop", "--mode=immediate")
        shutil.rmtree(self._folder)
