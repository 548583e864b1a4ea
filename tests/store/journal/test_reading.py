import json
import random
from pathlib import Path

import pytest

from tablekeep.store.journal import reading
from tablekeep.store.journal.lines import LONGEST_LINE
from tests.git import commit, diverge, git, start

LOG = Path("journal/log.jsonl")


@pytest.fixture
def lair(lair):
    lair("wo clock new Alarm --size 8")
    for ticks in "123":
        lair(f"wo clock tick alarm {ticks}")
    return lair


def commands(cli, flags=""):
    return [entry["command"] for entry in cli.json(f"wo log {flags}")["entries"]]


@pytest.mark.parametrize("seed", range(20))
def test_reading_backwards_gives_each_row_whatever_the_size_of_a_block(cli, monkeypatch, seed):
    chance = random.Random(seed)
    rows = [chance.choice([b"x", b"y"]) * chance.randrange(40) + b"\n" for _ in range(30)]
    rows.append(b"x" * chance.randrange(3))
    cli.write(LOG, b"".join(rows))
    monkeypatch.setattr(reading, "_BLOCK", chance.randrange(1, 50))
    monkeypatch.setattr(reading, "LONGEST_LINE", 30)
    for having in (b"", b"y"):
        found = list(reading.latest_rows(str(cli.cwd), {str(LOG): LOG.stat().st_size}, having))
        whole = [(row if len(row) <= 30 else b"", len(row)) for row in reversed(rows) if row]
        assert [(row.text, row.size) for row in found] == [r for r in whole if having in r[0]]


@pytest.mark.parametrize(
    "damage",
    [
        lambda row: row.replace(b'"', b"?", 1),
        lambda row: row[:60] + b"\n",
        lambda row: row.replace(b'"step":', b'"step":"x","y":'),
        lambda row: b"<<<<<<< HEAD\n" + row,
        lambda row: row[:-2] + b',"x":"' + b"x" * LONGEST_LINE + b'"}\n',
    ],
    ids=["a wrong byte", "cut short", "a wrong type", "a conflict marker", "too long"],
)
def test_a_damaged_line_is_reported_and_nothing_guesses_past_it(lair, damage):
    rows = LOG.read_bytes().splitlines(keepends=True)
    LOG.write_bytes(b"".join([*rows[:3], damage(rows[3]), *rows[4:]]))
    for command in ("check", "undo 2", "log --players"):
        assert lair(f"wo {command}", exit=3)
    assert lair("wo check", exit=3).err.startswith("journal/log.jsonl:4: ")
    assert lair("wo log").err.startswith("journal/log.jsonl:4: ")
    lair("wo clock tick alarm")


def test_a_sync_services_copy_of_the_journal_is_reported(lair):
    lair.write("journal/log (conflicted copy 2026-01-02).jsonl", LOG.read_bytes())
    assert "conflicted copy" in lair("wo check", exit=3).err


def test_a_command_whose_line_would_be_too_long_changes_nothing(lair, monkeypatch):
    monkeypatch.setattr("tablekeep.store.journal.journal.LONGEST_LINE", 100)
    before = lair.snapshot()
    assert "over the limit" in lair("wo clock tick alarm", exit=1).err
    assert lair.snapshot() == before


@pytest.mark.parametrize("separator", ["\n", "\r", "\u2028", "\x0b"])
def test_a_line_break_in_a_note_starts_no_row_of_the_log(lair, separator):
    forged = f"Quiet{separator}2020-01-01 10:00  wo adjust grok gold +2"
    lair(["wo", "note", forged, "-m", forged])
    assert not any(row.lstrip().startswith("2020") for row in lair("wo log").out.splitlines())
    assert lair.json("wo log -n 1")["entries"][0]["note"] == forged


def test_the_end_of_the_journal_is_told_as_the_whole_tells_it(lair):
    lair("wo session start")
    lair("wo run -", stdin="note filler\n" * 40)
    diverge(lair, ["wo note one"] * 9 + ["wo undo"], ["wo note other"] * 3)
    whole = lair.json("wo log")["entries"]
    assert whole[-1]["session"] == 1
    for last in (1, 5, 20):
        assert lair.json(f"wo log -n {last}")["entries"] == whole[-last:]


def test_log_and_undo_read_only_the_end(lair, monkeypatch):
    lair("wo run -", stdin="note filler\n" * 300)
    diverge(lair, ["wo note one"] * 6, ["wo note other"] * 6)
    lair("wo check")
    parsed, parse = [], json.loads
    monkeypatch.setattr(reading.json, "loads", lambda text: parsed.append(1) or parse(text))
    lair("wo log -n 5")
    lair("wo undo")
    assert 0 < len(parsed) < 100


def test_undo_reaches_back_over_any_number_of_undos_and_redos(lair):
    lair("wo run -", stdin="clock tick alarm -1\n" + "note filler\n" * 30)
    for _ in range(12):
        lair("wo undo")
        lair("wo redo")
    assert "a script of 31 commands" in lair("wo undo").out
    lair("wo undo")
    assert lair.data("clocks/alarm.yaml")["filled"] == 3


def test_in_git_each_commit_has_a_journal_file_of_its_own(lair):
    start()
    for _ in range(2):
        lair("wo note one")
        lair("wo note two")
        commit()
        changed = git("show", "--format=", "--name-status").stdout.split()
        assert changed[0] == "A"
        assert lair.read(changed[1]).count("\n") == len(changed) == 2
    assert commands(lair, "-n 3") == ["wo note two", "wo note one", "wo note two"]
    assert commands(lair, "--since HEAD~1") == ["wo note one", "wo note two"]


def test_the_hook_warns_of_a_commit_that_leaves_its_lines_out(lair):
    start()
    lair("tablekeep git setup")
    lair("wo clock tick alarm")
    assert "git add -A" in git("commit", "-am", "Play").stderr
    git("add", "-A")
    assert git("commit", "-m", "The journal").stderr == ""
