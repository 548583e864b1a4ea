"""What editors flag in our files, asked of yaml-language-server itself: `make test-editor`."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.outside.spellings import FINE, MISTAKES, write_with

ROOT = Path(__file__).parents[2]
SERVER = ROOT / ".venv-editor/node_modules/.bin/yaml-language-server"
OFFLINE = {
    "validate": True,
    "schemaStore": {"enable": False},
    "kubernetesCRDStore": {"enable": False},
}


class Editor:
    """As much of the Language Server Protocol as it takes to open a file and hear what is wrong."""

    def __init__(self, server):
        self._server = server
        self._send(id=0, method="initialize", params={"rootUri": None, "capabilities": {}})
        self._wait_for(lambda message: message.get("id") == 0 and "result" in message)
        self._send(method="initialized", params={})

    def flags(self, path):
        uri, text = Path(path).resolve().as_uri(), Path(path).read_text(encoding="utf-8")
        assert "$schema=" in text, f"{path} names no schema"
        document = {"uri": uri, "languageId": "yaml", "version": 1, "text": text}
        self._send(method="textDocument/didOpen", params={"textDocument": document})
        answer = self._wait_for(
            lambda message: (
                message.get("method") == "textDocument/publishDiagnostics"
                and message["params"]["uri"] == uri
            )
        )
        return [
            f"{path}:{flag['range']['start']['line'] + 1}: {flag['message']}"
            for flag in answer["params"]["diagnostics"]
        ]

    def _send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._server.stdin.flush()

    def _wait_for(self, is_wanted):
        while True:
            length = int(self._server.stdout.readline().partition(b":")[2])
            self._server.stdout.readline()
            message = json.loads(self._server.stdout.read(length))
            if is_wanted(message):
                return message
            if message.get("method") == "workspace/configuration":
                sections = [item["section"] for item in message["params"]["items"]]
                self._send(
                    id=message["id"], result=[OFFLINE if s == "yaml" else {} for s in sections]
                )


@pytest.fixture(scope="module")
def editor():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([SERVER, "--stdio"], **pipes) as server:
        yield Editor(server)
        server.kill()


def flags_under(editor, folder):
    paths = sorted(Path(folder).rglob("*.yaml"))
    assert paths
    return [flag for path in paths for flag in editor.flags(path)]


@pytest.mark.parametrize("folder", ["content", "examples", "campaigns"])
def test_nothing_is_flagged_in_the_shipped_files(editor, folder):
    assert flags_under(editor, ROOT / folder) == []


@pytest.mark.parametrize("init", ["wo init", "zone init --bots 2", "deck init"])
def test_nothing_is_flagged_in_a_new_campaign_or_pack(editor, cli, init):
    cli(f"{init} game")
    cli("tablekeep pack new mine -C game")
    assert flags_under(editor, "game") == []


@pytest.mark.parametrize(("path", "line"), FINE)
def test_what_check_accepts_is_not_flagged(editor, lair, path, line):
    write_with(lair, path, line)
    assert editor.flags(path) == []


@pytest.mark.parametrize(("path", "line"), MISTAKES)
def test_a_mistake_is_flagged(editor, lair, path, line):
    write_with(lair, path, line)
    flags = editor.flags(path)
    assert flags
    assert not any("pattern" in flag or "Unable to load" in flag for flag in flags)
