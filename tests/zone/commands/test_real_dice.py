"""`--dice ask`, typed into a real terminal."""

import os
import select
import subprocess
import sys

import pytest

pty = pytest.importorskip("pty")


def converse(arguments, answers):
    """Run `zone` on a terminal, answering each prompt in turn. Returns all that it showed."""
    ours, theirs = pty.openpty()
    program = [sys.executable, "-c", "from tablekeep.main import zone; zone()", *arguments.split()]
    process = subprocess.Popen(program, stdin=theirs, stdout=theirs, stderr=theirs)
    shown, waiting = b"", list(answers)
    try:
        while b"Next:" not in shown:
            assert select.select([ours], [], [], 60)[0], shown.decode()
            shown += os.read(ours, 4096)
            if waiting and shown.endswith(b": "):
                os.write(ours, f"{waiting.pop(0)}\n".encode())
        assert (process.wait(60), waiting) == (0, [])
    finally:
        process.kill()
        os.close(ours)
        os.close(theirs)
    return shown.decode()


def test_a_move_and_a_fight_ask_for_each_roll(trip):
    trip("zone buy berdan helmet")
    trip("deck stack events migration")
    trip("deck stack monsters yellowbreast-chick")
    assert "Ann rolls 1d6 for" in converse("move tower --dice ask", [5])
    shown = converse("fight --dice ask", [2, 9, 2, 1, 6])
    assert "Bob rolls 1d6 for Yellowbreast chick's strike at ann (29 health)" in shown
    assert trip.data("stalkers/ann.yaml")["health"] == 26
