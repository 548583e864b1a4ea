"""The screen of `zone play`, and the stakes in its menus."""

import pytest
from rich.console import Console

from tablekeep.core.chance import Dice
from tablekeep.core.world import World
from tablekeep.zone.bots.cards import answers
from tablekeep.zone.rules.kit import Kit
from tablekeep.zone.rules.sampling import sampled_odds, stage
from tablekeep.zone.rules.setup import Player, set_up
from tablekeep.zone.rules.state import Fight
from tablekeep.zone.views.happenings import Happening
from tablekeep.zone.views.prompt import Prompt
from tablekeep.zone.views.table_screen import TableScreen
from tests.helpers import content


def new_game(gear=(), monster=""):
    players = [Player(name) for name in ("Ann", "Bob", "Cy", "Dee", "Eve", "Flo")]
    game, events = set_up(World(content("zone")), players, Dice("1"))
    game.seat.gear, game.seat.stalker, game.seat.health = list(gear), "doctor", 30
    if monster:
        health = game.box.monsters[monster].side("yellow").health
        stage(game, game.seat, Fight(monster=monster, colour="yellow", health=health))
    return game, [Happening(events)]


def drawn(prompt, past, width, height, panel="", page=0):
    console = Console(width=width, height=height, color_system=None)
    with console.capture() as captured:
        console.print(TableScreen(prompt, past, None, panel, page))
    rows = captured.get().splitlines()
    assert len(rows) < height
    return "\n".join(rows)


@pytest.mark.parametrize(("width", "height"), [(100, 30), (80, 24)])
def test_a_crowded_fight_fits_with_its_stakes(width, height):
    game, past = new_game(["berdan", "grenade", "grenade", "medkit"], "slag-boar")
    prompt = Prompt(game, "trip", "")
    shown = drawn(prompt, past, width, height)
    for words in ("V&", "6 Eve", "Elements.", "19.5% to win", "83.3% to get away", "if spent now"):
        assert words in " ".join(shown.split())
    assert height < 30 or ("Qu" in shown and "De" in shown)  # the board's top and bottom
    for panel, words in (("map", "Bases"), ("status", "Grenade ×2"), ("log", "goes first")):
        assert any(words in drawn(prompt, past, width, height, panel, page) for page in (0, 1))


def test_the_pages_of_a_long_list_leave_nothing_out():
    game, past = new_game()
    prompt = Prompt(game, "trip", "Buy")
    pages = [drawn(prompt, past, 80, 24, page=page) for page in range(2)]
    assert [sum(one.label in page for page in pages) for one in prompt.options] == [1] * 15


def test_counted_odds_with_items_agree_with_fights_played_out():
    game, _ = new_game(["berdan", "petrol-bomb", "medkit"], "slag-boar")
    played = sampled_odds(game, answers, 150, fresh=False, items=True).win
    assert 0.3 < Kit(game).win() == pytest.approx(float(played), abs=0.08)


def test_the_odds_of_a_track_do_not_show_the_next_monster():
    game, _ = new_game(["coilgun", "exoskeleton"])
    game.seat.hex = game.box.hex_of["quarry"]

    def stakes():
        return [one.stakes for one in Prompt(game, "trip", "").options if one.verb == "explore"]

    yellow, red = before = stakes()
    assert yellow == "~100% to get through" != red
    game.decks["monsters"].draw.reverse()
    assert stakes() == before
