"""Measure the balance of Zone's core pack, and fail on a miss.

Run it as `python -m tests.bench.balance`. The tests run the same checks over fewer games.
"""

import sys
from itertools import product
from statistics import fmean
from typing import NamedTuple

from tablekeep.zone.bots.errands import ContractPlanner
from tablekeep.zone.bots.forecasts import strike_damage
from tablekeep.zone.bots.sensible import SensibleBot
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.combat import fighter
from tablekeep.zone.rules.odds import odds
from tablekeep.zone.rules.setup import Player
from tablekeep.zone.rules.stats import Stats
from tablekeep.zone.rules.trade import stock
from tablekeep.zone.simulation.games import Simulator, game_seeds
from tablekeep.zone.simulation.statistics import percentile
from tests.helpers import content

SENSIBLE, RANDOM = Player(bot="sensible"), Player(bot="random")


class Figure(NamedTuple):
    what: str
    value: float
    low: float
    high: float

    @property
    def met(self):
        return self.low <= self.value <= self.high


class Roamer(SensibleBot):
    """As sensible as the other, but it takes no contracts.

    It waits for events beside a site, hunts on the red track once that is safe enough, and goes
    home to sell its trophies.
    """

    def __init__(self, box):
        super().__init__(box)
        self.errands = ContractPlanner(box)

    def work(self, view, seat, stats):
        box = view.box
        if len(list(view.trophies(seat))) >= 4:
            yield Action("move", box.start.id)
        sites = (place for place in box.places if place.type == "site")
        site = min(sites, key=lambda site: box.board.turns(box.start.hex, site.hex, stats.steps))
        yield Action("move", site.id)
        if self.errands.track(site, stats, seat.health) == "red":
            yield Action("explore", "red")


def play(players, games, rules=None):
    return Simulator(content("zone", rules), players).run(game_seeds(1, games))


def finished(what, tally):
    return Figure(
        f"{what}: games with a winner, %", 100 * tally.rounds.total() / tally.games, 100, 100
    )


def four_bots(games, shares=True):
    tally = play([SENSIBLE] * 4, games)
    yield finished("Four bots", tally)
    yield Figure("Four bots: median rounds", percentile(tally.rounds, 50), 30, 70)
    for (role, id), played in sorted(tally.played.items()):
        if role == "stalker" and shares:
            yield Figure(f"{id}: times its fair share", 4 * tally.won[role, id] / played, 0.7, 1.3)


def express(games):
    tally = play([SENSIBLE] * 4, games, {"express": {"enabled": True}})
    yield finished("Express", tally)
    yield Figure("Express: median rounds", percentile(tally.rounds, 50), 1, 34.5)


def against_random(games):
    wins = play([SENSIBLE, *[RANDOM] * 3], games).won["bot", "sensible"]
    yield Figure("One sensible bot beats three random, %", 100 * wins / games, 90.1, 100)


def odd_tables(games):
    yield finished("One player", play([SENSIBLE], games))
    yield finished("Six players", play([SENSIBLE] * 6, games))
    pauper = Player(stalker="hare", bot="sensible")
    yield finished("No money or gear", play([pauper], games, {"setup": {"money": 0}}))


def contracts_beat_roaming(games):
    roaming = Simulator(content("zone"), [SENSIBLE])
    roaming.bots["sensible"] = Roamer(roaming.box)
    tally = roaming.run(game_seeds(1, games))
    yield finished("A roamer alone", tally)
    longer = percentile(tally.rounds, 50) - percentile(play([SENSIBLE], games).rounds, 50)
    yield Figure("Rounds that roaming adds to the median", longer, 1, 300)


def win_chance(box, gear, side):
    stats = box.stats("", gear)
    foe = Stats.of_monster(side)
    stalker = fighter("", stats.max_health, stats, foe)
    return float(odds(stalker, fighter("", side.health, foe, stats, first=foe.first)).win)


def the_berdan():
    box = Box(content("zone"))
    damage = {
        gear.id: strike_damage(gear.attack).mean for gear in box.gear if gear.slot == "weapon"
    }
    berdan = damage.pop("berdan")
    yield Figure(
        "Mean damage by which the berdan is weakest", min(damage.values()) - berdan, 0.5, 9
    )
    chance = win_chance(box, ["berdan"], box.monsters["yellowbreast-chick"].green)
    yield Figure("Berdan, no armour, beats a green chick, %", 100 * chance, 99, 100)


def red_monsters():
    box = Box(content("zone"))
    shelf = stock(box, box.start)
    slots = [[(), *((it,) for it in shelf if it.slot == s)] for s in ("weapon", "helmet", "suit")]
    kits = [sum(choice, ()) for choice in product(*slots) if choice[0]]
    best = max(
        fmean(win_chance(box, [it.id for it in kit], card.red) for card in box.monsters)
        for kit in kits
        if sum(it.price for it in kit) <= box.setup.money
    )
    yield Figure("The best starting kit beats a red monster, %", 100 * best, 0, 10)


def main(games=1000):
    plays = (four_bots, express, against_random, odd_tables, contracts_beat_roaming)
    missed = 0
    for figures in (*(check(games) for check in plays), the_berdan(), red_monsters()):
        for figure in figures:
            target = f"{figure.low:g} to {figure.high:g}"
            verdict = "" if figure.met else "MISSED"
            print(f"{figure.what:48}{figure.value:8.2f}  {target:12}{verdict}".rstrip(), flush=True)
            missed += not figure.met
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
