"""A simulation's findings, worked out from its tally."""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import isfinite
from typing import TYPE_CHECKING

from tablekeep.core.record import Record
from tablekeep.views.report import Report
from tablekeep.views.wording import Words
from tablekeep.zone.rules.box import Box
from tablekeep.zone.simulation.games import Tally
from tablekeep.zone.simulation.statistics import Sample, interval, noise, percentile, sample, share

if TYPE_CHECKING:
    from rich.console import ConsoleRenderable

_BARS = 12


class Bar(Record):
    """The games whose length is in one range."""

    low: int
    """The fewest rounds."""
    high: int
    """The most."""
    games: int
    """How many games."""


class Rounds(Record):
    """The length of the finished games. With none, the figures are absent."""

    median: float | None = None
    """The median."""
    mean: float | None = None
    """The mean."""
    shortest: int | None = None
    """The shortest game."""
    longest: int | None = None
    """The longest."""
    histogram: tuple[Bar, ...] = ()
    """The games by length."""


class Rate(Record):
    """How often something came about."""

    id: str
    """What the rate is of: a stalker, a place in the order of play, a bot or a monster."""
    name: str
    """Its name."""
    count: int
    """Its wins or, for a monster, its kills."""
    out_of: int
    """The seats that it played or, for a monster, the times that it was met."""
    rate: float
    """The one divided by the other."""
    low: float
    """The lower end of the 95% confidence interval."""
    high: float
    """The upper end."""


class Sales(Record):
    """How well one item sold."""

    id: str
    """The item's id."""
    name: str
    """Its name."""
    bought: int
    """How many were bought in all the games."""


class Difference(Record):
    """One figure without and with a pack."""

    id: str
    """The figure: `finished`, `rounds`, `deaths`, or a win rate such as `stalker.rhino`."""
    name: str
    """What it is, in words."""
    is_rate: bool
    """Whether it is a share from 0 to 1, and not a mean."""
    without_pack: float
    """Its value without the pack."""
    with_pack: float
    """Its value with the pack."""
    noise: float | None = None
    """The difference that chance explains. Absent if there are too few games to tell."""
    significant: bool
    """Whether the difference exceeds that."""


class Comparison(Record):
    """The same seeds, played without and with a pack."""

    pack: str
    """The pack's folder."""
    differences: tuple[Difference, ...]
    """Each figure that both runs have."""


class Saved(Record):
    """A simulated game that was saved as a campaign."""

    seed: int
    """The game's seed."""
    folder: str
    """The campaign's folder."""


class Simulation(Report):
    """What happened in many games of bots. In a comparison, these are the games with the pack."""

    seed: int | None = None
    """The seed that plays this run again; absent for one game chosen with `--game`."""
    players: int
    """The seats in each game."""
    games: int
    """How many were played."""
    finished: int
    """How many ended with a winner."""
    unfinished_seeds: tuple[int, ...]
    """The seeds of the others, up to 100, for `--game`."""
    actions: int
    """How many actions the bots took in all."""
    rounds: Rounds
    """How long the games were."""
    stalkers: tuple[Rate, ...]
    """Wins by stalker, the best first."""
    seats: tuple[Rate, ...]
    """Wins by place in the order of play."""
    bots: tuple[Rate, ...]
    """Wins by kind of bot."""
    deaths: int
    """How many times a stalker died."""
    monsters: tuple[Rate, ...]
    """Kills by monster, the deadliest first."""
    gear: tuple[Sales, ...]
    """The sales of every item that some base stocks."""
    never_bought: tuple[str, ...]
    """The ids of those that nobody bought."""
    comparison: Comparison | None = None
    """What `--compare` found."""
    saved: Saved | None = None
    """What `--save` wrote."""

    def show(self) -> "Words | ConsoleRenderable":
        from tablekeep.zone.views.simulation.tables import tables

        return tables(self)


def findings(tally: Tally, box: Box, players: int, seed: int | None) -> Simulation:
    wins = _wins(tally, box)
    kills = [
        _rate(id, box.monsters[id].name, tally.killed_by[id], met) for id, met in tally.met.items()
    ]
    stocked = [gear for gear in box.gear if gear.sold_at != ()]
    return Simulation(
        seed=seed,
        players=players,
        games=tally.games,
        finished=tally.rounds.total(),
        unfinished_seeds=tuple(tally.unfinished),
        actions=tally.actions,
        rounds=_rounds(tally.rounds),
        stalkers=tuple(sorted(wins["stalker"], key=lambda rate: -rate.rate)),
        seats=tuple(wins["seat"]),
        bots=tuple(wins["bot"]),
        deaths=sum(deaths * games for deaths, games in tally.deaths.items()),
        monsters=tuple(sorted(kills, key=lambda rate: (-rate.count, -rate.rate, rate.id))),
        gear=tuple(Sales(id=it.id, name=it.name, bought=tally.bought[it.id]) for it in stocked),
        never_bought=tuple(gear.id for gear in stocked if not tally.bought[gear.id]),
    )


def compare(pack: str, without: Tally, with_pack: Tally, box: Box) -> Comparison:
    """`box` holds the content with the pack."""
    before, after = dict(_figures(without)), dict(_figures(with_pack))
    names = {"finished": "Games finished", "rounds": "Mean rounds", "deaths": "Deaths a game"}
    for role, rates in _wins(with_pack, box).items():
        if len(rates) > 1:
            names |= {f"{role}.{rate.id}": f"{rate.name} wins" for rate in rates}
    shared = [id for id in names if id in before and before[id].size and after[id].size]
    differences = []
    for id in shared:
        limit = noise(before[id], after[id], len(shared))
        differences.append(
            Difference(
                id=id,
                name=names[id],
                is_rate=id not in ("rounds", "deaths"),
                without_pack=before[id].mean,
                with_pack=after[id].mean,
                noise=limit if isfinite(limit) else None,
                significant=abs(after[id].mean - before[id].mean) > limit,
            )
        )
    return Comparison(pack=pack, differences=tuple(differences))


def _figures(tally: Tally) -> Iterator[tuple[str, Sample]]:
    yield "finished", share(tally.rounds.total(), tally.games)
    yield "rounds", sample(tally.rounds)
    yield "deaths", sample(tally.deaths)
    for key, played in tally.played.items():
        yield ".".join(key), share(tally.won[key], played)


def _wins(tally: Tally, box: Box) -> Mapping[str, list[Rate]]:
    wins: dict[str, list[Rate]] = {"stalker": [], "seat": [], "bot": []}
    for role, id in sorted(tally.played, key=lambda key: key[1].zfill(3)):
        name = f"Seat {id}" if role == "seat" else f"{id.capitalize()} bot"
        name = box.stalkers[id].name if role == "stalker" else name
        wins[role].append(_rate(id, name, tally.won[role, id], tally.played[role, id]))
    return wins


def _rate(id: str, name: str, count: int, out_of: int) -> Rate:
    low, high = interval(count, out_of)
    return Rate(
        id=id, name=name, count=count, out_of=out_of, rate=count / out_of, low=low, high=high
    )


def _rounds(lengths: Counter[int]) -> Rounds:
    if not lengths:
        return Rounds()
    shortest, longest = min(lengths), max(lengths)
    width = -(-(longest - shortest + 1) // _BARS)
    bars = (
        Bar(low=low, high=low + width - 1, games=sum(lengths[low + n] for n in range(width)))
        for low in range(shortest, longest + 1, width)
    )
    return Rounds(
        median=percentile(lengths, 50),
        mean=sample(lengths).mean,
        shortest=shortest,
        longest=longest,
        histogram=tuple(bars),
    )
