"""The bots: legal, blind to the decks, bounded, and sensible where it shows."""

from statistics import fmean

import pytest

from tablekeep.core.chance import Dice
from tablekeep.core.world import World
from tablekeep.zone.bots import players
from tablekeep.zone.bots.forecasts import forecast, strike_damages
from tablekeep.zone.bots.players import choose, make_bots, play_bots
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.combat import fighter
from tablekeep.zone.rules.odds import odds
from tablekeep.zone.rules.referee import apply, legal_actions
from tablekeep.zone.rules.setup import Player, set_up
from tablekeep.zone.rules.state import Fight
from tablekeep.zone.rules.stats import Stats
from tablekeep.zone.rules.turns import BotsStopped
from tablekeep.zone.rules.values import COLOURS
from tests.helpers import content


def new_game(*kinds, rules=None, seed=1):
    seats = [Player(name=f"p{n}", bot=kind) for n, kind in enumerate(kinds)]
    return set_up(World(content("zone", rules)), seats, Dice(str(seed)), first="p0")[0]


def alone(**fields):
    game = new_game("sensible")
    game.turn.phase = "start"
    vars(game.seat).update({"stalker": "doctor", "health": 30, "money": 0} | fields)
    return game


def choice(game):
    return choose(make_bots(game.box)["sensible"], game.view, Dice("bot"))


def facing(monster, colour, **fields):
    game = alone(**{"hex": "3,10"} | fields)
    health = game.box.monsters[monster].side(colour).health
    game.turn.phase, game.turn.fight = "fight", Fight(monster=monster, colour=colour, health=health)
    return game


@pytest.mark.parametrize("seed", range(2))
def test_every_choice_is_a_listed_action_and_owes_nothing_to_earlier_ones(seed):
    game, dice = new_game("sensible", "sensible", "random", seed=seed), Dice(str(seed))
    bots = make_bots(game.box)
    while not game.winner:
        action = choose(bots[game.seat.bot], game.view, dice.stream(str(len(dice.rolled))))
        assert action in legal_actions(game.view)
        if game.seat.bot == "sensible" and game.turn.round % 10 == 0:
            assert choice(game) == action
        apply(game, action, dice)
        dice.roll(1)
    assert game.seat.bot == "sensible"


def test_a_bot_is_shown_no_deck_and_thinks_with_dice_of_its_own():
    game, dice, shown = new_game("random"), Dice("table"), []

    class Spy:
        def ranked_actions(self, view, thoughts):
            shown.append((view, thoughts))
            return [Action("flee"), Action("end")]

    next(players.play(game, {"p0": Spy()}, dice))
    view, thoughts = shown[0]
    assert not {"decks", "world"} & set(dir(view))
    assert thoughts.shuffled(range(20)) != Dice("table").shuffled(range(20))


@pytest.mark.parametrize("gear", [["berdan", "helmet"], ["carbine", "helmet", "rubber-suit"]])
def test_forecasts_are_close_to_the_exact_odds(gear):
    box = Box(content("zone"))
    stats, errors = box.stats("", gear), []
    for side in (card.side(colour) for card in box.monsters for colour in COLOURS):
        foe = Stats.of_monster(side)
        exact = odds(
            fighter("", 22, stats, foe), fighter("", side.health, foe, stats, first=foe.first)
        )
        guess = forecast(*strike_damages(stats, foe), side.health, foe_first=side.strikes_first)
        errors.append(abs(guess.risk(22) - (1 - exact.win)))
    assert max(errors) < 0.12
    assert fmean(errors) < 0.02


def test_it_fights_what_it_beats_and_flees_what_it_cannot():
    assert choice(facing("yellowbreast-chick", "green", gear=["berdan"])) == Action("fight")
    assert choice(facing("slag-boar", "red", gear=["berdan"])) == Action("flee")
    assert choice(facing("slag-boar", "green", gear=["berdan"], health=3)) == Action("flee")


def test_where_it_may_not_flee_it_throws_its_best_grenade_and_heals():
    kit = {"hex": "13,3", "gear": ["carbine", "petrol-bomb", "grenade", "army-medkit"]}
    assert choice(facing("slag-boar", "red", **kit)) == Action("throw", "grenade")
    assert choice(facing("slag-boar", "red", **kit, health=9)) == Action("use", "army-medkit")


def test_it_arms_itself_first():
    game = new_game("sensible")
    play_bots(game, Dice("1"), rounds=1)
    assert "weapon" in {game.box.gear[id].slot for id in game.seat.gear}


def test_it_wears_the_better_item_and_sells_the_worse():
    game = alone(gear=["berdan"], backpack=["carbine"])
    assert choice(game) == Action("equip", "carbine")
    apply(game, choice(game), Dice("1"))
    assert choice(game) == Action("sell", "berdan")


def test_it_heals_by_what_is_at_hand():
    assert choice(alone(health=5)) == Action("rest")
    assert choice(alone(health=5, hex="3,10", gear=["medkit"])) == Action("use", "medkit")
    assert choice(alone(health=5, hex="3,10")) == Action("move", "village")


@pytest.mark.parametrize(("offer", "answer"), [("warm-flour", "accept"), ("launch-key", "decline")])
def test_a_beginner_takes_a_near_green_contract_and_no_red_one(offer, answer):
    game = alone(gear=["berdan"])
    game.turn.phase, game.turn.offer = "offer", offer
    assert choice(game) == Action(answer)


@pytest.mark.parametrize(
    "rules",
    [
        {"contracts": {"required": True, "hand_in_on_arrival": False, "any_order": False}},
        {"bases": {"events": True, "rest_percent": 0}, "gear": {"resale_percent": 100}},
        {"contracts": {"draw_on_arrival": True}, "travel": {"share_hexes": False}},
        {"gear": {"swap_anywhere": False}, "fights": {"flee_again": False}},
        {"epicentre": {"may_flee": True, "may_walk_back": False}, "travel": {"steps": 3}},
    ],
)
def test_it_wins_under_house_rules(rules):
    game = new_game("sensible", "sensible", rules=rules)
    play_bots(game, Dice("1"))
    assert game.winner


def test_bots_stop_at_the_limit_of_rounds():
    game = new_game("random")
    assert play_bots(game, Dice("1"), rounds=3)[-1] == BotsStopped(rounds=3, stuck=False)
    assert game.turn.round > 3


def test_bots_stop_in_a_round_that_will_not_end(monkeypatch):
    monkeypatch.setattr(players, "MOST_ACTIONS_A_ROUND", 2)
    assert play_bots(new_game("sensible"), Dice("1"))[-1] == BotsStopped(rounds=0, stuck=True)
