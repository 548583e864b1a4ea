"""`shell`: from a pipe, at its prompt, and on a real terminal."""

import os
import sys

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from tablekeep.commands.live.prompt import _Commands, packed
from tablekeep.views import terminal
from tests.terminals import on_a_terminal

GROK = "character new Grok --calling brute --actions smash=3,threaten=2,finesse=2,scan=1,skulk=1"


@pytest.fixture
def table(lair, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    lair("wo run -", stdin=f"{GROK}\nclock new 'Great gate' --size 8\nfaction new Abbey")
    return lair


def filled(cli):
    return cli.data("clocks/great-gate.yaml")["filled"]


def test_from_a_pipe_each_line_is_a_step_and_a_failure_shows_in_the_exit_code(table):
    lines = "clock tick great-gate\nclock tick gate\n\n# so\nwo clock tick great-gate 2\nnote it's"
    table.cd("..")
    done = table("wo shell -C lair", exit=2, stdin=f"{lines}\nundo\nshell\nquit\nundo")
    table.cd("lair")
    assert filled(table) == 1
    assert done.out.startswith("Great gate ●○")
    for said in ("no clock called gate", "not closed", "the shell already", "3 of 6 commands"):
        assert said in done.err
    assert "TABLEKEEP_CAMPAIGN" not in os.environ


def test_help_and_json(table):
    helped = table("wo shell", stdin="help\nhelp clock tick").out
    assert helped == table("wo help").out + table("wo clock tick --help").out
    asked = table("wo shell --json", stdin="get grok gold").out
    assert asked == table("wo get grok gold --json").out


@pytest.mark.parametrize("line", ["shell", "status --watch"])
def test_a_script_cannot_wait(table, line):
    assert "cannot wait" in table("wo run -", exit=2, stdin=line).err


def test_the_prompt_takes_short_names_and_keeps_history_outside_the_campaign(table, monkeypatch):
    monkeypatch.setattr(terminal, "is_attended", lambda: True)
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_text("clock tick nothing\rclock tick gate 5\x03clock tick gate\r\x04")
        assert "gate = Great gate" in table("wo shell").err
    assert filled(table) == 1
    (history,) = (table.cwd.parent / "state/tablekeep-history").iterdir()
    assert "+clock tick gate\n" in history.read_text()


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("ro", ["roll"]),
        ("help ro", ["roll"]),
        ("ex", ["exit", "export"]),
        ("wo roll ", ["grok"]),
        ("roll gr sm", ["smash"]),
        ("roll gr sm dir ", ["default", "strong", "weak", "zero"]),
        ("roll gr sm --cl", ["--clock"]),
        ("roll gr sm --clock=", ["great-gate"]),
        ("roll gr sm --against ", ["abbey"]),
        ("character sh", ["show"]),
        ("run camp", ["aign.yaml"]),
        ("note 'the ro", []),
        ("roll # gr", []),
    ],
)
def test_completion_offers_what_fits_at_the_cursor(table, typed, offered):
    found = _Commands("wo").get_completions(Document(typed), CompleteEvent())
    assert [one.text for one in found] == offered


def test_the_toolbar_counts_what_does_not_fit():
    assert packed(["one", "two", "three\x1b", "a long one", "x"], 14) == [
        "one  |  two",
        "three  +2 more",
    ]
    assert packed(["門" * 9], 8) == ["門門門 …"]


def test_zone_keeps_the_decision_in_view(trip):
    from tablekeep.store.campaign import Campaign
    from tablekeep.store.saved_world import SavedWorld
    from tablekeep.zone.views.glance import glance

    (headline,), commands = glance(SavedWorld(Campaign(".")))
    assert headline.lower().startswith("ann takes the first turn")
    assert "move PLACE" in commands


@pytest.mark.skipif(sys.platform == "win32", reason="it has no pty")
def test_on_a_terminal_it_follows_other_commands_and_asks_for_dice(table):
    with on_a_terminal("wo shell") as screen:
        screen.wait_for("0/8 Great gate")
        table("wo clock tick great-gate 3")  # which needs the lock
        screen.wait_for("●●●")  # only what differs is drawn
        screen.type("roll gr sm --clock gate --dice ask\r", then="3d6 for Smash:")
        screen.type("\x03\r", then="wo>")  # a signal that comes just before a read waits for it
        screen.type("\x1b[A", then="--dice ask")
        screen.type("\r", then="3d6 for Smash:")
        screen.type("6 1 1\r", then="wo>")
        screen.type("\x04")
        assert screen.exit_code() == 0
    assert filled(table) == 5


def test_a_number_sign_in_a_word_starts_no_comment(table):
    table("wo shell", stdin="note Room #3 is flooded # by the dam\n")
    assert table.json("wo log -n 1")["entries"][0]["events"][0]["text"] == "Room #3 is flooded"
