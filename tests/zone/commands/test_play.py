"""`zone play`: in this process with its answers piped in, and once on a real terminal."""

import json
import os
import select
import signal
import subprocess
import sys

import pytest

from tablekeep.commands.running.runner import Runner
from tablekeep.core.chance import Dice
from tablekeep.core.world import World
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.referee import VERBS, apply, legal_actions
from tablekeep.zone.rules.setup import Player, set_up
from tablekeep.zone.views.choices import menu, menu_lines
from tablekeep.zone.views.keys import KEYS
from tablekeep.zone.views.referee import as_command
from tests.helpers import allow_ctrl_c, content


@pytest.fixture
def game(cli):
    cli("zone init trip --seed 7 --player Ann=doctor --bot Cy=rhino --first ann")
    cli.cd("trip")
    return cli


@pytest.fixture
def play(game, monkeypatch):
    def answer(*answers, options="", exit=0):
        with monkeypatch.context() as patch:
            patch.setattr(Runner, "interactive", True)
            typed = "".join(f"{line}\n" for line in answers)
            result = game(f"zone play {options}", exit, stdin=typed)
        return result.out + result.err

    return answer


def commands(game):
    return [json.loads(line)["command"] for line in game.read("journal/log.jsonl").splitlines()]


def test_each_choice_is_a_journal_line_that_names_it(game, play):
    game("deck stack events campfire")
    shown = play("", "berdan", "", "draw", "accept", "7, 10")
    assert commands(game)[2:] == [
        "zone buy berdan",
        "zone contract draw",
        "zone contract accept",
        "zone move 7,10",
        "zone auto",
    ]
    assert "Cy's turn" in shown


def test_undo_takes_back_the_bots_turns_and_one_decision(game, play):
    game("deck stack events campfire")
    play("buy", "berdan")
    before = game.snapshot(journal=False)
    play("7,10")
    assert "Undid `zone move 7,10`" in play("u")
    assert game.snapshot(journal=False) == before


def test_undo_with_only_bots_behind_it_changes_nothing(game, play):
    game("zone init second --seed 7 --player Ann --bot Cy --first cy")
    game.cd("second")
    assert "Nobody has made a choice" in play("u")
    assert commands(game)[1:] == ["zone auto"]


def test_looking_and_slips_change_nothing(game, play):
    before = game.snapshot()
    shown = play("m", "status", "h", "99", "-1", "²", "9,9", ",", "q", "1")
    for words in ("Materializer", "Backpack", "bot would choose", "Type a number", "is water"):
        assert words in shown
    assert game.snapshot() == before


@pytest.mark.parametrize(("options", "first"), [("--dice ask", []), ("", ["d"])])
def test_real_dice_are_asked_of_people_and_saved_strike_by_strike(game, play, options, first):
    game("zone buy berdan helmet")
    game("deck stack events rustle")
    game("deck stack monsters yellowbreast-chick")
    shown = play(*first, "7,10", "", 2, 2, 1, options=options)
    assert shown.index("Odds: 100% to win") < shown.index("Ann rolls 1d6")
    assert game.data("turn.yaml")["fight"]["health"] == 2
    assert "Round 1: Cy's turn" in play(*first, "", 6, options=options)
    assert commands(game)[-1] == "zone auto"


@pytest.mark.parametrize(("grenades", "command"), [(0, "zone flee"), (4, "zone use grenade")])
def test_enter_does_not_fight_on_against_the_odds(game, play, grenades, command):
    game("zone set stalkers/ann health 8")
    for _ in range(grenades):
        game("zone buy grenade")
    game("deck stack events rustle")
    game("deck stack monsters slag-boar")
    game("zone move 7,10")
    assert game.json("zone odds")["win"] < 0.5
    done = len(commands(game))
    play("")
    assert commands(game)[done] == command


def test_a_game_is_played_to_its_end(game, play):
    game("zone set campaign rules.victory.elements 0")
    game("zone set stalkers/ann hex 15,1")
    assert "Ann won in round 1" in play("")


def test_it_says_what_to_use_where_it_cannot_work(game, play):
    assert "needs a terminal" in game("zone play", exit=2).err
    assert "--dice ask" in play(options="--dice 1,2", exit=2)


def test_keys_work_on_a_russian_keyboard_and_an_upgrade_is_put_in_use(game, play):
    game("deck stack events fog")
    shown = play("и", "иу", "ыу", "с", "н", "7б10", "й", "e")
    ann = game.data("stalkers/ann.yaml")
    assert (ann["gear"], ann["backpack"]) == (["pistol"], ["berdan"])
    assert commands(game)[3] == "zone buy pistol --equip"
    assert commands(game)[-2:] == ["zone move 7,10", "zone auto"]
    assert "Service pistol for 550, now in use" in shown
    assert "Go 2 hexes back." in shown


def test_a_table_game_is_played_from_the_menus(game, play):
    game("zone init board --table --player ann=rhino --player bob --first ann")
    game.cd("board")
    writing = ("i", "at", "2d6kl1", "at", "1к6+9", "mo", "-2000", "mo", "-300", "")
    shown = play(*writing, "m", "j", "four", "j", "4 1d6-2 0 1", "f", "e")
    for words in ("only 1000 money", "on your table", "not a monster's card", "100% to win"):
        assert words in shown
    assert commands(game)[1] == "zone set stalkers/ann attack 2d6kl1"
    ann = game.data("stalkers/ann.yaml")
    assert (ann["attack"], ann["money"], game.data("turn.yaml")["seat"]) == ("1d6+9", 700, "bob")


def test_a_cards_question_is_answered_and_a_held_card_played(game, play):
    game("zone init wild --seed 7 --player Ann --player Bob --first ann --expansion")
    game.cd("wild")
    game("deck stack events forced-march toll-bridge")
    shown = play("3,10", "4,10", "wade", "forced")
    assert "Gain Marsh fever. (Marsh fever: " in " ".join(shown.split())
    assert commands(game)[-2:] == ["zone choose wade", "zone use forced-march"]


def test_a_deal_is_struck_from_the_menu(game, play):
    game("zone set campaign rules.travel.trading true")
    shown = play("d2", "", "500", "d2", "100", "")
    assert "turns the deal down. It would agree for" in shown
    assert game.data("stalkers/cy.yaml")["money"] == 1100


@pytest.mark.parametrize("seed", range(3))
def test_the_menus_hold_the_legal_actions_and_no_others(seed):
    dice = Dice(str(seed))
    game, _ = set_up(World(content("zone")), [Player("Ann"), Player("Bob")], dice)
    meanings = dict(KEYS)
    for _ in range(150):
        top = menu(game.view)
        offered = {one.action for option in top for one in option.options or [option]}
        assert offered - {("move", "", "")} == set(legal_actions(game.view))
        for one in (one for option in top for one in option.options or [option]):
            verb, what, _ = one.action
            meaning = what if what and verb in ("buy", "sell", "equip") else (verb, what)
            assert one.key
            assert meanings.setdefault(one.key, meaning) == meaning
        option = dice.pick(top)
        apply(game, dice.pick(option.options or [option]).action, dice)


def test_on_a_terminal_no_lock_is_held_at_a_prompt_and_ctrl_c_loses_nothing(game):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    program = [sys.executable, "-c", "from tablekeep.main import zone; zone()", "play"]
    process = subprocess.Popen(
        program, stdin=theirs, stdout=theirs, stderr=theirs, preexec_fn=allow_ctrl_c
    )

    def until(end, typed=None):
        if typed is not None:
            os.write(ours, f"{typed}\n".encode())
        shown = b""
        while not shown.rstrip().endswith(end):
            assert select.select([ours], [], [], 60)[0], shown.decode()
            shown += os.read(ours, 4096)
        return shown.decode()

    try:
        assert "Draw a contract" in until(b"[1]:")
        game("deck stack events campfire")
        until(b"[back]:", "")
        assert "Ann buys Berdan rifle" in until(b"[back]:", "berdan")
        assert "Ann moves to 7,10" in until(b"[1]:", "7,10")
        process.send_signal(signal.SIGINT)
        # A signal that lands just before Python starts to read is noticed only when the read ends.
        os.write(ours, b"\n")
        assert process.wait(60) == 0
    finally:
        process.kill()
        os.close(ours)
        os.close(theirs)
    ann = game.data("stalkers/ann.yaml")
    assert (ann["gear"], ann["hex"]) == (["berdan"], "7,10")
    game("zone check")


@pytest.mark.parametrize("verb", VERBS)
def test_every_verb_has_a_line_for_the_menus_and_a_command(cli, verb):
    assert verb in menu_lines(verb)
    cli(f"{as_command(Action(verb))} --help")
