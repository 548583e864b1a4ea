"""The report of `zone simulate`, worked out from the tally of its games."""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import isfinite
from typing import TYPE_CHECKING

from tablekeep.views.report import Report
from tablekeep.views.wording import Words
from tablekeep.zone.rules.box import Box
from tablekeep.zone.simulation.games import GameTally
from tablekeep.zone.simulation.statistics import Sample, interval, noise, percentile, sample, share
from tablekeep.zone.views.simulation.findings import (
    Bar,
    CardFindings,
    Comparison,
    Difference,
    Findings,
    Rate,
    Rounds,
    Sales,
)

if TYPE_CHECKING:
    from tablekeep.views.layout.text import Drawing

_BARS = 12


class Simulation(Findings, Report):
    """What happened in many games of bots. In a comparison, these are the games with the pack."""

    def show(self) -> "Words | Drawing":
        from tablekeep.zone.views.simulation.tables import tables

        return tables(self)


class CardReport(CardFindings, Report):
    """What `--cards` or `--card` found."""

    seed: int
    """The seed that plays this run again."""
    players: int
    """The seats in each game."""
    page: str | None = None
    """The file that `--html` wrote."""

    def show(self) -> "Words | Drawing":
        from tablekeep.zone.views.simulation.tables import card_tables

        return card_tables(self, self.players, self.seed, self.page)


def report_of(tally: GameTally, box: Box, players: int, seed: int | None) -> Simulation:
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
        gear=tuple(Sales.copied_from(it, bought=tally.bought[it.id]) for it in stocked),
        never_bought=tuple(gear.id for gear in stocked if not tally.bought[gear.id]),
    )


def compare(pack: str, without: GameTally, with_pack: GameTally, box: Box) -> Comparison:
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


def _figures(tally: GameTally) -> Iterator[tuple[str, Sample]]:
    yield "finished", share(tally.rounds.total(), tally.games)
    yield "rounds", sample(tally.rounds)
    yield "deaths", sample(tally.deaths)
    for key, played in tally.played.items():
        yield ".".join(key), share(tally.won[key], played)


def _wins(tally: GameTally, box: Box) -> Mapping[str, list[Rate]]:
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
