"""Giving each kind of card to a seat, and the verdicts that results do and do not support."""

import random
from collections import Counter

import pytest

from tablekeep.store.packs.finding import default_packs, named_pack, pack_in_folder
from tablekeep.store.packs.load import load_content
from tablekeep.zone import ZONE
from tablekeep.zone.rules.cards import EventCard, Gear
from tablekeep.zone.rules.setup import Player
from tablekeep.zone.simulation.statistics import paired_margin, sample, trials_to_rule_out
from tablekeep.zone.simulation.trials import Batch, CardTally, Experimenter, cards_in
from tablekeep.zone.simulation.verdicts import Bench

# Whoever has one of these starts no turn without it firing; the monster and the event act at once.
PACK = """\
stalkers: {it: {name: It, effects: &pay [{trigger: turn-end, money: +1}]}}
gear: {it: {name: It, slot: suit, price: 9000, effects: *pay}}
artifacts: {it: {name: It, copies: 0, price: 9000, effects: *pay}}
contracts: {it: {name: It, copies: 0, places: [camp], fees: {village: 1}, effects: *pay}}
states: {it: {name: It, effects: *pay}}
places: {village: {patches: true, effects: [{trigger: turn-start, money: +1}]}}
terrains: {road: {patches: true, effects: *pay}}
events:
  it: {name: It, copies: 0, effects: [{money: +1}]}
  kept: {name: Kept, copies: 0, keep: true, effects: *pay}
  dud: {name: Dud, copies: 0, effects: [{if: {reputation: 900}, money: +1}]}
  inert: {name: Inert, copies: 0, keep: true, effects: [{if: {reputation: 900}, attack: +1}]}
  shunned: {name: Shunned, copies: 0, keep: true, effects: [{trigger: use, damage: 5}]}
monsters:
  it:
    name: It
    copies: 0
    effects: [{if: {health: {above: 0}}, attack: +1}]
    green: &side {health: 9, attack: 1d6, trophy: 1}
    yellow: *side
    red: *side
"""
KINDS = ("stalkers", "gear", "artifacts", "contracts", "states", "events", "monsters")


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mod")
    (folder / "pack.yaml").write_text("format: 1\nid: mod\ngame: zone\n")
    (folder / "cards.yaml").write_text(PACK)
    content = load_content(ZONE, [*default_packs(ZONE), pack_in_folder(str(folder))])
    return Experimenter(content, [Player(bot="sensible")] * 2, rounds=6)


@pytest.mark.parametrize(
    "ref", [*(f"{kind}/it" for kind in KINDS), "events/kept", "places/village", "terrains/road"]
)
def test_every_kind_of_card_can_be_given_and_is_seen_to_fire(lab, ref):
    assert lab.run(Batch("press", ref, range(5), holders=2))[1].used == {ref: 1}
    assert lab.run(Batch("pair", ref, range(1)))[1].gain == {0: 1}


def test_a_card_that_bots_will_not_play_is_told_from_one_that_cannot_fire(lab):
    for ref, offered in (("events/dud", 0), ("events/inert", 0), ("events/shunned", 1)):
        tally = lab.run(Batch("press", ref, range(1), holders=2))[1]
        assert (tally.used[ref], tally.offered[ref]) == (0, offered)


def test_cards_that_a_map_leaves_out_are_not_tried():
    content = load_content(ZONE, [*default_packs(ZONE), named_pack("zone-island")])
    contracts = [card for ref, card in cards_in(content).items() if ref.startswith("contracts/")]
    assert contracts
    assert not any("tower" in card.places for card in contracts)


def test_margins_against_known_values():
    spread = sample({-1: 15, 1: 15})  # Student's t for 29 degrees is 2.045, and 3.659 at 0.1%
    assert paired_margin(spread, 1, 1) == pytest.approx(2.045 / 29**0.5, rel=1e-3)
    assert paired_margin(spread, 1, 50) == pytest.approx(3.659 / 29**0.5, rel=2e-3)
    assert paired_margin(sample({0: 100}), 1, 1) == pytest.approx(0.0369, abs=1e-4)
    assert trials_to_rule_out(0.01, 1) == 299


def judged(chances, cards, seeds):
    """Verdicts on made-up games: a seat wins by its card's chance, or else 1 time in 4."""
    luck = random.Random(2).random

    def play(batches):
        for batch in batches:
            tally = CardTally()
            for _ in batch.seeds if batch.job == "pair" else ():
                wins, paid = (
                    sum(luck() < p for _ in range(4)) for p in (chances[batch.card], 0.25)
                )
                tally.gain[wins - 1] += 1
                tally.over_price[wins - paid] += 1
            yield batch.card, tally

    return Bench(cards, 4, range(seeds), screen=True).run(play)


def test_among_many_fair_cards_only_the_unfair_get_verdicts_and_few_get_every_seed():
    item = Gear(id="it", name="It", slot="suit", price=500)
    chances = dict.fromkeys(map(str, range(100)), 0.25) | {"best": 0.6, "junk": 0.05, "mire": 0.05}
    cards = dict.fromkeys(chances, item) | {"mire": EventCard(id="mire", name="Mire")}
    found = judged(chances, cards, 300)
    verdicts = {ref: it.verdict for ref, it in found.items() if it.verdict}
    assert verdicts == {"best": "too strong", "junk": "never worth it"}
    assert Counter(it.tally.gain.total() for it in found.values())[30] > 50
