"""What holds for every command."""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys

import click
import pytest

from tablekeep.commands.running.dispatch import PROGRAM_NAMES, program
from tests.git import ENVIRONMENT
from tests.helpers import allow_ctrl_c
from tools.reference import commands

EVERY = [(name, command) for name, command in commands() if not isinstance(command, click.Group)]


def shell(line, shell="bash", **environment):
    env = os.environ | {"PATH": ENVIRONMENT["PATH"]} | environment
    return subprocess.run([shell, "-c", line], capture_output=True, encoding="utf-8", env=env)


def test_every_help_opens_with_an_example(cli):
    for name, command in [*commands(), *((name, program(name)) for name in ("wo", "tablekeep"))]:
        text = cli(f"{name} --help").out
        assert text.startswith("Example"), name
        assert command.help, name
        assert all(p.help for p in command.params if isinstance(p, click.Option)), name


@pytest.mark.parametrize("name", PROGRAM_NAMES)
def test_help_fits_one_screen_and_the_other_commands_are_one_step_away(cli, name):
    first, whole = cli(f"{name} --help").out, cli(f"{name} help").out
    assert len(first.splitlines()) < 24
    assert max(map(len, first.splitlines())) <= 80
    assert f"`{name} help`" in first
    menu = program(name)
    assert re.findall(r"^  (\w+)  ", first, re.MULTILINE) == menu.everyday
    assert re.findall(r"^  (\w+)  ", whole, re.MULTILINE) == menu.list_commands(None)


def test_no_option_has_a_type_whose_module_click_is_not_given():
    kinds = {type(param.type) for _, command in EVERY for param in command.params}
    assert kinds.isdisjoint({click.DateTime, type(click.UUID)})  # see `main._import_click`


def test_help_explains_a_command(cli):
    assert cli("wo help clock tick").out == cli("wo clock tick --help").out
    assert "blowback" in cli("tablekeep help wo").out
    assert "Did you mean blowback?" in cli("wo help blowbak", exit=2).err


def test_every_example_is_a_command_line_that_parses(cli, monkeypatch):
    for name, command in EVERY:
        reached = []
        monkeypatch.setattr(command, "callback", lambda seen=reached, **_: seen.append(True))
        for example in command.examples:
            line = example.removeprefix('eval "$(').removesuffix(')"').split(" | ")[0]
            cli(shlex.split(line.split(" > ")[0], comments=True))
        assert reached, name


@pytest.mark.parametrize(
    ("line", "exit", "code"),
    [
        ("wo clock tick nothing", 1, "not_found"),
        ("wo clock new Gate", 1, "exists"),
        ("wo roll 2 --dice 6", 1, "dice_mismatch"),
        ("wo roll 2 --dice 6,6,6", 1, "dice_mismatch"),
        ("wo roll 2 --dice 6,7", 1, "dice_mismatch"),
        ("zone status", 1, "no_campaign"),
        ("wo status -C nowhere", 1, "no_campaign"),
        ("wo roll 2 --dice six", 2, "usage"),
        ("wo roll 2 --dice ask", 2, "usage"),
        ("wo clock tick gate --fast", 2, "usage"),
        ("wo clock tick gate -x", 2, "usage"),
        ("wo clok", 2, "usage"),
        ("wo raid", 2, "usage"),
        ("wo run nothing.tk", 3, "io"),
    ],
)
def test_a_failure_has_a_code_a_cause_and_a_next_step(lair, line, exit, code):
    lair("wo clock new Gate")
    before = lair.snapshot()
    error = lair.json(line, exit)["error"]
    assert (error["code"], bool(error["message"]), bool(error["hint"])) == (code, True, True)
    text = lair(line, exit)
    assert (text.out, bool(text.err)) == ("", True)
    assert lair.snapshot() == before


def test_a_typo_in_a_command_gets_a_suggestion(cli):
    assert "Did you mean clock?" in cli("wo clok", exit=2).err
    assert "Did you mean clock tick or downtime tick?" in cli("wo tick gate", exit=2).err
    assert "`deck` is a program of its own" in cli("zone deck sync", exit=2).err


def test_the_campaign_is_found_by_flag_variable_or_upwards(lair, monkeypatch):
    lair("wo clock new Gate")
    lair.cd("clocks")
    lair("wo clock tick gate")
    lair.cd("../..")
    assert "-C: lair." in lair("wo clock tick gate", exit=1).err
    lair("wo clock tick gate -C lair")
    lair("tablekeep -C lair wo clock tick gate 2")
    monkeypatch.setenv("TABLEKEEP_CAMPAIGN", "lair")
    lair("wo clock tick gate -1")
    assert lair("wo get gate filled").out == "3\n"


def test_a_dry_run_of_init_makes_no_folder(cli):
    cli("zone init trip --bots 2 --dry-run")
    cli("zone init trip --player ann=nobody", exit=1)
    assert os.listdir() == []


@pytest.mark.parametrize(
    ("line", "folder"),
    [("wo init --sandbox", "lair"), ("zone init --bots 2", "trip"), ("deck init", "table")],
)
def test_init_with_no_folder_takes_this_one_only_if_it_is_empty(cli, line, folder):
    os.mkdir("empty")
    cli(line)
    assert sorted(os.listdir()) == ["empty", folder]
    cli.cd("empty")
    cli(line)
    assert os.path.exists("campaign.yaml")
    assert cli.json(line, exit=1)["error"]["code"] == "exists"


def test_init_keeps_what_the_folder_had(cli):
    cli.write("lair/.gitignore", "*.swp")
    cli("wo init lair")
    assert cli.read("lair/.gitignore") == "*.swp\n.tablekeep/\n"
    before = cli.snapshot()
    cli("wo init lair", exit=1)
    cli("wo init lair --if-missing")
    assert cli.snapshot() == before


def test_names_stay_text_in_the_terminal(lair):
    name = "[bold]x\x1b[31m:smile:"
    lair(["wo", "character", "new", name, "--calling", "brute"])
    for command in ("character list", "status", "log", "character show bold-x-31m-smile"):
        shown = lair(f"wo {command}").out
        assert "[bold]x[31m:smile:" in shown
        assert "\x1b" not in shown
    assert lair.json("wo get bold-x-31m-smile name")["value"] == name


def test_a_closed_pipe_ends_quietly(cli):
    done = shell("set -o pipefail; tablekeep dice 200d6 -n 1000 | head -1")
    assert (done.returncode, done.stderr, done.stdout.count("\n")) == (0, "", 1)


@pytest.mark.parametrize(
    ("line", "exit"),
    [("clock tick nothing", 1), ("clock tick nothing --json", 1), ("clok", 2), ("--help", 0)],
)
def test_the_exit_code_stands_when_nobody_reads(lair, line, exit):
    reader, writer = os.pipe()
    os.close(reader)
    command = [shutil.which("wo", path=ENVIRONMENT["PATH"]), *line.split()]
    with open(writer, "wb") as pipe:
        assert subprocess.run(command, stdout=pipe, stderr=pipe).returncode == exit


def test_ctrl_c_ends_quietly_and_writes_nothing(lair):
    before = lair.snapshot()
    os.mkfifo("../script")
    command = [shutil.which("wo", path=ENVIRONMENT["PATH"]), "run", "../script"]
    process = subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=allow_ctrl_c)
    with open("../script", "w") as script:  # this waits until the command is reading
        print("note Hello", file=script, flush=True)
        process.send_signal(signal.SIGINT)
    assert (process.communicate()[1].strip(), process.returncode) == (b"", 130)
    assert lair.snapshot() == before


def test_text_is_utf8_whatever_the_locale(lair):
    plain = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    done = shell("wo clock new Тревога --json && wo clock tick тревога", **plain)
    assert json.loads(done.stdout.splitlines()[0])["ok"], done.stderr
    assert lair.data("clocks/тревога.yaml")["filled"] == 1


def test_seeded_files_do_not_depend_on_the_hash_seed(cli):
    for seed in "12":
        line = f"zone init {seed}/trip --seed 3 --bots 3 && zone auto -C {seed}/trip --to-end"
        assert shell(line, PYTHONHASHSEED=seed).returncode == 0
    assert cli.snapshot("1", journal=False) == cli.snapshot("2", journal=False)


COMPLETE = {
    "bash": 'eval "$(tablekeep completion bash)"; COMP_WORDS=(%s);'
    "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _wo_completion wo; echo ${COMPREPLY[@]}",
    "zsh": 'compdef() {}; compadd() { echo $completions }; eval "$(tablekeep completion zsh)";'
    "words=(%s); CURRENT=$#words; _wo_completion",
    "fish": 'tablekeep completion fish | source; complete -C "%s"',
}


def completed(name, line, **environment):
    if not shutil.which(name) and not os.environ.get("CI"):
        pytest.skip(f"{name} is not installed")
    # As each shell hands the line over: unexpanded, and in bash with `=` as a word.
    words = line.replace("=", " = ") if name == "bash" else line
    script = COMPLETE[name] % (line if name == "fish" else shlex.join(words.split()))
    return shell(script, name, **environment).stdout.strip()


@pytest.mark.parametrize("name", COMPLETE)
def test_shells_complete_the_campaigns_names(lair, name):
    lair("wo run -", stdin="clock new Alarm\nclock new Gate")
    lair.cd("..")
    assert completed(name, "wo clock tick -C ~/lair a", HOME=str(lair.cwd)) == "alarm"


@pytest.mark.parametrize("name", COMPLETE)
def test_shells_complete_a_value_after_an_equals_sign(cli, name):
    word = "strong" if name == "bash" else "--effect=strong"
    assert completed(name, "wo roll --effect=st") == word


def test_fish_shows_a_description_past_its_first_comma(cli):
    assert "," in completed("fish", "wo cloc")


@pytest.mark.parametrize(
    "line", ["wo roll 3", "wo clock tick gate", "deck draw fate", "wo get gate size", "wo status"]
)
def test_a_warm_playing_command_loads_no_heavy_library(lair, line):
    lair("wo run -", stdin="clock new Gate\ndeck new fate --from tarot")
    code = (
        f"import sys; from tablekeep.main import run; run({line.split()[0]!r}, {line.split()[1:]})"
    )
    check = "; print(*{'rich', 'ruamel', 'jsonschema'} & sys.modules.keys(), file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", code + check], capture_output=True, text=True)
    assert done.stderr == "\n"
