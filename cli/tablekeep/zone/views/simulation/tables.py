"""A simulation's findings as tables for a terminal."""

from collections.abc import Iterator, Sequence

from tablekeep.views.layout.blocks import Stacked, as_text, spaced
from tablekeep.views.layout.columns import TextTable, headed
from tablekeep.views.layout.text import Drawing, Text
from tablekeep.views.wording import advice, counted, listed
from tablekeep.zone.views.simulation.cards import HEADINGS, by_kind, cells, legend, remarks
from tablekeep.zone.views.simulation.findings import (
    CardFindings,
    Comparison,
    Difference,
    Findings,
    Rate,
    Rounds,
    Sales,
)

_BAR_WIDTH = 40
_DEADLIEST = 5
_SEEDS_SHOWN = 10


def tables(report: Findings) -> Stacked:
    sections = [_headline(report), _lengths(report.rounds)]
    for title, rates in (
        ("Stalker", report.stalkers),
        ("Seat", report.seats),
        ("Bot", report.bots),
    ):
        if len(rates) > 1:
            sections.append(_wins(title, rates, report.players))
    sections += [_deaths(report), _gear(report)]
    if report.comparison:
        sections.append(_comparison(report.comparison))
    if report.best_sellers:
        sections.append(_best_sellers(report.best_sellers, is_tried=bool(report.trial)))
    if report.trial:
        sections += _cards(report.trial)
    return spaced(sections)


def _best_sellers(items: Sequence[Sales], *, is_tried: bool) -> Iterator[Drawing | str]:
    names = listed([item.name for item in items])
    yield Text(f"Most seats buy {names}. What helps all alike moves no rate of winning.")
    if not is_tried:
        flags = " ".join(f"--card {item.id}" for item in items)
        yield as_text([advice("To see what it does for one seat alone, add", flags)])


def card_tables(found: CardFindings, players: int, seed: int, page: str | None) -> Stacked:
    cards, bots = counted(len(found.cards), "card"), counted(players, "bot")
    headline = Text(f"{cards} in {found.games:,} games of {bots}, seed {seed}.", style="bold")
    return spaced([[headline], *_cards(found), [Text(f"Wrote {page}.")] if page else []])


def _cards(found: CardFindings) -> Iterator[Iterator[Drawing | str]]:
    for kind, cards in by_kind(found).items():
        shown = len(HEADINGS) - (not any(card.over_price for card in cards))
        table = _table(kind.capitalize(), *HEADINGS[1:shown])
        for card in cards:
            table.add_row(*cells(card)[:shown], style="bold" if card.verdict else "")
        yield iter([table])
    yield (Text(line, style="dim") for line in legend(found))
    said = [Text.assemble((card.name, "bold"), f": {why}.") for card, why in remarks(found)]
    yield iter(said or [Text("No card has a verdict.")])


def _table(*headings: str) -> TextTable:
    return headed(*headings, numbers=headings[1:])


def _headline(report: Findings) -> Iterator[Drawing | str]:
    seed = "" if report.seed is None else f", seed {report.seed}"
    pack = f" with {report.comparison.pack}" if report.comparison else ""
    yield Text(
        f"{counted(report.games, 'game')} of {counted(report.players, 'bot')}{pack}{seed}: "
        f"{report.finished} finished, in {report.actions:,} actions.",
        style="bold",
    )
    if report.saved:
        yield f"Game {report.saved.seed} is saved as a campaign in {report.saved.folder}."
    if unfinished := report.games - report.finished:
        seeds = [str(seed) for seed in report.unfinished_seeds[:_SEEDS_SHOWN]]
        more = ", …" if unfinished > len(seeds) else "."
        yield Text(f"{unfinished} had no winner; seeds: {', '.join(seeds)}{more}", style="yellow")
        yield as_text([advice("To look at one, add", f"--game {seeds[0]} --save DIR")])


def _lengths(rounds: Rounds) -> Iterator[Drawing | str]:
    if not rounds.histogram:
        return
    yield (
        f"Rounds: median {rounds.median:g}, mean {rounds.mean:.1f}, "
        f"from {rounds.shortest} to {rounds.longest}."
    )
    tallest = max(bar.games for bar in rounds.histogram)
    for bar in rounds.histogram:
        label = str(bar.low) if bar.low == bar.high else f"{bar.low}-{bar.high}"
        blocks = "█" * -(-_BAR_WIDTH * bar.games // tallest)
        yield Text.assemble(f"{label:>8} {bar.games:>6} ", (blocks, "cyan"))


def _wins(title: str, rates: Sequence[Rate], players: int) -> Iterator[Drawing | str]:
    table = _table(title, "Played", "Won", "Rate", "95% interval", "× fair share")
    for rate in rates:
        uneven = not rate.low <= 1 / players <= rate.high
        table.add_row(*_cells(rate), f"{rate.rate * players:.2f}", style="bold" if uneven else "")
    yield table


def _cells(rate: Rate) -> list[str]:
    spread = f"{rate.low:.1%} to {rate.high:.1%}"
    return [rate.name, str(rate.out_of), str(rate.count), f"{rate.rate:.1%}", spread]


def _deaths(report: Findings) -> Iterator[Drawing | str]:
    yield f"Deaths: {report.deaths}, or {report.deaths / report.games:.2f} a game."
    if killers := [rate for rate in report.monsters[:_DEADLIEST] if rate.count]:
        table = _table("Deadliest", "Met", "Kills", "Rate", "95% interval")
        for rate in killers:
            table.add_row(*_cells(rate))
        yield table


def _gear(report: Findings) -> Iterator[Drawing | str]:
    unsold = [item.name for item in report.gear if not item.bought]
    yield f"Never bought: {listed(unsold)}." if unsold else "Every item was bought at least once."


def _comparison(comparison: Comparison) -> Iterator[Drawing | str]:
    table = _table("Figure", "Without", "With", "Change", "Noise", "Verdict")
    for row in comparison.differences:
        table.add_row(row.name, *_changes(row), style="bold" if row.significant else "")
    yield table
    yield ""
    if real := [row.name for row in comparison.differences if row.significant]:
        yield f"Beyond noise: {listed(real)}."
    else:
        yield "No difference exceeds noise. More games would show smaller ones."


def _changes(row: Difference) -> list[str]:
    form = ".1%" if row.is_rate else ".2f"
    return [
        format(row.without_pack, form),
        format(row.with_pack, form),
        format(row.with_pack - row.without_pack, f"+{form}"),
        "" if row.noise is None else f"±{row.noise:{form}}",
        "real" if row.significant else "too few games" if row.noise is None else "noise",
    ]
