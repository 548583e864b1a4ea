"""The expert: blind to what is hidden and to names, and good with cards that it has never seen."""

import marshal
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from tablekeep.core.chance import Dice
from tablekeep.core.world import World
from tablekeep.store.packs.content import Content
from tablekeep.zone import EXPANSION
from tablekeep.zone.bots import expert
from tablekeep.zone.bots.expert.bot import ExpertBot
from tablekeep.zone.bots.expert.judging import Judge
from tablekeep.zone.bots.expert.plans import TurnPlanner
from tablekeep.zone.bots.expert.rehearsal import Rehearsal, deadline, imagined
from tablekeep.zone.bots.players import choose, play
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.referee import apply
from tablekeep.zone.rules.setup import Player, set_up
from tablekeep.zone.rules.state import Fight, HeldContract
from tablekeep.zone.rules.weights import EXPERT
from tablekeep.zone.views.hint import hint_for
from tests.bench import balance, tune
from tests.helpers import content
from tests.zone.scene import state

ARMED = ["machine-gun", "visor-helmet", "flak-vest"]
CARD_KINDS = ("gear", "monsters", "contracts", "artifacts", "events", "stalkers")


@cache
def expansion():
    box = Box(content("zone", more=[EXPANSION]))
    return box, ExpertBot(box)


def position(at="village", *, events=(), contract=None, money=0, **fields):
    """Ann is to play, with Bob in the Village. She has no money to turn back and spend."""
    box, dice = expansion()[0], Dice("1")
    players = [Player("ann", "rhino"), Player("bob", "sniper")]
    game, _ = set_up(World(box.world), players, dice, "ann", box=box)
    game.turn.phase = "start"
    vars(game.seat).update(hex=box.hex_of.get(at, at), money=money, **fields)
    for card in events:
        game.draw("events", game.seat, dice, card)
    if contract:
        game.draw("contracts", game.seat, dice, contract)
        game.seat.contract = HeldContract(card=contract, base="village")
    return game


def fighting(game, monster, colour):
    health = game.box.monsters[monster].side(colour).health
    game.turn.phase, game.turn.fight = "fight", Fight(monster=monster, colour=colour, health=health)
    return game


def drawing(game, card):
    game.decks["events"].draw.remove(card)
    game.decks["events"].draw.insert(0, card)
    apply(game, Action("end"), Dice("1"))
    return game


def choice(game, seed="1"):
    return choose(expansion()[1], game.view, Dice(seed))


def act(game):
    apply(game, action := choice(game), Dice("1"))
    return action


@pytest.mark.parametrize(
    "arranged",
    [
        position,
        lambda: drawing(position("5,10"), "anomaly-field"),
        lambda: fighting(position("5,10", gear=ARMED, events=["drunkards-map"]), "echo", "red"),
    ],
)
def test_neither_the_order_of_the_decks_nor_the_seed_changes_its_mind(arranged):
    game = arranged()
    before, hint, action = state(game.world), hint_for(game.view), choice(game)
    assert state(game.world) == before
    for deck in game.decks:
        deck.draw = Dice("another").shuffled(deck.draw)
    assert state(game.world) != before
    assert choice(game, "another") == action
    assert hint_for(game.view) == hint


def test_all_through_a_game_it_weighs_things_alike_with_the_decks_in_another_order():
    game, bot = position(gear=[*ARMED], events=["tar-tea", "stove-door"]), expansion()[1]
    motives = set()
    for _ in play(game, dict.fromkeys(["ann", "bob"], bot), Dice("1"), rounds=8):
        twin = game.copy()
        for deck in twin.decks:
            deck.draw.reverse()
        if not game.turn.choices or twin.question() == game.question():  # or a card shows the top
            advice = list(bot.advice(game.view))
            assert advice == list(bot.advice(twin.view))
            motives |= {motive.key for each in advice for motive in each.motives}
    assert {"accept", "contract", "odds", "play"} <= motives


def test_its_copies_have_the_same_cards_in_orders_of_their_own():
    game, orders = position("5,10", events=["smoke-pot"], contract="tower-lamp"), []
    for deck in imagined(game.view).decks:
        assert Counter(deck.draw) == Counter(game.decks[deck.id].draw)
        assert deck.hands == game.decks[deck.id].hands

    def judge(view):
        orders.append(tuple(view.question.__self__.decks["artifacts"].draw))
        return 0

    fighting(game, "echo", "green")
    Rehearsal(lambda view: [Action("fight")], judge).compare(game.view, [Action("fight")])
    assert len({tuple(game.decks["artifacts"].draw), *orders}) == 1 + len(orders) > 3


def disguised(packs):
    """The same cards under other ids and names."""

    def gifts(data):
        if isinstance(data, dict):
            return {key: f"x{it}" if key == "gear" else gifts(it) for key, it in data.items()}
        return list(map(gifts, data)) if isinstance(data, list) else data

    kinds = dict(packs.kinds)
    for kind in CARD_KINDS:
        cards = {f"x{id}": gifts(it) | {"name": "X"} for id, it in packs.entries(kind).items()}
        kinds[kind] = marshal.dumps(cards)
    return Content(kinds, packs.index)


def test_it_plays_the_same_game_when_every_card_is_renamed():
    def story(packs):
        game, _ = set_up(World(packs), [Player("ann")], dice := Dice("1"))
        seat, steps = game.seat, play(game, {"ann": ExpertBot(game.box)}, dice)
        return [([e.tag for e in events], seat.hex, seat.money) for events in steps]

    told = story(content("zone"))
    assert "victory" in told[-1][0]
    assert story(disguised(content("zone"))) == told


def test_its_code_names_no_card_of_the_expansion_either():
    code = "".join(path.read_text("utf-8") for path in Path(expert.__file__).parent.glob("*.py"))
    packs = content("zone", more=[EXPANSION])
    ids = {id for kind in CARD_KINDS for id in packs.entries(kind)}
    assert "tar-tea" in ids
    assert not ids & set(re.findall(r'"([a-z-]+)"', code))


def test_it_hunts_red_monsters_only_when_it_is_armed_for_them():
    at_the_mill = {"at": "mill", "contract": "warm-flour"}
    assert choice(position(**at_the_mill)) == Action("explore", "green")
    assert choice(position(**at_the_mill, gear=[*ARMED, "serum"])) == Action("explore", "red")


def test_it_fights_throws_or_flees_as_the_odds_are():
    def facing(colour, *gear):
        return choice(fighting(position("5,10", gear=list(gear)), "echo", colour))

    assert facing("green", "berdan") == Action("fight")
    assert facing("red", "berdan") == Action("flee")
    assert facing("red", "carbine", "helmet", "thermite", "thermite") == Action("throw", "thermite")


def test_it_looks_into_the_deck_just_before_a_draw_and_keeps_the_element():
    assert choice(position("5,10", events=["drunkards-map"])).verb == "move"
    game = fighting(position("5,10", gear=ARMED, events=["drunkards-map"]), "echo", "red")
    game.decks["artifacts"].draw[:3] = ["frozen-spark", "element-of-air", "hornet"]
    assert act(game) == Action("play", "drunkards-map")
    assert act(game) == Action("choose", "element-of-air")


def test_it_teleports_only_where_that_shortens_its_way():
    cards = {"events": ["helicopter"], "gear": [*ARMED, "serum", "serum"], "money": 400}
    assert choice(position("3,10", contract="healing-mud", **cards)) == Action("play", "helicopter")
    assert choice(position("3,10", contract="warm-flour", **cards)).verb == "move"


@pytest.mark.parametrize(("rival", "verb"), [("1,10", "play"), ("8,10", "move")])
def test_it_changes_places_only_with_a_rival_who_is_nearer_its_goal(rival, verb):
    game = position("5,13", events=["twin-mirrors"], gear=["serum"])
    game.seats["bob"].hex = rival
    assert choice(game).verb == verb


def test_it_takes_a_risk_that_it_can_live_through_and_no_other():
    assert choice(drawing(position("5,10"), "anomaly-field")) == Action("choose", "middle")
    frail = position("5,10", health=3, money=4000, contract="tower-lamp")
    assert choice(drawing(frail, "anomaly-field")) == Action("choose", "leave")


def test_each_element_that_a_rival_finds_counts_against_it_the_last_one_too():
    packs, standings = content("zone", {"victory": {"elements": 3}}), []
    game, _ = set_up(World(packs), [Player("ann"), Player("bob")], Dice("1"), "ann")
    planner = TurnPlanner(box := game.box, box.world.one(EXPERT))
    judge = Judge(game.view, planner, planner.valuer.prices(game.view, game.seat))
    for card in [card for card in box.artifacts if card.element][: box.elements]:
        game.draw("artifacts", game.seats["bob"], Dice("1"), card.id)
        standings.append(judge.standing(game.view))
    assert standings == sorted(set(standings), reverse=True)


def test_it_finds_a_deadline_by_waiting_on_a_copy():
    box = expansion()[0]
    assert deadline(box, "ticking-crate", {}) == 5
    assert deadline(box, "ticking-crate", {"days": 1}) == 2
    assert deadline(box, "warm-flour", {}) == float("inf")


@pytest.mark.parametrize(
    ("rules", "packs"),
    [
        ({"setup": {"money": 0}, "bases": {"rest_percent": 0}}, ()),
        ({"contracts": {"required": True, "draw_on_arrival": True, "any_order": False}}, ()),
        ({}, (EXPANSION, "zone-island")),
    ],
)
def test_it_finishes_games_under_other_rules_and_on_other_maps(rules, packs):
    rules = {**rules, "victory": {"elements": 3}}
    assert balance.play([balance.EXPERT], 1, rules, packs).rounds.total() == 1


def test_the_tuner_plays_on_until_every_expert_has_finished():
    box = Box(content("zone", {"victory": {"elements": 1}}))
    rounds = tune.finishes(box, [ExpertBot(box)] * 3, seed=1)
    assert len(rounds) == 3
    assert all(len(box.map.epicentre) < each < tune.LAST_ROUND for each, _ in rounds)
