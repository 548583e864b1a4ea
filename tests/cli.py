"""Running commands in this process, as a shell would."""

import io
import json
import os
import shlex
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from jsonschema import Draft7Validator

from tablekeep.main import run
from tablekeep.store.disk.resources import schema
from tablekeep.store.yaml.read import parse


class Result(NamedTuple):
    code: int
    out: str
    err: str


def invoke(line, stdin="", *, merged=False):
    name, *args = shlex.split(line, comments=True) if isinstance(line, str) else line
    out = io.StringIO()
    err = out if merged else io.StringIO()
    given = io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8")
    with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", given):
        code = run(name, args)
    return Result(code, out.getvalue(), "" if merged else err.getvalue())


@cache
def _validators():
    """The output schema in parts, so that an event is tried against its own type alone."""
    whole = schema("output")
    definitions = whole["definitions"] | {"Event": {}}
    by_type = {
        case["if"]["properties"]["type"]["const"]: Draft7Validator(
            case["then"] | {"definitions": definitions}
        )
        for case in whole["definitions"]["Event"]["allOf"]
    }
    return Draft7Validator(whole | {"definitions": definitions}), by_type


def validated(line):
    """A line of JSON output, once it has been held to schemas/output.json."""
    answer = json.loads(line)
    whole, by_type = _validators()
    whole.validate(answer)
    for event in answer.get("events", ()):
        by_type[event["type"]].validate(event)
    return answer


class Cli:
    """A shell in a temporary folder. A command must exit with `exit`, unless that is None."""

    def __call__(self, line, exit=0, stdin=""):
        result = invoke(line, stdin)
        assert exit is None or result.code == exit, f"{line}\n{result.out}{result.err}"
        return result

    def json(self, line, exit=0):
        return validated(self(f"{line} --json", exit).out)

    def events(self, line):
        return self.json(line)["events"]

    @property
    def cwd(self):
        return Path.cwd()

    def cd(self, folder):
        os.chdir(folder)

    def read(self, path):
        return Path(path).read_bytes().decode()

    def write(self, path, text):
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_bytes(text if isinstance(text, bytes) else text.encode())

    def data(self, path):
        return parse(Path(path).read_bytes(), str(path)).data

    def snapshot(self, folder=".", *, journal=True):
        """Every file's bytes, but for git's and the lock."""
        skipped = {".git", ".tablekeep"} | (set() if journal else {"journal"})
        return {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in sorted(Path(folder).rglob("*"))
            if path.is_file() and skipped.isdisjoint(path.relative_to(folder).parts)
        }
