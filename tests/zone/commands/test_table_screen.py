"""The screen of `zone play`, and the stakes in its menus."""

import pytest

from tablekeep.core.chance import Dice
from tablekeep.core.effects.events import Fired
from tablekeep.core.world import World
from tablekeep.views.layout.text import Canvas
from tablekeep.zone.bots.cards import answers
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.holdings import MoneyChanged
from tablekeep.zone.rules.kit import Kit
from tablekeep.zone.rules.referee import apply
from tablekeep.zone.rules.sampling import sampled_odds, stage
from tablekeep.zone.rules.setup import Player, set_up
from tablekeep.zone.rules.state import Fight, HeldContract
from tablekeep.zone.rules.turns import TurnBegan
from tablekeep.zone.views.happenings import Happening, recent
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
    screen = TableScreen(prompt, past, None, panel, page)
    rows = [row.plain for row in screen.rows(Canvas(width=width, height=height))]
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


@pytest.fixture
def expanded():
    packs = content("zone", more=["zone-expansion"])
    game, _ = set_up(World(packs), [Player("Ann", "doctor"), Player("Bob")], Dice("1"), "ann")
    game.turn.phase = "start"
    return game


def details(game):
    return {one.label: one.detail for one in Prompt(game, "trip", "").options}


def test_a_move_names_the_hazard_where_it_would_stop(expanded):
    expanded.draw("contracts", expanded.seat, Dice("1"), "patient-files")
    expanded.seat.contract = HeldContract(card="patient-files", base="village")
    way = details(expanded)["Head for Sanatorium"]
    assert "stops at Frying Pan (When you end a move: lose 1d6 health" in way


def test_the_track_that_a_bounty_needs_comes_before_the_way_home(expanded):
    expanded.draw("contracts", expanded.seat, Dice("1"), "matched-pair")
    expanded.seat.contract = HeldContract(card="matched-pair", base="village")
    expanded.seat.hex = expanded.box.hex_of["mill"]
    label, detail = next(iter(details(expanded).items()))
    assert label == "Explore the yellow track"
    assert "the contract needs 2 more trophies" in detail


def test_items_are_mentioned_only_where_they_raise_the_odds():
    def stakes(*gear):
        game, _ = new_game([*gear, "grenade"], "nettle-bride")
        return Prompt(game, "trip", "").find("f").stakes

    assert "spending all items" in stakes("berdan")
    assert "spending all items" not in stakes("machine-gun", "visor-helmet", "flak-vest")


def test_the_way_to_the_centre_comes_first_and_says_what_waits_there(expanded):
    expanded.draw("contracts", expanded.seat, Dice("1"), "warm-flour")
    expanded.seat.contract = HeldContract(card="warm-flour", base="village")
    expanded.seat.hex = expanded.box.hex_of["mill"]
    for card in (card for card in expanded.box.artifacts if card.element):
        expanded.draw("artifacts", expanded.seat, Dice("1"), card.id)
    label, detail = next(iter(details(expanded).items()))
    assert label == "Head for Materializer"
    assert "all monsters are red, no fleeing" in detail


def test_a_long_rule_pushes_no_choice_off_a_small_screen(expanded):
    expanded.seat.hex, expanded.seat.health = expanded.box.hex_of["laboratory"], 20
    prompt = Prompt(expanded, "trip", "")
    shown = drawn(prompt, [], 80, 24)
    assert [one.label for one in prompt.options if one.label not in shown] == []
    assert "Use Laboratory" in shown


def test_a_look_at_the_artifacts_says_which_are_held(expanded):
    seat, deck = expanded.seat, expanded.decks["artifacts"]
    seat.hex, held = expanded.box.hex_of["laboratory"], deck.draw[0]
    for id in (held, next(card.id for card in expanded.box.artifacts if not card.element)):
        deck.give(seat.id, id)
    for action in (Action("play", "laboratory"), Action("choose", "exchange")):
        apply(expanded, action, Dice("1"))
    assert [k for k, v in details(expanded).items() if "you have one" in v] == [
        f"Laboratory: {held}"
    ]


def test_a_short_story_keeps_the_players_own_news_and_what_was_done_to_them():
    def turn(who, *events):
        return [TurnBegan(seat=who, name=who, round=2), *events]

    def money(who, change):
        return MoneyChanged(seat=who, name=who, change=change, money=0)

    fired = Fired(who="bob", name="bob", card="events/toll", title="Toll", trigger="use")
    own = Happening([money("ann", 10), money("ann", 20), money("ann", 30)])
    bots = [*turn("dee", money("dee", 1)), *turn("cy", money("cy", 2))]
    bots += turn("bob", fired, money("ann", -5), money("bob", 5))
    rows = recent([own, Happening(bots, by_bots=True)], 40, 3)
    assert [row.plain.partition(" greens")[0] for row in rows] == [
        "ann gains 30",
        "cy gains 2",
        "ann loses 5",
    ]
