"""`serve` in a process of its own, and a reader of it on loopback."""

import json
import shlex
import shutil
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlsplit

from tests.git import ENVIRONMENT
from tests.helpers import allow_ctrl_c

PATIENCE = 30


class Answer(NamedTuple):
    status: int
    headers: dict
    body: str


class Site:
    def __init__(self, process):
        self.process = process
        self.url = json.loads(process.stdout.readline())["url"]
        self.port, self.path = urlsplit(self.url).port, urlsplit(self.url).path

    def ask(self, method="GET", path=None, **headers):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            connection.request(method, path or self.path, headers=named)
            answer = connection.getresponse()
            return Answer(answer.status, dict(answer.headers), answer.read().decode())

    def after(self, answer):
        """The next page that differs, as an open page asks for it."""
        return self.ask(If_None_Match=answer.headers["ETag"], Prefer="wait")

    def told(self):
        """The next line on the GM's terminal."""
        return self.process.stderr.readline()


@contextmanager
def serving(line, port=0):
    name, *args = shlex.split(line)
    command = [shutil.which(name, path=ENVIRONMENT["PATH"]), *args, "--json", f"--port={port}"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    start = None if sys.platform == "win32" else allow_ctrl_c
    with subprocess.Popen(command, preexec_fn=start, **pipes) as process:
        try:
            yield Site(process)
        finally:
            process.kill()
