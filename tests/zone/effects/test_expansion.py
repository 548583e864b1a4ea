"""The built-in expansion: every card can fire, the intricate ones do as they say, and games end."""

import pytest

from tablekeep.core.effects.effect import Ruled
from tablekeep.core.errors import Refusal
from tablekeep.views.core.effects.trying import tried
from tablekeep.zone import EXPANSION, GAME
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.views.choices import option
from tests.bench import balance
from tests.helpers import content
from tests.zone.scene import Scene

ROAD = "5,10"


class Company(Scene):
    def __init__(self):
        super().__init__("trapper", "rhino", packs=content("zone", more=[EXPANSION]))
        self.put(ROAD)

    def wait(self, turns=1, *rolled):
        for _ in range(turns):
            self.stack("events", "calm")
            self.play("end", *rolled)

    def take(self, contract):
        self.put("village")
        self.stack("contracts", contract)
        self.play("draw")
        self.play("accept")


@pytest.fixture
def s():
    return Company()


def test_every_effect_does_something_in_a_sample_or_in_a_test_below():
    core, world = content("zone"), content("zone", more=[EXPANSION])
    kinds = [kind for kind in GAME.kinds if kind.home == "pack" and issubclass(kind.type, Ruled)]
    new = [(k, card) for k in kinds for card in world[k] if card != core[k].get(card.id)]
    trials = {card.id: tried(GAME, world, kind, card, "1").trials for kind, card in new}
    assert sum(kind.name != "states" for kind, _ in new) >= 60
    assert all(trials.values())
    idle = {id for id in trials for t in trials[id] if not (t.fits and (t.gives or t.events))}
    assert idle <= {"resonator", "tax-magpie", "unsigned-letter", "blood-donor"}


def test_the_resonator_picks_the_next_find_inside_a_site(s):
    s.ann.gear = ["resonator"]
    s.put("tower")
    s.ann.track = "green"
    s.stack("artifacts", "hornet", "bezoar", "element-of-air")
    s.play("play resonator")
    s.play("choose element-of-air")
    assert (s.deck("artifacts").draw[0], s.ann.health) == ("element-of-air", 27)


def test_the_magpie_steals_with_each_hit_and_leaves_after_three_exchanges(s):
    s.face("tax-magpie")
    s.play("fight", *[1, 1] * 3)
    assert (s.ann.money, s.ann.trophies, s.turn.seat) == (550, {}, "bob")


@pytest.mark.parametrize(("answer", "left"), [("bribe", (300, 0)), ("sit", (1000, 1))])
def test_a_rival_with_four_elements_can_be_denounced(s, answer, left):
    s.elements(4)
    s.deck("events").give("bob", "unsigned-letter")
    s.turn.seat = "bob"
    s.play("play unsigned-letter")
    s.play(f"choose {answer}")
    assert (s.ann.money, s.ann.lost_turns) == left


def test_giving_blood_earns_reputation(s):
    s.hold("events", "blood-donor")
    s.bob.hex, s.bob.health = "3,10", 10
    s.play("play blood-donor")
    assert (s.ann.health, s.ann.reputation, s.bob.health, s.bob.reputation) == (24, 1, 22, 0)


def test_a_timed_contract_runs_out(s):
    s.take("ticking-crate")
    s.wait(8)
    assert s.ann.contract
    s.wait(1, 1, 2, 3)
    assert (s.ann.contract, s.ann.health, s.ann.counters) == (None, 24, {})


def test_a_debt_comes_out_of_the_next_fee_only(s):
    s.stack("events", "moneylender")
    s.play("end")
    s.play("choose yes")
    s.again()
    s.hire(done=("tower",))
    s.play("move village")
    assert (s.ann.money, s.ann.states) == (1000 + 1000 + 100 - 1400, {})


def test_whoever_catches_up_with_the_leader_collects_once(s):
    s.ann.reputation = 1
    s.stack("events", "price-on-a-head", "calm")
    s.play("end")
    s.play("move 4,10")
    assert (s.ann.money, s.bob.money, s.ann.states) == (500, 1500, {})


def test_bindweed_lets_nobody_go_once_it_has_struck(s):
    s.face("bindweed")
    assert s.legal("flee")
    s.play("strike", 1, 1)
    with pytest.raises(Refusal, match="does not let ann flee"):
        s.play("flee", 6)


def test_the_laboratory_exchanges_a_blue_artifact_for_anyone(s):
    s.hold("artifacts", "pebble")
    s.stack("artifacts", "bezoar", "element-of-air")
    s.put("laboratory")
    for words in ("play laboratory", "choose exchange", "choose element-of-air"):
        s.play(words)
    assert (s.game.artifacts(s.ann), s.ann.money) == (["element-of-air"], 300)


@pytest.mark.parametrize("packs", [[EXPANSION], [EXPANSION, "zone-island"]])
def test_bots_finish_a_game(packs):
    assert balance.play([balance.SENSIBLE] * 3, 1, packs=packs).rounds.total() == 1


def test_the_menu_offers_a_bounty_which_has_no_place_to_go(s):
    s.put("village")
    s.stack("contracts", "man-eater")
    s.play("draw")
    assert option(s.game, Action("accept")).detail == "a bounty"
