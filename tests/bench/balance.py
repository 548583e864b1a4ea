"""Measure the balance of Zone's built-in packs, and fail on a miss.

Run it as `python -m tests.bench.balance`. The tests run the same checks over fewer games.
"""

import gc
import sys
from collections import Counter
from itertools import chain, combinations_with_replacement, product
from statistics import fmean
from time import process_time
from typing import NamedTuple

from tablekeep.core.chance import Dice
from tablekeep.core.world import World
from tablekeep.zone import EXPANSION
from tablekeep.zone.bots.errands import ContractPlanner
from tablekeep.zone.bots.forecasts import strike_damage
from tablekeep.zone.bots.players import choose, make_bots
from tablekeep.zone.bots.players import play as play_game
from tablekeep.zone.bots.sensible import SensibleBot
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.combat import fighter
from tablekeep.zone.rules.odds import damage
from tablekeep.zone.rules.setup import Player, set_up
from tablekeep.zone.rules.stats import Stats
from tablekeep.zone.rules.trade import stock
from tablekeep.zone.simulation.games import Simulator, game_seeds
from tablekeep.zone.simulation.statistics import percentile
from tests.helpers import content

SENSIBLE, RANDOM, EXPERT = Player(bot="sensible"), Player(bot="random"), Player(bot="expert")
STRIKES = 15
EXPERT_GAMES = 400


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
        sites = (place for place in box.place_at.values() if place.type == "site")
        site = min(sites, key=lambda site: box.board.turns(box.start.hex, site.hex, stats.steps))
        yield Action("move", site.id)
        if self.errands.track(site, stats, seat.health) == "red":
            yield Action("explore", "red")


class Stopwatch:
    """A bot, and the processor time that it takes to choose in each round of a game.

    Like `timeit`, it holds off the garbage collector, whose pauses grow with the games before.
    """

    def __init__(self, bot):
        self.bot, self.seconds = bot, Counter()

    def ranked_actions(self, view, dice):
        gc.disable()
        start = process_time()
        action = choose(self.bot, view, dice)
        self.seconds[dice.seed, view.turn.round] += process_time() - start
        gc.enable()
        return [action]


def play(players, games, rules=None, packs=()):
    return Simulator(content("zone", rules, packs), players).run(game_seeds(1, games))


def finished(what, tally):
    return Figure(
        f"{what}: games with a winner, %", 100 * tally.rounds.total() / tally.games, 100, 100
    )


def four_bots(games, shares=True, packs=()):
    tally = play([SENSIBLE] * 4, games, packs=packs)
    yield finished("Four bots", tally)
    yield Figure("Four bots: median rounds", percentile(tally.rounds, 50), 30, 70)
    for (role, id), played in sorted(tally.played.items()):
        if role == "stalker" and shares:
            yield Figure(f"{id}: times its fair share", 4 * tally.won[role, id] / played, 0.7, 1.3)


def express(games, packs=()):
    tally = play([SENSIBLE] * 4, games, {"express": {"enabled": True}}, packs)
    yield finished("Express", tally)
    yield Figure("Express: median rounds", percentile(tally.rounds, 50), 1, 34.5)


def against_random(games, packs=()):
    wins = play([SENSIBLE, *[RANDOM] * 3], games, packs=packs).won["bot", "sensible"]
    yield Figure("One sensible bot beats three random, %", 100 * wins / games, 90.1, 100)


def expert(games, packs=()):
    """The expert takes each place in the order of play equally often."""
    box, wins = Box(content("zone", more=packs)), 0
    kinds = make_bots(box)
    kinds["expert"] = timed = Stopwatch(kinds["expert"])
    for seed in game_seeds(1, games):
        players = [(EXPERT if n == seed % 4 else SENSIBLE)._replace(name=f"p{n}") for n in range(4)]
        dice = Dice(f"simulation/{seed}")
        game, _ = set_up(World(box.world), players, dice, "p0", box=box)
        bots = {seat.id: kinds.of(seat) for seat in game.seats}
        for _ in play_game(game, bots, dice):
            pass
        wins += bots.get(game.winner) is timed
    seconds = timed.seconds.values()
    yield Figure("One expert beats three sensible bots, %", 100 * wins / games, 45, 100)
    yield Figure("Its thinking in the mean turn, ms", 1000 * fmean(seconds), 0, 300)
    yield Figure("Its thinking in the slowest turn, ms", 1000 * max(seconds), 0, 300)


def odd_tables(games, packs=()):
    yield finished("One player", play([SENSIBLE], games, packs=packs))
    yield finished("Six players", play([SENSIBLE] * 6, games, packs=packs))
    pauper = Player(stalker="hare", bot="sensible")
    yield finished("No money or gear", play([pauper], games, {"setup": {"money": 0}}, packs))


def island(games, packs=()):
    tally = play([SENSIBLE] * 4, games, packs=(*packs, "zone-island"))
    yield finished("The Island", tally)
    yield Figure("The Island: median rounds", percentile(tally.rounds, 50), 15, 35)


def contracts_beat_roaming(games, packs=()):
    roaming = Simulator(content("zone", more=packs), [SENSIBLE])
    roaming.bots["sensible"] = Roamer(roaming.box)
    tally = roaming.run(game_seeds(1, games))
    yield finished("A roamer alone", tally)
    longer = percentile(tally.rounds, 50) - percentile(
        play([SENSIBLE], games, packs=packs).rounds, 50
    )
    yield Figure("Rounds that roaming adds to the median", longer, 1, 300)


def win_chance(box, gear, side):
    """The chance to win within `STRIKES` strikes, throwing the grenades in `gear` first."""
    stats, foe = box.stats("", gear), Stats.of_monster(side)
    stalker = fighter("", stats.max_health, stats, foe)
    monster = fighter("", side.health, foe, stats)
    thrown = [box.gear[id].attack for id in gear if box.is_grenade(box.gear[id])]
    bite = damage(monster, stalker)
    alive, standing, won = {stalker.health: 1.0}, {monster.health: 1.0}, 0.0
    for strike in range(STRIKES):
        alive = _struck(alive, bite) if strike or foe.first else alive
        attack = stalker.attack + (thrown[strike] if strike < len(thrown) else 0)
        after = _struck(standing, damage(stalker.replace(attack=attack), monster))
        won += (sum(standing.values()) - sum(after.values())) * sum(alive.values())
        standing = after
    return won


def _struck(healths, ways):
    """The chance of each health above 0, after one more strike."""
    after, total = Counter(), ways.total()
    for (health, chance), (wound, count) in product(healths.items(), ways.items()):
        if health > wound:
            after[health - wound] += chance * count / total
    return after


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


def starting_kits(box):
    """Each way to spend the starting money on a weapon, armour and grenades."""
    shelf = stock(box, box.start)
    slots = [[(), *((it,) for it in shelf if it.slot == s)] for s in ("weapon", "helmet", "suit")]
    grenades = sorted(filter(box.is_grenade, shelf), key=lambda it: -it.price)
    most = box.gear_rules.slots["grenades"].holds
    belts = [belt for n in range(most + 1) for belt in combinations_with_replacement(grenades, n)]
    for *worn, belt in product(*slots, belts):
        kit = sum(worn, ()) + belt
        left = box.setup.money - sum(it.price for it in kit)
        if left >= 0 and (len(belt) == most or left < grenades[-1].price):
            yield [it.id for it in kit]


def red_monsters():
    box = Box(content("zone"))
    best = max(
        fmean(win_chance(box, kit, card.red) for card in box.monsters) for kit in starting_kits(box)
    )
    yield Figure("The best starting kit beats a red monster, %", 100 * best, 0, 10)


def measure(games, packs):
    """Games with effects are slow, so with `packs` only the stalkers' shares get all of them."""
    yield from four_bots(games, packs=packs)
    for check in (express, against_random, odd_tables, island, contracts_beat_roaming):
        yield from check(games // 25 if packs else games, packs)
    yield from expert(min(games, EXPERT_GAMES), packs)


def main(games=1000):
    gc.set_threshold(40_000)  # as the commands do
    missed = 0
    for title, figures in (
        ("The core game", chain(measure(games, ()), the_berdan(), red_monsters())),
        ("With the expansion", measure(games, (EXPANSION,))),
    ):
        print(title)
        for figure in figures:
            target = f"{figure.low:g} to {figure.high:g}"
            verdict = "" if figure.met else "MISSED"
            print(
                f"  {figure.what:48}{figure.value:8.2f}  {target:12}{verdict}".rstrip(), flush=True
            )
            missed += not figure.met
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
