"""The installed commands on Windows. `make test-windows` runs this under Wine."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

assert sys.platform == "win32"


def cmd(line, exit=0, **more):
    """Run a line in cmd, and return what it printed."""
    done = subprocess.run(line, shell=True, capture_output=True, **more)
    assert done.returncode == exit, done.stdout + done.stderr
    return (done.stdout + done.stderr).decode()


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    folder = tmp_path_factory.mktemp("template")
    cmd("wo init . --seed 7 && wo clock new Gate --size 8", cwd=folder)
    return folder


@pytest.fixture(autouse=True)
def lair(template, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(template, tmp_path / "lair"))


def test_a_scene_is_played_undone_and_checked():
    cmd("wo character new Зайка --calling brute --actions smash=3")
    assert "Зайка rolls 3d" in cmd("wo roll зайка smash --effect strong --clock gate --result 5")
    assert cmd("wo get gate filled") == "2\n"
    cmd("wo undo")
    assert cmd("wo get gate filled") == "0\n"
    assert "No problems" in cmd("wo check")


def test_bots_play_zone_to_the_end():
    cmd(r"zone init ..\trip --seed 3 --bots 2 && zone auto --to-end -C ..\trip")
    assert cmd(r"zone get turn phase -C ..\trip") == "over\n"


def test_commands_that_run_at_once_all_count():
    ticks = [subprocess.Popen("wo clock tick gate", stdout=subprocess.DEVNULL) for _ in range(4)]
    assert [tick.wait() for tick in ticks] == [0] * 4
    assert cmd("wo get gate filled") == "4\n"


@pytest.mark.parametrize(
    ("line", "exit"), [("wo clock tick gate", 0), ("wo --help", 0), ("wo clock tick no --json", 1)]
)
def test_a_closed_pipe_keeps_the_exit_code(line, exit):
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", exit)


def test_nul_is_no_terminal():
    assert "needs a terminal" in cmd("wo roll 2 --dice ask", 2, stdin=subprocess.DEVNULL)


def test_a_completion_script_has_no_carriage_returns():
    script = json.loads(cmd("tablekeep completion zsh --json"))["script"]
    assert cmd("tablekeep completion zsh") == script + "\n"


def test_files_are_imported_by_pattern_and_from_a_script():
    Path("data").mkdir()
    for name in ("omens", "birds"):
        Path(f"data/{name}.csv").write_text("Name\nCrow\nOwl\n")
    cmd("wo run -", input=rb"import data\omens.csv")
    assert "No file matches" in cmd(r"wo import data\*.tsv", 1)
    cmd(r"wo import data\*.csv --replace")
    assert {"omens", "birds"} <= set(json.loads(cmd("deck list --json"))["sources"])


def test_an_echoed_command_can_be_pasted():
    cmd('wo clock new "Night watch"')
    cmd(cmd("wo undo").split("`")[1])
    assert cmd("wo get night-watch name") == "Night watch\n"
