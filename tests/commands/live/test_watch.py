"""`status --watch`, and noticing that files have changed."""

import json
import os
import sys
import time

import pytest

from tablekeep.main import run
from tablekeep.store.disk.watcher import Watcher
from tests.terminals import on_a_terminal


def test_a_watcher_notices_each_change_once_and_only_the_campaigns(lair):
    watcher = Watcher(".")
    for change in (
        lambda: None,
        lambda: lair("wo note Hello"),
        lambda: lair.write("ideas/deep/one.yaml", "a: 1"),
        lambda: os.remove("ideas/deep/one.yaml"),
    ):
        change()
        assert (watcher.has_news(), watcher.has_news()) == (True, False)
    lair("wo get campaign seed")
    lair.write(".git/x.yaml", "")
    lair.write("handout.html", "")
    assert not watcher.has_news()


def test_into_a_pipe_each_new_answer_is_printed(trip, monkeypatch):
    seat = trip.read("stalkers/bob.yaml")
    texts = [seat + "# a comment changes no answer\n", "money: [", seat]

    def sleep(seconds):
        if not texts:
            raise KeyboardInterrupt
        trip.write("stalkers/bob.yaml", texts.pop(0))

    def stopped(*args):
        with pytest.raises(KeyboardInterrupt):
            run(*args)
        return 130

    monkeypatch.setattr(time, "sleep", sleep)
    monkeypatch.setattr("tests.cli.run", stopped)
    first, broken, mended = map(
        json.loads, trip("zone status --watch --json", 130).out.splitlines()
    )
    assert (first["seat"], broken["error"]["code"], mended) == ("ann", "invalid_file", first)


def test_a_wrong_name_is_not_waited_for(trip):
    assert "no stalker called nobody" in trip("zone status nobody --watch", exit=1).err


@pytest.mark.skipif(sys.platform == "win32", reason="it has no pty")
def test_a_terminal_is_redrawn_and_keeps_the_last_good_screen(lair):
    lair("wo run -", stdin="clock new Gate --size 4\nclock new Plot --secret")
    with on_a_terminal("wo status --watch --players") as screen:
        screen.wait_for("0/4")
        lair("wo clock tick gate")
        screen.wait_for("1/4")
        lair.write("clocks/plot.yaml", "size: [")
        screen.wait_for("Not up to date")
        screen.wait_for("1/4")
        screen.resize(rows=3)
        screen.wait_for("more lines")
        screen.type("\x03", then="\x1b[?1049l")  # the screen is given back
        assert screen.exit_code() == 130
        assert "plot" not in screen.everything.lower()
        assert "Traceback" not in screen.everything


@pytest.mark.skipif(sys.platform == "win32", reason="it has no pty")
def test_a_short_pane_loses_factions_before_what_is_due(cli):
    cli("wo init lair --sandbox")
    with on_a_terminal("wo status --watch -C lair") as screen:
        screen.wait_for("wo session start")
        screen.wait_for("more lines")
